"""Makes tests from a generator and a reference: small ones first, and then larger and larger.

The size caps a Python generator's draws, so one that is written for n up to 200,000 still gives
inputs that a brute-force reference can answer. The size stops growing where the reference or the
generator gets slow. From then on, sizes up to that one are mixed, and most of them are small. Some
inputs are short but have large values; if only those are slow, the others go on growing.
"""

from collections.abc import Callable, Sequence
from itertools import count
from math import ceil
from random import Random
from typing import TypeVar

from gridwalk.files.decoding import to_bytes
from gridwalk.inputs.generator import Generated, Generator
from gridwalk.inputs.recorder import Capped, Request
from gridwalk.judge.checkers import validate
from gridwalk.judge.loading import Loaded
from gridwalk.judge.references import References
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.problem import GeneratorRun, Problem, Test
from gridwalk.programs.jury import JuryError
from gridwalk.programs.steps import Steps, at_once, side_by_side

_T = TypeVar("_T")

CONSTANT = _("The generator prints the same input every time: does it use random numbers?")

_REFERENCE_SECONDS = 2
_SLOW_SECONDS = 0.2  # of one run
_SIZES = (1, 2, 3, 4, 6, 9, 15, 30, 60, 120, 300, 1_000, 3_000, 10**4, 10**5, 10**6, 10**9, 10**19)
_TURNS: tuple[Capped, ...] = ("all", "first", "counts", "some", "all", "first", "all", "some")
_LONGEST_WITH_LARGE_VALUES = 1_000  # a size; such an input takes a run for each site
_MOST_DRAWS = 500_000
_MOST_TIME_OUTS = 3  # of the reference, before it has answered anything
_MOST_CRASHED_SIZES = 9  # likewise, of the generator
_MOST_MISSES = 200  # runs in a row that give nothing new
_MOST_SEEDS = 64  # in one round
_MOST_SEEDED_MISSES = 20  # where each of them costs a job


