"""Finds where a readable input departs from the statement's exact format."""

import re
from collections.abc import Iterator

from gridwalk.grids.reading.cases import Cases
from gridwalk.grids.reading.remarks import Notes, Remark
from gridwalk.grids.reading.scanner import Scanner
from gridwalk.grids.reading.source import locate
from gridwalk.messages import Message, _

# A number alone on its line could be a packed row, so there the parser looks for leading zeros.
_LEADING_ZERO = r"(?m)(?<= )0[0-9]+|^0[0-9]+(?= [0-9])"
_NO_LEADING_ZERO = _("found a leading zero, expected none")
_RULES = (
    (r"\A\ufeff", _("found a byte order mark, expected none")),
    (r"\r\n?", _("found a carriage return, expected lines that end in a line feed alone")),
    (r"\t+", _("found a tab, expected a single space")),
    (r"(?m)^ +(?=\S)", _("found a space at the start of the line, expected none")),
    (r"(?m)(?<=\S) +(?=\r?$)", _("found a space at the end of the line, expected none")),
    (r"(?<=\S)  +(?=\S)", _("found several spaces, expected one")),
    (r"(?m)^ *\r?\n", _("found a blank line, expected none")),
    (r"(?<=[^\r\n])\Z", _("the last line has no line end")),
    (
        r"(?m)(?!\A\ufeff)[^0-9 \t\r\n][^\r\n]*",
        _("found other characters, expected only ASCII digits and spaces"),
    ),
    (_LEADING_ZERO, _NO_LEADING_ZERO),
)


def spelling_breaches(cases: Cases, tidy: str, *, explained: bool) -> list[Remark]:
    """Where the text differs from `tidy`, the same input in strict form.

    If they differ in a way that no rule here covers, the first difference is reported, unless
    `explained` says that the caller has already found a breach.
    """
    source, text = cases.source, cases.source.text
    if text == tidy:
        return []
    notes = Notes()
    for pattern, words in _RULES:
        if count := re.subn(pattern, "", text)[1]:
            notes.add(pattern, _matches(pattern, text, words), count)
    # The last rule has found those that follow a space.
    starts = [at for at in cases.leading_zeros if not text.endswith(" ", 0, source.span(at, at)[0])]
    spans = (Scanner(source, at).peek_word()[1] for at in starts)
    remarks = (source.message(*span, _NO_LEADING_ZERO) for span in spans)
    notes.add(_LEADING_ZERO, remarks, len(starts))
    return notes.messages() or ([] if explained else [_first_difference(text, tidy)])


def _matches(pattern: str, text: str, words: Message) -> Iterator[Remark]:
    return (locate(text, *match.span(), words) for match in re.finditer(pattern, text))


def _first_difference(text: str, tidy: str) -> Remark:
    same, differs = 0, min(len(text), len(tidy)) + 1
    while differs - same > 1:
        middle = (same + differs) // 2
        same, differs = (middle, differs) if text[:middle] == tidy[:middle] else (same, middle)
    words = _("expected each size and each row on a line of its own, with one space between values")
    return locate(text, same, min(same + 1, len(text)), words)
