"""Maze: the mistakes that people make."""

from collections.abc import Callable, Iterator
from operator import and_, or_

from gridwalk.grids.common.checker import whole_number
from gridwalk.grids.common.generator import SeededRandom
from gridwalk.grids.common.mistakes import (
    GridsByAnswer,
    Mistake,
    Price,
    search_mistakes,
    small_infinity,
)
from gridwalk.grids.grid import EAST, SOUTH, Grid
from gridwalk.grids.maze import rules, solver, walls
from gridwalk.grids.maze.checker import Wrong
from gridwalk.messages import Message, _


def suspects(grid: Grid, lines: list[str]) -> Iterator[Mistake]:
    yield _wall_rule(
        _("you draw a wall if either cell declares it, which the sample rules out"), or_
    )
    yield _wall_rule(
        _("you let the earlier cell decide a wall, which the sample rules out"),
        lambda later, earlier: earlier,
    )
    yield _wall_rule(
        _("you need both cells to declare a wall; the statement allows that reading too"), and_
    )
    yield from search_mistakes(Wrong.COUNT, prices, _count, walls.built)
    yield from small_infinity(Wrong.COUNT, _count, _fewest, _BY_ANSWER, grid, lines)


def prices(grid: Grid) -> Price:
    north, west = walls.drawn(grid)
    return lambda one, other: (west if abs(one - other) == 1 else north)[max(one, other)]


def _count(grid: Grid, lines: list[str]) -> int | None:
    return whole_number(lines[-1])


def _fewest(grid: Grid) -> int:
    return solver.fewest_breaks(grid.side, *walls.drawn(grid))


def _wall_rule(hint: Message, combine: Callable[[int, int], int]) -> Mistake:
    """The mistake of drawing a wall if combine(later cell declares it, earlier cell does)."""

    def explains(grid: Grid, lines: list[str]) -> bool:
        flags = zip(walls.drawn(grid), walls.drawn_by_earlier(grid), strict=True)
        north, west = (bytes(map(combine, *pair)) for pair in flags)
        return lines[:-1] == solver.drawing(grid.side, north, west).splitlines()

    return Mistake(Wrong.DRAWING, hint, explains, probes=_disagreeing, is_number=False)


def _disagreeing() -> Iterator[Grid]:
    """Mazes whose north and west walls come from one maze, and the others from another."""
    rng, weights = SeededRandom("disagreeing"), walls.WEIGHTS
    for side in range(2, 14):
        one, other = (
            walls.built(side, rng.picks((0, 1), side**2), rng.picks((0, 1), side**2))
            for _each in range(2)
        )
        cells = bytearray(one.cells)
        for direction in (EAST, SOUTH):
            flags = zip(
                walls.declared(one, direction), walls.declared(other, direction), strict=True
            )
            for cell, (old, new) in enumerate(flags):
                cells[cell] += weights[direction] * (new - old)
        yield Grid(side, bytes(cells))


def _from_tolls(side: int, tolls: list[int]) -> Grid:
    flags = b"".join(bytes([0, *tolls][row : row + side]) for row in range(side))
    return walls.built(side, flags, flags)


_BY_ANSWER = GridsByAnswer(rules.FORMAT.sides, 1, lambda side: 2 * side - 2, _from_tolls)
