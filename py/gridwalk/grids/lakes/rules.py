"""Lakes: what an input must obey."""

from collections.abc import Iterator
from enum import Enum, auto

from gridwalk.grids.common.rules import Finding, Severity
from gridwalk.grids.grid import Grid
from gridwalk.grids.lakes.regions import find_lakes
from gridwalk.grids.lakes.solver import LAND, WATER, survey
from gridwalk.grids.reading.format import Format
from gridwalk.messages import Message, _, ngettext

MOST_LAKES = 100
FORMAT = Format(
    bytes([LAND, WATER]), _("expected 0 for land or 1 for water"), range(2, 101), several=False
)


class FindingKind(Enum):
    WATER_ON_END = auto()
    CORNER_JOIN = auto()
    LAKE_COUNT = auto()


def findings(grid: Grid) -> Iterator[Finding]:
    """Check the constraints: land at both ends, 1 to 100 lakes, and no lakes that touch."""
    goal = len(grid.cells) - 1
    if grid.cells[0] == WATER:
        words = _("found water at row 1, column 1, expected land: it is the start")
        yield Finding(FindingKind.WATER_ON_END, Severity.ERROR, 1, [(0, words)])
    if grid.cells[goal] == WATER:
        words = _(
            "found water at row {row}, column {column}, expected land: it is the goal",
            **grid.place(goal),
        )
        yield Finding(FindingKind.WATER_ON_END, Severity.ERROR, 1, [(goal, words)])
    found = survey(grid)
    count = found.most_lakes
    # Finding every lake is slow, so do it only if there may be too many, or a join at a corner.
    if not found.all_square and (count > MOST_LAKES or _touches_diagonally(found.water)):
        lakes = find_lakes(grid)
        count = len(set(lakes.lake_of))
        if joins := lakes.corner_joins:
            examples = ((cell, _corner_join(grid, cell)) for cell in joins)
            yield Finding(FindingKind.CORNER_JOIN, Severity.BREACH, len(joins), examples)
    if not 1 <= count <= MOST_LAKES:
        words = ngettext(
            "there is {count:,} lake, but the statement promises 1 to {most}",
            "there are {count:,} lakes, but the statement promises 1 to {most}",
            count,
            most=MOST_LAKES,
        )
        yield Finding(FindingKind.LAKE_COUNT, Severity.BREACH, 1, [(0, words)])


def _corner_join(grid: Grid, cell: int) -> Message:
    return _(
        "the water at row {row}, column {column} joins other water only at a corner; "
        "took both as one lake",
        **grid.place(cell),
    )


def _touches_diagonally(water: list[int]) -> bool:
    """Is there a 2 x 2 block with water on one diagonal and land on the other?

    In such a block both cells differ from the ones above them, and from each other.
    """
    for above, row in zip(water, water[1:]):
        unlike_above, unlike_west = row ^ above, row ^ (row >> 1)
        if unlike_above & (unlike_above >> 1) & unlike_west:
            return True
    return False
