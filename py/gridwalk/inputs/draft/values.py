"""How a draft draws each variable, so that it keeps to what the samples show."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from gridwalk.inputs.draft.variables import Variable, Variables
from gridwalk.inputs.format.blocks import Count, Field, InputFormat, Kind
from gridwalk.messages import Message, _

_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,11})(?:\.([0-9]{1,9}))?")
_COMPOUND = re.compile(r"[0-9]+([-:/.][0-9]+)+|[+*/][0-9]+")
_MOST_KEYWORDS = 8


class Draw(NamedTuple):
    code: str  # an expression for one value
    settings: tuple[str, ...] = ()  # the assignments at the top that it uses
    is_whole_list: bool = False  # the expression gives all of a list's values


@dataclass
class Draws:
    of: dict[Variable, Draw] = field(default_factory=dict)
    markers: dict[Variable, str] = field(default_factory=dict)  # what stands just once in a grid
    notes: list[Message] = field(default_factory=list)  # each rule that was taken from the samples


def choose_draws(input_format: InputFormat, variables: Variables) -> Draws:
    """Goes backwards, because a variable may raise the least value of an earlier one."""
    draws = Draws()
    for variable in reversed(variables.values()):
        if variable.is_list:
            _permutation(variable, variables, draws)
        elif variable.length:
            _marked_grid(variable, variables, draws)
    paired = set()  # a line has one such pair at most
    for left, right in pairwise(variables.values()):
        line = left.at.block, left.at.command
        are_neighbours = right.at == left.at._replace(column=left.at.column + 1)
        if are_neighbours and line not in paired and _pair(left, right, variables, draws):
            paired.add(line)
    for variable in reversed(variables.values()):
        if variable not in draws.of:
            final = input_format.final.partition(" ")[0] if variable.at == Field(0, 0) else ""
            draws.of[variable] = _draw(variable, variables, final, draws.notes)
    draws.notes.reverse()
    return draws


def count_code(size: Count, variables: Variables) -> str:
    name = variables[size.field].name
    product = name if size.times == 1 else f"{size.times} * {name}"
    return f"{product} {'+' if size.plus > 0 else '-'} {abs(size.plus)}" if size.plus else product


def literal(text: str) -> str:
    """Python source for a string, in double quotes where it holds none."""
    source = repr(text)
    return source if '"' in text else f'"{source[1:-1]}"'


def _draw(variable: Variable, variables: Variables, final: str, notes: list[Message]) -> Draw:
    """`final` is a value that would end the input."""
    if variable.block.kind is Kind.COMMAND and variable.at.column == 0:
        return Draw(f"random.choice([{', '.join(map(literal, sorted(set(variable.tokens))))}])")
    if variable.integers is None:
        return _decimal(variable) or _word(variable, variables, final)
    if found := _bound(variable, variables):
        bound, first = found
        bound.at_least(1)
        notes.append(
            _(
                "In the samples {name} never exceeds {bound}, and the draft keeps to that.",
                name=variable.name,
                bound=bound.name,
            )
        )
        return Draw(f"random.randint({first}, {_last(bound, first)})")
    return _integer(variable, final)


def _integer(variable: Variable, final: str) -> Draw:
    seen = variable.integers or [1]  # a list may be empty in every sample
    low, high = min(seen), max(seen)
    if variable.is_count or (low == high and len(seen) < 3):
        # A count starts from 1, so that inputs can shrink. One value alone shows no range.
        low, high = (min(low, 1), high) if high >= 0 else (low, -1)
    if variable.least is not None:
        low = max(low, variable.least)
    if final in ("0", "-1") and low <= int(final) <= high:
        low = int(final) + 1
    return _between(variable.name.upper(), low, max(low, high), "random.randint({})")


def _between(name: str, low: object, high: object, call: str) -> Draw:
    ends = f"{name}_MIN, {name}_MAX"
    return Draw(call.format(ends), (f"{ends} = {low}, {high}",))


def _decimal(variable: Variable) -> Draw | None:
    matches = [match for token in variable.tokens if (match := _DECIMAL.fullmatch(token))]
    if variable.length or len(matches) < len(variable.tokens):
        return None
    places = max(len(match[1] or "") for match in matches)
    low, high = min(variable.tokens, key=float), max(variable.tokens, key=float)
    if low == high:
        low, high = sorted(["0" if abs(float(low)) <= 1 else "1", high], key=float)
    return _between(variable.name.upper(), low, high, f"decimal({{}}, {places})")


def _word(variable: Variable, variables: Variables, final: str = "", markers: str = "") -> Draw:
    name, tokens = variable.name.upper(), variable.tokens
    if not variable.length and _are_keywords(tokens):
        words = ", ".join(map(literal, sorted(set(tokens))))
        return Draw(f"random.choice({name}_WORDS)", (f"{name}_WORDS = [{words}]",))
    # The commonest character comes first, since shrinking moves towards it.
    common = Counter("".join(tokens)).most_common()
    alphabet = "".join(char for char, _times in common if char not in markers)
    if alphabet.isalnum():
        alphabet = "".join(sorted(alphabet))
    setting = f"{name}_ALPHABET = {literal(alphabet)}"
    if variable.length:
        variables[variable.length.field].at_least(1)
        return Draw(f"word({name}_ALPHABET, {count_code(variable.length, variables)})", (setting,))
    shortest, longest = min(map(len, tokens)), max(map(len, tokens))
    if longest == 1:
        return Draw(f"random.choice({name}_ALPHABET)", (setting,))
    if shortest < longest or len(tokens) == 1:
        shortest = 1
    if final and set(final) <= set(alphabet):
        shortest = max(shortest, len(final) + 1)
    length = _between(f"{name}_LENGTH", shortest, max(shortest, longest), "random.randint({})")
    return Draw(f"word({name}_ALPHABET, {length.code})", (setting, *length.settings))


def _are_keywords(tokens: list[str]) -> bool:
    """Are these a few words that recur, or ones like 12:30 or *5 that random characters spoil?"""
    distinct = set(tokens)
    if max(map(len, distinct)) == 1:
        return False
    if len(distinct) <= _MOST_KEYWORDS and len(tokens) >= max(3, 2 * len(distinct)):
        return all(token.replace("_", "").isalpha() for token in distinct)
    return any(map(_COMPOUND.fullmatch, distinct))


def _bound(variable: Variable, variables: Variables) -> tuple[Variable, int] | None:
    """An earlier variable n such that this one looks like a position in 1..n or in 0..n-1, and
    the first position. A count is never taken for a position."""
    seen, table = variable.integers, variable.table
    if not seen or min(seen) < 0 or variable.is_count or variable.least is not None:
        return None
    if _is_repeated(variable) and max(seen) <= 2 < len(seen):  # the type of a query, or a cell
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
                return bound, first
    return None


def _is_repeated(variable: Variable) -> bool:
    return bool(variable.block.height) or variable.table.case is not None


def _sizes(variable: Variable, bound: Variable) -> list[int]:
    """What the bound is at each of the variable's values."""
    return [table.numbers.get(bound.at, 0) for table, group in variable.groups for _each in group]


