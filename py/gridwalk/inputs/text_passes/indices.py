"""Finds the values that number the items of a list, and renumbers them when items are removed.

They are the ends of edges, the bounds of queries, permutations, and parameters such as a k <= n.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import lt
from typing import NamedTuple

from gridwalk.inputs.text_passes.spans import Draft, Lines, Place, Values
from gridwalk.inputs.text_passes.structure import HEADER_WIDTH, Guess, Naturals, Section, Structure

_MOST_QUERY_TYPES = 3


class Field(NamedTuple):
    """Values that mean the same kind of thing: a column of a block, an array or a parameter."""

    section: Section
    columns: slice


class Indices(NamedTuple):
    base: int  # the number of the first item: 0 or 1
    fields: list[tuple[Field, Naturals]]
    permutations: list[Field]
    edges: Section | None  # whose first two columns are the ends of edges

    def used(self) -> list[int]:
        """The items that any index names, from 0."""
        return sorted({n - self.base for _field, numbers in self.fields for n in numbers.all})


def fields_of(structure: Structure, guess: Guess) -> Iterator[Field]:
    """All the values but the counts."""
    counts = {claim.place for section in guess.sections for claim in section.claims}
    for section in guess.sections:
        lines = section.lines
        array = next((span for _place, span in section.claims if isinstance(span, Values)), None)
        width = max(len(structure.rows[line]) for line in lines[:100])
        if array:
            yield Field(section, slice(array.start, None))
        elif len(lines) > 1 and all(map(structure.counts_itself, lines)):
            yield Field(section, slice(1, None))
        elif width > HEADER_WIDTH:
            yield Field(section, slice(0, None))
        else:
            for column in range(width):
                if Place(lines.start, column) not in counts:
                    yield Field(section, slice(column, column + 1))


def find_indices(structure: Structure, guess: Guess, count: Place, size: int) -> Indices | None:
    """The fields after a count whose values all lie within it."""
    found: list[tuple[Field, Naturals]] = []
    for field in fields_of(structure, guess):
        if (field.section.lines.start, field.columns.start) > count:
            numbers = structure.naturals(field.section.lines, field.columns)
            if numbers and numbers.most <= size - (numbers.least == 0):
                found.append((field, numbers))
    edges = _edges(structure, found)
    if edges:  # its other columns are weights
        found = [each for each in found if each[0].section != edges or each[0].columns.start < 2]
    found = [each for each in found if each[0].section == edges or not _is_type(structure, *each)]
    if not found:
        return None
    surest = [numbers for field, numbers in found if not edges or field.section == edges]
    base = int(all(n.least > 0 for n in surest) or any(n.most == size for n in surest))
    found = [
        (f, numbers) for f, numbers in found if base <= numbers.least and numbers.most < size + base
    ]
    if edges and sum(field.section == edges for field, _numbers in found) < 2:
        return None
    permutations = [
        field for field, numbers in found if len(numbers.all) == size == len({*numbers.all})
    ]
    return Indices(base, found, permutations, edges)


def renumber(draft: Draft, indices: Indices, kept: Sequence[int], fields: list[Field]) -> None:
    """An index of a removed item moves to the item before it, so that a range stays a range."""
    base = indices.base
    for field in fields:
        rows = {line: draft.lines[line].split() for line in draft.remaining(field.section.lines)}
        order = kept
        if field in indices.permutations:
            order = sorted(int(v) - base for row in rows.values() for v in row[field.columns])
        for line, row in rows.items():
            row[field.columns] = [
                str(max(0, bisect_right(order, int(value) - base) - 1) + base)
                for value in row[field.columns]
            ]
            draft.lines[line] = " ".join(row)


def keep_vertices(draft: Draft, indices: Indices, kept: Sequence[int], *, merges: bool) -> None:
    """Remove the other vertices with their edges, or merge each into the nearest one that is kept.

    Merging keeps a connected graph connected, and a tree a tree.
    """
    assert indices.edges
    lines, base = indices.edges.lines, indices.base
    starts, ends = (
        numbers.all for field, numbers in indices.fields if field.section == indices.edges
    )
    numbers = {vertex + base: number for number, vertex in enumerate(kept, base)}
    if merges:
        _spread(numbers, zip(starts, ends, strict=True))
    is_ordered = all(map(lt, starts, ends))
    seen = set()
    for line, start, end in zip(lines, starts, ends, strict=True):
        a, b = numbers.get(start), numbers.get(end)
        if a is None or b is None or a == b or (merges and (a, b) in seen):
            draft.is_kept[line] = False
        else:
            seen |= {(a, b), (b, a)}
            pair = sorted((a, b)) if is_ordered else (a, b)
            draft.lines[line] = " ".join([*map(str, pair), *draft.lines[line].split()[2:]])
    if (claim := indices.edges.line_count) and isinstance(claim.span, Lines):
        draft.put(claim.place, len(draft.remaining(lines)) - claim.span.extra)


def first_component(indices: Indices) -> set[int]:
    """The vertices that the first edge is connected to, from 0."""
    starts, ends = (
        numbers.all for field, numbers in indices.fields if field.section == indices.edges
    )
    reached = {starts[0]: 0}
    _spread(reached, zip(starts, ends, strict=True))
    return {vertex - indices.base for vertex in reached}


def _spread(numbers: dict[int, int], edges: Iterable[tuple[int, int]]) -> None:
    """Give each vertex the number of the nearest one that has a number."""
    neighbours = defaultdict(list)
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    queue = list(numbers)
    for vertex in queue:
        for other in neighbours[vertex]:
            if other not in numbers:
                numbers[other] = numbers[vertex]
                queue.append(other)


def _edges(structure: Structure, found: list[tuple[Field, Naturals]]) -> Section | None:
    """The first block whose lines all start with two different indices."""
    for (first, starts), (second, ends) in pairwise(found):
        section = first.section
        if (
            section == second.section
            and (first.columns, second.columns) == (slice(0, 1), slice(1, 2))
            and not section.is_header
            and structure.is_even(section.lines)
            and all(a != b for a, b in zip(starts.all, ends.all, strict=True))
        ):
            return section
    return None


def _is_type(structure: Structure, field: Field, numbers: Naturals) -> bool:
    """Is it the first column of queries such as "1 l r" and "2 i"?"""
    lines = field.section.lines
    return (
        field.columns == slice(0, 1)
        and numbers.most <= _MOST_QUERY_TYPES
        and (len(structure.rows[lines.start]) > 2 or not structure.is_even(lines))
    )
