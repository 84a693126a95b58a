"""What the judge needs to know of a problem. The package `tasks` has the implementations."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gridwalk.judge.limits import SHRINK_SECONDS, Limits, Timing
from gridwalk.judge.verdicts import Hint
from gridwalk.messages import Message, _
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Steps, at_once

if TYPE_CHECKING:
    from gridwalk.inputs.shrinking import Shrinker
    from gridwalk.judge.tester import Outcome, Tester

Pass = Callable[[], Steps[None]]  # offers the shrinker smaller inputs of one kind


class Test(NamedTuple):
    input: str
    answer: str  # a right output; the task may accept others
    name: str = ""  # a shrunk input keeps the name of its test


class Group(NamedTuple):
    """Tests that are marked together. Each test is in one group."""

    name: str  # for programs to read
    title: Message | str
    indexes: Sequence[int]


def ungrouped(indexes: Sequence[int]) -> Group:
    return Group("tests", _("tests"), indexes)


class Fault(NamedTuple):
    """The first thing that is wrong with an output."""

    cause: Message
    kind: object = None  # while an input is shrunk, its fault must stay of the same kind
    case: int = 0  # from 0, where an input holds several cases


class TaskError(Exception):
    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class NoAnswer(TaskError):
    """Nothing can tell the answer to an input."""


class CannotShrink(TaskError):
    """No smaller input could be trusted. The reason is a whole sentence."""


class JuryFault(TaskError):
    """One of the problem's own programs or files has failed, so the solution is not judged."""

    def __init__(self, reason: Message, text: str = "") -> None:
        super().__init__(reason)
        self.text = text  # the input on which it failed, if the user has no other way to see that


class Task(Protocol):
    """A method that returns Steps may run the jury's programs, and raise JuryFault.

    A task inherits from this class, for the defaults of its last few members.
    """

    name: str  # for programs to read, as in a command or in JSON
    label: Message | str  # its name in a sentence
    files: tuple[str, str] | None  # that a solution may use in place of the standard streams

    @property
    def test_count(self) -> int: ...

    @property
    def accepted_note(self) -> Message:
        """Says which tests an accepted solution has passed."""

    def test(self, index: int) -> Steps[Test]:
        """The tests count from 0, and go from small to large."""

    def limits(self, language: Language | None) -> Limits: ...

    def output_limit(self, test: Test) -> int:
        """In bytes."""

    def objection(self, test: Test) -> Steps[Message | None]:
        """Why an input is not valid, if it is known not to be. Its answer is not looked at."""

    def answer(self, text: str) -> Steps[str]:
        """A right output for any input. Raises NoAnswer."""

    def fault(self, test: Test, output: str) -> Steps[Fault | None]: ...

    def passes(self, shrinker: Shrinker) -> Steps[Sequence[Pass]]:
        """The ways to make the input smaller, the coarsest first. Raises CannotShrink."""

    def size(self, text: str) -> Message:
        """How large an input is, such as "3 values"."""

    defines: tuple[str, ...] = ()  # the macros that its home judge defines
    shrink_seconds: float = SHRINK_SECONDS

    def groups(self) -> Sequence[Group]:
        return [ungrouped(range(self.test_count))]

    def prepare(self, timing: Timing) -> Steps[None]:
        """Do now what would otherwise be done on first need, so that a class can share it."""
        return at_once(None)

    def settle_limits(self, timing: Timing, language: Language | None) -> Steps[None]:
        """A run has timed out. If the limit was only the least that it could be, work it out."""
        return at_once(None)

    def confirm(self, test: Test) -> Steps[None]:
        """Check the answer to a shrunk input in another way. Raises CannotShrink."""
        return at_once(None)

    def hint(self, tester: Tester, failed: Outcome, earlier: list[Outcome]) -> Steps[Hint | None]:
        """The mistake behind the smallest failure. `earlier` holds the runs of the tests."""
        return at_once(None)

    def similar_tasks(self) -> Sequence[Task]:
        """The other problems that a solution may have been written for."""
        return ()
