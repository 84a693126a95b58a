"""A problem's references. One is believed only after it has passed all the given tests."""

from gridwalk.judge.limits import Timing
from gridwalk.judge.task import JuryFault, NoAnswer, Task, Test
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.problem import JuryProgram, OwnProblem
from gridwalk.programs import jury
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Steps

SECONDS = 20  # for one run; a reference is held to no contest's limit, since it may set that limit


class References:
    def __init__(self, task: Task, problem: OwnProblem) -> None:
        self._task, self._programs, self._given = task, problem.references, len(problem.tests)
        # For each that has been tried, by name: its slowest test in seconds, or how it failed.
        self._tried: dict[str, float | Message] = {}
        self.too_slow: dict[Language | None, str] = {}  # one that has timed out, by its language

    def has_one_in(self, language: Language) -> bool:
        return any(each.language is language for p in self._programs for each in p.alternatives)

    def believed(self) -> Steps[JuryProgram]:
        """The first that passes the tests. Raises NoAnswer."""
        for program in self._programs:
            if isinstance((yield from self._result(program)), float):
                return program
        failures = [result for result in self._tried.values() if isinstance(result, Message)]
        raise NoAnswer(failures[0] if failures else _("the problem has no reference solution"))

    def slowest(self) -> Steps[float]:
        """The most seconds that any believed reference takes on a test. Raises NoAnswer."""
        yield from self.believed()
        for program in self._programs:
            yield from self._result(program)
        return max(result for result in self._tried.values() if isinstance(result, float))

    def answer(self, text: str, seconds: float = SECONDS) -> Steps[str]:
        """Raises NoAnswer."""
        program = yield from self.believed()
        outcome = yield from self.run(program, text, seconds)
        if not outcome.passed:
            words = _(
                "the problem's {name} failed: {cause}", name=program.name, cause=outcome.cause
            )
            raise NoAnswer(words)
        return outcome.run.output

    def run(self, program: JuryProgram, text: str, seconds: float) -> Steps[Outcome]:
        tester = yield from self._tester(program, seconds)
        return (yield from tester.run_unchecked(Test(text, "")))

    def dissent(self, test: Test) -> Steps[Message | None]:
        """How a second reference fails on a test whose answer came from the first, if it does."""
        first = yield from self.believed()
        for program in self._programs:
            if program is first or isinstance(self._tried.get(program.name), Message):
                continue
            try:
                outcome = yield from (yield from self._tester(program)).run(test)
            except JuryFault:
                continue
            if outcome.passed:
                return None
            if isinstance((yield from self._result(program)), float):
                return _("{one} and {other} disagree", one=first.name, other=program.name)
        return None

    def _result(self, program: JuryProgram) -> Steps[float | Message]:
        if program.name not in self._tried:
            self._tried[program.name] = yield from self._try(program)
        return self._tried[program.name]

    def _try(self, program: JuryProgram) -> Steps[float | Message]:
        try:
            tester = yield from self._tester(program)
        except JuryFault as error:
            return error.reason
        slowest = 0.0
        for index in range(self._given):
            outcome = yield from tester.run((yield from self._task.test(index)))
            if outcome.verdict is Verdict.TIME_LIMIT:
                self.too_slow[tester.solution.language] = program.name
            if not outcome.passed:
                return _(
                    "the problem's {name} fails test {test}: {cause}",
                    name=program.name,
                    test=outcome.test.name,
                    cause=outcome.cause,
                )
            slowest = max(slowest, float(outcome.run.seconds))
        return slowest

    def _tester(self, program: JuryProgram, seconds: float = SECONDS) -> Steps[Tester]:
        solution = yield from jury.built(program, self._task.limits(None).memory)
        return Tester(self._task, solution, Timing(seconds))
