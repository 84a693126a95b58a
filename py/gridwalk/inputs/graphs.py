"""Finds the small trees and graphs in the input of a problem whose format is not known.

A block of the likeliest format is a graph if it reads as one in every case: as m edges after "n m",
as the n - 1 edges of a tree, or as a tree's list of parents. When in doubt, nothing is found.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from gridwalk.inputs.format.blocks import Block, Count, Field, InputFormat, Kind, natural
from gridwalk.inputs.format.inference import infer
from gridwalk.inputs.format.parsing import parse
from gridwalk.inputs.format.tables import Parsed, Table
from gridwalk.messages import Message, _

MAX_VERTICES, MAX_EDGES = 40, 120
_LONGEST_INPUT = 20_000  # characters
_MOST_STEPS = 3000  # of the inference, which runs at each edit
_MARGIN, _MOST_FORMATS = 12, 8  # edges and the queries after them can be split in several ways
_MOST_COLUMNS = 4  # two ends, and two weights
_LONGEST_LABEL = 24

# "n q", the edges and the queries. Every line is a pair, so the inference sees only one block.
_TREE_AND_QUERIES = InputFormat(
    (Block(2), Block(2, height=Count(Field(0, 0), plus=-1)), Block(2, height=Count(Field(0, 1))))
)

Edge = tuple[int, int, str]  # its ends as they are written, and its weights, if any


class FoundGraph(NamedTuple):
    vertices: range
    edges: list[Edge]
    root: int | None  # of a tree: the first vertex, unless a list of parents names another
    values: list[str]  # one for each vertex, or none
    line: int  # where its case starts, from 1
    may_be_directed: bool
    are_parents: bool

    def summary(self) -> Message:
        line, first, last = self.line, self.vertices[0], self.vertices[-1]
        if self.are_parents:
            return _(
                "From line {line:,}, read as a tree's parents, on the vertices {first} to {last}.",
                line=line,
                first=first,
                last=last,
            )
        return _(
            "From line {line:,}, read as edges on the vertices {first} to {last}.",
            line=line,
            first=first,
            last=last,
        )


class _Reading(NamedTuple):
    """One way to take a block for a graph."""

    size: Field  # the number of vertices
    base: int  # the number of the first vertex
    is_tree: bool
    are_parents: bool = False


def graphs_in(text: str) -> list[FoundGraph]:
    """The graph of each case that is small enough to draw, in order."""
    if len(text) > _LONGEST_INPUT or not text.strip():
        return []
    filled = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    text = "\n".join(filled.values())
    formats = [parsed for (parsed,) in islice(infer([text], _MARGIN, _MOST_STEPS), _MOST_FORMATS)]
    if with_queries := parse(_TREE_AND_QUERIES, text):
        formats.append(with_queries)
    found = [
        (reading.is_tree, graphs)
        for parsed in formats
        if parsed.format.is_complete and _lists(parsed) == _lists(formats[0])
        for reading, graphs in _graphs(parsed, list(filled))
    ]
    # Lines seldom form a tree by chance, so a tree is preferred.
    _is_tree, graphs = max(found, key=lambda each: each[0], default=(False, []))
    return [each for each in graphs if _can_draw(each)]


def _lists(parsed: Parsed) -> set[int]:
    """The lines that a format takes for lists."""
    return {at for table in parsed.tables if table.block.width for at in table.span}


def _graphs(parsed: Parsed, lines: Sequence[int]) -> Iterator[tuple[_Reading, list[FoundGraph]]]:
    """Each reading that fits. `lines` are the numbers of the lines that were parsed."""
    for number, block in enumerate(parsed.format.blocks):
        tables = [table for table in parsed.tables if table.number == number]
        for reading in _readings(parsed, tables) if tables and block.kind is Kind.VALUES else ():
            graphs = [each for table in tables if (each := _read(parsed, table, reading, lines))]
            if len(graphs) == len(tables) and not _are_doubtful(graphs, reading, parsed):
                yield reading, graphs
        if block.height and block.singles > 1:
            return  # any later pairs are queries


def _readings(parsed: Parsed, tables: list[Table]) -> Iterator[_Reading]:
    singles, width, height, _kind = tables[0].block
    count = height or width
    if not isinstance(count, Count) or count.times > 1 or (width and (singles or height)):
        return
    for base in (1, 0):
        if singles <= 1:
            if count.plus == -1 or any(map(_is_unlike_an_array, tables)):
                yield _Reading(count.field, base, is_tree=True, are_parents=True)
        elif count.plus == -1:
            yield _Reading(count.field, base, is_tree=True)
        elif count.is_plain:
            for n, m in pairwise(tables[0].numbers):
                is_header = n.column == 0 and parsed.format.case_count != Count(n)
                is_next = m == Field(n.block, 1) or m == Field(n.block + 1, 0)
                if is_header and is_next and all(t.numbers.get(m) == len(t.span) for t in tables):
                    yield _Reading(n, base, is_tree=False)


def _is_unlike_an_array(table: Table) -> bool:
    """Short arrays such as "0 1 1" and "0 1 2 3 4" are lists of n parents by chance."""
    values = [value for row in table.rows for value in row]
    return len(values) >= 5 and 3 <= len(set(values)) < len(values)


def _read(
    parsed: Parsed, table: Table, reading: _Reading, lines: Sequence[int]
) -> FoundGraph | None:
    """None if the table is no such graph."""
    size = table.numbers.get(reading.size, 0)
    if not 0 < size <= _LONGEST_INPUT:
        return None
    vertices, rows = range(reading.base, reading.base + size), table.rows
    root = vertices[0]
    if reading.are_parents:
        parents = [value for row in rows for value in row]
        no_parent = ("-1", str(reading.base - 1))
        if len(parents) == size - 1:
            parents.insert(0, "-1")
        if len(parents) != size:
            return None
        children = dict(zip(vertices, parents, strict=True))
        root = next((child for child in vertices if children[child] in no_parent), root)
        rows = [[children[child], str(child)] for child in vertices if child != root]
        if children[root] not in no_parent:
            return None
    if any(len(row) > _MOST_COLUMNS for row in rows):
        return None
    if any(natural(end) not in vertices for row in rows for end in row[:2]):
        return None
    edges = [(int(start), int(end), ", ".join(weights)) for start, end, *weights in rows]
    is_tree = _is_tree(vertices, edges)
    if reading.is_tree and not is_tree:
        return None
    case = [each for each in parsed.tables if each.case == table.case]
    lists = [
        values
        for each in case
        if each is not table and Count(reading.size) in (each.block.width, each.block.height)
        if len(values := [value for row in each.rows for value in row]) == size
    ]
    header = next((each for each in case if each.number == reading.size.block), case[0])
    return FoundGraph(
        vertices,
        edges,
        root if is_tree else None,
        lists[0] if len(lists) == 1 else [],
        lines[header.span.start],
        may_be_directed=not reading.is_tree,
        are_parents=reading.are_parents,
    )


def _is_tree(vertices: range, edges: list[Edge]) -> bool:
    if len(edges) != len(vertices) - 1:
        return False
    parts = {vertex: [vertex] for vertex in vertices}
    for start, end, _weight in edges:
        smaller, larger = sorted((parts[start], parts[end]), key=len)
        if smaller is larger:
            return False
        larger += smaller
        parts.update(dict.fromkeys(smaller, larger))
    return True


def _are_doubtful(graphs: list[FoundGraph], reading: _Reading, parsed: Parsed) -> bool:
    """Could they as well be an array, ranges or queries?"""
    edges = [edge for graph in graphs for edge in graph.edges]
    largest = max(len(graph.vertices) for graph in graphs)
    if len(edges) < (3 if reading.are_parents else 1):
        return True
    if all(graph.root is not None for graph in graphs):
        return False
    starts = {start for start, _end, _weight in edges}
    has_loops = any(start == end for start, end, _weight in edges)
    has_array = any(graph.values for graph in graphs)
    are_ranges = all(start <= end for start, end, _weight in edges) and (has_loops or has_array)
    are_query_types = max(starts) <= 2 and (has_array or (largest > 4 and len(edges) > 2))
    # After "10 2 4 3", two pairs are hardly edges that leave six vertices alone.
    are_stray = parsed.format.blocks[reading.size.block].singles > 2 and 4 * len(edges) < largest
    return are_ranges or are_query_types or are_stray


def _can_draw(graph: FoundGraph) -> bool:
    labels = [*graph.values, *(weight for _start, _end, weight in graph.edges)]
    is_small = len(graph.vertices) <= MAX_VERTICES and len(graph.edges) <= MAX_EDGES
    return is_small and all(len(label) <= _LONGEST_LABEL for label in labels)
