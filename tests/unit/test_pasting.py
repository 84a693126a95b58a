"""Which pastes replace the input, and which are inserted in it."""

from itertools import product

import pytest

from gridwalk.grids.pasting import is_whole_input
from tools.environment import ROOT

SAMPLES = MAZE, LAKES, CAVE = [
    (ROOT / f"py/gridwalk/grids/{name}/sample.in").read_text() for name in ("maze", "lakes", "cave")
]
BINARY_CASE = "2\n0 1\n0 0\n"


@pytest.mark.parametrize(("pasted", "before"), list(product(SAMPLES, repeat=2)))
def test_a_sample_replaces_any_sample(pasted, before):
    for new, old in product((pasted, pasted.strip(), pasted.replace("\n", "\r\n")), (0, 1)):
        assert is_whole_input(new, before.strip() if old else before)


@pytest.mark.parametrize(
    ("pasted", "before"),
    [
        (LAKES, CAVE + MAZE),
        (LAKES, CAVE.replace("3 9 1", "3 9")),
        (CAVE.replace("3 9 1", "3 9"), LAKES),
        (" ".join(CAVE.split()), CAVE),
        ("Sample Input\n" + MAZE, CAVE),
        (CAVE + "Problem 1: 20\n", CAVE),
        ("2\n1 2\n3 4\n", LAKES),
        ("2\n11 18\n9 19\n", CAVE),
        (LAKES.partition("\n")[2], CAVE),
    ],
)
def test_a_whole_input_replaces_however_it_is_written(pasted, before):
    assert is_whole_input(pasted, before)


@pytest.mark.parametrize(
    ("pasted", "before"),
    [
        ("7", CAVE),
        ("0\n", CAVE.removesuffix("0\n")),
        ("1 2 3 4", CAVE),
        ("2 1 1 1 1 0\n", "6\n"),
        ("0 1 0 1 1 1\n", LAKES),
        ("1 2 3\n4 5 6\n", CAVE),
        ("1 2 3\n4 5 6\n7 8 9\n", CAVE),
        ("1 2\n3 4\n0\n", "2\n"),
        ("2\n1 2\n3 4\n", CAVE),
        ("2\n1 1\n1 1\n", CAVE),
        ("2\n1 2\n3 4\n" * 2, CAVE),
        ("2\n1 2\n3 4\n", "3\n1 2 3\n"),
        ("2\n11 18\n9 19\n", MAZE),
        (BINARY_CASE, BINARY_CASE + CAVE),
        ("a comment", CAVE),
    ],
)
def test_values_rows_and_cases_are_inserted(pasted, before):
    assert not is_whole_input(pasted, before)
