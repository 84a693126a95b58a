"""The files that a solution may use in place of the standard streams.

Where nobody has stated them, they are the names in its own code. A name too many does no harm, as
the input is always on standard input too, and standard output always counts.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gridwalk.problem import Problem
from gridwalk.problem.rules import Origin
from gridwalk.programs.languages import without_comments
from gridwalk.programs.program import Program

_MOST_NAMES = 6  # of inputs, since each is a copy of the test
_NEAR = 80  # characters before a literal, that may tell what it is for

PLAIN_NAME = re.compile(r"\w[\w-]{0,60}(?:\.\w{1,6}){0,2}", re.ASCII)
_LITERAL = re.compile(r"""(["'`])((?:\\.|(?!\1)[^\\\n])*+)\1""")
# A whole name, or the end of one that is put together: ".inp", "{name}.in" or "%s.out".
_NAME = re.compile(
    r"(?:\./)?(?:(?P<stem>\w[\w.-]{0,60})|%s|\$?\{[^{}]*\}|\$\w+|)"
    r"(?P<suffix>\.(?:inp?|input|out?|output|ans|ok|res|sol|txt|dat))",
    re.IGNORECASE | re.ASCII,
)
_STEM = re.compile(r"(?![rwa][bt]?$)\w[\w-]{0,60}", re.ASCII)  # "r" and "wb" are modes
_BEFORE_STEM = re.compile(r"task|name|file|prob|io\b|open|define", re.IGNORECASE)
_INPUT = re.compile(r"\.(?:inp?|input)$|^in(?:p|put)?\d*\.(?:txt|dat)$", re.IGNORECASE)
_OUTPUT = re.compile(r"\.(?!txt|dat)\w+$|out(?:put)?\d*\.\w+$", re.IGNORECASE)
# Not before a plain `open(`, whose mode tells.
_BEFORE_OUTPUT = re.compile(r"(?:out|ofstream|writ|print|create)(?!.*[^.]open\($)", re.IGNORECASE)
_WRITE_MODE = re.compile(r"""\s*,\s*(?:mode\s*=\s*)?(?:["'][wa]|(?:std::)?ios\w*::out)""")
_OPENS = re.compile(r"open\s*\(|fstream\s+\w|\bFile|FileSync")
_MAY_DO_WITHOUT = re.compile(
    r"[Ee]xists|is_?[Ff]ile|is_open|\b(?:access|except|catch)\b|\bif\b.*(?:open|fstream)"
)


class FileNames(NamedTuple):
    inputs: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()


class _Literal(NamedTuple):
    text: str
    before: str  # the code from the start of its statement, or from the literal before it
    is_written: bool  # does a mode such as "w" follow it?


def allowed(problem: Problem, solution: Program) -> FileNames:
    rules = problem.rules
    if rules.origins.files is Origin.NOBODY:
        return named_by(solution, problem)
    if not rules.files:
        return FileNames()
    if not rules.files_in_any_case:
        return FileNames(rules.files[:1], rules.files[1:])
    spellings = (
        (stated, *(name for name in (*names, stated.lower()) if name.lower() == stated.lower()))
        for stated, names in zip(rules.files, named_by(solution, problem), strict=True)
    )
    return FileNames(*(tuple(dict.fromkeys(names)) for names in spellings))


def named_by(solution: Program, problem: Problem) -> FileNames:
    """A command has no code to read, so it gets the most usual names."""
    if solution.source is not None:
        return _in_code(solution)
    stems = [problem.name] if _STEM.fullmatch(problem.name) else []
    return FileNames(
        ("input.txt", *(f"{stem}.in" for stem in stems)),
        ("output.txt", *(f"{stem}.out" for stem in stems)),
    )


def is_named_as_output(name: str) -> bool:
    """As sum.out and output.txt are, and debug.txt is not."""
    return bool(_OUTPUT.search(name)) and not _INPUT.search(name)


def may_open_files(solution: Program) -> bool:
    return solution.source is None or bool(_OPENS.search(_code(solution)))


def may_do_without_files(solution: Program) -> bool:
    """Many look for a file first, and take it as a sign that they are on their author's machine."""
    return bool(_MAY_DO_WITHOUT.search(_code(solution)))


@lru_cache(maxsize=32)
def _code(solution: Program) -> str:
    texts = [solution.source or "", *(f.data.decode(errors="replace") for f in solution.others)]
    return "\n".join(without_comments(text, solution.language) for text in texts)


@lru_cache(maxsize=32)
def _in_code(solution: Program) -> FileNames:
    literals = list(_literals(_code(solution)))
    words = [literal for literal in literals if _STEM.fullmatch(literal.text)]
    stems = [word for word in words if _BEFORE_STEM.search(word.before)] or words
    is_output: dict[str, bool] = {}
    for text, before, is_written in literals:
        if not (found := _NAME.fullmatch(text)):
            continue
        for stem in [found["stem"]] if found["stem"] else [s.text for s in stems[:_MOST_NAMES]]:
            name = stem + found["suffix"]
            seems_written = is_written or is_named_as_output(name) or _BEFORE_OUTPUT.search(before)
            if seems_written and not _INPUT.search(name):
                is_output[name] = True
            else:
                is_output.setdefault(name, False)
    inputs = tuple(name for name in is_output if not is_output[name])
    return FileNames(inputs[:_MOST_NAMES], tuple(filter(is_output.get, is_output)))


def _literals(code: str) -> Iterator[_Literal]:
    end = 0
    for found in _LITERAL.finditer(code):
        before, end = re.split("[;\n]", code[end : found.start()])[-1][-_NEAR:], found.end()
        yield _Literal(found[2], before, bool(_WRITE_MODE.match(code, end)))
