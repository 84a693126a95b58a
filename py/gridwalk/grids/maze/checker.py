"""Maze: the first fault in an output."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto

from gridwalk.grids.common.checker import Fault, Marks, malformed, mismatch, whole_number
from gridwalk.grids.grid import Grid
from gridwalk.grids.maze import solver
from gridwalk.messages import Message, _, ngettext, quote

LINE = r"[+|][-+| ]*|\d{1,9}"
OPENING = r"(\+-)+\+\n\|"


class Wrong(Enum):
    DRAWING = auto()
    COUNT = auto()


def length(grid: Grid, following: Iterable[str]) -> int:
    return 2 * grid.side + 2


def fault(grid: Grid, case: int, lines: list[str]) -> Fault | None:
    *drawing, count = solver.answer(grid, case).splitlines()
    if lines[: len(drawing)] != drawing:
        return _drawing_fault(grid, drawing, lines)
    if len(lines) == len(drawing):
        return malformed(len(lines), _("the output ends, expected the count of walls"))
    given = whole_number(lines[-1])
    if given is None:
        words = _("found {found}, expected the count of walls alone", found=quote(lines[-1]))
        return malformed(len(drawing), words)
    if given == int(count):
        return None
    return Fault(Wrong.COUNT, len(drawing), _miscount(given, int(count)))


def _miscount(given: int, expected: int) -> Message:
    if given > expected:
        return ngettext(
            "the drawing is right, but found {count:,} wall, expected {expected}: "
            "a route breaks fewer",
            "the drawing is right, but found {count:,} walls, expected {expected}: "
            "a route breaks fewer",
            given,
            expected=expected,
        )
    return ngettext(
        "the drawing is right, but found {count:,} wall, expected {expected}: "
        "no route breaks so few",
        "the drawing is right, but found {count:,} walls, expected {expected}: "
        "no route breaks so few",
        given,
        expected=expected,
    )


def _drawing_fault(grid: Grid, drawing: list[str], lines: list[str]) -> Fault:
    """The first malformed line of the drawing, or else every wall that differs."""
    sides = []
    for y, right in enumerate(drawing):
        wanted: dict[str, int | str] = {"line": y + 1, "expected": quote(right)}
        if y == len(lines):
            return malformed(
                y, _("the output ends, expected line {line} of the drawing, {expected}", **wanted)
            )
        # A missing east wall leaves a line short, since trailing blanks are dropped.
        line = lines[y].ljust(len(right))
        is_west = y % 2 == 1  # the odd lines hold the west walls, and the even ones the north
        evens, odds = slice(0, None, 2), slice(1, None, 2)
        walls, frame, signs = (evens, odds, "| ") if is_west else (odds, evens, "- ")
        if len(line) != len(right) or line[frame] != right[frame] or line[walls].strip(signs):
            return mismatch(
                y, lines[y], right, _first_bad_character(lines[y], right, is_west=is_west)
            )
        pairs = enumerate(zip(line[walls], right[walls]))
        sides += [
            (y // 2, x, is_west, given != " ") for x, (given, drawn) in pairs if given != drawn
        ]
    row, column, is_west, is_extra = sides[0]
    words = _wrong_wall(grid, row, column, is_west=is_west, is_extra=is_extra)
    if len(sides) > 1:
        words = ngettext(
            "{first}; {count:,} wall differs in all",
            "{first}; {count:,} walls differ in all",
            len(sides),
            first=words,
        )
    return Fault(
        Wrong.DRAWING, 2 * row + 1 if is_west else 2 * row, words, marks=Marks(sides=sides)
    )


def _first_bad_character(line: str, right: str, *, is_west: bool) -> int:
    """The index of the first character that no map of this size has there."""
    for at, (given, drawn) in enumerate(zip(line, right)):
        is_wall = at % 2 != is_west
        if given != drawn and not (is_wall and given in ("| " if is_west else "- ")):
            return at
    return min(len(line), len(right))


def _wrong_wall(grid: Grid, row: int, column: int, *, is_west: bool, is_extra: bool) -> Message:
    """Describe a wrong wall. Past the last row or column it is the outer wall, and is missing."""
    last = grid.side - 1
    at = grid.place(min(row, last) * grid.side + min(column, last))
    if column > last:
        return _("the drawing lacks the wall east of row {row}, column {column}", **at)
    if row > last:
        return _("the drawing lacks the wall south of row {row}, column {column}", **at)
    if is_extra and is_west:
        return _("the drawing has a wall too many west of row {row}, column {column}", **at)
    if is_extra:
        return _("the drawing has a wall too many north of row {row}, column {column}", **at)
    if is_west:
        return _("the drawing lacks the wall west of row {row}, column {column}", **at)
    return _("the drawing lacks the wall north of row {row}, column {column}", **at)
