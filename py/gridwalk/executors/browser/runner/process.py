"""The program's clock and limits, and the one way to end it early.

Nothing can kill code that shares our interpreter. So `halt` records the run as it stands, after
which nothing that the program does counts, and then raises Halt on every line that it reaches.
"""

import os
import re
import signal
import sys
import time
from collections.abc import Callable
from math import inf
from time import monotonic
from types import CodeType
from typing import Any, NoReturn, Protocol

from . import stack, streams
from .scratch import Scratch

_TOOL = 4  # a slot of sys.monitoring that no usual tool claims
# Growing a buffer briefly needs twice its size here, unlike on Linux, so an allocation is refused
# only at this many times the limit.
_REFUSAL_FACTOR = 3
# The interpreter can address twice this many bytes. So under a larger limit, a refused allocation
# does not show that the program wanted too much.
_LARGEST_SURE_LIMIT = 2**31
# The share of the time that goes to measuring memory. It is larger near the limit, so that a short
# peak is not missed.
_MEASURING_SHARE, _SHARE_NEAR_LIMIT = 0.1, 0.5
# To measure takes as long as a trivial run. So after a run that ended within this many bytes of the
# baseline, the next keeps that baseline, provided that both jobs are smaller than this too.
_NEGLIGIBLE = 200_000
_POSTING_SHARE = 0.02  # of the time, for telling the page what a watched run has printed
_SLEEP_STEP_SECONDS = 0.02
_MOST_UNWOUND = 200_000  # frames; a new interpreter is quicker than raising through more
# An endless recursion takes seconds to reach a raised limit, which is too slow for shrinking. So on
# an input this short, one that is this deep and repeats its calls has run out of stack.
_SHORT_INPUT, _ENDLESS_DEPTH = 2_500, 30_000

# Python's words for a number that would have fitted 64 bits, and for the end of the C stack.
_NARROW = re.compile(r"to C (unsigned )?(long|s?size_t)$|index-sized|sys\.maxsize|^'[lLnN]' format")
_OVERFLOW = re.compile(r"^Stack overflow")
_WATCHED_ERRORS = {"MemoryError", "OverflowError", "RecursionError", "ValueError", "error"}

_sleep, _abort = time.sleep, os.abort


class Host(Protocol):
    """What the worker offers."""

    def used(self) -> int:
        """The bytes that the interpreter has allocated."""

    def cap(self, size: int) -> None:
        """Refuse to allocate past this many bytes in all; 0 lifts the cap."""

    def cap_files(self, size: int) -> None:
        """Refuse to let files grow by more than this many bytes from now on; 0 lifts the cap."""

    def has_refused_write(self) -> bool:
        """Since the cap on files was set."""

    def post_printed(self, output: str, stderr: str) -> None:
        """Tell the page all that the run has printed so far."""

    def answer_on_crash(self, result: dict[str, object]) -> None:
        """Make this the answer to the call if the interpreter dies in it."""


class Halt(BaseException):
    """The run is over."""


