"""Lakes: the first fault in an output."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from itertools import islice

from gridwalk.grids.common.checker import Fault, Marks, malformed, whole_number
from gridwalk.grids.grid import Grid
from gridwalk.grids.lakes import solver
from gridwalk.messages import Message, _, ngettext, quote

LINE = r"\d{1,9}(?:[ \t]+\d{1,9})?"
OPENING = r"\d+\n1 1\n(1 2|2 1)\n"

Step = tuple[int, int]  # a row and a column, from 1

_SPARE_LINES = 10_000  # a path is read for at most this many lines more than it should have


class Wrong(Enum):
    COUNT = auto()
    NO_PATH = auto()
    UNEXPECTED_PATH = auto()
    START = auto()
    OUTSIDE = auto()
    JUMP = auto()
    WATER = auto()
    END = auto()
    TOO_LONG = auto()


def length(grid: Grid, following: Iterable[str]) -> int:
    """The count, and every line up to the next lone number."""
    most = 2 * grid.side + _SPARE_LINES
    later = enumerate(islice(following, most), 1)
    return next((at for at, line in later if len(line.split(maxsplit=1)) == 1), most)


def fault(grid: Grid, case: int, lines: list[str]) -> Fault | None:
    survey, count = solver.survey(grid), whole_number(lines[0].strip())
    if count is None:
        return malformed(0, _("found {found}, expected the count alone", found=quote(lines[0])))
    if count != survey.squares:
        words = ngettext(
            "found {count:,} square lake, expected {expected}",
            "found {count:,} square lakes, expected {expected}",
            count,
            expected=survey.squares,
        )
        return Fault(Wrong.COUNT, 0, words)
    steps = []
    for at, line in enumerate(lines[1:], 1):
        if step := step_of(line):
            steps.append(step)
        elif survey.all_square:
            return malformed(at, _("found {found}, expected a row and a column", found=quote(line)))
        else:
            return malformed(
                at, _("found {found}, expected nothing after the count", found=quote(line))
            )
    if survey.all_square and not steps:
        return Fault(Wrong.NO_PATH, 1, _("found no path, but one is due: every lake is a square"))
    if steps and not survey.all_square:
        words = _("found a path, but none is due: not every lake is a square")
        return Fault(Wrong.UNEXPECTED_PATH, 1, words, marks=Marks(_route(grid, steps)))
    return _path_fault(grid, steps) if steps else None


def step_of(line: str) -> Step | None:
    words = line.split(maxsplit=2)
    if len(words) != 2:
        return None
    row, column = whole_number(words[0]), whole_number(words[1])
    return None if row is None or column is None else (row, column)


def _route(grid: Grid, steps: list[Step]) -> list[int]:
    side = grid.side
    return [(r - 1) * side + c - 1 for r, c in steps if 1 <= r <= side and 1 <= c <= side]


def _path_fault(grid: Grid, steps: list[Step]) -> Fault | None:
    side, route = grid.side, _route(grid, steps)

    def wrong(kind: Wrong, index: int, words: Message) -> Fault:
        marked = _route(grid, steps[: index + 1])[-1:]
        return Fault(kind, index + 1, words, marks=Marks(route, marked))

    for index, (row, column) in enumerate(steps):
        here, before = f"({row}, {column})", steps[index - 1]
        if index == 0 and (row, column) != (1, 1):
            return wrong(Wrong.START, 0, _("the path starts at {cell}, expected (1, 1)", cell=here))
        if not (1 <= row <= side and 1 <= column <= side):
            return wrong(Wrong.OUTSIDE, index, _("the path leaves the grid at {cell}", cell=here))
        if index > 0 and before == (row, column):
            words = _("the path repeats {cell}, expected one move to a side", cell=here)
            return wrong(Wrong.JUMP, index, words)
        if index > 0 and abs(row - before[0]) + abs(column - before[1]) != 1:
            words = _(
                "the path jumps from {before} to {cell}, expected one move to a side",
                before=str(before),
                cell=here,
            )
            return wrong(Wrong.JUMP, index, words)
        if grid.cells[route[index]] == solver.WATER:
            return wrong(Wrong.WATER, index, _("the path enters water at {cell}", cell=here))
    is_cut = len(steps) + 1 == length(grid, ())
    if steps[-1] != (side, side) and not is_cut:
        words = _(
            "the path ends at {cell}, expected {goal}", cell=str(steps[-1]), goal=str((side, side))
        )
        return wrong(Wrong.END, len(steps) - 1, words)
    shortest = 2 * side - 1  # see solver.dry_path
    if len(steps) == shortest:
        return None
    back = next(index for index in range(1, len(steps)) if route[index] < route[index - 1])
    if is_cut:
        words = _(
            "the path is thousands of cells too long; it first turns back at {cell}",
            cell=str(steps[back]),
        )
        return wrong(Wrong.TOO_LONG, back, words)
    words = ngettext(
        "the path is {count:,} cell too long: {found}, expected {expected}; "
        "it first turns back at {cell}",
        "the path is {count:,} cells too long: {found}, expected {expected}; "
        "it first turns back at {cell}",
        len(steps) - shortest,
        found=len(steps),
        expected=shortest,
        cell=str(steps[back]),
    )
    return wrong(Wrong.TOO_LONG, back, words)
