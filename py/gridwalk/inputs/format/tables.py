"""A parsed input is a list of tables: one for each block, and again for each case.

An edit makes a new table. The lines that it leaves alone are printed just as they were read.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gridwalk.inputs.format.blocks import Block, Field, InputFormat, Kind, Numbers, natural


@dataclass(eq=False)
class Column:
    """The values of one field in one table."""

    values: list[str]
    rows: Sequence[int]  # that hold them
    part: slice  # of each of those rows

    @cached_property
    def naturals(self) -> list[int]:
        """The values as numbers, or none unless they could all be indices."""
        digits = "".join(self.values)
        if digits.isascii() and digits.isdigit() and natural(max(self.values, key=len)) is not None:
            return list(map(int, self.values))
        return []


@dataclass(eq=False)
class Table:
    """The lines that a block has read. Their items count from 0."""

    block: Block
    number: int  # of the block
    case: int | None
    numbers: Numbers  # that its counts can name
    all_lines: Sequence[str]
    span: range  # its own lines among those

    @property
    def lines(self) -> Sequence[str]:
        return self.all_lines[self.span.start : self.span.stop]

    @cached_property
    def rows(self) -> list[list[str]]:
        """The values of each line. A list of characters is one value."""
        if self.block.kind is Kind.TEXT:
            return [[line.rstrip("\r")] for line in self.lines]
        return list(map(str.split, self.lines))

    @cached_property
    def columns(self) -> dict[Field, Column]:
        """In the order in which they are written."""
        if self.block.kind is Kind.COMMAND:
            holders = defaultdict(list)
            for at, row in enumerate(self.rows):
                for column in range(1, len(row)):
                    holders[Field(self.number, column, row[0])].append(at)
            return {field: self._column(field.column, rows) for field, rows in holders.items()}
        singles, rows = self.block.singles, range(len(self.rows))
        columns = {Field(self.number, at): self._column(at, rows) for at in range(singles)}
        if self.block.width:
            values = [value for row in self.rows for value in row[singles:]]
            columns[Field(self.number, singles)] = Column(values, rows, slice(singles, None))
        return columns

    def is_characters(self, field: Field) -> bool:
        """Is it a word or a text of a stated length, even if it looks like a number?"""
        return self.block.kind.is_characters and field.column == self.block.singles

    def with_rows(self, rows: Iterable[Sequence[str]]) -> "Table":
        return self._with_lines(list(map(" ".join, rows)))

    def with_values(self, field: Field, values: Iterable[object]) -> "Table":
        """With as many other values in the place of a field's."""
        column, rows, new = self.columns[field], list(map(list, self.rows)), map(str, values)
        for row in map(rows.__getitem__, column.rows):
            row[column.part] = islice(new, len(row[column.part]))
        return self.with_rows(rows)

    def keep_lines(self, items: Iterable[int]) -> "Table":
        return self._with_lines([self.all_lines[self.span[item]] for item in items])

    def keep_items(self, items: Sequence[int]) -> "Table":
        """With only these items in the list of each line."""
        singles = self.block.singles
        if self.block.kind.is_characters:
            return self.with_rows(
                [*row[:singles], "".join([row[-1][item] for item in items])] for row in self.rows
            )
        return self.with_rows(
            row[:singles] + [row[singles + item] for item in items] for row in self.rows
        )

    def _column(self, column: int, rows: Sequence[int]) -> Column:
        return Column([self.rows[at][column] for at in rows], rows, slice(column, column + 1))

    def _with_lines(self, lines: list[str]) -> "Table":
        return replace(self, all_lines=lines, span=range(len(lines)))


class Parsed(NamedTuple):
    format: InputFormat
    tables: Sequence[Table]
    ending: Sequence[str]  # the format's final line, and any blank ones

    @property
    def case_count(self) -> int:
        return next((t.case + 1 for t in reversed(self.tables) if t.case is not None), 0)

    def scope(self, first: int) -> list[int]:
        """The indices of the tables that can use a number of this one: itself, and later ones."""
        case, later = self.tables[first].case, range(first, len(self.tables))
        return [at for at in later if case is None or self.tables[at].case == case]

    def text(self, tables: Iterable[Table]) -> str:
        """Prints the input, with these tables in the place of its own."""
        return "\n".join([*(line for table in tables for line in table.lines), *self.ending])
