"""A span is a list of items in an input: of lines, of values or of characters.

`keep` edits a draft so that only some items remain. They are given in order, counting from 0. A
span has `extra` items more than its count says: -1 for the gaps between n things, for example.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Place(NamedTuple):
    """Where a value is. Both count from 0."""

    line: int
    column: int


class Draft:
    """An input that is being edited. Lines keep their numbers, even if others are removed."""

    def __init__(self, lines: Sequence[str], ending: str) -> None:
        self.lines, self._ending = list(lines), ending
        self.is_kept = [True] * len(lines)

    def put(self, place: Place, value: object) -> None:
        values = self.lines[place.line].split()
        values[place.column] = str(value)
        self.lines[place.line] = " ".join(values)

    def remaining(self, lines: range) -> list[int]:
        return [line for line in lines if self.is_kept[line]]

    def text(self) -> str:
        kept = [line for line, is_kept in zip(self.lines, self.is_kept, strict=True) if is_kept]
        return "\n".join(kept) + self._ending


class Lines(NamedTuple):
    bounds: Sequence[int]  # the first line of each item, and then the line after the last
    extra: int = 0

    def keep(self, draft: Draft, items: Sequence[int]) -> None:
        first, end = self.bounds[0], self.bounds[-1]
        draft.is_kept[first:end] = [False] * (end - first)
        for item in _with_extra(items, self.extra):
            for line in range(self.bounds[item], self.bounds[item + 1]):
                draft.is_kept[line] = True


class Values(NamedTuple):
    """The values of one line, or the columns of several."""

    lines: range
    start: int = 0  # the column of the first item
    width: int = 1  # values to an item
    extra: int = 0

    def keep(self, draft: Draft, items: Sequence[int]) -> None:
        columns = [*range(self.start)]
        for item in _with_extra(items, self.extra):
            first = self.start + item * self.width
            columns += range(first, first + self.width)
        for line in draft.remaining(self.lines):
            values = draft.lines[line].split()
            draft.lines[line] = " ".join([values[column] for column in columns])


class Characters(NamedTuple):
    """The characters of one word, or the columns of a grid of characters."""

    lines: range
    column: int | None  # of the word; None for the whole line, with any blanks in it
    width: int = 1  # characters to an item
    parts: int = 1  # the word is made of so many equal parts, which all lose the same items
    extra: int = 0

    def keep(self, draft: Draft, items: Sequence[int]) -> None:
        starts = [item * self.width for item in _with_extra(items, self.extra)]
        for line in draft.remaining(self.lines):
            if self.column is None:
                draft.lines[line] = self._shortened(draft.lines[line], starts)
            else:
                word = draft.lines[line].split()[self.column]
                draft.put(Place(line, self.column), self._shortened(word, starts))

    def _shortened(self, word: str, starts: list[int]) -> str:
        size = len(word) // self.parts
        parts = [word[part * size : (part + 1) * size] for part in range(self.parts)]
        return "".join([part[start : start + self.width] for part in parts for start in starts])


Span = Lines | Values | Characters


def natural(value: str) -> int | None:
    """The value as a number, if it could be a count or an index."""
    return int(value) if len(value) <= 18 and value.isascii() and value.isdigit() else None


def _with_extra(items: Sequence[int], extra: int) -> Sequence[int]:
    """The item that a span lacks, or has to spare, is taken to be its first."""
    if extra < 0:
        return [item - 1 for item in items[1:]]
    return [0, *(item + 1 for item in items)] if extra else items
