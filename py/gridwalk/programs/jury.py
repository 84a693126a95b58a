"""Builds and runs the jury's programs. One that fails raises JuryError, which names it."""

from typing import NamedTuple

from gridwalk.messages import Message, _
from gridwalk.programs import logs
from gridwalk.programs.building import why_not_built
from gridwalk.programs.endings import needs_quiet_rerun, run_job, why_failed
from gridwalk.programs.program import File, Program
from gridwalk.programs.requests import Build, Built, Ending, Job, Run
from gridwalk.programs.steps import Steps

MEMORY = 2**30
OUTPUT_LIMIT = 8 * 2**20
_SECONDS = 30
_LONGEST_EXCERPT = 300  # characters


class JuryProgram(NamedTuple):
    name: str  # its path among the problem's files
    alternatives: tuple[Program, ...]  # usually one; the first that builds is used
    unsupported_reason: Message | None = None  # why there is no alternative, if there is none
    files: tuple[File, ...] = ()  # that it was made from
    arguments: tuple[str, ...] = ()  # of a generator, before its seed


class JuryError(Exception):
    """One of the problem's own programs or files has failed, so the solution is not judged."""

    def __init__(self, reason: Message, given: bytes = b"") -> None:
        super().__init__(reason)
        self.reason = reason
        self.input = given  # on which it failed, if the user has no other way to see that


def built(
    program: JuryProgram, memory: int = MEMORY, defines: tuple[str, ...] = ()
) -> Steps[Build]:
    """The first of its alternatives that builds."""
    cause = program.unsupported_reason or ""
    for alternative in program.alternatives:
        reply: Built = yield (build := Build(alternative, memory, defines=defines))
        if reply.succeeded:
            return build
        cause = why_not_built(alternative, reply)
    words = _("the problem's {name} does not build: {cause}", name=program.name, cause=cause)
    raise JuryError(words)


def job_of(program: JuryProgram, given: bytes) -> Steps[Job]:
    """With limits that only a broken program meets."""
    return Job((yield from built(program)), given, _SECONDS, _SECONDS, MEMORY, OUTPUT_LIMIT)


def run(program: JuryProgram, job: Job, *, may_crash: bool = False) -> Steps[Run]:
    """A run that ended by itself, with any exit code."""
    result = yield from run_job(job)
    if needs_quiet_rerun(result):
        result = yield from run_job(job._replace(is_alone=True))
    if result.ending is Ending.EXITED or (may_crash and result.ending is Ending.KILLED):
        return result
    raise failure(program, job, result)


def failure(program: JuryProgram, job: Job, result: Run) -> JuryError:
    cause = why_failed(job, result)
    if not logs.crash(result.stderr) and (feedback := excerpt(result.stderr)):
        cause = _("{cause} ({feedback})", cause=cause, feedback=feedback)
    return JuryError(_("the problem's {name} failed: {cause}", name=program.name, cause=cause))


def excerpt(said: str | bytes) -> str:
    """Its start, on one line."""
    start = said[: 4 * _LONGEST_EXCERPT]
    line = " ".join((start if isinstance(start, str) else start.decode(errors="replace")).split())
    return line if len(line) <= _LONGEST_EXCERPT else f"{line[:_LONGEST_EXCERPT]}..."
