"""Reads a whole input in one given way. It guesses nothing: each token says what comes next."""

import re
from itertools import chain
from typing import NoReturn

from gridwalk.grids.reading.cases import Cases
from gridwalk.grids.reading.format import MAX_SIDE, Format
from gridwalk.grids.reading.openings import Opening
from gridwalk.grids.reading.remarks import Kind, Notes
from gridwalk.grids.reading.scanner import SMALL, Scanner, Span
from gridwalk.grids.reading.source import Source
from gridwalk.grids.reading.tokens import Role, Token, Tokens, is_set_apart
from gridwalk.messages import Message, _, ngettext

_MANY_CASES = 20  # from here on, the fast path for small cases is worth compiling its pattern
_NUMBERS = (Role.SIZE, Role.COUNT, Role.FINAL_ZERO)
_DATA = re.compile(rb"(?m)^ *\d+ *$|(?<![^ \n])\d+ +\d+(?![^ \n])")


class Parser:
    """After read(), `cases` and `notes` hold what it found, as far as it got."""

    def __init__(self, source: Source, opening: Opening, form: Format) -> None:
        self.source, self.opening, self.form = source, opening, form
        self.scanner = Scanner(source)
        self.cases, self.notes = Cases(source, form), Notes()
        self.matched = 0  # how many numbers were where this reading expected them
        self.is_one_bad_line = False  # is one line of the failing case wrong, extra or missing?
        self.guesses: dict[Role, tuple[Span, Message]] = {}  # those that affect the current case

    def read(self) -> None:
        """Raises ReadError at the first thing that does not belong."""
        for token in chain(
            self.opening, Tokens(self.scanner, self.cases, self.opening[-1], self.form)
        ):
            self.scanner.at = token.at
            self.take(token)
        if not self.cases:
            self.note(Kind.EMPTY, self.opening[-1].span, _("the input ends before its first case"))
        first = next(token for token in self.opening if token.role is not Role.TEXT)
        if first.role is Role.COUNT and first.value != len(self.cases):
            words = ngettext(
                "found {count:,} case after what looks like a count, expected {due}",
                "found {count:,} cases after what looks like a count, expected {due}",
                len(self.cases),
                due=first.value,
            )
            self.guesses.clear()  # the error itself names the count
            raise self.source.error(*first.span, words)
        for spelling, words in self.source.respellings(first.span[0], self.scanner.at + 2):
            self.note(Kind.SPELLING, spelling, words)

    def take(self, token: Token) -> None:
        role, span, _at, value, flat = token
        if self.guesses and role in (Role.SIZE, Role.SIZE_TWICE, Role.NO_SIZE, Role.TEXT):
            self.drop_guesses()
        if self.source.plain[span[0] : span[0] + 1] == b"0" and not flat and role in _NUMBERS:
            self.check_zeros(span[0])
        if role is Role.SIZE:
            self.read_grid(token)
        elif role is Role.SIZE_TWICE:
            words = _("the size is written twice; took it as {side} x {side}", side=value)
            self.guess(Kind.SIZE_TWICE, token, words)
            self.read_grid(token)
        elif role is Role.NO_SIZE:
            self.guess(Kind.NO_SIZE, token, _no_size(value))
            self.read_grid(token)
        elif role is Role.COUNT:
            self.cases.skip(span)
            self.guess(Kind.COUNT, token, _("took {number} as the number of cases", number=value))
        elif role is Role.TEXT:
            self.skip_text(token)
        elif role is Role.NO_ZERO:
            self.note_no_zero(token)
        elif role is Role.REST:
            self.ignore_rest(token)
        elif role in (Role.EXTRA_ROW, Role.NOT_A_SIZE):
            self.fail(token)

    def read_grid(self, token: Token) -> None:
        _role, span, start, side, flat = token
        case, sides = len(self.cases) + 1, self.form.sides
        lacks_value = side == 1 and not flat and self.form.several and self.scanner.is_last_zero()
        cells = self.scanner.grid(side, self.form, flat=flat) if 0 < side <= MAX_SIDE else None
        if not cells or lacks_value:
            self.fail(token)
        if side not in sides:
            words = _(
                "case {case}: the size is {size}, but the statement allows {least} to {most}",
                case=case,
                size=side,
                least=sides[0],
                most=sides[-1],
            )
            self.note(Kind.SMALL if side < sides[0] else Kind.LARGE, span, words)
        if side == 1 and not flat:
            self.check_zeros(start)
        self.cases.append(side, cells, start, flat=flat)
        self.matched += len(cells) + 1
        if side <= SMALL and not flat and case >= _MANY_CASES:
            self.read_small_cases()

    def read_small_cases(self) -> None:
        """The fast path for a series of small, valid cases."""
        before, end, is_sizeless = len(self.cases), self.scanner.at, Kind.NO_SIZE in self.notes
        for side, cells, start in self.scanner.small_cases(self.form, is_sizeless=is_sizeless):
            if is_sizeless and not is_set_apart(self.source, end, start):
                break
            self.cases.append(side, cells, start, flat=False)
            self.matched += len(cells) + 1
            end = self.scanner.at
        self.scanner.at = end
        if is_sizeless:
            self.notes.add(Kind.NO_SIZE, (), len(self.cases) - before)
        if len(self.cases) > before:
            self.drop_guesses()
            if is_sizeless:
                side, start, _flat = self.cases.last()
                span = Scanner(self.source, start).peek_word()[1]
                self.guesses[Role.NO_SIZE] = span, _no_size(side)

    def fail(self, token: Token) -> NoReturn:
        """Raise the error for a token that is out of place, or whose grid cannot be read."""
        from gridwalk.grids.reading import faults  # most inputs never need it

        if token.role in (Role.EXTRA_ROW, Role.NOT_A_SIZE):
            error, matched, self.is_one_bad_line = faults.unexpected_line_fault(self.cases, token)
        else:
            scanner, case = Scanner(self.source, token.at), len(self.cases) + 1
            error, matched, self.is_one_bad_line = faults.grid_fault(
                scanner, token, self.form, case
            )
        self.matched += matched
        if token.role is Role.SIZE and token.flat and token.value:
            words = _("took {number} as the size of a grid on one line", number=token.value)
            self.guesses[token.role] = token.span, words
        raise error

    def skip_text(self, token: Token) -> None:
        span, whole = token.span, (token.span[0], token.at)
        words = _("skipped text that is not input, from {found}", found=self.source.quote(*span))
        has_data = self.cases and _DATA.search(self.source.plain[slice(*whole)])
        self.guess(Kind.SKIPPED_DATA if has_data else Kind.SKIPPED, token, words)
        self.cases.skip(whole)

    def note_no_zero(self, token: Token) -> None:
        end, is_counted = len(self.source.plain.rstrip()), token.flat or Kind.LAYOUT in self.notes
        if is_counted and self.source.plain[: token.span[0]].rstrip().endswith(b" 0"):
            words = _(
                "no final 0; took the end of the input for it "
                "(if the last value was meant as that 0, the input is a value short)"
            )
            self.note(Kind.VALUE_SHORT, (end, end), words)
        else:
            self.note(Kind.NO_ZERO, (end, end), _("no final 0; took the end of the input for it"))

    def ignore_rest(self, token: Token) -> None:
        plain, (start, end) = self.source.plain, token.span
        found = self.source.quote(start, end)
        is_miscounted = token.flat and b"\n" not in plain[token.at : start]
        if is_miscounted:
            words = _(
                "ignored everything from {found} on, after the end of the input "
                "(on one line, a missing or extra value further up looks the same)",
                found=found,
            )
        elif self.form.several:
            words = _("ignored everything from {found} on, after the final 0", found=found)
        else:
            words = _(
                "ignored everything from {found} on, after the grid; "
                "this problem has one case and no final 0",
                found=found,
            )
        rest = plain[start:].rstrip()
        has_data = (is_miscounted or rest != b"0") and _DATA.search(rest)
        self.note(Kind.IGNORED_DATA if has_data else Kind.IGNORED, (start, end), words)
        self.cases.rest = self.source.span(start, end)[0]

    def check_zeros(self, at: int) -> None:
        """Record a leading zero in a size or a 1 x 1 grid, where it cannot start a packed row."""
        word, span, alone = Scanner(self.source, at).peek_word()
        if alone and len(word) > 1 and word.startswith(b"0"):
            self.cases.leading_zeros.append(span[0])

    def guess(self, kind: Kind, token: Token, words: Message) -> None:
        """Note what a token was taken for, and remember it so that a later error can name it."""
        self.note(kind, token.span, words)
        self.guesses[token.role] = token.span, words

    def drop_guesses(self) -> None:
        """Forget the guesses about the last case. Only the number of cases affects later ones."""
        self.guesses = {role: guess for role, guess in self.guesses.items() if role is Role.COUNT}

    def note(self, kind: Kind, span: Span, words: Message) -> None:
        # A generator, because finding a note's line is slow and most notes are only counted.
        self.notes.add(kind, (self.source.message(*span, text) for text in [words]))


def _no_size(side: int) -> Message:
    return _("no size line; took this as a {side} x {side} grid", side=side)
