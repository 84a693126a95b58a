"""Checks an output against an input, and explains the first fault."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gridwalk.grids import GridProblem
from gridwalk.grids.common.checker import Fault, malformed
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.lines import Sections, lines_of
from gridwalk.messages import Message, _, ngettext, quote

_MOST_COUNTED = 10_000  # lines after the end


class Failure(NamedTuple):
    case: int  # from 0
    line: int  # of the output, from 1
    fault: Fault
    given: list[str]  # the lines of that case

    @property
    def cause(self) -> Message:
        case, line, fault = self.case + 1, self.line, self.fault
        if fault.column:
            return _(
                "case {case}, output line {line}, column {column}: {fault}",
                case=case,
                line=line,
                column=fault.column,
                fault=fault.words,
            )
        return _(
            "case {case}, output line {line}: {fault}", case=case, line=line, fault=fault.words
        )

    @property
    def title(self) -> Message:
        return _("malformed output") if self.fault.malformed else _("wrong answer")


def check(problem: GridProblem, grids: Iterable[Grid], output: str) -> Failure | None:
    """The first fault, or None if the output is right. Line ends and trailing blanks are free.

    For a list of grids, such as a test, the answers are worked out once and kept.
    """
    known = answers(problem, tuple(grids)) if isinstance(grids, list) else ()
    if known and output == "".join(known):
        return None
    sections, case, start = Sections(problem, grids, output), 0, 1
    for case, (grid, given) in enumerate(sections):
        if not given:
            return Failure(case, start, _missing(problem, grid, case + 1, output), given)
        is_ours = bool(known) and known[case] == "\n".join(given) + "\n"
        if not is_ours and (fault := problem.checker.fault(grid, case + 1, given)):
            return Failure(case, start + fault.line, fault, given)
        start += len(given)
    if extra := list(islice(sections.rest, _MOST_COUNTED + 1)):
        return Failure(case, start, _surplus(extra), extra)
    return None


@lru_cache(maxsize=512)  # more than any suite has tests
def answers(problem: GridProblem, grids: tuple[Grid, ...]) -> tuple[str, ...]:
    return tuple(problem.answers(grids))


def _missing(problem: GridProblem, grid: Grid, case: int, output: str) -> Fault:
    expected = quote(problem.solver.answer(grid, case).partition("\n")[0])
    if next(lines_of(output), None) is None:
        return malformed(0, _("the output is empty, expected {due}", due=expected))
    return malformed(0, _("the output ends, expected {due}", due=expected))


def _surplus(extra: list[str]) -> Fault:
    found = quote(extra[0])
    if len(extra) > _MOST_COUNTED:
        words = _(
            "found thousands more lines, from {found}, expected the end of the output", found=found
        )
    else:
        words = ngettext(
            "found {count:,} more line, from {found}, expected the end of the output",
            "found {count:,} more lines, from {found}, expected the end of the output",
            len(extra),
            found=found,
        )
    return malformed(0, words)
