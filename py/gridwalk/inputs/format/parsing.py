"""Reads an input by a format: `parse(input_format, text)`.

The inference tries many blocks on the same lines, so these are measured once, and a block is then
checked without a look at each.
"""

from bisect import bisect_right
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from gridwalk.inputs.format.blocks import (
    ANY,
    Block,
    Count,
    Field,
    InputFormat,
    Kind,
    Numbers,
    natural,
)
from gridwalk.inputs.format.tables import Parsed, Table


class Lines:
    def __init__(self, lines: list[str]) -> None:
        self.all = lines
        self._measures: dict[Kind, tuple[list[int], list[int]]] = {}
        self._own_counts: dict[object, bool] = {}

    def run(self, kind: Kind, first: int) -> tuple[int, int]:
        """The width of a line, and the index of the next line that has another."""
        if first >= len(self.all):
            return 0, first + 1  # an empty list at the very end needs no line
        if kind not in self._measures:
            widths = list(map(kind.width, self.all))
            changes = compress(count(1), map(ne, widths, widths[1:]))
            self._measures[kind] = widths, [*changes, len(widths)]
        widths, ends = self._measures[kind]
        return widths[first], ends[bisect_right(ends, first)]

    def count_themselves(self, span: range, singles: int, column: int, kind: Kind) -> bool:
        """Does this column of each line state the length of the list after the single values?"""
        if (key := (span, singles, column, kind)) not in self._own_counts:
            rows = (self.all[at].split() if at < len(self.all) else [] for at in span)
            self._own_counts[key] = all(_counts_itself(row, singles, column, kind) for row in rows)
        return self._own_counts[key]


class Cursor(NamedTuple):
    """How far an input has been read."""

    lines: Lines
    end: int  # where the final line is, or where only blank ones are left
    at: int
    numbers: Numbers
    tables: tuple[Table, ...] = ()

    @property
    def is_done(self) -> bool:
        return self.at >= self.end

    def parsed(self, input_format: InputFormat) -> Parsed:
        return Parsed(input_format, self.tables, self.lines.all[self.at :])


def parse(input_format: InputFormat, text: str) -> Parsed | None:
    """None if the text does not fit."""
    cursor = before_final(start(text), input_format.final)
    for number, block in enumerate(input_format.blocks):
        if cursor and number not in input_format.case:
            cursor = read_block(block, number, cursor)
        elif cursor and number == input_format.case.start:
            cursor, _cases = read_cases(input_format, cursor)
    return cursor.parsed(input_format) if cursor and cursor.is_done else None


def start(text: str) -> Cursor:
    end = filled.count("\n") + 1 if (filled := text.rstrip()) else 0
    return Cursor(Lines(text.split("\n")), end, 0, {})


def before_final(cursor: Cursor, final: str) -> Cursor | None:
    """A cursor that will stop before the final line, if the input has it."""
    if not final:
        return cursor
    has_it = cursor.end and cursor.lines.all[cursor.end - 1].split() == final.split()
    return cursor._replace(end=cursor.end - 1) if has_it else None


def read_block(block: Block, number: int, cursor: Cursor, case: int | None = None) -> Cursor | None:
    """The cursor after the block, or None if the lines do not fit it."""
    lines, end, at, numbers, tables = cursor
    if block.height is None:
        line = lines.all[at] if at < len(lines.all) else ""
        values = enumerate(map(natural, line.split(maxsplit=block.singles)[: block.singles]))
        numbers = {**numbers, **{Field(number, i): n for i, n in values if n is not None}}
        stop = at + 1
        is_inside = stop <= end or (block.width is not ANY and not line.strip())
    elif block.height is ANY:
        stop = end if block.width else min(end, lines.run(block.kind, at)[1])
        is_inside = at < stop
    else:
        stop = at + block.height.value(numbers)
        is_inside = at == stop or at < stop <= end
    if not is_inside:
        return None
    table = Table(block, number, case, numbers, lines.all, range(at, stop))
    if table.span and not _has_its_width(table, lines):
        return None
    return Cursor(lines, end, stop, numbers, (*tables, table))


def read_cases(input_format: InputFormat, cursor: Cursor) -> tuple[Cursor | None, int]:
    """The cursor after all the cases, if they fit, and how many were read."""
    size, tables, at, case = input_format.case_count, list(cursor.tables), cursor.at, 0
    stated = size.value(cursor.numbers) if isinstance(size, Count) else None
    while at < cursor.end and case != stated:
        inner: Cursor | None = Cursor(cursor.lines, cursor.end, at, cursor.numbers)
        for number in input_format.case:
            inner = inner and read_block(input_format.blocks[number], number, inner, case)
        if not inner or inner.at == at:
            return None, case
        tables += inner.tables
        at, case = inner.at, case + 1
    return cursor._replace(at=at, tables=tuple(tables)) if stated in (None, case) else None, case


def _has_its_width(table: Table, lines: Lines) -> bool:
    singles, size, _height, kind = table.block
    if size is ANY:
        return True
    if size and size.field.block == table.number:  # each line states its own
        return lines.count_themselves(table.span, singles, size.field.column, kind)
    width, stop = lines.run(kind, table.span.start)
    listed = size.value(table.numbers) if size else 0
    return listed >= 0 and width == singles + listed and stop >= table.span.stop


def _counts_itself(row: list[str], singles: int, column: int, kind: Kind) -> bool:
    if kind is Kind.WORD:
        return len(row) == singles + 1 and row[column] == str(len(row[-1]))
    return len(row) >= singles and row[column] == str(len(row) - singles)
