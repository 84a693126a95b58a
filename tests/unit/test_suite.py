"""The generated tests: valid, true to their names, and never repeated."""

import hashlib

import networkx as nx
import pytest

from gridwalk.grids import PROBLEMS
from gridwalk.grids.common.mistakes import best_route, total_of
from gridwalk.grids.grid import EAST, NORTH, SOUTH, WEST
from gridwalk.grids.judging import suite
from gridwalk.grids.loading import load
from gridwalk.grids.reading.writing import write
from gridwalk.messages.refusal import Refusal
from gridwalk.page import testing
from tests.unit.test_oracle import cells_of

each_problem = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


def small_grids(name, shape):
    """Of every small side that the shape claims to fit."""
    problem = PROBLEMS[name]
    sides = [s for s in problem.rules.FORMAT.sides[:9] if shape in suite.fitting(problem, s)]
    assert sides
    return [suite.shaped(problem, shape, side, seed) for side in sides for seed in range(6)]


def lakes_of(grid):
    """The height, width and area of each lake."""
    for lake in nx.connected_components(cells_of(grid.rows(), 1, corners=True)):
        height, width = (max(axis) - min(axis) + 1 for axis in zip(*lake, strict=True))
        yield height, width, len(lake)


@each_problem
def test_each_kind_is_valid_and_settled_or_refused(problem):
    sides, shapes = problem.rules.FORMAT.sides, problem.generator.SHAPES
    for kind in suite.kinds(problem):
        sizes = [] if kind in ("smallest", "largest") else [*sides[:9], sides[-1]]
        for seed, size in enumerate([None, *sizes]):
            if size and kind in shapes and size < shapes[kind].least:
                with pytest.raises(Refusal, match=f"needs {shapes[kind].least} or more"):
                    suite.generate(problem, kind, size, seed)
                continue
            loaded = load(suite.generate(problem, kind, size, seed))
            assert (loaded.problem, loaded.breaches()) == (problem, []), (kind, size)
            assert not any(list(problem.rules.findings(grid)) for grid in loaded.cases)


@pytest.mark.parametrize(
    ("kind", "size", "cause"),
    [
        ("spiral", None, "lakes has no kind 'spiral'; try random, smallest"),
        ("random", 101, "is 2 to 100, not 101"),
        ("random", 0, "is 2 to 100, not 0"),
        ("largest", 5, "is 100, not 5"),
        ("island", 5, "island does not fit a size of 5; it needs 6 or more"),
    ],
)
def test_a_refusal_names_its_cause(kind, size, cause):
    with pytest.raises(Refusal) as refusal:
        suite.generate(PROBLEMS["lakes"], kind, size, 0)
    assert cause in str(refusal.value.message)


@each_problem
def test_the_suite_is_valid_and_repeats_nothing(problem):
    form, tests = problem.rules.FORMAT, list(suite.tests(problem))
    texts = [write(test.grids, form) for test in tests]
    assert len(set(texts)) == len({test.name for test in tests}) == len(tests)
    assert all(load(text, problem.name).notes == [] for text in texts[1:])
    assert {form.sides[0], form.sides[-1]} <= {g.side for test in tests for g in test.grids}
    if form.several:
        assert len(tests) < 30
        assert max(len(test.grids) for test in tests) > 256


@pytest.mark.parametrize(
    ("shape", "count", "is_it"),
    [
        ("rectangle", 1, lambda h, w, area: h != w and area == h * w),
        ("rectangles", 2, lambda h, w, area: h != w and area == h * w),
        ("ring", 1, lambda h, w, area: h == w >= 3 and area == h * w - 1),
        ("notch", 1, lambda h, w, area: h == w and area == h * w - 1),
        ("island", 1, lambda h, w, area: h == w >= 5 and area == 4 * h - 4),
        ("bump", 1, lambda h, w, area: abs(h - w) == 1 and area == min(h, w) ** 2 + 1),
        ("skewed", 1, lambda h, w, area: w == h + 1 and area == h * h),
        ("hook", 1, lambda h, w, area: h == w >= 3 and area == 2 * h - 1),
        ("blobs", 2, lambda h, w, area: h != w or area < h * w),
        ("many", 4, lambda h, w, area: area == 1),
    ],
)
def test_a_kind_of_lake_is_really_there(shape, count, is_it):
    for grid in small_grids("lakes", shape):
        assert sum(is_it(*lake) for lake in lakes_of(grid)) >= count, grid


@pytest.mark.parametrize("name", ["maze", "cave"])
@pytest.mark.parametrize(("shape", "needed"), [("snake-west", WEST), ("snake-north", NORTH)])
def test_a_snake_needs_the_move_that_it_names(name, shape, needed):
    for grid in small_grids(name, shape):
        price, moves = PROBLEMS[name].mistakes.prices(grid), {NORTH, EAST, SOUTH, WEST}
        best, without = (best_route(grid, price, tuple(m)) for m in (moves, moves - {needed}))
        assert total_of(best, price) < total_of(without, price)


def test_a_seed_gives_the_same_test_in_every_python():
    texts = [suite.generate(p, kind, None, 7) for p in PROBLEMS.values() for kind in suite.kinds(p)]
    assert hashlib.sha256("".join(texts).encode()).hexdigest()[:16] == "c202fc7121d48d6f"
    assert suite.generate(PROBLEMS["cave"], "random", None, 8) not in texts


def test_the_page_names_a_refused_kind_as_its_menu_does():
    refusal = testing.Testing().generate("lakes", "island", 5, 0)["refusal"]
    assert "the kind “a lake on an island” does not fit" in str(refusal)
