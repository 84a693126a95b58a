"""The rules that some inputs all keep: a draft's first table."""

import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter

from gridwalk.inputs.draft.roles import Roles, counts_edges, is_few_kinds
from gridwalk.inputs.draft.runtime import Rule
from gridwalk.inputs.draft.table import Shape, shape_cell
from gridwalk.inputs.draft.variables import Variable
from gridwalk.inputs.format.blocks import Count, Field, Kind

_COMPOUND = re.compile(r"[0-9]+([-:/.][0-9]+)+|[+*/][0-9]+")
_MOST_KEYWORDS, _MOST_MARKERS = 8, 4

Edges = list[tuple[int, int]]


def function_of(variable: Variable, roles: Roles) -> str:
    """Which of runtime.py draws it."""
    # untranslated: Python source
    block = variable.block
    if variable.is_command:
        return "keyword"
    if variable in roles.edges:
        return "edges"
    if variable.decimals:
        return "decimal"
    if variable.length:
        return "grid" if block.height and not block.singles else "word"
    if variable.integers is None:
        return "keyword" if _are_keywords(variable.tokens) else "word"
    has_edges = any(end.at.block == variable.at.block for end in roles.edges)
    is_first_column = block.height and variable.at.column == 0 and block.kind is Kind.VALUES
    is_column = is_first_column and not variable.is_count and not has_edges
    return "numbers" if variable.is_list or is_column else "number"


def name_of(variable: Variable, roles: Roles) -> str:
    """Of its row, which the two ends of an edge share."""
    other = roles.edges.get(variable)
    return f"{variable.name} {other.name}" if other else variable.name


def first_rule(variable: Variable, roles: Roles, final: str) -> Rule:
    """`final` is the input's last line, if it has a special one."""
    # untranslated: a draft's source
    final = final.partition(" ")[0] if variable.at == Field(0, 0) else ""
    function, least, greatest = function_of(variable, roles), "", ""
    shapes = dict.fromkeys(shared_shapes(variable, roles), Shape(is_guess=True))
    if function == "keyword":
        shapes = {"one of": Shape(" ".join(sorted(set(variable.tokens))))}
    elif function in ("word", "grid"):
        shapes = _word_shapes(variable, is_grid=function == "grid")
        if not variable.length:
            least, greatest = _lengths(variable.tokens, final)
    elif function == "decimal":
        ends = [min(variable.tokens, key=float), max(variable.tokens, key=float)]
        if ends[0] == ends[1]:
            ends = sorted(["0" if abs(float(ends[0])) <= 1 else "1", ends[1]], key=float)
        (least, greatest), shapes = ends, {"decimals": Shape(str(variable.decimals))}
    elif within := roles.within.get(variable):
        start = roles.ranges.get(variable)
        least, greatest = start.name if start else str(within.first), f"{within.last}?"
    else:
        least, greatest = _integers(variable, roles, final)
    if "tree" in shapes and variable.block.height == Count(roles.within[variable].size.at, plus=-1):
        shapes = {"tree": Shape()} | {n: s for n, s in shapes.items() if n == "smaller first"}
    return Rule(name_of(variable, roles), "", least, greatest, shape_cell(shapes))


def shared_shapes(variable: Variable, roles: Roles) -> list[str]:
    """Those that it always has, where there are enough values for that to mean something."""
    # untranslated: a draft's source
    kept = kept_shapes(variable, roles)
    if kept and variable not in roles.edges:
        longest = max(map(len, variable.lists), default=0)
        needed = {"distinct": 2, "sorted": 3, "permutation": 3}
        return [name for name in kept if longest >= needed[name]]
    return kept


def kept_shapes(variable: Variable, roles: Roles) -> list[str]:
    if other := roles.edges.get(variable):
        size = roles.within[variable].size
        found = [
            _graph_shapes(list(zip(us, vs, strict=True)), table.numbers.get(size.at, 0))
            for us, vs, (table, _group) in zip(
                variable.lists, other.lists, variable.groups, strict=True
            )
        ]
    elif function_of(variable, roles) == "numbers":
        found = list(map(_list_shapes, variable.lists))
    else:
        return []
    return [name for name in found[0] if all(each[name] for each in found)] if found else []


def _list_shapes(values: list[int]) -> dict[str, bool]:
    ordered = sorted(values)
    return {
        "distinct": len(set(values)) == len(values),
        "sorted": values == ordered,
        "permutation": ordered == list(range(1, len(values) + 1)),
    }


