"""Runs a solution once, on an input of the user's, and shows all that came of it."""

from gridwalk.judge import wording
from gridwalk.judge.building import build, failure_report
from gridwalk.judge.cpp_checks import CppChecks
from gridwalk.judge.limits import Timing
from gridwalk.judge.setups import missing_library
from gridwalk.judge.task import JuryFault, NoAnswer, Task, Test
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Hint, Report, Tried, Verdict
from gridwalk.messages import Message, _
from gridwalk.programs import logs
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Ending, Steps, building_once

_STDERR_KEPT = 50_000  # more than for a test, since debugging output is what the user came for


class Trial:
    """Is used as a Judge is. Its verdict is only of this one run."""

    def __init__(self, task: Task, solution: Program, timing: Timing, text: str) -> None:
        self._tester = Tester(task, solution, timing, stderr_kept=_STDERR_KEPT)
        self._text, self._doing = text, _("Building")
        self._report = Report(Verdict.NOT_JUDGED, task.name, wording.STOPPED)

    def progress(self) -> wording.Progress:
        return wording.Progress(self._doing, 0)

    def report(self) -> Report:
        return self._report._replace(label=self._tester.task.label)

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
            yield from building_once(self._try())
        except JuryFault as error:
            self._report = self._report._replace(verdict=Verdict.NOT_JUDGED, cause=error.reason)

    def _try(self) -> Steps[None]:
        tester = self._tester
        built = yield from build(tester.build_request)
        if not built.succeeded:
            self._report = failure_report(tester.task.name, tester.solution, built)
            return
        self._doing = _("Running")
        try:
            test, no_answer = Test(self._text, (yield from tester.task.answer(self._text))), None
        except NoAnswer as error:
            test, no_answer = Test(self._text, ""), error.reason
        outcome = yield from (tester.run_unchecked if no_answer else tester.run)(test)
        if outcome.verdict is Verdict.TIME_LIMIT and not no_answer:
            limits = tester.limits
            yield from tester.task.settle_limits(tester.timing, tester.solution.language)
            if tester.limits != limits:
                outcome = yield from tester.run(test)
        outcome = outcome.as_built(built)
        doubt = None
        if no_answer:
            doubt = _("there is no answer to compare with: {reason}", reason=no_answer)
        elif not outcome.passed and (objection := (yield from tester.task.objection(test))):
            doubt = _("a right program may fail on this input: {reason}", reason=objection)
        self._report = self._run_report(outcome, doubt, has_answer=not no_answer)
        self._doing = _("Looking for undefined behaviour")
        yield from self._explain(CppChecks(tester, built), outcome, has_answer=not no_answer)

    def _run_report(self, outcome: Outcome, doubt: Message | None, *, has_answer: bool) -> Report:
        """`doubt` is why the run cannot be judged, whatever it did."""
        verdict, run, notes = outcome.verdict, outcome.run, wording.browser_note(outcome)
        cause = _("the output is right for this input") if outcome.passed else outcome.cause
        blame = logs.traceback(run.stderr)
        if library := missing_library(outcome):
            verdict, cause = Verdict.NOT_JUDGED, library
        elif doubt:
            notes += [] if outcome.passed else [_("The run failed: {cause}.", cause=cause)]
            verdict, cause = Verdict.NOT_JUDGED, doubt
        return Report(
            verdict,
            self._tester.task.name,
            cause,
            seconds=None if run.ending is Ending.FAILED else run.seconds,
            memory=run.memory,
            notes=notes,
            blames=[blame] if blame else [],
            line=blame.line if blame and blame.words == cause else None,
            log=outcome.printed + run.stderr,
            tried=Tried(run.output, outcome.test.answer if has_answer else None),
        )

    def _explain(self, checks: CppChecks, outcome: Outcome, *, has_answer: bool) -> Steps[None]:
        checked = yield from checks.with_sanitizers(outcome)
        if checked and (blame := checks.finding(checked)):
            is_right = self._report.verdict is Verdict.ACCEPTED
            hint = wording.by_luck(blame) if is_right else Hint(blame.words, line=blame.line)
            self._report = self._report._replace(hint=hint, blames=[blame])
        elif has_answer and not outcome.passed:
            self._report = self._report._replace(hint=(yield from checks.mixed_streams(outcome)))
