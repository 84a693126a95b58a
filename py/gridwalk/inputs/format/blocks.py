"""A format is a sequence of blocks, and a block is one line or several that are alike.

    3 2      Block(singles=2)              n = Field(0, 0) and m = Field(0, 1)
    5 1 4    Block(0, width=Count(n))
    1 2      Block(2, height=Count(m))
    2 3

Some of the blocks may be a case, which is repeated.
"""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

_PICTURE_OR_SENTENCE = re.compile(r"[#█]|^(?=\D*$)(.{9}|.*[|+*])")


class Field(NamedTuple):
    """What a statement would give a name: a value of a line, a column of a block, or its lists."""

    block: int
    column: int  # where it starts on the line
    command: str = ""  # the first word of its lines, in a block of commands


Numbers = Mapping[Field, int]  # the natural numbers that an input has stated so far


class Count(NamedTuple):
    """A size that the input states, such as n, n - 1 or 2 * n."""

    field: Field
    times: int = 1
    plus: int = 0

    @property
    def is_plain(self) -> bool:
        return self == Count(self.field)

    def value(self, numbers: Numbers) -> int:
        """Negative if it can count nothing."""
        return numbers[self.field] * self.times + self.plus if self.field in numbers else -1

    def positions(self, items: Sequence[int]) -> Sequence[int]:
        """Where some of the n items are in the list that this counts. All count from 0.

        The item that a list of n - 1 lacks, or that one of n + 1 has to spare, is its first.
        """
        if self.plus < 0:
            return [item - 1 for item in items[1:]]
        if self.plus > 0:
            return [0, *(item + 1 for item in items)]
        return [item * self.times + part for item in items for part in range(self.times)]


class Unstated(Enum):
    ANY = auto()


ANY = Unstated.ANY  # a size that the input does not state
Size = Count | Unstated


class Kind(Enum):
    """What a block's lists are made of."""

    VALUES = auto()  # 12 0 -3
    WORD = auto()  # the characters of #..#
    TEXT = auto()  # the characters of a whole line, its spaces too
    COMMAND = auto()  # values, of which the first says how many follow, as in "push 5" and "pop"
    UNKNOWN = auto()  # values that nothing explains

    @property
    def is_characters(self) -> bool:
        return self in (Kind.WORD, Kind.TEXT)

    def width(self, line: str) -> int:
        """How many such items a line has, or -1 if it is no such list."""
        if self is Kind.TEXT:
            return len(line.rstrip("\r")) if _PICTURE_OR_SENTENCE.search(line) else -1
        if self is Kind.WORD:
            return -1 if " " in (word := line.strip()) or "\t" in word else len(word)
        return len(line.split())


class Block(NamedTuple):
    """Each of its lines has some single values, and then perhaps a list."""

    singles: int
    width: Size | None = None  # of the list
    height: Size | None = None  # None for a block of just one line
    kind: Kind = Kind.VALUES


class InputFormat(NamedTuple):
    blocks: tuple[Block, ...] = ()
    case: range = range(0)  # the blocks that make up a case
    case_count: Size | None = None
    final: str = ""  # the line that ends the input, such as "0 0"

    @property
    def counts(self) -> set[Field]:
        """The fields that state a size."""
        sizes = [size for block in self.blocks for size in (block.width, block.height)]
        return {size.field for size in [*sizes, self.case_count] if isinstance(size, Count)}

    @property
    def is_complete(self) -> bool:
        return all(block.kind is not Kind.UNKNOWN for block in self.blocks)


ANY_LINES = Block(0, ANY, ANY, Kind.UNKNOWN)
ANY_TEXT = InputFormat((ANY_LINES,))  # fits every input that is not blank


def is_counted_by(size: Size | None, field: Field) -> bool:
    return isinstance(size, Count) and size.field == field


def natural(value: str) -> int | None:
    """The value as a number, if it could be a count or an index."""
    is_natural = len(value) <= 18 and value.isascii() and value.isdigit()
    return int(value) if is_natural and (value[0] != "0" or value == "0") else None
