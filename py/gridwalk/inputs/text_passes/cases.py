"""Guesses where the cases of an input start.

The number of lines in a case is nearly always a constant plus a few of the numbers near its start,
such as 2 + m. A formula of that kind is believed if it divides the whole input exactly.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from gridwalk.inputs.text_passes.spans import Place, natural

Rows = Sequence[Sequence[str]]  # the values of each line

_MOST_FIXED_LINES = 6
_MOST_VALUES = 4  # on a line that holds counts


class Cases(NamedTuple):
    bounds: list[int]  # the first line of each case, and then the line after the last
    count_place: Place | None  # None if they go on to the end, or to a line such as "0 0"


def find_cases(rows: Rows) -> Cases | None:
    """Two cases or more. Cases of one line each are left out: they are an ordinary list."""
    if len(rows) < 4:
        return None
    stated = natural(rows[0][0]) if len(rows[0]) == 1 else None
    if stated and 2 <= stated < len(rows) - 1:
        for bounds, _terms in _divisions(rows, 1, len(rows)):
            if len(bounds) - 1 == stated:
                return Cases(bounds, Place(0, 0))
    has_end_mark = set(rows[-1]) in ({"0"}, {"-1"})
    for bounds, terms in _divisions(rows, 0, len(rows) - has_end_mark):
        if len(bounds) > 2 and (terms or all(_counts_next(rows, at) for at in bounds[:-1])):
            return Cases(bounds, None)
    return None


def _divisions(rows: Rows, first: int, end: int) -> Iterator[tuple[list[int], Sequence[Place]]]:
    """The bounds that each fitting formula gives, with the places of its terms within a case."""
    places = [
        Place(line, column)
        for line, row in enumerate(rows[first : first + 3])
        if len(row) <= _MOST_VALUES
        for column in range(len(row))
    ]
    for size, fixed in product(range(3), range(_MOST_FIXED_LINES + 1)):
        for terms in combinations(places, size):
            if (terms or fixed > 1) and (bounds := _bounds(rows, first, end, fixed, terms)):
                yield bounds, terms


def _bounds(rows: Rows, first: int, end: int, fixed: int, terms: Sequence[Place]) -> list[int]:
    bounds, last_line = [first], max((term.line for term in terms), default=0)
    while (at := bounds[-1]) < end:
        length = fixed
        for line, column in terms:
            row = rows[at + line] if at + line < end else ()
            if len(row) != len(rows[first + line]) or (term := natural(row[column])) is None:
                return []
            length += term
        if length <= last_line or len(rows[at]) != len(rows[first]):
            return []
        bounds.append(at + length)
    return bounds if bounds[-1] == end else []


def _counts_next(rows: Rows, line: int) -> bool:
    """Does a line state how many values the next one has, or how long its first word is?"""
    following = rows[line + 1]
    return bool(following) and bool({str(len(following)), str(len(following[0]))} & {*rows[line]})
