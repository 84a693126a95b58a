"""Finds out why a solution has failed a test, or whether it has passed them only by luck."""

from collections.abc import Callable

from gridwalk.judge.cpp_checks import UNINITIALISED, CppChecks
from gridwalk.judge.findings import Failure, Findings, Stage
from gridwalk.judge.jury import Jury
from gridwalk.judge.loading import Loaded
from gridwalk.judge.recursion import deep_recursion
from gridwalk.judge.setups import WrongSetup, wrong_setup
from gridwalk.judge.shrinking import CannotShrink, Shrinking
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Verdict
from gridwalk.problem.functions import Hint, Observation
from gridwalk.programs.steps import Steps

_LUCK_SECONDS = 1.5  # of processor time, for running the tests again with sanitizers
_WRONG = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)


class Diagnosis:
    def __init__(
        self,
        jury: Jury,
        findings: Findings,
        checks: CppChecks,
        earlier: list[Outcome],
        clock: Callable[[], float],
    ) -> None:
        self._jury, self._findings, self._checks = jury, findings, checks
        self._earlier, self._clock = earlier, clock

    def of_failure(self, tester: Tester, outcome: Outcome) -> Steps[None]:
        """Confirm the failure, rule out the set-up, shrink the input, and look for the cause.

        A time-out has been seen twice already. It is not shrunk, as each try would cost the limit.
        """
        findings, failure = self._findings, Failure(outcome, passes_unchecked=tester.sanitized)
        is_slow = outcome.verdict is Verdict.TIME_LIMIT
        findings.undefined = None  # what another test showed does not explain this one
        if not is_slow:
            findings.stage = Stage.REPEATING
            yield from self._confirm(tester, failure)
        findings.failure, findings.stage = failure, Stage.EXPLAINING
        if not failure.unsteady:
            failure.setup = yield from self._wrong_setup(tester, failure)
            failure.blames_input = not failure.setup
        if failure.blames_input and not is_slow:
            yield from self._shrink(tester, failure)
        if not (failure.setup and failure.setup.hint):
            yield from self._find_cause(tester, failure)

    def of_luck(self) -> Steps[None]:
        """Run an accepted C or C++ solution with sanitizers, on as many tests as time allows."""
        findings = self._findings
        findings.stage = Stage.CHECKING
        if not findings.tests or not (tester := (yield from self._checks.sanitized_tester())):
            return
        spent = 0.0
        for index in _from_both_ends(len(findings.tests)):
            outcome = yield from tester.run((yield from self._jury.load(findings.tests[index])))
            if outcome.verdict in _WRONG and (yield from self._checks.is_uninitialised(outcome)):
                return (yield from self._of_uninitialised(tester, outcome))
            findings.undefined = self._checks.finding(outcome)
            spent += outcome.run.seconds
            if findings.undefined or spent > _LUCK_SECONDS:
                return

    def _of_uninitialised(self, sanitized: Tester, outcome: Outcome) -> Steps[None]:
        """The sanitized build fails in the same way every time, so it can be shrunk."""
        failure = Failure(outcome, hint=UNINITIALISED, passes_unchecked=True)
        self._findings.stage = Stage.REPEATING  # so that a stop now does not leave it accepted
        if self._findings.is_marking:
            yield from self._mark_again(sanitized)
        self._findings.failure, failure.blames_input = failure, True
        yield from self._shrink(sanitized, failure)
        self._findings.undefined = self._checks.finding(failure.outcome)

    def _mark_again(self, sanitized: Tester) -> Steps[None]:
        """A test that was passed by luck does not count."""
        results = self._findings.results
        for test in self._findings.tests:
            if test.name in results and results[test.name].verdict is Verdict.ACCEPTED:
                outcome = yield from sanitized.run((yield from self._jury.load(test)))
                if outcome.verdict in _WRONG:
                    results[test.name] = results[test.name]._replace(
                        verdict=outcome.verdict, share=0
                    )

    def _wrong_setup(self, tester: Tester, failure: Failure) -> Steps[WrongSetup | None]:
        outcome = failure.outcome
        if hint := (yield from self._checks.mixed_streams(outcome)):
            return WrongSetup(outcome.verdict, outcome.cause, hint)
        is_first_test = outcome.loaded.name == next(iter(self._findings.results))
        return (yield from wrong_setup(self._jury, tester, outcome, is_first_test=is_first_test))

    def _find_cause(self, tester: Tester, failure: Failure) -> Steps[None]:
        """A sanitizer's finding, or a known mistake, or else an uninitialised variable."""
        checks, outcome = self._checks, failure.outcome
        checked = yield from checks.with_sanitizers(outcome)
        self._findings.undefined = checks.finding(checked) if checked else None
        if outcome.verdict is Verdict.TIME_LIMIT:
            return
        if failure.blames_input and not self._findings.undefined:
            failure.hint = yield from deep_recursion(tester, outcome)
            failure.hint = failure.hint or (yield from self._hint(tester, outcome))
        is_explained = failure.hint or (self._findings.undefined and not failure.unsteady)
        # If the plain build's garbage and the pattern give the same output, neither matters.
        if not checked or is_explained or (checked is not outcome and checked.is_like(outcome)):
            return
        if not (yield from checks.is_uninitialised(checked)):
            return
        failure.hint = UNINITIALISED
        sanitized = yield from checks.sanitized_tester()
        if sanitized and failure.unsteady and checked.verdict in _WRONG:
            yield from self._of_uninitialised(sanitized, checked)

    def _confirm(self, tester: Tester, failure: Failure) -> Steps[None]:
        repeats = yield from tester.repeat(failure.outcome)
        if not repeats.is_steady:
            failure.unsteady, failure.blames_input = repeats, False

    def _hint(self, tester: Tester, failed: Outcome) -> Steps[Hint | None]:
        """Only a built-in problem knows the usual mistakes."""

        def probe(text: str) -> Steps[Observation]:
            loaded = Loaded(text.encode(), (yield from self._jury.answer(text.encode())))
            return (yield from tester.run(loaded)).observation()

        if not (functions := tester.problem.functions) or failed.verdict not in _WRONG:
            return None
        earlier = [outcome.observation() for outcome in self._earlier]
        return (yield from functions.hint(failed.observation(), earlier, probe))

    def _shrink(self, tester: Tester, failure: Failure) -> Steps[None]:
        findings = self._findings
        failure.shrinking = shrinking = Shrinking(self._jury, tester, failure.outcome, self._clock)
        try:
            findings.stage = Stage.PREPARING
            passes = yield from shrinking.passes()
            findings.stage = Stage.SHRINKING
            is_minimal = yield from shrinking.shrink(passes)
            findings.stage, smallest = Stage.EXPLAINING, shrinking.smallest
            yield from shrinking.confirm()
        except CannotShrink as error:
            findings.stage, failure.not_shrunk = Stage.EXPLAINING, error.reason
            return
        if smallest is failure.outcome or (yield from tester.repeat(smallest)).is_steady:
            failure.outcome, failure.is_minimal = smallest, is_minimal
        else:  # the smallest failed by chance, so the test itself is in doubt again
            yield from self._confirm(tester, failure)
            failure.is_minimal = False


def _from_both_ends(count: int) -> list[int]:
    """Every index: the last, the first, the last but one, and so on.

    The largest tests are the ones to overflow arrays, and the smallest have the corner cases.
    """
    return sorted(range(count), key=lambda index: min(2 * index + 1, 2 * (count - 1 - index)))
