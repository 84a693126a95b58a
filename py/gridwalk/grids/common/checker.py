"""What a problem's checker provides: the first fault in one case's output."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from gridwalk.grids.grid import Grid
from gridwalk.messages import Message, _, quote


class Marks(NamedTuple):
    """What to draw over the map to show a fault."""

    route: Sequence[int] = ()  # the path that was given, as far as it stays on the grid
    cells: Sequence[int] = ()  # where it goes wrong
    sides: Sequence[tuple[int, int, bool, bool]] = ()  # row, column, is west (or north), is extra
    hinted: Sequence[int] = ()  # the path that the hint's mistake would take


class Fault(NamedTuple):
    """The first thing wrong with one case's output."""

    kind: Enum  # the problem's own, or Form.MALFORMED; faults of one kind fail in the same way
    line: int  # within the case's output, from 0
    words: Message
    malformed: bool = False
    marks: Marks = Marks()
    column: int | None = None  # from 1: where the line first differs from the expected one


class Form(Enum):
    MALFORMED = auto()


def malformed(line: int, words: Message) -> Fault:
    """The fault of an output that cannot be read as an answer at all."""
    return Fault(Form.MALFORMED, line, words, malformed=True)


def mismatch(line: int, found: str, expected: str, at: int | None = None) -> Fault:
    """The fault of a line that differs from the expected one, at index `at` if that is given."""
    if at is None:
        pairs = enumerate(zip(found, expected))
        at = next((at for at, (a, b) in pairs if a != b), min(len(found), len(expected)))
    quotes = {"found": quote(found, around=at), "expected": quote(expected, around=at)}
    given, wanted = found[at : at + 1], expected[at : at + 1]
    if given == "\t":
        words = _("found {found}, expected {expected}: that is a tab", **quotes)
    elif given in ("\xa0", "\u2007", "\u202f"):
        words = _("found {found}, expected {expected}: that is a no-break space", **quotes)
    elif given == " " and found[at:].lstrip(" ").startswith(expected[at : at + 2] or "\n"):
        words = _("found {found}, expected {expected}: there is a space too many", **quotes)
    elif wanted == " " and given and found[at : at + 2] == expected[at + 1 : at + 3]:
        words = _("found {found}, expected {expected}: a space is missing", **quotes)
    else:
        words = _("found {found}, expected {expected}", **quotes)
    return malformed(line, words)._replace(column=at + 1)


def whole_number(text: str) -> int | None:
    """The value of an integer of under 30 digits, with no plus sign or leading zeros; else None."""
    digits = text.removeprefix("-")
    is_plain = digits.isascii() and digits.isdigit() and len(digits) < 30
    return int(text) if is_plain and str(int(text)) == text else None


class Checker(Protocol):
    LINE: str  # a pattern for any line of any answer
    OPENING: str  # a pattern for an answer's first lines, which no other problem's answer matches

    def length(self, grid: Grid, following: Iterable[str]) -> int:
        """The most lines that this grid's answer may take.

        `following` holds the lines after the answer's first. If answers vary in length and several
        are joined, it shows where the next one starts.
        """

    def fault(self, grid: Grid, case: int, lines: list[str]) -> Fault | None:
        """Judge the lines, of which there is at least one."""
