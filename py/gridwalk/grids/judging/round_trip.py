"""Judging by copy and paste, for a language that the page cannot run.

The user runs one long input anywhere, and pastes what came out. That text may be cut short, or hold
lines of an IDE's, and one case may spoil the next. So a case is only a suspect until it has been
run alone. If it passes alone, it is run once more with the cases before it.
"""

import re
from functools import cache
from typing import NamedTuple

from gridwalk.grids import GridProblem
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.checking import check
from gridwalk.grids.judging.suite import tests
from gridwalk.grids.reading.writing import write
from gridwalk.judge.verdicts import Failing, Report, Verdict
from gridwalk.messages import Message, _, ngettext, quote
from gridwalk.problem.functions import Hint
from gridwalk.programs import logs

_SMALL = 20  # the sides between this and the largest would only make the text longer
_NUMBERS_AND_SPACES = re.compile(r"-?\d+|\s+")

# untranslated: what Java, Python, C#, Rust, Go, Node.js, C++ and Pascal print as a program dies
_CRASH = re.compile(
    r'Exception in thread "|Traceback \(most recent call last\)|Unhandled [Ee]xception'
    r"|thread '\w+' (?:\(\d+\) )?(?:panicked|has overflowed)|panic: |fatal error: |Node\.js v\d"
    r"|Segmentation fault|terminate called |Runtime error \d+ at"
)
# untranslated: how a program in Kotlin, Rust, Go, C# or Pascal begins
_UNKNOWN_LANGUAGE = re.compile(
    r"^(?:fun main ?\(|fn main ?\(|func main ?\(|using System[.;]|(?i:program \w+;|end\.\s*$))",
    re.MULTILINE,
)

_FLUSH = Hint(
    _(
        "output that waits in a buffer is lost in a crash, so flush after each case "
        "(System.out.flush() or your writer's flush() in Java), and run it again"
    )
)


class Suspect(NamedTuple):
    case: int  # of the long input, from 0
    with_earlier: bool = False  # is it to be run after the cases before it, or alone?


class Trip(NamedTuple):
    report: Report
    suspect: Suspect | None = None  # what to run next


def is_unknown_language(source: str) -> bool:
    """Is the code plainly in a language that neither shell can run?"""
    return bool(_UNKNOWN_LANGUAGE.search(source))


@cache
def cases(problem: GridProblem) -> list[Grid]:
    """The sample, the suite's small cases, and its largest. Requires a problem of several cases."""
    largest = problem.rules.FORMAT.sides[-1]
    grids = (grid for test in tests(problem) for grid in test.grids)
    return [grid for grid in grids if grid.side <= _SMALL or grid.side >= largest - 1]


def text(problem: GridProblem, suspect: Suspect | None = None) -> str:
    """The long input, or the part of it that confirms a suspect."""
    return write(_part(problem, suspect) if suspect else cases(problem), problem.rules.FORMAT)


def whole(problem: GridProblem, output: str) -> Trip:
    """What the output for the long input shows."""
    grids = cases(problem)

    def unjudged(cause: Message, hint: Hint | None = None) -> Report:
        return Report(Verdict.NOT_JUDGED, problem.name, cause, hint=hint)

    if not (failure := check(problem, grids, output)):
        cause = ngettext("its {count} answer is right", "all {count} answers are right", len(grids))
        notes = [
            _("They are the sample and Gridwalk's own cases. Time and memory were not checked.")
        ]
        return Trip(Report(Verdict.ACCEPTED, problem.name, cause, notes=notes))
    answers, strays = _split(problem, grids, output)
    fault = check(problem, grids, "\n".join(answers))
    if crash := _crash(output):
        hint = _FLUSH if fault else None
        report = Report(Verdict.RUNTIME_ERROR, problem.name, crash, hint=hint)
        return Trip(report, Suspect(fault.case) if fault and answers else None)
    if not fault:
        cause = _("every answer is right, but the output also has {line}", line=quote(strays[0]))
        words = _("that is no fault if your IDE added it, and a wrong answer if your program did")
        return Trip(unjudged(cause, Hint(words)))
    expected = "".join(problem.answers(grids))
    is_short = len(answers) + len(strays) < expected.count("\n")
    if is_short and not answers:
        return Trip(unjudged(_("the output has no answers: the program probably crashed"), _FLUSH))
    if is_short and expected.startswith("\n".join(answers)):
        cause = _(
            "the output stops in case {case} of {total}: the program probably crashed, or the "
            "text was cut",
            case=fault.case + 1,
            total=len(grids),
        )
        return Trip(unjudged(cause, _FLUSH), Suspect(fault.case))
    # Where a stray line stands in an answer's place, leaving it out would hide what was printed.
    failure = failure if failure.case >= fault.case else fault
    return Trip(Report(Verdict.WRONG_ANSWER, problem.name, failure.cause), Suspect(failure.case))


