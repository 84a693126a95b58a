"""Runs a Python generator many times, with `random` replaced by a recorder.

This module is the main part of a program that runs in the sandbox, with generator.py beside it, so
it imports nothing of Gridwalk's. It reads a list of requests as JSON, and writes a reply to each.
"""

import contextlib
import io
import json
import os
import random
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from types import CodeType, FrameType
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

SCRIPT, REPLIES = "generator.py", "replies.json"
STDOUT = "-"  # among the names of files
_FRACTIONS = 2**53  # random() is a whole number below this, divided by it
_CALLERS = 6  # how many of the calls that led to a draw tell its site
_CHARACTERS_PER_DRAW = 20
_MOST_RAISED_SITES = 12

_Random = random.Random

# Which draws are capped. The first at a site is often a count, and "some" leaves it to chance. With
# "counts", those that make the input longer are at the cap, and the others are near their bounds.
Capped = Literal["all", "first", "some", "counts"]


class Draw(NamedTuple):
    site: str  # the chain of calls that led to it
    value: int
    low: int
    high: int

    @property
    def simplest(self) -> int:
        """The value nearest to 0 within its bounds."""
        return min(max(0, self.low), self.high)


class Request(TypedDict):
    seed: int
    most_draws: int  # a run that makes more, or prints as much, is given up
    size: NotRequired[int]  # how far a capped draw may be from its simplest value
    capped: NotRequired[Capped]
    replay: NotRequired[dict[str, list[int]]]  # the values to draw, for each site
    wants_record: NotRequired[bool]
    arguments: NotRequired[list[str]]
    outputs: NotRequired[list[str]]  # the first of these that it writes is the input


class Reply(TypedDict, total=False):
    """Is empty if the run was given up."""

    text: str
    draws: int
    record: list[Draw]
    error: str
    discarded: str  # by a failed assert, which states a rule and is no crash


class _TooLarge(BaseException):
    """A generator's own `except Exception` must not catch it."""


