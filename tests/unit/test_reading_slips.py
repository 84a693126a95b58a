"""An error points at the mistyped line, and detection does not depend on the problems' order."""

import random
import re
from itertools import permutations
from types import SimpleNamespace

import pytest

import gridwalk
from gridwalk.grids import PROBLEMS, GridProblem, loading
from gridwalk.grids.common.detection import Claim
from gridwalk.grids.reading.format import Format
from gridwalk.messages import _
from tests.bench.shapes import as_text
from tests.inputs import CAVE, LAKES, MAZE, NAMES, NOTED, REFUSED, SAME
from tests.unit import slips
from tests.unit.support import random_grids, refusal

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


def plain_inputs(problem, rng):
    """The sample and random inputs, with no grid so tiny that a slip makes it another problem's."""
    yield slips.SAMPLES[problem]
    for _round in range(30):
        if grids := [grid for grid in random_grids(rng, problem) if len(grid) > 2]:
            yield as_text(problem, grids)


@problems
def test_a_single_slip_is_blamed_on_its_line_in_the_same_problem(problem):
    rng, refused = random.Random(8), set()
    for valid in plain_inputs(problem, rng):
        for kind, text, lines in slips.single_slips(valid, rng):
            if problem == "maze" and not re.search(r"1\d", text):
                continue  # with its only north walls lost, it is as near to a cave
            try:
                loaded = loading.load(text)
            except loading.LoadError as error:
                refused.add(kind)
                assert (error.problem.name, error.message.line in lines) == (problem, True), text
                assert "guess" not in str(error.message.text), text
            else:  # the slip made another valid value, or a form that the reader accepts
                meant = text if kind in ("digit added", "digit lost", "wrong digit") else valid
                assert loaded.problem.name == problem, text
                assert [*map(int, loaded.tidy().split())] == [*map(int, meant.split())], text
    assert len(refused) > 10


@pytest.mark.parametrize(
    ("text", "problem", "line", "words"),
    [
        (MAZE.replace("11 18\n", "", 1), "maze", 3, "is a row missing above?"),
        (LAKES + "1 1 0 0 1 0\n", "lakes", 8, "one more row"),
        ("2\n11 O5\n9 9\n0\n", "maze", 2, 'found "O5", expected a sum of the walls'),
        ("2\n1 2\n2\n5 6\n7 8\n0\n", "cave", 3, "is a row missing above?"),
        ("2\n2 2\n1 2\n3 4\n2\n5 6\n7 8\n0\n", "cave", 4, "one more row"),
        ("3\n1 2 1 0 1 2\n0 2 0\n3\n0 0 2\n2 2 0\n2 0 0\n" + CAVE[:20], "cave", 2, "6 values"),
        ("2\n4 8\n2\n11 15\n4 8\n0\n", "maze", 3, "is a row missing above?"),
        ("2\n1115\n4 8\n0\n", "maze", 2, "found 1 value, expected 2"),
        ("2\n0 1\nl 0\n", "lakes", 3, 'found "l"'),
        ("2\n0 1\n0 0\n0 0\n", "lakes", 4, "one more row"),
        ("3\n0 1 0\n0 0 0\n0\n", "cave", 4, "is a row missing above?"),
        ("3\n5 5 4\n3 10\n3 2 7\n0\n", "cave", 3, "found 2 values, expected 3"),
        ("1\nl9\n0\n", "maze", 2, 'found "l9"'),
        ("1\n0\n", "maze", 2, "found the final 0, expected 1 value"),
        ("1\n19\n1\n0\n", "maze", 4, "found the final 0, expected 1 value"),
        ("1\n19\n19\n0\n", "maze", 3, "one more row"),
        ("1\n1 19\n0\n", "maze", 2, "found 2 values, expected 1"),
        ("1\n19.\n2\n11 15\n4 8\n0\n", "maze", 2, 'found "19."'),
        ("1\n19\n11 15\n4 8\n0\n", "maze", 3, "expected the size"),
        ("1\n19\n0\n19\n0\n", "maze", 3, "the size is 0"),
        ("4\n1 10 0 5\n1 0 5 6\n4 3 3 8\n0\n", "maze", 5, "is a row missing above?"),
        ("2\n1 9\n10\n" + ("5 " * 10 + "\n") * 10 + "0\n", "cave", 3, "is a row missing above?"),
        ("11\n19\n0\n", "maze", 1, "the size is 11"),
        ("1\n19\n11\n19\n0\n", "maze", 3, "the size is 11"),
    ],
)
def test_a_slip_changes_neither_the_problem_nor_the_reading(text, problem, line, words):
    error = refusal(text)
    assert (error.line, words in error.message) == (line, True), error.message
    assert error.message.endswith(f"(read as {problem})")


