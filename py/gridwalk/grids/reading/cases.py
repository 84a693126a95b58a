"""The cases of an input, and where each of their values stands in the text."""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from gridwalk.grids.grid import Grid
from gridwalk.grids.reading.format import Format
from gridwalk.grids.reading.scanner import Scanner, Span, is_packed
from gridwalk.grids.reading.source import Source


class Cases:
    """A list of grids. They share a few arrays, so millions of tiny ones need little memory."""

    def __init__(self, source: Source, form: Format) -> None:
        self.source = source
        self.rest: int | None = None  # the offset of the text that was ignored after the cases
        self.leading_zeros = array("I")  # offsets of lone numbers with a leading zero
        self._skipped = array("I")  # the start and the end of each span, in turn
        self._packable = form.packable
        self._cells = bytearray()
        self._ends = array("I")  # where each grid ends in _cells
        self._sides = array("H")
        self._starts = array("I")  # where each grid starts in the plain text
        self._flat = bytearray()  # whether each grid is written on one line

    def append(self, side: int, cells: bytes, start: int, *, flat: bool) -> None:
        self._cells += cells
        self._ends.append(len(self._cells))
        self._sides.append(side)
        self._starts.append(start)
        self._flat.append(flat)

    def skip(self, span: Span) -> None:
        """Record something before or between the cases that is no part of them."""
        self._skipped.extend(span)

    def skipped(self) -> Iterator[Span]:
        return zip(self._skipped[::2], self._skipped[1::2])

    def __len__(self) -> int:
        return len(self._sides)

    def __getitem__(self, case: int) -> Grid:
        side, end = self._sides[case], self._ends[case]
        return Grid(side, bytes(self._cells[end - side * side : end]))

    def __iter__(self) -> Iterator[Grid]:
        cells = bytes(self._cells)
        for side, end in zip(self._sides, self._ends):
            yield Grid(side, cells[end - side * side : end])

    def span(self, case: int, cell: int) -> Span:
        """Where a cell's value stands in the plain text. O(side)."""
        row, column = divmod(cell, self._sides[case])
        values = self._values(case, next(islice(self._rows(case), row, None)))
        return next(islice(values, column, None))

    def cell_at(self, at: int) -> tuple[int, int] | None:
        """The (case, cell) whose value touches a place in the plain text."""
        case = bisect_right(self._starts, at) - 1
        if case < 0:
            return None
        for row, span in enumerate(self._rows(case)):
            if span[0] <= at <= span[1]:
                touching = [c for c, (a, b) in enumerate(self._values(case, span)) if a <= at <= b]
                return (case, row * self._sides[case] + touching[-1]) if touching else None
        return None

    def case_at(self, at: int) -> int:
        """The first case that does not end before a place in the plain text, or else the last."""
        case = max(0, bisect_right(self._starts, at) - 1)
        is_past = at > self.span(case, self._sides[case] ** 2 - 1)[1]
        return case + 1 if is_past and case + 1 < len(self) else case

    def last(self) -> tuple[int, int, bool]:
        """The side of the last grid, where it starts, and whether it is flat."""
        return self._sides[-1], self._starts[-1], bool(self._flat[-1])

    def largest_side(self) -> int:
        return max(self._sides, default=0)

    def _rows(self, case: int) -> Iterator[Span]:
        scanner = Scanner(self.source, self._starts[case])
        return scanner.rows(self._sides[case], flat=bool(self._flat[case]), packable=self._packable)

    def _values(self, case: int, row: Span) -> Iterator[Span]:
        packed = self._packable and is_packed(self.source.plain[row[0] : row[1]], self._sides[case])
        return Scanner(self.source).cell_spans(row, packed=packed)
