"""How an input starts, and a first look at it to tell the problem by.

An input opens with the size of its first case (SIZED), with a count of cases before that
(COUNTED), or with a grid and no size (BARE). Each opening foretells the width of the next few
lines; the one that foretells best is taken.
"""

from enum import Enum
from functools import cached_property
from typing import NamedTuple

from gridwalk.reading.format import MAX_SIDE
from gridwalk.reading.scanner import Scanner, count_words, is_packed, number, row_values
from gridwalk.reading.source import Source

_LOOK_AHEAD = 6  # rows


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
    """The likeliest opening, then any other that fits without a flaw."""
    scanner = Scanner(source)
    scanner.headings()
    start = scanner.at
    sized_fit, sized = _sized(scanner, Kind.SIZED)
    if sized_fit == 1 and sized.side > 2 and not sized.flat:
        return [sized]  # the usual input; no other opening can fit it as well
    scanner.headings()
    counted = _sized(scanner, Kind.COUNTED)
    rivals = [counted] if sized.side and (sized.flat <= counted[1].flat) else []
    scanner.at = start
    rivals.append(bare(scanner))
    ranked = sorted(
        [(sized_fit, sized), *(rival for rival in rivals if rival[0] > 0.5)],
        key=lambda entry: -entry[0],
    )
    chosen = [ranked[0][1], *(opening for fit, opening in ranked[1:] if fit == 1)]
    if chosen == [sized] and sized.flat and counted[0]:
        chosen.append(counted[1])  # on one line, only reading on can tell a count from a size
    return chosen


def bare(scanner: Scanner) -> tuple[float, Opening]:
    """How well the next lines make a grid with no size line."""
    lines = scanner.peek_lines(_LOOK_AHEAD)
    sides = [side for line in lines[:3] if (side := width(line)) > 1] if lines[1:] else []
    side = max(sides, key=lambda side: _fit(lines, side), default=0)
    return _fit(lines, side), Opening(Kind.BARE, side, scanner.at, flat=False)


def starts_case(scanner: Scanner) -> bool:
    """Is the next number a size: do rows of about that width follow, and not too many?"""
    ahead = Scanner(scanner.source, scanner.at)
    fit, opening = _sized(ahead, Kind.SIZED)
    if opening.flat or not opening.side:
        return fit > 0
    beyond = ahead.peek_lines(opening.side + 1)[2:] if opening.side == 2 else []
    return fit >= 0.5 and not any(count_words(line) == 2 for line in beyond)


def width(line: bytes) -> int:
    """How many values a line holds, taking a lone number as a packed row."""
    word = line.rstrip()
    return len(word) if word.isdigit() else count_words(line)


def _fit(lines: list[bytes], side: int) -> float:
    """The share of the first `side` lines that are as wide as a row should be."""
    rows = lines[:side]
    fitting = [
        line[:1].isdigit() and count_words(line) == 1 if side == 1 else width(line) == side
        for line in rows
    ]
    return sum(fitting) / len(rows) if rows else 0


def _sized(scanner: Scanner, kind: Kind) -> tuple[float, Opening]:
    """Consume a word as a size, and say how well what follows fits it."""
    word, (_, scanner.at), alone = scanner.peek_word()
    side = number(word) or 0
    if not 0 < side <= MAX_SIDE:
        return 0, Opening(kind, 0, scanner.at, flat=not alone)
    if not alone:  # weak evidence: the first row of a bare grid can look the same
        return 0.5, Opening(kind, side, scanner.at, flat=True)
    if scanner.is_flat(side):
        return 0.75, Opening(kind, side, scanner.peek_line()[0], flat=True)
    lines = scanner.peek_lines(min(side, _LOOK_AHEAD))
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
