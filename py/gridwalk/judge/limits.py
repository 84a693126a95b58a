"""How much time, memory and output a run may take."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from gridwalk.messages import Message, _
from gridwalk.programs.languages import Language

WRITE_LIMIT = 16_000_000  # bytes; debugging output does no harm until it fills the disk
STDERR_KEPT = 4_000  # bytes
SHRINK_SECONDS = 8.0
MOST_TIME_OUTS = 2  # after which the other tests are not run, as each may cost the whole limit

# How many times as long the languages that start or run slowly may take.
ALLOWANCES = {Language.PYTHON: 3, Language.JAVASCRIPT: 3, Language.JAVA: 3}

_YARDSTICK_SECONDS = 0.0075  # what `_yardstick` takes natively on an idle, ordinary machine
_SLOWEST_PACE = 10.0
_SAMPLES = 5  # of which the median counts, so that no single stall or lull decides


class Limits(NamedTuple):
    """What one test may take. The defaults are the most usual in contests."""

    seconds: float = 1.0
    memory: int = 256 * 2**20  # bytes

    def with_allowance(self, language: Language | None) -> "Limits":
        factor = ALLOWANCES.get(language, 1) if language else 1
        return self._replace(seconds=self.seconds * factor)


class Timing:
    """How a shell applies a task's time limit."""

    def __init__(self, exact: float | None = None, pace: Callable[[], float] | None = None) -> None:
        """`exact` is the user's own limit. `pace` is for a shell that has only a wall clock."""
        self._exact, self._pace, self._scale = exact, pace, 1.0
        self.measure()

    def measure(self) -> None:
        """Scale the limit to the machine as it is now. It never falls."""
        if self._pace:
            self._scale = max(self._scale, self._pace())

    @property
    def scale(self) -> float:
        """How many times as long as usual a program may take here."""
        return self._scale

    @property
    def is_exact(self) -> bool:
        return bool(self._exact)

    def seconds(self, limits: Limits) -> float:
        return self._exact or round(limits.seconds * self._scale, 1 if self._pace else 3)

    def wall_seconds(self, limits: Limits) -> float:
        """The limit for a program that sleeps or waits, and so uses no processor time."""
        return self.seconds(limits) if self._pace else 2 * self.seconds(limits) + 4

    def note(self, limits: Limits) -> Message:
        memory, seconds = limits.memory >> 20, plain(self.seconds(limits))
        if self._pace:
            return _(
                "A test may take {memory} MB and {seconds} s: the usual {usual} s, scaled to how "
                "fast this browser runs now.",
                memory=memory,
                seconds=seconds,
                usual=plain(limits.seconds),
            )
        return _(
            "A test may take {memory} MB and {seconds} s of processor time.",
            memory=memory,
            seconds=seconds,
        )


def pace(clock: Callable[[], float] = monotonic) -> float:
    """How many times slower than an ordinary machine this Python runs a known program now."""
    samples = sorted(_yardstick(clock) for _sample in range(_SAMPLES))
    return min(samples[_SAMPLES // 2] / _YARDSTICK_SECONDS, _SLOWEST_PACE)


def _yardstick(clock: Callable[[], float]) -> float:
    """Seconds for a loop that outlasts a time slice, and so feels a busy machine."""
    start, total = clock(), 0
    for number in range(100_000):
        total += number * number % 7
    return clock() - start


def plain(seconds: float) -> int | float:
    """1 for 1.0."""
    return int(seconds) if seconds == int(seconds) else seconds
