"""Finds the values that number the items of a list, and renumbers them when items are removed.

They are the ends of edges, the bounds of queries, permutations, and parameters such as a k <= n.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import lt, ne
from typing import NamedTuple

from gridwalk.inputs.format.blocks import Field
from gridwalk.inputs.format.tables import Column, Parsed, Table

_MOST_QUERY_TYPES = 3
_MOST_TABLES = 100  # after a count, that are looked at


class Indices(NamedTuple):
    """A table is known by its index in `parsed`. Items count from 0."""

    parsed: Parsed
    size: int  # of the list
    base: int  # the number that the input gives to the first item: 0 or 1
    columns: dict[tuple[int, Field], Column]
    permutations: set[tuple[int, Field]]
    edges: int | None  # the table whose first two columns are the ends of edges

    def renumber(self, at: int, table: Table, kept: Sequence[int]) -> Table:
        """An index of a removed item moves to the item before it, so that a range stays a range."""
        base = self.base
        for field in table.columns:
            if (at, field) in self.columns:
                items = [int(value) - base for value in table.columns[field].values]
                order = sorted(items) if (at, field) in self.permutations else kept
                ranks = (max(0, bisect_right(order, item) - 1) + base for item in items)
                table = table.with_values(field, ranks)
        return table

    def keep_vertices(self, kept: Sequence[int], *, merges: bool) -> Table:
        """Remove the other vertices with their edges, or merge each into the nearest that is kept.

        Merging keeps a connected graph connected, and a tree a tree.
        """
        assert self.edges is not None
        table = self.parsed.tables[self.edges]
        numbers = {vertex + self.base: number for number, vertex in enumerate(kept, self.base)}
        if merges:
            _spread(numbers, table)
        starts, ends = _ends(table)
        is_ordered, seen, rows = all(map(lt, starts, ends)), set(), []
        for row, start, end in zip(table.rows, starts, ends, strict=True):
            a, b = numbers.get(start), numbers.get(end)
            if a is not None and b is not None and a != b and not (merges and (a, b) in seen):
                seen |= {(a, b), (b, a)}
                rows.append([*map(str, sorted((a, b)) if is_ordered else (a, b)), *row[2:]])
        return table.with_rows(rows)

    def subgraphs(self) -> Iterator[list[int]]:
        """The first edge's component, all the others, and both: each without unused vertices."""
        if self.edges is not None:
            table = self.parsed.tables[self.edges]
            reached = {_ends(table)[0][0]: 0}
            _spread(reached, table)
            used = {vertex for column in self.columns.values() for vertex in column.naturals}
            for vertices in (reached, used - reached.keys(), used):
                yield sorted(vertex - self.base for vertex in vertices)


def find_indices(parsed: Parsed, header: int, count: Field) -> Indices:
    """The fields after a count whose values all lie within it."""
    size, counts, tables = parsed.tables[header].numbers[count], parsed.format.counts, parsed.tables
    found = {
        (at, field): column
        for at in parsed.scope(header)[:_MOST_TABLES]
        for field, column in tables[at].columns.items()
        if field > count and field not in counts and not tables[at].is_characters(field)
        if column.naturals and max(column.naturals) <= size - (0 in column.naturals)
    }
    edges = next(
        (at for at, field in found if field.column == 1 and _are_edges(tables[at], size)), None
    )
    found = {
        (at, field): column
        for (at, field), column in found.items()
        if (field.column < 2 if at == edges else not _is_query_type(tables[at], field))
    }
    surest = [column.naturals for (at, _f), column in found.items() if edges in (None, at)]
    base = int(all(0 not in each for each in surest) or any(size in each for each in surest))
    outside = 0 if base else size
    found = {key: column for key, column in found.items() if outside not in column.naturals}
    permutations = {key for key, c in found.items() if len(c.values) == size == len({*c.values})}
    return Indices(parsed, size, base, found, permutations, edges)


def _ends(table: Table) -> tuple[list[int], list[int]]:
    starts, ends, *_weights = table.columns.values()
    return starts.naturals, ends.naturals


def _are_edges(table: Table, size: int) -> bool:
    """Does each line start with two different vertices?"""
    if not table.block.height or table.block.singles < 2:
        return False
    starts, ends = _ends(table)
    if not starts or not ends:
        return False
    both = starts + ends
    return max(both) <= size - (0 in both) and all(map(ne, starts, ends))


def _is_query_type(table: Table, field: Field) -> bool:
    """Is it the first column of queries such as "1 l r"?"""
    is_first_of_many = bool(table.block.height) and table.block.singles > 2 and field.column == 0
    return is_first_of_many and max(table.columns[field].naturals) <= _MOST_QUERY_TYPES


def _spread(numbers: dict[int, int], edges: Table) -> None:
    """Give each vertex the number of the nearest one that has a number."""
    neighbours = defaultdict(list)
    for a, b in zip(*_ends(edges), strict=True):
        neighbours[a].append(b)
        neighbours[b].append(a)
    queue = list(numbers)
    for vertex in queue:
        for other in neighbours[vertex]:
            if other not in numbers:
                numbers[other] = numbers[vertex]
                queue.append(other)
