"""Reads a draft's table of rules, and draws values by it.

Each draft ends with a copy of those definitions here that it needs, so each uses only earlier
ones, and their errors are in English, as Python's are. A failed `assert` discards the input.
Every draw is simplest at its lowest value, so that the recorded choices shrink well.
"""

import ast
import json
import math
import operator
import random
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

RULES = ""  # a draft has its own


class Rule(NamedTuple):
    name: str
    what: str
    least: str
    greatest: str
    shape: str


def read_rule(line: str) -> Rule:
    cells = [cell.strip() for cell in line.split("|", 4)]
    return Rule(*cells, *[""] * (5 - len(cells)))


# untranslated: a draft's source
SHAPES = {
    "numbers": ("distinct", "sorted", "permutation"),
    "edges": (
        *("tree", "connected", "no loops", "no repeats"),
        *("no directed cycles", "no cycles", "smaller first"),
    ),
    "word": ("alphabet", "times"),
    "grid": ("alphabet", "times"),
    "keyword": ("one of",),
    "decimal": ("decimals",),
}  # by the function that draws them
SHAPE = re.compile(r'\s*([a-z ]*[a-z])\s*("(?:[^"\\]|\\.)*")?\s*(\??)\s*(?:,|$)')


# untranslated: a draft's source
@cache
def read_shapes(cell: str) -> dict[str, str]:
    """Each shape, with the text in quotes that follows it."""
    found = {name: json.loads(text or '""') for name, text, _guess in SHAPE.findall(cell)}
    if SHAPE.sub("", cell) or set(found).difference(*SHAPES.values()):
        raise ValueError(f"cannot read the shape {cell} in the rules")
    return found


# untranslated: a draft's source
@cache
def rule(name: str) -> Rule:
    for row in map(read_rule, RULES.splitlines()):
        if row.name == name:
            return row
    raise ValueError(f"the rules have no row for {name}")


# untranslated: a draft's source
@cache
def expression(text: str) -> ast.expr:
    """Python for a bound as people type it: 2·10^5, 10⁹, 1e9, 200,000 or 2n-1."""
    text = re.sub("([⁰¹²³⁴-⁹]+)", r"^\1", text.lower().strip(" ?"))
    text = text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹·⋅\xd7\u2212", "0123456789***-"))
    text = re.sub(r"(?<=\d)[,\s](?=\d{3}\b)", "", text)
    text = re.sub(r"([\d.]+)e(\d+)", r"(\1*10^\2)", text)
    text = re.sub(r"\b(\d+) ?(?=[a-df-z(])", r"\1*", text)
    return ast.parse(text.replace("^", "**"), mode="eval").body


