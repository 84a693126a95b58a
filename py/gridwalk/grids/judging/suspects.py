"""What might explain a wrong output, and how much evidence there is for it.

suspect   a known mistake, or extra text round a right answer, that explains one failure
evidence  the cases that the output gets wrong in just the way that a suspect would; a case that
          both get right proves nothing
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from gridwalk.grids import PROBLEMS, GridProblem
from gridwalk.grids.common.mistakes import Mistake
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.checking import Failure, check
from gridwalk.grids.judging.lines import Sections, lines_of
from gridwalk.messages import _, quote
from gridwalk.problem.functions import Hint

_MOST_CELLS = 40_000  # in one output's input: trying the known mistakes takes many slow searches
_MOST_CHARACTERS = 1_000_000
_LONGEST_LINE = 4000
_ENOUGH_NUMBERS = 3  # wrong numbers that all fit a mistake; fewer could be a coincidence

Evidence = set[Grid] | None  # None if the output contradicts the suspect


class Suspect(NamedTuple):
    hint: Hint
    evidence: Callable[[Sequence[Grid], str], Evidence]  # given an input and its output
    mistake: Mistake | None = None


def suspects(
    problem: GridProblem, grids: Sequence[Grid], output: str, failure: Failure
) -> list[Suspect]:
    """Those that explain the failure, and the rest of this output too."""
    if echo := _echo(problem, grids, output):
        return [echo]  # its lines would pass for debugging output too, but this says more
    found, grid = list(_extra_text(problem, output)), grids[failure.case]
    for mistake in problem.mistakes.suspects(grid, failure.given) if failure.given else ():
        if mistake.kind == failure.fault.kind and mistake.explains(grid, failure.given):
            hint = Hint(mistake.hint, mistake.route(grid) if mistake.route else ())
            found.append(Suspect(hint, partial(_mistake_evidence, problem, mistake), mistake))
    return [suspect for suspect in found if suspect.evidence(grids, output)]


def sole(found: list[Suspect]) -> Suspect | None:
    """The first suspect, if all of them have the same hint."""
    return found[0] if found and all(s.hint.words == found[0].hint.words for s in found) else None


def observed(
    problem: GridProblem, grids: Iterable[Grid], output: str, failure: Failure
) -> Hint | None:
    """What can be said of one output, where there is no program to run again."""
    if failure.fault.malformed and (hint := other_problem(problem, output)):
        return hint
    cases, cells = [], 0
    for grid in grids:
        cases.append(grid)
        cells += len(grid.cells)
        if cells > _MOST_CELLS:
            return None
    if not (suspect := sole(suspects(problem, cases, output, failure))):
        return None
    if not suspect.mistake:
        return suspect.hint
    if suspect.mistake.is_number and len(suspect.evidence(cases, output) or ()) < _ENOUGH_NUMBERS:
        return None
    words = _("this output fits a known mistake: {mistake}", mistake=suspect.hint.words)
    return suspect.hint._replace(words=words)


def other_problem(problem: GridProblem, output: str) -> Hint | None:
    opening = "".join(f"{line[:_LONGEST_LINE]}\n" for line in islice(lines_of(output), 3))
    fitting = [other for other in PROBLEMS.values() if re.match(other.checker.OPENING, opening)]
    if len(fitting) != 1 or fitting[0] is problem:
        return None
    words = _(
        "this output begins as an answer to {other} does, but was checked as {problem}",
        other=fitting[0].label,
        problem=problem.label,
    )
    return Hint(words)


def _mistake_evidence(
    problem: GridProblem, mistake: Mistake, grids: Sequence[Grid], output: str
) -> Evidence:
    shown = set()
    for case, (grid, given) in enumerate(Sections(problem, grids, output), 1):
        if not given or not mistake.explains(grid, given):
            return None
        fault = problem.checker.fault(grid, case, given)
        if fault and fault.kind == mistake.kind:
            shown.add(grid)
    return shown


def _echo(problem: GridProblem, grids: Sequence[Grid], output: str) -> Suspect | None:
    """The suspect of printing the input, if the output is right without that."""
    hint = Hint(_("it prints the input before the answer; the answer is right without it"))
    for has_sizes in (False, True) if len(output) <= _MOST_CHARACTERS else ():
        evidence = partial(_echo_evidence, problem, has_sizes)
        if evidence(grids, output):
            return Suspect(hint, evidence)
    return None


def _echo_evidence(
    problem: GridProblem, has_sizes: bool, grids: Sequence[Grid], output: str
) -> Evidence:
    """Rows are matched by their digits alone, however they are spaced or bracketed."""
    rows = [
        "".join(map(str, row))
        for grid in grids
        for row in ([[grid.side]] if has_sizes else []) + [list(row) for row in grid.rows()]
    ]
    at, kept = 0, []
    for line in filter(None, lines_of(output)):
        if at < len(rows) and re.sub(r"[\s,|\[\]]", "", line) == rows[at]:
            at += 1
        else:
            kept.append(line)
    return None if at < len(rows) or check(problem, grids, "\n".join(kept)) else set(grids)


def _extra_text(problem: GridProblem, output: str) -> Iterator[Suspect]:
    """Suspects for text that is no part of any answer, such as a prompt."""
    if len(output) > _MOST_CHARACTERS:
        return
    form, lines = re.compile(problem.checker.LINE), list(lines_of(output))
    if not (extra := [line for line in lines if not form.fullmatch(line)]):
        return
    ending = re.compile(f"(?:{form.pattern})$")

    def without_prompt(line: str) -> str | None:
        match = ending.search(line) if len(line) <= _LONGEST_LINE else None
        return match[0] if match else None

    def kept(line: str) -> str | None:
        return line if form.fullmatch(line) else None

    if not any(extra):
        words = _("the answer is right without its blank lines")
        yield Suspect(Hint(words), partial(_cleaned_evidence, problem, lambda line: line or None))
    else:
        words = _(
            "the answer is right without its other lines, such as {line}: "
            "send debugging output to standard error",
            line=quote(next(filter(None, extra))),
        )
        yield Suspect(Hint(words), partial(_cleaned_evidence, problem, kept))
    answer = without_prompt(lines[0])
    if answer and (prompt := lines[0].removesuffix(answer)).strip():
        words = _(
            "the answer is right without the text {text} before it: is that a prompt? "
            "A judge takes a prompt for output",
            text=quote(prompt),
        )
        yield Suspect(Hint(words), partial(_cleaned_evidence, problem, without_prompt))


def _cleaned_evidence(
    problem: GridProblem, clean: Callable[[str], str | None], grids: Sequence[Grid], output: str
) -> Evidence:
    """`clean` gives what is left of a line, or None to drop it."""
    if not check(problem, grids, output):
        return set()
    text = "\n".join(line for line in map(clean, lines_of(output)) if line is not None)
    return None if check(problem, grids, text) else set(grids)