class Stream:
    """The tests of one generator. `take_turns` takes them."""

    def __init__(
        self,
        problem: Problem,
        generator: Generator,
        references: References,
        seed: int,
        per_size: int,
    ) -> None:
        self.generator = generator
        self.accepted: set[int] = set()  # the hash of each input that became a test
        self.invalid: dict[int, Message] = {}  # likewise of each that did not, with the reason
        self.error: Message | None = None  # of the generator, which ends the stream
        self.is_limited = False  # was the reference too slow for larger inputs?
        self._problem, self._references, self._per_size = problem, references, per_size
        self._rng, self._sizes, self._rounds = Random(seed), list(_SIZES), 0
        self._numbers = count(1)  # for the names of the tests
        self._misses = self._time_outs = 0
        self._largest = dict.fromkeys(_TURNS, _SIZES[-1])  # size, for each way to cap the draws
        self._largest["counts"] = _LONGEST_WITH_LARGE_VALUES
        self._fastest = float("inf")  # of the reference's runs, in seconds
        self._too_long = float("inf")  # the shortest input on which the reference timed out

    @property
    def is_exhausted(self) -> bool:
        is_cheap = self.generator.is_recorded or bool(self.invalid)
        if self.error or self._misses >= (_MOST_MISSES if is_cheap else _MOST_SEEDED_MISSES):
            return True
        always_crashes = bool(self.generator.crash) and self._rounds >= _MOST_CRASHED_SIZES
        return not self.accepted and (always_crashes or self._time_outs >= _MOST_TIME_OUTS)

    @property
    def is_constant(self) -> bool:
        return self.is_exhausted and len(self.accepted) == 1 and not self.invalid and not self.error

    def next_round(self) -> Steps[list[Steps[Loaded | None]]]:
        """The work that makes each of the next few tests."""
        if not self.generator.is_recorded:
            self._rounds += 1
            seeds = min(_MOST_SEEDS, self._per_size * self._rounds)
            return [
                self._by_seed(self._request(1, 0), next(self._numbers)) for _each in range(seeds)
            ]
        is_growing = self._rounds < len(self._sizes)
        sizes = self._growing_sizes() if is_growing else self._mixed_sizes()
        self._rounds += 1
        found = yield from self._inputs([*map(self._request, sizes, count())])
        if self.generator.seconds > _SLOW_SECONDS:
            self._stop_growing(max(sizes) if is_growing else max(sizes) - 1)
        distinct = {made.text: made for made in found if not self._is_known(made)}.values()
        self._misses += len(sizes) - len(distinct)
        return [self._as_test(made, next(self._numbers)) for made in distinct] or [at_once(None)]

    def accept(self, loaded: Loaded | None) -> bool:
        """Call it with each result in turn. Is this a new test?"""
        if loaded and hash(loaded.input) not in self.accepted:
            self.accepted.add(hash(loaded.input))
            self._misses = 0
            return True
        self._misses += 1
        return False

    def _inputs(self, requests: Sequence[Request]) -> Steps[list[Generated]]:
        try:
            return (yield from self.generator.inputs(requests))
        except JuryError as error:
            self.error = error.reason
            return []

    def _is_known(self, made: Generated) -> bool:
        key = hash(to_bytes(made.text))
        return key in self.accepted or key in self.invalid

    def _growing_sizes(self) -> list[int]:
        size = self._sizes[self._rounds]
        return [size] * (self._per_size if size < 300 else min(self._per_size, 3))

    def _mixed_sizes(self) -> list[int]:
        return [self._sizes[int(len(self._sizes) * self._rng.random() ** 3)] for _each in range(40)]

    def _request(self, size: int, number: int) -> Request:
        """A way to cap that is too slow at this size gives its turn to another."""
        ways: list[Capped] = [_TURNS[number % len(_TURNS)], "counts", "first", "all"]
        return {
            "seed": int(self._rng.random() * 10**9),
            "size": size,
            "capped": next(way for way in ways if size <= self._largest[way]),
            "most_draws": min(_MOST_DRAWS, 400 + 4 * size * size),
        }

    def _by_seed(self, request: Request, number: int) -> Steps[Loaded | None]:
        for made in (yield from self._inputs([request])):
            if not self._is_known(made):
                return (yield from self._as_test(made, number))
        return None

    def _as_test(self, made: Generated, number: int) -> Steps[Loaded | None]:
        given, program = to_bytes(made.text), self.generator.program
        largest = min(self._sizes[-1], self._largest[made.request["capped"]])
        is_too_large = self.generator.is_recorded and made.request["size"] > largest
        if is_too_large or len(given) > self._too_long:
            return None
        is_only = list(self._problem.generators) == [program]
        folder = "generated" if is_only else f"generated/{program.name}"
        test = Test(f"{folder}/{number:03}", GeneratorRun(program, made.request))
        loaded = Loaded(given, test=test, has_answer=bool(self._problem.references))
        if reason := (yield from validate(self._problem, loaded)):
            self.invalid[hash(given)] = reason
            return None
        return (yield from self._answered(loaded, made)) if loaded.has_answer else loaded

    def _answered(self, loaded: Loaded, made: Generated) -> Steps[Loaded | None]:
        given, size, capped = loaded.input, made.request["size"], made.request["capped"]
        reference = yield from self._references.trusted()
        outcome = yield from self._references.run(reference, given, _REFERENCE_SECONDS)
        if outcome.verdict is Verdict.TIME_LIMIT:
            self._time_outs, self.is_limited = self._time_outs + 1, True
            if not self.generator.is_recorded:
                self._too_long = len(given) - 1
            else:
                self._limit(capped, 0 if capped == "some" else size - 1)
            return None
        if not outcome.passed:
            words = _(
                "the problem's {name} fails on a generated input, so either it or the generator "
                "is at fault: {cause}",
                name=reference.name,
                cause=outcome.cause,
            )
            if self._problem.is_trusted(self.generator.program):
                raise JuryError(words if self.accepted else self._with_advice(words), given)
            self.invalid[hash(given)] = words  # a draft's input may well be what is at fault
            return None
        self._fastest = min(self._fastest, outcome.run.seconds)
        if outcome.run.seconds > _SLOW_SECONDS + self._fastest:  # a slow start is no reason to stop
            self.is_limited = True
            self._limit(capped, max(size, 4))
        return loaded._replace(answer=outcome.run.output)

    def _limit(self, capped: Capped, largest: int) -> None:
        """Unless all the draws were capped, a large value may be what is slow."""
        if capped == "all":
            self._stop_growing(largest)
        else:
            self._largest[capped] = min(self._largest[capped], largest)

    def _stop_growing(self, largest: int) -> None:
        self._sizes = [size for size in self._sizes if size <= max(1, largest)]

    def why_nothing(self) -> Message:
        return self._with_advice(self._why_nothing())

    def _with_advice(self, cause: Message) -> Message:
        if not self.generator.lacks_arguments:
            return cause
        return _(
            "{cause}; the generator reads arguments but got only a seed, so give them as in "
            "--generator 'gen.py 10 5', or write them into its code",
            cause=cause,
        )

    def _why_nothing(self) -> Message:
        if self.error:
            return self.error
        for reason in self.invalid.values():
            return _("every generated input was skipped, the first because {reason}", reason=reason)
        if self._time_outs:
            return _(
                "the reference takes more than {seconds} s on the generator's inputs",
                seconds=_REFERENCE_SECONDS,
            )
        if (cause := self.generator.discarded) and not self.generator.crash:
            return _("every generated input was skipped, the first because {reason}", reason=cause)
        name = self.generator.program.name
        return self.generator.crash or _(
            "the problem's {name} gives no input of a usable size", name=name
        )


