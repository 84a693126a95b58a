"""Small problems in the usual formats of contest input, each with a mistake to shrink towards.

`fails` reads an input strictly, as a validator would, and says whether the mistake shows on it.
"""

import random
from collections.abc import Callable
from typing import NamedTuple

from gridwalk.inputs.shrinking import Shrinker
from gridwalk.inputs.text_passes import text_passes
from gridwalk.programs.steps import at_once
from tests.unit.programs import carry_out


class Invalid(Exception):
    pass


def need(condition):
    if not condition:
        raise Invalid


class Reader:
    def __init__(self, text):
        need(text.endswith("\n"))
        self.lines = text.split("\n")[-2::-1]

    def line(self):
        need(self.lines)
        return self.lines.pop()

    def ints(self, count=None, low=1, high=10**18):
        line = self.line()
        try:
            numbers = [int(word) for word in line.split()]
        except ValueError:
            raise Invalid from None
        need(" ".join(map(str, numbers)) == line and count in (None, len(numbers)))
        need(all(low <= number <= high for number in numbers))
        return numbers


def written(*rows):
    return "".join((r if isinstance(r, str) else " ".join(map(str, r))) + "\n" for r in rows)


def numbers(rng, count, high=10**6):
    return [rng.randint(1, high) for _ in range(count)]


def with_twins(rng, count):
    row = rng.sample(range(1, 10**9), count - 1)
    row.insert(rng.randrange(count), rng.choice(row))
    return row


def has_twins(row):
    return len(set(row)) < len(row)


def tree_edges(rng, n):
    names = rng.sample(range(1, n + 1), n)
    return [(names[rng.randrange(at)], names[at]) for at in range(1, n)]


def graph_edges(rng, n):
    edges = {tuple(sorted(edge)) for edge in tree_edges(rng, n)}
    edges |= {tuple(sorted(rng.sample(range(1, n + 1), 2))) for _ in range(n)}
    return rng.sample(sorted(edges), len(edges))


def components(n, edges):
    leaders = list(range(n + 1))

    def leader(at):
        while leaders[at] != at:
            leaders[at] = at = leaders[leaders[at]]
        return at

    for a, b in edges:
        leaders[leader(a)] = leader(b)
    return len({leader(at) for at in range(1, n + 1)})


def read_edges(reader, n, m):
    edges = [reader.ints(2, 1, n) for _ in range(m)]
    need(all(a != b for a, b in edges) and not has_twins([frozenset(e) for e in edges]))
    return edges


def has_fork(edges):
    ends = sorted(end for edge in edges for end in edge)
    return any(a == b for a, b in zip(ends, ends[2:], strict=False))


def array(reader):
    return has_twins(reader.ints(reader.ints(1)[0]))


def cases(reader):
    return any([array(reader) for _ in range(reader.ints(1)[0])])  # noqa: C419


