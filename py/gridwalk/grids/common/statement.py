"""What a problem's statement provides: its whole text as messages, with no markup in them."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from gridwalk.messages import Message, _


class Part(Enum):
    TASK = "task"
    INPUT = "input"
    OUTPUT = "output"
    LIMITS = "limits"
    SAMPLE = "sample"  # explains sample.in and sample.out, which are to be shown with it
    RULINGS = "rulings"  # our decisions on what the original leaves open


class Section(NamedTuple):
    part: Part
    heading: Message
    paragraphs: Sequence[Message]


class Statement(NamedTuple):
    """A problem in our own words."""

    name: Message  # one word, to stand in sentences and on buttons
    title: Message
    known_as: str  # the name that its users know, the same in every language
    task: Message  # in one sentence
    sections: Sequence[Section]
    credit: Message
    files: tuple[str, str] | None = None  # the contest's input and output files, if it had any
    language: str = ""  # the original's language; the page opens on this problem for its speakers
    defines: tuple[str, ...] = ()  # the macros that the original judge defines
    # The seconds and megabytes that it allows a language, where that is more than the usual.
    allowances: dict[str, tuple[int, int]] = {}  # noqa: RUF012


_HEADINGS = {
    Part.TASK: _("Task"),
    Part.INPUT: _("Input"),
    Part.OUTPUT: _("Output"),
    Part.LIMITS: _("Limits"),
    Part.SAMPLE: _("The sample"),
    Part.RULINGS: _("Our rulings"),
}


def section(part: Part, *paragraphs: Message) -> Section:
    return Section(part, _HEADINGS[part], paragraphs)


# Paragraphs that several statements share.
MOVES = _(
    "A move goes to the next cell north, east, south or west, never diagonally and never off the "
    "grid. North is up. Rows and columns count from 1, so the top-left cell is (1, 1) and the "
    "bottom-right cell is (n, n)."
)
EXACT_OUTPUT = _(
    "The output must match character for character. Only the kind of line end, blanks at the end "
    "of a line and empty lines at the very end do not matter."
)
