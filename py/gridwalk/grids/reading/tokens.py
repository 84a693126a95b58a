"""Splits what lies between the grids into tokens: sizes, headings, the final 0 and so on.

All guessing about those lines is done here and in openings.py. The parser only acts on the tokens.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from math import isqrt
from typing import NamedTuple

from gridwalk.grids.reading.cases import Cases
from gridwalk.grids.reading.format import Format
from gridwalk.grids.reading.scanner import Scanner, Span, count_words, number, width
from gridwalk.grids.reading.source import Source

_END_OF_LIST = re.compile(r"[\]})][\s,;]*[\]})]")
ONE_WRONG_CHARACTER = re.compile(rb"\d*\D\d*")  # as in S, 5. and 1O


class Role(Enum):
    SIZE = auto()  # the size of the grid that follows
    SIZE_TWICE = auto()  # the same, written as "3 3" or "3 x 3"
    NO_SIZE = auto()  # the start of a grid with no size
    COUNT = auto()  # the number of cases
    TEXT = auto()  # a heading or other text, to be skipped
    FINAL_ZERO = auto()
    NO_ZERO = auto()  # the end of the text, where the final 0 should be
    REST = auto()  # anything after the end of the input
    EXTRA_ROW = auto()  # one row more than the last grid should have
    NOT_A_SIZE = auto()  # none of these, where a size should be


class Token(NamedTuple):
    role: Role
    span: Span  # the text to point at in a note or an error
    at: int  # where reading continues
    value: int = 0  # the side of the grid, or the number of cases
    flat: bool = False  # is the grid written on one line?


def size(scanner: Scanner, *, may_pair: bool, may_share: bool) -> Token:
    """Consume a size or the final 0.

    With `may_pair`, it may be written twice. With `may_share`, values may follow it on its line.
    """
    is_pair = may_pair and scanner.peek_pair()
    word, span, alone = scanner.peek_size() if is_pair else scanner.peek_word()
    side = number(word)
    if side is None or not (alone or may_share):
        shown = span if side is None else scanner.peek_line()
        typo = mistyped_size(scanner.source, span[1])
        return typo or Token(
            Role.NOT_A_SIZE, shown, shown[1], side or 0, flat=may_share and not alone
        )
    scanner.at = span[1]
    if not side and not (alone and scanner.square()):
        return Token(Role.FINAL_ZERO, span, span[1], flat=not alone)
    flat = not alone or scanner.enter_flat_grid(side)
    return Token(Role.SIZE_TWICE if is_pair and side else Role.SIZE, span, scanner.at, side, flat)


def mistyped_size(source: Source, at: int, *, any_word: bool = False) -> Token | None:
    """The line that ends at `at`, if it is a mistyped size: one word, above a grid with no size.

    A heading can look the same, so the word must be a number but for one character. With
    `any_word`, it may be anything if the rows below have spaces between their values.
    """
    word, span, alone = Scanner(source, source.plain.rfind(b"\n", 0, at) + 1).peek_word()
    if not alone or not word or word.isdigit():
        return None
    below = Scanner(source, span[1])
    is_typo = ONE_WRONG_CHARACTER.fullmatch(word) or (any_word and not below.peek_word()[2])
    side = below.peek_grid() if is_typo else 0
    return Token(Role.NOT_A_SIZE, span, span[1], side) if side else None


def is_set_apart(source: Source, end: int, start: int) -> bool:
    """Does a blank line, a heading or the end of a list lie between two grids?"""
    while source.plain[end - 1] in b" \n":
        end -= 1
    first, last = source.span(end, start)
    between = source.text[first:last]
    return len(f"{between}.".splitlines()) > 2 or bool(_END_OF_LIST.search(between))


class Tokens:
    """The tokens that follow `first`. The caller must read each grid before the next token."""

    def __init__(self, scanner: Scanner, cases: Cases, first: Token, form: Format) -> None:
        self.scanner, self.cases, self.first, self.form = scanner, cases, first, form
        self.side, self.start, self.end, self.flat = 0, 0, 0, first.flat  # of the latest grid
        self.has_pair = False

    def __iter__(self) -> Iterator[Token]:
        scanner, token = self.scanner, self.first
        while token.role is not Role.FINAL_ZERO:
            (self.side, self.start, self.flat), self.end = self.cases.last(), scanner.at
            self.has_pair = self.has_pair or token.role is Role.SIZE_TWICE
            if not self.form.several:
                break
            text, is_over = self.text(), not scanner.peek_word()[0]
            if text and is_over and scanner.plain.startswith(b"0 ", text.span[0]):
                scanner.at = text.span[0] + 1  # the final 0, with the output beside it
                break
            if text:
                yield text
            if is_over:
                if self.first.role is not Role.NO_SIZE:
                    yield Token(Role.NO_ZERO, (self.end, scanner.at), scanner.at, flat=self.flat)
                return
            token = self.sizeless() or self.size(after_text=bool(text))
            yield token
        if not self.side:  # a leading 0 is an empty input if nothing follows, or else a bad size
            if text := self.text():
                yield text
            if scanner.peek_word()[0] or not self.form.several:
                yield token._replace(role=Role.SIZE, flat=True)
        elif scanner.peek_word()[0]:
            row = None if self.form.several else self.extra_row()
            yield row or Token(Role.REST, scanner.peek_line(), scanner.at, flat=self.flat)

    def text(self) -> Token | None:
        """Consume headings, and any lone numbers among them that do not start a case.

        If the last heading looks like a mistyped size, return a token for that instead.
        """
        scanner = self.scanner
        word, _span, alone = scanner.peek_word()
        if (word.isdigit() and (alone or self.flat)) or not (first := scanner.headings()):
            return None
        if self.side and not self.flat and self.first.role is not Role.NO_SIZE:
            typo = mistyped_size(scanner.source, scanner.at, any_word=True)
            if typo and typo.value in self.form.sides:
                return typo
        while self.side:
            word, (_start, end), alone = scanner.peek_word()
            if not (alone and number(word)) or scanner.starts_case() or self.sizeless():
                break
            scanner.at = end
            scanner.headings()
        return Token(Role.TEXT, first, scanner.at)

    def sizeless(self) -> Token | None:
        """A grid with no size, if the first had none and another starts here."""
        if self.first.role is not Role.NO_SIZE:
            return None
        scanner, source = self.scanner, self.scanner.source
        start, end = scanner.peek_line()
        line = source.plain[start:end].rstrip()
        side = isqrt(count_words(line)) if self.first.flat else width(line)
        if self.first.flat:
            is_grid = side**2 == count_words(line) and source.closes_list(start + len(line))
        elif not is_set_apart(source, self.end, start):
            return None
        elif line.isdigit():
            is_grid = self.form.packable and scanner.square()
        else:  # "3 3" is a row rather than a size, if it is as wide as the line below
            is_grid = width(scanner.peek_lines(2)[1]) == side or not scanner.starts_case()
        token = Token(Role.NO_SIZE, scanner.peek_word()[1], start, side, self.first.flat)
        return token if is_grid and side > 1 else None

    def size(self, *, after_text: bool) -> Token:
        scanner = self.scanner
        # If earlier sizes were written once, "2 2" is probably an extra row, and "0 0" a mistake.
        is_pair = bool(scanner.peek_pair()) and (
            self.has_pair or (self.side != 2 and scanner.starts_case())
        )
        row = None if is_pair or after_text else self.extra_row()
        token = row or size(scanner, may_pair=is_pair, may_share=self.flat)
        if token.role is not Role.FINAL_ZERO or token.flat or 1 not in self.form.sides:
            return token
        # Above the only value of a 1 x 1 grid, a 0 is a wrong size. One digit could be a count.
        value = number(scanner.peek_word()[0]) or 0
        is_size = 9 < value <= max(self.form.values) and scanner.peek_grid() == 1
        return token._replace(role=Role.SIZE) if is_size else token

    def extra_row(self) -> Token | None:
        """The next line, if it looks like one more row of the last grid."""
        scanner = self.scanner
        word, _span, alone = scanner.peek_word()
        if self.flat or not word[:1].isdigit():
            return None
        if not alone:
            is_row = width(next(scanner.lines())) == self.side > 1
        elif self.side == 1:
            is_row = self.form.several and word != b"1" and scanner.peek_grid() == 1
        else:  # a lone number is a row only if the grid's rows are packed too
            is_row = (
                len(word) == self.side
                and word.isdigit()
                and next(Scanner(scanner.source, self.start).lines()).isdigit()
                and not scanner.starts_case()
            )
        return Token(Role.EXTRA_ROW, scanner.peek_line(), scanner.at, self.side) if is_row else None
