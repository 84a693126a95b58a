"""Runs any program on one job: without a shell, within its limits, leaving no process behind.

Several threads may run programs at once.
"""

import atexit
import errno
import marshal
import os
import select
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Lock
from time import monotonic
from typing import NamedTuple

from gridwalk.executors.browser.runner.scratch import Root, Scratch
from gridwalk.executors.native import environments, sandbox
from gridwalk.executors.native.sandbox import Mounts
from gridwalk.messages.os_errors import NO_ROOM
from gridwalk.programs.requests import Ending, Job, Limitation, Run

_SANITIZED_MEMORY = 2**31
_MOST_LAUNCHERS = 8 * (
    os.cpu_count() or 1
)  # that wait for more runs, each in the sandbox of one program
_LEAST_BLOCK = 512  # bytes, of any file system
_ONLY_SCRATCH = Mounts()
_POLL_SECONDS = 0.02 if sys.platform == "linux" else 0.05

# Windows has no signals: a program that crashes exits with one of these.
_WINDOWS_CRASHES = {
    0x80000003: "STATUS_BREAKPOINT",
    0xC0000005: "STATUS_ACCESS_VIOLATION",
    0xC0000017: "STATUS_NO_MEMORY",
    0xC000001D: "STATUS_ILLEGAL_INSTRUCTION",
    0xC000008E: "STATUS_FLOAT_DIVIDE_BY_ZERO",
    0xC0000094: "STATUS_INTEGER_DIVIDE_BY_ZERO",
    0xC0000095: "STATUS_INTEGER_OVERFLOW",
    0xC00000FD: "STATUS_STACK_OVERFLOW",
    0xC0000374: "STATUS_HEAP_CORRUPTION",
    0xC0000409: "STATUS_STACK_BUFFER_OVERRUN",
}


_is_stopping = Event()


class Stopped(Exception):
    """Ends a run that is no longer wanted."""


class _End(NamedTuple):
    overrun: Ending | None
    code: int  # below 0 for a signal
    seconds: float
    memory: int | None


def run(
    command: Sequence[str],
    job: Job,
    environment: Mapping[str, str] | None = None,
    mounts: Mounts | None = _ONLY_SCRATCH,
) -> Run:
    """The program is named by its whole path. Raises OSError if it cannot be started.

    With None for its mounts, it runs outside the sandbox.
    """
    words, variables = [*command, *job.arguments], dict(environment or environments.bare())
    try:
        return _run(words, variables, job, mounts if sandbox.is_on() else None)
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        return Run(Ending.FAILED, detail=Limitation.DISK.value)


@contextmanager
def stopping() -> Iterator[None]:
    """Within it, every run raises Stopped. After it, no process of ours is left."""
    _is_stopping.set()
    try:
        yield
    finally:
        _is_stopping.clear()
        _close_launchers()


def _check_not_stopped() -> None:
    if _is_stopping.is_set():
        raise Stopped


def _result(job: Job, end: _End, scratch: Scratch) -> Run:
    crash = crash_name(end.code)
    ending = end.overrun or (Ending.KILLED if crash else Ending.EXITED)
    if not end.overrun and scratch.is_flooded():
        ending = Ending.OUTPUT
    output, errors, files = scratch.output(), scratch.errors(), scratch.output_files()
    # Where room runs out, a program fails, or an output is missing or ends with a whole block.
    outputs = [output, *(files.get(path, b"") for path in job.output_files)]
    may_be_cut = end.code or end.overrun or any(len(each) % _LEAST_BLOCK == 0 for each in outputs)
    if may_be_cut and ending is not Ending.OUTPUT:
        scratch.check_room()
    return Run(ending, output, errors, end.seconds, end.memory, end.code, crash, files)


def crash_name(code: int) -> str:
    """The signal or the Windows status that an exit code stands for, or "" if it is no crash."""
    if code >= 0:
        return _WINDOWS_CRASHES.get(code, "")
    with suppress(ValueError):
        return signal.Signals(-code).name
    return str(-code)


if sys.platform == "win32":

    def _close_launchers() -> None:
        """Each run kills its own program as it unwinds."""

    def stack_size(wanted: int) -> int | None:
        """None, as each program's stack is fixed when it is linked."""
        return None

    def _run(
        command: list[str], environment: dict[str, str], job: Job, mounts: Mounts | None
    ) -> Run:
        with Scratch(job._asdict()) as scratch:
            return _result(job, _watch(command, environment, job, scratch), scratch)

    def _watch(command: list[str], environment: dict[str, str], job: Job, scratch: Scratch) -> _End:
        """By the wall clock, and with no measure of memory."""
        with (
            Path(scratch.stdin).open("rb") as stdin,
            Path(scratch.stdout).open("wb") as out,
            Path(scratch.stderr).open("wb") as err,
        ):
            process = subprocess.Popen(
                command, stdin=stdin, stdout=out, stderr=err, cwd=scratch.folder, env=environment
            )
        overrun, started = None, monotonic()
        try:
            while not overrun and process.poll() is None:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
                _check_not_stopped()
                if scratch.is_flooded():
                    overrun = Ending.OUTPUT
                elif monotonic() - started > job.seconds:
                    overrun = Ending.TIME
        finally:
            if process.poll() is None:
                kill = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
                subprocess.run(kill, capture_output=True)
        return _End(overrun, process.wait(), monotonic() - started, None)

