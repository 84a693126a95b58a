"""Bytes to text, whichever way the file was saved, and to the bytes that a program expects."""

from contextlib import suppress
from math import inf
from typing import NamedTuple

UTF8 = "utf-8"
BOM = "\ufeff"  # the byte order mark

# What a file may be if it is not Unicode. The last of each list can decode any bytes.
# Every such encoding writes digits as ASCII does, so a wrong guess garbles only a heading.
INPUT_ENCODINGS = ("cp1252", "latin_1")
SOURCE_ENCODINGS = ("cp949", "cp1250", "iso8859_2")  # Korean and Central European
SHOWN_ENCODINGS = ("cp1252", *SOURCE_ENCODINGS)

_WITH_BOM = ("utf_16", "utf_32")
_WITH_ZERO_BYTES = ("utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be")


class Decoded(NamedTuple):
    text: str  # without a byte order mark
    encoding: str  # such as "utf-8", "utf-16-le" or "cp1252"
    has_bom: bool


def decode(data: bytes, encodings: tuple[str, ...] = INPUT_ENCODINGS) -> Decoded:
    """The text of a file that is in Unicode, or else in one of these encodings.

    charset-normalizer picks the reading that looks most like prose, which grids and code are not.
    Left to itself, it takes `print('→')` in UTF-8 for CP1250, and some grids for UTF-16. So it is
    not asked about valid UTF-8, and is offered UTF-16 with no mark only if there are zero bytes.
    """
    encodings = (*_WITH_BOM, *encodings)
    if 0 in data:
        encodings = (*_WITH_ZERO_BYTES, *encodings)
    else:
        with suppress(UnicodeDecodeError):
            text = data.decode(UTF8)
            return Decoded(text.removeprefix(BOM), UTF8, text.startswith(BOM))
    from charset_normalizer import from_bytes  # on the page, it arrives after the first answer

    best = from_bytes(data, cp_isolation=[*encodings], threshold=inf, preemptive_behaviour=False)[0]
    return Decoded(str(best), best.encoding.replace("_", "-"), best.bom)


def shown(data: bytes) -> str:
    """A test or an output, for a person to read."""
    return decode(data, SHOWN_ENCODINGS).text


def to_text(data: bytes) -> str:
    """For code that works on text. `to_bytes` gives the same bytes back, in any encoding."""
    return data.decode(UTF8, "surrogateescape")


def to_bytes(text: str) -> bytes:
    return text.encode(UTF8, "surrogateescape")


def for_program(data: bytes) -> bytes:
    """As on Linux: not UTF-16, with no byte order mark, and each line ended by a line feed alone.

    Any other encoding is left as it is.
    """
    if 0 in data and (decoded := decode(data)).encoding.startswith("utf"):
        data = decoded.text.encode()
    data = data.removeprefix(BOM.encode())
    for line_end in (b"\r\r\n", b"\r\n", b"\r"):
        data = data.replace(line_end, b"\n")
    return data if data.endswith(b"\n") or not data else data + b"\n"
