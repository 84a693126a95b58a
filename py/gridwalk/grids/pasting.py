"""Tells a whole input from a piece of one, so that two inputs are never merged by a paste.

A piece is some values, some rows, or some cases with no final 0 for an input of their problem.
"""

import re

from gridwalk.grids.loading import Input, load
from gridwalk.grids.reading.remarks import ReadError

_NUMBER = re.compile(r"\d+")


def is_whole_input(pasted: str, before: str) -> bool:
    """Should this paste replace `before`, the text that it was pasted into?"""
    lines = [numbers for line in pasted.splitlines() if (numbers := _NUMBER.findall(line))]
    has_size_line = len(lines) > 1 and len(lines[0]) == 1
    if has_size_line and lines[-1] == ["0"] and len(lines) > 2:
        return True  # even with a slip in it, which the user should then be told of
    new = _read(pasted)
    if not new:
        return False
    old = _read(before)
    if not old:  # it is being written, so it may be waiting for these very rows or cases
        return has_size_line and _is_finished(new)
    if not has_size_line and all(len(line) == len(lines[0]) for line in lines):
        is_rows = any(grid.side == len(lines[0]) for grid in old.cases)
        is_few_values = len(lines) == 1 and len(lines[0]) < old.cases.largest_side()
        if is_rows or is_few_values:
            return False
    return not _is_more_cases(pasted, new, before, old)


def _is_more_cases(pasted: str, new: Input, before: str, old: Input) -> bool:
    as_old = _read(pasted, old.problem.name)
    if not as_old or _is_finished(as_old):
        return False
    # A cave of 0s and 1s looks like lakes, but not if it was copied from this input.
    return new.problem is old.problem or not new.is_sure or pasted.strip() in before


def _is_finished(loaded: Input) -> bool:
    """Can no case follow? Its problem has only one, or there is a final 0."""
    cases = loaded.cases
    last = len(cases) - 1
    _start, end = cases.span(last, cases[last].side ** 2 - 1)
    has_final_zero = re.match(rb"\W*0\b", cases.source.plain[end:]) is not None
    return has_final_zero or not loaded.problem.rules.FORMAT.several


def _read(text: str, name: str | None = None) -> Input | None:
    """None unless it has a grid, and none that is smaller than its problem allows."""
    try:
        loaded = load(text, name)
    except ReadError:
        return None
    smallest = min((grid.side for grid in loaded.cases), default=0)
    return loaded if smallest >= loaded.problem.rules.FORMAT.sides[0] else None
