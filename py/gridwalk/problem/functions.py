"""What a built-in problem has in place of the jury's programs. Inputs and outputs are text here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gridwalk.inputs.shrinking import Pass, Shrinker
from gridwalk.messages import Message
from gridwalk.problem.questions import Question
from gridwalk.programs.steps import Steps

if TYPE_CHECKING:
    from gridwalk.problem import Problem


class Mismatch(NamedTuple):
    """The first thing that is wrong with an output."""

    cause: Message
    kind: object = None  # while an input is shrunk, its mismatch must stay of the same kind
    case: int = 0  # from 0, where an input holds several cases
    question: Question | None = None  # if it is wrong only under a rule that nobody has stated
    share: float = 0  # of the test's points, that a checker gives it all the same; less than 1


class Hint(NamedTuple):
    words: Message
    route: Sequence[int] = ()  # the cells of a path to draw on the map, which shows the mistake
    line: int | None = None  # that the words speak of


class Observation(NamedTuple):
    """What a solution did on one input."""

    input: str
    output: str
    has_answered: bool  # did it end well, whatever it printed?
    passed: bool


Probe = Callable[[str], Steps[Observation]]  # runs the solution on an input


class Functions(Protocol):
    def answer(self, text: str) -> str:
        """A right output. Raises Refusal for an input that has none."""

    def validate(self, text: str) -> Message | None:
        """Why an input is not valid, if it is not."""

    def check(self, text: str, output: str) -> Mismatch | None: ...

    def passes(self, shrinker: Shrinker) -> Sequence[Pass]:
        """The ways to make an input smaller, the coarsest first."""

    def hint(
        self, failed: Observation, earlier: list[Observation], probe: Probe
    ) -> Steps[Hint | None]:
        """The mistake behind a wrong answer or a crash. `earlier` holds the runs of the tests."""

    def size(self, text: str) -> Message:
        """How large an input is, such as "3 cases"."""

    def is_tiny(self, text: str) -> bool:
        """Would any recursion that ends on this input fit in a browser's small stack?"""

    def similar_problems(self) -> Sequence[Problem]:
        """Those that a solution may have been written for instead."""
