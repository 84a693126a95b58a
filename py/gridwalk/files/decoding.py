"""Bytes to text, whichever way the file was saved, and to the bytes that a program expects."""

from __future__ import annotations

import io
import json
import re
import tokenize
from contextlib import suppress
from math import inf
from typing import NamedTuple

UTF8 = "utf-8"
BOM = "\ufeff"  # the byte order mark

# What a file may be if it is not Unicode, the likeliest first. The last can decode any bytes.
# Every such encoding writes digits as ASCII does, so a wrong guess garbles only a heading.
INPUT_ENCODINGS = ("cp1252", "latin_1")
SHOWN_ENCODINGS = ("cp949", "cp1252", "cp1250", "iso8859_2")
# A byte that is ñ in one of them is ń in another, so the letters of our users' languages decide.
_UNUSUAL = re.compile("[^\0-~¡¿áéíñóúüăâîşţ가-힣]", re.IGNORECASE)
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")


class Decoded(NamedTuple):
    text: str  # without a byte order mark
    encoding: str  # such as "utf-8", "utf-16-le" or "cp1252"
    has_bom: bool


def decode(data: bytes, encodings: tuple[str, ...] = INPUT_ENCODINGS) -> Decoded:
    """The text of a file that is in Unicode, or else in one of these encodings."""
    if unicode := _as_unicode(data):
        return unicode
    from charset_normalizer import from_bytes  # on the page, it arrives after the first answer

    readings = from_bytes(data, cp_isolation=[*encodings], threshold=inf, language_threshold=inf)
    in_order = sorted(readings, key=lambda reading: encodings.index(reading.encoding))
    best = min(in_order, key=lambda each: (each.chaos, _UNUSUAL.subn("", str(each))[1]))
    return Decoded(str(best), best.encoding.replace("_", "-"), False)


def _as_unicode(data: bytes) -> Decoded | None:
    encoding = json.detect_encoding(data)
    with suppress(UnicodeDecodeError):
        has_bom = encoding in ("utf-8-sig", "utf-16", "utf-32")
        return Decoded(data.decode(encoding), encoding.removesuffix("-sig"), has_bom)
    return None


def shown(data: bytes) -> str:
    """A test or an output, for a person to read."""
    return decode(data, SHOWN_ENCODINGS).text


def read_source(data: bytes) -> tuple[str, str]:
    """A program's text, and the encoding in which that gives its bytes again, as on Linux."""
    data = _as_on_linux(data)
    with suppress(SyntaxError, UnicodeError, LookupError):
        declared, _lines = tokenize.detect_encoding(io.BytesIO(data).readline)  # as Python reads it
        return data.decode(declared), declared
    return decode(data, SHOWN_ENCODINGS)[:2]


def to_text(data: bytes) -> str:
    """For code that works on text. `to_bytes` gives the same bytes back, in any encoding."""
    return data.decode(UTF8, "surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode(UTF8, "surrogateescape")


def for_program(data: bytes) -> bytes:
    """An input as on Linux, with its last line ended too. One that is no text stays as it is."""
    if _is_binary(data):
        return data
    data = _as_on_linux(data)
    return data if data.endswith(b"\n") or not data else data + b"\n"


def _is_binary(data: bytes) -> bool:
    """Some graders read raw integers. Small ones could pass for UTF-32, which nobody saves bare."""
    if 0 not in data:
        return False
    unicode = _as_unicode(data)
    if not unicode or unicode.has_bom:
        return not unicode
    return unicode.encoding.startswith("utf-32") or bool(_CONTROL.search(unicode.text))


def _as_on_linux(data: bytes) -> bytes:
    """Not UTF-16, with no byte order mark, and with line feeds alone. All else is left as it is."""
    if 0 in data and (unicode := _as_unicode(data)):
        data = unicode.text.encode()
    data = data.removeprefix(BOM.encode())
    for line_end in (b"\r\r\n", b"\r\n", b"\r"):
        data = data.replace(line_end, b"\n")
    return data
