"""Finds the grids in the input of a problem whose format is not known.

row     a line of cells, in one of the styles of grid_rows.py
run     consecutive rows of one width
header  the lines between a grid and the one before it
count   a number in a header, such as the 3 and the 4 of `3 4`

A run is a grid if the counts state its size, or if it can hardly be anything else. Edges, queries
and lists of words are runs too, so each grid gets a `_Certainty`. When in doubt, nothing is found.

The time is linear in the text up to the last grid. The search ends `_LONGEST_HEADER` lines later.
"""

import re
from array import array
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from gridwalk.inputs.grid_rows import SPACED, STYLES, Style, are_numbers, has_digit
from gridwalk.messages import Message, _

MAX_SIDE = 2000
_LONGEST_HEADER = 3000  # lines
_NARROW = 3  # edges, points and most queries have at most this many numbers on a line
_LEAST_UNSTATED_SQUARE = 5
_MOST_PIECES = 5  # kinds of character on a board that no header announces

_COUNT = re.compile(r"(?<![\w.-])[0-9]{1,9}(?![\w.])")
_VALUE = re.compile(r"-?[0-9]+([.:/-][0-9]+)+")
_WORD = re.compile(r"\S+")


class FoundGrid(NamedTuple):
    """A grid, and its place in the text. A cell is an index, row * width + column."""

    rows: list[str]  # as they are written, without the margins
    starts: list[int]  # where each row starts in the text, in code points
    line: int  # of the first row, from 1
    width: int
    is_spaced: bool

    def values(self) -> tuple[Sequence[int], bool]:
        """Each cell's number and True, or else the code of each cell's character and False."""
        cells = "".join(self.rows)
        if self.is_spaced:
            cells = cells.replace(" ", "").replace("\t", "")
        if len(cells) > self.width * len(self.rows):
            numbers = array("h")
            for row in self.rows:
                numbers.extend(map(int, row.split()))
            return numbers, True
        if not cells.isascii():
            return array("i", map(ord, cells)), False
        if cells.isdigit():
            return cells.encode().translate(bytes.maketrans(b"0123456789", bytes(range(10)))), True
        return cells.encode(), False

    def summary(self) -> Message:
        return _(
            "The input has a grid of {rows:,} × {columns:,} from line {line:,}.",
            rows=len(self.rows),
            columns=self.width,
            line=self.line,
        )

    def span(self, cell: int) -> tuple[int, int]:
        """Where a cell starts and ends in the text."""
        row, column = divmod(cell, self.width)
        start, end = next(islice(self._spans(row), column, None))
        return self.starts[row] + start, self.starts[row] + end

    def cell_at(self, position: int) -> int | None:
        """The cell that starts at a position of the text, holds it, or else ends there."""
        for row, start in enumerate(self.starts):
            if start <= position <= start + len(self.rows[row]):
                spans = [span for span in self._spans(row) if start + span[0] <= position]
                is_on_cell = position <= start + spans[-1][1]
                return row * self.width + len(spans) - 1 if is_on_cell else None
        return None

    def _spans(self, row: int) -> Iterator[tuple[int, int]]:
        if self.is_spaced:
            return (word.span() for word in _WORD.finditer(self.rows[row]))
        return pairwise(range(self.width + 1))


class _Certainty(Enum):
    SURE = auto()
    LIKELY = auto()  # believed if such grids make up much of the input
    DOUBTFUL = auto()  # believed only as one more case, beside a grid that is believed


class _Run(NamedTuple):
    style: Style
    first: int  # the index of its first line
    length: int
    width: int
    earlier: int  # how many rows of this width come right before it


class _Candidate(NamedTuple):
    grid: FoundGrid
    certainty: _Certainty
    counts: int  # how many there are on the last line of its header
    gap: int  # how many lines its header has, blank ones aside


