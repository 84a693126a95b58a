"""Carries out the scheduler's orders with this machine's compilers and processes."""

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import reduce
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple, TypeVar

from gridwalk.executors.native import process, toolchains
from gridwalk.executors.native.build_cache import BuildCache
from gridwalk.executors.native.sandbox import Mounts
from gridwalk.executors.native.toolchains import c_family
from gridwalk.executors.native.toolchains.tools import DISK_FULL, BuildFailed, Workspace, shortened
from gridwalk.judge.scheduler import Order, Scheduler
from gridwalk.messages.os_errors import NO_ROOM
from gridwalk.programs.libraries import Library, no_library, supplied
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Job, Run
from gridwalk.programs.steps import Steps

_T = TypeVar("_T")

_WORTH_A_HEADER = 4  # C++ sources; with three, precompiling the header saves only what it costs


class Executable(NamedTuple):
    command: list[str]
    folders: tuple[Path, ...] = ()  # where it is, and where it was built
    environment: dict[str, str] | None = None
    can_be_sandboxed: bool = True  # do we know which files it needs?


class Executor:
    """Use it in `with`, which in the end kills whatever still runs, and removes the builds."""

    def __init__(
        self,
        *,
        command: Executable | None = None,
        cache: BuildCache | None = None,
        expected: Iterable[Program] = (),
        library: Library = no_library,
    ) -> None:
        """`command` is the program that has no source. `expected` are those that will be built."""
        self._command, self._cache, self._library = command, cache, library
        self._executables: dict[Build, Executable] = {}
        is_worth_it = len(set(filter(c_family.uses_header, expected))) >= _WORTH_A_HEADER
        self._headers_to_make = [True, False] if is_worth_it else []  # is each one sanitized?
        self._slots = cores()

    def __enter__(self) -> "Executor":
        self._temporary = TemporaryDirectory(prefix="gridwalk-", ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        self._threads = ThreadPoolExecutor(self._slots)
        return self

    def __exit__(self, *_exception: object) -> None:
        with process.stopping():
            self._threads.shutdown()
        self._temporary.cleanup()

    def carry_out(self, steps: Steps[_T], on_progress: Callable[[], None] = lambda: None) -> _T:
        """Their result. An OSError is raised in the steps if a program cannot be started."""
        scheduler = Scheduler(steps, self._slots)
        replies = SimpleQueue[tuple[int, Built | Run | Exception]]()

        def execute(order: Order) -> None:
            try:
                replies.put((order.number, self.reply_to(order.request)))
            except Exception as error:
                replies.put((order.number, error))

        while True:
            for order in scheduler.orders():
                self._threads.submit(execute, order)
            if scheduler.is_done:
                return scheduler.result
            on_progress()
            scheduler.reply(*replies.get())

    def reply_to(self, request: Build | Job) -> Built | Run:
        return self._build(request) if isinstance(request, Build) else self._run(request)

    def _run(self, job: Job) -> Run:
        command, folders, environment, can_be_sandboxed = self._executables[job.build]
        mounts = Mounts(reads=folders[:1]) if can_be_sandboxed else None
        run = process.run(command, job, environment, mounts)
        return run._replace(stderr=reduce(shortened, folders, run.stderr))

    def _build(self, request: Build) -> Built:
        if self._command and request.program.source is None:
            self._executables[request] = self._command
            return Built(True)
        try:
            folder = Path(mkdtemp(dir=self._folder)).resolve()
            whole = request._replace(program=supplied(request.program, self._library))
            self._executables[request] = self._compile(whole, folder)
        except BuildFailed as error:
            return error.built
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            return Built(False, unsupported_reason=DISK_FULL)
        return Built(True, sanitized=request.sanitized)

    def _compile(self, request: Build, folder: Path) -> Executable:
        if self._cache and (kept := self._cache.restore(request, folder)):
            return Executable(
                kept.command, (folder, kept.built_in), toolchains.environment(request)
            )
        program = request.program
        assert program.language and program.source is not None
        if c_family.uses_header(program):
            with suppress(IndexError):  # the first two such builds make one each, side by side
                c_family.precompile(self._folder, sanitized=self._headers_to_make.pop())
        for path, data in program.others:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        work = Workspace(
            program.language,
            program.data,
            [folder / file.path for file in program.others],
            folder,
            (self._cache and self._cache.headers(request)) or self._folder,
            request.memory,
            request.sanitized,
            request.zeroed,
            request.defines,
        )
        command = toolchains.build(work)
        if self._cache:
            self._cache.keep(request, folder, command)
        return Executable(command, (folder,), toolchains.environment(request))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
