"""Judges source files: one in this process, and several on all the cores."""

import copyreg
import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from threading import Thread

from gridwalk.classroom.solutions import Solution, unjudged
from gridwalk.cli.programs import Rules, judge_source
from gridwalk.executors.native import process
from gridwalk.executors.native.machine import Machine
from gridwalk.executors.native.toolchains import native
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.problem import BuiltinTask, builtin
from gridwalk.grids.judging.suite import suite
from gridwalk.judge.limits import Timing
from gridwalk.judge.task import Task
from gridwalk.judge.verdicts import Report
from gridwalk.messages import Message, _
from gridwalk.messages.os_errors import reason
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Job, Run, carry_out

Tell = Callable[[Message], None]

_WORTH_A_HEADER = 4  # C++ sources; with three, precompiling the header saves only what it costs
_SLOWEST_FIRST = (Language.JAVA, Language.PYTHON, Language.JAVASCRIPT)


def judge_all(
    task: Task, solutions: list[Solution], rules: Rules, tell: Tell
) -> list[tuple[Solution, Report]]:
    """Each with its report, in order. After Ctrl+C, those that were not finished say so.

    A program that several students have handed in is judged once, so they all get one mark.
    """
    programs = list(
        dict.fromkeys(each.program() for each in solutions if not each.unsupported_reason)
    )
    reports: dict[Program, Report] = {}
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="gridwalk-", ignore_cleanup_errors=True) as folder,
    ):
        if len(solutions) == len(programs) == 1:
            reports[programs[0]] = _judge(task, programs[0], rules, Machine(Path(folder)), tell)
        elif programs:
            _in_parallel(task, programs, rules, Path(folder), tell, reports)

    def report_of(solution: Solution) -> Report:
        found = None if solution.unsupported_reason else reports.get(solution.program())
        return found or unjudged(task.name, solution.unsupported_reason)

    return [(solution, report_of(solution)) for solution in solutions]


def _judge(
    task: Task, program: Program, rules: Rules, machine: Machine, tell: Tell | None = None
) -> Report:
    try:
        return judge_source(task, program, machine, rules, tell)
    except OSError as error:
        words = _("cannot run it: {reason}", reason=reason(error))
    except Exception as error:  # one file never stops the rest
        words = _("Gridwalk itself failed on it: {error}", error=repr(error))
    return unjudged(task.name, words)


def _in_parallel(
    task: Task,
    programs: list[Program],
    rules: Rules,
    shared: Path,
    tell: Tell,
    reports: dict[Program, Report],
) -> None:
    """Adds each report as it comes, so that an interruption loses none."""
    total = len(programs)
    with_header = set(filter(native.uses_header, programs))
    # Slow languages go first, so that no core idles at the end. Sources that use the precompiled
    # header go last, when it is ready.
    order = sorted(programs, key=lambda p: (p in with_header, p.language not in _SLOWEST_FIRST))
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(min(total, _cores()), context, _start_worker, (shared,))
    try:
        with suppress(BrokenExecutor):
            if isinstance(task, BuiltinTask):
                suite(PROBLEMS[task.name])  # cached now, so that forked workers inherit it
            header = None
            if len(with_header) >= _WORTH_A_HEADER:
                header = pool.submit(native.precompile, shared, sanitized=False)
                pool.submit(native.precompile, shared, sanitized=True)
            tell(_("Preparing the problem"))
            machine = _prepared(task, rules, shared, header)
            tell(_("Judged {done} of {total}", done=0, total=total))
            # Each solution gets a copy of the task and the machine, with all that is prepared.
            futures = {pool.submit(_judge, task, each, rules, machine): each for each in order}
            for done, future in enumerate(as_completed(futures), 1):
                reports[futures[future]] = future.result()
                tell(_("Judged {done} of {total}", done=done, total=total))
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown()


def _prepared(task: Task, rules: Rules, folder: Path, header: Future[None] | None) -> Machine:
    """A machine with the jury's programs. Those that can use the precompiled header wait for it."""
    machine = Machine(folder)

    def reply_to(request: Build | Job) -> Built | Run:
        if header and isinstance(request, Build) and native.uses_header(request.program):
            header.result()
        return machine.reply_to(request)

    carry_out(task.prepare(Timing(rules.seconds)), reply_to)
    return machine


def _builtin_by_name(task: BuiltinTask) -> tuple[Callable[[str], Task], tuple[str]]:
    """How a built-in task is pickled for a worker, since it holds modules."""
    return builtin, (task.name,)


copyreg.pickle(BuiltinTask, _builtin_by_name)  # type: ignore[arg-type]


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most that Windows can wait for


def _start_worker(shared: Path) -> None:
    """A worker leaves the terminal's signals to its parent, and ends when told to or orphaned."""
    tempfile.tempdir = str(shared)
    signal.signal(signal.SIGTERM, _end_worker)
    if sys.platform != "win32":
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGHUP, lambda *_: None)
    Thread(target=_exit_with_parent, daemon=True).start()


def _end_worker(*_signal: object) -> None:
    process.stop()
    os._exit(1)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
