"""The user's text, and a plain copy of it to read numbers from.

text   what the user gave; an index into it is an `offset`
plain  ASCII with one byte for each visible character of the text; an index into it is an `at`.
       Every separator is a space, every row ends in a line feed, and any other character
       outside ASCII is a question mark.
"""

from __future__ import annotations

import re
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from functools import cached_property
from typing import NamedTuple

from gridwalk.grids.reading.remarks import ReadError, Remark
from gridwalk.messages import Message, _, quote

LINE_ENDS = "\n\r\v\x85\u2028\u2029"

_BREAKS = b"\r\v\f\x1c\x1d\x1e"
_SEPARATORS = b"\t,;|\x1a\x1f[]{}\"'`"
_TO_PLAIN = bytes.maketrans(_BREAKS + _SEPARATORS, b"\n" * len(_BREAKS) + b" " * len(_SEPARATORS))
_TEXT_BYTES = b"\n\x1b" + _BREAKS + _SEPARATORS + bytes(range(32, 256))
_OTHER_SPACES = "\u2800\u3164\uffa0\u3001\u060c\u2018\u2019\u201c\u201d"  # blanks, commas, quotes

_FENCE = re.compile(rb"(?:```|~~~)[`~]*(?:[A-Za-z][\w+#-]*)?")
_ESCAPED_BREAK = re.compile(rb"(?<=[\d ])(?:\\[rn]){1,8}(?![A-Za-z])")
_QUOTED = re.compile(rb"^[ \t]*>[> ]*", re.MULTILINE)
_NESTED_LIST = re.compile(rb"""[\[{(]\s*(?=[\[{(]\s*["']?\d)""")
_INNER_LIST = re.compile(rb"[\[{(]([^\[\]{}()]*)[\]})]")
_STRING_LIST = re.compile(rb"""\[(?:\s*["'][\d ]+["'],?){1,9999}\s*\]""")
_DIMENSIONS = re.compile(rb"(?<=\w)(?:\[\w{0,9}\]){1,3}(?= ?=| ?\{)")  # of a C array
_FRACTION = re.compile(rb"(?<=\d)\.0+(?:[eE]\+00)?(?![^ \n)])")
_NUMPY_FRACTION = re.compile(rb"(?<=\d)\.0*(?:[eE]\+00)?(?![^ \n)])")
# A Markdown table's line of dashes, and the header above it unless that is a row of numbers.
_TABLE_RULE = re.compile(rb"(?m)^(?:(?= *[A-Za-z*])[^\n]*\n+)? *(?::?-[-: ]*|\+--[-:+ ]*)$")
_CLOSING = re.compile(r"""[\s,;"']*[\]}]""")
_FEW = 16  # up to this many calls of str.replace are faster than one of str.translate
_NO_PARENTHESES = bytes.maketrans(b"()", b"  ")
_ONE_LINE = bytes.maketrans(b"\r\n", b"  ")


