"""Compares an output with an answer, where a problem has no checker.

By lines, only the kind of line end and blanks at the ends are free. By tokens, it is the default
output validator of the ICPC package format. White space and letter case are those of ASCII alone.

Both skip what the two start with in common, and take the rest a block at a time, so neither copies
a large output.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice, product, zip_longest
from math import isfinite, ulp
from typing import AnyStr

from gridwalk.files.decoding import BOM, SHOWN_ENCODINGS, shown
from gridwalk.messages import Message, _, quote
from gridwalk.problem.rules import Comparison

_BLOCK = 2**16  # bytes
_QUOTED = 40  # characters
_AROUND = 8 * _QUOTED  # bytes on each side of a difference, which is enough to quote it
_WIDEST_ABSOLUTE, _WIDEST_RELATIVE = 1e-2, 1e-4  # of the tolerances that statements give
_SLACK = 1e-15  # at the edge of a tolerance, as in testlib
_INTEGER = re.compile(rb"[+-]?\d+")
_BLANKS = b" \t\n\r\v\f"
_SPACE, _LINE_FEED = re.compile(rb"\s"), re.compile(rb"\n")
_TOKEN, _TOKEN_OR_SPACES = re.compile(rb"\S+"), re.compile(rb"\S+|\s+")
_END_OF_LINE = re.compile(rb"[ \t\v\f]*+(?:[\r\n]|\Z)")
_RETURNS = re.compile(rb"(?<!\r)\r++\n")  # text mode on Windows may add one to each CRLF


def difference(comparison: Comparison, answer: bytes, output: bytes) -> Message | None:
    """The first place where the output does not match the answer. Encodings may differ."""
    if output == answer:
        return None
    compare = _by_tokens if comparison.by_tokens else _by_lines
    if answer.isascii() or output.isascii():
        return compare(comparison, answer, output)
    if any(not compare(comparison, *pair) for pair in product(*map(_readings, (answer, output)))):
        return None
    return compare(comparison, shown(answer).encode(), shown(output).encode())


def slight_difference(answer: bytes, output: bytes) -> Message | None:
    """In what way two texts that `difference` tells apart are the same by some usual rule."""
    words = Comparison(by_tokens=True, ignores_case=True)
    if not difference(words._replace(ignores_case=False), answer, output):
        return _("its output differs from the answer only in spacing")
    if not difference(words, answer, output):
        return _("its output differs from the answer only in letter case")
    if _first_wrong_token(words, answer, output, 0, _differs_in_last_digits) is None:
        return _("its output differs from the answer only in the last digits of decimals")
    return None


def _differs_in_last_digits(due: bytes, found: bytes) -> bool:
    """Is it within the widest usual tolerance, or the same once rounded? Integers never are."""
    if _INTEGER.fullmatch(due):
        return not _INTEGER.fullmatch(found) and _is_close(_WIDEST_ABSOLUTE, None, due, found)
    decimals = due.partition(b".")[2]
    rounding = 0.5 * 0.1 ** len(decimals) if decimals.isdigit() else 0
    return _is_close(max(_WIDEST_ABSOLUTE, rounding), _WIDEST_RELATIVE, due, found)


def _readings(data: bytes) -> list[bytes]:
    """In UTF-8, each text that these bytes may stand for."""
    with suppress(UnicodeError):
        data.decode()
        return [data]
    found = []
    for encoding in SHOWN_ENCODINGS:
        with suppress(UnicodeError):
            found.append(data.decode(encoding).encode())
    return found


def _by_lines(_comparison: Comparison, answer: bytes, output: bytes) -> Message | None:
    output = output.removeprefix(BOM.encode()).removesuffix(b"\x1a")  # DOS's end of file
    same = _common_length(answer, output)
    start = output.rfind(b"\n", 0, same) + 1
    first_line = output.count(b"\n", 0, start) + 1
    has_blank_end = any(_END_OF_LINE.match(data, same) for data in (answer, output))
    if not has_blank_end and output.find(b"\r", start, same) < 0:  # spares copying a long line
        return _mismatch(first_line, start, answer, output, same)
    pairs = zip_longest(_lines(answer, start), _lines(output, start))
    for line, (due, found) in enumerate(pairs, first_line):
        if (due or b"") == (found or b""):  # where one has ended, name the other's next real line
            continue
        if found is None:
            return _ends_early(output, line, due)
        if due is None:
            return _goes_on(line, found)
        return _mismatch(line, 0, due, found, _common_length(due, found))
    return None


def _lines(data: bytes, start: int) -> Iterator[bytes]:
    """Without blanks at the end of a line, or blank lines at the end."""
    for block in _blocks(data, start, _LINE_FEED):
        tidy = _RETURNS.sub(b"\n", block) if b"\r\r" in block else block
        yield from map(bytes.rstrip, tidy.splitlines())


def _by_tokens(comparison: Comparison, answer: bytes, output: bytes) -> Message | None:
    same = _common_length(answer, output)
    start = max(0, *(output.rfind(blank, 0, same) for blank in _BLANKS))
    start = 0 if comparison.exact_spaces else start
    tolerances = comparison.absolute_tolerance, comparison.relative_tolerance
    is_close = None if tolerances == (None, None) else partial(_is_close, *tolerances)
    index = _first_wrong_token(comparison, answer, output, start, is_close)
    if index is None:
        return None
    pattern = _TOKEN_OR_SPACES if comparison.exact_spaces else _TOKEN
    due, found = (
        next(islice(pattern.finditer(d, start), index, None), None) for d in (answer, output)
    )
    line = output.count(b"\n", 0, found.start() if found else _end_of_text(output)) + 1
    if not found:
        assert due
        return _ends_early(output, line, due[0])
    if not due:
        return _goes_on(line, found[0])
    column = _characters(output, output.rfind(b"\n", 0, found.start()) + 1, found.start()) + 1
    return _found_instead(line, column, _text(found[0]), _text(due[0]))


def _first_wrong_token(
    comparison: Comparison,
    answer: bytes,
    output: bytes,
    start: int,
    is_close: Callable[[bytes, bytes], bool] | None,
) -> int | None:
    both = (_tokens(comparison, data, start) for data in (answer, output))
    for index, (due, found) in enumerate(zip_longest(*both, fillvalue=b"")):
        if due != found and not (is_close and is_close(due, found)):
            return index
    return None


def _tokens(comparison: Comparison, data: bytes, start: int) -> Iterator[bytes]:
    """Where spaces must be exact, each run of them is a token too."""
    fold = bytes.lower if comparison.ignores_case else bytes
    if comparison.exact_spaces:
        return (fold(match[0]) for match in _TOKEN_OR_SPACES.finditer(data, start))
    return chain.from_iterable(fold(block).split() for block in _blocks(data, start, _SPACE))


def _is_close(absolute: float | None, relative: float | None, due: bytes, found: bytes) -> bool:
    try:
        value = float(due)
        error = abs(float(found) - value)
    except ValueError:
        return False
    allowed = max(absolute or 0, (relative or 0) * abs(value))
    is_within = error <= allowed or (allowed > 0 and error <= allowed + _SLACK + ulp(value))
    return is_within and isfinite(error) and b"_" not in due + found  # Python reads 1_0 as 10


def _blocks(data: bytes, start: int, separator: re.Pattern[bytes]) -> Iterator[bytes]:
    """The data in pieces that end in a separator, less any blanks at the very end."""
    end = _end_of_text(data)
    while cut := separator.search(data, start + _BLOCK, end):
        yield data[start : cut.end()]
        start = cut.end()
    yield data[start:end]


def _end_of_text(data: bytes) -> int:
    """The length of data.rstrip(), without a copy of the whole."""
    for end in range(len(data), 0, -_BLOCK):
        start = max(0, end - _BLOCK)
        if kept := data[start:end].rstrip():
            return start + len(kept)
    return 0


def _common_length(first: AnyStr, second: AnyStr) -> int:
    """How many bytes or characters the two start with in common."""
    length, step, shortest = 0, _BLOCK, min(len(first), len(second))
    while step:
        end = length + step
        if end <= shortest and first[length:end] == second[length:end]:
            length = end
        else:
            step //= 2
    return length


def _mismatch(line: int, start: int, answer: bytes, output: bytes, same: int) -> Message:
    """For a line that begins at `start` in both, and first differs at `same`."""
    left = max(start, same - _AROUND)
    due, found = (data[left : same + _AROUND].splitlines() or [b""] for data in (answer, output))
    column = _characters(output, start, left) + 1
    return _found_instead(line, column, _text(found[0].rstrip()), _text(due[0].rstrip()))


def _found_instead(line: int, column: int, found: str, due: str) -> Message:
    """`found` starts at that column. Long texts are quoted around their first difference."""
    same = _common_length(found, due)
    quoted, expected = quote(found, _QUOTED, around=same), quote(due, _QUOTED, around=same)
    if max(len(found), len(due)) > _QUOTED:
        column += same
    if column == 1:
        return _(
            "output line {line}: found {found}, expected {due}",
            line=line,
            found=quoted,
            due=expected,
        )
    return _(
        "output line {line}, column {column}: found {found}, expected {due}",
        line=line,
        column=column,
        found=quoted,
        due=expected,
    )


def _ends_early(output: bytes, line: int, due: bytes) -> Message:
    expected = quote(_text(due[:_AROUND]))
    if not _end_of_text(output):
        return _("the output is empty, expected {due}", due=expected)
    return _("output line {line}: the output ends, expected {due}", line=line, due=expected)


def _goes_on(line: int, found: bytes) -> Message:
    return _(
        "output line {line}: found {found}, expected the end of the output",
        line=line,
        found=quote(_text(found[:_AROUND])),
    )


def _characters(data: bytes, start: int, end: int) -> int:
    return end - start if data.isascii() else len(_text(data[start:end]))


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
