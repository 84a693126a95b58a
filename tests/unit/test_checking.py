"""Checking an output."""

import io
import random
import re
import tracemalloc
from zipfile import ZipFile

import networkx as nx
import pytest

import gridwalk
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.checking import check
from gridwalk.grids.judging.lines import lines_of
from gridwalk.grids.judging.suite import generate, suite
from gridwalk.grids.loading import load
from gridwalk.page import testing

SAMPLE = {name: problem.sample() for name, problem in PROBLEMS.items()}
OUT = {name: gridwalk.solve(text).output for name, text in SAMPLE.items()}
WRONG, MALFORMED = "wrong answer", "malformed output"


def checked(text, output):
    loaded = load(text)
    failure = check(loaded.problem, loaded.cases, output)
    if not failure:
        return {"verdict": "accepted"}
    marks = failure.fault.marks._asdict()
    return {"verdict": str(failure.title), "cause": str(failure.cause), "marks": marks}


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", " \t\n"])
def test_line_ends_and_trailing_blanks_do_not_matter(name, end):
    for output in (OUT[name].rstrip(), "\ufeff" + OUT[name] + "\n\n"):
        assert checked(SAMPLE[name], output.replace("\n", end))["verdict"] == "accepted"


@pytest.mark.parametrize(
    ("name", "old", "new", "verdict", "words"),
    [
        ("cave", ": 19", ": 21", WRONG, "case 2, output line 2: found a total of 21, expected 19"),
        ("cave", "Problem 1", "Case 1", MALFORMED, 'expected "Problem 1: 20"'),
        ("cave", "20", "2" * 5000, MALFORMED, "expected"),
        ("cave", "Problem 3: 36\n", "", MALFORMED, "the output ends"),
        ("cave", "36\n", "36\n0\n", MALFORMED, "1 more line"),
        ("cave", OUT["cave"], "", MALFORMED, "is empty"),
        ("maze", "|   |", "|  |", MALFORMED, "output line 2"),
        ("maze", "|   |", "| | |", WRONG, "a wall too many west of row 1, column 2"),
        ("maze", "|   |", "|", WRONG, "lacks the wall east of row 1, column 2"),
        ("maze", "+ +-+", "+ + +", WRONG, "lacks the wall north of row 2, column 2"),
        ("maze", "\n1\n", "\n1\n\n", MALFORMED, "case 2, output line 7"),
        ("maze", "\n5\n", "\n6\n", WRONG, "found 6 walls, expected 5"),
        ("maze", "\n5\n", "\n", MALFORMED, "expected the count"),
        ("lakes", "4\n", "3\n", WRONG, "found 3 square lakes, expected 4"),
        ("lakes", OUT["lakes"], "4\n", WRONG, "no path"),
        ("lakes", "1 1\n", "", WRONG, "starts at (1, 2)"),
        ("lakes", "3 3\n", "", WRONG, "jumps from (2, 3) to (4, 3)"),
        ("lakes", "1 3\n", "2 2\n", WRONG, "output line 4: the path enters water at (2, 2)"),
        ("lakes", "1 2\n", "1 0\n", WRONG, "leaves the grid"),
        ("lakes", "6 6\n", "", WRONG, "ends at (5, 6)"),
        ("lakes", "1 3\n", "1 3\n1 4\n1 3\n", WRONG, "2 cells too long"),
        ("lakes", "1 3\n", "1,3\n", MALFORMED, "a row and a column"),
        ("lakes", "4\n", "4\n11\n", MALFORMED, "output line 2"),
    ],
)
def test_the_first_fault_is_named(name, old, new, verdict, words):
    found = checked(SAMPLE[name], OUT[name].replace(old, new, 1))
    assert found["verdict"] == verdict
    assert words in found["cause"]


def test_faults_are_marked():
    found = checked(SAMPLE["maze"], OUT["maze"].replace("|   |\n+ +-+", "| | |\n+ + +", 1))
    assert found["marks"]["sides"] == [(0, 1, True, True), (1, 1, False, False)]
    found = checked(SAMPLE["lakes"], "4\n1 1\n1 2\n2 2\n")
    assert (found["marks"]["route"], found["marks"]["cells"]) == ([0, 1, 7], [7])


