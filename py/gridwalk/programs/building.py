"""Has a program built, and says why a build failed."""

from gridwalk.messages import Message, _
from gridwalk.programs import libraries, logs
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built
from gridwalk.programs.steps import Steps

MAX_SOURCE = 1_000_000  # characters; contests allow far less
TOO_LARGE = _("the source is larger than the limit of {size} MB", size=MAX_SOURCE // 10**6)


def build(request: Build) -> Steps[Built]:
    """No executor is asked to build a program that is empty, too large or in Python 2."""
    if _is_empty(request.program):
        return Built(False)
    if len(request.program.source or "") > MAX_SOURCE:
        return Built(False, unsupported_reason=TOO_LARGE)
    if reason := request.program.unsupported_reason:
        return Built(False, unsupported_reason=reason)
    built: Built = yield request
    return built._replace(log=logs.set_apart(built.log, request.program))


def why_not_judged(program: Program, built: Built) -> Message | None:
    """Why a failed build may not be the program's fault."""
    return built.unsupported_reason or libraries.lacking(program, built.log)


def why_not_built(program: Program, built: Built) -> Message:
    if _is_empty(program):
        return _("the program is empty")
    if reason := why_not_judged(program, built):
        return reason
    if blames := logs.compile_errors(built.log):
        return blames[0].words
    if error := built.error or logs.first_error(built.log):
        return _("it does not compile: {error}", error=error)
    return _("it does not compile")


def _is_empty(program: Program) -> bool:
    return program.source is not None and not program.source.strip()
