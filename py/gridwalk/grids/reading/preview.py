"""A quick look at the start of an input, from which each problem decides if it is its own."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from gridwalk.grids.reading.format import MAX_SIDE, Format
from gridwalk.grids.reading.scanner import Scanner, count_words, number
from gridwalk.grids.reading.source import Source
from gridwalk.grids.reading.tokens import Role, Token, mistyped_size

_LOOK_AHEAD = 200  # lines
_VALUES = bytes(range(100))  # a larger number in a grid is a typo, whatever the problem


class Preview:
    """The first grid and what follows it. If the size and the rows disagree, the rows win."""

    def __init__(self, source: Source, token: Token) -> None:
        self._source, self._at, self._flat = source, token.at, token.flat
        self._has_size = token.role is Role.SIZE
        scanner = Scanner(source, token.at)
        other = 0 if token.flat else scanner.other_width(token.value)
        self.side = other or (token.value if token.value <= MAX_SIDE else 0) or scanner.peek_grid()

    @property
    def first_line(self) -> bytes:
        return next(Scanner(self._source, self._at).lines(), b"")

    @cached_property
    def first_row(self) -> bytes:
        return next(self._rows(Scanner(self._source, self._at)), b"")

    @property
    def cells(self) -> bytes:
        """The values found where the first grid should be; there may be too few or too many."""
        return self._grid[0]

    @property
    def is_damaged(self) -> bool:
        """Is the first grid wrong for every problem, in its shape or in a word that is no value?"""
        is_whole = len(self.cells) == self.side**2 and not self.cells.translate(None, _VALUES)
        return not is_whole and not self._flat  # on one line, nothing shows where a grid ends

    @cached_property
    def full_rows(self) -> bytes:
        """The values in the first lines, whichever case they are in, and however many rows it has.

        Short rows are left out, since "10" may there be "1 0" with its space lost.
        """
        scanner, side, rows = Scanner(self._source, self._at), self.side, []
        for _ in range(0 if self._flat else _LOOK_AHEAD):
            word, _span, alone = scanner.peek_word()
            start, scanner.at = span = scanner.peek_line()
            if not word or (alone and word == b"0"):
                break
            is_size = alone and word.isdigit() and side != 1
            if is_size:
                side = number(word) or 0
            elif count_words(scanner.plain[start : scanner.at]) >= side:
                rows.append(scanner.row(span, side, packable=False))
                side = 0 if alone else side  # a size follows the value of a 1 x 1 grid
        return b"".join(rows)

    def fits(self, form: Format) -> bool:
        """Are all the values allowed in this format?"""
        return not self.cells.translate(None, form.values)

    @cached_property
    def has_more_cases(self) -> bool:
        scanner = Scanner(self._source, self._grid[1])
        scanner.headings()
        word, (_, end), alone = scanner.peek_word()
        typo = mistyped_size(self._source, scanner.at) or mistyped_size(self._source, end)
        if typo and typo.value > 1:
            return True
        if alone:
            return scanner.starts_case()
        is_row = self._has_size and count_words(next(scanner.lines())) == self.side
        return 0 < (number(word) or 0) <= MAX_SIDE and (self._flat or not is_row)

    @cached_property
    def has_final_zero(self) -> bool:
        """Does a final 0 end the input? A 0 in other text after the input does not count."""
        scanner = Scanner(self._source, self._grid[1])
        if scanner.headings() and not self.has_more_cases:
            return False
        word, (_, scanner.at), alone = (
            scanner.peek_word() if self._has_size else scanner.peek_size()
        )
        if word == b"0" and (alone or self._flat):
            return bool(scanner.headings()) or scanner.peek_word()[2] or self._flat
        last_line = self._source.plain[self._grid[1] :].rstrip().rpartition(b"\n")[2].split()
        return (last_line[-1:] if self._flat else last_line) == [b"0"]

    @cached_property
    def _grid(self) -> tuple[bytes, int]:
        """The first grid's values, and where it ends."""
        scanner = Scanner(self._source, self._at)
        cells = scanner.fast_digits(self.side) if self.side > 1 else None
        return cells or b"".join(self._rows(scanner)), scanner.at

    def _rows(self, scanner: Scanner) -> Iterator[bytes]:
        side = self.side
        fits = [line.isdigit() and len(line) == side for line in islice(scanner.lines(), 2)]
        # "11" is a packed row of two cells only if the other row is packed as well.
        packable = (self._flat or any(fits)) if side > 2 else (not self._flat and all(fits))
        for span in scanner.rows(side, flat=self._flat, packable=packable):
            # In a 2 x 2 grid, a last 0 is as likely to be what is left of a row.
            if side != 2 and not self._flat and Scanner(self._source, span[0]).is_last_zero():
                scanner.at = span[0]
                return
            yield scanner.row(span, side, packable=packable)[: side + 1]
