"""Lakes of any shape, for the notes, the map and the hints. The answer needs only the squares.

run  a stretch of water in one row

Runs in neighbouring rows that touch belong to one lake, so union-find over the runs gives the
lakes without visiting each cell. Both rows' runs are in order, so one pass over the two finds
every contact.
"""

import re
from typing import NamedTuple

from gridwalk.grids.grid import Grid

_RUN = re.compile(b"\1\1*")  # a literal first byte lets the search skip land quickly


class Lake(NamedTuple):
    runs: list[tuple[int, int]]
    box: tuple[int, int, int, int]  # top, left, bottom, right

    @property
    def size(self) -> tuple[int, int, int]:
        """The height and width of its bounding box, and its area."""
        top, left, bottom, right = self.box
        return bottom - top + 1, right - left + 1, sum(end - start for start, end in self.runs)


def each_lake(grid: Grid) -> list[Lake]:
    """The lakes, in the order of their first cells."""
    found, side = find_lakes(grid), grid.side
    groups: dict[int, list[tuple[int, int]]] = {}
    for run, lake in zip(found.runs, found.lake_of):
        groups.setdefault(lake, []).append(run)

    def boxed(runs: list[tuple[int, int]]) -> Lake:
        left, right = min([a % side for a, _ in runs]), max([(b - 1) % side for _, b in runs])
        return Lake(runs, (runs[0][0] // side, left, runs[-1][0] // side, right))

    return [boxed(runs) for runs in groups.values()]


class Lakes(NamedTuple):
    runs: list[tuple[int, int]]  # (first cell, one past the last), in reading order
    lake_of: list[int]  # for each run, the index of the first run of its lake
    corner_joins: list[int]  # cells where water is joined at a corner and by no side


def find_lakes(grid: Grid) -> Lakes:
    """Every lake, square or not: union-find over the runs, by sides first and then by corners."""
    side = grid.side
    runs: list[tuple[int, int]] = []
    # Three numbers for each contact: the upper run, the lower run, and a cell of the lower.
    by_side: list[int] = []
    by_corner: list[int] = []
    upper = 0  # the first run of the row above that can still touch a run of this row
    for row_start in range(0, side * side, side):
        first = len(runs)
        runs += map(re.Match.span, _RUN.finditer(grid.cells, row_start, row_start + side))
        for lower, (start, end) in enumerate(runs[first:], first):
            west, east = start - side, end - side  # the same stretch, a row further up
            while upper < first:
                upper_start, upper_end = runs[upper]
                if upper_end == west:
                    by_corner += upper, lower, start
                elif upper_start == east:
                    by_corner += upper, lower, end - 1
                elif upper_end > west and upper_start < east:
                    by_side += upper, lower, start
                if upper_end >= east:
                    break
                upper += 1
        upper = first
    parent = list(range(len(runs)))
    _join(parent, by_side)
    corner_joins = _join(parent, by_corner)
    for run, earlier in enumerate(parent):
        parent[run] = parent[earlier]
    return Lakes(runs, parent, corner_joins)


def _join(parent: list[int], contacts: list[int]) -> list[int]:
    """Union each pair of runs, with the earlier root as root. Returns the cells of new joins."""
    joined = []
    numbers = iter(contacts)
    for one, other, cell in zip(numbers, numbers, numbers):
        while (up := parent[one]) != one:
            parent[one] = one = parent[up]
        while (up := parent[other]) != other:
            parent[other] = other = parent[up]
        if one != other:
            joined.append(cell)
            if one < other:
                parent[other] = one
            else:
                parent[one] = other
    return joined