class _Recording:
    """The draws of one run. Each site replays its own list, so when a count is lowered, only the
    loop that it controls loses draws, and all the others stay in their places."""

    def __init__(self, request: Request) -> None:
        self.request, self.rng = request, _Random(request["seed"])
        self.record: list[Draw] = []
        self._counts = Counter[str]()
        self._capped = defaultdict[str, str](self._choose_capped)

    def draw(self, low: int, high: int, *, may_cap: bool = True) -> int:
        if len(self.record) >= self.request["most_draws"]:
            raise _TooLarge  # such as a loop that redraws until two values differ
        site = _site()
        number, size = self._counts[site], self.request.get("size")
        self._counts[site] += 1
        if "replay" in self.request:
            values = self.request["replay"].get(site, [])
            if number < len(values):
                value = min(max(values[number], low), high)
            else:  # simple values at first, and then varied ones, so that such a loop can end
                value = self._near_simplest(low, high, (number - len(values)) // 2)
        elif size and may_cap and self._capped[site] in ("all", "" if number else "first"):
            value = self._near_simplest(low, high, size)
        elif size and may_cap and self._capped[site] == "counts":
            cap = min(max(0, low), high) + size
            value = cap if cap < high and not number else self._near_simplest(low, high, size)
        else:
            value = self.rng.randint(low, high)
        self.record.append(Draw(site, value, low, high))
        return value

    def _near_simplest(self, low: int, high: int, size: int) -> int:
        simplest = min(max(0, low), high)
        return self.rng.randint(max(low, simplest - size), min(high, simplest + size))

    def _choose_capped(self) -> str:
        capped = self.request["capped"]
        return self.rng.choice(["all", "all", "first", "none"]) if capped == "some" else capped


_recording: _Recording


class _Recorder(_Random):
    """Every other method of Random draws through these. Seeding it has no effect."""

    def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> int:
        values = range(start) if stop is None else range(start, stop, step)
        if not values:
            return super().randrange(start, stop, step)  # which raises the usual error
        if step == 1:
            return _recording.draw(values[0], values[-1])
        return values[_recording.draw(0, (values[-1] - values[0]) // step)]

    def choices(self, population: Any, weights: Any = None, **options: Any) -> list[Any]:
        if weights is not None or options.get("cum_weights") is not None:
            return super().choices(population, weights, **options)
        return [self.choice(population) for _each in range(options.get("k", 1))]

    def random(self) -> float:
        return _recording.draw(0, _FRACTIONS - 1, may_cap=False) / _FRACTIONS

    def getrandbits(self, k: int, /) -> int:
        return _recording.draw(0, 2**k - 1)

    def _randbelow(self, n: int) -> int:
        return _recording.draw(0, n - 1)


def run(code: CodeType, request: Request) -> Reply:
    """One run of the generator, with `random` as it was before once it is over."""
    global _recording
    _recording = _Recording(request)
    recorder, names = _Recorder(), dict(vars(random))
    methods = {name: getattr(recorder, name) for name in random.__all__ if hasattr(recorder, name)}
    vars(random).update(methods, Random=_Recorder, SystemRandom=_Recorder)
    data, arguments = _Output(), sys.argv
    sys.argv = [SCRIPT, *request.get("arguments", [str(request["seed"])])]
    variables = {"__name__": "__main__", "__file__": SCRIPT}
    try:
        with contextlib.redirect_stdout(io.TextIOWrapper(data, "utf-8", newline="\n")):
            try:
                exec(code, variables)
            except SystemExit as end:
                if end.code:
                    raise
            with contextlib.suppress(ValueError):  # it may have closed the stream
                sys.stdout.flush()
    except _TooLarge:
        return {}
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == SCRIPT]
        cause = f"{SCRIPT}:{lines[-1]}: {type(error).__name__}: {error}".removesuffix(": ")
        return {"discarded": cause} if isinstance(error, AssertionError) else {"error": cause}
    finally:
        sys.argv = arguments
        vars(random).update(names)
        variables.clear()  # which closes the files that it has left open
        outputs = request.get("outputs", [STDOUT])
        written = [data.getvalue() if name == STDOUT else _taken(name) for name in outputs]
    reply: Reply = {"text": next(filter(None, written), b"").decode(errors="replace")}
    reply["draws"] = len(_recording.record)
    if request.get("wants_record"):
        reply["record"] = _recording.record
    return reply


def _taken(name: str) -> bytes:
    """The file is removed, so that the next run starts without it."""
    with contextlib.suppress(OSError):
        with open(name, "rb") as file:  # noqa: PTH123
            data = file.read()
        os.remove(name)  # noqa: PTH107
        return data
    return b""


def _with_large_values(code: CodeType, request: Request) -> Reply:
    """A short input, in which each site in turn is raised, unless that makes the input longer."""
    best, rng = run(code, {**request, "wants_record": True}), _Random(request["seed"])
    capped = (d.site for d in best.get("record", ()) if d.high - d.low > request["size"])
    for site in list(dict.fromkeys(capped))[:_MOST_RAISED_SITES]:
        replay: dict[str, list[int]] = {}
        is_downward, share = rng.random() < 0.3, rng.choice([20, 20, 10**30])
        for draw in best["record"]:
            margin = rng.randint(0, (draw.high - draw.low) // share)
            far = draw.low + margin if is_downward and draw.low < 0 else draw.high - margin
            replay.setdefault(draw.site, []).append(far if draw.site == site else draw.value)
        raised = run(code, {**request, "replay": replay, "wants_record": True})
        if _length(raised) == _length(best):
            best = raised
    if not request.get("wants_record"):
        best.pop("record", None)
    return best


def _length(reply: Reply) -> tuple[int | None, int]:
    return reply.get("draws"), len(reply.get("text", "").split())


class _Output(io.BytesIO):
    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > _CHARACTERS_PER_DRAW * _recording.request["most_draws"]:
            raise _TooLarge
        return super().write(data)

    def close(self) -> None:
        """Its contents are still needed."""


def _site() -> str:
    places: list[str] = []
    frame: FrameType | None = sys._getframe(2)
    while frame and len(places) < _CALLERS:
        if frame.f_code.co_filename == SCRIPT:
            places.append(_place(frame.f_code, frame.f_lasti))
        frame = frame.f_back
    return " ".join(places)


@cache
def _place(code: CodeType, offset: int) -> str:
    """Where a call ends in the source. Its offset will not do: that moves as Python warms up."""
    _first_line, line, _first_column, column = list(code.co_positions())[offset // 2]
    return f"{line}:{column}"


def replies(source: bytes, requests: Sequence[Request]) -> list[Reply]:
    code = compile(source, SCRIPT, "exec")
    return [
        (_with_large_values if request.get("capped") == "counts" else run)(code, request)
        for request in requests
    ]


def main(folder: str) -> None:
    with open(os.path.join(folder, SCRIPT), "rb") as script:  # noqa: PTH118, PTH123 (slow to import)
        found = replies(script.read(), json.load(sys.stdin))
    with open(REPLIES, "w") as file:  # noqa: PTH123
        file.write(json.dumps(found))
