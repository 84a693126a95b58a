"""Guesses the formats that fit some inputs, the simplest first.

Many formats fit: "3", then "5 1 4", is a count and its list, or else four single values. So each
block has a cost, and the search is for the cheapest paths from the first line to the last. It reads
all the inputs side by side. A case is guessed from the first one, and then tried on the others.
"""

import heapq
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, product
from math import inf
from typing import NamedTuple

from gridwalk.inputs.format.blocks import (
    ANY,
    ANY_LINES,
    Block,
    Count,
    Field,
    InputFormat,
    Kind,
    Size,
    natural,
)
from gridwalk.inputs.format.parsing import Cursor, before_final, read_block, read_cases, start
from gridwalk.inputs.format.tables import Parsed

# Costs. A list costs less than two single values, but if it is repeated, less than three: rows of
# two values are far more often pairs than a grid.
_BLOCK, _SINGLE = 5, 10
_LIST, _REPEATED_LIST, _UNSTATED_LIST, _COMMANDS = 18, 25, 85, 65
_WORD, _TEXT, _UNLIKELY_WORD = 7, 9, 19
_REPEATED, _REPEATED_TO_END, _CASES_TO_FINAL_LINE, _ROWS_TO_FINAL_LINE = 9, 42, 13, 27
_EDGES = -8  # so that the edges after "3 3" are m, and no grid
_ODD_GRID = 10  # n - 1 lines are a tree, and seldom a grid
_FAR_GRID = 1  # so that of a map and a word as wide, the map comes first
_ROWS_AFTER_A_LINE = (
    20  # on top of _REPEATED_TO_END: their count is more likely to have been missed
)
_CASE_COUNT_USED_AGAIN = 12
_COUNT_USED_AGAIN = 1  # so that "3 3" gives a grid of n by m, and not n by n
_COUNT_FORMS = {(1, 0): 0, (1, -1): 6, (1, 1): 16, (2, 0): 16}  # by `times` and `plus`
_GIVING_UP, _ALL_UNEXPLAINED = 120, 300  # the second in proportion to the lines that are left

_CASES_TO_A_STEP = 10
_MOST_VISITS, _MOST_VISITS_IN_CASE = 5, 40  # to one place in the inputs
_MOST_SINGLES, _MOST_COMMANDS, _MOST_BLOCKS_IN_CASE = 12, 8, 6
_MOST_BLOCKS_BEFORE = 4  # the cases
_MOST_COUNTS = 6  # a line of more values is a list
_MOST_ROWS = 50  # that stand for a whole block
_FINAL_WORDS = {"0", "-1", "0.0", "#", "*", ".", "$", "end"}

NUMBER_OR_DATE = re.compile(r"-[0-9]+|-?[0-9]+([.:/-][0-9]+)+")


class _Path(NamedTuple):
    """The start of a format, and where it leaves each input."""

    format: InputFormat
    cursors: Sequence[Cursor]
    before_case: Sequence[Cursor] = ()  # while the first case is being read

    @property
    def is_done(self) -> bool:
        return not self.before_case and all(cursor.is_done for cursor in self.cursors)


def infer(texts: Sequence[str], margin: float = inf, steps: int = 20_000) -> Iterator[list[Parsed]]:
    """The texts as each format parses them, up to a cost of `margin` above the best format's.

    The search tries about `steps` blocks, and so ends at the same point on any machine.
    """
    search, order, visits, limit = _Search(), count(), Counter[object](), inf
    queue = sorted((cost, next(order), path) for cost, path in _starts(list(map(start, texts))))
    while queue and queue[0][0] <= limit:
        cost, _order, path = heapq.heappop(queue)
        if path.is_done:
            limit = min(limit, cost + margin)
            yield [cursor.parsed(path.format) for cursor in path.cursors]
            continue
        place = tuple((c.at, c.end) for c in (*path.cursors, *path.before_case))
        visits[place] += 1
        most_visits = _MOST_VISITS_IN_CASE if path.before_case else _MOST_VISITS
        if path.before_case and search.steps < 2 * steps and (closed := search.close_case(path)):
            heapq.heappush(queue, (cost, next(order), closed))
        if visits[place] <= most_visits and search.steps < steps:
            for more, longer in search.next_paths(path):
                heapq.heappush(queue, (cost + more, next(order), longer))


def _starts(cursors: list[Cursor]) -> Iterator[tuple[int, _Path]]:
    """An input may be all cases or rows, up to its end or to a line such as 0."""
    yield 0, _Path(InputFormat(), cursors)
    yield _REPEATED_TO_END, _Path(InputFormat(case_count=ANY), cursors, cursors)
    last = cursors[0].lines.all[cursors[0].end - 1].split()
    if len(set(last)) == 1 and last[0].lower() in _FINAL_WORDS:
        final = " ".join(last)
        ended = [each for c in cursors if (each := before_final(c, final))]
        if len(ended) == len(cursors) and not all(cursor.is_done for cursor in ended):
            yield 0, _Path(InputFormat(final=final), ended)
            cases = InputFormat(case_count=ANY, final=final)
            yield _CASES_TO_FINAL_LINE, _Path(cases, ended, ended)