def grids_in(text: str) -> list[FoundGrid]:
    """The grids of an input, in order."""
    lines = text.split("\n")
    candidates = list(_Search(lines).candidates())
    believed = [each for each in candidates if each.certainty is _Certainty.SURE]
    if not believed:
        believed = [each for each in candidates if each.certainty is _Certainty.LIKELY]
        if not believed or 3 * sum(len(each.grid.rows) for each in candidates) < len(lines) - 1:
            return []
    return [each.grid for each in candidates if _belongs_with(believed[0], each)]


def _belongs_with(model: _Candidate, other: _Candidate) -> bool:
    """Is it laid out like the first grid that is believed? The queries after a grid are not."""
    if other.certainty is _Certainty.SURE and not are_numbers(other.grid.rows):
        return True
    if other.grid.is_spaced != model.grid.is_spaced and other.grid.width > 1:
        return False
    if other.certainty is not _Certainty.SURE and other.gap > model.gap + 1:
        return False
    return other.counts in (0, model.counts)


class _Runs:
    """Measures the runs of one style of row, reading each line once."""

    def __init__(self, lines: list[str], style: Style) -> None:
        self._lines, self._style = lines, style
        self._start = self._end = self._width = 0

    def at(self, first: int) -> _Run:
        """The run from a line on, or an empty one. Ask in the order of the lines."""
        lines, width_of = self._lines, self._style.width
        if first >= self._end:
            self._start, self._end, self._width = first, first + 1, width_of(lines[first])
        if not 0 < self._width <= MAX_SIDE:
            return _Run(self._style, first, 0, 0, 0)
        last = min(len(lines), first + MAX_SIDE + 1)
        while self._end < last and width_of(lines[self._end]) == self._width:
            self._end += 1
        return _Run(self._style, first, self._end - first, self._width, first - self._start)


