"""Makes tests from a generator and a reference: small ones first, and then larger and larger.

The size caps a Python generator's draws, so one that is written for n up to 200,000 still gives
inputs that a brute-force reference can answer. The size stops growing where the reference or the
generator gets slow. From then on, sizes up to that one are mixed, and most of them are small.

    while not stream.is_exhausted:
        for steps in side_by_side((yield from stream.next_round())):
            if stream.accept(loaded := (yield from steps)):
                ...
"""

from collections.abc import Iterable
from itertools import count
from random import Random

from gridwalk.files.decoding import to_bytes
from gridwalk.inputs.generator import Generated, Generator
from gridwalk.inputs.recorder import Request
from gridwalk.judge.loading import Loaded
from gridwalk.judge.references import References
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.problem import GeneratorRun, Test
from gridwalk.programs.jury import JuryError
from gridwalk.programs.steps import Steps, at_once

CONSTANT = _("The generator prints the same input every time: does it use random numbers?")

_REFERENCE_SECONDS = 2
_SLOW_SECONDS = 0.2  # of one run
_SIZES = (1, 2, 3, 4, 6, 9, 15, 30, 60, 120, 300, 1_000, 3_000, 10**4, 10**5, 10**6, 10**9, 10**19)
_MOST_DRAWS = 500_000
_MOST_TIME_OUTS = 3  # of the reference, before it has answered anything
_MOST_CRASHED_SIZES = 9  # likewise, of the generator
_MOST_MISSES = 200  # runs in a row that give nothing new
_MOST_SEEDED_MISSES = 20  # where each of them costs a job


class Stream:
    def __init__(
        self, generator: Generator, references: References, seed: int, per_size: int
    ) -> None:
        self.is_limited = False  # was the reference too slow for larger inputs?
        self._generator, self._references, self._per_size = generator, references, per_size
        self._rng, self._sizes, self._rounds = Random(seed), list(_SIZES), 0
        self._numbers = count(1)  # for the names of the tests
        self._accepted: set[int] = set()  # the hash of each input
        self._misses = self._time_outs = 0
        self._too_long = float("inf")  # the shortest input on which the reference timed out

    @property
    def is_exhausted(self) -> bool:
        most = _MOST_MISSES if self._generator.is_recorded else _MOST_SEEDED_MISSES
        return self._misses >= most

    @property
    def is_constant(self) -> bool:
        return self.is_exhausted and len(self._accepted) == 1

    def next_round(self) -> Steps[Iterable[Steps[Loaded | None]]]:
        """The work that makes each of the next tests. There may be no end to them."""
        yield from self._references.trusted()
        if not self._generator.is_recorded:
            return (self._by_seed(self._request(1, 0), number) for number in self._numbers)
        is_growing = self._rounds < len(self._sizes)
        sizes = self._growing_sizes() if is_growing else self._mixed_sizes()
        self._rounds += 1
        found = yield from self._generator.inputs([*map(self._request, sizes, count())])
        if self._generator.seconds > _SLOW_SECONDS:
            self._stop_growing(max(sizes) if is_growing else max(sizes) - 1)
        distinct = {made.text: made for made in found if not self._is_known(made)}.values()
        self._misses += len(sizes) - len(distinct)
        return [self._answered(made, next(self._numbers)) for made in distinct] or [at_once(None)]

    def accept(self, loaded: Loaded | None) -> bool:
        """Call it with each result in turn. Is this a new test? Raises JuryError."""
        if loaded and hash(loaded.input) not in self._accepted:
            self._accepted.add(hash(loaded.input))
            self._misses = 0
            return True
        self._misses += 1
        if not self._accepted and self._is_hopeless():
            raise JuryError(self._why_nothing())
        return False

    def _is_hopeless(self) -> bool:
        always_crashes = bool(self._generator.crash) and self._rounds >= _MOST_CRASHED_SIZES
        return self.is_exhausted or always_crashes or self._time_outs >= _MOST_TIME_OUTS

    def _is_known(self, made: Generated) -> bool:
        return hash(to_bytes(made.text)) in self._accepted

    def _growing_sizes(self) -> list[int]:
        size = self._sizes[self._rounds]
        return [size] * (self._per_size if size < 300 else min(self._per_size, 3))

    def _mixed_sizes(self) -> list[int]:
        return [self._sizes[int(len(self._sizes) * self._rng.random() ** 3)] for _each in range(40)]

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

    def _by_seed(self, request: Request, number: int) -> Steps[Loaded | None]:
        (made,) = yield from self._generator.inputs([request])
        return None if self._is_known(made) else (yield from self._answered(made, number))

    def _answered(self, made: Generated, number: int) -> Steps[Loaded | None]:
        given, size = to_bytes(made.text), made.request["size"]
        is_too_large = self._generator.is_recorded and size > self._sizes[-1]
        if is_too_large or len(given) > self._too_long:
            return None
        reference = yield from self._references.trusted()
        outcome = yield from self._references.run(reference, given, _REFERENCE_SECONDS)
        if outcome.verdict is Verdict.TIME_LIMIT:
            self._time_outs, self.is_limited = self._time_outs + 1, True
            if not self._generator.is_recorded:
                self._too_long = len(given) - 1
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
            raise JuryError(words, given)
        if outcome.run.seconds > _SLOW_SECONDS and self._accepted:
            self.is_limited = True
            self._stop_growing(max(size, 4))
        test = Test(f"generated/{number:03}", GeneratorRun(self._generator.program, made.request))
        return Loaded(given, outcome.run.output, test)

    def _stop_growing(self, largest: int) -> None:
        self._sizes = [size for size in self._sizes if size <= max(1, largest)]

    def _why_nothing(self) -> Message:
        if self._time_outs:
            return _(
                "the reference takes more than {seconds} s on the generator's inputs",
                seconds=_REFERENCE_SECONDS,
            )
        name = self._generator.program.name
        return self._generator.crash or _(
            "the problem's {name} gives no input of a usable size", name=name
        )
