"""What the user may have meant instead: another problem, a second input, or a tidy text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridwalk.grids import PROBLEMS
from gridwalk.grids.loading import Input, load
from gridwalk.grids.reading.remarks import ReadError
from gridwalk.grids.reading.writing import write

_NUMBER = re.compile(rb"\b\d+")  # not the end of a name, as in grid2
_MOST_INPUTS = 50  # that Tidy joins; for each, all the text after it is read again


class Second(NamedTuple):
    """A whole input that follows another."""

    start: int  # in the text
    input: Input


class Tidied(NamedTuple):
    text: str
    dropped: int  # how many numbers of the old text were left out
    first: int  # where the first of those stood


def other_problem(text: str | bytes, name: str, loaded: Input | None) -> str | None:
    """The problem that a text clearly belongs to, if it is not a valid input for the named one."""
    if loaded and not any(note.breach for note in loaded.notes):
        return None
    detected = _attempt(text, None)
    return (
        detected.problem.name
        if detected and detected.is_sure and detected.problem.name != name
        else None
    )


def second_input(text: str, loaded: Input | None) -> Second | None:
    """The input that starts where the first ends, if there is a whole one."""
    if loaded and (loaded.is_sure or loaded.rest is not None):
        return _following(text, loaded)
    # With no final 0 between them, two inputs are read as one, which fails or fits two problems.
    for name, problem in PROBLEMS.items():
        first = None if problem.rules.FORMAT.several else _attempt(text, name)
        if first and (second := _following(text, first)):
            return second
    return None


def tidy(loaded: Input) -> Tidied:
    """The input in strict form, joined with any inputs for the same problem that follow it."""
    form, parts = loaded.problem.rules.FORMAT, [Second(0, loaded)]
    while form.several and len(parts) < _MOST_INPUTS:
        start, last = parts[-1]
        following = _following(last.cases.source.text, last)
        if not following or following.input.problem is not loaded.problem:
            break
        parts.append(Second(start + following.start, following.input))
    unused = [
        start + at
        for start, part in parts
        for at in _unused_numbers(part, with_rest=part is parts[-1].input)
    ]
    text = write([grid for _, part in parts for grid in part.cases], form)
    return Tidied(text, len(unused), unused[0] if unused else 0)


def _following(text: str, first: Input) -> Second | None:
    if first.rest is None or not (rest := _attempt(text[first.rest :], None)):
        return None
    sides = rest.problem.rules.FORMAT.sides
    is_whole = len(rest.cases) > 0 and all(grid.side >= sides[0] for grid in rest.cases)
    return Second(first.rest, rest) if is_whole else None


def _unused_numbers(loaded: Input, *, with_rest: bool) -> Iterator[int]:
    """The offset of each number that is not a size, a cell or the final 0."""
    source, spans = loaded.cases.source, list(loaded.cases.skipped())
    if with_rest and loaded.rest is not None:
        spans.append((source.at(loaded.rest), len(source.plain)))
    for span in spans:
        for number in _NUMBER.finditer(source.plain, *span):
            yield source.span(*number.span())[0]


def _attempt(text: str | bytes, name: str | None) -> Input | None:
    try:
        return load(text, name)
    except ReadError:
        return None
