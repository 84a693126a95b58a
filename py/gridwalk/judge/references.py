"""A problem's references. One is trusted only after it has passed all the stored tests."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from gridwalk.judge.loading import Loaded, is_stored, stored
from gridwalk.judge.own_checker import OwnChecker
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.problem import Problem, Test, questions
from gridwalk.problem.questions import Question
from gridwalk.problem.rules import DerivedLimit
from gridwalk.programs import jury
from gridwalk.programs.endings import plain
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.languages import Language
from gridwalk.programs.steps import Once, Steps, all_of, side_by_side

_SECONDS = 20  # for one run; a reference is held to no contest's limit, since it may set that limit
_MOST_RETIMED = 3  # of the slowest runs


class NoAnswer(JuryError):
    """Nothing can tell the answer to an input."""

    def __init__(self, reason: Message, question: Question | None = None) -> None:
        super().__init__(reason)
        self.question = question


class _Time(NamedTuple):
    seconds: float
    program: JuryProgram
    test: Test
    ran_in_parallel: bool


class _Record(NamedTuple):
    """How a reference did on the stored tests."""

    times: list[_Time]
    failure: Message | None = None
    too_slow_in: Language | None = None  # its language, if it timed out
    question: Question | None = None  # if it may only have given another right answer


class References:
    def __init__(self, problem: Problem, checker: OwnChecker) -> None:
        self._problem, self._checker = problem, checker
        self._records = {p.name: Once(partial(self._try, p)) for p in problem.references}
        self._slowest = Once(self._find_slowest)

    def trusted(self) -> Steps[JuryProgram]:
        """The first that passes the tests. Raises NoAnswer."""
        failures = []
        for program in self._problem.references:
            record = yield from self._record(program)
            if not record.failure:
                return program
            failures.append(NoAnswer(record.failure, record.question))
        raise failures[0] if failures else NoAnswer(_("the problem has no reference solution"))

    def answer(self, given: bytes) -> Steps[bytes]:
        """Raises NoAnswer."""
        program = yield from self.trusted()
        outcome = yield from self.run(program, given)
        if not outcome.passed:
            cause = outcome.cause
            raise NoAnswer(
                _("the problem's {name} failed: {cause}", name=program.name, cause=cause)
            )
        return outcome.run.output

    def run(self, program: JuryProgram, given: bytes, seconds: float = _SECONDS) -> Steps[Outcome]:
        tester = yield from self.tester(program, seconds)
        return (yield from tester.run_unchecked(Loaded(given)))

    def tester(self, program: JuryProgram, seconds: float = _SECONDS) -> Steps[Tester]:
        """Builds it. Raises JuryError."""
        rules = self._problem.rules
        program = program._replace(alternatives=tuple(map(rules.as_run, program.alternatives)))
        build = yield from jury.built(program, rules.memory, rules.defines)
        return Tester(self._problem, build.program, Timing(seconds), self._checker)

    def compare(self, loaded: Loaded) -> Steps[Message | None]:
        """How a second reference fails on an input whose answer came from the first, if it does."""
        first = yield from self.trusted()
        for program in self._problem.references:
            if program is first:
                continue
            try:
                if (yield from (yield from self.tester(program)).run(loaded)).may_have_passed:
                    return None
            except JuryError:
                continue
            if not (yield from self._record(program)).failure:
                return _("{one} and {other} disagree", one=first.name, other=program.name)
        return None

    def settle_limit(self, timing: Timing, language: Language | None) -> Steps[None]:
        """A run has timed out. If the limit was only the least that it could be, work it out."""
        derived = self._problem.rules.seconds
        if timing.exact or not isinstance(derived, DerivedLimit):
            return
        try:
            slowest = (yield from self._slowest.result()) / timing.scale
        except NoAnswer as error:
            words = _(
                "it takes over {seconds} s, and the time limit cannot be worked out ({reason}); "
                "set one yourself",
                seconds=plain(derived.step),
                reason=error.reason,
            )
            raise JuryError(words) from None
        timing.derived = timing.derived or _limit(derived, slowest)
        for program in self._problem.references:
            if language and (yield from self._record(program)).too_slow_in is language:
                words = _(
                    "it is too slow here, but so is the problem's own {name}, in the same "
                    "language; set a time limit yourself",
                    name=program.name,
                )
                raise JuryError(words)

    def _find_slowest(self) -> Steps[float]:
        """Other work may have slowed a run, so the slowest few are timed again alone."""
        records = yield from all_of(map(self._record, self._problem.references))
        yield from self.trusted()
        times = [time for record in records if not record.failure for time in record.times]
        for _rerun in range(_MOST_RETIMED):
            if not times or not (slowest := _slowest(times)).ran_in_parallel:
                break
            tester = replace((yield from self.tester(slowest.program)), is_alone=True)
            seconds = (yield from tester.run_unchecked(stored(slowest.test))).run.seconds
            times[times.index(slowest)] = slowest._replace(seconds=seconds, ran_in_parallel=False)
        return _slowest(times).seconds if times else 0.0

    def _record(self, program: JuryProgram) -> Steps[_Record]:
        try:
            return (yield from self._records[program.name].result())
        except JuryError as error:
            return _Record([], error.reason)

    def _try(self, program: JuryProgram) -> Steps[_Record]:
        tester, times = (yield from self.tester(program)), []

        def run(test: Test) -> Steps[_Time | Outcome]:
            outcome = yield from tester.run_quietly_if_late(stored(test))
            time = _Time(outcome.run.seconds, program, test, outcome.run.ran_in_parallel)
            return time if outcome.may_have_passed else outcome

        for steps in side_by_side(map(run, filter(is_stored, self._problem.tests))):
            result = yield from steps
            if isinstance(result, Outcome):
                failure = _(
                    "the problem's {name} fails test {test}: {cause}",
                    name=program.name,
                    test=result.loaded.name,
                    cause=result.cause,
                )
                is_slow = result.verdict is Verdict.TIME_LIMIT
                may_be_right = result.mismatch and self._problem.may_have_several_answers
                question = questions.is_unique(result.loaded.name) if may_be_right else None
                return _Record([], failure, tester.solution.language if is_slow else None, question)
            times.append(result)
        return _Record(times)


def _slowest(times: Iterable[_Time]) -> _Time:
    return max(times, key=lambda time: time.seconds)


def _limit(derived: DerivedLimit, slowest: float) -> float:
    return max(1, ceil(slowest * derived.factor / derived.step)) * derived.step
