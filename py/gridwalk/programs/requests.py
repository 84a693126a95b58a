"""What an executor is asked to do: to build a program, and then to run it on jobs.

An executor saves a program's main file as solution.c, .cpp, .py and so on, or as any .java, so that
the judge can find its lines in a log. It has no limits of its own: it stops a run at the job's.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from gridwalk.messages import Message
from gridwalk.programs.program import Program

WRITE_LIMIT = 16_000_000  # bytes; debugging output does no harm until it fills the disk
STDERR_KEPT = 4_000  # bytes


class Build(NamedTuple):
    """Prepare a program to be run; the reply is a Built. Equal builds are made once."""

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
    unsupported_reason: Message | None = None  # why it was not tried, such as a missing compiler
    portability_warning: Message | None = None  # why it may fail where a contest's would not
    error: Message | None = None  # a fault in the code that the compiler has let pass


class Job(NamedTuple):
    """Run a build that has succeeded, once, in a fresh folder; the reply is a Run."""

    build: Build
    input: bytes
    seconds: float  # of processor time
    wall_seconds: float
    memory: int  # bytes; a sanitized build may take more
    stdout_limit: int  # bytes
    arguments: Sequence[str] = ()
    # To put in its folder, by path.
    files: dict[str, bytes] = {}  # noqa: RUF012
    # Paths to bring back, each with its limit in bytes.
    output_files: dict[str, int] = {}  # noqa: RUF012
    write_limit: int = WRITE_LIMIT  # bytes in all, on both streams and in every file
    stderr_kept: int = STDERR_KEPT  # bytes from its start, and as many from its end
    is_alone: bool = False  # must nothing else run meanwhile?
    is_watched: bool = False  # should what it prints outlast a Stop on the page?


class Ending(Enum):
    EXITED = "exited"  # by itself, with any code
    KILLED = "killed"  # by a signal or a trap
    TIME = "time"
    WAITING = "waiting"  # past the wall-clock limit, though within its processor time
    MEMORY = "memory"
    OUTPUT = "output"
    UNSUPPORTED = "unsupported"  # it needs something that a contest has and this executor lacks
    FAILED = "failed"  # the executor itself could not do the run


class Run(NamedTuple):
    ending: Ending
    output: bytes = b""
    stderr: str = ""  # its start and its end, if it is long
    seconds: float = 0
    memory: int | None = None  # the peak, in bytes, if it is known
    code: int = 0  # the exit code
    # The name of the signal or trap, a Limitation's value, or the modules that it did not find.
    detail: str = ""
    # Those of the job's output files that exist.
    files: dict[str, bytes] = {}  # noqa: RUF012
    ran_in_parallel: bool = False  # set by the scheduler, if other work may have slowed it


class Limitation(Enum):
    """Why a run is unsupported, or has failed."""

    STACK = "stack"
    THROW = "throw"
    NARROW = "narrow"
    PROCESS = "process"
    RESERVED = "reserved"
    DIED = "died"
    DISK = "disk"
