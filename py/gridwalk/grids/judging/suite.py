"""The tests, made from fixed seeds. Each is strictly valid, and the statement decides its answer.

shape  a kind of grid, from a problem's generator
kind   what a user may ask for: a shape, "smallest", "largest" or "many"

Every side comes from the problem's own range.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from gridwalk.grids import GridProblem
from gridwalk.grids.common.generator import SeededRandom
from gridwalk.grids.grid import Grid
from gridwalk.grids.loading import load
from gridwalk.grids.reading.writing import write
from gridwalk.messages import Message, _
from gridwalk.messages.refusal import Refusal

_USUAL_SIDE = 10
_SMALL_SIDES = 7  # every shape is tried more than once at each of the seven smallest sides
_MANY_CASES = 300  # more than 256 outgrow a short array of answers, or a small counter
_LARGEST_SMALL_SIDE = 20  # where the marks' small tests end
_TITLES = {
    "random": _("random"),
    "smallest": _("smallest size"),
    "largest": _("largest size"),
    "many": _("many cases"),
}
GROUPS = {"sample": _("sample"), "small": _("small"), "large": _("large"), "many": _("many cases")}


class GridTest(NamedTuple):
    name: str
    grids: list[Grid]

    @property
    def group(self) -> str:
        """One of GROUPS."""
        if self.name == "sample":
            return "sample"
        if self.name in ("many", "largest-many"):
            return "many"
        return "small" if self.grids[0].side <= _LARGEST_SMALL_SIDE else "large"


def kinds(problem: GridProblem) -> list[str]:
    shapes = problem.generator.SHAPES
    many = ["many"] if problem.rules.FORMAT.several or "many" in shapes else []
    return list(dict.fromkeys(["random", "smallest", "largest", *many, *shapes]))


def titles(problem: GridProblem) -> dict[str, Message]:
    """What the page calls each kind. The command line goes by the kinds' own names."""
    known = {**_TITLES, **problem.generator.TITLES}
    return {kind: known[kind] for kind in kinds(problem)}


def fitting(problem: GridProblem, side: int) -> list[str]:
    """The shapes that have room at this side."""
    return [name for name, shape in problem.generator.SHAPES.items() if shape.least <= side]


def shaped(problem: GridProblem, shape: str, side: int, seed: object = 0) -> Grid:
    """Raises Refusal if the shape has no room at that side."""
    least = problem.generator.SHAPES[shape].least
    if side < least:
        raise Refusal(
            _(
                "the kind {kind} does not fit a size of {size}; it needs {least} or more",
                kind=shape,
                size=side,
                least=least,
            )
        )
    return _made(problem, shape, side, seed)


def _made(problem: GridProblem, shape: str, side: int, seed: object) -> Grid:
    return problem.generator.SHAPES[shape].make(side, SeededRandom(f"{shape} {side} {seed}"))


def generate(problem: GridProblem, kind: str, size: int | None, seed: int) -> str:
    """One input. Raises Refusal for a kind or size that cannot be."""
    form = problem.rules.FORMAT
    fixed = {"smallest": form.sides[0], "largest": form.sides[-1]}.get(kind)
    if kind not in kinds(problem):
        words = _(
            "{problem} has no kind {kind}; try {kinds}",
            problem=problem.label,
            kind=repr(kind),
            kinds=", ".join(kinds(problem)),
        )
        raise Refusal(words)
    if fixed and size not in (None, fixed):
        words = _(
            "the size of the kind {kind} is {fixed}, not {size}",
            kind=kind,
            fixed=fixed,
            size=str(size),
        )
        raise Refusal(words)
    if size is not None and size not in form.sides:
        words = _(
            "the size of a {problem} test is {least} to {most}, not {size}",
            problem=problem.label,
            least=form.sides[0],
            most=form.sides[-1],
            size=size,
        )
        raise Refusal(words)

    if fixed:
        return write([shaped(problem, "random", fixed, seed)], form)
    if kind == "many" and form.several:
        return write(_mixed(problem, size or _nearest(problem, "random", _USUAL_SIDE), seed), form)
    usual = form.sides[-1] if kind == "many" else _nearest(problem, kind, _USUAL_SIDE)
    return write([shaped(problem, kind, size or usual, seed)], form)