class _Search:
    def __init__(self) -> None:
        self.steps = 0

    def next_paths(self, path: _Path) -> Iterator[tuple[int, _Path]]:
        """Each way to go on, with what it adds to the cost."""
        known = path.format
        if not known.case_count and not known.final and len(known.blocks) <= _MOST_BLOCKS_BEFORE:
            yield from _open_case(path)
        if path.before_case and len(known.case) == _MOST_BLOCKS_IN_CASE:
            return
        for cost, block in _blocks(path):
            self.steps += len(path.cursors)
            number = len(known.blocks)
            cursors = [after for c in path.cursors if (after := read_block(block, number, c))]
            if len(cursors) == len(path.cursors):
                case = range(known.case.start, number + 1) if path.before_case else known.case
                longer = known._replace(blocks=(*known.blocks, block), case=case)
                yield cost, _Path(longer, cursors, path.before_case)

    def close_case(self, path: _Path) -> _Path | None:
        """The path after all the cases, if the blocks so far make up each."""
        known, cursors = path.format, []
        blocks = known.blocks[known.case.start :]
        if len(blocks) < 2 and not any(block.height for block in blocks):
            return None  # cases of one line are a block
        if known.case_count is ANY and not known.final and not known.counts:
            return None
        for cursor in path.before_case:
            after, cases = read_cases(known, cursor)
            self.steps += 1 + cases // _CASES_TO_A_STEP
            if not after:
                return None
            cursors.append(after)
        return _Path(known, cursors)


def _open_case(path: _Path) -> Iterator[tuple[int, _Path]]:
    first = len(path.format.blocks)
    for cost, size in _heights(path):
        cases = [size.value(cursor.numbers) for cursor in path.cursors]
        if size.is_plain and max(cases) > 1:
            cursors = [c for c, number in zip(path.cursors, cases, strict=True) if number]
            opened = path.format._replace(case=range(first, first), case_count=size)
            yield cost, _Path(opened, cursors, path.cursors)


def _counts(path: _Path) -> Iterator[tuple[int, Count]]:
    """The counts that the first line and the latest ones can state."""
    known, used = path.format, path.format.counts
    fields = [f for f in path.cursors[0].numbers if known.blocks[f.block].singles <= _MOST_COUNTS]
    for ((times, plus), cost), field in product(_COUNT_FORMS.items(), fields[:3] + fields[3:][-9:]):
        again = _CASE_COUNT_USED_AGAIN if known.case_count == Count(field) else _COUNT_USED_AGAIN
        yield cost + again * (field in used), Count(field, times, plus)


def _heights(path: _Path) -> Iterator[tuple[int, Count]]:
    for cost, size in _counts(path):
        heights = [(size.value(c.numbers), max(0, c.end - c.at)) for c in path.cursors]
        # A 1 is no sign of n - 1 lines, unless only the first case is in view.
        is_shown = size.is_plain or path.before_case or max(heights)[0] > 1
        if is_shown and all(0 <= height <= left for height, left in heights):
            yield _REPEATED + cost, size


def _blocks(path: _Path) -> Iterator[tuple[int, Block]]:
    """The blocks that could come next, each with its cost."""
    known, cursor = path.format, max(path.cursors, key=lambda c: c.end - c.at)
    to_end = _REPEATED_TO_END + _ROWS_AFTER_A_LINE * bool(known.blocks)
    heights: list[tuple[int, Size | None]] = [(0, None), *_heights(path), (to_end, ANY)]
    if known.final and not path.before_case:
        heights = [] if known.blocks else [(_ROWS_TO_FINAL_LINE, ANY)]
    elif not path.before_case:
        yield _GIVING_UP + _ALL_UNEXPLAINED * (cursor.end - cursor.at) // cursor.end, ANY_LINES
    widths = list(_counts(path))
    for height_cost, height in heights:
        if rows := [row for each in path.cursors for row in _rows(each, height)]:
            first = next(each for each in path.cursors if _rows(each, height))
            lines = _lines(path, height, widths, first, rows)
        elif path.before_case and isinstance(height, Count):  # only later cases have such lines
            lines = ((_SINGLE * singles, Block(singles)) for singles in (1, 2, 3))
        else:
            continue
        for cost, block in lines:
            whole = block._replace(height=height)
            yield _BLOCK + height_cost + cost + _grid_cost(whole, len(known.blocks), rows), whole


