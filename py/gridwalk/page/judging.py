"""The judge, as the page calls it. The user's code never runs here, only in the sandbox."""

import io
from collections.abc import Iterable
from importlib.resources import files
from typing import NotRequired, TypedDict
from zipfile import ZipFile

from gridwalk.classroom.projects import OtherFile, program_of
from gridwalk.executors.browser.clang.widening import restored
from gridwalk.grids import GridProblem
from gridwalk.grids.common.checker import Marks
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.checking import check
from gridwalk.grids.judging.suspects import observed
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import Message, _
from gridwalk.page.bridge import received
from gridwalk.page.lanes import Company
from gridwalk.page.own_files import Own
from gridwalk.page.session import Session, Step
from gridwalk.programs.languages import Language, guess
from gridwalk.programs.requests import Built, Ending, Run


class Checked(TypedDict):
    report: Report
    case: NotRequired[int]
    line: NotRequired[int]
    marks: NotRequired[Marks]


class BuildReply(TypedDict):
    succeeded: bool
    log: NotRequired[str]
    sanitized: NotRequired[bool]
    unsupported_reason: NotRequired[Message]
    portability_warning: NotRequired[Message]


class RunReply(TypedDict):
    """From the sandbox, where the user's code could have written anything."""

    ending: Ending
    output: str
    stderr: str
    seconds: float
    memory: int
    code: int
    detail: str
    files: dict[str, str]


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


class Judging:
    """Holds the judgings that are under way, by the numbers of their lanes."""

    def __init__(self) -> None:
        self._company = Company()
        self._sessions: dict[int, Session] = {}

    def runner(self) -> bytes:
        """All that the sandbox gets of Gridwalk: the package `runner`, as a zip to import from."""
        data = io.BytesIO()
        with ZipFile(data, "w") as archive:
            for file in files("gridwalk.executors.browser.runner").iterdir():
                if file.is_file():
                    archive.writestr(f"runner/{file.name}", file.read_bytes())
        return data.getvalue()

    def language_of(self, source: str) -> Language:
        return guess(source)

    def judge_start(
        self,
        lane: int,
        problem: str | Own,
        source: str,
        language: Language | None,
        name: str | None,
        text: str | None = None,
        parts: list[OtherFile] | None = None,
    ) -> Step | None:
        """The first request; once there is none, ask for the report, and then leave.

        `name` is that of the class that is being marked. With a `text`, the solution is only tried
        on that input. With neither, a problem that has a generator is searched for a
        counterexample. `parts` are the rest of a project's files.
        """
        session = self._sessions[lane] = Session(self._company.join(lane), problem, name, text)
        told = Language(language) if language else guess(source)
        others = [received(OtherFile, part) for part in parts or ()]
        solution = program_of(told, source.removeprefix("\ufeff"), others)
        return session.start(solution, may_be_cpp=language is None and told is Language.C)

    def judge_ask(self, lane: int, own: Own, text: str, output: str | None) -> Step | None:
        """Start as `judge_start` does, to find an input's answer, or else to check an output."""
        session = self._sessions[lane] = Session(self._company.join(lane), own)
        return session.ask(text, output)

    def judge_built(self, lane: int, built: BuildReply) -> Step | None:
        return self._sessions[lane].built(received(Built, built))

    def judge_ran(self, lane: int, run: RunReply) -> Step | None:
        run["output"], run["stderr"] = restored(run["output"]), restored(run["stderr"])
        reply = Run(**run)._replace(ending=Ending(run["ending"]), memory=run["memory"] or None)
        return self._sessions[lane].step(reply)

    def judge_stopped(self, lane: int, output: str, stderr: str) -> None:
        """In place of `judge_ran`, with what a watched job had printed when the user stopped it."""
        self._sessions[lane].stopped(restored(output), restored(stderr))

    def judge_report(self, lane: int) -> Report:
        return self._sessions[lane].report()

    def judge_leave(self, lane: int) -> None:
        """However the judging has ended, and even if it failed to start."""
        self._sessions.pop(lane, None)
        self._company.lanes.pop(lane, None)
