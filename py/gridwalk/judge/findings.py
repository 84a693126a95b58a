"""What the judge has learnt so far. It can be stopped at any time, and these are then all true."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from gridwalk.inputs.shrinking import Shrinker
from gridwalk.judge.setups import SetupFault
from gridwalk.judge.task import JuryFault
from gridwalk.judge.tester import Outcome, Repeats
from gridwalk.judge.verdicts import Blame, Hint, Verdict
from gridwalk.messages import Message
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


@dataclass
class Failure:
    """A failure that has been run again."""

    number: int  # of the test, from 1
    outcome: Outcome  # on that test, or on the smallest input once that is confirmed
    unsteady: Repeats | None = None  # how the repeats went, if they differed
    setup: SetupFault | None = None
    blames_input: bool = False  # has every cause but the input been ruled out?
    shrinker: Shrinker | None = None
    is_minimal: bool | None = None  # once shrinking is over: was nothing left to try?
    not_shrunk: Message | None = None  # why not
    hint: Hint | None = None
    passes_unchecked: bool = False  # does only the sanitized build fail?


@dataclass
class Findings:
    is_marking: bool = False  # do the tests go on after a failure?
    stage: Stage = Stage.BUILDING
    built: Built | None = None
    results: list[Result] = field(default_factory=list)  # of the tests that have run
    unsupported: Outcome | None = None  # the first run that the shell could not do justice to
    failure: Failure | None = None
    jury_fault: JuryFault | None = None
    undefined: Blame | None = None  # the line on which a sanitizer found undefined behaviour

    def numbers(self, verdict: Verdict) -> list[int]:
        """The tests that got this verdict, counted from 1."""
        return [n for n, result in enumerate(self.results, 1) if result.verdict is verdict]
