"""Emulates threads: when the running one has to wait, another runs from its start to its end.

A real system could choose that schedule too. The waiting thread is lower on the same stack, so it
cannot go on until the other has ended. A program that needs it to is halted as unsupported.
"""

import sys
import threading
import time
from collections.abc import Callable
from math import inf
from threading import Thread, Timer
from time import monotonic
from typing import Any

from . import stack, streams
from .process import Process

_internals: dict[str, Any] = vars(threading)


class Threads:
    def __init__(self, process: Process, depth: stack.Depth) -> None:
        self._process, self._depth = process, depth
        self.reset()
        process.is_thread_ready = lambda: self._is_blocking or bool(self._ready(monotonic()))
        methods: dict[str, Callable[..., object]] = {
            "start": lambda thread: self._start(thread),
            "join": lambda thread, timeout=None: self._join(thread, timeout),
            "is_alive": lambda thread: self._is_alive(thread),
        }
        for name, method in methods.items():
            setattr(Thread, name, method)
        plain = threading.Lock

        def lock() -> object:
            """The library's own locks are never held for long, and a queue's must be quick."""
            caller = sys._getframe(1).f_code.co_filename
            return _Lock(self) if stack.is_in_program(caller) else plain()

        _internals.update(
            Lock=lock, _allocate_lock=lambda: _Lock(self), stack_size=lambda size=0: 0
        )
        vars(time)["sleep"] = self._sleep

    def reset(self) -> None:
        self._due: dict[Thread, float] = {}  # threads yet to run, each with its earliest start
        self._running: list[Thread] = []
        self._is_blocking = False  # is the running thread keeping a lower one from going on?
        _internals["_threading_atexits"].clear()

    def shut_down(self) -> bool:
        """Wait for all but the daemons. Was any of those left with work to do?"""
        for function in reversed(_internals["_threading_atexits"]):
            function()
        while needed := [thread for thread in self._due if not thread.daemon]:
            self._join(min(needed, key=self._start_time), None)
        return bool(self._ready(monotonic()))

    def wait(self, is_over: Callable[[], bool], timeout: float | None) -> bool:
        end = inf if timeout is None else monotonic() + timeout
        while not is_over():
            if self._is_blocking:
                self._process.halt_unsupported("process")
            if ready := self._ready(end):
                self._run(min(ready, key=self._start_time), is_awaited=False)
            else:
                self._process.sleep_until(end)
                return False
        return True

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError(seconds)
        self.wait(lambda: False, seconds)

    def _ready(self, by: float) -> list[Thread]:
        return [thread for thread in self._due if self._start_time(thread) <= by]

    def _start_time(self, thread: Thread) -> float:
        is_cancelled = isinstance(thread, Timer) and thread.finished.is_set()
        return 0 if is_cancelled else self._due[thread]

    def _start(self, thread: Thread) -> None:
        if thread.ident is not None:
            raise RuntimeError("threads can only be started once")  # untranslated: Python's words
        vars(thread)["_ident"] = id(thread)
        self._due[thread] = monotonic() + (thread.interval if isinstance(thread, Timer) else 0)

    def _join(self, thread: Thread, timeout: float | None) -> None:
        if thread.ident is None:
            # untranslated: Python's words
            raise RuntimeError("cannot join thread before it is started")
        if thread in self._running or thread is threading.main_thread():
            self._process.halt_unsupported("process")
        if thread in self._ready(inf if timeout is None else monotonic() + timeout):
            self._run(thread, is_awaited=timeout is None)
        self.wait(lambda: thread not in self._due, timeout)

    def _is_alive(self, thread: Thread) -> bool:
        if thread in self._ready(monotonic()):  # the caller may be polling
            self._run(thread, is_awaited=False)
        return thread in (*self._due, *self._running, threading.main_thread())

    def _run(self, thread: Thread, *, is_awaited: bool) -> None:
        moment = self._start_time(thread)
        del self._due[thread]
        self._process.sleep_until(moment)
        if isinstance(thread, Timer):
            if thread.finished.is_set():
                return
            vars(thread.finished)["wait"] = lambda timeout=None: False  # its interval has passed
        active, ident = _internals["_active"], threading.get_ident()
        outer = active[ident], self._is_blocking
        active[ident], self._is_blocking = thread, self._is_blocking or not is_awaited
        self._running.append(thread)
        try:
            self._depth.call(self._on_error, thread.run)
        finally:
            self._running.pop()
            active[ident], self._is_blocking = outer

    def _on_error(self, error: BaseException) -> int:
        self._process.raise_if_halted()
        thread = self._running[-1]
        if threading.excepthook is not _internals["__excepthook__"]:
            details = type(error), error, error.__traceback__, thread
            threading.excepthook(threading.ExceptHookArgs(details))
        elif not isinstance(error, SystemExit):
            # untranslated: Python's words
            streams.write_error(f"Exception in thread {thread.name}:\n{stack.report(error)}")
        return 1


class _Lock:
    """Lets the other threads run while it is waited for."""

    def __init__(self, threads: Threads) -> None:
        self._threads, self._is_locked = threads, False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self._is_locked:
            seconds = None if timeout < 0 else timeout
            if not blocking or not self._threads.wait(lambda: not self._is_locked, seconds):
                return False
        self._is_locked = True
        return True

    def release(self, *_: object) -> None:
        if not self._is_locked:
            raise RuntimeError("release unlocked lock")  # untranslated: Python's words
        self._is_locked = False

    def locked(self) -> bool:
        return self._is_locked

    __enter__, __exit__ = acquire, release
