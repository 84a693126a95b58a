"""A reading of the samples is a format that fits them, with its variables named."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from gridwalk.inputs.draft.code import Body, count_code
from gridwalk.inputs.draft.roles import find_roles
from gridwalk.inputs.draft.variables import find_variables
from gridwalk.inputs.format.blocks import Count, Field, Kind, Size
from gridwalk.inputs.format.inference import infer
from gridwalk.inputs.format.tables import Parsed

MOST_CHARACTERS = 100_000  # in all of the samples
_MOST_READINGS = 5


class Reading:
    def __init__(self, samples: Sequence[Parsed]) -> None:
        self.samples, self.format = samples, samples[0].format
        self.variables = find_variables(samples)
        self.roles = find_roles(self.variables)
        self.body = list(Body(self.format, self.variables, self.roles).lines())

    def is_in(self, source: str) -> bool:
        """Is this what a draft prints? The user may have added lines to it."""
        lines = map(str.strip, source.splitlines())
        return all(line.strip() in lines for line in self.body)

    def named(self, sample: Parsed) -> Iterator[list[tuple[str, str]]]:
        """The values of each line, with their names."""
        for table in sample.tables:
            for row in table.rows:
                yield [(value, self._name(table.number, row, at)) for at, value in enumerate(row)]
        if self.format.final:
            yield [(self.format.final, "")]

    def outline(self) -> str:
        """As in "n m / a[n] / (u v) * m"."""
        parts = []
        for number, block in enumerate(self.format.blocks):
            own = [v for at, v in self.variables.items() if at.block == number and at.column >= 0]
            line = " ".join(
                f"{each.name}[{self._size(block.width)}]"
                if each.is_list or each.length
                else each.name
                for each in own
            )
            parts.append(f"({line}) \xd7 {self._size(block.height)}" if block.height else line)
        if case := self.format.case:
            whole = " / ".join(parts[case.start : case.stop])
            parts[case.start : case.stop] = [f"({whole}) \xd7 {self._size(self.format.case_count)}"]
        return " / ".join(filter(None, [*parts, self.format.final]))

    def _size(self, size: Size | None) -> str:
        return count_code(size, self.variables).replace(" ", "") if isinstance(size, Count) else "…"

    def _name(self, number: int, row: list[str], column: int) -> str:
        block = self.format.blocks[number]
        if block.kind is Kind.COMMAND:
            return self.variables[Field(number, column, row[0] if column else "")].name
        return self.variables[Field(number, min(column, block.singles))].name


def readings(samples: Sequence[str]) -> Iterator[Reading]:
    """Those that explain every line, the likeliest first."""
    inputs = [text for text in map(trimmed, samples) if text]
    if not inputs or sum(map(len, samples)) > MOST_CHARACTERS:
        return
    bodies = []
    for reading in map(Reading, islice(_complete(inputs), _MOST_READINGS)):
        if reading.body not in bodies:
            bodies.append(reading.body)
            yield reading
    if not bodies and any("\n\n" in text for text in inputs):
        yield from readings([re.sub("\n+", "\n", text) for text in inputs])


def trimmed(sample: str) -> str:
    """Without blank lines at either end, and with nothing on the other blank ones."""
    lines = sample.removeprefix("\ufeff").splitlines()
    return "\n".join(line if line.strip() else "" for line in lines).strip("\n")


def _complete(inputs: list[str]) -> Iterator[list[Parsed]]:
    return (parsed for parsed in infer(inputs) if parsed[0].format.is_complete)
