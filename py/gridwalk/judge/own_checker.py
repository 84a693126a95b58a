"""A problem's own checker, which is tested before it is trusted.

A convention fits if, on a few small tests, the checker accepts the right outputs and not rubbish.
A right output is often the answer itself, so it cannot show which of the two comes first. Rubbish
can: if the checker is stricter with it in the answer's place, it takes them in the other order.
"""

import re
from collections.abc import Callable, Sequence
from math import isclose
from typing import NamedTuple

from gridwalk.judge import scoring
from gridwalk.judge.conventions import CALLS, Call, Credit, feedback
from gridwalk.judge.loading import Loaded
from gridwalk.messages import Message, _
from gridwalk.problem import Problem
from gridwalk.problem.functions import Mismatch
from gridwalk.problem.rules import Origin
from gridwalk.programs import jury
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.requests import Run
from gridwalk.programs.steps import Once, Steps, all_of

SMALL_TESTS = 3
_RUBBISH = b"banana ?!\n"  # untranslated: an output
_WRONG_NUMBERS = (b"987654321", b"-987654321")  # many checkers crash on all but numbers
_WRONG_WORDS = (b"banana", *_WRONG_NUMBERS)
_RUBBISH_SECONDS = 2  # a checker may read for ever what it cannot parse
_ROUNDING = 1e-6  # of points, as a checker prints them
_GUESS_SECONDS = 10  # likewise, under a convention that may not be its own


class Example(NamedTuple):
    loaded: Loaded
    output: bytes  # a right one


class _Strictness(NamedTuple):
    """How a checker deals with wrong outputs. The greater is the stricter."""

    not_accepted: int
    rejected: int  # of those; on the others it failed


class _Fit(NamedTuple):
    call: Call
    accepts_rubbish: bool = False


