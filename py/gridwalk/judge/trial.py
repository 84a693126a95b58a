"""Runs a solution once, on an input of the user's, and shows all that came of it."""

from gridwalk.files.decoding import shown
from gridwalk.judge.checkers import validate
from gridwalk.judge.compile_errors import failure_report
from gridwalk.judge.cpp_checks import CppChecks
from gridwalk.judge.jury import Jury
from gridwalk.judge.loading import Loaded
from gridwalk.judge.notes import browser_note, by_luck, file_notes
from gridwalk.judge.recursion import deep_recursion
from gridwalk.judge.references import NoAnswer
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import STOPPED, Progress, Report, Tried, Verdict
from gridwalk.messages import Message, _
from gridwalk.problem.functions import Hint
from gridwalk.programs import logs
from gridwalk.programs.jury import JuryError
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Ending
from gridwalk.programs.steps import Steps

_STDERR_KEPT = 50_000  # more than for a test, since debugging output is what the user came for


class Trial:
    """Is used as a Judge is. Its verdict is only of this one run."""

    def __init__(self, jury: Jury, solution: Program, timing: Timing, given: bytes) -> None:
        self._jury, self._input, self._doing = jury, given, _("Building")
        self._tester = Tester(
            jury.problem, solution, timing, jury.checker, stderr_kept=_STDERR_KEPT, is_trial=True
        )
        self._report = Report(Verdict.NOT_JUDGED, jury.problem.name, STOPPED)

    def progress(self) -> Progress:
        return Progress(self._doing, 0)

    def report(self) -> Report:
        return self._report._replace(label=self._jury.problem.title)

    def stopped(self, output: str, stderr: str) -> None:
        """Keep what the solution had printed when it was stopped, unless a whole run is known."""
        if self._report.tried:
            return
        if len(stderr) > 2 * _STDERR_KEPT:
            stderr = f"{stderr[:_STDERR_KEPT]}\n...\n{stderr[-_STDERR_KEPT:]}"
        note = _("Output that the program had not yet flushed may be missing.")
        self._report = self._report._replace(tried=Tried(output, None), log=stderr, notes=[note])

    def steps(self) -> Steps[None]:
        try:
            yield from self._try()
        except JuryError as error:
            self._report = self._report._replace(verdict=Verdict.NOT_JUDGED, cause=error.reason)

    def _try(self) -> Steps[None]:
        jury, tester = self._jury, self._tester
        built = yield from tester.build()
        if not built.succeeded:
            self._report = failure_report(jury.problem.name, tester.solution, built)
            return
        self._doing = _("Running")
        try:
            loaded, no_answer = Loaded(self._input, (yield from jury.answer(self._input))), None
        except NoAnswer as error:
            loaded, no_answer = Loaded(self._input, has_answer=False), error.reason
        outcome = yield from tester.run(loaded)
        if outcome.verdict is Verdict.TIME_LIMIT and not no_answer:
            yield from jury.references.settle_limit(tester.timing, tester.as_run.language)
            if tester.seconds > outcome.job.seconds:
                outcome = yield from tester.run(loaded)
        outcome = outcome.as_built(built)
        unjudged = None
        if no_answer:
            unjudged = _("there is no answer to compare with: {reason}", reason=no_answer)
        elif not outcome.passed and (reason := (yield from validate(jury.problem, loaded))):
            unjudged = _("a right program may fail on this input: {reason}", reason=reason)
        self._report = self._run_report(outcome, unjudged, has_answer=not no_answer)
        self._doing = _("Looking for undefined behaviour")
        yield from self._explain(CppChecks(tester, built), outcome, has_answer=not no_answer)

    def _run_report(
        self, outcome: Outcome, unjudged: Message | None, *, has_answer: bool
    ) -> Report:
        """`unjudged` is why the run cannot be judged, whatever it did."""
        verdict, run, notes = outcome.verdict, outcome.run, browser_note(outcome)
        cause = _("the output is right for this input") if outcome.passed else outcome.cause
        notes += file_notes(self._tester, outcome)
        blame = logs.traceback(run.stderr)
        if unjudged and not outcome.portability_warning:
            notes += [] if outcome.passed else [_("The run failed: {cause}.", cause=cause)]
            verdict, cause = Verdict.NOT_JUDGED, unjudged
        notes += self._jury.checker.notes()
        return Report(
            verdict,
            self._jury.problem.name,
            cause,
            question=outcome.question,
            seconds=None if run.ending is Ending.FAILED else run.seconds,
            memory=run.memory,
            notes=notes,
            blames=[blame] if blame else [],
            line=blame.line if blame and blame.words == cause else None,
            log=shown(outcome.printed) + run.stderr,
            tried=Tried(shown(run.output), shown(outcome.loaded.answer) if has_answer else None),
        )

    def _explain(self, checks: CppChecks, outcome: Outcome, *, has_answer: bool) -> Steps[None]:
        checked = yield from checks.with_sanitizers(outcome)
        if checked and (blame := checks.finding(checked)):
            is_right = self._report.verdict is Verdict.ACCEPTED
            hint = by_luck(blame) if is_right else Hint(blame.words, line=blame.line)
            self._report = self._report._replace(hint=hint, blames=[blame])
        elif recursion := (yield from deep_recursion(self._tester, outcome)):
            self._report = self._report._replace(hint=recursion)
        elif has_answer and not outcome.may_have_passed:
            self._report = self._report._replace(hint=(yield from checks.mixed_streams(outcome)))