def _graph_shapes(edges: Edges, vertices: int) -> dict[str, bool]:
    # untranslated: a draft's source
    pieces = vertices - _spanning_edges(edges)
    is_forest = len(edges) == vertices - pieces
    return {
        "tree": pieces == 1 and is_forest,
        "connected": pieces == 1,
        "no loops": all(u != v for u, v in edges),
        "no repeats": len(set(map(frozenset, edges))) == len(edges),
        "no directed cycles": _is_acyclic(edges),
        "no cycles": is_forest,
        "smaller first": all(u <= v for u, v in edges),
    }


def _spanning_edges(edges: Edges) -> int:
    """How many of them join two pieces, by union-find."""
    parents: dict[int, int] = {}

    def root(vertex: int) -> int:
        while vertex in parents:
            parents[vertex] = parents.get(parents[vertex], parents[vertex])
            vertex = parents[vertex]
        return vertex

    for u, v in edges:
        if root(u) != root(v):
            parents[root(u)] = root(v)
    return len(parents)


def _is_acyclic(edges: Edges) -> bool:
    order = TopologicalSorter[int]()
    for u, v in edges:
        order.add(v, u)
    try:
        order.prepare()
    except CycleError:
        return False
    return True


def _integers(variable: Variable, roles: Roles, final: str) -> tuple[str, str]:
    seen = variable.integers or [1]  # a list may be empty in every sample
    low, high = min(seen), max(seen)
    is_fixed = variable.at.column < 0 and variable.least == high  # as a sudoku's nine rows are
    if variable.is_count or variable.least is not None:
        # So that inputs can shrink. Statements often rule out a size of 1.
        low = min(low, 1 if variable.counts_cases or counts_edges(variable, roles) else 2)
    elif low == high and len(seen) < 3:  # one value alone shows no range
        low, high = (min(low, 1), high) if high >= 0 else (low, -1)
    floor = variable.least
    if final in ("0", "-1") and low <= int(final) <= high:
        floor = int(final) + 1
    low = low if floor is None else max(low, floor)
    mark = "" if is_fixed or (is_few_kinds(variable) and not variable.is_count) else "?"
    return f"{low}{'' if low == floor else mark}", f"{max(low, high)}{mark}"


def _lengths(words: list[str], final: str) -> tuple[str, str]:
    shortest, longest = min(map(len, words)), max(map(len, words))
    if shortest == longest and len(words) > 1:
        return str(shortest), str(longest)
    shortest = len(final) + 1 if final and set(final) <= set("".join(words)) else 1
    return str(shortest), f"{max(shortest, longest)}?"


def _word_shapes(variable: Variable, *, is_grid: bool) -> dict[str, Shape]:
    # The commonest character comes first, since shrinking moves towards it.
    letters = "".join(char for char, _times in Counter("".join(variable.tokens)).most_common())
    times = _markers(variable) if is_grid else {}
    letters = "".join(char for char in letters if char not in times)
    if letters.isalnum():
        letters = "".join(sorted(letters))
    if "-" in letters[1:]:  # where it would stand for a range
        letters = letters.replace("-", "") + "-"
    shapes = {"alphabet": Shape(letters)}
    if times:
        shapes["times"] = Shape(" ".join(f"{char}={count}" for char, count in times.items()))
    return shapes


def _markers(row: Variable) -> dict[str, int]:
    """The characters that stand once in every grid, or twice, such as a maze's start."""
    grids = [Counter("".join(group)) for _table, group in row.groups]
    markers = {
        char: times
        for char, times in sorted(grids[0].items())
        if (char.isalpha() or char == "@") and times <= 2
        if all(grid[char] == times for grid in grids)
    }
    others = "".join(set("".join(row.tokens)) - set(markers))
    is_map = 0 < len(others) <= _MOST_MARKERS and not others.isalpha()
    return markers if is_map and len(markers) <= _MOST_MARKERS else {}


def _are_keywords(tokens: list[str]) -> bool:
    """Are these a few words that recur, or ones like 12:30 or *5 that random characters spoil?"""
    distinct = set(tokens)
    if max(map(len, distinct)) == 1:
        return False
    if len(distinct) <= _MOST_KEYWORDS and len(tokens) >= max(3, 2 * len(distinct)):
        return all(token.replace("_", "").isalpha() for token in distinct)
    return any(map(_COMPOUND.fullmatch, distinct))
