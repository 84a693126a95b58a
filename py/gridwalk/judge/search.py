"""A search for a counterexample is more tests: generated ones, for as long as time allows."""

from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic

from gridwalk.files.decoding import shown
from gridwalk.files.folders import Entry, in_memory
from gridwalk.inputs.draft import MOST_CHARACTERS
from gridwalk.inputs.draft.beyond import Unseen, unseen, wider
from gridwalk.inputs.draft.proposal import is_proposal, source_of
from gridwalk.judge.checkers import validate
from gridwalk.judge.jury import Jury
from gridwalk.judge.loading import Loaded, read
from gridwalk.judge.references import NoAnswer
from gridwalk.judge.stream import caveats, require_tests, take_turns
from gridwalk.judge.tester import Outcome
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.problem import GeneratorRun, Test
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.steps import Steps

SECONDS = 15.0
_PER_SIZE = 8  # inputs, before the size grows

RunTest = Callable[[Loaded], Steps[Outcome]]


class Search:
    def __init__(
        self,
        jury: Jury,
        seconds: float = SECONDS,
        seed: int = 0,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self.seconds = seconds
        self.share = 0.0  # of that time, that has been used
        self.agreed = 0  # inputs
        self.most_values = 0  # in any of those
        self.found: Outcome | None = None  # the first that did not pass
        self._jury, self._clock, self._started = jury, clock, 0.0
        self._streams = [jury.stream(each, seed, _PER_SIZE) for each in jury.problem.generators]
        self._seed = seed

    @property
    def unconfirmed(self) -> JuryProgram | None:
        """The draft that the found input rests on, if nothing else says that it is valid."""
        problem, test = self._jury.problem, self.found and self.found.loaded.test
        if not test:
            return None
        makers = (
            [test.input.generator] if isinstance(test.input, GeneratorRun) else problem.generators
        )
        return next((each for each in makers if not problem.is_trusted(each)), None)

    def unseen(self, text: str) -> list[Unseen]:
        """What no sample shows, in an input of a draft's."""
        problem = self._jury.problem
        tests = (test.input for test in problem.tests)
        entries = [each for each in tests if isinstance(each, Entry)]
        if sum(entry.size for entry in entries) > MOST_CHARACTERS:
            return []
        samples = [shown(read(entry)) for entry in entries]
        draft = next(filter(is_proposal, problem.generators))
        return unseen(source_of(draft), samples, text)

    @property
    def could_go_on(self) -> bool:
        return not all(stream.is_exhausted for stream in self._streams)

    def run(self, run_test: RunTest, record: Callable[[Outcome], object]) -> Steps[None]:
        """Records the outcome of each new input, up to the first that does not pass."""

        def take(outcome: Outcome) -> None:
            if not outcome.may_have_passed:
                self.found = outcome
                return
            record(outcome)
            self.agreed += 1
            self.most_values = max(self.most_values, len(outcome.loaded.input.split()))

        for number, given in enumerate(self._jury.counterexamples, 1):
            if not self.found and (loaded := (yield from self._earlier(number, given))):
                take((yield from run_test(loaded)))
        if not self.found:
            yield from self._generated(run_test, take)
        if self.found:
            yield from self._rule_out_the_reference(self.found)
            record(self.found)

    def caveats(self) -> list[Message]:
        """Why it may have missed a difference, and what it has skipped."""
        return caveats(self._streams)

    def _generated(self, run_test: RunTest, take: Callable[[Outcome], None]) -> Steps[None]:
        """A draft keeps to its samples at first. Each wider one then has its share of the time."""
        stages = [list(self._streams)]
        for draft in filter(is_proposal, self._jury.problem.generators):
            for generator in _wider(draft):
                stream = self._jury.stream(generator, self._seed, _PER_SIZE)
                stream.accepted = self._streams[0].accepted  # so that no input counts twice
                stages.append([stream])
        self._streams = [stream for stage in stages for stream in stage]
        for number, streams in enumerate(stages, 1):
            is_over = partial(self._is_over, number / len(stages))
            if number == 1 or not is_over():
                yield from take_turns(streams, run_test, take, is_over)
        waiting = [stream for stream in self._streams if not stream.is_exhausted]
        if waiting and not self._is_over():
            yield from take_turns(waiting, run_test, take, self._is_over)
        require_tests(self._streams)

    def _earlier(self, number: int, given: bytes) -> Steps[Loaded | None]:
        """After a fix, what failed before is the likeliest to fail again."""
        test = Test(f"earlier/{number}", in_memory("", given))
        if (yield from validate(self._jury.problem, Loaded(given))):
            return None
        try:
            return (yield from self._jury.answered(Loaded(given, test=test)))
        except NoAnswer:
            return None

    def _is_over(self, share: float = 1) -> bool:
        """The time counts from the first input, so that no build does."""
        self._started = self._started or self._clock()
        self.share = min(1, (self._clock() - self._started) / self.seconds)
        return bool(self.found) or self.share >= share

    def _rule_out_the_reference(self, found: Outcome) -> Steps[None]:
        if found.verdict is Verdict.WRONG_ANSWER and not (
            yield from self._jury.is_answer_steady(found.loaded)
        ):
            words = _("the reference does not give the same answer each time")
            raise JuryError(words, found.loaded.input)


def _wider(draft: JuryProgram) -> Iterator[JuryProgram]:
    for number, source in enumerate(wider(source_of(draft)), 1):
        program = draft.alternatives[0]._replace(source=source)
        yield draft._replace(name=f"{draft.name}+{number}", alternatives=(program,))
