"""One judging on the page, which Python leaves after each request and takes up with the reply."""

import shlex
from typing import NotRequired, TypedDict

from gridwalk.grids.judging.problem import builtin
from gridwalk.judge.answering import Answering
from gridwalk.judge.checking import Checking
from gridwalk.judge.limits import Timing
from gridwalk.judge.loop import Judge
from gridwalk.judge.trial import Trial
from gridwalk.judge.verdicts import Report
from gridwalk.messages import Message, _
from gridwalk.page.lanes import Lane
from gridwalk.page.own_files import Own
from gridwalk.page.replies import OWN
from gridwalk.programs import logs
from gridwalk.programs.languages import Language
from gridwalk.programs.program import SOLUTION, Program
from gridwalk.programs.requests import Build, Built, Job, Run, Steps

_LANGUAGES = (Language.PYTHON, Language.C, Language.CPP)


class Step(TypedDict):
    """The judge's next request: a build or a job."""

    build: NotRequired[Build]
    job: NotRequired[Job]
    soon: NotRequired[list[Build]]  # the builds that will follow, for a device with cores to spare
    isAlone: bool  # must the other lanes wait, until a step says otherwise?
    progress: Message
    share: float


class Session:
    def __init__(
        self, lane: Lane, problem: str | Own, name: str | None = None, text: str | None = None
    ) -> None:
        """`name` and `text` are those of `Judging.judge_start`."""
        self.lane, self._name, self._text = lane, name, text
        self._may_be_cpp = False
        self._built_as_c: Built | None = None
        self._soon: list[Build] = []
        if isinstance(problem, str):
            self._task, self._problem, self._own = builtin(problem), problem, None
        else:
            from gridwalk.page.problems import task_of  # a built-in problem need not wait for it

            self._task, self._problem, self._own = task_of(problem), OWN, problem

    def start(self, solution: Program, *, may_be_cpp: bool = False) -> Step | None:
        self._solution, self._may_be_cpp = solution, may_be_cpp
        timing = Timing(pace=self.lane.pace)
        if self._text is not None:
            return self._begin(Trial(self._task, solution, timing, self._text))
        if self._own and self._name is None:
            from gridwalk.page.problems import judge_of

            judge, builds = judge_of(self._own, solution, timing)
            self._soon = [each for each in builds if each.program.language in _LANGUAGES]
            return self._begin(judge)
        judge = Judge(self._task, solution, timing, self.lane.clock, is_marking=bool(self._name))
        return self._begin(judge, self._after_preparing(judge, timing) if self._own else None)

    def ask(self, text: str, output: str | None) -> Step | None:
        task = self._task
        return self._begin(
            Answering(task, text) if output is None else Checking(task, text, output)
        )

    def built(self, reply: Built) -> Step | None:
        """Code that looks like C and does not build may be C++. If it builds as neither, the
        language with the fewer errors is taken for its own."""
        if self.lane.preparing:
            return self.step(reply)
        may_be_cpp, as_c = self._may_be_cpp, self._built_as_c
        self._may_be_cpp, self._built_as_c = False, None
        if may_be_cpp and not reply.succeeded:
            self._built_as_c = reply
            return self.start(self._solution._replace(language=Language.CPP))
        if as_c and not reply.succeeded and _error_count(as_c) <= _error_count(reply):
            self.start(self._solution._replace(language=Language.C))
            reply = as_c
        return self.step(reply)

    def step(self, reply: Built | Run | None) -> Step | None:
        try:
            request = self._steps.send(reply)
        except StopIteration:
            return None
        words, share = self._judge.progress()
        step: Step = {"progress": words, "share": share, "isAlone": self.lane.is_alone}
        if isinstance(request, Job):
            is_tried = isinstance(self._judge, Trial) and request.program == SOLUTION
            return {**step, "job": request._replace(is_watched=is_tried)}
        if (language := request.program.language) and language not in _LANGUAGES:
            return self.step(
                Built(False, unsupported_reason=self._cannot_run(request.program, language))
            )
        soon, self._soon = self._soon, []
        return {**step, "build": request, "soon": [each for each in soon if each != request]}

    def stopped(self, output: str, stderr: str) -> None:
        if isinstance(self._judge, Trial):
            self._judge.stopped(output, stderr)

    def report(self) -> Report:
        """An own problem goes by one name, so that a folder named "cave" is not taken for ours."""
        return self._judge.report()._replace(problem=self._problem, label=self._task.label)

    def _begin(
        self, judge: Judge | Trial | Answering | Checking, steps: Steps[None] | None = None
    ) -> Step | None:
        self._judge, self._steps = judge, self.lane.confirming(steps or judge.steps())
        return self.step(None)

    def _after_preparing(self, judge: Judge, timing: Timing) -> Steps[None]:
        yield from self.lane.prepare(self._task, timing)
        yield from judge.steps()

    def _cannot_run(self, program: Program, language: Language) -> Message:
        if program.name != SOLUTION:
            return _("only the command line can run {language}", language=language.title)
        problem = f"./{self._task.name}" if self._problem == OWN else self._problem
        return _(
            "the page cannot run {language}; this command judges it: {command}",
            language=language.title,
            command=shlex.join(["gridwalk", "judge", problem, self._name or "FILE"]),
        )


def _error_count(built: Built) -> int:
    return len(logs.compile_errors(built.log))
