"""What a problem tells the reader about its input, and the reader's own limits."""

from dataclasses import dataclass
from functools import cached_property

from gridwalk.messages import Message

MAX_SIDE = 2_000
MAX_BYTES = 50_000_000


@dataclass(frozen=True, eq=False)
class Format:
    """The shape of one problem's input."""

    values: bytes  # every value that a cell may hold
    expected: Message  # those values, worded for an error: "expected a cost from 0 to 9"
    sides: range  # the sizes that the statement allows
    several: bool  # True: cases up to a final 0. False: one case.

    @cached_property
    def packable(self) -> bool:
        """May a row be written without spaces? Only if every value is one digit."""
        return max(self.values) <= 9
