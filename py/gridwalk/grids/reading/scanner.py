"""A cursor over the plain text that takes headings, sizes, rows and grids from it.

word    a run of characters between separators; a value, if it is a number
span    (start, end) in the plain text
packed  a row written as one word, with a digit for each cell
flat    a grid written on one line, so that only counting tells its rows apart
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain, islice, repeat, takewhile

from gridwalk.grids.reading.format import MAX_SIDE, Format
from gridwalk.grids.reading.source import Source

Span = tuple[int, int]

NOT_A_VALUE = 255
SMALL = 6  # up to this side, a case's overhead takes longer than reading its cells

_WORD = re.compile(rb"[^ \n]+")
_CHARACTER = re.compile(rb"[^ \n]")
_NEXT_WORD = re.compile(rb"[ \n]*([^ \n]*) *(\n|\Z)?")
_PAIR = re.compile(
    rb"(?:\A|(?<=[\n:=])|(?= *\n))[ \n]*((\d+)(?: *[xX*?] *| +)\2) *(?=\n|\Z)"
)  # 3 3, or 3 x 3
_NUMBERS = re.compile(rb"[ \n]*\d[\d ]*(?=\n|\Z)")
_LAST_ZERO = re.compile(rb"[ \n]*0[ \n]*\Z")
_NEXT_LINE = re.compile(rb"[ \n]*([^\n]*)")
_LINE = re.compile(rb"([^ \n][^\n]{0,%d})[^\n]*" % (100 * MAX_SIDE))
# A heading runs to the end of its line, or to five numbers in a row: the shortest flat case.
# After an equals sign four will do.
_UP_TO_DATA = re.compile(
    rb"[ \n]*([^\n]*?)(?=(?:(?<![^ \n])\d+ +|(?<==) +)(?:\d+ +){3}\d+(?![^ \n])|\n|\Z)"
)
_PROSE = re.compile(rb"[A-Za-z]{2}|[?#=:]|//|^\(?\d+[.)] *$|^\D+$")
# But one word in a line of numbers, such as a spreadsheet's NaN, does not make it prose.
_DAMAGED_ROW = re.compile(rb"(?=[^ ]+ +[^ ]+ +[^ ])(?:\d+ +)+[^ ]+(?: +\d+)* *")

_VALUES = {b"%d" % value: value for value in range(100)}
_DIGITS = bytes(b - 48 if 48 <= b <= 57 else NOT_A_VALUE for b in range(256))
_DIGIT_OR_ZERO = _DIGITS.replace(b"\xff", b"\0")
_DIGIT_MASK = bytes(0 if b in b" \n" else 255 for b in range(256))
_WORDS_AS_X = bytes(32 if b in b" \n" else 120 for b in range(256))


def number(word: bytes) -> int | None:
    """The word's value, if it is all digits. Absurdly long numbers are cut short."""
    return int(word.lstrip(b"0")[:18] or b"0") if word.isdigit() else None


def count_words(line: bytes) -> int:
    return (b" " + line).translate(_WORDS_AS_X).count(b" x")


def width(line: bytes) -> int:
    """How many values a line holds, taking a lone number as a packed row."""
    return len(line) if line.isdigit() else count_words(line)


