"""Finding the trees and graphs in an input whose format is not known."""

import random

import pytest

from gridwalk.inputs.graphs import MAX_VERTICES, graphs_in
from gridwalk.page.own_map import OwnInput


def found(text):
    """Each graph as its vertices and its edges, such as "1..3 1-2:5 2-3:4". `/` ends a line."""
    return [
        f"{graph.vertices[0]}..{graph.vertices[-1]}"
        + "".join(f" {a}-{b}:{weight}".rstrip(":") for a, b, weight in graph.edges)
        for graph in OwnInput(text.replace("/", "\n")).graphs
    ]


@pytest.mark.parametrize(
    ("text", "graphs"),
    [
        ("3/1 2/3 2", ["1..3 1-2 3-2"]),
        ("3/0 1/2 0", ["0..2 0-1 2-0"]),
        ("3 3/1 2 5/2 3 -4/1 3 0.5", ["1..3 1-2:5 2-3:-4 1-3:0.5"]),
        ("2 1/2 1 7", ["1..2 2-1:7"]),
        ("3 1/3 1", ["1..3 3-1"]),
        ("6 2/1 2/5 4", ["1..6 1-2 5-4"]),
        ("3 3/1 1/3 2/3 2", ["1..3 1-1 3-2 3-2"]),
        ("4/2/3 1/2 3", ["1..4 3-1 2-3"]),
        ("1/4 2/3 1/2 3", ["1..4 3-1 2-3"]),
        ("4 2 3/3 1/2 3/1 4/2 4/1 2", ["1..4 3-1 2-3"]),
        ("5 2/1 2/1 3/3 4/3 5/2 4/5 1", ["1..5 1-2 1-3 3-4 3-5"]),
        ("4/1 1 2", ["1..4 1-2 1-3 2-4"]),
        ("4/0 0 1", ["0..3 0-1 0-2 1-3"]),
        ("5/2 0 2 1 1", ["1..5 2-1 2-3 1-4 1-5"]),
        ("5/-1 0 0 1 1", ["0..4 0-1 0-2 1-3 1-4"]),
        ("2//3 2/1 2/3 1//2 0", ["1..3 1-2 3-1", "1..2"]),
        ("3/3/1 2/3 1/1/2/2 1", ["1..3 1-2 3-1", "1..1", "1..2 2-1"]),
        ("3 2/0 1/2 1/4 2/1 2/3 1/0 0", ["0..2 0-1 2-1", "0..3 1-2 3-1"]),
    ],
)
def test_a_graph_is_found(text, graphs):
    assert found(text) == graphs


@pytest.mark.parametrize(
    "text",
    [
        "",
        "2 1/1 2",  # an array
        "3/0 1 1",
        "5/0 1 2 3 4",
        "5/2 3 1 5 4",
        "5 3/9 8 7 6 5/1 3/2 5/4 5",  # ranges
        "5 3/1 3/2 2/4 5",
        "5 3/9 8 7 6 5/1 3 4/2 1 5/1 2 2",  # queries with types
        "3 5/1 2/2 3/3 1",  # a knapsack
        "4/1 2/2 3/3 1/4 4",  # points
        "5 5 2/1 2/4 3",  # cells
        "4/1 2/2 3/3 1",  # n - 1 pairs that are no tree
        "3 2/0 1/3 2",  # both 0 and n
        "10 2 4 3/7 2/8 1",  # stops on a trail
        "1 1/1 1",
        "3 2/a b/b c",
    ],
)
def test_a_doubtful_input_has_none(text):
    assert found(text) == []


def test_a_list_of_n_gives_the_values_of_the_vertices():
    shown = OwnInput("2\n3\n7 -8 9\n1 2\n3 1\n\n3\n4 5 6\n2 3\n1 2\n")
    assert [(g.values, g.line) for g in shown.graphs] == [
        (["7", "-8", "9"], 2),
        (["4", "5", "6"], 7),
    ]
    assert [shown.case_at(at) for at in (0, 5, 30)] == [0, 0, 1]


def test_random_trees_are_found_up_to_the_limit():
    rng = random.Random(1)
    for size in range(4, MAX_VERTICES + 2):
        base = rng.randint(0, 1)
        names = rng.sample(range(base, base + size), size)
        weight = rng.choice(["", "17"])
        edges = [(names[at], rng.choice(names[:at]), weight) for at in range(1, size)]
        text = "\n".join([str(size), *(f"{a} {b} {w}" for a, b, w in edges)])
        assert [g.edges for g in graphs_in(text)] == [edges] * (size <= MAX_VERTICES), text
