"""A program: a solution, or one of the jury's, such as a checker. All are built and run alike."""

import re
from contextlib import suppress
from typing import NamedTuple

from gridwalk.messages import Message, _
from gridwalk.programs.languages import Language, is_c_family

# A Python program that has this file among its others starts there, and not in its main file.
GRADER = "__grader__.py"

_CODING = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")
_PYTHON_2 = re.compile(r"\ufeff?#!.*(?:python|pypy)2")


class File(NamedTuple):
    path: str  # with slashes, within the folder of the program's main file
    data: bytes


class Program(NamedTuple):
    language: Language | None  # None for a command of which nothing is known
    source: str | None  # the text of its main file; None for a command
    others: tuple[File, ...] = ()  # headers, modules and further sources
    encoding: str = "utf-8"  # in which its main file was saved

    @property
    def data(self) -> bytes:
        """Its main file."""
        return source_bytes(self.language, self.source or "", self.encoding)

    @property
    def is_python(self) -> bool:
        return bool(self.language and self.language.written_in is Language.PYTHON)

    @property
    def unsupported_reason(self) -> Message | None:
        if self.is_python and _PYTHON_2.match(self.source or ""):
            return _("its first line asks for Python 2, and only Python 3 is here")
        return None


def source_bytes(language: Language | None, text: str, encoding: str) -> bytes:
    """A file as its compiler gets it. A header has no language.

    The strings of C and C++ are bytes, so those files stay as they were saved. Other languages
    read characters, and get them in UTF-8, which every one of them accepts.
    """
    if not language or is_c_family(language):
        with suppress(UnicodeEncodeError, LookupError):  # an edit may have added any character
            return text.encode(encoding)
    elif language.written_in is Language.PYTHON:
        text = _CODING.sub(r"\1utf-8", text)
    return text.encode(errors="replace")
