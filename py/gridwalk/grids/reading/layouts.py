"""Other ways to split a text into values and rows, for when it cannot be read as written.

Each changes only separators in the plain copy, so positions in the user's text stay the same.
"""

import re
from collections.abc import Iterator
from itertools import count

from gridwalk.grids.reading.format import MAX_SIDE
from gridwalk.grids.reading.labels import labelled
from gridwalk.grids.reading.openings import skip_preamble
from gridwalk.grids.reading.scanner import Scanner, Span, number
from gridwalk.grids.reading.source import Layout, Source, locate
from gridwalk.messages import _

_MOST_CASES = 1_000  # to search for a wrapped one, so that errors stay quick
# A tab that may separate two cells of a table: after a row of spaced values, or after the final 0.
_BORDER = re.compile(r"\d[^\S\t\r\n]\d+ *\t|[\r\n][ >]*0 *\t(?=[^\d\s])")
_PACKED_ROW = re.compile(rb"\d{3}|(?<!\d)0\d")  # a number that cannot be one value


def layouts(source: Source) -> Iterator[Layout]:
    """The layouts that the text suggests."""
    if any(char in source.text[1:] for char in source.dropped):
        at = min({source.text.find(char, 1) for char in source.dropped} - {-1})
        remark = locate(source.text, at, at + 1, _("took invisible characters for separators"))
        yield Layout(Source(source.text, invisible_separates=True), remark, is_noted=False)
    yield from _table(source)
    yield from _wrapped(source)
    yield from labelled(source)


def _table(source: Source) -> Iterator[Layout]:
    """In a copy of a table of input and output, a tab joins the output to the input's last line."""
    text = source.text
    if "\t" in text and (tab := _BORDER.search(text)):
        at = source.at(tab.end() - 1)
        before, after = source.plain[:at], source.plain[at + 1 :]
        # A single number after the tab is probably an extra value, unless an earlier line, such as
        # the table's heading, has a tab too.
        is_output = not after.strip().isdigit() or "\t" in text[: tab.start()]
        if is_output and b"\n" in before.strip():
            words = _("took this tab for the border between two cells of a table")
            yield source.with_layout(b"%b\n%b" % (before, after), at, words)


def _wrapped(source: Source) -> Iterator[Layout]:
    """Rejoin rows that a narrow page has wrapped, so that each takes several whole lines."""
    scanner, plain, wrapped = Scanner(source), bytearray(source.plain), list[tuple[int, int]]()
    skip_preamble(scanner)
    for case in count():
        scanner.headings()
        word, (_start, scanner.at), alone = scanner.peek_size()
        side = number(word) or 0
        rows = _rows(scanner, side) if alone and 0 < side <= MAX_SIDE else []
        if not rows or (case > _MOST_CASES and not wrapped):
            break
        if all(b"\n" in source.plain[start:end] for start, end in rows):
            wrapped.append((rows[0][0], side))
            for start, end in rows:
                plain[start:end] = plain[start:end].replace(b"\n", b" ")
    if wrapped:
        words = _("rows run over several lines; found them by counting")
        layout = source.with_layout(bytes(plain), wrapped[0][0], words)
        # A wrapped 2 x 2 grid is four lone numbers, which could also be sizes and packed rows.
        yield layout._replace(may_be_chance=all(side == 2 for _at, side in wrapped))


def _rows(scanner: Scanner, side: int) -> list[Span]:
    """The rows of a grid, each made of whole lines; none if the lines do not add up."""
    next_row = re.compile(rb"[ \n]*((?:[^ \n]+[ \n]+){%d}[^ \n]+) *(?=\n|\Z)" % (side - 1))
    rows = []
    for _row in range(side):
        row = next_row.match(scanner.plain, scanner.at)
        if not row or _PACKED_ROW.search(row[1]):
            return []
        rows.append(row.span(1))
        scanner.at = row.end()
    return rows
