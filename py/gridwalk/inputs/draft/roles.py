"""What each variable is, such as a count of vertices or a position in a list, and so its name."""

from dataclasses import dataclass, field
from itertools import chain, count, pairwise
from typing import NamedTuple

from gridwalk.inputs.draft.variables import Variable, Variables
from gridwalk.inputs.format.blocks import Count, Kind, is_counted_by
from gridwalk.messages import Message, _


class Within(NamedTuple):
    """A position in 1..n, or in 0..n-1."""

    size: Variable
    first: int

    @property
    def last(self) -> str:
        return self.size.name if self.first else f"{self.size.name}-1"


@dataclass
class Roles:
    within: dict[Variable, Within] = field(default_factory=dict)
    edges: dict[Variable, Variable] = field(default_factory=dict)  # the second end, by the first
    ranges: dict[Variable, Variable] = field(default_factory=dict)  # the start, by the end
    words: dict[Variable, Message] = field(default_factory=dict)  # for what each is


def find_roles(variables: Variables) -> Roles:
    """Names the variables too."""
    roles = Roles()
    for variable in variables.values():
        if found := _within(variable, variables):
            roles.within[variable] = found
    paired = set()  # a line has one pair at most
    for left, right in pairwise(variables.values()):
        line = left.at.block, left.at.command
        are_neighbours = right.at == left.at._replace(column=left.at.column + 1)
        if are_neighbours and line not in paired and _pair(left, right, variables, roles):
            paired.add(line)
    for size, _first in roles.within.values():
        size.at_least(1)
    taken = set[str]()
    described = {each: _described(each, variables, roles) for each in variables.values()}
    # Those with the fewest names to choose from go first.
    for variable, (letters, words) in sorted(described.items(), key=lambda item: len(item[1][0])):
        numbered = (f"{letters[0]}{number}" for number in count(2))
        variable.name = next(name for name in chain(letters, numbered) if name not in taken)
        taken.add(variable.name)
        roles.words[variable] = words
    return roles


def counts_edges(variable: Variable, roles: Roles) -> bool:
    return any(is_counted_by(end.block.height, variable.at) for end in roles.edges)


def is_few_kinds(variable: Variable) -> bool:
    """Such as the type of a query, or a cell."""
    seen = variable.integers or [0]
    return variable.is_repeated and min(seen) >= 0 and max(seen) <= 2 < len(seen)


def _within(variable: Variable, variables: Variables) -> Within | None:
    """A count is never taken for a position."""
    seen, table = variable.integers, variable.table
    if not seen or min(seen) < 0 or variable.is_count or variable.is_command:
        return None
    if is_few_kinds(variable):
        return None
    first = min(min(seen), 1)
    for bound in (variables[at] for at in table.numbers if at < variable.at):
        # Small values in a short list are no sign of a rule.
        is_own_count = Count(bound.at) == (table.block.width if variable.is_list else None)
        is_own_count |= Count(bound.at) == table.block.height
        is_header = bound.is_count or table.block.height or bound.table.case != table.case
        if is_header and bound.integers and not is_own_count and not bound.counts_cases:
            values = list(zip(seen, _sizes(variable, bound), strict=True))
            is_inside = all(value < size + first for value, size in values)
            if is_inside and any(3 * value > size for value, size in values):
                return Within(bound, first)
    return None


def _sizes(variable: Variable, bound: Variable) -> list[int]:
    """What the bound is at each of the variable's values."""
    return [table.numbers.get(bound.at, 0) for table, group in variable.groups for _each in group]


def _pair(left: Variable, right: Variable, variables: Variables, roles: Roles) -> bool:
    """Are two neighbours an edge of a graph, or a range?"""
    if not left.integers or not right.integers or not left.is_repeated or right.is_list:
        return False
    found = roles.within.get(right) or roles.within.get(left)
    if not found or found.size is left or left.is_count or right.is_count:
        return False
    if not 2 <= len(left.integers) == len(right.integers):
        return False
    size, pairs = found.size, list(zip(left.integers, right.integers, strict=True))
    first, sizes = min(1, *left.integers, *right.integers), _sizes(left, size)
    has_tree_size = left.block.height == Count(size.at, plus=-1)
    if first < 0 or any(max(pair) >= n + first for pair, n in zip(pairs, sizes, strict=True)):
        return False
    is_type_of_query = len(pairs) > 2 and max(left.integers) <= 2 and max(right.integers) > 3
    if is_type_of_query and not has_tree_size:
        return False
    is_loopless, is_ordered = all(u != v for u, v in pairs), all(u <= v for u, v in pairs)
    has_graph = any(roles.within[each].size is size for each in roles.edges)
    may_be_edges = left.block.height and left.block.kind is Kind.VALUES and not has_graph
    is_range = is_ordered and not has_tree_size and (size.is_count or not is_loopless)
    if may_be_edges and not is_range and (is_loopless or not size.is_count):
        roles.edges[left] = right
        has_ring_size = left.block.height == Count(size.at)
        size.at_least(min(3, *sizes) if has_ring_size else 2 if is_loopless else 1)
    elif is_ordered and not has_graph:
        roles.ranges[right] = left
    roles.within[left] = roles.within[right] = Within(size, first)
    return True


def _described(variable: Variable, variables: Variables, roles: Roles) -> tuple[str, Message]:
    """The letters that a statement would use for it, and what it would call it."""
    # untranslated: names of variables
    blocks = [each.block for each in variables.values()]
    if variable.counts_cases:
        return "t", _("cases")
    if any(roles.within[end].size is variable for end in roles.edges):
        return "n", _("vertices")
    if counts_edges(variable, roles):
        return "m", _("edges")
    if variable.is_count:
        heights = [block for block in blocks if is_counted_by(block.height, variable.at)]
        widths = [block for block in blocks if is_counted_by(block.width, variable.at)]
        if any(block.kind is Kind.COMMAND for block in heights):
            return "q", _("queries")
        if heights or not widths:
            return "nmkq", _("lines") if heights else _("how many there are")
        return "nmkq", _("columns") if widths[0].height else _("length")
    if variable in roles.edges or variable in roles.edges.values():
        return "u" if variable in roles.edges else "v", _("an edge")
    if variable in roles.ranges:
        return "r", _("end of a range")
    if variable in roles.ranges.values():
        return "l", _("start of a range")
    if variable.is_command:
        return "c", _("a command")
    if variable.integers is None and not variable.decimals:
        if variable.length:
            return "sz", _("a grid") if variable.block.height else _("a word")
        return "sz", _("a word, and its length")
    if any(end.at.block == variable.at.block for end in roles.edges):
        return "wcd", _("weight")
    if variable.is_list:
        return "abcdefgh", _("a list")
    is_size = any(each.size is variable for each in roles.within.values())
    is_beside_count = any(
        each.is_count and each.at.block == variable.at.block for each in variables.values()
    )
    is_header = is_size or (is_beside_count and not variable.block.height)
    return "nkxyzpj" if is_header else "abcdefghxy", _("a number")