def _last(bound: Variable, first: int) -> str:
    return bound.name if first else f"{bound.name} - 1"


def _pair(left: Variable, right: Variable, variables: Variables, draws: Draws) -> bool:
    """Draws two neighbours together if they are an edge of a tree or a graph, or a range."""
    if not left.integers or not right.integers or not _is_repeated(left) or right.is_list:
        return False
    found = _bound(right, variables) or _bound(left, variables)
    if not found or found[0] is left or left.is_count or right.is_count:
        return False
    if not 2 <= len(left.integers) == len(right.integers):
        return False
    bound, pairs = found[0], list(zip(left.integers, right.integers, strict=True))
    first, sizes = min(1, *left.integers, *right.integers), _sizes(left, bound)
    has_tree_size = left.block.height == Count(bound.at, plus=-1)
    if first < 0 or any(max(pair) >= n + first for pair, n in zip(pairs, sizes, strict=True)):
        return False
    is_type_of_query = len(pairs) > 2 and max(left.integers) <= 2 and max(right.integers) > 3
    if is_type_of_query and not has_tree_size:
        return False
    last, names = _last(bound, first), {"first": left.name, "second": right.name}
    codes = [f"random.randint({first}, {last})", ""]
    is_loopless = all(u != v for u, v in pairs)
    if is_loopless and has_tree_size:
        codes = [f"random.randint({first}, {'i + 1' if first else 'i'})", f"i + {first + 1}"]
        note = _(
            "The rows of {first} and {second} look like a tree, so the draft prints one.", **names
        )
    elif all(u <= v for u, v in pairs):
        codes[1] = f"random.randint({left.name}, {last})"
        if is_loopless:
            codes = [
                f"random.randint({first}, {bound.name} - {2 - first})",
                f"random.randint({left.name} + 1, {last})",
            ]
        rule = f"{left.name} {'<' if is_loopless else '<='} {right.name} <= {bound.name}"
        note = _("The samples always have {rule}, and the draft keeps to that.", rule=rule)
    elif is_loopless:
        codes[1] = f"other({left.name}, {first}, {last})"
        rule = f"{left.name} != {right.name}, {left.name} <= {bound.name}"
        rule += f", {right.name} <= {bound.name}"
        note = _("The samples always have {rule}, and the draft keeps to that.", rule=rule)
    else:
        return False
    bound.at_least(2 if is_loopless else 1)
    draws.of[left], draws.of[right] = map(Draw, codes)
    draws.notes.append(note)
    return True