OPERATORS: dict[type, Callable[[Any, Any], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


# untranslated: a draft's source
def evaluate(node: ast.expr, values: dict[str, float]) -> float:
    match node:
        case ast.Constant(int(value) | float(value)):
            return value
        case ast.Name(name) if name in values:
            return values[name]
        case ast.UnaryOp(ast.USub(), operand):
            return -evaluate(operand, values)
        case ast.Call(ast.Name("min" | "max" as name), [_, _, *_] as operands):
            return (min if name == "min" else max)(evaluate(each, values) for each in operands)
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            a, b = evaluate(left, values), evaluate(right, values)
            if not isinstance(sign, ast.Pow) or abs(b) * math.log10(abs(a) + 1) < 4000:
                return OPERATORS[type(sign)](a, b)
    raise ValueError(f"cannot work out {ast.unparse(node)} in the rules")


drawn: dict[str, float] = {}  # the latest value of each name


def bounds(name: str, scale: int = 1) -> tuple[int, int]:
    least, greatest = (evaluate(expression(cell), drawn) * scale for cell in rule(name)[2:4])
    return math.ceil(round(least, 6)), math.floor(round(greatest, 6))


# untranslated: a draft's source
def number(name: str, least: float = -math.inf, greatest: float = math.inf) -> int:
    low, high = bounds(name)
    low, high = int(max(low, least)), int(min(high, greatest))
    assert low <= high, f"no value of {name} fits its rules"
    drawn[name] = value = random.randint(low, high)
    return value


# untranslated: a draft's source
def decimal(name: str) -> str:
    places = int(read_shapes(rule(name).shape).get("decimals", 0))
    drawn[name] = value = random.randint(*bounds(name, 10**places)) / 10**places
    return f"{value:.{places}f}"


def shuffled(low: int, high: int) -> Iterator[int]:
    """The numbers from low to high in a random order, each drawn only when it is needed."""
    moved: dict[int, int] = {}
    for first in range(low, high + 1):
        chosen = random.randint(first, high)
        yield moved.get(chosen, chosen)
        moved[chosen] = moved.get(first, first)


# untranslated: a draft's source
def numbers(name: str, count: int) -> Iterator[int]:
    (low, high), shapes = bounds(name), read_shapes(rule(name).shape)
    if "permutation" in shapes:
        high = low + count - 1
    if "permutation" in shapes or "distinct" in shapes:
        assert count <= high - low + 1, f"too few values of {name} fit its rules"
        order = shuffled(low, high)
        values = [next(order) for _ in range(count)]
    else:
        assert low <= high or not count, f"no value of {name} fits its rules"
        values = [random.randint(low, high) for _ in range(count)]
    for value in sorted(values) if "sorted" in shapes else values:
        drawn[name] = value
        yield value


# untranslated: a draft's source
def edge_shapes(name: str) -> set[str]:
    """With those that they imply."""
    shapes = set(read_shapes(rule(name).shape))
    if "tree" in shapes:
        shapes |= {"connected", "no cycles"}
    if "no cycles" in shapes or "no directed cycles" in shapes:
        shapes.add("no loops")
    return shapes


# untranslated: a draft's source
def edge_counts(name: str) -> tuple[int, float]:
    """The fewest and the most edges that such a graph can have."""
    (low, high), shapes = bounds(name), edge_shapes(name)
    size = high - low + 1
    pairs = size * (size - 1) // 2 + (0 if "no loops" in shapes else size)
    most = pairs if "no repeats" in shapes or not pairs else math.inf
    return size - 1 if "connected" in shapes else 0, size - 1 if "no cycles" in shapes else most


# untranslated: a draft's source
def edges(name: str, count: int) -> Iterator[tuple[int, int]]:
    """Each goes from a lower vertex to a higher, until labels and directions are drawn."""
    (low, high), shapes = bounds(name), edge_shapes(name)
    size, (fewest, most) = high - low + 1, edge_counts(name)
    assert fewest <= count <= most, f"no graph of {name} fits its rules"
    found = []
    if "connected" in shapes or "no cycles" in shapes:
        found = [(random.randint(0, child - 1), child) for child in range(1, size)][:count]
    gap, tree = int("no loops" in shapes), set(found)
    last = (size - gap) * (size - gap + 1) // 2 - 1  # pairs are numbered (0,0) (0,1) (1,1) (0,2)...
    unused = shuffled(0, last)
    while len(found) < count:
        pair = next(unused) if "no repeats" in shapes else random.randint(0, last)
        v = (math.isqrt(8 * pair + 1) - 1) // 2
        edge = pair - v * (v + 1) // 2, v + gap
        if "no repeats" not in shapes or edge not in tree:
            found.append(edge)
    used = sorted({vertex for edge in found for vertex in edge})
    labels = dict(zip(used, shuffled(low, high), strict=False))
    for at in shuffled(0, count - 1):
        u, v = (labels[vertex] for vertex in found[at])
        if "smaller first" in shapes:
            u, v = sorted((u, v))
        elif "no directed cycles" not in shapes and random.randint(0, 1):
            u, v = v, u
        drawn.update(zip(name.split(), (u, v), strict=False))
        yield u, v


@cache
def alphabet(text: str) -> str:
    """With each range, such as a-z, written out."""

    def written_out(found: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(found[0][0]), ord(found[0][2]) + 1)))

    return re.sub("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]", written_out, text)


# untranslated: a draft's source
def occurrences(text: str) -> dict[str, int]:
    """How often some characters occur, from a text such as "S=1 C=2"."""
    if not re.fullmatch(r"(\s*\S=\d{1,6},?)*\s*", text):
        raise ValueError(f"cannot read the times {text}; write them as S=1 C=2")
    return {character: int(times) for character, times in re.findall(r"(\S)=(\d+)", text)}


# untranslated: a draft's source
def word(name: str, length: int | None = None) -> str:
    shapes = read_shapes(rule(name).shape)
    length = number(name) if length is None else length
    times = occurrences(shapes.get("times", ""))
    placed = "".join(character * count for character, count in times.items())
    others = [each for each in alphabet(shapes.get("alphabet", "a-z")) if each not in times]
    assert len(placed) == length or (others and len(placed) < length), f"no {name} fits its rules"
    places = dict(zip(shuffled(0, length - 1), placed, strict=False)) if placed else {}
    return "".join([places.get(at) or random.choice(others) for at in range(length)])


# untranslated: a draft's source
def keyword(name: str) -> str:
    return random.choice(read_shapes(rule(name).shape)["one of"].split())


def grid(name: str, height: int, width: int) -> list[str]:
    cells = word(name, height * width)
    return [cells[row * width : (row + 1) * width] for row in range(height)]
