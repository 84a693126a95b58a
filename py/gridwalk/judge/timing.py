"""How a problem's time limit is applied on this machine."""

from collections.abc import Callable
from time import monotonic

from gridwalk.messages import Message, _
from gridwalk.problem import Problem
from gridwalk.problem.rules import DerivedLimit, Limits
from gridwalk.programs.endings import plain
from gridwalk.programs.languages import Language

_YARDSTICK_SECONDS = 0.0075  # what `_yardstick` takes natively on an idle, ordinary machine
_SLOWEST_PACE = 10.0
_SAMPLES = 5  # of which the median counts, so that no single stall or lull decides
_NOISE = 1.25  # two measurements of the same machine's pace may differ by this factor


class Timing:
    """One serves all the solutions that are judged together."""

    def __init__(self, exact: float | None = None, pace: Callable[[], float] | None = None) -> None:
        """`exact` is the user's own limit. `pace` is for an executor with only a wall clock."""
        self.exact, self._pace = exact, pace
        self.scale = max(1.0, pace()) if pace else 1.0  # how many times the usual time is allowed
        self.derived: float | None = None  # the limit that the references set, once it is known

    def measure(self) -> None:
        """Raise the scale if the machine has slowed. Call it only while no program runs."""
        if self._pace and (measured := self._pace()) > _NOISE * self.scale:
            self.scale = measured

    def limits(self, problem: Problem, language: Language | None) -> Limits:
        """Before scaling. A derived limit is the least that it could be, until it is known."""
        rules = problem.rules
        if language and language.written_in in rules.by_language:
            return rules.by_language[language.written_in]
        if rules.seconds is None:
            return Limits(memory=rules.memory).with_allowance(language)
        if not isinstance(rules.seconds, DerivedLimit):
            return Limits(rules.seconds, rules.memory)
        limits = Limits(self.derived or rules.seconds.step, rules.memory)
        # A limit that no reference on CPython has helped to set is meant for PyPy.
        languages = [each.language for p in problem.references for each in p.alternatives]
        if language and language.faster_interpreters and language not in languages:
            return limits.with_allowance(language)
        return limits

    def seconds(self, limits: Limits) -> float:
        return self.exact or round(limits.seconds * self.scale, 1 if self._pace else 3)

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
