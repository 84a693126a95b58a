"""The public Python interface, which keeps the core's own types out of sight."""

from __future__ import annotations

from dataclasses import dataclass

from gridwalk.grids import PROBLEMS
from gridwalk.grids.loading import load
from gridwalk.grids.reading.remarks import ReadError


class InputError(ValueError):
    """The input has no answer. Lines and columns count from 1, columns in code points."""

    def __init__(self, line: int, column: int, message: str) -> None:
        super().__init__(line, column, message)
        self.line = line
        self.column = column
        self.message = message

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


@dataclass(frozen=True)
class Note:
    """The input was solved, but it departs from the statement here, or needed a guess."""

    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


@dataclass(frozen=True)
class Result:
    """The exact output, the name of the problem that was solved, and the notes."""

    output: str
    problem: str
    notes: list[Note]


def solve(text: str | bytes, problem: str | None = None) -> Result:
    """Solve contest input as "maze", "lakes" or "cave"; by default, as the one it looks like.

    Bytes are decoded as a file would be. Raises InputError if the input has no answer.
    """
    if problem is not None and problem not in PROBLEMS:
        # untranslated: the API is in English
        raise ValueError(f"unknown problem {problem!r}; expected one of {', '.join(PROBLEMS)}")
    try:
        loaded = load(text, problem)
    except ReadError as error:
        fault = error.message
        raise InputError(fault.line, fault.column, str(fault.text)) from None
    notes = [Note(note.line, note.column, str(note.text)) for note in loaded.notes]
    return Result("".join(loaded.answers()), loaded.problem.name, notes)
