"""Has a program built, and explains a build that fails."""

from gridwalk.judge.verdicts import Hint, Report, Verdict
from gridwalk.messages import _
from gridwalk.programs import logs
from gridwalk.programs.languages import Language, by_code
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Steps

MAX_SOURCE = 1_000_000  # characters; contests allow far less
TOO_LARGE = _("the source is larger than the limit of {size} MB", size=MAX_SOURCE // 10**6)

_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000"


def build(request: Build) -> Steps[Built]:
    """No shell is asked to build a program that is empty or too large."""
    if _is_empty(request.program):
        return Built(False)
    if len(request.program.source or "") > MAX_SOURCE:
        return Built(False, obstacle=TOO_LARGE)
    built: Built = yield request
    return built._replace(log=logs.set_apart(built.log, request.program))


def failure_report(problem: str, program: Program, built: Built) -> Report:
    if _is_empty(program):
        return Report(Verdict.COMPILE_ERROR, problem, _("the program is empty"))
    if built.obstacle:
        return Report(Verdict.NOT_JUDGED, problem, built.obstacle, log=built.log)
    blames, cause = logs.compile_errors(built.log), _("it does not compile")
    line = blames[0].line if blames else None
    if blames:
        cause = blames[0].words
    elif error := logs.first_error(built.log):
        cause = _("it does not compile: {error}", error=error)
    hint = _wrong_language(program) or _odd_space(program, line)
    return Report(
        Verdict.COMPILE_ERROR, problem, cause, hint=hint, blames=blames, line=line, log=built.log
    )


def _is_empty(program: Program) -> bool:
    return program.source is not None and not program.source.strip()


def _wrong_language(program: Program) -> Hint | None:
    language, seems = program.language, by_code(program.source or "")
    is_c_as_cpp = (seems, language) == (Language.C, Language.CPP)
    if not language or not seems or seems is language or is_c_as_cpp:
        return None
    words = _(
        "it was built as {language}, but looks like {other}",
        language=language.title,
        other=seems.title,
    )
    return Hint(words)


def _odd_space(program: Program, line: int | None) -> Hint | None:
    lines = (program.source or "").split("\n")
    if not line or not any(char in _ODD_SPACES for char in "".join(lines[line - 1 : line])):
        return None
    words = _(
        "line {line} has a no-break or other odd space, as code copied from a web page "
        "does; replace each with a plain space",
        line=line,
    )
    return Hint(words, line=line)
