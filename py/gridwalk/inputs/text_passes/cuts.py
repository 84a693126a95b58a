"""The ways to shorten the lists of a parsed input, with its counts and its indices kept true."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from gridwalk.inputs.format.blocks import ANY, Count, Field, Kind, is_counted_by, natural
from gridwalk.inputs.format.tables import Parsed, Table
from gridwalk.inputs.text_passes.indices import Indices, find_indices

_MOST_CASES = 8  # that are looked into; cutting whole cases comes first
_MOST_LINES = 12  # in a table whose lines are shortened one by one
_MOST_VERTICES = 10**6
_FEW = 6  # so many values may be parameters, and no list

Items = Sequence[int]  # those that remain of a list, in order and from 0


class Cut(NamedTuple):
    size: int  # how many items the list has
    keep: Callable[[Items], str]  # the input with only these
    is_likely: bool = True
    is_counted: bool = False
    subsets: Callable[[], Iterable[Items]] = tuple  # to try before any halves

    def allows(self, items: Items) -> bool:
        """Only the last item of a counted list may leave it empty."""
        return len(items) < self.size and (bool(items) or (self.is_counted and self.size == 1))


class _Method(Enum):
    """What becomes of the values that may be indices."""

    LEAVE = auto()
    RENUMBER = auto()
    DROP_EDGES = auto()
    MERGE_VERTICES = auto()


def cuts_of(parsed: Parsed) -> Iterator[tuple[Hashable, Cut]]:
    """Each cut, with a name that it keeps when other lists get shorter."""
    if cases := parsed.case_count:
        yield "cases", Cut(cases, partial(_keep_cases, parsed))
    for at, table in enumerate(parsed.tables):
        if table.case is None or cases <= _MOST_CASES:
            for name, cut in [*_counted_cuts(parsed, at), *_uncounted_cuts(parsed, at)]:
                yield (table.case, table.number, name), cut


def _keep_cases(parsed: Parsed, items: Items) -> str:
    kept, size = {None, *items}, parsed.format.case_count
    tables = [table for table in parsed.tables if table.case in kept]
    if isinstance(size, Count):
        tables[size.field.block] = tables[size.field.block].with_values(size.field, [len(items)])
    return parsed.text(tables)


def _counted_cuts(parsed: Parsed, at: int) -> Iterator[tuple[Hashable, Cut]]:
    """The cuts for each number of a line that counts a list, or the vertices of a graph."""
    table = parsed.tables[at]
    for field, size in table.numbers.items():
        is_count = field in parsed.format.counts
        if field.block != table.number or is_counted_by(parsed.format.case_count, field):
            continue
        if size and (is_count or size <= _MOST_VERTICES):
            indices = find_indices(parsed, at, field)
            for rank, method in enumerate(_methods(parsed, field, indices)):
                keep = partial(_keep_counted, parsed, at, field, indices, method)
                is_likely = rank == 0 or method is _Method.MERGE_VERTICES
                subsets = tuple if method is _Method.LEAVE else indices.subgraphs
                yield (field, method), Cut(size, keep, is_likely, True, subsets)


def _methods(parsed: Parsed, field: Field, indices: Indices) -> list[_Method]:
    """The likeliest first."""
    leave, renumber, drop, merge = _Method
    is_count = field in parsed.format.counts
    if indices.edges is not None:
        height = parsed.tables[indices.edges].block.height
        if not is_count:
            return [drop, merge]
        if not is_counted_by(height, field):  # they may be queries
            return [renumber, merge, drop, leave]
        is_tree = height == Count(field, plus=-1)
        return [merge, renumber, leave] if is_tree else [renumber, leave, merge]
    if not is_count or not indices.columns:
        return [leave] * is_count
    most = max(max(column.naturals) for column in indices.columns.values())
    is_likely = indices.permutations or (indices.size > _FEW and most > indices.size // 2)
    return [renumber, leave] if is_likely else [leave, renumber]


def _keep_counted(
    parsed: Parsed, header: int, field: Field, indices: Indices, method: _Method, items: Items
) -> str:
    """Every list that the field counts loses the same items."""
    tables = list(parsed.tables)
    edges = indices.edges if method in (_Method.DROP_EDGES, _Method.MERGE_VERTICES) else None
    for at in parsed.scope(header):
        _singles, width, height, _kind = tables[at].block
        if at == edges:
            tables[at] = indices.keep_vertices(items, merges=method is _Method.MERGE_VERTICES)
            if isinstance(height, Count) and height.field != field:
                owner = max(i for i in range(at) if tables[i].number == height.field.block)
                stated = (len(tables[at].span) - height.plus) // height.times
                tables[owner] = tables[owner].with_values(height.field, [stated])
            continue
        if isinstance(height, Count) and height.field == field:
            tables[at] = tables[at].keep_lines(height.positions(items))
        if isinstance(width, Count) and width.field == field:
            tables[at] = tables[at].keep_items(width.positions(items))
        if method is not _Method.LEAVE:
            tables[at] = indices.renumber(at, tables[at], items)
    tables[header] = tables[header].with_values(field, [len(items)])
    return parsed.text(tables)


def _uncounted_cuts(parsed: Parsed, at: int) -> Iterator[tuple[Hashable, Cut]]:
    """The cuts of a table's lists whose length no other line states."""
    table = parsed.tables[at]
    singles, width, height, kind = table.block

    def cut(size: int, edit: Callable[[Items], Table], *, is_likely: bool = True) -> Cut:
        before, after = parsed.tables[:at], parsed.tables[at + 1 :]
        return Cut(size, lambda items: parsed.text([*before, edit(items), *after]), is_likely)

    if height is ANY:
        yield "lines", cut(len(table.span), table.keep_lines)
    if len(table.span) > _MOST_LINES or kind.is_characters:
        return
    counts_itself = bool(height) and isinstance(width, Count) and width.field.block == table.number
    for line, row in enumerate(table.rows):
        if counts_itself or (width is ANY and kind is not Kind.COMMAND):
            yield line, cut(len(row) - singles, partial(_keep_values, table, line))
        for column, word in enumerate(row if len(row) <= _MOST_LINES else ()):
            for parts, group in _divisions(word):
                edit = partial(_keep_characters, table, (line, column), parts, group)
                size = len(word) // (parts * group)
                yield (line, column, parts, group), cut(size, edit, is_likely=size == len(word))


def _keep_values(table: Table, line: int, items: Items) -> Table:
    rows = list(table.rows)
    (rows[line],) = table.keep_lines([line]).keep_items(items).rows
    if isinstance(table.block.width, Count):
        rows[line][table.block.width.field.column] = str(len(items))
    return table.with_rows(rows)


def _divisions(word: str) -> Iterator[tuple[int, int]]:
    """A word may be a few equal parts that lose the same items, or have a few letters to an item.

    A number is not cut, unless it is very long or made of bits.
    """
    is_bits = len(word) > 3 and {*word} <= {"0", "1"}
    digits = word.removeprefix("-").replace(".", "", 1).lstrip("0") or "0"
    if is_bits or natural(digits) is None:
        yield 1, 1
        for factor in (2, 3, 4):
            if len(word) % factor == 0 and len(word) > factor:
                yield from [(factor, 1), (1, factor)]


def _keep_characters(
    table: Table, place: tuple[int, int], parts: int, group: int, items: Items
) -> Table:
    rows, (line, column) = list(map(list, table.rows)), place
    word = rows[line][column]
    offsets = range(0, len(word), len(word) // parts)
    starts = [offset + item * group for offset in offsets for item in items]
    rows[line][column] = "".join([word[start : start + group] for start in starts])
    return table.with_rows(rows)