class _Search:
    """One pass over the lines, which tries to start a grid at each."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._lengths_before = [0, *accumulate(map(len, lines))]
        self._runs = [_Runs(lines, style) for style in STYLES]
        self._opening = _counts(lines[0])
        self._header: list[list[int]] = []  # the counts on each of its lines
        self._previous: _Candidate | None = None

    def candidates(self) -> Iterator[_Candidate]:
        at = 0
        while at < len(self._lines) and len(self._header) <= _LONGEST_HEADER:
            if not self._lines[at].strip():
                at += 1
            elif found := self._candidate(at):
                yield found
                at += len(found.grid.rows)
                self._header, self._previous = [], found
            else:
                self._header.append(_counts(self._lines[at]))
                at += 1

    def _candidate(self, first: int) -> _Candidate | None:
        # `# # #` fits two styles, so the longer run goes first.
        for run in sorted((runs.at(first) for runs in self._runs), key=lambda run: -run.length):
            if run.length and (size := self._stated(run) or self._unstated(run)):
                height, certainty = size
                rows = self._rows(run, height)
                starts = [
                    self._lengths_before[at] + at + self._lines[at].index(row)
                    for at, row in enumerate(rows, first)
                ]
                grid = FoundGrid(rows, starts, first + 1, run.width, run.style is SPACED)
                counts = len(self._header[-1]) if self._header else 0
                return _Candidate(grid, certainty, counts, len(self._header))
        return None

    def _rows(self, run: _Run, height: int) -> list[str]:
        return list(map(run.style.trim, self._lines[run.first : run.first + height]))

    def _stated(self, run: _Run) -> tuple[int, _Certainty] | None:
        """The height of a grid at the start of the run, if the counts state its size."""
        # The header's last line may look like a row. Any more such lines are a list.
        alike = min(run.earlier, len(self._header))
        if alike > 1:
            return None
        for height, is_usual in self._heights(run.width):
            # Stated in the usual way, a grid may be followed by more lines of its width.
            is_whole_run = height == run.length and not alike
            if 0 < height <= min(run.length, MAX_SIDE) and (is_usual or is_whole_run):
                rows = self._rows(run, height)
                if not _are_values(rows):
                    return height, self._certainty(run, rows, is_usual)
        return None

    def _heights(self, width: int) -> Iterator[tuple[int, bool]]:
        """The heights that the counts allow, and whether each is stated in the usual way.

        That is right before the grid, as the rows and then the columns, or as a lone side.
        """
        header = self._header
        sources = [(counts, not back) for back, counts in enumerate(header[:-4:-1])]
        if len(header) > 1 and len(header[-2]) == len(header[-1]) == 1:
            sources.insert(0, (header[-2] + header[-1], False))
        for counts, is_last in [*sources, (self._opening, False)]:
            if width in counts:
                pairs = list(pairwise(counts))
                yield from ((rows, is_last) for rows, columns in pairs if columns == width)
                yield from ((rows, False) for columns, rows in pairs if columns == width)
                yield width, is_last and len(counts) == 1

    def _certainty(self, run: _Run, rows: list[str], is_usual: bool) -> _Certainty:
        """How far to believe rows whose size the counts state."""
        shorter, is_spaced = min(len(rows), run.width), run.style is SPACED
        if not are_numbers(rows):
            if _looks_like_a_map(rows):
                return _Certainty.SURE if shorter > 1 else _Certainty.LIKELY
            if shorter > _NARROW:
                return _Certainty.SURE
            are_records = is_spaced and has_digit("".join(rows))  # such as `A 5`
            is_doubtful = shorter == 1 or are_records or len(self._header) > 2
        elif shorter > _NARROW:
            return _Certainty.SURE
        elif shorter == 1 or (run.width == 2 and not set("".join(rows)) <= set("01 \t")):
            is_doubtful = True
        elif is_spaced:
            largest = max(max(counts, default=0) for counts in [self._opening, *self._header])
            is_narrow = run.width <= _NARROW
            is_doubtful = not is_usual or (is_narrow and _could_be_a_list(rows, largest))
        else:
            is_doubtful = False
        return _Certainty.DOUBTFUL if is_doubtful else _Certainty.LIKELY

    def _unstated(self, run: _Run) -> tuple[int, _Certainty] | None:
        """The height of a grid at the start of the run, if its looks give it away."""
        if run.length > MAX_SIDE or (run.earlier and self._header):
            return None
        if self._previous and not self._header and run.width == self._previous.grid.width:
            # The next layer or a second matrix. Numbers need a blank line, or they may be queries.
            height = len(self._previous.grid.rows)
            is_apart = not run.earlier or not are_numbers(self._rows(run, 1))
            if is_apart and run.length % height == 0:
                return height, self._previous.certainty
        if min(run.length, run.width) < _NARROW or run.earlier:
            return None
        rows = self._rows(run, run.length)
        if _looks_like_a_map(rows):
            return run.length, _Certainty.SURE
        is_square = run.length == run.width >= _LEAST_UNSTATED_SQUARE
        if is_square and len(self._header) <= 1 and not _are_values(rows):
            return run.length, _Certainty.LIKELY
        return None


def _counts(line: str) -> list[int]:
    """The counts on a line. A long line is a list, and has none."""
    counts = _COUNT.findall(line) if len(line) <= 80 else []
    return list(map(int, counts)) if len(counts) <= 6 else []


def _looks_like_a_map(rows: list[str]) -> bool:
    """Is it mostly walls and floor, or else a board with a few kinds of piece?"""
    cells = "".join(rows).replace(" ", "")
    scenery = sum(map(cells.count, "#.*~█|+-"))
    if 2 * scenery > len(cells):
        return True
    return scenery > 0 and not has_digit(cells) and len(set(cells)) <= _MOST_PIECES


def _are_values(rows: list[str]) -> bool:
    """Is each row a decimal, a time or a date?"""
    return all(map(_VALUE.fullmatch, rows))


def _could_be_a_list(rows: list[str], largest: int) -> bool:
    """Could short rows of numbers be points, or edges or ranges within the largest count?"""
    numbers = [list(map(int, row.split())) for row in rows]
    pairs = [row[:2] for row in numbers]
    return (
        any(abs(number) > 99 for row in numbers for number in row)
        or all(min(pair) >= 1 and max(pair) <= largest for pair in pairs)
        or all(0 <= min(pair) < max(pair) < largest for pair in pairs)
    )
