"""Finds the line that a compiler or an interpreter blames, in what it prints.

Their own words are passed on as they are. Shells run them in English, so that these patterns hold.
"""

import re
from typing import NamedTuple

from gridwalk.messages import Message, _
from gridwalk.programs.languages import Language
from gridwalk.programs.program import GRADER, Program

_MOST_BLAMES = 20
_LONGEST = 300  # characters of a line that are looked at

_OWN = r"(?:solution\.(?:c|cpp|py|[cm]?js)|[^\s:(/\\]+\.java)"
_COMPILER_LINE = re.compile(rf"(?:^|[\s/\\]){_OWN}:(\d+)(?::\d+)?[:,]")
_COMPILER_ERROR = re.compile(r"\berror: (.*)|(undefined reference to .*)")
_PYTHON_FRAME = re.compile(r'^\s*File "(.*)", line (\d+)')
# A frame of Java's own has a module before a slash, and one of Node's has no file of ours.
_OTHER_FRAME = re.compile(r"^\s*at [^/(]*\([^:]+\.java:(\d+)\)|\bsolution\.[cm]?js:(\d+)")
_EXCEPTION = re.compile(
    r'^(?:Exception in thread ".*" |Uncaught )?(?:\w+\.)*(\w*(?:Error|Exception|Iteration))\b(.*)'
    r"|^terminate called after throwing an instance of '(.*)'"
)
_TRAITS = [language.traits for language in Language]
_OUT_OF_MEMORY = re.compile("|".join(each.out_of_memory for each in _TRAITS if each.out_of_memory))
_OWN_ERRORS = [each.compile_error for each in _TRAITS if each.compile_error]
_OWN_CRASHES = [pattern for each in _TRAITS for pattern in each.crashes]
_MISSING_MODULE = re.compile(r"(?:No module named|Cannot find (?:module|package)) '([^']+)'")
_MISSING_FILE = re.compile(
    r"FileNotFoundError: .*: '([^']+)'|ENOENT: .*, open '([^']+)'"
    r"|(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \(|$)",
    re.MULTILINE,
)
# untranslated: Python's words
_OF_PYTHON_2 = re.compile(r"parentheses in call to 'print'|name '(?:raw_input|xrange)' is not def")


class Blame(NamedTuple):
    """A line of a program, and what is wrong there. The words name the line."""

    line: int
    words: Message


def compile_errors(log: str) -> list[Blame]:
    """The errors of a build, each on the nearest line of the program that the log names."""
    if blame := traceback(log):
        return [blame]
    if found := _blames_by(_OWN_ERRORS, log):
        return found[:_MOST_BLAMES]
    blames, line, pending = list[Blame](), 0, ""
    for text in _lines(log):
        own, error = _COMPILER_LINE.search(text), _COMPILER_ERROR.search(text)
        # untranslated: the compiler's words
        if own and not text.startswith(("In file included", " ")):
            # A warning or a note is no context for the next error.
            is_context = pending or error or "required from" in text
            line = int(own[1]) if is_context else 0
        if error:
            pending = pending or error[1] or error[2]
        # For an error in a header, gcc names our line before it, and clang after.
        if pending and line and (own or error):
            blames.append(_blame(line, pending))
            line, pending = 0, ""
    return blames[:_MOST_BLAMES]


def first_error(log: str) -> str:
    """For a build whose errors have no line, such as a linker's."""
    errors = (_COMPILER_ERROR.search(text) for text in _lines(log))
    return next((error[1] or error[2] for error in errors if error), "")


def set_apart(log: str, program: Program) -> str:
    """Java's files keep their names, so a line of another could be taken for the main file's."""
    for name in (file.path for file in program.others if file.path.endswith(".java")):
        log = re.sub(rf"(?<![\w$])({re.escape(name)}):(\d+)", r"\1[\2]", log)
    return log


def exception(stderr: str) -> str | None:
    """The name of the uncaught exception."""
    found = _exception(stderr)
    return (found[1] or found[3]) if found else None


def crash(stderr: str) -> Message | None:
    """The uncaught exception, with its line if there is one."""
    if blame := traceback(stderr):
        return blame.words
    name = exception(stderr)
    return _("it raises {exception}", exception=name) if name else None


def traceback(stderr: str) -> Blame | None:
    """The innermost line of the program on the way to an uncaught exception, or a panic."""
    if panics := _blames_by(_OWN_CRASHES, stderr):
        return panics[0]
    if not (found := _exception(stderr)) or not found[1]:
        return None
    texts = _lines(stderr)
    python = [frame for text in texts if (frame := _PYTHON_FRAME.match(text))]
    # The outermost frame is the program's, under whatever name, unless a thread began there.
    files = [frame[1] for frame in python]
    own = next((file for file in files if file.endswith("solution.py")), None)
    if not own and files and not files[0].endswith(GRADER):
        own = files[0]
    lines = [frame[2] for frame in reversed(python) if frame[1] == own]
    lines += [frame[1] or frame[2] for text in texts if (frame := _OTHER_FRAME.search(text))]
    return _blame(int(lines[0]), found[1] + found[2]) if lines else None


def is_syntax_error(stderr: str) -> bool:
    """Did Python refuse the program before running any of it?"""
    is_refusal = exception(stderr) in ("SyntaxError", "IndentationError", "TabError")
    # untranslated: Python's words
    return is_refusal and "Traceback (most recent call last)" not in stderr


def shows_python_2(log: str) -> bool:
    return bool(_OF_PYTHON_2.search(log))


def is_out_of_memory(stderr: str) -> bool:
    return bool(_OUT_OF_MEMORY.search(stderr))


def missing_module(stderr: str) -> str | None:
    found = _MISSING_MODULE.search(stderr)
    return found[1] if found else None


def missing_file(stderr: str) -> str | None:
    found = _MISSING_FILE.search(stderr)
    return (found[1] or found[2] or found[3]) if found else None


def _exception(stderr: str) -> re.Match[str] | None:
    found = [match for text in _lines(stderr) if (match := _EXCEPTION.match(text))]
    return found[-1] if found else None


def _blames_by(patterns: list[str], log: str) -> list[Blame]:
    text = "\n".join(_lines(log))
    found = (match for each in patterns for match in re.finditer(each, text, re.MULTILINE))
    return [_blame(int(match["line"]), match["words"]) for match in found]


def _blame(line: int, words: str) -> Blame:
    return Blame(line, _("line {line}: {error}", line=line, error=words.strip()))


def _lines(log: str) -> list[str]:
    return [line[:_LONGEST] for line in log.splitlines()]