else:
    import resource

    from gridwalk.executors.native import launcher
    from gridwalk.executors.native.usage import Usage

    def stack_size(wanted: int) -> int | None:
        """The bytes of stack that a run really gets, if its job allows it `wanted`."""
        return launcher.allowed(resource.RLIMIT_STACK, wanted)

    class _Launcher:
        """A process of launcher.py, and the scratch folder that its programs take turns in."""

        def __init__(self, mounts: Mounts | None) -> None:
            """With mounts, it is in a sandbox."""
            self.mounts, self.root, self.is_as_new = mounts, Root(), True
            if mounts:
                writes = (*mounts.writes, Path(self.root.path))
                self._process = sandbox.start_launcher(mounts._replace(writes=writes))
            else:
                self._process = subprocess.Popen(
                    [sys.executable, "-I", "-S", launcher.__file__],
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,  # so that it can clean up when the terminal closes
                )
            assert self._process.stdin and self._process.stdout
            self._requests = self._process.stdin.fileno()
            self._replies = self._process.stdout.fileno()
            self._is_sandboxed, self._pid = bool(mounts), 0

        def close(self) -> None:
            with self._process:  # leaving closes its pipes, and waits
                pass
            self.root.remove()

        def run(self, command: list[str], environment: dict[str, str], job: Job) -> Run:
            scratch = Scratch(job._asdict(), self.root)
            try:
                self._pid = self._pid or self._wait_until_ready()
                end = self._watch(command, environment, job, scratch)
            except (EOFError, BrokenPipeError):
                raise OSError(errno.ECHILD, os.strerror(errno.ECHILD)) from None
            return _result(job, end, scratch)

        def _wait_until_ready(self) -> int:
            """The id of the launcher itself, which in a sandbox is bubblewrap's child."""
            launcher.receive(self._replies)
            inner = launcher.children(self._process.pid) if self._is_sandboxed else []
            return inner[0] if inner else self._process.pid

        def _watch(
            self, command: list[str], environment: dict[str, str], job: Job, scratch: Scratch
        ) -> _End:
            request = (
                [*map(os.fsencode, command)],
                {os.fsencode(name): os.fsencode(value) for name, value in environment.items()},
                os.fsencode(scratch.folder),
                [*map(os.fsencode, (scratch.stdin, scratch.stdout, scratch.stderr))],
                int(job.seconds) + 2,  # then the system kills it, in case this process is suspended
                job.memory,  # as in contests, only the memory limit bounds the stack
            )
            usage, overrun, started = Usage(self._pid, _most_memory(job)), None, monotonic()
            launcher.send(self._requests, request)
            while not overrun and not select.select([self._replies], [], [], _POLL_SECONDS)[0]:
                _check_not_stopped()
                usage.measure()
                if overrun := _overrun(job, scratch, usage, monotonic() - started):
                    launcher.send(self._requests, None)
            reply = marshal.loads(launcher.receive(self._replies))
            if isinstance(reply, int):
                raise OSError(reply, os.strerror(reply), Path(command[0]).name)
            code, seconds, memory, self.is_as_new = reply
            return _End(overrun, code, max(seconds, usage.seconds), max(memory, usage.memory))

    _idle: list[_Launcher] = []  # the one that was used last comes last
    _idle_lock = Lock()

    @atexit.register
    def _close_launchers(spared: int = 0) -> None:
        with _idle_lock:
            while len(_idle) > spared:
                _idle.pop(0).close()

    def _launcher_with(mounts: Mounts | None) -> _Launcher:
        with _idle_lock:
            for each in _idle:
                if each.mounts == mounts:
                    _idle.remove(each)
                    return each
        return _Launcher(mounts)

    def _run(
        command: list[str], environment: dict[str, str], job: Job, mounts: Mounts | None
    ) -> Run:
        server, is_reusable = _launcher_with(mounts), False
        try:
            environment = sandbox.environment(environment, mounts) if mounts else environment
            result = server.run(command, environment, job)
            is_build = bool(mounts and mounts.writes)
            is_reusable = server.is_as_new and not is_build and server.root.clear()
            return result
        finally:
            if is_reusable:
                _idle.append(server)
                _close_launchers(spared=_MOST_LAUNCHERS)
            else:
                server.close()  # which kills what it runs

    def _most_memory(job: Job) -> int:
        return _SANITIZED_MEMORY if job.build.sanitized else job.memory

    def _overrun(job: Job, scratch: Scratch, usage: Usage, elapsed: float) -> Ending | None:
        if usage.memory > _most_memory(job):
            return Ending.MEMORY
        if scratch.is_flooded(usage.nameless_bytes):
            return Ending.OUTPUT
        if usage.seconds > job.seconds:
            return Ending.TIME
        return Ending.WAITING if elapsed - usage.queued > job.wall_seconds else None
