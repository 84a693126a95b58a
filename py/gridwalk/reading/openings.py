"""Hypotheses about how an input starts: its first number is a size, a count or a cell."""

import re
from collections.abc import Iterator
from enum import Enum
from itertools import islice
from math import isqrt
from typing import NamedTuple

from gridwalk.reading.format import MAX_SIDE
from gridwalk.reading.scanner import Scanner, Span, count_words, number, width
from gridwalk.reading.source import Source

_LOOK_AHEAD = 6  # rows
_STRAY_LINES = 20
_SHORTEST_CASE = 5  # numbers: a size and a 2 x 2 grid
_BY_CHANCE = 9  # up to this side, a square count of values says little
# Damaged packed rows, which only their leading zeros would make a size and a cell.
_PADDED = re.compile(rb"[ \n]*+(?:1 *+\n[ \n]*+0\d++|0\d++ *+\n[ \n]*+\d++) *+(?:\n|\Z)")


class Start(Enum):
    SIZED = 1  # the size of the first case, as the statements have it
    BARE = 2  # a grid with no size
    COUNTED = 3  # the number of cases, and then a size


class Opening(NamedTuple):
    start: Start
    side: int  # of the first grid; 0 if the input does not tell
    at: int  # where the values of that grid are to be looked for
    flat: bool


def openings(source: Source) -> Iterator[Opening]:
    """The openings that the text shows signs of, the most ordinary first."""
    scanner = Scanner(source)
    skip_preamble(scanner)
    first, (at, end), alone = scanner.peek_word()
    if not first:
        return
    is_size = alone and not first.startswith(b"0") and len(first) <= MAX_SIDE
    if is_size:
        yield _sized(Scanner(source, at), Start.SIZED)  # most inputs need no more
    bare = _bare_rows(scanner) or _bare_line(Scanner(source, at))
    if bare and bare.side > MAX_SIDE:
        yield bare  # to be refused at once
        return
    if bare and first.startswith(b"0"):  # a cell, rather than a size
        yield bare
        bare = None
    if not is_size:
        yield _sized(Scanner(source, at), Start.SIZED)
    if bare:
        yield bare
    scanner.at = end
    scanner.headings()
    if number(first) and scanner.peek_word()[0] and not _PADDED.match(source.plain, scanner.at):
        yield _sized(scanner, Start.COUNTED)


def skip_preamble(scanner: Scanner) -> Span | None:
    """Skip the text above the input, and give the span of its first line.

    A short line of numbers, such as a date or a page number, belongs to that text if more text
    follows it, and a case after that. But a size above a damaged row is not to be skipped.
    """
    first = scanner.headings()
    ahead = Scanner(scanner.source, scanner.at)
    for _ in range(_STRAY_LINES):
        stray, below = ahead.peek_lines(2)
        if below[:1].isdigit() or number(stray) == count_words(below) > 1:
            break  # that could be a row
        ahead.at = ahead.peek_line()[1]
        if count_words(stray) >= _SHORTEST_CASE or not ahead.headings():
            break
        if ahead.starts_case():
            first, scanner.at = first or scanner.peek_line(), ahead.at
            break
    return first


def _sized(scanner: Scanner, start: Start) -> Opening:
    word, (_, scanner.at), alone = scanner.peek_size()
    side = number(word) or 0
    if alone:
        flat = scanner.enter_flat_grid(side)
    else:  # a size that shares its line with a few values, above more lines, is no flat grid
        rest, below = scanner.peek_lines(2)
        flat = not below or not 1 < side >= count_words(rest) or len(rest.split()[0]) == side
    return Opening(start, side, scanner.at, flat)


def _bare_rows(scanner: Scanner) -> Opening | None:
    """A grid with no size: most of the first lines are equally wide."""
    lines = list(islice(scanner.lines(), _LOOK_AHEAD))
    widths = [width(line) for line in lines]
    is_spaced = any(line[:1].isdigit() and b" " in line for line in lines)
    if is_spaced and re.fullmatch(rb"[1-9]\d", lines[0]):
        return None  # a size, since the other rows are not packed
    if len(lines) < 2 or widths[0] < 2:
        return None
    if widths[0] == 2 < widths[1] and lines[0].endswith(b" %d" % widths[1]):
        return None  # the rows and the columns of an oblong
    for line, side in zip(lines[:3], widths, strict=False):
        if line[:1].isdigit() and widths[:side].count(side) * 2 > len(widths[:side]) > 1:
            return Opening(Start.BARE, side, scanner.at, flat=False)
    return None


def _bare_line(scanner: Scanner) -> Opening | None:
    """A grid with no size on one line: the only line of numbers, and a square count of them."""
    first, _, alone = scanner.peek_word()
    start, scanner.at = scanner.peek_line()
    line = scanner.plain[start : scanner.at].rstrip()
    is_list = scanner.source.closes_list(start + len(line))
    if alone or (scanner.peek_word()[0] and not scanner.headings() and not is_list):
        return None
    count = count_words(line)
    if len(first) == count > 2 and len(line) - line.count(b" ") == count**2:
        return Opening(Start.BARE, count, start, flat=True)  # packed rows
    # Cases with a value too few or too many can look the same, so ask for one more sign.
    side, size = isqrt(count), number(first)
    is_long = side > max(size or 0, _BY_CHANCE) and not line.endswith(b" 0")
    is_whole = side**2 == count and (is_long or size == 0 or is_list)
    return Opening(Start.BARE, side, start, flat=True) if is_whole else None
