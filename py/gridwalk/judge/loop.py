"""The judge's loop: build the solution, run the tests, and diagnose the failure if there is one.

It gives only a verdict that it has seen twice, and "not judged", with the cause, where it cannot
tell.
"""

from collections.abc import Callable
from time import monotonic

from gridwalk.judge import wording
from gridwalk.judge.building import build
from gridwalk.judge.cpp_checks import CppChecks
from gridwalk.judge.diagnosis import Diagnosis
from gridwalk.judge.findings import Findings, Result, Stage
from gridwalk.judge.limits import MOST_TIME_OUTS, Timing
from gridwalk.judge.task import JuryFault, Task, Test
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import _
from gridwalk.programs import sanitizers
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Built, Steps, building_once

_UNSUPPORTED_SECONDS = 20  # for the runs that a shell cannot make, each of which may cost a restart
_KEPT_CHARACTERS = 8_000_000  # of the tests' inputs and outputs, as evidence for a hint


class Judge:
    """Carry out `steps()` to the end, or stop at any time; `report()` then says what is known."""

    def __init__(
        self,
        task: Task,
        solution: Program,
        timing: Timing,
        clock: Callable[[], float] = monotonic,
        *,
        is_marking: bool = False,
    ) -> None:
        """For a mark, every test is run. Otherwise the first wrong answer or crash is enough."""
        self._tester, self._clock = Tester(task, solution, timing), clock
        self._findings = Findings(is_marking)
        self._earlier: list[Outcome] = []
        self._characters = 0  # in all the tests so far

    def progress(self) -> wording.Progress:
        return wording.progress(self._tester, self._findings)

    def report(self) -> Report:
        return wording.report(self._tester, self._findings)

    def steps(self) -> Steps[None]:
        try:
            yield from building_once(self._judge())
        except JuryFault as error:
            self._findings.jury_fault = error
        self._findings.stage = Stage.DONE

    def _judge(self) -> Steps[None]:
        tester, findings = self._tester, self._findings
        findings.built = built = yield from build(tester.build_request)
        if built.succeeded:
            checks = CppChecks(tester, built)
            diagnosis = Diagnosis(findings, checks, self._earlier, self._clock)
            if failed := (yield from self._first_failure(built)):
                yield from diagnosis.of_failure(tester, *failed)
            elif not findings.results:
                raise JuryFault(_("the problem has no tests"))
            elif not findings.unsupported and not built.sanitized:
                yield from diagnosis.of_luck()

    def _first_failure(self, built: Built) -> Steps[tuple[int, Outcome] | None]:
        """The test's number and its outcome. Any other failure says more than a time-out does."""
        task, findings = self._tester.task, self._findings
        findings.stage = Stage.TESTING
        first_wrong, first_slow, wasted = None, None, 0.0
        for index in range(task.test_count):
            started = self._clock()
            outcome = yield from self._run((yield from task.test(index)), built)
            self._record(outcome, is_evidence=not first_wrong)
            if outcome.verdict is Verdict.TIME_LIMIT:
                first_slow = first_slow or (index + 1, outcome)
            elif outcome.verdict is Verdict.NOT_JUDGED:
                findings.unsupported = findings.unsupported or outcome
                wasted += self._clock() - started
            elif not outcome.passed:
                first_wrong = first_wrong or (index + 1, outcome)
                if not findings.is_marking:
                    break
            time_outs = len(findings.numbers(Verdict.TIME_LIMIT))
            if time_outs >= MOST_TIME_OUTS or wasted > _UNSUPPORTED_SECONDS:
                break
        return first_wrong or first_slow

    def _run(self, test: Test, built: Built) -> Steps[Outcome]:
        outcome = yield from self._tester.run(test)
        if outcome.verdict is Verdict.TIME_LIMIT and not self._findings.numbers(Verdict.TIME_LIMIT):
            outcome = yield from self._tester.after_time_out(test)
        return outcome.as_built(built)

    def _record(self, outcome: Outcome, *, is_evidence: bool = True) -> None:
        """Tests that run only for the mark are no evidence, so marking changes no hint."""
        findings, run = self._findings, outcome.run
        findings.results.append(Result(outcome.verdict, run.seconds, run.memory))
        if not is_evidence:
            return
        source = self._tester.solution.source or ""
        findings.undefined = findings.undefined or sanitizers.finding(run.stderr, source)
        self._characters += len(outcome.test.input) + len(outcome.test.answer) + len(run.output)
        if self._characters <= _KEPT_CHARACTERS:
            self._earlier.append(outcome)
