"""The problem's files that are built with every solution: headers, and a grader that has `main`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from gridwalk.messages import Message, _
from gridwalk.programs.languages import Language, by_suffix, is_c_family, without_comments
from gridwalk.programs.program import File, Program

_MAIN = re.compile(r"\bmain\s*\(")
_DRIVERS = ("main", "__main__", "grader", "stub")  # the names of scripts that start a program
# untranslated: the linkers' words
_TWO_MAINS = re.compile(
    r"(?:multiple definition of|duplicate symbol:?) \W?_*(?:original_)?main(?:_void|_argc_argv)?\b"
)
# untranslated: the linkers' words
_NO_MAIN = re.compile(r'undefined (?:reference to|symbol:) \W?(?:main|WinMain)\b|"_main", refer')
_OWN_MAIN = _("it has a main function, and so has the problem's grader; remove yours")


class Included(NamedTuple):
    files: Mapping[Language | None, tuple[File, ...]] = {}  # None: for every other language
    needs_grader: bool = False  # is a solution never a whole program?

    def added_to(self, program: Program) -> Program:
        """Each takes the place of the solution's own file of that name."""
        if not (added := self._files_for(program)):
            return program
        paths = {file.path for file in added}
        own = (file for file in program.others if file.path not in paths)
        return program._replace(others=(*own, *added))

    def why_not_judged(self, program: Program) -> Message | None:
        if not program.language or program.source is None:
            return None
        language, has_grader = program.language.written_in, self._has_grader(program)
        if has_grader and not is_c_family(language) and language is not Language.JAVA:
            return _("a grader in {language} is not supported", language=language.title)
        if self.needs_grader and not has_grader:
            return _("the problem has no grader for {language}", language=language.title)
        return None

    def fault_of_main(self, program: Program, log: str) -> Message | None:
        """A program needs exactly one. `log` is that of its build."""
        if not self._has_grader(program):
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

    def _has_grader(self, program: Program) -> bool:
        language = program.language and program.language.written_in
        built = (language, Language.C) if language is Language.CPP else (language,)
        return any(by_suffix(f.path) in built and is_grader(f) for f in self._files_for(program))


def is_grader(file: File) -> bool:
    """Is it where a program starts?"""
    language = by_suffix(file.path)
    if language in (Language.PYTHON, Language.JAVASCRIPT):
        return file.path.partition(".")[0].lower() in _DRIVERS
    code = without_comments(file.data.decode(errors="replace"), language)
    return bool(language and _MAIN.search(code))