@pytest.mark.parametrize("text", ["2\n11 5\n4 8\n", "1\n9\n"])
def test_later_cases_show_the_problem_of_a_small_first_one(text):
    assert gridwalk.solve(text + MAZE).problem == "maze"


@pytest.mark.parametrize(
    "text",
    [
        "1\n2 2\n1 2\n3 4\n0\n",
        "1\n2x2\n1 2\n3 4\n",
        "1\nCase 1\n2\n1 2\n3 4\n0\n",
        "1\n2 1 2 3 4\n0\n",
        "2\n2 2\n1 2\n3 4\n2 2\n1 2\n3 4\n0\n",
    ],
)
def test_a_count_is_still_taken_where_no_one_slip_explains_the_text(text):
    cases = range(1, int(text[0]) + 1)
    assert gridwalk.solve(text).output == "".join(f"Problem {case}: 7\n" for case in cases)


def inputs_to_damage(problem):
    yield from slips.valid_inputs(problem, 25, largest=[2, 3, 4, 6])
    if problem == "cave":
        yield from slips.lookalikes(40)


@problems
@named
def test_every_lost_value_is_blamed_on_its_row(problem, is_named):
    for valid in inputs_to_damage(problem):
        for text, line in slips.lost_values(valid):
            error = refusal(text, problem if is_named else None)
            left = len(text.splitlines()[line - 1].split())
            assert error.line == line, text
            assert re.search(f"found {left} values?, expected {left + 1}", error.message), text
            assert "guess" not in error.message, text


@problems
@named
def test_every_mistyped_size_is_blamed_on_its_line(problem, is_named):
    name = problem if is_named else None
    for valid in inputs_to_damage(problem):
        for text, line in slips.mistyped_sizes(valid):
            found = f'"{text.splitlines()[line - 1]}"'
            try:
                result = gridwalk.solve(text, name)
            except gridwalk.InputError as error:
                remark = error
                assert f"found {found}, expected the size" in error.message, text
            else:  # a first line may as well be the heading of a grid with no size
                assert (line, result.output) == (1, gridwalk.solve(valid, name).output), text
                remark = next(note for note in result.notes if found in note.message)
            assert remark.line == line, text


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (CAVE.replace("\n5\n", "\nfive\n"), 5, 'found "five"'),
        (CAVE.replace("\n5\n", "\nCase 2\n5.\n"), 6, 'found "5."'),
        (f"Input\n{CAVE}Output\n".replace("5 5 4", "5 5"), 3, "found 2 values, expected 3"),
        ("2\n3 3\n3 1 3\n2\n2 2\n3 2\n", 3, "found 3 values, expected 2"),
        ("2\n0 0\n0 0\nS\n1 9\n0 0\n", 4, "or the final 0 (read as cave)"),
        ("3,5\n0 0 0\n1 1 0\n1 1 0\n", 1, "as one number (read as lakes)"),
        ("1\n19\n1\n\n3\n11 10 15\n1 0 5\n4 3 8\n0\n", 5, "case 2: found the next size"),
    ],
)
def test_one_bad_line_is_preferred_to_any_unusual_reading(text, line, words):
    error = refusal(text)
    assert (error.line, words in error.message) == (line, True), error.message
    assert "guess" not in error.message


