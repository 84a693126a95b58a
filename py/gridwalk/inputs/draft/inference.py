"""Finds the simplest format that fits every sample.

Many formats fit: "3", then "5 1 4", is a count and its list, or else four single values. So each
part has a cost, and the cheapest format wins. The search reads all of the samples side by side,
tries each part that could come next, and raises its limit on the cost until a format fits.
Candidates for a loop's body come from its first pass, and are then tried on the others.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from gridwalk.inputs.draft.formats import (
    Commands,
    Count,
    Cursor,
    Format,
    Line,
    Loop,
    Part,
    Row,
    Unstated,
    read,
)

# Costs. A list costs less than two single values, but in a loop less than three: rows of two
# values are far more often pairs than a grid.
_LINE = 5
_SINGLE = 10
_LIST = 18
_LIST_IN_LOOP = 25
_UNSTATED_LIST = 85
_LOOP = 9
_COMMANDS = 60
_CASES_TO_FINAL_LINE = 13
_ROWS_TO_FINAL_LINE = 28
_ROWS_TO_END = 42
_COUNT_USED_AGAIN = 1  # so that "3 3" gives a grid of n by m, and not n by n
_COUNT_FORMS = {(1, 0): 0, (1, -1): 6, (1, 1): 16, (2, 0): 16}  # by `times` and `plus`

_COST_LIMITS = range(40, 281, 30)
_MOST_STEPS = 300_000  # parts tried and lines read: the search gives up at the same point anywhere
_MOST_SINGLES = 12  # on a line
_MOST_COMMANDS = 8
_MOST_PARTS_IN_LOOP = 6
_FINAL_WORDS = {"0", "-1", "0.0", "#", "*", ".", "$", "end"}


class _Fit(NamedTuple):
    """Some parts, and where they leave each sample."""

    parts: Format
    cost: int
    cursors: list[Cursor]
    used: frozenset[int] = frozenset()  # the places in the scope that count something


class _OutOfStepsError(Exception):
    pass


def infer(samples: list[list[Row]]) -> Format | None:
    search, best = _Search(), None
    with suppress(_OutOfStepsError):
        for limit in _COST_LIMITS:
            for fit in search.whole_inputs([Cursor(rows) for rows in samples], limit):
                if best is None or fit.cost < best.cost:
                    best = fit
            if best:
                break
    return best.parts if best else None


class _Search:
    def __init__(self) -> None:
        self._steps = 0

    def whole_inputs(self, cursors: list[Cursor], limit: int) -> Iterator[_Fit]:
        start = _Fit((), 0, cursors)
        for fit in self._sequences(start, limit, in_loop=False):
            if not any(cursor.left for cursor in fit.cursors):
                yield fit
        for loop, cost in self._unstated_loops(start, limit):
            if cost <= limit and (after := self._read(loop, cursors)):
                yield _Fit((loop,), cost, after)

    def _unstated_loops(self, start: _Fit, limit: int) -> Iterator[tuple[Loop, int]]:
        """Cases up to a final line such as 0, or rows up to the end of the input."""
        final = tuple(start.cursors[0].rows[-1].tokens)
        if len(set(final)) == 1 and final[0].lower() in _FINAL_WORDS:
            for body in self._sequences(start, limit - _CASES_TO_FINAL_LINE, in_loop=True):
                cost = _CASES_TO_FINAL_LINE if len(body.parts) > 1 else _ROWS_TO_FINAL_LINE
                yield Loop(Unstated.ANY, body.parts, final), cost + body.cost
        for body in self._sequences(start, limit - _ROWS_TO_END, in_loop=True):
            if len(body.parts) == 1 or body.used:
                yield Loop(Unstated.ANY, body.parts), _ROWS_TO_END + body.cost

    def _sequences(self, fit: _Fit, limit: int, *, in_loop: bool) -> Iterator[_Fit]:
        """Every way to go on from a fit by one or more parts, within the limit."""
        if fit.cost + _LINE > limit or not any(cursor.left for cursor in fit.cursors):
            return
        if in_loop and len(fit.parts) == _MOST_PARTS_IN_LOOP:
            return
        candidates = [*_lines(fit, in_loop=in_loop), *self._loops(fit, limit, in_loop=in_loop)]
        for part, cost, used in candidates:
            if fit.cost + cost <= limit and (after := self._read(part, fit.cursors)):
                longer = _Fit((*fit.parts, part), fit.cost + cost, after, used)
                yield longer
                yield from self._sequences(longer, limit, in_loop=in_loop)

    def _loops(
        self, fit: _Fit, limit: int, *, in_loop: bool
    ) -> Iterator[tuple[Part, int, frozenset[int]]]:
        """Loops of rows and, outside any other loop, of cases with several lines."""
        scope_size = len(fit.cursors[0].scope)
        for count, count_cost in _counts(scope_size, fit.used):
            self._step()
            passes = [count.within(cursor.scope) for cursor in fit.cursors]
            pairs = list(zip(fit.cursors, passes, strict=True))
            if not all(0 <= number <= cursor.left for cursor, number in pairs):
                continue
            # A 1 is no sign of a count. But in a loop only the first pass is in view.
            if max(passes) < (1 if in_loop else 2):
                continue
            cost, used = _LOOP + count_cost, fit.used | {count.place}
            first = _Fit((), 0, [cursor for cursor, number in pairs if number], used)
            room = limit - fit.cost - cost
            if in_loop or not _is_plain(count):
                for line, line_cost, line_used in _lines(first, in_loop=True):
                    yield Loop(count, (line,)), cost + line_cost, _below(scope_size, line_used)
            else:
                for body in self._sequences(first, room, in_loop=True):
                    yield Loop(count, body.parts), cost + body.cost, _below(scope_size, body.used)
            rows = (row for c, number in pairs for row in c.rows[c.at : c.at + number])
            if room >= _COMMANDS and (commands := _commands(rows)):
                yield Loop(count, (commands,)), cost + _COMMANDS, used

    def _read(self, part: Part, cursors: list[Cursor]) -> list[Cursor] | None:
        after = []
        for cursor in cursors:
            self._step()
            if (moved := read((part,), cursor, self._step)) is None:
                return None
            after.append(moved)
        return after

    def _step(self, *_what: object) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _OutOfStepsError


def _lines(fit: _Fit, *, in_loop: bool) -> Iterator[tuple[Part, int, frozenset[int]]]:
    """The lines that could come next, going by one sample, each with its cost and `used`."""
    cursor = next(cursor for cursor in fit.cursors if cursor.left)
    row = cursor.rows[cursor.at]
    width = len(row.tokens)
    if width <= _MOST_SINGLES:
        yield Line(width), _LINE + _SINGLE * width, fit.used
    for singles in range(min(width, 3) + 1):
        scope = cursor.scope + row.integers[:singles]
        cost = _LINE + _SINGLE * singles + (_LIST_IN_LOOP if in_loop or singles else _LIST)
        for count, count_cost in _counts(len(scope), fit.used):
            # After single values, a list is counted by one of them.
            is_near = not singles or (count.place >= len(cursor.scope) and _is_plain(count))
            if is_near and count.within(scope) == width - singles:
                yield Line(singles, count), cost + count_cost, fit.used | {count.place}
    # A sentence, or an input that is just one list. Elsewhere this would hide a missed count.
    is_text = any(token[0].isalpha() for token in row.tokens)
    if is_text or all(len(each.rows) == 1 for each in fit.cursors):
        yield Line(0, Unstated.ANY), _LINE + _UNSTATED_LIST, fit.used


def _counts(scope_size: int, used: frozenset[int]) -> Iterator[tuple[Count, int]]:
    for (times, plus), cost in _COUNT_FORMS.items():
        for place in range(scope_size):
            yield Count(place, times, plus), cost + (_COUNT_USED_AGAIN if place in used else 0)


def _is_plain(count: Count) -> bool:
    return count == Count(count.place)


def _below(scope_size: int, places: frozenset[int]) -> frozenset[int]:
    return frozenset(place for place in places if place < scope_size)


def _commands(rows: Iterator[Row]) -> Commands | None:
    """The rows as commands, if their widths differ and go by their first tokens."""
    widths: dict[str, int] = {}
    for _number, tokens, integers in rows:
        if not 0 < len(tokens) <= _MOST_SINGLES or not 0 <= (integers[0] or 0) <= _MOST_COMMANDS:
            return None
        if widths.setdefault(tokens[0], len(tokens)) != len(tokens) or len(widths) > _MOST_COMMANDS:
            return None
    if len(set(widths.values())) < 2:
        return None
    return Commands({name: Line(width) for name, width in sorted(widths.items())})