class Scanner:
    """Reads forward from `at`.

    `headings`, `rows`, `grid`, `small_cases`, `enter_flat_grid` and the `fast_` methods move `at`
    past what they read. The others only look ahead.
    """

    def __init__(self, source: Source, at: int = 0) -> None:
        self.source = source
        self.plain = source.plain
        self.at = at

    def peek_word(self) -> tuple[bytes, Span, bool]:
        """The next word (empty at the end), its span, and whether it ends its line."""
        match = _match(_NEXT_WORD, self.plain, self.at)
        return match[1], match.span(1), match[2] is not None

    def peek_pair(self) -> re.Match[bytes] | None:
        """The next line, if it gives a size twice: the rows and the columns."""
        return _PAIR.match(self.plain, self.at)

    def peek_size(self) -> tuple[bytes, Span, bool]:
        """As peek_word, but a size that is given twice is one word."""
        pair = self.peek_pair()
        return (pair[2], pair.span(1), True) if pair else self.peek_word()

    def peek_line(self) -> Span:
        """The rest of this line, or else the next line that is not blank."""
        return _match(_NEXT_LINE, self.plain, self.at).span(1)

    def lines(self) -> Iterator[bytes]:
        """The lines ahead that are not blank: stripped, and cut well past the longest row."""
        return (line[1].rstrip() for line in _LINE.finditer(self.plain, self.at))

    def peek_lines(self, count: int) -> list[bytes]:
        """The next `count` of those lines, padded with empty ones at the end of the text."""
        return list(islice(chain(self.lines(), repeat(b"")), count))

    def headings(self) -> Span | None:
        """Skip text that is not data. Gives the span of its first line, if there was any."""
        first = None
        while True:
            if _NUMBERS.match(self.plain, self.at) or self.peek_pair():
                return first
            match = _match(_UP_TO_DATA, self.plain, self.at)
            if not _PROSE.search(match[1]) or _DAMAGED_ROW.fullmatch(match[1]):
                return first
            first, self.at = first or match.span(1), match.end()

    def run(self, measure: Callable[[bytes], int] = width) -> tuple[int, int]:
        """The width of the next line, and how many lines in a row have it (at most width + 1)."""
        wide = measure(next(self.lines(), b""))
        alike = takewhile(lambda line: measure(line) == wide and line[:1].isdigit(), self.lines())
        return wide, len(list(islice(alike, wide + 1))) if wide <= MAX_SIDE else 0

    def square(self) -> bool:
        """Do the next lines make a grid by themselves, of side 2 or more?"""
        wide, count = self.run()
        if count > wide and self.peek_word()[2]:  # a size can be as wide as a packed row
            return wide == 2
        return wide == count > 1

    def other_width(self, side: int, measure: Callable[[bytes], int] = width) -> int:
        """The width on which the next rows agree, if it is not `side`; else 0."""
        first, second, third = self.peek_lines(3)
        if measure(first) == side:
            return 0
        if measure(first) == len(first) == 2 and (b" " in third or (side == 1 and first < b"20")):
            return 0  # two digits there are a 1 x 1 grid's value, not a packed row
        wide, count = self.run(measure)
        after = Scanner(self.source, self.peek_line()[1])
        is_only_value = wide == 1 and (not second or (len(first) == 2 and after.is_between_cases()))
        return wide if count >= max(2, min(side, wide)) or is_only_value else 0

    def starts_case(self) -> bool:
        """Is the next line a size: does a grid follow it, or rows of about that width?"""
        word, (_, end), alone = self.peek_size()
        side, ahead = number(word) or 0, Scanner(self.source, end)
        if not alone or not 0 < side <= MAX_SIDE:
            return False
        if ahead.enter_flat_grid(side) or (ahead.square() and not ahead.peek_word()[2]):
            return True
        rows, third = list(islice(ahead.lines(), min(side, 6))), ahead.peek_lines(3)[2]
        if word.startswith(b"0") and all(row.isdigit() for row in rows):
            return False  # a packed row among others, rather than a size with a leading zero
        if side == 2 and count_words(third) == 2 and not self.peek_pair():
            return False  # a list of pairs, as in an output
        fits = [row.isdigit() if side == 1 else width(row) == side for row in rows]
        return sum(fits) * 2 >= len(rows) > 0

    def is_last_zero(self) -> bool:
        """Is a 0 all that is left of the text?"""
        return bool(_LAST_ZERO.match(self.plain, self.at))

    def is_between_cases(self) -> bool:
        """Is the next thing one that may follow a grid: a case, the final 0, text or the end?"""
        word, (_, end), alone = self.peek_word()
        if word == b"0" and alone:
            return not Scanner(self.source, end).peek_word()[0].isdigit()
        is_size = alone and self.starts_case()
        return not word or is_size or bool(Scanner(self.source, self.at).headings())

    def peek_grid(self) -> int:
        """The side of the grid on the next lines, if they hold a whole one and no size; else 0."""
        word, (_, end), alone = self.peek_word()
        if alone and number(word) and Scanner(self.source, end).is_between_cases():
            return 0 if self.starts_case() else 1
        side, after = self.run()[0], Scanner(self.source, self.at)
        if not self.square():
            return 0
        for _ in range(side):
            after.at = after.peek_line()[1]
        is_numbers = self.plain[self.at : after.at].translate(None, b" \n").isdigit()
        return side if is_numbers and after.is_between_cases() else 0

    def enter_flat_grid(self, side: int) -> bool:
        """If the next line is a whole grid, and not one of several long rows, move to it."""
        start, end = self.peek_line()
        is_whole = 1 < side**2 < end - start and count_words(self.plain[start:end]) >= side**2
        if is_flat := is_whole and not self.other_width(side):
            self.at = start
        return is_flat

    def rows(self, side: int, *, flat: bool, packable: bool) -> Iterator[Span]:
        """The spans where `side` rows should be, whatever they hold. Empty once they run out."""
        for _ in range(side):
            if not flat:
                start, self.at = self.peek_line()
            else:
                start, self.at = _match(_words(1), self.plain, self.at).span(1)
                if not (packable and self.at - start == side):
                    self.at = _match(_words(side), self.plain, start).end()
            yield start, self.at

    def row(self, span: Span, side: int, *, packable: bool) -> bytes:
        """The values of a row, with NOT_A_VALUE for each word that cannot be one."""
        line = self.plain[span[0] : span[1]]
        if packable and is_packed(line, side):
            return line.rstrip().translate(_DIGITS)
        words = line.split(None, MAX_SIDE)
        try:
            return bytes(map(_VALUES.__getitem__, words))
        except KeyError:
            numbers = map(number, words)
            return bytes(NOT_A_VALUE if n is None else min(n, NOT_A_VALUE) for n in numbers)

    def fast_digits(self, side: int) -> bytes | None:
        """The fast path for a grid of digits and single spaces; None if this is not one."""
        start = self._next_line()
        end = start + 2 * side * side
        if self.plain[start + 1 : end : 2] != _spacing(side):
            return None
        cells = self.plain[start:end:2].translate(_DIGITS)
        if not cells or NOT_A_VALUE in cells:
            return None
        self.at = end - 1
        return cells

    def fast_numbers(self, side: int) -> bytes | None:
        """The same for numbers of one or two digits."""
        start = self._next_line()
        lines = _lines(side).match(self.plain, start, start + 3 * side * side)
        block = lines[0] if lines else b""
        if block.translate(None, b"0123456789") != _spacing(side):
            return None
        # Treat the block as one long integer with a byte for each character, so that >> 8 moves
        # every character one place right. In `mask`, a digit is 255 and a separator is 0.
        mask = int.from_bytes(block.translate(_DIGIT_MASK), "big")
        has_three_digits = mask & (mask >> 8) & (mask >> 16)
        if has_three_digits or mask | (mask >> 8) != (1 << 8 * len(block)) - 1:  # or a double space
            return None
        # Put each number's value in the separator after it: the last digit, plus ten times the one
        # before. No byte overflows. The mask then sets the digits to 255, to be deleted.
        digits = int.from_bytes(block.translate(_DIGIT_OR_ZERO), "big")
        values = (digits >> 8) + 10 * (digits >> 16) | mask
        self.at = start + len(block) - 1
        return values.to_bytes(len(block), "big").translate(None, b"\xff")

    def grid(self, side: int, form: Format, *, flat: bool) -> bytes | None:
        """The cells of one grid; None if anything in it does not belong."""
        fast = self.fast_digits if form.packable else self.fast_numbers
        cells = None if flat else fast(side)
        if not cells:
            spans = self.rows(side, flat=flat, packable=form.packable)
            rows = (self.row(span, side, packable=form.packable) for span in spans)
            cells = b"".join([*takewhile(lambda row: len(row) == side, rows)])
        is_right = len(cells) == side * side and not cells.translate(None, form.values)
        return cells if is_right else None

    def small_cases(self, form: Format, *, is_sizeless: bool) -> Iterator[tuple[int, bytes, int]]:
        """The fast path for a series of small, valid cases: (side, cells, start) of each."""
        next_case, value = _small_case(form, is_sizeless).match, _VALUES.__getitem__
        while case := next_case(self.plain, self.at):
            side = case.lastindex or 0
            grid, self.at = case[side], case.end()
            words = grid.split()
            is_spaced = len(words) == side * side
            cells = bytes(map(value, words)) if is_spaced else grid.translate(_DIGITS, b" \n")
            yield side, cells, case.start(side)

    def cell_spans(self, row: Span, *, packed: bool) -> Iterator[Span]:
        """The span of each value in a row, for at most MAX_SIDE + 1 values."""
        words = (_CHARACTER if packed else _WORD).finditer(self.plain, *row)
        return map(re.Match.span, islice(words, MAX_SIDE + 1))

    def _next_line(self) -> int:
        """The current position, or the one after it if a line ends here."""
        return self.at + (self.plain[self.at : self.at + 1] == b"\n")