def _grid_cost(block: Block, number: int, rows: list[list[str]]) -> int:
    """What is added for counted lines of lists or of single words."""
    _singles, width, height, kind = block
    are_words = bool(rows) and len(rows[0]) == 1 and not rows[0][0][-1].isdigit()
    if not isinstance(height, Count) or not (width or are_words):
        return 0
    if not height.is_plain:
        return _ODD_GRID
    is_far = kind.is_characters and height.field.block < number - 1
    return _COUNT_USED_AGAIN * (height == width) + _FAR_GRID * is_far


def _rows(cursor: Cursor, height: Size | None) -> list[list[str]]:
    """The first values of some of a block's lines."""
    size = height.value(cursor.numbers) if isinstance(height, Count) else 1
    stop = min(cursor.end, cursor.at + size)
    lines = cursor.lines.all[cursor.at : stop : 1 + size // _MOST_ROWS]
    return [line[:200].split() for line in lines]


def _lines(
    path: _Path,
    height: Size | None,
    widths: list[tuple[int, Count]],
    cursor: Cursor,
    rows: list[list[str]],
) -> Iterator[tuple[int, Block]]:
    """What each line of a block could be. `rows` start with the line at the cursor."""
    line, row = cursor.lines.all[cursor.at], rows[0]
    length, _stop = cursor.lines.run(Kind.VALUES, cursor.at)
    if length <= _MOST_SINGLES:
        yield _SINGLE * length + _EDGES * _are_edges(rows, height, cursor), Block(length)

    is_repeated = bool(height or path.before_case)
    is_board = all(value in ("0", "1", "#", ".") for each in rows for value in each)
    for cost, size in widths:
        if (stated := size.value(cursor.numbers)) == length:
            yield cost + (_REPEATED_LIST if is_repeated and not is_board else _LIST), Block(0, size)
        if length == 1 and stated == len(line.strip()) and not NUMBER_OR_DATE.fullmatch(row[0]):
            is_likely = _are_words(path, rows, height, size)
            yield cost + (_WORD if is_likely else _UNLIKELY_WORD), Block(0, size, kind=Kind.WORD)
        if stated == len(line.rstrip("\r")) > 1 and Kind.TEXT.width(line) > 0:
            yield cost + _TEXT, Block(0, size, kind=Kind.TEXT)

    for singles in range(1, min(len(row), 3) + 1):  # a line may state its own length
        for column, value in enumerate(row[:singles]):
            own, cost = Count(Field(len(path.format.blocks), column)), _SINGLE * singles
            if value == str(length - singles):
                yield cost + _REPEATED_LIST, Block(singles, own)
            if length == singles + 1 and natural(value) == len(line.split()[-1]) > 1:
                cost += _WORD if natural(row[-1]) is None else _UNLIKELY_WORD
                yield cost, Block(singles, own, kind=Kind.WORD)

    if isinstance(height, Count) and _are_commands(rows, is_partial=bool(path.before_case)):
        yield _COMMANDS, Block(0, ANY, kind=Kind.COMMAND)
    # A sentence, or an input that is just one list. Any other may have a count that was missed.
    if any(value[0].isalpha() for value in row) or all(c.end == 1 for c in path.cursors):
        yield _UNSTATED_LIST, Block(0, ANY)
    elif row and height is not ANY:
        yield _UNSTATED_LIST, Block(0, ANY, kind=Kind.UNKNOWN)


def _are_words(path: _Path, rows: list[list[str]], height: Size | None, width: Count) -> bool:
    """Is it more than chance that these words have a stated length?"""
    words = [word for row in rows for word in row]
    longest = max(map(len, words))
    if longest == 1:  # later cases will tell
        return bool(path.before_case) or words[0] in "#."
    if any(natural(word) is None for word in words):
        return True
    # Three numbers of three digits are no grid, unless something else states the width.
    has_own_count = isinstance(height, Count) and height.field != width.field
    return longest > 3 or (has_own_count and width.field not in path.format.counts)


def _are_edges(rows: list[list[str]], height: Size | None, cursor: Cursor) -> bool:
    """Does each row start with two different vertices, as after "n m"?"""
    if not isinstance(height, Count) or not height.is_plain:
        return False
    vertices = cursor.numbers.get(Field(height.field.block, height.field.column - 1), -1)
    ends = [set(map(natural, row[:2])) for row in rows[: height.value(cursor.numbers)]]
    return all(len(two) == 2 and all(v is not None and v <= vertices for v in two) for two in ends)


def _are_commands(rows: list[list[str]], *, is_partial: bool) -> bool:
    """Do the rows' widths differ, and go by their first words? Part of them need not differ."""
    if not all(0 < len(row) <= _MOST_SINGLES for row in rows):
        return False
    commands = {(row[0], len(row)) for row in rows}
    names, widths = (set(each) for each in zip(*commands, strict=True))
    are_few = len(names) <= _MOST_COMMANDS and all((natural(n) or 0) <= 9 for n in names)
    return are_few and len(names) == len(commands) and (is_partial or len(widths) > 1)
