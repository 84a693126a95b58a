"""Errors and notes, each tied to a place in the user's text."""

from collections.abc import Hashable, Iterable
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from gridwalk.messages import Message, _

LISTED = 5  # more like notes than this fold into one


class Kind(Enum):
    """What a note of the reader is about. The problems' findings have kinds of their own."""

    SPELLING = auto()
    LAYOUT = auto()
    COUNT = auto()
    PAIR = auto()
    BARE = auto()
    SMALL = auto()
    LARGE = auto()
    EMPTY = auto()
    NO_ZERO = auto()
    SKIPPED = auto()
    IGNORED = auto()
    SKIPPED_DATA = auto()
    IGNORED_DATA = auto()
    VALUE_SHORT = auto()
    TOSS_UP = auto()


DOUBTS = {Kind.SMALL, Kind.SKIPPED_DATA, Kind.IGNORED_DATA, Kind.VALUE_SHORT, Kind.TOSS_UP}


class Remark(NamedTuple):
    """Something said about text[start:end]. Lines and columns count from 1, in code points."""

    start: int
    end: int
    line: int
    column: int
    text: Message
    breach: bool = True  # does the input break the letter of the statement here?
    is_doubt: bool = False  # may the answer be to another input than the one that was meant?


class ReadError(Exception):
    """No answer can be given."""

    def __init__(self, message: Remark) -> None:
        super().__init__(message)
        self.message = message


class Notes:
    """Collects notes by kind, and folds a kind that has many into one note with a count."""

    def __init__(self) -> None:
        self._examples: dict[Hashable, list[Remark]] = {}
        self._counts: dict[Hashable, int] = {}

    def add(self, kind: Hashable, examples: Iterable[Remark], count: int = 1) -> None:
        """Record count notes. Pass a generator: only the examples to be shown are drawn from it."""
        total = self._counts[kind] = self._counts.get(kind, 0) + count
        kept = self._examples.setdefault(kind, [])
        if total <= LISTED:
            kept += examples
        elif not kept:
            kept += islice(examples, 1)

    def __contains__(self, kind: Hashable) -> bool:
        return kind in self._counts

    def messages(self) -> list[Remark]:
        """The notes, in the order of the text."""
        shown: list[Remark] = []
        for kind, examples in self._examples.items():
            kept = [note._replace(is_doubt=kind in DOUBTS) for note in examples]
            count = self._counts[kind]
            if count <= LISTED:
                shown += kept
            else:
                text = _("{note} ({count:,} like this in all)", note=kept[0].text, count=count)
                shown.append(kept[0]._replace(text=text))
        return sorted(shown, key=lambda note: note[:2])
