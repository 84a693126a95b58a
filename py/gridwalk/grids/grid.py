"""The square grid that every problem is played on.

side       the number of rows, and of columns
cell       an index into a grid, counted from 0 in reading order: row * side + column
direction  NORTH, EAST, SOUTH or WEST
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

NORTH, EAST, SOUTH, WEST = range(4)


class Grid(NamedTuple):
    """side * side small numbers, one byte each."""

    side: int
    cells: bytes

    def rows(self) -> list[bytes]:
        side, cells = self
        return [cells[start : start + side] for start in range(0, side * side, side)]

    def place(self, cell: int) -> dict[str, int]:
        """The cell's row and column as people count them, from 1: values for a message."""
        row, column = divmod(cell, self.side)
        return {"row": row + 1, "column": column + 1}

    def neighbour(self, cell: int, direction: int) -> int | None:
        """The cell one move away, or None past the border."""
        row, column = divmod(cell, self.side)
        row += (-1, 0, 1, 0)[direction]
        column += (0, 1, 0, -1)[direction]
        inside = 0 <= row < self.side and 0 <= column < self.side
        return row * self.side + column if inside else None

    def framed(self, frame: int) -> bytes:
        """The cells with a border of the value `frame`, so that a search needs no bounds checks.

        Rows are side + 1 wide: one border cell serves as the end of a row and the start of the
        next. The first cell is at index side + 1.
        """
        edge = bytes([frame])
        rim = edge * (self.side + 1)
        return rim + edge.join(self.rows()) + edge + rim


def framed_goal(side: int) -> int:
    """The index of the last cell in a framed grid."""
    return side * (side + 1) + side - 1


def opposite(direction: int) -> int:
    return direction ^ 2


def steps(width: int) -> tuple[int, int, int, int]:
    """What a move in each direction adds to an index, where rows are this wide."""
    return -width, 1, width, -1


def positions(flags: bytes, value: int = 1) -> Iterator[int]:
    """Every index at which flags holds the value, in order."""
    at = -1
    while (at := flags.find(value, at + 1)) >= 0:
        yield at