@pytest.mark.parametrize(
    ("text", "line", "guesses"),
    [
        ("3\n" + CAVE.replace("3 9 1", "3 9"), 4, ["1: took 3 as the number of cases"]),
        ("3\n" + CAVE.replace("9 8 9", "9 8"), 10, ["1: took 3 as the number of cases"]),
        ("3 3\n5 5 4\n3 9\n3 2 7\n", 3, ["1: the size is written twice; took it as 3 x 3"]),
        ("5 5 4\n3 9 1\n3 2\n", 3, ["1: no size line; took this as a 3 x 3 grid"]),
        ("3\n5 5\n4\n3 O\n1\n3 2\n7\n", 4, ["2: rows run over several lines; found them by"]),
        ("2 1 2 3 4\n2 1 x 3 4 0", 2, ["2: took 2 as the size of a grid on one line"]),
        ("2\n1 2\n3 4\nnext one\n5 6\n", 5, ['4: skipped text that is not input, from "next']),
        ("2\n11\u200b15\n4\u200bx\n0\n", 3, ["2: took invis"]),
        ("1\n3 3\n5 5 4\n3 9\n3 2 7\n", 4, ["1: took 1 as the number", "2: the size is written"]),
        ("2 2\n1 2\n3 4\n2\n1 2\n3\n0\n", 6, []),  # the guess was about another case
    ],
)
def test_an_error_names_the_guesses_that_it_rests_on(text, line, guesses):
    error = refusal(text)
    named = error.message.split(" (a guess on line ")[1:]
    assert (error.line, len(named)) == (line, len(guesses)), error.message
    assert all(map(str.startswith, named, guesses)), error.message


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
        "gridwalk.grids.reading.labels.number", lambda word: read.append(word) or int(word)
    )
    assert "at most 2,000" in refusal("2001\n" + (" ".join(value * 2001) + "\n") * 50).message
    assert 0 < len(read) < 2001


def fourth(claim):
    """A problem of heights from 0 to 99, which knows no other."""
    problem = GridProblem("heights")
    form = Format(bytes(range(100)), _("expected a height"), range(1, 50), several=True)
    problem.rules = SimpleNamespace(FORMAT=form, findings=lambda grid: ())
    problem.detection = SimpleNamespace(claim=claim)
    problem.statement = SimpleNamespace(name=_("heights"))
    return problem


def outcome(data, name=None):
    try:
        loaded = loading.load(data, name)
    except loading.LoadError as error:
        return error.problem.name, error.message
    return loaded.problem.name, loaded.notes


@pytest.mark.parametrize("claim", [Claim.MAYBE, Claim.SURE])
def test_a_fourth_problem_claims_its_inputs_in_any_order(claim, monkeypatch):
    texts = [data for _name, data, *_ in SAME + NOTED + REFUSED if 0 < len(data) < 200]
    before = [outcome(text) for text in texts]
    heights = fourth(lambda preview: claim if 50 in preview.cells else Claim.NO)
    for order in permutations([*PROBLEMS.values(), heights]):
        monkeypatch.setattr(loading, "PROBLEMS", {problem.name: problem for problem in order})
        assert [outcome(text) for text in texts] == before
        assert outcome("2\n50 1\n2 99\n0\n") == ("heights", [])
        assert outcome("2\n15 15\n50 15\n0\n")[0] == ("heights" if claim is Claim.SURE else "maze")


def test_a_problem_that_claims_nothing_is_read_when_named(monkeypatch):
    monkeypatch.setitem(PROBLEMS, "heights", fourth(lambda preview: Claim.NO))
    assert [gridwalk.solve(text).problem for text in (MAZE, LAKES, CAVE)] == list(NAMES)
    assert outcome(CAVE, "heights") == ("heights", [])
