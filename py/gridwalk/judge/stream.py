"""Makes tests from a generator and a reference: small ones first, and then larger and larger.

The size caps a Python generator's draws, so one that is written for n up to 200,000 still gives
inputs that a brute-force reference can answer. The size stops growing where the reference or the
generator gets slow. From then on, sizes up to that one are mixed, and most of them are small.
"""

from random import Random

from gridwalk.inputs.generator import Generated, Generator
from gridwalk.inputs.recorder import Request
from gridwalk.judge.references import References
from gridwalk.judge.task import JuryFault, Test
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.programs.requests import Steps

REFERENCE_SECONDS = 2
_SLOW_SECONDS = 0.2  # of one run
_SIZES = (1, 2, 3, 4, 6, 9, 15, 30, 60, 120, 300, 1_000, 3_000, 10**4, 10**5, 10**6, 10**9, 10**19)
_MOST_DRAWS = 500_000
_MOST_TIME_OUTS = 3  # of the reference, before it has answered anything
_MOST_CRASHED_SIZES = 9  # likewise, of the generator
_MOST_MISSES = 200  # runs in a row that give nothing new


class Stream:
    def __init__(
        self, generator: Generator, references: References, seed: int, per_size: int
    ) -> None:
        self.made: Generated | None = None  # what the latest test came from
        self.is_limited = False  # was the reference too slow for larger inputs?
        self._generator, self._references, self._per_size = generator, references, per_size
        self._rng, self._waiting = Random(seed), list[Generated]()
        self._sizes, self._batches = list(_SIZES), 0
        self._seen: set[int] = set()  # the hash of each input
        self._misses = self._time_outs = 0
        self._too_long = float("inf")  # the shortest input on which the reference timed out

    @property
    def is_exhausted(self) -> bool:
        return self._misses >= (_MOST_MISSES if self._generator.is_recorded else 20)

    @property
    def is_constant(self) -> bool:
        return self.is_exhausted and len(self._seen) == 1

    def next(self) -> Steps[Test | None]:
        """A new test, or None if this try gave none. Raises JuryFault."""
        if not self._waiting:
            yield from self._refill()
        self._misses += 1
        test = (yield from self._answered(self._waiting.pop(0))) if self._waiting else None
        if test:
            self._misses = 0
        elif not self.made and self._is_hopeless():
            raise JuryFault(self._why_nothing())
        return test

    def _is_hopeless(self) -> bool:
        always_crashes = bool(self._generator.crash) and self._batches >= _MOST_CRASHED_SIZES
        return self.is_exhausted or always_crashes or self._time_outs >= _MOST_TIME_OUTS

    def _refill(self) -> Steps[None]:
        generator, is_growing = self._generator, self._batches < len(self._sizes)
        if is_growing:
            size = self._sizes[self._batches]
            sizes = [size] * (self._per_size if size < 300 else min(self._per_size, 3))
        else:
            count, rng = len(self._sizes), self._rng
            sizes = [self._sizes[int(count * rng.random() ** 3)] for _each in range(40)]
        sizes = sizes if generator.is_recorded else sizes[:1]
        requests = [self._request(size, number) for number, size in enumerate(sizes)]
        self._batches += 1
        self._waiting = yield from generator.inputs(requests)
        self._misses += len(requests) - len(self._waiting)
        if generator.seconds > _SLOW_SECONDS:
            self._stop_growing(max(sizes) if is_growing else max(sizes) - 1)

    def _request(self, size: int, number: int) -> Request:
        """Once the reference has timed out, no count is left to chance."""
        request: Request = {
            "seed": int(self._rng.random() * 10**9),
            "size": size,
            "capped": "first" if number % 2 else "all",
            "most_draws": min(_MOST_DRAWS, 400 + 4 * size * size),
        }
        if number % 4 == 3 and not self._time_outs:
            request["capped"] = "some"
        return request

    def _answered(self, made: Generated) -> Steps[Test | None]:
        text, size = made.text, made.request["size"]
        is_too_large = self._generator.is_recorded and size > self._sizes[-1]
        if hash(text) in self._seen or is_too_large or len(text) > self._too_long:
            return None
        self._seen.add(hash(text))
        reference = yield from self._references.believed()
        outcome = yield from self._references.run(reference, text, REFERENCE_SECONDS)
        if outcome.verdict is Verdict.TIME_LIMIT:
            self._time_outs, self.is_limited = self._time_outs + 1, True
            if not self._generator.is_recorded:
                self._too_long = len(text) - 1
            elif made.request["capped"] != "some":
                self._stop_growing(size - 1)
            return None
        if not outcome.passed:
            words = _(
                "the problem's {name} fails on a generated input, so either it or the generator "
                "is at fault: {cause}",
                name=reference.name,
                cause=outcome.cause,
            )
            raise JuryFault(words, text)
        if outcome.run.seconds > _SLOW_SECONDS and self.made:
            self.is_limited = True
            self._stop_growing(max(size, 4))
        self.made = made
        return Test(text, outcome.run.output, f"generated/{len(self._seen):03}")

    def _stop_growing(self, largest: int) -> None:
        self._sizes = [size for size in self._sizes if size <= max(1, largest)]

    def _why_nothing(self) -> Message:
        if self._time_outs:
            return _(
                "the reference takes more than {seconds} s on the generator's inputs",
                seconds=REFERENCE_SECONDS,
            )
        name = self._generator.program.name
        return self._generator.crash or _(
            "the problem's {name} gives no input of a usable size", name=name
        )
