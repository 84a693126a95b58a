"""How an input starts, and a first look at it to tell the problem by.

An input opens with the size of its first case (SIZED), with a count of cases before that
(COUNTED), or with a grid and no size (BARE). Each opening foretells the width of the next few
lines, and they are tried in the order of how well they do.
"""

import re
from enum import Enum
from functools import cached_property
from math import isqrt
from typing import NamedTuple

from gridwalk.reading.format import MAX_SIDE
from gridwalk.reading.scanner import (
    SHORTEST_CASE,
    Scanner,
    Span,
    count_words,
    is_packed,
    number,
    row_values,
)
from gridwalk.reading.source import Source

_LOOK_AHEAD = 6  # rows
_STRAY_LINES = 20
_PAIR = re.compile(rb"\d+ +\d+ *")
_WEAK = 0.5  # the fit of an opening that could as well be chance
_FAIR = 0.75
_BY_CHANCE = 9  # up to this side, a square count of values says little


class Kind(Enum):
    SIZED = 1
    COUNTED = 2
    BARE = 3


class Opening(NamedTuple):
    kind: Kind
    side: int  # of the first grid; 0 if the input does not tell
    at: int  # where the values of that grid are to be looked for
    flat: bool


def openings(source: Source) -> list[Opening]:
    """The likeliest opening, then any other that is worth a try."""
    scanner = Scanner(source)
    skip_preamble(scanner)
    start = scanner.at
    sized_fit, sized = _sized(scanner, Kind.SIZED)
    if sized_fit == 1 and sized.side > 2 and not sized.flat:
        return [sized]  # the usual input; no other opening can fit it as well
    if sized.flat and sized.side > 1 and count_words(scanner.peek_lines(1)[0]) == sized.side**2:
        sized_fit = max(sized_fit, _FAIR)  # exactly one case on the line
    scanner.headings()
    counted_fit, counted = _sized(scanner, Kind.COUNTED)
    if not sized.side or sized.flat > counted.flat:
        counted_fit = 0
    bare_fit, bare_grid = bare(Scanner(source, start))
    fits = {sized: sized_fit, counted: counted_fit, bare_grid: bare_fit}
    best = max((o for o in fits if o is sized or fits[o] > _WEAK), key=fits.__getitem__)
    # A lone number above a lone number is a size of 1 or a count; only reading on can tell which.
    weak = (sized, counted) if best is sized or (best is counted and sized.side == 1) else ()
    worthy = (o for o, fit in fits.items() if fit >= (_WEAK if o in weak else _FAIR))
    found = [best, *(o for o in worthy if o is not best)]
    if line := _bare_line(Scanner(source, start)):
        if line.side > MAX_SIDE:
            return [line]  # to be refused at once
        could_be_sized = 0 < sized.side < 100  # three digits are a packed row, rather
        found.insert(len(found) if could_be_sized else 0, line)
    return found


def skip_preamble(scanner: Scanner) -> Span | None:
    """Skip the text above the input, and give the span of its first line.

    A short line of numbers, such as a date or a page number, belongs to that text if more text
    follows it, and a case after that. But a size above a damaged row is not to be skipped.
    """
    first = scanner.headings()
    ahead = Scanner(scanner.source, scanner.at)
    for _ in range(_STRAY_LINES):
        stray, below = [*ahead.peek_lines(2), b"", b""][:2]
        could_be_row = below[:1].isdigit() or number(stray.rstrip()) == count_words(below) > 1
        ahead.at = ahead.peek_line()[1]
        if could_be_row or count_words(stray) >= SHORTEST_CASE or not ahead.headings():
            break
        if ahead.peek_word()[2] and starts_case(ahead):
            first, scanner.at = first or scanner.peek_line(), ahead.at
            break
    return first


def bare(scanner: Scanner) -> tuple[float, Opening]:
    """How well the next lines make a grid with no size line."""
    lines = scanner.peek_lines(_LOOK_AHEAD)
    sides = [side for line in lines[:3] if (side := width(line)) > 1] if lines[1:] else []
    side = max(sides, key=lambda side: _fit(lines, side), default=0)
    return _fit(lines, side), Opening(Kind.BARE, side, scanner.at, flat=False)


