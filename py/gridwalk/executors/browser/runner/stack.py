"""Hides the runner's frames from the program's recursion limit and from its tracebacks."""

import operator
import sys
import traceback
from collections.abc import Callable
from itertools import islice
from types import FrameType

FILE = "solution.py"
GRADER = "__grader__.py"  # a program that has this file starts there
FOLDER = "/program/"  # holds that file and the program's others

_OURS = ("gridwalk", "/runner.zip")  # how the names of this package's files start
_USUAL_LIMIT = 1_000
_LARGEST_LIMIT = 2**31 - 1
_MOST_FRAMES = 2_000
_FEWEST_ROUNDS = 10

_set_limit = sys.setrecursionlimit


def is_in_program(filename: str) -> bool:
    return filename == FILE or filename.startswith(FOLDER)


class Depth:
    """The recursion limit, counted from the program's first frame or from that of a thread."""

    def __init__(self) -> None:
        self._limit, self._hidden_frames = _USUAL_LIMIT, 0
        vars(sys).update(setrecursionlimit=self._set, getrecursionlimit=lambda: self._limit)

    def reset(self) -> None:
        self._limit, self._hidden_frames = _USUAL_LIMIT, 0
        _set_limit(_USUAL_LIMIT)

    def call(
        self,
        on_error: Callable[[BaseException], int],
        function: Callable[..., object],
        *args: object,
    ) -> int:
        """Call it as if on an empty stack. Returns an exit code: 0, or that of `on_error`."""
        # Allow one more frame for the check of the limits, which may run at any depth.
        outer, self._hidden_frames = self._hidden_frames, 1 + _depth(sys._getframe())
        self._set(self._limit)
        try:
            function(*args)
        except BaseException as error:
            try:
                return on_error(error)
            finally:
                _free_traceback(error)
        finally:
            self._hidden_frames = outer
            self._set(self._limit)
        return 0

    def _set(self, limit: int) -> None:
        if not 0 < operator.index(limit) <= _LARGEST_LIMIT:
            _set_limit(limit)  # raises what Python does
        _set_limit(min(limit + self._hidden_frames, _LARGEST_LIMIT))
        self._limit = limit


class _Frames(traceback.StackSummary):
    """Formats each distinct frame only once, since formatting is slow and recursion repeats it."""

    def format_frame_summary(self, frame_summary: traceback.FrameSummary, **options: object) -> str:
        known: dict[object, str] = vars(self).setdefault("known", {})
        place = frame_summary.filename, frame_summary.lineno, frame_summary.colno
        if place not in known:
            known[place] = super().format_frame_summary(frame_summary, **options)
        return known[place]


def report(error: BaseException) -> str:
    """What Python prints for an uncaught exception."""
    whole = traceback.TracebackException.from_exception(error, limit=-_MOST_FRAMES)
    parts = [whole]
    for part in parts:
        part.stack = _Frames(frame for frame in part.stack if not frame.filename.startswith(_OURS))
        parts += filter(None, [part.__cause__, part.__context__, *(part.exceptions or ())])
    return "".join(whole.format())


def _free_traceback(error: BaseException) -> None:
    """Free it link by link. Python would do so recursively, and overflow the browser's stack."""
    links, link = [], error.__traceback__
    error.__traceback__ = None
    while link:
        links.append(link)
        link = link.tb_next
    while links:
        links.pop().tb_next = None
    if context := error.__context__:
        error.__context__ = None
        _free_traceback(context)


def lift_limit() -> None:
    """Make room for the runner's own calls, when a run ends at the program's limit."""
    _set_limit(_LARGEST_LIMIT)


def is_deeper(frames: int) -> bool:
    try:
        sys._getframe(frames)
    except ValueError:
        return False
    return True


def repeats_calls() -> bool:
    """Do the program's innermost calls go round the same few arguments, as a search does that
    marks nothing as visited? Calls with no number among their arguments show nothing."""
    calls = []
    for frame, _line in islice(traceback.walk_stack(sys._getframe()), _MOST_FRAMES):
        code = frame.f_code
        if is_in_program(code.co_filename):
            values = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            if int in map(type, values):
                calls.append((id(code), *(v if type(v) is int else id(v) for v in values)))
    return len(calls) > _FEWEST_ROUNDS * max(len(set(calls)), 1)


def position() -> str:
    """The lines of the program that are running now, as in a traceback."""
    lines = traceback.extract_stack(limit=_MOST_FRAMES)
    return "".join(_Frames(line for line in lines if is_in_program(line.filename)).format())


def _depth(frame: FrameType | None) -> int:
    count = 0
    while frame:
        count, frame = count + 1, frame.f_back
    return count