@cache
def suite(problem: GridProblem) -> list[GridTest]:
    """The tests after the sample, small to large. None repeats another, or the sample."""
    planned = _several_cases(problem) if problem.rules.FORMAT.several else _one_case(problem)
    distinct: dict[tuple[Grid, ...], GridTest] = {}
    for test in (_sample(problem), *planned):
        distinct.setdefault(tuple(test.grids), test)
    return list(distinct.values())[1:]


@cache
def tests(problem: GridProblem) -> list[GridTest]:
    """The sample, then the suite."""
    return [_sample(problem), *suite(problem)]


def probes(problem: GridProblem) -> list[Grid]:
    """New grids of every shape, to confirm a hint: many if they can share a run, else a few."""
    sides = problem.rules.FORMAT.sides
    # These are slices, since a problem may have fewer sides than this.
    if problem.rules.FORMAT.several:
        smallest, medium = sides[:10], sides[18:19]
        return _every_shape(problem, [*smallest, *medium], seeds=[-1, -2])
    small, large = sides[6:7], sides[28:29]
    return _every_shape(problem, [*small, *large], seeds=[-1])


def _sample(problem: GridProblem) -> GridTest:
    return GridTest("sample", list(load(problem.sample(), problem.name).cases))


def _one_case(problem: GridProblem) -> Iterator[GridTest]:
    for side in problem.rules.FORMAT.sides[:_SMALL_SIDES]:
        yield from _one_test_per_shape(problem, side)
        for shape in fitting(problem, side):
            yield GridTest(f"{shape}-{side}-b", [shaped(problem, shape, side, 1)])
    for side in _larger_sides(problem):
        yield from _one_test_per_shape(problem, side)


def _several_cases(problem: GridProblem) -> Iterator[GridTest]:
    """Each test is a run of the solution, so the shapes of one side share a test.

    At the largest side they do not, so that each meets the time limit alone.
    """
    sides = problem.rules.FORMAT.sides
    for side in sides[:_SMALL_SIDES]:
        yield GridTest(f"mixed-{side}", _every_shape(problem, [side], range(6)))
    # Larger cases before smaller ones bring out what a case leaves behind.
    grids = _every_shape(problem, sides[:12], [6]) + _every_shape(problem, sides[:3], range(7, 21))
    yield GridTest("many", SeededRandom("many").shuffled(islice(cycle(grids), _MANY_CASES)))
    for side in _larger_sides(problem)[:-1]:
        yield GridTest(f"mixed-{side}", _every_shape(problem, [side], [0]))
    yield from _one_test_per_shape(problem, sides[-1])
    up_and_down = (sides[-1], *sides[1:2], *sides[-2:-1])
    yield GridTest("largest-many", [shaped(problem, "random", side, 1) for side in up_and_down])


def _one_test_per_shape(problem: GridProblem, side: int) -> Iterator[GridTest]:
    for shape in fitting(problem, side):
        yield GridTest(f"{shape}-{side}", [shaped(problem, shape, side)])


def _every_shape(problem: GridProblem, sides: Iterable[int], seeds: Sequence[int]) -> list[Grid]:
    """Each shape at each side where it fits, with each seed that gives a new grid."""
    grids = (
        shaped(problem, shape, side, seed)
        for side in sides
        for seed in seeds
        for shape in fitting(problem, side)
    )
    return list(dict.fromkeys(grids))


def _mixed(problem: GridProblem, most: int, seed: int) -> list[Grid]:
    """50 grids of any shape, and of any side up to the most.

    A shape that does not fit its side still makes a valid grid, which is all that is needed here.
    """
    rng, grids = SeededRandom(f"many {seed}"), []
    sides = [side for side in problem.rules.FORMAT.sides if side <= most]
    for number in range(50):
        shape, side = rng.pick(list(problem.generator.SHAPES)), rng.pick(sides)
        grids.append(_made(problem, shape, side, (seed, number)))
    return grids


def _larger_sides(problem: GridProblem) -> list[int]:
    """Some sides past the small ones, each about 5/8 of the next, up to the largest."""
    sides, chosen = problem.rules.FORMAT.sides, []
    count = len(sides)
    while count > _SMALL_SIDES:
        chosen.append(sides[count - 1])
        count = count * 5 // 8
    return chosen[::-1]


def _nearest(problem: GridProblem, shape: str, wanted: int) -> int:
    """The side nearest to the wanted one that the statement allows and the shape fits."""
    least = problem.generator.SHAPES[shape].least
    sides = [side for side in problem.rules.FORMAT.sides if side >= least]
    return min(sides, key=lambda side: abs(side - wanted))
