"""Compares an output with an answer, where a problem has no checker.

By lines, it is as the built-in problems do. By tokens, it is the default output validator of the
ICPC package format, for which white space and letter case are those of ASCII alone.
"""

import re
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from math import isfinite

from gridwalk.files.decoding import BOM
from gridwalk.grids.judging.lines import lines_of
from gridwalk.judge.task import Fault
from gridwalk.messages import Message, _, quote
from gridwalk.problem import Comparison

_BLOCK = 2**16  # characters that are handled at a time, so that memory stays small
_QUOTED = 40  # characters
_SPACE = re.compile(rb"\s")
_TOKEN = re.compile(rb"\S+")
_TOKEN_OR_SPACES = re.compile(rb"\S+|\s+")
_NUMBER = re.compile(rb"[+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d++)?")


def difference(comparison: Comparison, answer: str, output: str) -> Fault | None:
    """The first place where the output does not match the answer. A tolerance implies tokens."""
    answer = answer.removeprefix(BOM)
    if output == answer:
        return None
    if comparison.by_tokens or _has_tolerance(comparison):
        cause = _by_tokens(comparison, _encoded(answer), _encoded(output))
    else:
        cause = _by_lines(_tidied(answer), _tidied(output))
    return Fault(cause) if cause else None


def _tidied(text: str) -> str:
    """The same lines without the commonest harmless differences, so that more can be skipped."""
    text = text.replace("\r\n", "\n")
    return text if "\r" in text else text.replace(" \n", "\n")


def _by_lines(answer: str, output: str) -> Message | None:
    # The lines that both start with are skipped, as that is much quicker than splitting them.
    start = max(0, output.rfind("\n", 0, _common_length(answer, output)))
    pairs = zip_longest(lines_of(answer[start:]), lines_of(output[start:]))
    for line, (due, found) in enumerate(pairs, output.count("\n", 0, start) + 1):
        if (due or "") == (found or ""):  # where one has ended, name the other's next real line
            continue
        if found is None:
            return _ends_early(output.strip() == "", line, due)
        if due is None:
            return _goes_on(line, found)
        return _mismatch(line, 1, found, due)
    return None


def _by_tokens(comparison: Comparison, answer: bytes, output: bytes) -> Message | None:
    pattern = _TOKEN_OR_SPACES if comparison.exact_spaces else _TOKEN
    index = _first_wrong_token(comparison, answer, output)
    if index is None:
        return None
    due = next(islice(pattern.finditer(answer), index, None), None)
    found = next(islice(pattern.finditer(output), index, None), None)
    if found is None:
        assert due
        line = output.count(b"\n", 0, len(output.rstrip())) + 1
        return _ends_early(output.strip() == b"", line, _decoded(due[0]))
    before = output[: found.start()]
    line = before.count(b"\n") + 1
    if due is None:
        return _goes_on(line, _decoded(found[0]))
    column = len(_decoded(before[before.rfind(b"\n") + 1 :])) + 1
    return _mismatch(line, column, _decoded(found[0]), _decoded(due[0]))


def _first_wrong_token(comparison: Comparison, answer: bytes, output: bytes) -> int | None:
    if comparison.ignores_case:
        answer, output = answer.lower(), output.lower()
    has_tolerance = _has_tolerance(comparison)
    pairs = zip_longest(_tokens(comparison, answer), _tokens(comparison, output), fillvalue=b"")
    for index, (due, found) in enumerate(pairs):
        if due != found and not (has_tolerance and _is_close(comparison, due, found)):
            return index
    return None


def _tokens(comparison: Comparison, text: bytes) -> Iterator[bytes]:
    """Where spaces must be exact, each run of them is a token too."""
    if comparison.exact_spaces:
        return (match[0] for match in _TOKEN_OR_SPACES.finditer(text))
    return chain.from_iterable(block.split() for block in _blocks(text))


def _blocks(text: bytes) -> Iterator[bytes]:
    """The text in pieces, which are cut only at white space."""
    start = 0
    while space := _SPACE.search(text, start + _BLOCK):
        yield text[start : space.start()]
        start = space.start()
    yield text[start:]


def _has_tolerance(comparison: Comparison) -> bool:
    return comparison.absolute_tolerance is not None or comparison.relative_tolerance is not None


def _is_close(comparison: Comparison, due: bytes, found: bytes) -> bool:
    if not (_NUMBER.fullmatch(due) and _NUMBER.fullmatch(found)):
        return False
    value = float(due)
    error = abs(float(found) - value)
    absolute, relative = comparison.absolute_tolerance or 0, comparison.relative_tolerance or 0
    return isfinite(error) and (error <= absolute or error <= relative * abs(value))


def _common_length(first: str, second: str) -> int:
    """How many characters the two texts start with in common."""
    length, step, shortest = 0, _BLOCK, min(len(first), len(second))
    while step:
        end = length + step
        if end <= shortest and first[length:end] == second[length:end]:
            length = end
        else:
            step //= 2
    return length


def _mismatch(line: int, column: int, found: str, due: str) -> Message:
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


def _ends_early(is_empty: bool, line: int, due: str) -> Message:
    if is_empty:
        return _("the output is empty, expected {due}", due=quote(due))
    return _("output line {line}: the output ends, expected {due}", line=line, due=quote(due))


def _goes_on(line: int, found: str) -> Message:
    return _(
        "output line {line}: found {found}, expected the end of the output",
        line=line,
        found=quote(found),
    )


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _decoded(data: bytes) -> str:
    return data.decode(errors="surrogatepass")
