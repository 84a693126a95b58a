"""Maze: what an input must obey."""

from collections.abc import Iterator
from enum import Enum, auto

from gridwalk.grids.common.rules import Finding, Severity
from gridwalk.grids.grid import EAST, NORTH, SOUTH, WEST, Grid, opposite, positions, steps
from gridwalk.grids.maze.walls import DECLARES, WALLS, drawn, drawn_by_earlier
from gridwalk.grids.reading.format import Format
from gridwalk.messages import Message, _

FORMAT = Format(
    bytes(sorted(WALLS)),
    _(
        "expected a sum of the walls north 10, east 5, south 3 and west 1 "
        "(2, 7, 12 and 17 are no such sum)"
    ),
    sides=range(1, 101),
    several=True,
)


class FindingKind(Enum):
    NO_OUTER_WALL = auto()
    ONLY_LATER_DECLARES = auto()
    ONLY_EARLIER_DECLARES = auto()


def findings(grid: Grid) -> Iterator[Finding]:
    """Border cells that omit the outer wall, and neighbours that disagree."""
    side, size = grid.side, len(grid.cells)
    borders = {
        NORTH: range(side),
        EAST: range(side - 1, size, side),
        SOUTH: range(size - side, size),
        WEST: range(0, size, side),
    }
    for direction, border in borders.items():
        flags = grid.cells[border.start : border.stop : border.step].translate(DECLARES[direction])
        if 0 in flags:
            examples = _omissions(grid, border, flags, direction)
            yield Finding(FindingKind.NO_OUTER_WALL, Severity.BREACH, flags.count(0), examples)
    for direction, later, earlier in zip((NORTH, WEST), drawn(grid), drawn_by_earlier(grid)):
        if later == earlier:
            continue
        if 1 in (flags := _only(later, earlier)):
            examples = _disagreements(grid, flags, 0, direction)
            yield Finding(FindingKind.ONLY_LATER_DECLARES, Severity.NOTE, flags.count(1), examples)
        if 1 in (flags := _only(earlier, later)):
            examples = _disagreements(grid, flags, steps(side)[direction], opposite(direction))
            yield Finding(
                FindingKind.ONLY_EARLIER_DECLARES, Severity.NOTE, flags.count(1), examples
            )


def _only(these: bytes, not_those: bytes) -> bytes:
    """The flags set in these and not in those."""
    return (int.from_bytes(these, "big") & ~int.from_bytes(not_those, "big")).to_bytes(
        len(these), "big"
    )


def _omissions(
    grid: Grid, border: range, flags: bytes, direction: int
) -> Iterator[tuple[int, Message]]:
    for index in positions(flags, 0):
        yield border[index], _omits(direction, grid.place(border[index]))


def _disagreements(
    grid: Grid, flags: bytes, step: int, direction: int
) -> Iterator[tuple[int, Message]]:
    """The flags mark the later cell of each pair. The one that declares the wall is a step away."""
    for later in positions(flags):
        yield later + step, _declares_alone(direction, grid.place(later + step))


def _omits(direction: int, at: dict[str, int]) -> Message:
    if direction == NORTH:
        return _(
            "row {row}, column {column} omits its north wall; the outer wall is drawn all the same",
            **at,
        )
    if direction == EAST:
        return _(
            "row {row}, column {column} omits its east wall; the outer wall is drawn all the same",
            **at,
        )
    if direction == SOUTH:
        return _(
            "row {row}, column {column} omits its south wall; the outer wall is drawn all the same",
            **at,
        )
    return _(
        "row {row}, column {column} omits its west wall; the outer wall is drawn all the same", **at
    )


def _declares_alone(direction: int, at: dict[str, int]) -> Message:
    if direction == NORTH:
        return _(
            "row {row}, column {column} declares a north wall that its neighbour does not. "
            "The later cell decides, so it is drawn; a program that needs both cells to "
            "declare it prints a different output",
            **at,
        )
    if direction == EAST:
        return _(
            "row {row}, column {column} declares an east wall that its neighbour does not. "
            "The later cell decides, so it is not drawn",
            **at,
        )
    if direction == SOUTH:
        return _(
            "row {row}, column {column} declares a south wall that its neighbour does not. "
            "The later cell decides, so it is not drawn",
            **at,
        )
    return _(
        "row {row}, column {column} declares a west wall that its neighbour does not. "
        "The later cell decides, so it is drawn; a program that needs both cells to "
        "declare it prints a different output",
        **at,
    )
