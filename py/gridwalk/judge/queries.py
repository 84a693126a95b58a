"""Asks the jury about an input of the user's: what its answer is, or whether an output is right."""

from gridwalk.files.decoding import shown
from gridwalk.judge.checkers import check, validate
from gridwalk.judge.jury import Jury
from gridwalk.judge.loading import Loaded
from gridwalk.judge.references import NoAnswer
from gridwalk.judge.verdicts import STOPPED, Progress, Report, Tried, Verdict
from gridwalk.messages import _
from gridwalk.programs.jury import JuryError
from gridwalk.programs.steps import Steps


class Query:
    """Is used as a Judge is. With no output, the report has the answer as `tried.expected`."""

    def __init__(self, jury: Jury, given: bytes, output: bytes | None = None) -> None:
        self._jury, self._input, self._output = jury, given, output
        problem = jury.problem
        self._report = Report(Verdict.NOT_JUDGED, problem.name, STOPPED, label=problem.title)

    def progress(self) -> Progress:
        return Progress(_("Running the reference") if self._output is None else _("Running"), 0)

    def report(self) -> Report:
        return self._report

    def steps(self) -> Steps[None]:
        try:
            loaded = Loaded(self._input, (yield from self._jury.answer(self._input)))
            if self._output is None:
                yield from self._give_answer(loaded)
            else:
                self._report = yield from self._checked(loaded, self._output)
        except JuryError as error:
            cause = error.reason
            if isinstance(error, NoAnswer) and self._output is not None:
                cause = _("there is no answer to compare with: {reason}", reason=cause)
            self._report = self._report._replace(cause=cause)

    def _give_answer(self, loaded: Loaded) -> Steps[None]:
        cause = _("this is the answer to this input")
        self._report = self._report._replace(cause=cause, tried=Tried("", shown(loaded.answer)))
        if reason := (yield from validate(self._jury.problem, loaded)):
            note = _("This input may not be valid: {reason}.", reason=reason)
            self._report = self._report._replace(notes=[note])

    def _checked(self, loaded: Loaded, output: bytes) -> Steps[Report]:
        problem, report = self._jury.problem, self._report
        if not (mismatch := (yield from check(problem, loaded, output, self._jury.checker))):
            return report._replace(verdict=Verdict.ACCEPTED, cause=_("the output is right"))
        if mismatch.question:
            return report._replace(cause=mismatch.cause, question=mismatch.question)
        if reason := (yield from validate(problem, loaded)):
            cause = _("a right program may fail on this input: {reason}", reason=reason)
            return report._replace(cause=cause)
        return report._replace(verdict=Verdict.WRONG_ANSWER, cause=mismatch.cause)
