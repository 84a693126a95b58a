"""Asks a task whether an output is right for an input of the user's. No solution is run."""

from gridwalk.judge import wording
from gridwalk.judge.task import NoAnswer, Task, TaskError, Test
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import Message, _
from gridwalk.programs.requests import Steps, building_once


class Checking:
    """Is used as a Judge is."""

    def __init__(self, task: Task, text: str, output: str) -> None:
        self._task, self._text, self._output = task, text, output
        self._verdict, self._cause = Verdict.NOT_JUDGED, wording.STOPPED

    def progress(self) -> wording.Progress:
        return wording.Progress(_("Running"), 0)

    def report(self) -> Report:
        return Report(self._verdict, self._task.name, self._cause, label=self._task.label)

    def steps(self) -> Steps[None]:
        try:
            self._verdict, self._cause = yield from building_once(self._check())
        except NoAnswer as error:
            self._cause = _("there is no answer to compare with: {reason}", reason=error.reason)
        except TaskError as error:
            self._cause = error.reason

    def _check(self) -> Steps[tuple[Verdict, Message]]:
        test = Test(self._text, (yield from self._task.answer(self._text)))
        if not (fault := (yield from self._task.fault(test, self._output))):
            return Verdict.ACCEPTED, _("the output is right")
        if objection := (yield from self._task.objection(test)):
            doubt = _("a right program may fail on this input: {reason}", reason=objection)
            return Verdict.NOT_JUDGED, doubt
        return Verdict.WRONG_ANSWER, fault.cause
