"""What a solution must keep to, and what the user may set in its place."""

from collections.abc import Mapping
from enum import Enum
from typing import Literal, NamedTuple

from gridwalk.problem.graders import Included
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program


class Limits(NamedTuple):
    """What one test may take. The defaults are the most usual in contests."""

    seconds: float = 1.0
    memory: int = 256 * 2**20  # bytes

    def with_allowance(self, language: Language | None) -> "Limits":
        factor = language.traits.allowance if language else 1
        return self._replace(seconds=self.seconds * factor)


class DerivedLimit(NamedTuple):
    """The time limit is the slowest reference's time by `factor`, rounded up to whole steps."""

    factor: float
    step: float = 1.0  # seconds


class Comparison(NamedTuple):
    """How to compare an output with an answer. The default is line by line."""

    by_tokens: bool = False  # any run of white space is as good as any other
    ignores_case: bool = False
    exact_spaces: bool = False  # with tokens: the white space between them must be the same too
    absolute_tolerance: float | None = None  # with tokens, as is the next
    relative_tolerance: float | None = None


class Convention(Enum):
    """How the jury's programs are called, and what their exit codes mean."""

    ICPC = "icpc"  # 42 accepts and 43 rejects
    TESTLIB = "testlib"  # 0 accepts; a validator may also accept with 42
    CMS = "cms"  # a checker prints a score from 0 to 1; validators are as testlib's
    LEGACY = "legacy"  # likewise from 0 to 100, as in older Romanian olympiads


class Origin(Enum):
    """Who has stated a rule. One that nobody has stated cannot reject a solution by itself."""

    PROBLEM = "problem"
    USER = "user"
    NOBODY = "nobody"


class Origins(NamedTuple):
    comparison: Origin = Origin.PROBLEM
    seconds: Origin = Origin.PROBLEM
    memory: Origin = Origin.PROBLEM
    files: Origin = Origin.PROBLEM  # or that there are none
    convention: Origin = Origin.PROBLEM


class Rules(NamedTuple):
    seconds: float | DerivedLimit | None = None  # None: the usual limit of each language
    memory: int = Limits().memory  # bytes
    by_language: Mapping[Language, Limits] = {}  # in place of those two
    output_limit: int = 8 * 2**20  # bytes; there is always room for twice the answer
    output_per_input: int = 0  # more bytes of output, for each byte of the input
    files: tuple[str, str] | None = None  # that a solution may use in place of the standard streams
    files_in_any_case: bool = False  # as on Windows, where SUM.INP is sum.inp
    defines: tuple[str, ...] = ()  # the macros that its home judge defines
    convention: Convention = Convention.TESTLIB
    needs_score: bool = False  # must the checker give points to every output that it accepts?
    interpreters: tuple[Language, ...] = ()  # each takes the place of the usual one, as PyPy does
    origins: Origins = Origins()
    included: Included = Included()

    def with_stated_limits(self, seconds: float | None, megabytes: float | None) -> "Rules":
        """With those of them that the problem states."""
        origins = self.origins._replace(
            seconds=Origin.PROBLEM if seconds else self.origins.seconds,
            memory=Origin.PROBLEM if megabytes else self.origins.memory,
        )
        memory = int(megabytes * 2**20) if megabytes else self.memory
        return self._replace(seconds=seconds or self.seconds, memory=memory, origins=origins)

    def as_run(self, solution: Program) -> Program:
        """With the problem's grader and headers too."""
        return self.with_interpreter(self.included.added_to(solution))

    def with_interpreter(self, program: Program) -> Program:
        """The one that these rules give it. A command has its own."""
        for interpreter in self.interpreters:
            if interpreter.written_in is program.language and program.source is not None:
                return program._replace(language=interpreter)
        return program


# For a problem that states nothing. Its limits are more than any usual contest gives.
UNSTATED = Rules(10.0, 2**30, origins=Origins(*[Origin.NOBODY] * len(Origins._fields)))


MOST_POINTS = 10**9  # that the user may give a group


class Settings(NamedTuple):
    """What the user has set. Each takes the place of what the files say."""

    tolerance: float | None = None  # absolute or relative
    seconds: float | None = None  # for every language
    megabytes: int | None = None
    files: tuple[str, str] | None = None
    comparison: Literal["exact", "words"] | None = None  # "words" may go with a tolerance
    search_seconds: float | None = None
    points: dict[str, float] | None = None  # by the name of the group
