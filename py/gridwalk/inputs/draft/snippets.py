"""Short pieces of a generator, for the rules that a sample cannot reveal.

Each needs only `random` and a count `n` that was drawn before it.
"""

from typing import NamedTuple

from gridwalk.messages import Message, _


class Snippet(NamedTuple):
    title: Message
    code: str


# untranslated: Python source
_PERMUTATION = """\
permutation = random.sample(range(1, n + 1), n)
print(*permutation)
"""

# untranslated: Python source
_TREE = """\
for child in range(2, n + 1):
    print(random.randint(1, child - 1), child)
"""

# A random tree and then more edges, so the graph is connected, with no loop or repeated edge.
# untranslated: Python source
_GRAPH = """\
edges = {(random.randint(1, v - 1), v) for v in range(2, n + 1)}
for _ in range(random.randint(0, 2 * (n - 1))):
    v = random.randint(2, n)
    edges.add((random.randint(1, v - 1), v))
print(n, len(edges))
for u, v in sorted(edges):
    print(u, v)
"""

# untranslated: Python source
_INTERVAL = """\
left = random.randint(1, n)
right = random.randint(left, n)
print(left, right)
"""

SNIPPETS = [
    Snippet(_("A permutation"), _PERMUTATION),
    Snippet(_("A tree"), _TREE),
    Snippet(_("A connected graph"), _GRAPH),
    Snippet(_("A range with l ≤ r"), _INTERVAL),
]
