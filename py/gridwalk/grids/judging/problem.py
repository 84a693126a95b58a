"""A grid problem as a task. The judge sees inputs as text, and the rest of this folder as grids."""

from collections.abc import Sequence
from functools import cache

from gridwalk.grids import PROBLEMS, GridProblem
from gridwalk.grids.judging import suite
from gridwalk.grids.judging.checking import answers, check
from gridwalk.grids.judging.hints import MistakeFinder
from gridwalk.grids.judging.inputs import grids_of, test_of
from gridwalk.grids.judging.passes import GridPasses
from gridwalk.grids.loading import load
from gridwalk.grids.reading.remarks import ReadError
from gridwalk.inputs.shrinking import Shrinker
from gridwalk.judge.limits import Limits
from gridwalk.judge.task import Fault, Group, NoAnswer, Pass, Task, Test
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Hint
from gridwalk.messages import Message, _, ngettext
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Steps, at_once


class BuiltinTask(Task):
    def __init__(self, problem: GridProblem) -> None:
        self._problem = problem
        self.name, self.files = problem.name, problem.statement.files
        self.defines = problem.statement.defines
        self.label = problem.label

    @property
    def test_count(self) -> int:
        return len(suite.tests(self._problem))

    @property
    def accepted_note(self) -> Message:
        return _("They are the sample and Gridwalk's own tests, not the contest's.")

    def test(self, index: int) -> Steps[Test]:
        return at_once(_suite_test(self._problem, index))

    def groups(self) -> Sequence[Group]:
        tests = suite.tests(self._problem)
        groups = (
            Group(name, title, [at for at, test in enumerate(tests) if test.group == name])
            for name, title in suite.GROUPS.items()
        )
        return [group for group in groups if group.indexes]

    def limits(self, language: Language | None) -> Limits:
        """The cave's statement has the usual limits, and the other two name none."""
        if own := self._problem.statement.allowances.get(language.value if language else ""):
            seconds, megabytes = own
            return Limits(seconds, megabytes * 2**20)
        return Limits().with_allowance(language)

    def output_limit(self, test: Test) -> int:
        """No right answer comes near this."""
        return 250_000 + 10 * len(test.input)

    def objection(self, test: Test) -> Steps[Message | None]:
        try:
            remarks = load(test.input, self.name).breaches()
        except ReadError as error:
            remarks = [error.message]
        words = (_("line {line}: {error}", line=each.line, error=each.text) for each in remarks)
        return at_once(next(words, None))

    def answer(self, text: str) -> Steps[str]:
        try:
            grids = grids_of(self._problem, text)
        except ReadError as error:
            raise NoAnswer(error.message.text) from None
        return at_once("".join(answers(self._problem, tuple(grids))))

    def fault(self, test: Test, output: str) -> Steps[Fault | None]:
        if output == test.answer:
            return at_once(None)
        failure = check(self._problem, grids_of(self._problem, test.input), output)
        return at_once(Fault(failure.cause, failure.fault.kind, failure.case) if failure else None)

    def passes(self, shrinker: Shrinker) -> Steps[Sequence[Pass]]:
        return at_once(GridPasses(self._problem, shrinker).all())

    def hint(self, tester: Tester, failed: Outcome, earlier: list[Outcome]) -> Steps[Hint | None]:
        return MistakeFinder(self._problem, tester).hint(failed, earlier)

    def size(self, text: str) -> Message:
        grids = grids_of(self._problem, text)
        side = max(grid.side for grid in grids)
        if len(grids) == 1:
            return _("{side} × {side}", side=side)
        return ngettext(
            "{count} case of up to {side} × {side}",
            "{count} cases of up to {side} × {side}",
            len(grids),
            side=side,
        )

    def similar_tasks(self) -> Sequence[Task]:
        return [builtin(name) for name in PROBLEMS if name != self.name]


def builtin(name: str) -> Task:
    return BuiltinTask(PROBLEMS[name])


@cache
def _suite_test(problem: GridProblem, index: int) -> Test:
    """Kept, with its answer, for the next solution."""
    return test_of(problem, suite.tests(problem)[index].grids)
