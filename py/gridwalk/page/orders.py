"""The scheduler's orders as JavaScript takes them, and its replies as the scheduler takes them.

A program crosses the bridge once, with the order to build it. Its jobs name it by a key, which is
the same for equal builds, so that the page can keep a build from one piece of work to the next.
"""

import shlex
from collections.abc import Sequence
from hashlib import sha256
from typing import NotRequired, TypedDict, cast

from gridwalk.executors.browser.clang.widening import restored
from gridwalk.inputs.generator import Generator
from gridwalk.judge.scheduler import Scheduler
from gridwalk.messages import Message, _
from gridwalk.page.bridge import received
from gridwalk.problem import GeneratorRun, Problem
from gridwalk.programs import requests
from gridwalk.programs.jury import JuryError
from gridwalk.programs.languages import Language
from gridwalk.programs.libraries import Library, supplied
from gridwalk.programs.requests import Build, Built, Ending, Run
from gridwalk.programs.steps import Steps

LANGUAGES = (Language.PYTHON, Language.C, Language.CPP)  # that the page can run


class Job(TypedDict):
    """The fields of `requests.Job` that a sandbox needs."""

    input: bytes
    wall_seconds: float
    memory: int
    stdout_limit: int
    arguments: Sequence[str]
    files: dict[str, bytes]
    output_files: dict[str, int]
    write_limit: int
    stderr_kept: int
    is_watched: bool


class Order(TypedDict):
    """It has either a build or a job."""

    number: int
    key: str  # of the build
    isJurys: bool  # is the program one of the problem's own?
    build: NotRequired[Build]
    job: NotRequired[Job]


class BuildReply(TypedDict):
    succeeded: bool
    log: NotRequired[str]
    sanitized: NotRequired[bool]
    unsupported_reason: NotRequired[Message]
    portability_warning: NotRequired[Message]


class RunReply(TypedDict):
    """From the sandbox, where the user's code could have written anything."""

    ending: Ending
    output: bytes
    stderr: str
    seconds: float
    memory: int
    code: int
    detail: str
    files: dict[str, bytes]


class Reply(TypedDict, total=False):
    """It has one of these."""

    built: BuildReply
    run: RunReply
    failure: Message | str  # why the page could not do it, such as a download that broke off


class Orders:
    """Those of one piece of work."""

    def __init__(
        self, steps: Steps[None], slots: int, problem: Problem, target: str, library: Library
    ) -> None:
        """`target` is what a command would call the solution's file, or the class's folder."""
        self._scheduler = Scheduler(steps, slots, runs_per_build=1)  # a build has one sandbox
        self._library = library
        self._keys: dict[Build, str] = {}
        programs = [
            *problem.checkers,
            *problem.validators,
            *problem.references,
            *problem.generators,
            *(t.input.generator for t in problem.tests if isinstance(t.input, GeneratorRun)),
            *(Generator(each).as_run for each in problem.generators),
        ]
        self._jurys = {each for program in programs if program for each in program.alternatives}
        name = problem.name if problem.functions else f"./{problem.name}"
        self._command = shlex.join(["gridwalk", "judge", name, target])

    @property
    def is_done(self) -> bool:
        return self._scheduler.is_done

    def take(self) -> list[Order]:
        """What to start now. A build in a language that the page lacks is answered here."""
        taken = []
        while orders := self._scheduler.orders():
            for number, request in orders:
                if isinstance(request, Build) and (reason := self._unsupported_reason(request)):
                    self._scheduler.reply(number, Built(False, unsupported_reason=reason))
                else:
                    taken.append(self._order(number, request))
        return taken

    def reply(self, number: int, reply: Reply) -> None:
        if "built" in reply:
            self._scheduler.reply(number, received(Built, reply["built"]))
        elif "run" in reply:
            self._scheduler.reply(number, _run(reply["run"]))
        else:
            reason = received(Message, reply["failure"])
            words = _("the judge could not run: {reason}", reason=reason)
            self._scheduler.reply(number, JuryError(words))

    def _order(self, number: int, request: Build | requests.Job) -> Order:
        build = request if isinstance(request, Build) else request.build
        if build not in self._keys:
            self._keys[build] = sha256(ascii(self._whole(build)).encode()).hexdigest()
        is_jurys = build.program in self._jurys
        order: Order = {"number": number, "key": self._keys[build], "isJurys": is_jurys}
        if isinstance(request, Build):
            return {**order, "build": self._whole(request)}
        return {**order, "job": for_sandbox(request)}

    def _whole(self, build: Build) -> Build:
        return build._replace(program=supplied(build.program, self._library))

    def _unsupported_reason(self, build: Build) -> Message | None:
        language = build.program.language
        if not language or language in LANGUAGES:
            return None
        if build.program in self._jurys:
            return _("only the command line can run {language}", language=language.title)
        return _(
            "the page cannot run {language}; this command judges it: {command}",
            language=language.title,
            command=self._command,
        )


def for_sandbox(job: requests.Job) -> Job:
    return cast("Job", {field: getattr(job, field) for field in Job.__required_keys__})


def restored_text(printed: str) -> str:
    return restored(printed.encode(errors="replace")).decode()


def _run(reply: RunReply) -> Run:
    """Pyodide hands over a memoryview where JavaScript had bytes."""
    return Run(**reply)._replace(
        ending=Ending(reply["ending"]),
        output=restored(bytes(reply["output"])),
        stderr=restored_text(reply["stderr"]),
        memory=reply["memory"] or None,
        files={path: bytes(data) for path, data in reply["files"].items()},
    )
