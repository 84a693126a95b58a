"""The ways in which an input may start: its first number is a size, a count or a cell."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from math import isqrt

from gridwalk.grids.reading.format import MAX_SIDE
from gridwalk.grids.reading.scanner import Scanner, count_words, number, width
from gridwalk.grids.reading.source import Source
from gridwalk.grids.reading.tokens import ONE_WRONG_CHARACTER, Role, Token, mistyped_size, size

_LOOK_AHEAD = 6  # rows
_MOST_PREAMBLE_LINES = 20
_SHORTEST_CASE = 5  # numbers: a size and a 2 x 2 grid
_BY_CHANCE = 9  # up to this side, the number of values may well be a square by chance
# Two lines such as "1" and "07". They could be a 1 x 1 case, but the leading zero makes it more
# likely that they are packed rows with a mistake.
_PADDED = re.compile(rb"[ \n]*(?:1 *\n[ \n]*0\d+|0\d+ *\n[ \n]*\d+) *(?:\n|\Z)")
# Such as "11", "19" and "0": a 1 x 1 case with a wrong size, rather than two packed rows.
_ONE_CELL = re.compile(rb"[1-9]\d\n1\d\n\d(?:\n|\Z)")

Opening = tuple[Token, ...]  # the tokens up to the start of the first grid


def openings(source: Source) -> Iterator[Opening]:
    """The openings that the text suggests, the most ordinary first."""
    scanner = Scanner(source)
    above = skip_preamble(scanner)
    first, (at, end), alone = scanner.peek_word()
    if not first:
        return
    is_size = alone and not first.startswith(b"0") and len(first) <= MAX_SIDE
    if is_size:
        yield *above, _sized(Scanner(source, scanner.at))  # most inputs need no more
    sizeless = _sizeless_rows(scanner) or _sizeless_line(Scanner(source, at))
    if sizeless and sizeless.value > MAX_SIDE:
        yield *above, sizeless  # too large: try nothing else, so that it is refused quickly
        return
    if sizeless and first.startswith(b"0"):  # a cell, rather than a size
        yield *above, sizeless
        sizeless = None
    if not is_size:
        yield *above, _sized(Scanner(source, scanner.at))
    if sizeless:
        yield *above, sizeless
    typo = mistyped_size(source, above[0].at) if above else None
    if typo and typo.value == 1:  # above a larger grid, the typo is skipped as a heading
        yield (typo,)
    scanner.at, count = end, Token(Role.COUNT, (at, end), end, number(first) or 0)
    below = [Token(Role.TEXT, text, scanner.at)] if (text := scanner.headings()) else []
    if count.value and scanner.peek_word()[0] and not _PADDED.match(source.plain, scanner.at):
        yield *above, count, *below, _sized(scanner)


def is_strained(source: Source, opening: Opening) -> bool:
    """Does the opening take a size for a count, and the row below it for something else?

    Such a row is "2 2" as a size written twice, "1 5" as a 1 x 1 case, or "19." as a heading.
    """
    below = (next(Scanner(source, t.at).lines()) for t in opening if t.role is Role.COUNT)
    return any(map(ONE_WRONG_CHARACTER.fullmatch, below))


def skip_preamble(scanner: Scanner) -> list[Token]:
    """Skip the text above the input, and give its token if there is any.

    A short line of numbers, such as a date or a page number, belongs to that text if more text
    follows it, and a case after that. But a size above a damaged row is not to be skipped.
    """
    first = scanner.headings()
    ahead = Scanner(scanner.source, scanner.at)
    for _ in range(_MOST_PREAMBLE_LINES):
        stray, below = ahead.peek_lines(2)
        if below[:1].isdigit() or number(stray) == count_words(below) > 1:
            break  # that could be a row
        ahead.at = ahead.peek_line()[1]
        if count_words(stray) >= _SHORTEST_CASE or not ahead.headings():
            break
        if ahead.starts_case():
            first, scanner.at = first or scanner.peek_line(), ahead.at
            break
    return [Token(Role.TEXT, first, scanner.at)] if first else []


def _sized(scanner: Scanner) -> Token:
    """The first size. A few values beside it do not make a one-line grid if more lines follow."""
    word, (_, end), alone = scanner.peek_size()
    side = number(word) or 0
    rest, below = (b"", b"") if alone else Scanner(scanner.source, end).peek_lines(2)
    is_flat = not below or not 1 < side >= count_words(rest) or len(rest.split()[0]) == side
    return size(scanner, may_pair=True, may_share=is_flat)


def _sizeless_rows(scanner: Scanner) -> Token | None:
    """A grid with no size: most of the first lines are equally wide."""
    lines = list(islice(scanner.lines(), _LOOK_AHEAD))
    widths = [width(line) for line in lines]
    is_spaced = any(line[:1].isdigit() and b" " in line for line in lines)
    if is_spaced and re.fullmatch(rb"[1-9]\d", lines[0]):
        return None  # a size, since the other rows are not packed
    if _ONE_CELL.match(b"\n".join(lines)) or len(lines) < 2 or widths[0] < 2:
        return None
    if widths[0] == 2 < widths[1] and lines[0].endswith(b" %d" % widths[1]):
        return None  # a size such as "2 3", of a grid that is not square
    for line, side in zip(lines[:3], widths):
        if line[:1].isdigit() and widths[:side].count(side) * 2 > len(widths[:side]) > 1:
            span = scanner.peek_word()[1]
            return Token(Role.NO_SIZE, span, span[0], side)
    return None


def _sizeless_line(scanner: Scanner) -> Token | None:
    """A grid with no size on one line: the only line of numbers, and a square count of them."""
    first, span, alone = scanner.peek_word()
    start, scanner.at = scanner.peek_line()
    line = scanner.plain[start : scanner.at].rstrip()
    is_list = scanner.source.closes_list(start + len(line))
    if alone or (scanner.peek_word()[0] and not scanner.headings() and not is_list):
        return None
    count = count_words(line)
    if len(first) == count > 2 and len(line) - line.count(b" ") == count**2:
        return Token(Role.NO_SIZE, span, start, count, flat=True)  # packed rows
    # Cases with a missing or extra value can also add up to a square, so require more evidence.
    side, value = isqrt(count), number(first)
    is_long = side > max(value or 0, _BY_CHANCE) and not line.endswith(b" 0")
    is_whole = side**2 == count and (is_long or value == 0 or is_list)
    return Token(Role.NO_SIZE, span, start, side, flat=True) if is_whole else None