class OwnChecker:
    """Any method that returns Steps may raise JuryError."""

    def __init__(
        self,
        problem: Problem,
        small_tests: Callable[[], Steps[list[Loaded]]],
        reference_output: Callable[[bytes], Steps[bytes | None]],
    ) -> None:
        """Neither function may need an output to be checked."""
        self._problem, self._names = problem, ", ".join(p.name for p in problem.checkers)
        self._small_tests, self._reference_output = small_tests, reference_output
        is_stated = problem.rules.origins.convention is not Origin.NOBODY
        self._stated = CALLS[problem.rules.convention] if is_stated else None
        self._tested = Once(self._test_on_small_tests)
        self._fit: _Fit | None = None

    def test(self) -> Steps[None]:
        """Once for a whole class. With no tests, it waits for the first output to check."""
        if self._problem.checkers and not self._fit:
            self._fit = yield from self._tested.result()

    def check(self, loaded: Loaded, output: bytes) -> Steps[Mismatch | None]:
        yield from self.test()
        self._fit = self._fit or (yield from self._find_fit([loaded]))
        return (yield from self._check(self._fit.call, loaded, output, is_scored=True))

    def notes(self) -> list[Message]:
        """What the test has shown, that the problem did not state."""
        if self._fit and self._fit.accepts_rubbish:
            return [_("The checker {name} accepts even rubbish as an output.", name=self._names)]
        if not self._fit or self._stated:
            return []
        note = _(
            "The checker {name} was tested, and follows the convention of {title}: it is called "
            "{how}.",
            name=self._names,
            title=self._fit.call.title,
            how=self._fit.call.words,
        )
        return [note]

    def _test_on_small_tests(self) -> Steps[_Fit | None]:
        tests = yield from self._small_tests()
        return (yield from self._find_fit(tests)) if tests else None

    def _find_fit(self, tests: Sequence[Loaded]) -> Steps[_Fit]:
        """An answer may hold only what the checker needs, and be no right output itself."""
        yield from all_of(map(jury.built, self._problem.checkers))
        try:
            return (yield from self._fit_to([Example(test, test.answer) for test in tests]))
        except JuryError:
            outputs = yield from all_of(self._reference_output(test.input) for test in tests)
            examples = [Example(t, o) for t, o in zip(tests, outputs, strict=True) if o is not None]
            if all(output == loaded.answer for loaded, output in examples):
                raise
        return (yield from self._fit_to(examples))

    def _fit_to(self, examples: Sequence[Example]) -> Steps[_Fit]:
        if stated := self._stated:
            if fault := (yield from self._fault_on_right_outputs(stated, examples)):
                raise self._distrust(fault)
            if not (yield from self._accepts_rubbish(stated, examples)):
                return _Fit(stated)
        fitting, faults = dict[Call, _Strictness](), dict[Call, Message]()
        for call in CALLS.values():
            if fault := (yield from self._fault_on_right_outputs(call, examples)):
                faults[call] = fault
            elif strictness := (yield from self._strictness_if_enough(call, examples)):
                fitting[call] = strictness
        if stated and not fitting:  # any output may be right
            return _Fit(stated, accepts_rubbish=True)
        if stated or (not fitting and len(faults) < len(CALLS)):
            raise self._distrust(_("it accepts rubbish as an output"))
        if not fitting:
            raise self._distrust(faults[CALLS[self._problem.rules.convention]])
        best = max(fitting, key=fitting.__getitem__)
        swapped = [
            Example(loaded._replace(answer=wrong), output)
            for loaded, output in examples
            for wrong in _wrong_outputs(output)
        ]
        if (yield from self._strictness(best, swapped)) > fitting[best]:
            words = _(
                "it should be called {how}, but it seems to take the output for the answer",
                how=best.words,
            )
            raise self._distrust(words)
        return _Fit(best)

    def _distrust(self, fault: Message) -> JuryError:
        words = _("the checker {name} cannot be trusted: {fault}", name=self._names, fault=fault)
        return JuryError(words)

    def _fault_on_right_outputs(
        self, call: Call, examples: Sequence[Example]
    ) -> Steps[Message | None]:
        seconds = None if call is self._stated else _GUESS_SECONDS
        for loaded, output in examples:
            try:
                mismatch = yield from self._check(call, loaded, output, seconds)
                cause = mismatch.cause if mismatch else None
            except JuryError as error:
                cause = error.reason
            if cause:
                return _("it does not accept the jury's own answer ({cause})", cause=cause)
        return None

    def _accepts_rubbish(self, call: Call, examples: Sequence[Example]) -> Steps[bool]:
        rubbish = [Example(loaded, _RUBBISH) for loaded, _output in examples]
        return not (yield from self._strictness(call, rubbish)).not_accepted

    def _strictness_if_enough(
        self, call: Call, examples: Sequence[Example]
    ) -> Steps[_Strictness | None]:
        """A checker may fail on what it cannot parse, and tell of the rest in words alone."""
        if (yield from self._accepts_rubbish(call, examples)):
            return None
        numbers = [
            Example(loaded, re.sub(rb"\S+", number, output))
            for loaded, output in examples
            for number in _WRONG_NUMBERS
            if output.strip()
        ]
        if numbers and not (yield from self._strictness(call, numbers)).not_accepted:
            return None
        wrong = [Example(loaded, w) for loaded, output in examples for w in _wrong_outputs(output)]
        strictness = yield from self._strictness(call, wrong)
        return strictness if strictness.rejected or strictness.not_accepted == len(wrong) else None

    def _strictness(self, call: Call, wrong: Sequence[Example]) -> Steps[_Strictness]:
        def is_rejected(example: Example) -> Steps[bool | None]:
            try:
                return bool((yield from self._check(call, *example, _RUBBISH_SECONDS)))
            except JuryError:
                return None

        found = yield from all_of(map(is_rejected, wrong))
        return _Strictness(len(found) - found.count(False), found.count(True))

    def _check(
        self,
        call: Call,
        loaded: Loaded,
        output: bytes,
        seconds: float | None = None,
        *,
        is_scored: bool = False,
    ) -> Steps[Mismatch | None]:
        """Unless it `is_scored`, an output that is accepted with a low score is right."""
        worth = scoring.worth(self._problem, loaded.name)
        for checker in self._problem.checkers:
            credit, run = yield from self._run(checker, call, loaded, output, seconds)
            share = credit.amount
            if credit.is_accepted and is_scored and worth:
                share = self._share_of_worth(checker, credit, worth)
            elif credit.is_accepted:
                share = 1
            elif not credit.is_share:
                best, _run = yield from self._run(checker, call, loaded, loaded.answer, seconds)
                share = _share_of_points(
                    credit.amount, best, None if credit.is_percentage else worth
                )
            if share < 1:
                return Mismatch(_cause(feedback(run), share, credit), share=share)
        return None

    def _share_of_worth(self, checker: JuryProgram, credit: Credit, worth: float) -> float:
        if credit.is_share and self._problem.rules.needs_score:
            words = _("the problem's {name} exited with 42, and gave no score", name=checker.name)
            raise JuryError(words)
        if credit.is_share:
            return credit.amount
        if isclose(credit.amount, worth, rel_tol=_ROUNDING, abs_tol=_ROUNDING):
            return 1
        if credit.amount > worth:
            words = _(
                "the problem's {name} gave {points:g} points for a test that is worth {most:g}",
                name=checker.name,
                points=credit.amount,
                most=worth,
            )
            raise JuryError(words)
        return credit.amount / worth

    def _run(
        self, checker: JuryProgram, call: Call, loaded: Loaded, output: bytes, seconds: float | None
    ) -> Steps[tuple[Credit, Run]]:
        job = yield from jury.job_of(checker, b"")
        job = job._replace(arguments=self._problem.checking_of(loaded.test).checker_arguments)
        job = call.job(job._replace(seconds=seconds or job.seconds), loaded, output)
        run = yield from jury.run(checker, job)
        if credit := call.credit(run):
            return credit, run
        if run.code:
            raise jury.failure(checker, job, run)
        words = _("the problem's {name} exited with 0, and gave no verdict", name=checker.name)
        raise JuryError(words)


def _wrong_outputs(right: bytes) -> list[bytes]:
    """Plain rubbish, and the right output with another last word."""
    last_word = right.rsplit(maxsplit=1)[-1] if right.strip() else b""
    start = right.rstrip().removesuffix(last_word)
    return [_RUBBISH, *(start + word + b"\n" for word in _WRONG_WORDS if word != last_word)]


def _share_of_points(points: float, best: Credit, worth: float | None) -> float:
    """Full marks are the points of the jury's answer, or else the test's worth.

    Without either, only a fraction is a share.
    """
    if not best.is_share and best.amount >= 1:
        return min(points / best.amount, 1)
    if worth:
        return min(points / worth, 1)
    return points if points < 1 else 0


def _cause(said: str, share: float, credit: Credit) -> Message:
    if share or credit.is_accepted:
        cause = _("the checker gives it only {percent:g}% of the points", percent=100 * share)
        return _("{cause} ({feedback})", cause=cause, feedback=said) if said else cause
    if said:
        return _("the checker says: {feedback}", feedback=said)
    return _("the checker rejects its output")
