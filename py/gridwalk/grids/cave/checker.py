"""Cave: the first fault in an output."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto

from gridwalk.grids.cave import solver
from gridwalk.grids.common.checker import Fault, mismatch, whole_number
from gridwalk.grids.grid import Grid
from gridwalk.messages import _

LINE = r"Problem \d+: -?\d+"  # untranslated: contest output
OPENING = LINE + r"\n"


class Wrong(Enum):
    TOTAL = auto()


def length(grid: Grid, following: Iterable[str]) -> int:
    return 1


def fault(grid: Grid, case: int, lines: list[str]) -> Fault | None:
    right = solver.answer(grid, case).rstrip()
    label, total = right.rsplit(" ", 1)
    given = printed_total(lines)
    if given is None or lines[0] != f"{label} {given}":
        return mismatch(0, lines[0], right)
    totals = {"found": given, "expected": int(total)}
    if given > int(total):
        words = _("found a total of {found}, expected {expected}: a cheaper path exists", **totals)
    elif given < int(total):
        words = _("found a total of {found}, expected {expected}: no path is that cheap", **totals)
    else:
        return None
    return Fault(Wrong.TOTAL, 0, words)


def printed_total(lines: list[str]) -> int | None:
    return whole_number(lines[0].rpartition(" ")[2])
