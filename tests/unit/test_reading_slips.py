"""A slip is blamed where it was made, and the choice of problem owes nothing to their order."""

from itertools import permutations
from types import SimpleNamespace

import pytest

import gridwalk
from gridwalk import loading
from gridwalk.messages import _
from gridwalk.problems import PROBLEMS, Problem
from gridwalk.problems.detection import Claim
from gridwalk.reading.format import Format
from tests.inputs import CAVE, LAKES, MAZE, NAMES, NOTED, REFUSED, SAME
from tests.unit import slips
from tests.unit.support import refusal

problems = pytest.mark.parametrize("problem", NAMES)
named = pytest.mark.parametrize("is_named", [False, True])


@problems
@named
def test_a_size_that_the_rows_contradict_is_blamed(problem, is_named):
    for valid in slips.valid_inputs(problem, 12):
        for text, line in slips.wrong_sizes(valid):
            error = refusal(text, problem if is_named else None)
            size, rows = text.splitlines()[line - 1 : line + 1]
            assert error.line == line, text
            assert f"size is {size}, but the rows have {len(rows.split())} value" in error.message
            assert is_named or error.message.endswith(f"(read as {problem})"), text


@problems
@named
@pytest.mark.parametrize("spelling", slips.LINE_NUMBERS)
def test_copied_line_numbers_are_named(problem, is_named, spelling):
    for valid in slips.valid_inputs(problem, 3):
        for first in (1, 17):
            text = slips.numbered(valid, spelling, first)
            assert "line number" in refusal(text, problem if is_named else None).message, text


@problems
@named
@pytest.mark.parametrize("name", slips.LABELS)
def test_labels_are_named(problem, is_named, name):
    for valid in slips.valid_inputs(problem, 3):
        if all(side > 1 for _index, side in slips.size_lines(valid.splitlines())):
            for with_sizes in (False, True):
                text = slips.labelled(valid, name, with_sizes=with_sizes)
                assert "label" in refusal(text, problem if is_named else None).message, text


def test_column_labels_alone_are_named():
    error = refusal(LAKES.replace("6\n", "6\n0 1 2 3 4 5\n"))
    assert (error.line, "column labels" in error.message) == (2, True)


@pytest.mark.parametrize("value", "017")
def test_looking_for_labels_reads_only_the_start_of_a_row(value, monkeypatch):
    read = []
    monkeypatch.setattr(
        "gridwalk.reading.labels.number", lambda word: read.append(word) or int(word)
    )
    assert "at most 2,000" in refusal("2001\n" + (" ".join(value * 2001) + "\n") * 50).message
    assert 0 < len(read) < 2001


def fourth(claim):
    """A problem of heights from 0 to 99, which knows no other."""
    problem = Problem("heights")
    form = Format(bytes(range(100)), _("expected a height"), range(1, 50), several=True)
    problem.rules = SimpleNamespace(FORMAT=form, findings=lambda grid: ())
    problem.detection = SimpleNamespace(claim=claim)
    problem.statement = SimpleNamespace(name=_("heights"))
    return problem


def told(data, name=None):
    try:
        loaded = loading.load(data, name)
    except loading.LoadError as error:
        return error.problem.name, error.message
    return loaded.problem.name, loaded.notes


@pytest.mark.parametrize("claim", [Claim.MAYBE, Claim.SURE])
def test_a_fourth_problem_claims_its_inputs_in_any_order(claim, monkeypatch):
    texts = [data for _name, data, *_ in SAME + NOTED + REFUSED if 0 < len(data) < 200]
    before = [told(text) for text in texts]
    heights = fourth(lambda glimpse: claim if 50 in glimpse.cells else Claim.NO)
    for order in permutations([*PROBLEMS.values(), heights]):
        monkeypatch.setattr(loading, "PROBLEMS", {problem.name: problem for problem in order})
        assert [told(text) for text in texts] == before
        assert told("2\n50 1\n2 99\n0\n") == ("heights", [])
        assert told("2\n15 15\n50 15\n0\n")[0] == ("heights" if claim is Claim.SURE else "maze")


def test_a_problem_that_claims_nothing_is_read_when_named(monkeypatch):
    monkeypatch.setitem(PROBLEMS, "heights", fourth(lambda glimpse: Claim.NO))
    assert [gridwalk.solve(text).problem for text in (MAZE, LAKES, CAVE)] == list(NAMES)
    assert told(CAVE, "heights") == ("heights", [])
