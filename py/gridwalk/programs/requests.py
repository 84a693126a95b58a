"""What the judge asks of a shell: to build a program, and then to run it on jobs.

A shell saves a program's main file as solution.c, .cpp, .py or .js, or as any .java, so that the
judge can find its lines in a log. A shell has no limits of its own: it stops at the job's.
"""

from collections.abc import Callable, Generator, Sequence
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from gridwalk.judge.limits import STDERR_KEPT, WRITE_LIMIT
from gridwalk.messages import Message
from gridwalk.programs.program import Program


class Build(NamedTuple):
    """Prepare a program to be run; the reply is a Built."""

    program: Program
    memory: int  # bytes that its runs may take, for a toolchain that must know in advance
    sanitized: bool = False  # a second build, which reports undefined behaviour on standard error
    # A sanitized build fills uninitialised locals with a pattern, or with zeros if this is set.
    zeroed: bool = False
    defines: tuple[str, ...] = ()  # macros for C and C++, and properties for Java


class Built(NamedTuple):
    succeeded: bool
    log: str = ""  # the compiler's words
    sanitized: bool = False  # does the build report undefined behaviour, asked to or not?
    obstacle: Message | None = None  # why the shell could not try, such as a missing compiler
    doubt: Message | None = None  # why this build may fail where a contest's would not


class Job(NamedTuple):
    """Run a program that has been built, once, in a fresh folder; the reply is a Run."""

    program: str  # its name
    input: str
    seconds: float  # of processor time
    wall_seconds: float
    memory: int  # bytes; a sanitized build may take more
    stdout_limit: int  # bytes
    arguments: Sequence[str] = ()
    # Texts to put in its folder, by path.
    files: dict[str, str] = {}  # noqa: RUF012
    # Paths to bring back, each with its limit in bytes.
    output_files: dict[str, int] = {}  # noqa: RUF012
    write_limit: int = WRITE_LIMIT  # bytes in all, on both streams and in every file
    stderr_kept: int = STDERR_KEPT  # bytes from its start, and as many from its end
    sanitized: bool = False  # run that build
    is_watched: bool = False  # should what it prints outlast a Stop on the page?


class Ending(Enum):
    EXITED = "exited"  # by itself, with any code
    KILLED = "killed"  # by a signal or a trap
    TIME = "time"
    WAITING = "waiting"  # past the wall-clock limit, though within its processor time
    MEMORY = "memory"
    OUTPUT = "output"
    UNSUPPORTED = "unsupported"  # it needs something that a contest has and this shell lacks
    FAILED = "failed"  # the shell itself could not do the run


class Run(NamedTuple):
    ending: Ending
    output: str = ""
    stderr: str = ""  # its start and its end, if it is long
    seconds: float = 0
    memory: int | None = None  # the peak, in bytes, if it is known
    code: int = 0  # the exit code
    # The name of the signal or trap, a Limitation's value, or the modules that it did not find.
    detail: str = ""
    # Those of the job's output files that exist.
    files: dict[str, str] = {}  # noqa: RUF012


class Limitation(Enum):
    """Why a run is unsupported, or has failed."""

    STACK = "stack"
    THROW = "throw"
    NARROW = "narrow"
    PROCESS = "process"
    DIED = "died"
    DISK = "disk"


_T = TypeVar("_T")

# Work that needs programs to run. It yields requests, is sent their replies, and returns a result.
Steps = Generator[Build | Job, Any, _T]


def at_once(result: _T) -> Steps[_T]:
    """Steps that need no program."""
    yield from ()
    return result


def building_once(steps: Steps[_T]) -> Steps[_T]:
    """The same steps, less each build that was asked for before. So any of them may ask for a
    program just before it runs that program."""
    replies: dict[Build, Built] = {}
    try:
        request = next(steps)
        while True:
            if isinstance(request, Job):
                request = steps.send((yield request))
                continue
            if request not in replies:
                replies[request] = yield request
            request = steps.send(replies[request])
    except StopIteration as end:
        result: _T = end.value
        return result


def carry_out(steps: Steps[_T], reply_to: Callable[[Build | Job], Built | Run]) -> _T:
    """The result of the steps, for a shell that can wait for each reply."""
    try:
        request = next(steps)
        while True:
            request = steps.send(reply_to(request))
    except StopIteration as end:
        result: _T = end.value
        return result
