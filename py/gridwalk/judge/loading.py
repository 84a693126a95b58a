"""A test's bytes, as a program is given them."""

from typing import NamedTuple

from gridwalk.files.decoding import for_program
from gridwalk.files.folders import Entry, UnreadableError
from gridwalk.messages import _
from gridwalk.problem import Test
from gridwalk.programs.jury import JuryError


class Loaded(NamedTuple):
    input: bytes
    answer: bytes = b""  # a right output; a checker may accept others
    test: Test | None = None  # that it is, or was shrunk from; None for an input of the user's
    has_answer: bool = True  # with none, a solution passes if it ends well

    @property
    def name(self) -> str:
        return self.test.name if self.test else ""


def is_stored(test: Test) -> bool:
    return isinstance(test.input, Entry) and test.answer is not None


def stored(test: Test) -> Loaded:
    """For a test whose input and answer are both files."""
    assert isinstance(test.input, Entry)
    assert test.answer
    return Loaded(read(test.input), read(test.answer), test)


def read(file: Entry) -> bytes:
    """Raises JuryError."""
    try:
        return for_program(file.read(file.size))
    except UnreadableError as error:
        raise JuryError(_("{name}: {words}", name=file.path, words=error.message)) from None
