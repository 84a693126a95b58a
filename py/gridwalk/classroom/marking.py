"""Judges a class's solutions side by side, for both shells."""

from collections.abc import Callable, Sequence
from time import monotonic

from gridwalk.classroom.solutions import Solution
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import STOPPED, Progress, Report, Verdict
from gridwalk.messages import Message, _
from gridwalk.messages.os_errors import reason
from gridwalk.programs.program import Program
from gridwalk.programs.steps import Steps, all_of

_LONGEST_OUTPUT = 100_000  # characters that are kept of each student's wrong output


class Marking:
    """Carry out `steps()` to the end, or stop at any time.

    A program that several students have handed in is judged once, so they all get one mark.
    """

    def __init__(
        self,
        jury: Jury,
        solutions: Sequence[Solution],
        timing: Timing,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self._jury, self._timing, self._clock = jury, timing, clock
        self.reports: dict[int, Report] = {}  # by the index of the solution, as they are finished
        self._count = len(solutions)
        self._handed_in: dict[Program, list[int]] = {}  # the indexes of each program
        self._texts: dict[str, str] = {}  # so that all who fail one test share one copy of it
        for index, solution in enumerate(solutions):
            if solution.unsupported_reason:
                self.reports[index] = self._unjudged(solution.unsupported_reason)
            else:
                self._handed_in.setdefault(solution.program(), []).append(index)

    @property
    def programs(self) -> list[Program]:
        return list(self._handed_in)

    def progress(self) -> Progress:
        done, total = len(self.reports), self._count
        return Progress(_("Judged {done} of {total}", done=done, total=total), done / total)

    def all_reports(self) -> list[Report]:
        """In order. Those that were not finished say so."""
        return [self.reports.get(index) or self._unjudged(STOPPED) for index in range(self._count)]

    def steps(self) -> Steps[None]:
        yield from all_of(map(self._mark, self._handed_in))

    def _mark(self, program: Program) -> Steps[None]:
        judge = Judge(self._jury, program, self._timing, self._clock, is_marking=True)
        try:
            yield from judge.steps()
            report = self._compact(judge.report())
        except OSError as error:
            report = self._unjudged(_("cannot run it: {reason}", reason=reason(error)))
        except Exception as error:  # one file never stops the rest
            report = self._unjudged(_("Gridwalk itself failed on it: {error}", error=repr(error)))
        self.reports.update(dict.fromkeys(self._handed_in[program], report))

    def _compact(self, report: Report) -> Report:
        """So that memory does not grow with the class."""
        if not (failing := report.failing):
            return report
        text, expected = (self._texts.setdefault(t, t) for t in (failing.input, failing.expected))
        failing, notes = failing._replace(input=text, expected=expected), list(report.notes)
        if len(failing.actual) > _LONGEST_OUTPUT:
            notes.append(_("Only the start of its output is kept. Judge it alone to see more."))
            failing = failing._replace(actual=failing.actual[:_LONGEST_OUTPUT], is_actual_cut=True)
        return report._replace(failing=failing, notes=notes)

    def _unjudged(self, cause: Message) -> Report:
        problem = self._jury.problem
        return Report(Verdict.NOT_JUDGED, problem.name, cause, label=problem.title)
