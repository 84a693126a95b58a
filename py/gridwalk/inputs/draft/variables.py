"""The variables of a draft: what the samples show for each, and its name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, count

from gridwalk.inputs.format.blocks import ANY, Block, Count, Field, InputFormat, Kind, Size
from gridwalk.inputs.format.tables import Parsed, Table

_INTEGER = re.compile("0|-?[1-9][0-9]{0,18}")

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
    _name(variables.values())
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
    if input_format.case_count:
        variables[size_field(input_format.case_count, 0, CASES)].counts_cases = True
    for block in input_format.blocks:
        for size in (block.width, block.height):
            if isinstance(size, Count) and size.plus < 0:
                variable = variables[size.field]
                variable.at_least(min([1 - size.plus, *(variable.integers or [])]))


def _name(variables: Iterable[Variable]) -> None:
    """Names as a statement would: t for the cases, n and m for counts, s for a word."""
    taken: set[str] = set()
    for variable in variables:
        if variable.block.kind is Kind.COMMAND and variable.at == Field(variable.at.block, 0):
            variable.name = "command"
            continue
        if variable.is_count:
            letters = "tnmkq" if variable.counts_cases else "nmkq"
        else:
            letters = "swz" if variable.integers is None else "abcdefghxy"
        numbered = (f"{letters[0]}{number}" for number in count(2))
        variable.name = next(name for name in chain(letters, numbered) if name not in taken)
        taken.add(variable.name)