@pytest.mark.parametrize("seed", range(20))
def test_every_shortest_lakes_path_is_accepted_and_no_other(seed):
    text = generate(PROBLEMS["lakes"], "random", 5, seed)
    count, rows = gridwalk.solve(text).output.split()[0], text.splitlines()[1:]
    land = nx.grid_2d_graph(5, 5)
    land.remove_nodes_from([(r, c) for r, c in list(land) if rows[r].split()[c] == "1"])
    paths = list(nx.all_simple_paths(land, (0, 0), (4, 4), cutoff=12))
    shortest = min(paths, key=len)
    for path in [shortest, *random.Random(seed).sample(paths, min(40, len(paths)))]:
        output = "\n".join([count, *(f"{r + 1} {c + 1}" for r, c in path)])
        assert (checked(text, output)["verdict"] == "accepted") == (len(path) == len(shortest))


def test_the_zip_holds_each_test_with_its_answer():
    with ZipFile(io.BytesIO(testing.Testing().test_set("maze", {}))) as archive:
        inputs = [name for name in archive.namelist() if name.endswith(".in")]
        assert len(inputs) == 1 + len(suite(PROBLEMS["maze"]))
        for name in inputs:
            output = archive.read(name.removesuffix("in") + "out").decode()
            assert gridwalk.solve(archive.read(name)).output == output


@pytest.mark.parametrize(
    ("new", "words"),
    [
        ("1:  20", 'column 12: found "Problem 1:  20", expected "Problem 1: 20": there is a space'),
        ("1:20", 'column 11: found "Problem 1:20", expected "Problem 1: 20": a space is missing'),
        ("1:\xa020", '"Problem 1:\\xa020", expected "Problem 1: 20": that is a no-break space'),
        ("1:\t20", '"Problem 1:\\t20", expected "Problem 1: 20": that is a tab'),
    ],
)
def test_an_invisible_difference_is_named(new, words):
    assert words in checked(SAMPLE["cave"], OUT["cave"].replace("1: 20", new))["cause"]


def test_a_quote_centres_on_the_first_difference():
    text = generate(PROBLEMS["maze"], "closed", 100, 0)
    output = gridwalk.solve(text).output
    shown = f'"...{"+-" * 10}*-{"+-" * 9}..."'
    assert f"column 121: found {shown}" in checked(text, f"{output[:120]}*{output[121:]}")["cause"]


def test_lines_are_split_as_a_plain_reading_would():
    rng = random.Random(0)
    for _ in range(3000):
        text = "".join(rng.choices("a \r\n", k=rng.randrange(10)))
        plain = re.split(r"\r*\n|\r", text.rstrip()) if text.strip() else []
        assert list(lines_of(text)) == [line.rstrip() for line in plain], repr(text)


@pytest.mark.parametrize(
    ("start", "repeated", "words"),
    [
        ("4\n1 1\n9 9\n", "1 2\n", "line 3: the path leaves"),
        ("4\n", "1 1\n1 2\n", "thousands of cells too long"),
        ("4\n1 1", "\r", "line 3"),  # reading these in quadratic time would take days
    ],
)
def test_a_huge_output_is_not_held_as_lines(start, repeated, words):
    output = start + repeated * (8_000_000 // len(repeated)) + "6 6\n"
    checked(SAMPLE["lakes"], start)  # loads the modules
    tracemalloc.start()
    try:
        cause = checked(SAMPLE["lakes"], output)["cause"]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert words in cause
    assert peak < 1.5 * len(output)


def test_a_test_is_solved_once_for_all_who_take_it(monkeypatch):
    cave, grids = PROBLEMS["cave"], list(load(SAMPLE["cave"]).cases)
    check(cave, grids, "")
    monkeypatch.delattr(cave.solver, "answer")
    assert check(cave, grids, OUT["cave"].replace("\n", " \r\n")) is None
