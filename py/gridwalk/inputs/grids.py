"""Finds the grids in the input of a problem whose format is not known.

A block is a grid if the likeliest format states both its height and its width, and it can hardly be
edges, points or a list of words. Other lines of one width are a grid if they look like a map. When
in doubt, nothing is found.
"""

import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice, pairwise
from typing import NamedTuple

from gridwalk.inputs.format.blocks import Block, Count, Kind
from gridwalk.inputs.format.inference import NUMBER_OR_DATE, infer
from gridwalk.inputs.format.tables import Parsed, Table
from gridwalk.messages import Message, _

MAX_SIDE = 2000
_LONGEST_GAP = 3000  # lines before a grid whose size is not stated
_MOST_STEPS = 6000  # of the inference, which runs at each edit
_NARROW = 3  # edges, points and most queries have at most this many numbers on a line
_LEAST_UNSTATED_SQUARE = 5
_MOST_PIECES = 5  # kinds of character on a board

_WORD = re.compile(r"\S+")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789\t", b"000000000 ")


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


def grids_in(text: str) -> list[FoundGrid]:
    """The grids of an input, in order."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    found = dict(_stated(lines, filled))
    if filled and len(filled) <= filled[-1] - filled[0]:  # blank lines may be part of the format
        found = max(dict(_stated(lines, range(filled[0], len(lines)))), found, key=len)
    bounds = [0, *(at for span in found for at in (span.start, span.stop)), len(lines)]
    for first, stop in zip(bounds[::2], bounds[1::2], strict=True):
        found |= _unstated(lines, range(first, stop))
    lengths_before, grids = [0, *accumulate(map(len, lines))], []
    for span in sorted(found, key=lambda span: span.start):
        kind = found[span]
        rows = [_row(lines[at], kind) for at in span]
        starts = [
            lengths_before[at] + at + lines[at].index(row)
            for at, row in zip(span, rows, strict=True)
        ]
        width = kind.width(rows[0])
        grids.append(FoundGrid(rows, starts, span.start + 1, width, kind is Kind.VALUES))
    return grids


def _stated(lines: list[str], read: Sequence[int]) -> Iterator[tuple[range, Kind]]:
    """The grids in the format of the lines with the indices in `read`.

    If one table is clearly a grid, so are all that have the same counts, however small.
    """
    for (parsed,) in islice(infer(["\n".join([lines[at] for at in read])], steps=_MOST_STEPS), 1):
        tables = [table for table in parsed.tables if _has_stated_size(table)]
        blocks = set[Block]()
        for table in tables:
            # Numbers after a grid, with other counts, are queries.
            may_be_grid = not blocks or not _are_numbers(table.lines)
            if table.block not in blocks and may_be_grid and _is_clearly_a_grid(table, parsed):
                blocks.add(table.block)
        for table in tables:
            span = range(read[table.span[0]], read[table.span[-1]] + 1)
            is_unbroken = len(span) == len(table.span)
            if table.block in blocks and is_unbroken and _can_draw(table.lines, table.block.kind):
                yield span, table.block.kind


def _has_stated_size(table: Table) -> bool:
    singles, width, height, _kind = table.block
    if singles or not isinstance(width, Count) or not width.is_plain or not any(table.lines):
        return False
    if height is None:
        return 1 in table.numbers.values() and _looks_like_a_map(table.lines)
    return isinstance(height, Count) and height.is_plain


def _is_clearly_a_grid(table: Table, parsed: Parsed) -> bool:
    (_singles, width, height, kind), rows = table.block, table.lines
    if not isinstance(width, Count) or not isinstance(height, Count):
        return True  # one row of a map
    columns = width.value(table.numbers)
    shorter = min(len(rows), columns)
    is_next = max(height.field, width.field).block == table.number - 1
    if not _are_numbers(rows):
        if shorter > _NARROW or _looks_like_a_map(rows):
            return True
        are_records = kind is Kind.VALUES and _has_digit("".join(rows))  # such as `A 5`
        return shorter > 1 and is_next and not are_records
    # The usual way is to state the rows and then the columns, right before the grid.
    is_usual = is_next and 0 <= width.field.block - height.field.block <= 1
    is_lone_side = height == width and parsed.format.blocks[height.field.block].singles == 1
    is_usual &= height.field < width.field or is_lone_side
    if shorter > _NARROW:
        blocks = parsed.format.blocks[table.number - 1 : table.number + 2]
        is_beside_a_list = any(each.width == width and not each.height for each in blocks)
        return is_usual or (
            abs(width.field.block - height.field.block) <= 1 and not is_beside_a_list
        )
    if shorter == 1 or (columns == 2 and not set("".join(rows)) <= set("01 \t\r")):
        return False
    if kind is not Kind.VALUES:
        return True
    return is_usual and (columns > _NARROW or not _could_be_a_list(table))


def _unstated(lines: list[str], gap: range) -> dict[range, Kind]:
    """The runs of lines of one width whose looks give them away."""
    runs = []
    for kind in (Kind.VALUES, Kind.WORD, Kind.TEXT):
        at = latest = gap.start
        for width, group in groupby(map(lines.__getitem__, gap), kind.width):
            rows = list(islice(group, MAX_SIDE + 1))
            span = range(at, at := at + len(rows))
            if len(rows) > MAX_SIDE or span.start > latest + _LONGEST_GAP:
                break
            if min(len(rows), width) >= _NARROW and _can_draw(rows, kind):
                is_square = len(rows) == width >= _LEAST_UNSTATED_SQUARE
                if _looks_like_a_map(rows) or (is_square and span.start <= 1):
                    runs.append((span, kind))
                    latest = at
    found, taken = {}, set[int]()
    # `# # #` fits two kinds, so the longer run goes first.
    for span, kind in sorted(runs, key=lambda run: -len(run[0])):
        if taken.isdisjoint(span):
            taken.update(span)
            found[span] = kind
    return found


def _row(line: str, kind: Kind) -> str:
    return line.rstrip("\r") if kind is Kind.TEXT else line.strip()


def _can_draw(lines: Sequence[str], kind: Kind) -> bool:
    """Is each cell a character, or else each a number of up to four digits?"""
    rows, width = [_row(line, kind) for line in lines], kind.width(lines[0])
    text = " ".join(rows).replace("\t", " ")
    if max(len(rows), width) > MAX_SIDE or not text.isprintable():
        return False
    if kind is not Kind.VALUES:
        return not all(map(NUMBER_OR_DATE.fullmatch, rows))
    if len(text) - text.count(" ") == len(rows) * width:
        return True
    shape = f" {text}".encode("ascii", "replace").translate(_DIGITS_AS_ZEROS)
    return b"00000" not in shape and not shape.replace(b" -0", b" 0").strip(b"0 ")


def _are_numbers(rows: Sequence[str]) -> bool:
    return all(row.encode("ascii", "replace").translate(None, b"- \t\r").isdigit() for row in rows)


def _has_digit(text: str) -> bool:
    return any(digit in text for digit in "0123456789")


def _looks_like_a_map(rows: Sequence[str]) -> bool:
    """Is it mostly walls and floor, or else a board with a few kinds of piece?"""
    cells = "".join(rows).replace(" ", "").replace("\r", "")
    scenery = sum(map(cells.count, "#.*~█|+-"))
    if 2 * scenery > len(cells):
        return True
    return scenery > 0 and not _has_digit(cells) and len(set(cells)) <= _MOST_PIECES


def _could_be_a_list(table: Table) -> bool:
    """Could short rows of numbers be points, or edges or ranges within the largest count?"""
    if not _can_draw(table.lines, Kind.VALUES):
        return True
    numbers, largest = [list(map(int, row)) for row in table.rows], max(table.numbers.values())
    pairs = [row[:2] for row in numbers]
    return (
        any(abs(number) > 99 for row in numbers for number in row)
        or all(min(pair) >= 1 and max(pair) <= largest for pair in pairs)
        or all(0 <= min(pair) < max(pair) < largest for pair in pairs)
    )
