"""Judges one solution on this machine, a source or the user's own command, or tries one input."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gridwalk.cli.console import complain
from gridwalk.executors.native import process
from gridwalk.executors.native.build_cache import BuildCache, user_folder
from gridwalk.executors.native.machine import Executable, Machine
from gridwalk.judge.limits import Timing
from gridwalk.judge.loop import Judge
from gridwalk.judge.task import Task
from gridwalk.judge.trial import Trial
from gridwalk.judge.verdicts import Report
from gridwalk.messages import Message, _
from gridwalk.programs.languages import Language
from gridwalk.programs.program import SOLUTION, Program
from gridwalk.programs.requests import Build, Built, Job, Run, carry_out

Tell = Callable[[Message], None]  # shows the progress


class Rules(NamedTuple):
    seconds: float | None  # the user's own time limit
    is_marking: bool  # is every test run?

    def judge(self, task: Task, solution: Program) -> Judge:
        return Judge(task, solution, Timing(self.seconds), is_marking=self.is_marking)


def judge_source(
    task: Task, solution: Program, machine: Machine, rules: Rules, tell: Tell | None = None
) -> Report:
    """To the end, or until Ctrl+C. Raises OSError if something cannot be started."""
    with TemporaryDirectory(prefix="gridwalk-", ignore_cleanup_errors=True) as folder:
        return _judge(rules.judge(task, solution), machine.branch(Path(folder)), tell)


def judge_command(
    task: Task,
    language: Language | None,
    executable: Executable,
    rules: Rules,
    tell: Tell | None = None,
) -> Report:
    """Likewise."""
    judge = rules.judge(task, Program(SOLUTION, language, None))
    with TemporaryDirectory(prefix="gridwalk-", ignore_cleanup_errors=True) as folder:
        machine = Machine(Path(folder))
        machine.add_command(SOLUTION, executable)
        return _judge(judge, machine, tell)


def try_input(
    task: Task, solution: Program, text: str, seconds: float | None, tell: Tell | None = None
) -> Report:
    """Likewise. Its builds are kept, for the next input."""
    return judge_with_cache(Trial(task, solution, Timing(seconds), text), tell)


def judge_with_cache(judge: Judge | Trial, tell: Tell | None = None) -> Report:
    """Likewise. A program that has not changed since an earlier command is not built again."""
    with TemporaryDirectory(prefix="gridwalk-", ignore_cleanup_errors=True) as folder:
        return _judge(judge, Machine(Path(folder), cache=BuildCache(user_folder())), tell)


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


def warn_of_small_stack(place: str, task: Task) -> None:
    """Only on Linux does the system's limit bound the stack of a program that we link."""
    wanted = task.limits(None).memory
    if sys.platform == "linux" and (stack := process.stack_size(wanted) or wanted) < wanted:
        words = _(
            "this system limits the stack to {size} MB, so deep recursion may crash here and not "
            "in a contest",
            size=stack >> 20,
        )
        complain(place, "note", words)


def _judge(judge: Judge | Trial, machine: Machine, tell: Tell | None) -> Report:
    def reply_to(request: Build | Job) -> Built | Run:
        if tell:
            tell(judge.progress().words)
        return machine.reply_to(request)

    with suppress(KeyboardInterrupt):
        carry_out(judge.steps(), reply_to)
    return judge.report()