def take_turns(
    streams: Sequence[Stream],
    use: Callable[[Loaded], Steps[_T]],
    take: Callable[[_T], object],
    is_over: Callable[[], bool],
) -> Steps[None]:
    """Tests are made and used side by side, and the result of each new one is taken in order."""

    def make_and_use(making: Steps[Loaded | None]) -> Steps[tuple[Loaded, _T] | None]:
        loaded = yield from making
        return (loaded, (yield from use(loaded))) if loaded else None

    waiting = list(streams)
    while waiting:
        stream = waiting.pop(0)
        for steps in side_by_side(map(make_and_use, (yield from stream.next_round()))):
            used = yield from steps
            if stream.accept(used[0] if used else None) and used:
                take(used[1])
            if is_over():
                waiting = []
                break
            if stream.is_exhausted:
                break
        else:
            waiting.append(stream)


def require_tests(streams: Sequence[Stream]) -> None:
    """Raises JuryError if they have given none at all."""
    if not any(stream.accepted for stream in streams):
        raise JuryError(streams[0].why_nothing())


def caveats(streams: Sequence[Stream]) -> list[Message]:
    """What these streams could not give, as whole sentences."""
    notes = [CONSTANT] if all(stream.is_constant for stream in streams) else []
    if any(stream.is_limited for stream in streams):
        notes.append(_("The reference is too slow for larger inputs."))
    if reasons := [reason for stream in streams for reason in stream.invalid.values()]:
        total = len(reasons) + len({key for stream in streams for key in stream.accepted})
        words = _(
            "{percent}% of the generated inputs were skipped, the first because {reason}.",
            percent=ceil(100 * len(reasons) / total),
            reason=reasons[0],
        )
        notes.append(words)
    for stream in streams:
        if not stream.accepted and stream.is_exhausted:
            notes.append(_("Some runs gave no input: {cause}.", cause=stream.why_nothing()))
        elif cause := stream.error or stream.generator.crash:
            notes.append(_("Some runs gave no input: {cause}.", cause=cause))
    return notes