def confirm(problem: GridProblem, suspect: Suspect, output: str) -> Trip:
    """What the output for a suspect's own input shows."""
    grids = _part(problem, suspect)
    answers, strays = _split(problem, grids, output)
    crash = _crash(output)
    actual = "\n".join(answers if crash else answers or strays)
    failure = check(problem, grids, actual)
    if crash:
        verdict, cause = Verdict.RUNTIME_ERROR, crash
    elif not failure:
        return _cleared(problem, suspect)
    elif not actual:
        verdict = Verdict.NOT_JUDGED
        cause = _("it prints nothing for this case: it probably crashes or never ends")
    else:
        verdict, cause = Verdict.WRONG_ANSWER, failure.cause
    note, hint = _("It failed among the others, and fails alone too."), None
    if suspect.with_earlier:
        note = _("Case {case} is right alone, but this input fails.", case=suspect.case + 1)
        if failure and failure.case == suspect.case:
            hint = Hint(_("something is probably left over from an earlier case"))
    expected = "".join(problem.answers(grids))
    failing = Failing(text(problem, suspect), expected, actual, failure.case if failure else 0)
    return Trip(Report(verdict, problem.name, cause, hint=hint, notes=[note], failing=failing))


def _cleared(problem: GridProblem, suspect: Suspect) -> Trip:
    """For a suspect that has passed."""
    number = suspect.case + 1
    if suspect.with_earlier:
        cause = _("case {case} is right after the cases before it too", case=number)
    else:
        cause = _("case {case} is right when run alone, so it is not to blame", case=number)
    if suspect.with_earlier or suspect.case == 0:
        return Trip(Report(Verdict.NOT_JUDGED, problem.name, cause, hint=_FLUSH))
    words = _("either something is left over from earlier cases, or output was lost in a crash")
    report = Report(Verdict.NOT_JUDGED, problem.name, cause, hint=Hint(words))
    return Trip(report, Suspect(suspect.case, with_earlier=True))


def _part(problem: GridProblem, suspect: Suspect) -> list[Grid]:
    first = 0 if suspect.with_earlier else suspect.case
    return cases(problem)[first : suspect.case + 1]


def _crash(output: str) -> Message | None:
    """What a stack trace in the output says. It may begin in the middle of an answer's line."""
    if not (found := _CRASH.search(output)):
        return None
    before, trace = output[: found.start()], output[found.start() :]
    first_line = quote(trace.splitlines()[0], 120)
    return logs.crash(f"{before}\n{trace}") or _("it crashes with {line}", line=first_line)


def _split(problem: GridProblem, grids: list[Grid], output: str) -> tuple[list[str], list[str]]:
    """The lines that look like answers, and the others, such as an IDE's or a traceback's."""
    usual = set(map(_characters_but_numbers, "".join(problem.answers(grids)).splitlines()))
    answers, strays = list[str](), list[str]()
    for line in output.splitlines():
        is_answer = line.strip() and _characters_but_numbers(line) in usual
        # A blank line among the answers is the program's own.
        (answers if is_answer or (answers and not line.strip()) else strays).append(line.rstrip())
    while answers and not answers[-1]:
        answers.pop()
    return answers, [line for line in strays if line]


def _characters_but_numbers(line: str) -> frozenset[str]:
    return frozenset(_NUMBERS_AND_SPACES.sub("", line))
