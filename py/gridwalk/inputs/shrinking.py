"""Makes a failing input smaller, for as long as it fails in the same way.

One input is smaller than another if it has fewer values, where a value is any run of characters
between blanks. With as many values, it is smaller if it has fewer characters. With as many
characters too, it is smaller if its values are simpler: its greatest value is less, or occurs less
often, and so on down. Last, the input that comes first in alphabetical order is the smaller.

The task supplies the passes, and each pass offers candidates to `Shrinker.attempt`. A candidate is
kept only if it is smaller, so shrinking ends whatever the passes offer. All the passes run in turn,
again and again, until a whole round has found nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import inf

from gridwalk.judge.task import JuryFault, NoAnswer, Pass
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.programs.requests import Steps


class _OutOfTime(Exception):
    """Ends a pass from within."""


class Shrinker:
    def __init__(self, tester: Tester, failed: Outcome, clock: Callable[[], float]) -> None:
        self.best = failed  # the run on the smallest failing input so far
        self._tester, self._clock, self._deadline = tester, clock, inf
        self._tried: set[int] = set()  # the hash of each candidate

    def shrink(self, passes: Sequence[Pass], seconds: float) -> Steps[bool]:
        """True if nothing was left to try, and False if the time ran out."""
        self._deadline, before = self._clock() + seconds, None
        try:
            while before is not self.best:
                before = self.best
                for each in passes:
                    yield from each()
        except _OutOfTime:
            return False
        return True

    def attempt(self, text: str, *, is_valid: bool = False) -> Steps[bool]:
        """Keep an input if it is smaller, valid, and fails in the same way. Was it kept?

        `is_valid` spares the check, for a pass that makes only valid inputs.
        """
        if hash(text) in self._tried or not is_smaller(text, self.best.test.input):
            return False
        self._tried.add(hash(text))
        self.check_time()
        task, test = self._tester.task, self.best.test._replace(input=text, answer="")
        if not is_valid and (yield from task.objection(test)):
            return False
        try:
            answer = yield from task.answer(text)
            outcome = yield from self._tester.run(test._replace(answer=answer))
        except (NoAnswer, JuryFault):  # the jury's programs may fail on what the jury never tried
            return False
        if outcome.signature != self.best.signature:
            return False
        self.best = outcome
        return True

    def check_time(self) -> None:
        """Ends the shrinking if its time is up. A pass that works long by itself calls this too."""
        if self._clock() >= self._deadline:
            raise _OutOfTime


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
