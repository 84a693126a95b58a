"""Makes a failing input smaller, for as long as it fails in the same way.

One input is smaller than another if it has fewer values, where a value is any run of characters
between blanks. With as many values, it is smaller if it has fewer characters. With as many
characters too, it is smaller if its values are simpler: its greatest value is less, or occurs less
often, and so on down. Last, the input that comes first in alphabetical order is the smaller.

Each pass offers candidates to the Shrinker. A candidate is kept only if it is smaller, so shrinking
ends whatever the passes offer. All the passes run in turn, again and again, until a whole round has
found nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import inf

from gridwalk.programs.steps import Steps, side_by_side

Pass = Callable[[], Steps[None]]  # offers the shrinker smaller inputs of one kind
StillFails = Callable[[str], Steps[bool]]  # is this input valid, and does it fail in the same way?


class _OutOfTime(Exception):
    """Ends a pass from within."""


class Shrinker:
    def __init__(self, text: str, still_fails: StillFails, clock: Callable[[], float]) -> None:
        self.text = text  # the smallest failing input so far
        self._still_fails, self._clock, self._deadline = still_fails, clock, inf
        self._tried: set[int] = set()  # the hash of each candidate

    def shrink(self, passes: Sequence[Pass], seconds: float) -> Steps[bool]:
        """True if nothing was left to try, and False if the time ran out."""
        self._deadline, before = self._clock() + seconds, None
        try:
            while before is not self.text:
                before = self.text
                for each in passes:
                    yield from each()
        except _OutOfTime:
            return False
        return True

    def attempt(self, text: str) -> Steps[bool]:
        """Keep an input if it is smaller, and still fails. Was it kept?"""
        return (yield from self.first([text])) is not None

    def first(self, candidates: Iterable[str]) -> Steps[int | None]:
        """Try them side by side, keep the first that `attempt` would, and give its index."""
        for index, steps in enumerate(side_by_side(map(self._try, candidates))):
            text, fails = yield from steps
            self._tried.add(hash(text))
            if fails:
                self.text = text
                return index
        return None

    def check_time(self) -> None:
        """Ends the shrinking if its time is up. A pass that works long by itself calls this too."""
        if self._clock() >= self._deadline:
            raise _OutOfTime

    def _try(self, text: str) -> Steps[tuple[str, bool]]:
        if hash(text) in self._tried or not is_smaller(text, self.text):
            return text, False
        self.check_time()
        return text, (yield from self._still_fails(text))


def is_smaller(text: str, other: str) -> bool:
    size, other_size = (value_count(text), len(text)), (value_count(other), len(other))
    if size != other_size:
        return size < other_size
    return (_greatest_first(text), text) < (_greatest_first(other), other)


@lru_cache(maxsize=2)  # the smallest input so far is asked about again and again
def value_count(text: str) -> int:
    return len(text.split())


def halvings(size: int) -> Iterator[int]:
    """The size, its half, its quarter and so on down to 1: the sizes of the cuts to try."""
    while size:
        yield size
        size //= 2


def _greatest_first(text: str) -> list[tuple[int, str, int]]:
    """Each different value, with how often it occurs. A longer value is a greater one."""
    counts = Counter(text.replace(".", "\0").split())  # the empty cell of a grid is the simplest
    return sorted(((len(value), value, n) for value, n in counts.items()), reverse=True)
