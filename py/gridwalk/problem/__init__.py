"""A problem is a value: its tests, their groups, its rules and the jury's programs.

jury       whoever made the problem
checker    a program that judges an output; ICPC packages call it an output validator
validator  a program that judges an input
reference  a solution that is said to be right
generator  a program that prints an input

`formats` reads a problem from files, and `summary` puts one into words. A built-in problem has
`functions` in place of programs.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from gridwalk.files.folders import Entry
from gridwalk.inputs.draft.proposal import is_proposal
from gridwalk.inputs.recorder import Request
from gridwalk.messages import Message
from gridwalk.problem.functions import Functions
from gridwalk.problem.rules import Comparison, Origin, Rules
from gridwalk.programs.jury import JuryProgram


class GeneratorRun(NamedTuple):
    generator: JuryProgram
    request: Request | None = None  # None: it gets its own arguments, and no seed


class Checking(NamedTuple):
    """How one test is checked. In a package, each may have its own way."""

    comparison: Comparison = Comparison()  # where there is no checker
    checker_arguments: tuple[str, ...] = ()
    validator_arguments: Mapping[str, tuple[str, ...]] = {}  # by the name of the validator


class Test(NamedTuple):
    """It is only listed here, and read or made when it runs."""

    name: str  # unique, such as "secret/07-large"
    input: Entry | GeneratorRun
    answer: Entry | None = None  # None: whatever the reference prints
    checking: Checking | None = None  # None: the problem's


class Rule(Enum):
    """How a group's points follow from the shares that its tests earn."""

    ALL = "all"  # or nothing
    LEAST = "least"
    SUM = "sum"
    PREFIX = "prefix"  # the sum of those before the first that fails, in the group's order
    BEST = "best"


class Points(NamedTuple):
    most: float
    rule: Rule = Rule.ALL
    weights: Mapping[str, float] = {}  # of the tests in a sum, by name; the default is 1
    requires: Sequence[str] = ()  # the names of groups whose every test must pass
    checker_most: float | None = None  # what a checker takes for `most`, if the user has set that

    @property
    def stated_most(self) -> float:
        """The problem's own, whatever the user has set."""
        return self.most if self.checker_most is None else self.checker_most


class Group(NamedTuple):
    """Tests that are marked together. A test may be in several groups, and runs once."""

    name: str  # for programs to read
    title: Message | str
    tests: Sequence[str]  # their names
    points: Points | None = None
    # For an input that is shrunk as one of this group's, if they are not its test's own.
    validator_arguments: Mapping[str, tuple[str, ...]] | None = None


@dataclass(frozen=True, eq=False)
class Problem:
    name: str  # for programs to read: a built-in problem's, or that of the folder or the zip
    title: Message | str
    tests: Sequence[Test] = ()  # the smallest input first
    groups: Sequence[Group] = ()
    rules: Rules = field(default_factory=Rules)
    checking: Checking = field(default_factory=Checking)
    checkers: Sequence[JuryProgram] = ()  # all must accept
    validators: Sequence[JuryProgram] = ()
    references: Sequence[JuryProgram] = ()  # the likeliest to be fast first
    generators: Sequence[JuryProgram] = ()
    functions: Functions | None = None
    free_points: float = 0  # for any solution that builds
    notes: Sequence[Message] = ()  # whole sentences on what was not used, and why

    @property
    def can_generate(self) -> bool:
        """Can it make tests that count for a mark?"""
        return bool(self.references) and any(map(self.is_trusted, self.generators))

    @property
    def may_have_several_answers(self) -> bool:
        """Has nobody said that only one output is right?"""
        return not self.checkers and self.rules.origins.comparison is Origin.NOBODY

    def is_trusted(self, generator: JuryProgram) -> bool:
        """Are its inputs valid, by the user's word or by a validator's?"""
        return bool(self.validators) or not is_proposal(generator)

    def checking_of(self, test: Test | None) -> Checking:
        return (test and test.checking) or self.checking
