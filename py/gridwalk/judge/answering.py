"""Asks a task for the answer to an input of the user's, which may take a reference to run."""

from gridwalk.judge import wording
from gridwalk.judge.task import Task, TaskError, Test
from gridwalk.judge.verdicts import Report, Tried, Verdict
from gridwalk.messages import _
from gridwalk.programs.requests import Steps, building_once


class Answering:
    """Is used as a Judge is. The report has the answer as `tried.expected`, or else a cause."""

    def __init__(self, task: Task, text: str) -> None:
        self._task, self._text = task, text
        self._report = Report(Verdict.NOT_JUDGED, task.name, wording.STOPPED, label=task.label)

    def progress(self) -> wording.Progress:
        return wording.Progress(_("Running the reference"), 0)

    def report(self) -> Report:
        return self._report

    def steps(self) -> Steps[None]:
        try:
            yield from building_once(self._answer())
        except TaskError as error:
            self._report = self._report._replace(cause=error.reason)

    def _answer(self) -> Steps[None]:
        answer = yield from self._task.answer(self._text)
        cause = _("this is the answer to this input")
        self._report = self._report._replace(cause=cause, tried=Tried("", answer))
        if objection := (yield from self._task.objection(Test(self._text, answer))):
            note = _("This input may not be valid: {reason}.", reason=objection)
            self._report = self._report._replace(notes=[note])
