"""Builds a solution, runs the tests, and has the failure diagnosed if there is one.

It gives only a verdict that it has seen twice, and "not judged", with the cause, where it cannot
tell.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic

from gridwalk.judge import scoring, wording
from gridwalk.judge.cpp_checks import CppChecks
from gridwalk.judge.diagnosis import Diagnosis
from gridwalk.judge.findings import Findings, Result, Stage
from gridwalk.judge.jury import Jury
from gridwalk.judge.loading import Loaded
from gridwalk.judge.notes import file_notes
from gridwalk.judge.progress import progress
from gridwalk.judge.search import Search
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Progress, Report, Verdict
from gridwalk.messages import _
from gridwalk.problem import Test
from gridwalk.problem.rules import Origin
from gridwalk.programs import sanitizers
from gridwalk.programs.endings import needs_quiet_rerun
from gridwalk.programs.jury import JuryError
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Built, Ending
from gridwalk.programs.steps import Steps, meanwhile, side_by_side

_MOST_TIME_OUTS = 2  # after which only a mark under a stated limit is worth the other tests
_UNSUPPORTED_SECONDS = 20  # for the runs that an executor cannot make; each may cost a restart
_EVIDENCE_BYTES = 8_000_000  # of the tests' inputs and outputs, that are kept for a hint


class Judge:
    """Carry out `steps()` to the end, or stop at any time; `report()` then says what is known."""

    def __init__(
        self,
        jury: Jury,
        solution: Program,
        timing: Timing,
        clock: Callable[[], float] = monotonic,
        *,
        is_marking: bool = False,
        search: Search | None = None,
    ) -> None:
        """For a mark or a score, every test is run. Otherwise one wrong answer or crash is enough.

        A search takes the place of the generated tests, and never accepts.
        """
        self._jury, self._clock = jury, clock
        seeks_crashes = bool(search) and not jury.problem.references
        self._tester = Tester(
            jury.problem, solution, timing, jury.checker, fails_if_undefined=seeks_crashes
        )
        is_scored = not search and scoring.max_score(jury.problem) is not None
        self._findings = Findings(list(jury.problem.tests), is_marking or is_scored, search)
        self._first_in_group: dict[str, Outcome] = {}  # failures, in the groups that have points
        self._first_wrong: Outcome | None = None
        self._first_slow: Outcome | None = None
        self._time_outs = 0  # those that are being confirmed too
        self._wasted = 0.0  # seconds, on runs that the executor could not make
        self._evidence: list[Outcome] = []
        self._evidence_bytes = 0

    def progress(self) -> Progress:
        return progress(self._findings)

    def report(self) -> Report:
        return wording.report(self._tester, self._findings)

    def steps(self) -> Steps[None]:
        try:
            yield from self._judge()
        except JuryError as error:
            self._findings.jury_error = error
        self._findings.stage = Stage.DONE

    def _judge(self) -> Steps[None]:
        tester, findings = self._tester, self._findings
        findings.built = built = yield from meanwhile(tester.build(), self._jury.builds())
        if findings.is_marking:  # so that every mark is out of the same total
            yield from self._add_generated_tests()
        if not built.succeeded:
            return
        yield from self._run_all(built)
        diagnosis = Diagnosis(
            self._jury, findings, CppChecks(tester, built), self._evidence, self._clock
        )
        if failed := self._failure_to_show():
            yield from diagnosis.of_failure(
                replace(tester, sanitized=failed.job.build.sanitized), failed
            )
            self._remember_counterexample()
        elif not findings.results:
            raise JuryError(_("the problem has no tests"))
        elif not findings.unsupported and not built.sanitized:
            yield from diagnosis.of_luck()

    def _failure_to_show(self) -> Outcome | None:
        """The smallest of the first subtask that is lost. Else any says more than a time-out."""
        problem = self._jury.problem
        if not (group := scoring.first_lost(problem, self._findings.shares)):
            return self._first_wrong or self._first_slow
        failed = self._first_in_group[group.name]
        if group.validator_arguments is None or not (test := failed.loaded.test):
            return failed
        checking = problem.checking_of(test)._replace(validator_arguments=group.validator_arguments)
        return failed._replace(loaded=failed.loaded._replace(test=test._replace(checking=checking)))

    def _add_generated_tests(self) -> Steps[Sequence[Test]]:
        """Gives those that were not yet among the findings' tests."""
        findings = self._findings
        if findings.generated:
            return []
        findings.generated = yield from self._jury.generated_tests()
        findings.tests += findings.generated.tests
        return findings.generated.tests

    def _run_all(self, built: Built) -> Steps[None]:
        findings, search = self._findings, self._findings.search
        yield from self._jury.checker.test()
        if search and self._jury.problem.references:
            findings.stage = Stage.PREPARING
            yield from self._jury.references.trusted()
        findings.stage = Stage.TESTING
        yield from self._run_tests(findings.tests, built)
        if search and not (self._first_wrong or self._first_slow or findings.unsupported):
            yield from search.run(partial(self._run_found, built=built), self._record)
        elif not search and not self._has_seen_enough():
            yield from self._run_tests((yield from self._add_generated_tests()), built)

    def _run_tests(self, tests: Sequence[Test], built: Built) -> Steps[None]:
        def load_and_run(test: Test) -> Steps[Outcome | None]:
            if self._may_skip(test):
                return None
            return (yield from self._run((yield from self._jury.load(test)), built))

        for test, steps in zip(tests, side_by_side(map(load_and_run, tests)), strict=True):
            started, outcome = self._clock(), (yield from steps)
            if outcome and not self._may_skip(test) and self._record(outcome) is Ending.UNSUPPORTED:
                self._wasted += self._clock() - started
            if self._has_seen_enough():
                return

    def _may_skip(self, test: Test) -> bool:
        """Only a slow solution's tests are worth the skipping."""
        problem, findings = self._jury.problem, self._findings
        return bool(self._first_slow) and not scoring.can_matter(
            problem, test.name, findings.shares
        )

    def _has_seen_enough(self) -> bool:
        findings = self._findings
        is_slow = len(findings.with_verdict(Verdict.TIME_LIMIT)) >= _MOST_TIME_OUTS
        if self._wasted > _UNSUPPORTED_SECONDS:
            return True
        if findings.is_marking:
            return is_slow and self._jury.problem.rules.origins.seconds is Origin.NOBODY
        # A failed import exits by itself. Any other unsupported run has an ending of its own.
        lacks_library = findings.unsupported and findings.unsupported.run.ending is Ending.EXITED
        return bool(is_slow or self._first_wrong or lacks_library)

    def _run(self, loaded: Loaded, built: Built) -> Steps[Outcome]:
        """A solution that has timed out may well do so again, so its later tests run alone."""
        alone = replace(self._tester, is_alone=True)
        outcome = yield from (alone if self._time_outs else self._tester).run(loaded)
        if outcome.verdict is Verdict.TIME_LIMIT:
            is_first, self._time_outs = not self._time_outs, self._time_outs + 1
            while (yield from self._is_in_doubt(outcome)) or is_first:
                outcome, is_first = (yield from alone.run(loaded)), False
                if outcome.verdict is not Verdict.TIME_LIMIT:
                    self._time_outs -= 1
                    break
        elif needs_quiet_rerun(outcome.run):
            outcome = yield from alone.run(loaded)
        return outcome.as_built(built)

    def _run_found(self, loaded: Loaded, built: Built) -> Steps[Outcome]:
        """With no answer to compare with, sanitizers are the best hope of finding a mistake."""
        outcome = yield from self._run(loaded, built)
        if outcome.passed and not loaded.has_answer:
            checked = yield from CppChecks(self._tester, built).with_sanitizers(outcome)
            return checked if checked and checked.undefined else outcome
        return outcome

    def _remember_counterexample(self) -> None:
        search, failure = self._findings.search, self._findings.failure
        if search and search.found and failure and failure.is_minimal:
            self._jury.counterexamples.insert(0, failure.outcome.loaded.input)

    def _is_in_doubt(self, slow: Outcome) -> Steps[bool]:
        """A time-out counts only on a quiet machine, and under a limit that is up to date."""
        tester = self._tester
        if slow.job.is_alone:
            tester.timing.measure()
        yield from self._jury.references.settle_limit(tester.timing, tester.as_run.language)
        return slow.run.ran_in_parallel or slow.job.seconds < tester.seconds

    def _record(self, outcome: Outcome) -> Ending:
        findings, run, verdict = self._findings, outcome.run, outcome.verdict
        share = outcome.mismatch.share if outcome.mismatch else float(outcome.passed)
        findings.results[outcome.loaded.name] = Result(verdict, run.seconds, run.memory, share)
        findings.file_notes = findings.file_notes or file_notes(self._tester, outcome)
        if not self._first_wrong:  # tests that run only for the mark must change no hint
            self._keep_as_evidence(outcome)
        if verdict is Verdict.TIME_LIMIT:
            self._first_slow = self._first_slow or outcome
        elif outcome.question:
            findings.undecided = findings.undecided or outcome
        elif verdict is Verdict.NOT_JUDGED:
            findings.unsupported = findings.unsupported or outcome
        elif not outcome.passed:
            self._first_wrong = self._first_wrong or outcome
        if verdict not in (Verdict.ACCEPTED, Verdict.NOT_JUDGED):
            for group in self._jury.problem.groups:
                if group.points and outcome.loaded.name in group.tests:
                    self._first_in_group.setdefault(group.name, outcome)
        return run.ending

    def _keep_as_evidence(self, outcome: Outcome) -> None:
        findings, run, loaded = self._findings, outcome.run, outcome.loaded
        source = self._tester.solution.source or ""
        findings.undefined = findings.undefined or sanitizers.finding(run.stderr, source)
        self._evidence_bytes += len(loaded.input) + len(loaded.answer) + len(run.output)
        if self._jury.problem.functions and self._evidence_bytes <= _EVIDENCE_BYTES:
            self._evidence.append(outcome)
