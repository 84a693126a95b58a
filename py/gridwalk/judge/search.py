"""Looks for an input on which a solution and the reference differ, and shrinks it."""

from collections.abc import Callable
from time import monotonic

from gridwalk.inputs.shrinking import value_count
from gridwalk.judge import wording
from gridwalk.judge.findings import Stage
from gridwalk.judge.limits import Timing
from gridwalk.judge.loop import Judge
from gridwalk.judge.task import JuryFault, NoAnswer
from gridwalk.judge.tester import Outcome
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem import OwnProblem
from gridwalk.programs import jury
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Steps
from gridwalk.tasks.generated.task import CONSTANT, GeneratedTask

SECONDS = 15.0
_PER_SIZE = 8  # inputs, before the size grows
_DRAFT_MARK = "gridwalk draft"


class Search(Judge):
    """A judge that goes on with generated inputs after the given tests, and never accepts."""

    def __init__(
        self,
        problem: OwnProblem,
        solution: Program,
        timing: Timing,
        seconds: float = SECONDS,
        seed: int = 0,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self._task = GeneratedTask(problem, 0, seed, _PER_SIZE)
        super().__init__(self._task, solution, timing, clock)
        self._seconds, self._share = seconds, 0.0
        self._tried = self._most_values = 0  # of the generated inputs

    def jury_builds(self) -> list[Build]:
        """Those of the first reference and the generator, for a shell that can build ahead."""
        task = self._task
        reference = jury.builds(task.problem.references[0], task.limits(None).memory)
        return [*reference[:1], *jury.builds(task.generator.as_run)[:1]]

    def progress(self) -> wording.Progress:
        findings = self._findings
        if findings.stage is not Stage.TESTING or len(findings.results) < self._task.test_count:
            return super().progress()
        words = ngettext("Tried {count:,} input", "Tried {count:,} inputs", self._tried)
        return wording.Progress(words, self._share)

    def report(self) -> Report:
        findings, report = self._findings, super().report()
        agreed, tried = len(findings.numbers(Verdict.ACCEPTED)), len(findings.results)
        is_counted = tried >= max(report.total, 1) and not findings.jury_fault
        report = report._replace(
            passed=agreed if is_counted else None, total=max(report.total, tried), scores=[]
        )
        if failure := findings.failure:
            is_generated = failure.number > self._task.test_count and report.failing
            return report._replace(notes=self._found(report)) if is_generated else report
        if not self._tried or findings.jury_fault or findings.unsupported:
            return report
        cause = ngettext(
            "it agrees with the reference on {count:,} input; the largest had {size}",
            "it agrees with the reference on {count:,} inputs; the largest had {size}",
            self._tried,
            size=ngettext("{count:,} value", "{count:,} values", self._most_values),
        )
        notes = [_("That does not show that it is right."), *self._limits_of_the_search()]
        return report._replace(
            verdict=Verdict.NOT_JUDGED, cause=cause, notes=notes, found_nothing=True
        )

    def _found(self, report: Report) -> list[Message]:
        """The notes on a counterexample. The judge's first one names a test, and is replaced."""
        notes = list(report.notes[1:])
        if report.verdict is Verdict.WRONG_ANSWER:
            notes.insert(0, _("The solution and the reference differ on this input, every time."))
        if self._is_draft and not self._task.problem.validators:
            notes.append(
                _("The generator is a draft, so check that this input keeps the statement's rules.")
            )
        return notes

    @property
    def _is_draft(self) -> bool:
        sources = [each.source or "" for each in self._task.generator.program.alternatives]
        return any(_DRAFT_MARK in source[:300] for source in sources)

    def _limits_of_the_search(self) -> list[Message]:
        stream, crash = self._task.stream, self._task.generator.crash
        notes = [CONSTANT] if stream.is_constant else []
        if stream.is_limited:
            notes.append(_("The reference is too slow for larger inputs."))
        elif self._is_draft:
            notes.append(_("The generator is a draft: are its ranges as wide as the statement's?"))
        if crash:
            notes.append(_("Some runs gave no input: {cause}.", cause=crash))
        return notes

    def _first_failure(self, built: Built) -> Steps[tuple[int, Outcome] | None]:
        task, findings = self._task, self._findings
        findings.stage = Stage.PREPARING
        try:
            yield from task.references.believed()
        except NoAnswer as error:
            raise JuryFault(error.reason) from None
        if failed := (yield from super()._first_failure(built)):
            return failed
        started = None  # once the first input is made, so that no build counts
        while not task.stream.is_exhausted and self._share < 1 and not findings.unsupported:
            test = yield from task.next_test()
            started = started or self._clock()
            self._share = min(1, (self._clock() - started) / self._seconds)
            if not test:
                continue
            outcome = yield from self._run(test, built)
            self._record(outcome)
            if outcome.passed:
                self._tried += 1
                self._most_values = max(self._most_values, value_count(test.input))
            elif outcome.verdict is Verdict.NOT_JUDGED:
                findings.unsupported = outcome
            else:
                yield from task.check_valid(test)
                if not (yield from task.is_answer_steady(test)):
                    words = _("the reference does not give the same answer each time")
                    raise JuryFault(words, test.input)
                return len(findings.results), outcome
        return None
