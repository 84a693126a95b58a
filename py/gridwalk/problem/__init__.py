"""What was understood of a problem's files. Tests are only listed here, and read when they run.

checker    a program that judges an output; ICPC packages call it an output validator
validator  a program that judges an input
reference  a solution that is said to be right
jury       whoever made the problem; all three of those are the jury's programs
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from gridwalk.files.folders import Entry
from gridwalk.judge.limits import Limits
from gridwalk.messages import Message
from gridwalk.programs.program import Program


class Settings(NamedTuple):
    """What the user has set. Each takes the place of what the files say."""

    tolerance: float | None = None  # absolute or relative
    seconds: float | None = None  # for every language
    megabytes: int | None = None
    files: tuple[str, str] | None = None  # that a solution reads and writes


class Comparison(NamedTuple):
    """How to compare an output with an answer. The default is as the built-in problems do."""

    by_tokens: bool = False  # any run of white space is as good as any other
    ignores_case: bool = False
    exact_spaces: bool = False  # with tokens: the white space between them must be the same too
    absolute_tolerance: float | None = None
    relative_tolerance: float | None = None


class Convention(Enum):
    """How the jury's programs are called, and what their exit codes mean."""

    ICPC = "icpc"  # 42 accepts and 43 rejects
    TESTLIB = "testlib"  # 0 accepts; a validator may also accept with 42


class JuryProgram(NamedTuple):
    name: str  # its path among the problem's files
    # Usually one. The first that the shell can build is used, under the name above.
    alternatives: tuple[Program, ...]
    obstacle: Message | None = None  # why there is no alternative, if there is none


class TestFiles(NamedTuple):
    name: str  # unique, such as "secret/07-large"
    group: str  # such as "secret"; empty for a test that is in no subfolder
    input: Entry
    answer: Entry
    comparison: Comparison = Comparison()  # where there is no checker
    checker_arguments: tuple[str, ...] = ()
    validator_arguments: Mapping[str, tuple[str, ...]] = {}  # by the name of the validator


class DerivedLimit(NamedTuple):
    """The time limit is the slowest reference's time by `factor`, rounded up to whole steps."""

    factor: float
    step: float = 1.0  # seconds


@dataclass(frozen=True)
class OwnProblem:
    name: str  # of its folder or zip
    title: str  # as it names itself, or else the same
    tests: Sequence[TestFiles]  # the smallest input first
    convention: Convention = Convention.TESTLIB
    comparison: Comparison = field(default_factory=Comparison)  # for an input that is no test
    checker_arguments: tuple[str, ...] = ()  # likewise
    checkers: Sequence[JuryProgram] = ()  # all must accept
    validators: Sequence[JuryProgram] = ()
    references: Sequence[JuryProgram] = ()  # the likeliest to be fast first
    generator: JuryProgram | None = None
    seconds: float | DerivedLimit | None = None  # None: the usual limit of each language
    memory: int = Limits().memory  # bytes
    output_limit: int = 8 * 2**20  # bytes
    files: tuple[str, str] | None = None
    notes: Sequence[Message] = ()  # whole sentences on what was not used, and why
