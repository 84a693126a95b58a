"""The report on a solution that does not build."""

from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import _
from gridwalk.problem.functions import Hint
from gridwalk.programs import logs
from gridwalk.programs.building import why_not_built, why_not_judged
from gridwalk.programs.languages import Language, by_code
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Built

PYTHON_2 = Hint(_("it looks like Python 2, but was run as Python 3"))
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000"


def failure_report(problem: str, program: Program, built: Built) -> Report:
    cause = why_not_built(program, built)
    if why_not_judged(program, built):
        return Report(Verdict.NOT_JUDGED, problem, cause, log=built.log)
    blames = logs.compile_errors(built.log)
    line = blames[0].line if blames else None
    hint = _wrong_language(program) or _odd_space(program, line)
    hint = PYTHON_2 if logs.shows_python_2(built.log) else hint
    return Report(
        Verdict.COMPILE_ERROR, problem, cause, hint=hint, blames=blames, line=line, log=built.log
    )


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