def _bare_line(scanner: Scanner) -> Opening | None:
    """A grid with no size on one line: the only line of numbers, and a square count of them."""
    first, _, alone = scanner.peek_word()
    start, scanner.at = scanner.peek_line()
    line = scanner.plain[start : scanner.at]
    if alone or (scanner.peek_word()[0] and not scanner.headings()):
        return None
    count = count_words(line)
    if len(first) == count > 2 and len(line) - line.count(b" ") == count**2:
        return Opening(Kind.BARE, count, start, flat=True)  # packed rows
    # Cases with a value too few or too many can look the same, so ask for one more sign.
    side, size, line = isqrt(count), number(first), line.rstrip()
    is_long = side > max(size or 0, _BY_CHANCE) and not line.endswith(b" 0")
    is_whole = is_long or size == 0 or scanner.source.closes_list(start + len(line))
    return Opening(Kind.BARE, side, start, flat=True) if side**2 == count and is_whole else None


def starts_case(scanner: Scanner) -> bool:
    """Is the next number a size: do rows of about that width follow, and not too many?"""
    ahead = Scanner(scanner.source, scanner.at)
    fit, opening = _sized(ahead, Kind.SIZED)
    if opening.flat or not opening.side:
        return fit > 0
    beyond = ahead.peek_lines(opening.side + 1)[2:] if opening.side == 2 else []
    return fit >= _WEAK and not any(_PAIR.fullmatch(line) for line in beyond)


def width(line: bytes) -> int:
    """How many values a line holds, taking a lone number as a packed row."""
    word = line.rstrip()
    return len(word) if word.isdigit() else count_words(line)


def _fit(lines: list[bytes], side: int) -> float:
    """The share of the first `side` lines that are as wide as a row should be."""
    rows = lines[:side]
    if side == 1:
        return _WEAK if rows and rows[0].rstrip().isdigit() else 0
    return sum(width(line) == side for line in rows) / len(rows) if rows else 0


def _sized(scanner: Scanner, kind: Kind) -> tuple[float, Opening]:
    """Consume a word as a size, and say how well what follows fits it."""
    word, (_, scanner.at), alone = scanner.peek_word()
    side = number(word) or 0
    if not 0 < side <= MAX_SIDE:
        return 0, Opening(kind, 0, scanner.at, flat=not alone)
    if not alone:  # the first row of a bare grid can look the same
        return _WEAK, Opening(kind, side, scanner.at, flat=True)
    if scanner.is_flat(side):
        return _FAIR, Opening(kind, side, scanner.peek_line()[0], flat=True)
    lines = scanner.peek_lines(min(side, _LOOK_AHEAD))
    if word.startswith(b"0") and all(line.rstrip().isdigit() for line in lines):
        lines = []  # a packed row among others, rather than a size with a leading zero
    return _fit(lines, side), Opening(kind, side, scanner.at, flat=False)


class Glimpse:
    """The first grid and what follows it, read forgivingly and only as far as is asked."""

    def __init__(self, source: Source, opening: Opening) -> None:
        self.side = opening.side if opening.side <= MAX_SIDE else 0
        self._source = source
        self._opening = opening

    @cached_property
    def first_row(self) -> bytes:
        return self._read(Scanner(self._source, self._opening.at), 1)

    @property
    def cells(self) -> bytes:
        """The values found where the first grid should be; there may be too few or too many."""
        return self._grid[0]

    @cached_property
    def has_more_cases(self) -> bool:
        scanner = Scanner(self._source, self._grid[1])
        scanner.headings()
        return starts_case(scanner)

    @cached_property
    def has_final_zero(self) -> bool:
        """Does a 0 close the input, as opposed to belonging to other text after it?"""
        scanner = Scanner(self._source, self._grid[1])
        if scanner.headings() and not self.has_more_cases:
            return False
        word, (_, scanner.at), alone = scanner.peek_word()
        if word == b"0" and (alone or self._opening.flat):
            return bool(scanner.headings()) or scanner.peek_word()[2] or self._opening.flat
        last_line = self._source.plain[self._grid[1] :].rstrip().rpartition(b"\n")[2].split()
        return (last_line[-1:] if self._opening.flat else last_line) == [b"0"]

    @cached_property
    def _grid(self) -> tuple[bytes, int]:
        scanner = Scanner(self._source, self._opening.at)
        tidy = not self._opening.flat and scanner.tidy_digits(self.side)
        return tidy or self._read(scanner, self.side), scanner.at

    def _read(self, scanner: Scanner, rows: int) -> bytes:
        side, flat = self.side, self._opening.flat
        # "11" is a packed row of two cells only if the other row is packed as well.
        packable = side > 2 or (
            not flat and all(is_packed(line, side) for line in scanner.peek_lines(2))
        )
        spans = scanner.rows(side, flat=flat, packable=packable)
        lines = (
            scanner.plain[start:end] for _, (start, end) in zip(range(rows), spans, strict=False)
        )
        return b"".join(
            row_values(line, packed=packable and is_packed(line, side))[: side + 1]
            for line in lines
        )
