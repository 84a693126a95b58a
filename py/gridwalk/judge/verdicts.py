"""The verdicts, and the report that gives one with its reasons."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from gridwalk.messages import Message, _
from gridwalk.problem.functions import Hint
from gridwalk.problem.questions import Answer, Question
from gridwalk.programs.logs import Blame


class Verdict(Enum):
    """The values are public: programs read them."""

    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong-answer"
    RUNTIME_ERROR = "runtime-error"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    COMPILE_ERROR = "compile-error"
    NOT_JUDGED = "not-judged"

    @property
    def title(self) -> Message:
        return _TITLES[self]


_TITLES = {
    Verdict.ACCEPTED: _("accepted"),
    Verdict.WRONG_ANSWER: _("wrong answer"),
    Verdict.RUNTIME_ERROR: _("runtime error"),
    Verdict.TIME_LIMIT: _("time limit"),
    Verdict.MEMORY_LIMIT: _("memory limit"),
    Verdict.OUTPUT_LIMIT: _("output limit"),
    Verdict.COMPILE_ERROR: _("compile error"),
    Verdict.NOT_JUDGED: _("not judged"),
}


NOTHING_FOUND = _("no difference found")
STOPPED = _("it was stopped before the end")


class Progress(NamedTuple):
    words: Message
    share: float  # of the tests done; 1 once one has failed


class Failing(NamedTuple):
    """An input on which the solution failed more than once."""

    input: str
    expected: str
    actual: str
    case: int  # the first with a wrong answer, from 0
    encoding: str = "utf-8"  # in which the program was given the input
    is_expected_cut: bool = False  # is only its start kept?
    is_actual_cut: bool = False

    def as_given(self) -> bytes:
        return self.input.encode(self.encoding)


class Tried(NamedTuple):
    """What came of running the solution on an input of the user's."""

    output: str
    expected: str | None  # None if the input has no answer


class Score(NamedTuple):
    """How a solution did on one group of tests."""

    name: str  # of the group, for programs to read
    title: Message | str
    passed: int
    total: int
    not_run: int  # of the total, since they could not change the mark
    score: float | None = None  # None if the group has no points
    max_score: float | None = None


class Report(NamedTuple):
    verdict: Verdict
    problem: str
    cause: Message  # a clause, to follow the verdict
    passed: int | None = None  # None unless it is a true mark out of the total
    total: int = 0
    scores: Sequence[Score] = ()  # the same mark, by group
    seconds: float | None = None  # of the slowest test
    memory: int | None = None  # the peak, in bytes, where the executor knows it
    hint: Hint | None = None
    notes: Sequence[Message] = ()  # whole sentences
    blames: Sequence[Blame] = ()  # the lines to mark
    line: int | None = None  # that the cause speaks of
    failing: Failing | None = None
    log: str = ""  # the compiler's words, or the program's standard error
    tried: Tried | None = None
    label: Message | str = ""  # the problem's name for people, where the judge knows it
    written_for: Message | str = ""  # another problem, whose sample the solution passes
    found_nothing: bool = False  # has a search for a failing input ended with none?
    question: Question | None = None  # on which the verdict or the mark turns
    offers: Sequence[Answer] = ()  # what the user may want to do next
    score: float | None = None  # None if the problem has no points, or there is no mark
    max_score: float | None = None

    @property
    def title(self) -> Message:
        return NOTHING_FOUND if self.found_nothing else self.verdict.title
