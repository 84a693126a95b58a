"""Reads a whole input under one hypothesis. It never goes back to try another."""

import re
from math import isqrt

from gridwalk.messages import Message, _, ngettext
from gridwalk.reading.cases import Cases
from gridwalk.reading.format import MAX_SIDE, Format
from gridwalk.reading.openings import Opening, Start, skip_preamble
from gridwalk.reading.remarks import Kind, Notes
from gridwalk.reading.scanner import SMALL, Scanner, Span, count_words, number, width
from gridwalk.reading.source import Source

_MANY = 20  # cases, before the fast way repays the compiling of its pattern
_END_OF_LIST = re.compile(r"[\]})][\s,;]*[\]})]")
_DATA = re.compile(rb"(?m)^ *\d+ *$|(?<![^ \n])\d+ +\d+(?![^ \n])")


class Parser:
    """After read(), `cases` and `notes` hold what it found, as far as it got."""

    def __init__(self, source: Source, opening: Opening, form: Format) -> None:
        self.source, self.opening, self.form = source, opening, form
        self.scanner = Scanner(source)
        self.cases, self.notes = Cases(source, form), Notes()
        self.fit = 0  # how many numbers stood where the hypothesis foretold
        self.side = 0  # of the latest grid
        self.end = 0  # of the latest grid
        self.flat = opening.flat  # was the latest grid on one line?
        self.is_bare = opening.start is Start.BARE

    def read(self) -> None:
        """Raises ReadError at the first thing that does not belong."""
        if preamble := skip_preamble(self.scanner):
            self.skipped(preamble)
        word, span, _alone = self.scanner.peek_word()
        due = number(word) if self.opening.start is Start.COUNTED else None
        if due:
            self.scanner.at = span[1]
            self.cases.unread.append(span)
            self.note(Kind.COUNT, span, _("took {number} as the number of cases", number=due))
        self.read_cases()
        if due and due != len(self.cases):
            words = ngettext(
                "found {count:,} case after what looks like a count, expected {due}",
                "found {count:,} cases after what looks like a count, expected {due}",
                len(self.cases),
                due=due,
            )
            raise self.source.error(*span, words)
        for spelling, words in self.source.respellings(span[0], self.scanner.at + 2):
            self.note(Kind.SPELLING, spelling, words)

    def read_cases(self) -> None:
        while self.form.several or not self.side:
            after_text = self.skip_text()
            word, span, _alone = self.scanner.peek_word()
            if not word:
                return self.no_final_zero()
            if side := self.bare_side():
                self.scanner.at = span[0]  # where a flat grid and the fast way must start
                words = _("no size line; took this as a {side} x {side} grid", side=side)
                self.note(Kind.BARE, span, words)
                self.read_grid(side, span, flat=self.opening.flat)
            else:
                side, span, alone = self.size(after_text=after_text)
                if not side and not (alone and self.scanner.square()):
                    return self.final_zero(span)
                self.read_grid(side, span, flat=not alone or self.scanner.enter_flat_grid(side))
            if self.side <= SMALL and not self.flat and len(self.cases) >= _MANY:
                self.read_small_cases()
        self.refuse_extra_row()
        return self.ignore_rest()

    def read_grid(self, side: int, span: Span, *, flat: bool) -> None:
        case, sides, start = len(self.cases) + 1, self.form.sides, self.scanner.at
        cells = self.scanner.grid(side, self.form, flat=flat) if 0 < side <= MAX_SIDE else None
        if not cells:
            from gridwalk.reading.faults import grid_fault  # most inputs never need it

            self.scanner.at = start
            error, fit = grid_fault(self.scanner, side, span, self.form, case, flat=flat)
            self.fit += fit
            raise error
        if side not in sides:
            words = _(
                "case {case}: the size is {size}, but the statement allows {least} to {most}",
                case=case,
                size=side,
                least=sides[0],
                most=sides[-1],
            )
            self.note(Kind.SMALL if side < sides[0] else Kind.LARGE, span, words)
        self.add(side, cells, start, flat=flat)

    def add(self, side: int, cells: bytes, start: int, *, flat: bool) -> None:
        self.cases.append(side, cells, start, flat=flat)
        self.fit += len(cells) + 1
        self.side, self.flat, self.end = side, flat, self.scanner.at

    def read_small_cases(self) -> None:
        """The fast way through a run of small, faultless cases."""
        before = len(self.cases)
        for side, cells, start in self.scanner.small_cases(self.form, is_bare=self.is_bare):
            if self.is_bare and not self.is_set_apart(start):
                break
            self.add(side, cells, start, flat=False)
        self.scanner.at = self.end
        if self.is_bare:
            self.notes.add(Kind.BARE, (), len(self.cases) - before)

    def bare_side(self) -> int:
        """The side of a grid with no size line, if one starts here; else 0."""
        if not self.is_bare or not self.side:
            return self.opening.side if self.is_bare else 0
        start, end = self.scanner.peek_line()
        line = self.source.plain[start:end].rstrip()
        if self.opening.flat:
            side = isqrt(count_words(line))
            is_grid = side**2 == count_words(line) and self.source.closes_list(start + len(line))
            return side if is_grid and side > 1 else 0
        if line.isdigit():
            is_grid = self.form.packable and self.scanner.square()
        else:  # "3 3" is a row rather than a size, if it is as wide as the line below
            is_row = width(self.scanner.peek_lines(2)[1]) == width(line)
            is_grid = width(line) > 1 and (is_row or not self.scanner.starts_case())
        return width(line) if is_grid and self.is_set_apart(start) else 0

    def is_set_apart(self, start: int) -> bool:
        """Does a blank line, a heading or the end of a list follow the last grid?"""
        end = self.end
        while self.source.plain[end - 1] in b" \n":
            end -= 1
        first, last = self.source.span(end, start)
        between = self.source.text[first:last]
        return len(f"{between}.".splitlines()) > 2 or bool(_END_OF_LIST.search(between))

    def size(self, *, after_text: bool) -> tuple[int, Span, bool]:
        """Consume the size of the next case, or the final 0. Does it end its line?"""
        scanner = self.scanner
        # After plain sizes, "2 2" is more likely a row too many, and "0 0" a slip.
        is_pair = scanner.peek_pair() and (
            not self.side or Kind.PAIR in self.notes or (self.side != 2 and scanner.starts_case())
        )
        word, span, alone = scanner.peek_size() if is_pair else scanner.peek_word()
        side = number(word)
        if not is_pair and not after_text and (not alone or len(word) == self.side):
            self.refuse_extra_row()
        if side is None or not (alone or self.flat):
            span = span if side is None else scanner.peek_line()
            found = self.source.quote(*span)
            words = _("case 1: found {found}, expected the size as one number", found=found)
            if self.side:
                words = _(
                    "case {case}: found {found}, expected the size of the grid, or the final 0",
                    case=len(self.cases) + 1,
                    found=found,
                )
            raise self.source.error(*span, words)
        scanner.at = span[1]
        if is_pair and side:
            words = _("the size is written twice; took it as {side} x {side}", side=side)
            self.note(Kind.PAIR, span, words)
        return side, span, alone

    def refuse_extra_row(self) -> None:
        line = b"" if self.flat else next(self.scanner.lines(), b"")
        if not (width(line) == self.side > 1 and line[:1].isdigit()):
            return
        if line.isdigit():  # a row only if the others are packed too, and else a size
            first, second = (self.cases.span(len(self.cases) - 1, cell) for cell in (0, 1))
            if first[1] != second[0] or self.scanner.starts_case():
                return
        words = _(
            "case {case}: found one more row, expected {side} for a square grid",
            case=len(self.cases),
            side=self.side,
        )
        raise self.source.error(*self.scanner.peek_line(), words)

    def skip_text(self) -> bool:
        """Skip headings and, after a case, the lone numbers among them that start no case."""
        scanner = self.scanner
        word, _span, alone = scanner.peek_word()
        if (word.isdigit() and (alone or self.flat)) or not (first := scanner.headings()):
            return False
        while self.side:
            word, (_start, end), alone = scanner.peek_word()
            if not (alone and number(word)) or scanner.starts_case() or self.bare_side():
                break
            scanner.at = end
            scanner.headings()
        self.skipped(first)
        return True

    def skipped(self, span: Span) -> None:
        words = _("skipped text that is not input, from {found}", found=self.source.quote(*span))
        has_data = self.side and _DATA.search(self.source.plain[span[0] : self.scanner.at])
        self.cases.unread.append((span[0], self.scanner.at))
        self.note(Kind.SKIPPED_DATA if has_data else Kind.SKIPPED, span, words)

    def no_final_zero(self) -> None:
        if self.is_bare:
            return
        end, is_counted = len(self.source.plain.rstrip()), self.flat or Kind.LAYOUT in self.notes
        if is_counted and self.source.plain[: self.end].rstrip().endswith(b" 0"):
            words = _(
                "no final 0; took the end of the input for it "
                "(if the last value was meant as that 0, the input is a value short)"
            )
            self.note(Kind.VALUE_SHORT, (end, end), words)
        else:
            self.note(Kind.NO_ZERO, (end, end), _("no final 0; took the end of the input for it"))

    def final_zero(self, span: Span) -> None:
        if self.side:
            return self.ignore_rest()
        self.skip_text()
        if not self.form.several or self.scanner.peek_word()[0]:
            self.read_grid(0, span, flat=True)  # which refuses the size
        return self.note(Kind.EMPTY, span, _("the input ends before its first case"))

    def ignore_rest(self) -> None:
        plain, (start, end) = self.source.plain, self.scanner.peek_line()
        if start == end:
            return
        found = self.source.quote(start, end)
        is_miscounted = self.flat and b"\n" not in plain[self.scanner.at : start]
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
        self.cases.unread.append((start, len(plain)))

    def note(self, kind: Kind, span: Span, words: Message) -> None:
        # A generator, because finding the line takes a pass over the text and most notes fold.
        self.notes.add(kind, (self.source.message(*span, text) for text in [words]))
