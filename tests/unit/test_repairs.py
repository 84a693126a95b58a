"""Tidy, second inputs and problems that do not fit."""

import pytest

from gridwalk.grids import repairs
from gridwalk.grids.loading import load
from gridwalk.grids.reading.remarks import ReadError
from tests.e2e.app import SAMPLES

MAZE, LAKES, CAVE = (SAMPLES[name][0] for name in ("maze", "lakes", "cave"))
ONE, TWO = "2\n1 2\n3 4\n", "2\n5 6\n7 8\n"


def attempt(text, name=None):
    try:
        return load(text, name)
    except ReadError:
        return None


@pytest.mark.parametrize(
    ("text", "tidy", "dropped"),
    [
        (f"{ONE}0\n{TWO}0\n", f"{ONE}{TWO}0\n", 0),
        (f"{ONE}0\n{TWO}0\nagain\n{ONE}", f"{ONE}{TWO}{ONE}0\n", 0),
        (f"{ONE}0\n2\n5 6\n7\n", f"{ONE}0\n", 4),
        (f"Input 1\n{ONE}0\nProblem 1: 7\n", f"{ONE}0\n", 3),
        (f"2\n{ONE}{TWO}", f"{ONE}{TWO}0\n", 1),
        ("2 2\n1 2\n3 4\n2 x 2\n5 6\n7 8\n0 0\n", f"{ONE}{TWO}0\n", 0),
        (f"{ONE}Case 2:\n0\n", f"{ONE}0\n", 1),
        (f"Limits 7 7\n{ONE}0\n", f"{ONE}0\n", 2),
        ("2 2 1 2 3 4 2 5 6 7 8", f"{ONE}{TWO}0\n", 1),
        ("Input\n[[1, 2], [3, 4]]", f"{ONE}0\n", 0),
        ("int g7[2][2] = {{1, 2}, {3, 4}};", f"{ONE}0\n", 0),
        (f"{ONE}0\tProblem 1: 7\n", f"{ONE}0\n", 2),
        (f"{ONE}00\n", f"{ONE}0\n", 0),
        ("Case 2:\n1 2\n3 4\n", f"{ONE}0\n", 1),
        (CAVE + LAKES, CAVE, 37),
        (LAKES + SAMPLES["lakes"][1], LAKES, 23),
    ],
)
def test_tidy_keeps_what_it_can_and_counts_the_rest(text, tidy, dropped):
    assert repairs.tidy(load(text))[:2] == (tidy, dropped)


@pytest.mark.parametrize("first", [MAZE, CAVE])
@pytest.mark.parametrize("second", [MAZE, LAKES, CAVE])
def test_a_second_input_is_found(first, second):
    assert repairs.second_input(first + second, attempt(first + second)).start == len(first)


@pytest.mark.parametrize("second", [MAZE, LAKES])
def test_a_second_input_is_found_with_no_final_zero_before_it(second):
    assert repairs.second_input(LAKES + second, attempt(LAKES + second)).start == len(LAKES)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_pasted_output_is_no_second_input(name):
    text = "".join(SAMPLES[name])
    assert repairs.second_input(text, attempt(text)) is None


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("chosen", SAMPLES)
def test_the_problem_that_an_input_belongs_to_is_named(name, chosen):
    text = SAMPLES[name][0]
    assert repairs.other_problem(text, chosen, attempt(text, chosen)) == (
        None if name == chosen else name
    )


def test_no_other_problem_is_offered_for_an_ambiguous_input():
    text = "2\n0 1\n0 0\n0\n"
    assert repairs.other_problem(text, "lakes", load(text, "lakes")) is None
