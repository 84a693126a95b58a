"""A search for a counterexample is more tests: generated ones, for as long as time allows."""

from collections.abc import Callable
from time import monotonic

from gridwalk.judge.jury import Jury
from gridwalk.judge.loading import Loaded
from gridwalk.judge.stream import CONSTANT, Stream
from gridwalk.judge.tester import Outcome
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.programs.jury import JuryError
from gridwalk.programs.steps import Steps, side_by_side

SECONDS = 15.0
_PER_SIZE = 8  # inputs, before the size grows
_DRAFT_MARK = "gridwalk draft"


class Search:
    def __init__(
        self,
        jury: Jury,
        seconds: float = SECONDS,
        seed: int = 0,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self.agreed = 0  # inputs
        self.most_values = 0  # in any of those
        self.share = 0.0  # of its time, that has been used
        self._jury, self._seconds, self._clock = jury, seconds, clock
        self._stream = Stream(jury.generator, jury.references, seed, _PER_SIZE)

    @property
    def is_draft(self) -> bool:
        sources = [each.source or "" for each in self._jury.generator.program.alternatives]
        return any(_DRAFT_MARK in source[:300] for source in sources)

    def run(
        self, run_test: Callable[[Loaded], Steps[Outcome]], record: Callable[[Outcome], object]
    ) -> Steps[None]:
        """Records the outcome of each new input, up to the first that does not pass."""

        def make_and_run(making: Steps[Loaded | None]) -> Steps[Outcome | None]:
            loaded = yield from making
            return (yield from run_test(loaded)) if loaded else None

        stream, started = self._stream, None  # once the first input is made, so no build counts
        while not self._is_over():
            for steps in side_by_side(map(make_and_run, (yield from stream.next_round()))):
                outcome = yield from steps
                started = started or self._clock()
                self.share = min(1, (self._clock() - started) / self._seconds)
                if stream.accept(outcome.loaded if outcome else None) and outcome:
                    yield from self._rule_out_the_jury(outcome)
                    record(outcome)
                    if not outcome.may_have_passed:
                        return
                    self.agreed += 1
                    self.most_values = max(self.most_values, len(outcome.loaded.input.split()))
                if self._is_over():
                    break

    def caveats(self) -> list[Message]:
        """Why it may have missed a difference."""
        notes = [CONSTANT] if self._stream.is_constant else []
        if self._stream.is_limited:
            notes.append(_("The reference is too slow for larger inputs."))
        elif self.is_draft:
            notes.append(_("The generator is a draft: are its ranges as wide as the statement's?"))
        if crash := self._jury.generator.crash:
            notes.append(_("Some runs gave no input: {cause}.", cause=crash))
        return notes

    def _is_over(self) -> bool:
        return self._stream.is_exhausted or self.share >= 1

    def _rule_out_the_jury(self, outcome: Outcome) -> Steps[None]:
        if outcome.verdict in (Verdict.ACCEPTED, Verdict.NOT_JUDGED):
            return
        yield from self._jury.ensure_valid(outcome.loaded)
        if not (yield from self._jury.is_answer_steady(outcome.loaded)):
            words = _("the reference does not give the same answer each time")
            raise JuryError(words, outcome.loaded.input)
