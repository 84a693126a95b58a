"""Checks an output of the user's against a grid problem, with the fault marked for the map."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from gridwalk.grids import GridProblem
from gridwalk.grids.common.checker import Marks
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.checking import check
from gridwalk.grids.judging.suspects import observed
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import _


class Checked(TypedDict):
    report: Report
    case: NotRequired[int]
    line: NotRequired[int]
    marks: NotRequired[Marks]


def checked(problem: GridProblem, grids: Iterable[Grid], output: str) -> Checked:
    failure = check(problem, grids, output)
    if failure is None:
        return {"report": Report(Verdict.ACCEPTED, problem.name, _("the output is right"))}
    hint = observed(problem, grids, output, failure)
    return {
        "report": Report(Verdict.WRONG_ANSWER, problem.name, failure.cause, hint=hint),
        "case": failure.case,
        "line": failure.line,
        "marks": failure.fault.marks._replace(hinted=hint.route if hint else ()),
    }