class Process:
    def __init__(self, host: Host) -> None:
        self.is_thread_ready: Callable[[], bool] = lambda: False  # could another thread run now?
        self.missing: list[str] = []  # the modules that it failed to import
        self.peak = 0
        self.may_catch = True  # might the program handle an exception?
        self._harmless_words = ""
        self._baseline, self._is_baseline_good = 0, False
        self._host, self._is_running = host, False
        self._monitoring = monitoring = vars(sys)["monitoring"]
        monitoring.use_tool_id(_TOOL, "runner")
        monitoring.register_callback(_TOOL, monitoring.events.RAISE, self._on_raise)
        monitoring.register_callback(_TOOL, monitoring.events.LINE, _halt_on_line)
        signal.signal(signal.SIGINT, self._on_tick)  # the worker raises it many times a second

    def start(self, job: dict[str, Any], scratch: Scratch) -> None:
        self._scratch, self._memory = scratch, job["memory"]
        self._may_be_cut_short = len(job["input"]) <= _SHORT_INPUT
        self.result: dict[str, object] = {}
        self.missing, self.peak = [], 0
        self._is_small = len(job["input"]) + sum(map(len, job["files"].values())) < _NEGLIGIBLE
        if not (self._is_small and self._is_baseline_good):
            self._baseline = self._host.used()
        self._is_baseline_good = False
        self._host.cap(self._baseline + _REFUSAL_FACTOR * self._memory)
        self._host.cap_files(job["write_limit"])
        self._started = self._next_measure = monotonic()
        self._next_post = self._started if job["is_watched"] else inf
        self._deadline, self._slept = self._started + job["wall_seconds"], 0.0
        self._monitoring.set_events(_TOOL, self._monitoring.events.RAISE)
        self._is_running = True

    def finish(self, ending: str, code: int = 0, detail: str = "", words: str = "") -> None:
        """Record the run as it stands, unless that has been done."""
        self._is_running = False
        self._host.cap(0)
        if not self.result:
            self.result = {
                "seconds": self.seconds(),
                "ending": "output" if self._is_flooded() else ending,
                "output": self._scratch.output(),
                "files": self._scratch.output_files(),
                "stderr": self._scratch.errors() + words,
                "memory": self.peak,
                "code": code & 0xFF,
                "detail": detail or " ".join(self.missing),
            }

    def release(self) -> None:
        """Stop watching, once none of the program's code can run any more."""
        self._monitoring.set_events(_TOOL, 0)
        self._host.cap_files(0)

    def halt(self, ending: str, code: int = 0, detail: str = "", error: str = "") -> NoReturn:
        if not self.result:
            self._is_running = self._is_baseline_good = False
            self._host.cap(0)
            if ending in ("time", "waiting") and self.is_thread_ready():
                ending, detail = "unsupported", "process"
            is_own_exit = ending == "exited" and not error
            self.finish(ending, code, detail, "" if is_own_exit else stack.position() + error)
            if stack.is_deeper(_MOST_UNWOUND):
                self._host.answer_on_crash(self.result)
                _abort()
        self._monitoring.set_events(_TOOL, self._monitoring.events.LINE)
        raise Halt

    def raise_if_halted(self) -> None:
        if self.result:
            raise Halt

    def halt_unsupported(self, limitation: str) -> NoReturn:
        self.halt("unsupported", detail=limitation)

    def is_silent(self) -> bool:
        return not self._scratch.output() and not any(self._scratch.output_files().values())

    def seconds(self) -> float:
        """The time spent awake, which stands in for processor time."""
        return monotonic() - self._started - self._slept

    def sleep_until(self, moment: float) -> None:
        if moment > self._deadline:
            self.halt("waiting")
        while (left := moment - (now := monotonic())) > 0:
            _sleep(min(left, _SLEEP_STEP_SECONDS))
            self._slept += monotonic() - now

    def measure(self) -> None:
        """Note the memory in use, beyond what the interpreter held at the start."""
        before, self._next_measure = monotonic(), inf  # a tick may come meanwhile
        extra = self._host.used() - self._baseline
        self.peak = max(self.peak, extra)
        self._is_baseline_good = self._is_small and abs(extra) < _NEGLIGIBLE
        share = _SHARE_NEAR_LIMIT if self.peak > self._memory / 4 else _MEASURING_SHARE
        self._next_measure = before + (monotonic() - before) / share
        if self.peak > self._memory:
            self.halt("memory")

    def _post_printed(self) -> None:
        before, self._next_post = monotonic(), inf  # a tick may come meanwhile
        output = streams.printed(self._scratch).decode(errors="replace")
        self._host.post_printed(output, self._scratch.errors())
        self._next_post = before + (monotonic() - before) / _POSTING_SHARE

    def _is_flooded(self) -> bool:
        return self._host.has_refused_write() or self._scratch.is_flooded()

    def _on_tick(self, *_: object) -> None:
        try:
            if self._is_running:
                if self._is_flooded():
                    self.halt("output")
                if self._may_be_cut_short and stack.is_deeper(_ENDLESS_DEPTH):
                    if stack.repeats_calls():
                        self.halt_unsupported("stack")
                    self._may_be_cut_short = False
                if monotonic() > self._next_measure:
                    self.measure()
                if monotonic() > self._next_post:
                    self._post_printed()
                if monotonic() > self._deadline:
                    self.halt("time")
        except RecursionError:  # the program is near its limit, so a later tick must do
            self._is_running, self._next_measure = not self.result, 0

    def _on_raise(self, _code: CodeType, _offset: int, error: BaseException) -> None:
        """Sees every exception, so that catching one cannot hide what the browser lacks."""
        if type(error).__name__ in _WATCHED_ERRORS and self._is_running:
            if isinstance(error, MemoryError):
                if self._memory > _LARGEST_SURE_LIMIT:
                    self.halt_unsupported("died")
                self.peak = 0  # it wanted more than was measured
                self.halt("memory")
            try:
                words = error.args[0]
                if words is self._harmless_words:  # an error is seen again in every frame
                    return
                is_narrow, is_overflow = _NARROW.search(words), _OVERFLOW.search(words)
            except (IndexError, TypeError, RecursionError):
                return
            if is_narrow or is_overflow:
                self.halt_unsupported("narrow" if is_narrow else "stack")
            # Unwinding a million frames here takes longer than any time limit.
            is_fatal = isinstance(error, RecursionError) and not self.may_catch
            if is_fatal and stack.is_deeper(_ENDLESS_DEPTH):
                stack.lift_limit()
                self.halt("exited", 1, error=f"RecursionError: {words}\n")
            self._harmless_words = words


def _halt_on_line(code: CodeType, _line: int) -> None:
    if stack.is_in_program(code.co_filename):
        raise Halt