def _permutation(values: Variable, variables: Variables, draws: Draws) -> None:
    """Draws a list as a permutation if it always is one. "1 2 3 4" alone is just an easy sample."""
    singles, width, _height, _kind = values.block
    if not values.integers or not isinstance(width, Count) or not width.is_plain:
        return
    lists = [list(map(int, row[singles:])) for table, _group in values.groups for row in table.rows]
    is_shuffled = any(len(each) > 3 and each != sorted(each) for each in lists)
    if is_shuffled and all(sorted(each) == list(range(1, len(each) + 1)) for each in lists):
        size = variables[width.field]
        code = f"random.sample(range(1, {size.name} + 1), {size.name})"
        draws.of[values] = Draw(code, is_whole_list=True)
        draws.notes.append(
            _("In the samples {name} is a permutation, so the draft prints one.", name=values.name)
        )


def _marked_grid(row: Variable, variables: Variables, draws: Draws) -> None:
    """Finds the characters that stand exactly once in every grid, such as a maze's start."""
    height = row.block.height
    if not row.length or row.block.singles or not isinstance(height, Count):
        return
    if not height.is_plain or not row.length.is_plain:
        return
    grids = [Counter("".join(group)) for _table, group in row.groups]
    once = [char for char in grids[0] if all(grid[char] == 1 for grid in grids)]
    markers = "".join(sorted(char for char in once if char.isalpha() or char == "@"))
    others = set("".join(row.tokens)) - set(markers)
    if 0 < len(markers) <= 4 and 0 < len(others) <= 4 and not "".join(others).isalpha():
        variables[row.length.field].at_least(min(len(markers), 2))
        variables[height.field].at_least(1 if len(markers) <= 2 else 2)
        draws.of[row], draws.markers[row] = _word(row, variables, markers=markers), markers
        draws.notes.append(
            _(
                "Each grid has just one of each of these, as in the samples: {list}",
                list=" ".join(markers),
            )
        )
