"""What the judge has learnt so far. It can be stopped at any time, and these are then all true."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from gridwalk.judge.jury import GeneratedTests
from gridwalk.judge.search import Search
from gridwalk.judge.setups import WrongSetup
from gridwalk.judge.shrinking import Shrinking
from gridwalk.judge.tester import Outcome, Repeats
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message
from gridwalk.problem import Test
from gridwalk.problem.functions import Hint
from gridwalk.programs.jury import JuryError
from gridwalk.programs.logs import Blame
from gridwalk.programs.requests import Built


class Stage(Enum):
    BUILDING = auto()
    TESTING = auto()
    CHECKING = auto()  # an accepted solution, with sanitizers
    REPEATING = auto()
    PREPARING = auto()  # to shrink
    SHRINKING = auto()
    EXPLAINING = auto()
    DONE = auto()


class Result(NamedTuple):
    """What is kept of each test. Inputs and outputs are not, since they can be large."""

    verdict: Verdict
    seconds: float
    memory: int | None
    share: float  # of the test's points


@dataclass
class Failure:
    """A failure that has been run again."""

    outcome: Outcome  # on a test, or on the smallest input once that is confirmed
    unsteady: Repeats | None = None  # how the repeats went, if they differed
    setup: WrongSetup | None = None
    blames_input: bool = False  # has every cause but the input been ruled out?
    shrinking: Shrinking | None = None
    is_minimal: bool | None = None  # once shrinking is over: was nothing left to try?
    not_shrunk: Message | None = None  # why not
    hint: Hint | None = None
    passes_unchecked: bool = False  # does only the sanitized build fail?


@dataclass
class Findings:
    tests: list[Test]  # the problem's, and the generated ones once they are made
    is_marking: bool = False  # do the tests go on after a failure?
    search: Search | None = None
    generated: GeneratedTests | None = None
    stage: Stage = Stage.BUILDING
    built: Built | None = None
    results: dict[str, Result] = field(default_factory=dict)  # by the name of the test
    unsupported: Outcome | None = None  # the first run that the executor could not do justice to
    undecided: Outcome | None = None  # the first that only a rule which nobody stated would reject
    failure: Failure | None = None
    file_notes: list[Message] = field(default_factory=list)  # on files that nobody has stated
    jury_error: JuryError | None = None
    undefined: Blame | None = None  # the line on which a sanitizer found undefined behaviour

    @property
    def shares(self) -> dict[str, float]:
        """Of the tests that were judged."""
        results = self.results.items()
        return {name: r.share for name, r in results if r.verdict is not Verdict.NOT_JUDGED}

    def with_verdict(self, verdict: Verdict) -> list[str]:
        """The names of the tests that got it."""
        return [name for name, result in self.results.items() if result.verdict is verdict]
