"""The styles in which a row of a grid is written.

SPACED  `12 0 -3` or `# . . #`: small numbers, or single characters
PACKED  `#..#` or `0110`
DRAWN   `#  # `: packed, with spaces for the floor
"""

import re
from collections.abc import Callable
from typing import NamedTuple

_MOST_DIGITS = 4  # of a small number
_STRAY_MINUS = re.compile(r"-(?![0-9])|\S-")


class Style(NamedTuple):
    trim: Callable[[str], str]  # from a line to its row
    width: Callable[[str], int]  # how many cells a line has, or 0 if it is no such row


def are_numbers(rows: list[str]) -> bool:
    return all(row.encode("ascii", "replace").translate(None, b"- \t").isdigit() for row in rows)


def has_digit(text: str) -> bool:
    return any(digit in text for digit in "0123456789")


def _spaced_width(line: str) -> int:
    row = line.strip().replace("\t", " ")
    if not row.isprintable():
        return 0
    cells = row.replace(" ", "")
    if len(row) == 2 * len(cells) - 1 and cells == row[::2]:  # the commonest row needs no split
        return len(cells)
    words = row.split()
    if len(words) == len(cells):
        return len(words)
    if not are_numbers([row]) or ("-" in row and _STRAY_MINUS.search(row)):
        return 0
    unsigned = row.replace("-", "").split() if "-" in row else words
    return len(words) if max(map(len, unsigned)) <= _MOST_DIGITS else 0


def _packed_width(line: str) -> int:
    row = line.strip()
    return len(row) if " " not in row and row.isprintable() else 0


def _drawn_row(line: str) -> str:
    return line.rstrip("\r")


def _drawn_width(line: str) -> int:
    row = _drawn_row(line)
    # Beside a digit, these signs are more likely an operation, as in `+ 1 2`.
    walls = "#█" if has_digit(row) else "#█|+*"
    return len(row) if any(wall in row for wall in walls) and row.isprintable() else 0


SPACED = Style(str.strip, _spaced_width)
PACKED = Style(str.strip, _packed_width)
DRAWN = Style(_drawn_row, _drawn_width)
STYLES = SPACED, PACKED, DRAWN
