"""The format of an input: its lines and loops, and how to read a sample by them.

For "2 3", then two rows of three numbers, the format is

    Line(2), Loop(Count(0), (Line(0, Count(1)),))

A scope holds the single values that have been read so far, here (2, 3), and a Count names one of
them by its place. What is read inside a loop leaves the scope when that pass ends.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

Scope = tuple[int | None, ...]  # None for a value that is not an integer

_INTEGER = re.compile("0|-?[1-9][0-9]{0,18}")


class Row(NamedTuple):
    """A line of a sample."""

    number: int
    tokens: list[str]
    integers: Scope  # one for each token


class Cursor(NamedTuple):
    """How far a sample has been read."""

    rows: list[Row]
    at: int = 0
    scope: Scope = ()

    @property
    def left(self) -> int:
        return len(self.rows) - self.at


class Count(NamedTuple):
    """A number that the input states, such as n, n - 1 or 2 * n."""

    place: int  # in the scope
    times: int = 1
    plus: int = 0

    def within(self, scope: Scope) -> int:
        """Its value, which is negative if it can count nothing."""
        stated = scope[self.place]
        return -1 if stated is None or stated < 0 else stated * self.times + self.plus


class Unstated(Enum):
    """The length of a list, or the number of a loop's passes, where the input does not give it."""

    ANY = "any"


@dataclass(frozen=True, eq=False)
class Line:
    """Some single values, and then perhaps a list."""

    singles: int
    length: Count | Unstated | None = None  # of the list


@dataclass(frozen=True, eq=False)
class Commands:
    """A line whose first token says how many follow, as in "push 5" and "pop"."""

    lines: dict[str, Line]


@dataclass(frozen=True, eq=False)
class Loop:
    passes: Count | Unstated
    body: "Format"
    final: tuple[str, ...] = ()  # the line that ends the input, such as "0 0"


Part = Line | Commands | Loop
Format = tuple[Part, ...]

# Is told of each line and each pass of a loop, with the cursor at its start.
Observer = Callable[[Line | Loop, Cursor], None]


def rows_of(sample: str) -> list[Row]:
    """The lines of a sample, without blank ones at either end."""
    lines = [line.split() for line in sample.removeprefix("\ufeff").splitlines()]
    filled = [index for index, tokens in enumerate(lines) if tokens]
    kept = range(filled[0], filled[-1] + 1) if filled else ()
    return [Row(i + 1, lines[i], tuple(map(integer, lines[i]))) for i in kept]


def integer(token: str) -> int | None:
    """None for "007" too, and for more than 19 digits: those are strings of digits."""
    return int(token) if _INTEGER.fullmatch(token) else None


def read(parts: Format, cursor: Cursor, observe: Observer) -> Cursor | None:
    """The cursor after these parts, or None if the sample does not fit them."""
    for part in parts:
        if isinstance(part, Loop):
            after = _read_loop(part, cursor, observe)
        elif isinstance(part, Commands):
            tokens = cursor.rows[cursor.at].tokens if cursor.left else []
            line = part.lines.get(tokens[0]) if tokens else None
            after = _read_line(line, cursor, observe) if line else None
        else:
            after = _read_line(part, cursor, observe)
        if after is None:
            return None
        cursor = after
    return cursor


def _read_line(line: Line, cursor: Cursor, observe: Observer) -> Cursor | None:
    if not cursor.left:  # an empty list at the very end was dropped with the blank lines
        if line.singles or not isinstance(line.length, Count):
            return None
        is_empty = line.length.within(cursor.scope) == 0
        return cursor if is_empty else None
    row = cursor.rows[cursor.at]
    listed = len(row.tokens) - line.singles
    if listed < 0:
        return None
    scope = cursor.scope + row.integers[: line.singles]
    if isinstance(line.length, Count):
        fits = listed == line.length.within(scope)
    else:
        fits = (listed > 0) == (line.length is Unstated.ANY)
    if not fits:
        return None
    observe(line, cursor)
    return Cursor(cursor.rows, cursor.at + 1, scope)


def _read_loop(loop: Loop, cursor: Cursor, observe: Observer) -> Cursor | None:
    stated = loop.passes.within(cursor.scope) if isinstance(loop.passes, Count) else None
    if stated is not None and not 0 <= stated <= cursor.left:
        return None
    final_lines = 1 if loop.final else 0
    passes = 0
    while cursor.left > final_lines if stated is None else passes < stated:
        if not cursor.left or (loop.final and tuple(cursor.rows[cursor.at].tokens) == loop.final):
            return None
        observe(loop, cursor)
        after = read(loop.body, cursor, observe)
        if after is None:
            return None
        cursor, passes = Cursor(cursor.rows, after.at, cursor.scope), passes + 1
    if loop.final and (not cursor.left or tuple(cursor.rows[cursor.at].tokens) != loop.final):
        return None
    return cursor._replace(at=cursor.at + final_lines)
