"""Carries out the judge's work for a command: with its progress shown, and until Ctrl+C."""

import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from gridwalk.cli.console import CommandError, complain
from gridwalk.cli.includes import library_in
from gridwalk.cli.reports import ProgressLine
from gridwalk.executors.native import process
from gridwalk.executors.native.build_cache import BuildCache, user_folder
from gridwalk.executors.native.executor import Executor
from gridwalk.judge.verdicts import Progress
from gridwalk.messages import _
from gridwalk.messages.os_errors import reason
from gridwalk.problem import Problem
from gridwalk.programs.steps import Steps


class Work(Protocol):
    def steps(self) -> Steps[None]: ...

    def progress(self) -> Progress: ...


def with_cache(includes: Sequence[Path]) -> Executor:
    """A program that has not changed since an earlier command is not built again."""
    return Executor(cache=BuildCache(user_folder()), library=library_in(includes))


def carry_out(work: Work, executor: Executor, place: str) -> None:
    """Raises CommandError about that place if a program cannot be started."""
    stop_as_ctrl_c_does()
    line = ProgressLine()
    try:
        with suppress(KeyboardInterrupt), executor:
            executor.carry_out(work.steps(), lambda: line.tell(work.progress().words))
    except OSError as error:
        raise CommandError(place, _("cannot run it: {reason}", reason=reason(error))) from None
    finally:
        with suppress(OSError):  # the terminal may have closed
            line.clear()


def stop_as_ctrl_c_does() -> None:
    """Treat being terminated, or the terminal closing, as Ctrl+C. Respect nohup.

    Only the first of these interrupts, so that the verdicts so far can still be printed.
    """
    names = ("SIGINT", "SIGTERM", "SIGHUP")
    numbers = [number for name in names if (number := getattr(signal, name, None))]
    numbers = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]

    def interrupt(*_signal: object) -> None:
        for number in numbers:
            signal.signal(number, lambda *_signal: None)
        raise KeyboardInterrupt

    for number in numbers:
        signal.signal(number, interrupt)


def warn_of_small_stack(place: str, problem: Problem) -> None:
    """Only on Linux does the system's limit bound the stack of a program that we link."""
    wanted = problem.rules.memory
    if sys.platform == "linux" and (stack := process.stack_size(wanted) or wanted) < wanted:
        words = _(
            "this system limits the stack to {size} MB, so deep recursion may crash here and not "
            "in a contest",
            size=stack >> 20,
        )
        complain(place, "note", words)
