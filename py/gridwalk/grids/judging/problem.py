"""A grid problem as a Problem. Inputs are text to the judge, and grids to this folder."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from gridwalk.files.folders import in_memory
from gridwalk.grids import PROBLEMS, GridProblem
from gridwalk.grids.judging import suite
from gridwalk.grids.judging.checking import answers, check
from gridwalk.grids.judging.hints import MistakeFinder
from gridwalk.grids.judging.inputs import grids_of
from gridwalk.grids.judging.passes import GridPasses
from gridwalk.grids.loading import load
from gridwalk.grids.reading.remarks import ReadError
from gridwalk.grids.reading.writing import write
from gridwalk.inputs.shrinking import Pass, Shrinker
from gridwalk.messages import Message, _, ngettext
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Group, Problem, Test
from gridwalk.problem.functions import Hint, Mismatch, Observation, Probe
from gridwalk.problem.rules import Limits, Rules
from gridwalk.programs.languages import Language
from gridwalk.programs.steps import Steps

_TINY = 2_500  # characters of an input, for which no recursion that ends is too deep


@cache
def with_sample(name: str) -> Problem:
    """Its only test is the sample, for work that need not wait for the others to be made."""
    grids = PROBLEMS[name]
    statement = grids.statement
    rules = Rules(  # the cave's statement has the usual limits, and the other two name none
        by_language={
            Language(language): Limits(seconds, megabytes * 2**20)
            for language, (seconds, megabytes) in statement.allowances.items()
        },
        output_limit=250_000,
        output_per_input=10,  # no right answer comes near this
        files=statement.files,
        defines=statement.defines,
    )
    sample = _test(1, write(grids_of(grids, grids.sample()), grids.rules.FORMAT))
    return Problem(name, grids.label, [sample], rules=rules, functions=_GridFunctions(grids))


@cache
def builtin(name: str) -> Problem:
    grids, tests = PROBLEMS[name], []
    members: dict[str, list[str]] = {group: [] for group in suite.GROUPS}
    for number, each in enumerate(suite.tests(grids), 1):
        tests.append(_test(number, write(each.grids, grids.rules.FORMAT)))
        members[each.group].append(tests[-1].name)
    groups = [Group(key, suite.GROUPS[key], names) for key, names in members.items() if names]
    return replace(with_sample(name), tests=tests, groups=groups)


def _test(number: int, text: str) -> Test:
    return Test(str(number), in_memory(f"{number}.in", text.encode()))


class _GridFunctions:
    def __init__(self, problem: GridProblem) -> None:
        self._problem = problem

    def answer(self, text: str) -> str:
        try:
            return "".join(answers(self._problem, tuple(grids_of(self._problem, text))))
        except ReadError as error:
            raise Refusal(error.message.text) from None

    def validate(self, text: str) -> Message | None:
        try:
            remarks = load(text, self._problem.name).breaches()
        except ReadError as error:
            remarks = [error.message]
        words = (_("line {line}: {error}", line=each.line, error=each.text) for each in remarks)
        return next(words, None)

    def check(self, text: str, output: str) -> Mismatch | None:
        failure = check(self._problem, grids_of(self._problem, text), output)
        return Mismatch(failure.cause, failure.fault.kind, failure.case) if failure else None

    def passes(self, shrinker: Shrinker) -> Sequence[Pass]:
        return GridPasses(self._problem, shrinker).all()

    def hint(
        self, failed: Observation, earlier: list[Observation], probe: Probe
    ) -> Steps[Hint | None]:
        return MistakeFinder(self._problem, probe).hint(failed, earlier)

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

    def is_tiny(self, text: str) -> bool:
        return len(text) <= _TINY

    def similar_problems(self) -> Sequence[Problem]:
        return [with_sample(name) for name in PROBLEMS if name != self._problem.name]
