"""The public Python interface."""

import pickle

import pytest

import gridwalk
from tests.inputs import SEVEN
from tests.unit.support import refusal


def test_public_names():
    assert sorted(gridwalk.__all__) == ["InputError", "solve"]


def test_result(capsys):
    result = gridwalk.solve("2\n1 2\n3 4\n")
    assert (result.output, result.problem) == (SEVEN, "cave")
    assert list(map(str, result.notes)) == [
        "line 3, column 4: no final 0; took the end of the input for it"
    ]
    assert capsys.readouterr() == ("", "")


def test_error_names_place_case_finding_and_expectation():
    error = refusal("2\n1 2\n3 4\n2\n1 2\n3 O\n0\n", "cave")
    assert isinstance(error, ValueError)
    assert (error.line, error.column) == (6, 3)
    assert str(error) == 'line 6, column 3: case 2, row 2: found "O", expected a cost from 0 to 9'


def test_error_can_cross_between_processes():
    error = refusal("2\n1 x")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_unknown_problem_is_the_callers_fault():
    with pytest.raises(ValueError, match="maze, lakes, cave") as caught:
        gridwalk.solve("0\n", problem="caves")
    assert not isinstance(caught.value, gridwalk.InputError)
