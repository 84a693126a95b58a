"""Errors and notes, each tied to a place in the user's text."""

from collections.abc import Hashable, Iterable
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from gridwalk.messages import Message, _

LISTED = 5  # if a kind has more notes than this, only the first is shown, with their count


class Kind(Enum):
    """What a note of the reader is about. The problems' findings have kinds of their own."""

    SPELLING = auto()  # such as 9.0 for 9
    LAYOUT = auto()  # such as wrapped rows
    COUNT = auto()  # the input starts with the number of cases
    SIZE_TWICE = auto()
    NO_SIZE = auto()
    SMALL = auto()  # a side below the statement's range
    LARGE = auto()  # a side above it
    EMPTY = auto()  # no cases
    NO_ZERO = auto()  # no final 0
    SKIPPED = auto()  # text before or between the cases
    IGNORED = auto()  # text after the end of the input
    SKIPPED_DATA = auto()  # as SKIPPED, but it holds numbers that look like input
    IGNORED_DATA = auto()  # as IGNORED, but it holds numbers that look like input
    VALUE_SHORT = auto()  # the final 0 may have been taken for the last value
    AMBIGUOUS_PROBLEM = auto()


DOUBTS = {
    Kind.SMALL,
    Kind.SKIPPED_DATA,
    Kind.IGNORED_DATA,
    Kind.VALUE_SHORT,
    Kind.AMBIGUOUS_PROBLEM,
}


class Remark(NamedTuple):
    """Something said about text[start:end]. Lines and columns count from 1, in code points."""

    start: int
    end: int
    line: int
    column: int
    text: Message
    breach: bool = True  # does this make the input invalid in strict mode?
    is_doubt: bool = False  # might the reader have misunderstood the input here?


class ReadError(Exception):
    """No answer can be given."""

    def __init__(self, message: Remark) -> None:
        super().__init__(message)
        self.message = message


class Notes:
    """Collects notes by kind. Many notes of one kind are shown as one, with their count."""

    def __init__(self) -> None:
        self._examples: dict[Hashable, list[Remark]] = {}
        self._counts: dict[Hashable, int] = {}

    def add(self, kind: Hashable, examples: Iterable[Remark], count: int = 1) -> None:
        """Record `count` notes. Only the examples to be shown are taken from the iterable."""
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