class Source:
    """A text and its plain copy, with conversions between positions in the two."""

    def __init__(self, text: str, *, invisible_separates: bool = False) -> None:
        self.text = text
        substitutes = {} if text.isascii() else _ascii_substitutes(text)
        if invisible_separates:
            substitutes = {char: substitute or " " for char, substitute in substitutes.items()}
        # The invisible characters that plain leaves out.
        self.dropped = "".join(char for char, substitute in substitutes.items() if not substitute)
        if len(substitutes) > _FEW:
            text = text.translate(str.maketrans(substitutes))
        else:
            for char, substitute in substitutes.items():
                text = text.replace(char, substitute)
        raw = text.encode("ascii", "replace")
        other_bytes = raw.translate(None, b"0123456789 \n")  # usually none
        if controls := other_bytes.translate(None, _TEXT_BYTES):
            at = raw.index(controls[0])
            words = _(
                "found the control character {code}, expected text: is this a binary file?",
                code="U+" + format(controls[0], "04X"),
            )
            raise self.error(at, at + 1, words)
        self.plain = self._spelled = _unwrap(raw).translate(_TO_PLAIN) if other_bytes else raw
        self._blanked: list[tuple[re.Pattern[bytes], Message]] = []
        if b"." in raw:
            fraction = _NUMPY_FRACTION if b".]" in raw else _FRACTION
            self._blank(fraction, _("took numbers such as 9.0 for whole numbers"))
        if b"|" in raw and b"-" in raw:
            self._blank(_TABLE_RULE, _("took this for a Markdown table, and read only its numbers"))

    def respellings(self, start: int, end: int) -> Iterator[tuple[tuple[int, int], Message]]:
        """The first use in plain[start:end] of each unusual spelling, such as 9.0, and its note."""
        for pattern, words in self._blanked:
            # A table's header stands above its first number.
            match = pattern.search(self._spelled, 0 if pattern is _TABLE_RULE else start)
            if match and match.start() < end:
                yield match.span(), words

    def _blank(self, pattern: re.Pattern[bytes], words: Message) -> None:
        self.plain = pattern.sub(lambda match: b" " * len(match[0]), self.plain)
        self._blanked.append((pattern, words))

    def with_layout(self, plain: bytes, at: int, words: Message) -> Layout:
        """The same text with `plain` as its copy, and a remark at `at` on what was assumed."""
        other = copy(self)
        other.plain = plain
        return Layout(other, self.message(at, at + 1, words))

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The offsets of plain[start:end] in the text."""
        first = start + bisect_right(self._gaps, start)
        return first, end + bisect_right(self._gaps, end - 1) if end > start else first

    def at(self, offset: int) -> int:
        """Where an offset of the text lies in plain."""
        return offset - sum(self.text.count(char, 0, offset) for char in self.dropped)

    def closes_list(self, at: int) -> bool:
        """Does a closing bracket come next in the text?"""
        return bool(_CLOSING.match(self.text, self.span(at, at)[0]))

    def quote(self, start: int, end: int) -> str:
        """plain[start:end] as the user wrote it, fit for a message."""
        first, last = self.span(start, min(end, start + 100))
        return quote(self.text[first:last].strip())

    def message(self, start: int, end: int, words: Message, *, breach: bool = True) -> Remark:
        """A message about plain[start:end]."""
        return locate(self.text, *self.span(start, end), words)._replace(breach=breach)

    def error(self, start: int, end: int, words: Message) -> ReadError:
        return ReadError(self.message(start, end, words))

    @cached_property
    def _gaps(self) -> array[int]:
        """For each dropped character, the place in plain where it would have stood."""
        found = re.finditer(f"[{self.dropped}]", self.text) if self.dropped else ()
        return array("I", (match.start() - index for index, match in enumerate(found)))


class Layout(NamedTuple):
    """One way to split a text into values and rows."""

    source: Source
    remark: Remark | None = None  # what was assumed
    may_be_chance: bool = False  # weak evidence: used only if it gives a valid input
    is_error: bool = False  # if this layout is chosen, its remark is the error
    is_noted: bool = True  # is the remark a note on an answer? Errors always name it.


def locate(text: str, start: int, end: int, words: Message) -> Remark:
    """A message about text[start:end]. A byte order mark takes no column."""
    line_start = max(
        (text.rfind(char, 0, start) + 1 for char in LINE_ENDS if char in text), default=0
    )
    if not line_start and start > 0 and text.startswith("\ufeff"):
        line_start = 1
    return Remark(start, end, line_of(text, start), start - line_start + 1, words)


def line_of(text: str, offset: int) -> int:
    ends = sum(text.count(char, 0, offset) for char in LINE_ENDS if char in text)
    return 1 + ends - text.count("\r\n", 0, offset)


def _ascii_substitutes(text: str) -> dict[str, str]:
    substitutes = ((char, _ascii_substitute(char)) for char in set(text) if not char.isascii())
    return {char: substitute for char, substitute in substitutes if substitute is not None}


def _ascii_substitute(char: str) -> str | None:
    """The ASCII for a character outside it: '' if it is invisible, None if there is none."""
    if char in LINE_ENDS:
        return "\n"
    if char.isspace() or char in _OTHER_SPACES:
        return " "
    if char.isdecimal():
        return str(int(char))
    if "\uff01" <= char <= "\uff5e":  # full-width ASCII
        return chr(ord(char) - 0xFEE0)
    if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f" or char == "\u034f":
        return ""
    return None


def _unwrap(raw: bytes) -> bytes:
    """Blank out code fences, quote marks and list syntax. No character changes its position."""
    edited = bytearray(raw)
    for trigger, wrapping, blank in (
        (b"`", _FENCE, b" "),
        (b"~", _FENCE, b" "),
        (b"{", _DIMENSIONS, b" "),
        (b">", _QUOTED, b" "),
        (b"\\", _ESCAPED_BREAK, b"\n"),
    ):
        for match in wrapping.finditer(raw) if trigger in raw else ():
            edited[match.start() : match.end()] = blank * len(match[0])
    if any(bracket in raw for bracket in b"[{(") and (nested := _NESTED_LIST.search(raw)):
        raw = bytes(edited)
        for row in _INNER_LIST.finditer(raw, nested.end()):  # each gets a line
            edited[row.start() : row.end()] = b"\n%b\n" % row[1].translate(_ONE_LINE)
        edited[nested.start() :] = edited[nested.start() :].translate(_NO_PARENTHESES)
    elif b"[" in raw:
        for match in _STRING_LIST.finditer(raw):
            edited[match.start() : match.end()] = _strings_as_rows(match)
    return bytes(edited)


def _strings_as_rows(match: re.Match[bytes]) -> bytes:
    """['12', '34'] holds two rows, but ['1', '2'] is one: a row is as long as there are rows."""
    items = match[0].translate(None, b"[]\"' \t\r\n").rstrip(b",").split(b",")
    return match[0].replace(b",", b"\n") if len(items[0]) >= len(items) else match[0]
