"""The problem's files that are built with every solution: headers, and a grader that has `main`."""

import ast
import re
import warnings
from collections.abc import Mapping
from typing import NamedTuple

from gridwalk.messages import Message, _
from gridwalk.programs.languages import Language, by_suffix, is_c_family, without_comments
from gridwalk.programs.libraries import missing_imports
from gridwalk.programs.program import GRADER, File, Program

_SUPPORTED = (Language.C, Language.CPP, Language.JAVA, Language.PYTHON)
_MAIN = re.compile(r"\bmain\s*\(")
_DRIVERS = ("main", "__main__", "grader", "stub")  # the names of scripts that start a program
# untranslated: the linkers' words
_TWO_MAINS = re.compile(
    r"(?:multiple definition of|duplicate symbol:?) \W?_*(?:original_)?main(?:_void|_argc_argv)?\b"
)
# untranslated: the linkers' words
_NO_MAIN = re.compile(r'undefined (?:reference to|symbol:) \W?(?:main|WinMain)\b|"_main", refer')
# untranslated: code. It makes the solution a module of the name that a grader imports.
_ALIAS = b"import sys, solution\nsys.modules[__name__] = solution\n"
_OWN_MAIN = _("it has a main function, and so has the problem's grader; remove yours")


class Included(NamedTuple):
    files: Mapping[Language | None, tuple[File, ...]] = {}  # None: for every other language
    needs_grader: bool = False  # is a solution never a whole program?

    def added_to(self, program: Program) -> Program:
        """Each takes the place of the solution's own file of that name.

        A Python grader's missing import becomes the solution. A second call changes nothing.
        """
        if not (added := self._files_for(program)):
            return program
        if program.is_python and (script := self._grader(program)):
            wanted = {f"{name}.py" for name in missing_imports(script, added)}
            lacking = wanted - {"solution.py", *(file.path for file in program.others)}
            added = (*(File(path, _ALIAS) for path in lacking), *added, File(GRADER, script.data))
        paths = {file.path for file in added}
        own = (file for file in program.others if file.path not in paths)
        return program._replace(others=(*own, *added))

    def why_not_judged(self, program: Program) -> Message | None:
        if not program.language or program.source is None:
            return None
        language, grader = program.language.written_in, self._grader(program)
        if not grader:
            lacking = _("the problem has no grader for {language}", language=language.title)
            return lacking if self.needs_grader else None
        if language not in _SUPPORTED:
            return _("a grader in {language} is not supported", language=language.title)
        if program.is_python and len(missing_imports(grader, self._files_for(program))) != 1:
            return _(
                "it is not clear under which name the problem's {name} imports a solution",
                name=grader.path,
            )
        return None

    def fault_of_grader(self, program: Program, log: str) -> Message | None:
        """Why it does not build, whatever the solution is. Java's errors may be the solution's."""
        grader, error = self._grader(program), ""
        if grader and program.is_python:
            error = _syntax_error(grader)
        elif grader and is_c_family(program.language):
            found = re.search(rf"(?m)^{re.escape(grader.path)}:\d+:\d+: error: (.*)", log)
            error = found[1] if found else ""
        if not grader or not error:
            return None
        return _("the problem's {name} does not build: {cause}", name=grader.path, cause=error)

    def fault_of_main(self, program: Program, log: str) -> Message | None:
        """A program needs exactly one. `log` is that of its build."""
        if not self._grader(program):
            lacking = _("it has no main function, and the problem has no grader that has one")
            return lacking if _NO_MAIN.search(log) else None
        if program.language is Language.JAVA:  # any of its classes may have one
            code = without_comments(program.source or "", Language.JAVA)
            return _OWN_MAIN if re.search(r"\bstatic\s+void\s+main\s*\(", code) else None
        return _OWN_MAIN if _TWO_MAINS.search(log) else None

    def _files_for(self, program: Program) -> tuple[File, ...]:
        if not program.language or program.source is None:
            return ()
        return self.files.get(program.language.written_in, self.files.get(None, ()))

    def _grader(self, program: Program) -> File | None:
        language = program.language and program.language.written_in
        built = (language, Language.C) if language is Language.CPP else (language,)
        sources = (file for file in self._files_for(program) if by_suffix(file.path) in built)
        return next(filter(is_grader, sources), None)


def _syntax_error(script: File) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(script.data, script.path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return str(error)
    return ""


def is_grader(file: File) -> bool:
    """Is it where a program starts?"""
    language = by_suffix(file.path)
    if language in (Language.PYTHON, Language.JAVASCRIPT):
        return file.path.partition(".")[0].lower() in _DRIVERS
    code = without_comments(file.data.decode(errors="replace"), language)
    return bool(language and _MAIN.search(code))