def is_packed(line: bytes, side: int) -> bool:
    return side > 1 and b" " not in line.rstrip()


def _match(pattern: re.Pattern[bytes], plain: bytes, at: int) -> re.Match[bytes]:
    """Match a pattern that accepts the empty string, and so cannot fail."""
    match = pattern.match(plain, at)
    assert match
    return match


@lru_cache(maxsize=256)
def _words(most: int) -> re.Pattern[bytes]:
    """Up to `most` words of the current line."""
    return re.compile(rb" *((?:[^ \n]+(?: +[^ \n]+){0,%d})?)" % (most - 1))


@lru_cache(maxsize=256)
def _lines(count: int) -> re.Pattern[bytes]:
    return re.compile(rb"(?:[^\n]*\n){%d}" % count)


@cache
def _small_case(form: Format, is_sizeless: bool) -> re.Pattern[bytes]:
    """A small case of a side that the statement allows. Group n holds a grid of side n."""
    value, gap, cases = b"(?:%b)" % b"|".join(b"%d" % v for v in form.values), rb" *\n[ \n]*", []
    for side in range(1, SMALL + 1):
        row = rb"%b(?: +%b){%d}" % (value, value, side - 1)
        if form.packable:
            row = rb"(?:%b|%b{%d})" % (row, value, side)
        size = b"" if is_sizeless else b"%d%b" % (side, gap)
        if side not in form.sides or (is_sizeless and side == 1):
            size = b"(?!)"
        cases.append(rb"%b(%b(?:%b%b){%d})" % (size, row, gap, row, side - 1))
    return re.compile(rb"[ \n]*(?:%b)(?= *\n)" % b"|".join(cases))


@lru_cache(maxsize=16)
def _spacing(side: int) -> bytes:
    return (b" " * (side - 1) + b"\n") * side
