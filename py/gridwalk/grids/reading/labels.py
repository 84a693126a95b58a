"""Recognises numbers that were copied along with the input: line numbers and table labels.

Such numbers could also be values, so the reader never drops them to give an answer. If the input
reads well without them, the error names them as the cause.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridwalk.grids.reading.scanner import Span, count_words, number
from gridwalk.grids.reading.source import Layout, Source
from gridwalk.messages import Message, _

_MOST_LINES = 10_000  # a longer text is not searched, so that errors stay quick
_LINE = re.compile(rb"[^ \n][^\n]*")
# Such as 7, 7., (7), R7, Row 7 and G.
_LABEL = re.compile(rb"(?:[A-Za-z]{2,6}[ _]|[A-Za-z#(]{0,6})(\d{1,6})(?:[.:)?]|\b)|([A-Za-z])\b:?")


class _Line(NamedTuple):
    span: Span
    words: int
    label: Span  # empty if it starts with none
    rank: int  # the label as a number: 1 for "1" and for "A"


def labelled(source: Source) -> Iterator[Layout]:
    """A layout for each kind of label that the text seems to have, with those labels blanked."""
    if source.plain.count(b"\n") > _MOST_LINES:
        return
    lines = [_line(match) for match in _LINE.finditer(source.plain)]
    runs: list[list[_Line]] = []  # stretches of lines whose labels count up by one
    for line in lines:
        if runs and line.rank == runs[-1][-1].rank + 1:
            runs[-1].append(line)
        else:
            runs.append([line])
    longest = max(runs, key=len, default=[])
    if len(longest) > max(2, len(lines) / 2):
        words = _("each line seems to start with a line number or a row label; remove them")
        yield _without(source, [line.label for line in longest], words)
    headers, row_labels = [], []
    for index, run in enumerate(runs):
        rows = [line for line in run if line.words > 1]
        # Real labels reach the last row. If another row follows, the values count up by chance.
        below = runs[index + 1] if index + 1 < len(runs) else []
        goes_on = (
            len(below) == 1
            and below[0].words == run[-1].words
            and not _is_header(source, below[0], 2)
        )
        if len(rows) > 1 and run[0].rank in (0, 1) and not goes_on:
            row_labels += [line.label for line in rows]
            if index and _is_header(source, runs[index - 1][-1], 2):
                headers.append(runs[index - 1][-1].span)
    if headers:
        words = _("the grid seems to have row and column labels, as in a spreadsheet; remove them")
        yield _without(source, headers + row_labels, words)
    if row_labels:
        yield _without(source, row_labels, _("each row seems to start with a label; remove them"))
    sizes = [0, *(line.words for line in lines), 0]
    tops = (line for i, line in enumerate(lines) if sizes[i] != line.words == sizes[i + 2])
    if headers := [line.span for line in tops if _is_header(source, line, 4)]:
        yield _without(source, headers, _("this line seems to hold column labels; remove it"))


def _line(line: re.Match[bytes]) -> _Line:
    label, words = _LABEL.match(line.string, *line.span()), count_words(line[0])
    if not label:
        return _Line(line.span(), words, (0, 0), -2)
    rank = int(label[1]) if label[1] else label[2].upper()[0] - ord("A") + 1
    return _Line(line.span(), words, label.span(), rank)


def _is_header(source: Source, line: _Line, least: int) -> bool:
    """Does the line hold column labels?

    It does if it has no numbers, or if they count 1, 2, 3... for at least `least` columns. If they
    count from 0, three columns are enough.
    """
    words = source.plain[line.span[0] : line.span[1]].split()
    first, count = 0, 0
    for value in map(number, words):
        if value is None:
            continue
        first = first if count else value
        if first > 1 or value != first + count:
            return False  # stop early, since this runs on every row of a large grid
        count += 1
    if not count:
        return len(words) > 1
    return count >= (least if first else min(least, 3))


def _without(source: Source, labels: list[Span], words: Message) -> Layout:
    plain = bytearray(source.plain)
    for start, end in labels:
        plain[start:end] = b" " * (end - start)
    layout = source.with_layout(bytes(plain), labels[0][0], words)
    return layout._replace(may_be_chance=True, is_error=True)