def make_cases(rng, n):
    rows = [rng.sample(range(1, 999), rng.randint(1, 9)) for _ in range(n // 5)]
    rows[rng.randrange(len(rows))] = with_twins(rng, 9)
    return [line for row in rows for line in ([len(row)], row)]


def cases_until_zero(reader):
    found = False
    while n := reader.ints(1, 0)[0]:
        found |= has_twins([reader.ints(2)[0] for _ in range(n)])
    return found


def make_cases_until_zero(rng, n):
    rows = make_cases(rng, n)[1::2]
    return [*(line for row in rows for line in ([len(row)], *([x, 5] for x in row))), [0]]


def two_arrays(reader):
    n, k = reader.ints(2)
    need(k <= n)
    pairs = list(zip(reader.ints(n), reader.ints(n), strict=True))
    return any(a > b for a, b in pairs) and any(a < b for a, b in pairs)


def tree(reader):
    (n,) = reader.ints(1)
    reader.ints(n)
    edges = read_edges(reader, n, n - 1)
    need(components(n, edges) == 1)
    return has_fork(edges)


def parents(reader):
    row = reader.ints(reader.ints(1, 2)[0] - 1)
    need(all(parent < child for child, parent in enumerate(row, 2)))
    return has_twins([parent for parent in row if parent > 1])


def connected(reader):
    n, m = reader.ints(2)
    need(components(n, read_edges(reader, n, m)) == 1)
    return m >= n


def make_graph(rng, n):
    edges = graph_edges(rng, n)
    return [[n, len(edges)], *edges]


def weighted(reader):
    n, m = reader.ints(2)
    edges = [reader.ints(3, 0) for _ in range(m)]
    need(all(a != b and max(a, b) < n and weight for a, b, weight in edges))
    need(max(reader.ints(2, 0)) < n)
    return has_fork([edge[:2] for edge in edges])


def make_weighted(rng, n):
    edges = [(a - 1, b - 1, rng.randint(1, 10**6)) for a, b in graph_edges(rng, n)]
    return [[n, len(edges)], *edges, [0, n - 1]]


def characters(reader):
    height, width = reader.ints(2)
    rows = [reader.line() for _ in range(height)]
    need(all(len(row) == width and set(row) <= set(".#ST") for row in rows))
    need("".join(rows).count("S") == "".join(rows).count("T") == 1)
    return any("##" in row for row in rows)


def make_characters(rng, n):
    side = int(n**0.5) + 3
    cells = [*rng.choices(".#", k=side * (side + 2) - 2), "S", "T"]
    rng.shuffle(cells)
    return [
        [side + 2, side],
        *("".join(cells[at : at + side]) for at in range(0, len(cells), side)),
    ]


def matrix(reader):
    (n,) = reader.ints(1)
    rows = [reader.ints(n, 0) for _ in range(n)]
    need(rows == [list(column) for column in zip(*rows, strict=True)])
    return any(value > 90 for at, row in enumerate(rows) for value in row[:at])


def make_matrix(rng, n):
    side = int(n**0.5) + 9
    half = [numbers(rng, side, 100) for _ in range(side)]
    return [[side], *([half[min(a, b)][max(a, b)] for b in range(side)] for a in range(side))]


def permutation(reader):
    row = reader.ints(reader.ints(1)[0])
    need(sorted(row) == list(range(1, len(row) + 1)))
    return any(a > b > c for a, b, c in zip(row, row[1:], row[2:], strict=False))


def queries(reader):
    (n,) = reader.ints(1)
    row, found = reader.ints(n, -(10**6)), False
    for _ in range(reader.ints(1)[0]):
        kind, *rest = reader.ints() or [0]
        need((kind, len(rest)) in ((1, 1), (2, 2)) and rest[0] <= rest[-1] <= n)
        found |= kind == 2 and rest[0] < rest[1] and row[rest[1] - 1] < 0
    return found


def make_queries(rng, n):
    asked = [[kind, *sorted(numbers(rng, kind, n))] for kind in numbers(rng, n // 2, 2)]
    return [[n], [value - 10**5 for value in numbers(rng, n, 2 * 10**5)], [len(asked)], *asked]


def decimals(reader):
    points = [reader.line().split(" ") for _ in range(reader.ints(1)[0])]
    need(all(len(point) == 2 and all(x[-4:-3] == "." for x in point) for point in points))
    return any(float(x) < -1 and float(y) > 1 for x, y in points)


def make_decimals(rng, n):
    return [[n], *([f"{rng.uniform(-999, 999):.3f}" for _ in "xy"] for _ in range(n))]


def thirds(reader):
    word = reader.line()
    need(word and word == word[: len(word) // 3] * 3)
    return "ab" in word[: len(word) // 3]


def uncounted(reader):
    return has_twins([reader.ints(2)[0] for _ in range(len(reader.lines))])


def lists(reader):
    rows = [reader.ints() for _ in range(reader.ints(1)[0])]
    need(all(row and row[0] == len(row) - 1 for row in rows))
    return any(has_twins(row[1:]) for row in rows)


def overflow(reader):
    a, b = reader.ints(2)
    need(a <= b)
    return a * b >= 2**63


class Format(NamedTuple):
    fails: Callable
    make: Callable  # the lines of a failing input with about n items
    values: int  # in the smallest failing input


FORMATS = {
    "array": Format(array, lambda rng, n: [[n], with_twins(rng, n)], 3),
    "cases": Format(cases, lambda rng, n: [[n // 5], *make_cases(rng, n)], 4),
    "cases until 0": Format(cases_until_zero, make_cases_until_zero, 6),
    "two arrays": Format(
        two_arrays, lambda rng, n: [[n, n - 3], numbers(rng, n), numbers(rng, n)], 6
    ),
    "tree": Format(tree, lambda rng, n: [[n], numbers(rng, n), *tree_edges(rng, n)], 11),
    "parents": Format(parents, lambda rng, n: [[n], [rng.randint(1, k) for k in range(1, n)]], 4),
    "connected graph": Format(connected, make_graph, 8),
    "weighted graph": Format(weighted, make_weighted, 13),
    "grid of characters": Format(characters, make_characters, 3),
    "symmetric matrix": Format(matrix, make_matrix, 5),
    "permutation": Format(permutation, lambda rng, n: [[n], rng.sample(range(1, n + 1), n)], 4),
    "queries": Format(queries, make_queries, 7),
    "decimals": Format(decimals, make_decimals, 3),
    "equal thirds": Format(thirds, lambda rng, n: ["".join(rng.choices("abc", k=n)) * 3], 1),
    "no count": Format(uncounted, lambda rng, n: [[x, 7] for x in with_twins(rng, n)], 4),
    "counted lines": Format(
        lists, lambda rng, n: [[n // 5], *([len(r), *r] for r in make_cases(rng, n)[1::2])], 4
    ),
    "overflow": Format(overflow, lambda rng, n: [sorted(numbers(rng, 2, 10**18))], 2),
}


def verdict(fails, text):
    """True if the input fails, False if it passes, and None if it is invalid."""
    try:
        reader = Reader(text)
        result = fails(reader)
        need(not reader.lines)
    except Invalid:
        return None
    return result


def failing_input(name, size, seed):
    rng, (fails, make, _values) = random.Random(seed), FORMATS[name]
    text = written(*make(rng, size))
    assert verdict(fails, text)
    return text


def shrunk(text, judge, most=10**9):
    """The smallest input within so many candidates, and what `judge` said of each candidate."""
    verdicts = []

    def still_fails(candidate):
        verdicts.append(judge(candidate))
        return at_once(verdicts[-1] is True)

    shrinker = Shrinker(text, still_fails, clock=lambda: len(verdicts))
    carry_out(shrinker.shrink(text_passes(shrinker), most), None)
    return shrinker.text, verdicts
