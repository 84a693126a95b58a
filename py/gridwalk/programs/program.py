"""A program: a solution, or one of the jury's, such as a checker. All are built and run alike."""

from typing import NamedTuple

from gridwalk.programs.languages import Language


class File(NamedTuple):
    path: str  # with slashes, within the folder of the program's main file
    data: bytes


class Program(NamedTuple):
    language: Language | None  # None for a command of which nothing is known
    source: str | None  # the text of its main file; None for a command
    others: tuple[File, ...] = ()  # headers, modules and further sources
