"""The variables of a draft, and what the samples show for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gridwalk.inputs.format.blocks import ANY, Block, Count, Field, InputFormat, Kind, Size
from gridwalk.inputs.format.tables import Parsed, Table

_INTEGER = re.compile("0|-?[1-9][0-9]{0,18}")
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,11})(?:\.[0-9]{1,9})?")

# A size that the input does not state is a variable too. These are their columns.
CASES, HEIGHT, WIDTH = -3, -2, -1


@dataclass(eq=False)
class Variable:
    """A field of the format, with its values in each table of the samples."""

    at: Field
    groups: list[tuple[Table, list[str]]] = field(default_factory=list)
    is_count: bool = False
    counts_cases: bool = False
    least: int | None = None  # what other variables need of it, such as two vertices for an edge
    name: str = ""

    @property
    def table(self) -> Table:
        """The first that has it."""
        return self.groups[0][0]

    @property
    def block(self) -> Block:
        return self.table.block

    @property
    def is_list(self) -> bool:
        return self.block.kind is Kind.VALUES and self.at.column == self.block.singles

    @property
    def length(self) -> Count | None:
        """Of each value, if it is a word whose length is stated."""
        width = self.block.width
        return width if isinstance(width, Count) and self.table.is_characters(self.at) else None

    @cached_property
    def tokens(self) -> list[str]:
        return [token for _table, group in self.groups for token in group]

    @cached_property
    def integers(self) -> list[int] | None:
        """Its values, if it is an integer. "007" is a string of digits."""
        is_integer = all(map(_INTEGER.fullmatch, self.tokens)) and not self.length
        return list(map(int, self.tokens)) if is_integer else None

    @cached_property
    def decimals(self) -> int:
        """The most places after the point, if it is a number."""
        if self.length or not all(map(_DECIMAL.fullmatch, self.tokens)):
            return 0
        return max((len(token.partition(".")[2]) for token in self.tokens), default=0)

    @property
    def is_command(self) -> bool:
        return self.block.kind is Kind.COMMAND and self.at == Field(self.at.block, 0)

    @property
    def is_repeated(self) -> bool:
        return bool(self.block.height) or self.table.case is not None

    @property
    def lists(self) -> list[list[int]]:
        """Its integers: those of each line if it is a list, or else those of each table."""
        if not self.is_list:
            return [list(map(int, group)) for _table, group in self.groups]
        rows = (row for table, _group in self.groups for row in table.rows)
        return [list(map(int, row[self.block.singles :])) for row in rows]

    def at_least(self, least: int) -> None:
        self.least = least if self.least is None else max(least, self.least)


Variables = dict[Field, Variable]  # in the order in which the generator draws them


def find_variables(samples: Sequence[Parsed]) -> Variables:
    found: Variables = {}
    for sample in samples:
        for table in sample.tables:
            for at, values in _values(sample, table).items():
                found.setdefault(at, Variable(at)).groups.append((table, values))
    variables = {at: found[at] for at in sorted(found, key=lambda f: (f.block, f.command, f))}
    _mark_counts(samples[0].format, variables)
    return variables


def size_field(size: Size, block: int, column: int) -> Field:
    """The variable that gives a size, whether the input states it or not."""
    return size.field if isinstance(size, Count) else Field(block, column)


def _values(sample: Parsed, table: Table) -> dict[Field, list[str]]:
    values = {at: column.values for at, column in table.columns.items()}
    if sample.format.case_count is ANY and table is sample.tables[0]:
        values[Field(0, CASES)] = [str(sample.case_count)]
    if table.block.height is ANY:
        values[Field(table.number, HEIGHT)] = [str(len(table.rows))]
    if table.block.kind is Kind.COMMAND:
        values[Field(table.number, 0)] = [row[0] for row in table.rows if row]
    elif table.block.width is ANY:
        values[Field(table.number, WIDTH)] = [str(len(row)) for row in table.rows]
    return values


def _mark_counts(input_format: InputFormat, variables: Variables) -> None:
    counts = input_format.counts
    for at, variable in variables.items():
        variable.is_count = at in counts or at.column < 0
        if at.column == WIDTH or (at.column == HEIGHT and not input_format.final):
            # It may be fixed, as a sudoku's nine rows are.
            variable.at_least(min(variable.integers or [1]))
        if variable.length:
            variables[variable.length.field].at_least(1)
    if input_format.case_count:
        variables[size_field(input_format.case_count, 0, CASES)].counts_cases = True
    for block in input_format.blocks:
        for size in (block.width, block.height):
            if isinstance(size, Count) and size.plus < 0:
                variable = variables[size.field]
                variable.at_least(min([1 - size.plus, *(variable.integers or [])]))
