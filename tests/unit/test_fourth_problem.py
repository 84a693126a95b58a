"""A problem that the package has never heard of, tests/summit, works once it is registered."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import gridwalk
from gridwalk.grids import PROBLEMS, register
from gridwalk.grids.judging import suite
from gridwalk.grids.loading import load
from gridwalk.page.catalog import catalog
from tests.inputs import CAVE, LAKES, MAZE
from tests.unit.support import refusal

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "tests" / "summit"
PLAIN = (FOLDER / "plain.py").read_text()
MAIN = """
from gridwalk.grids import register
register("tests.summit")
from gridwalk.cli import main
raise SystemExit(main())
"""


@pytest.fixture
def summit():
    register("tests.summit")
    yield PROBLEMS["summit"]
    del PROBLEMS["summit"]


@pytest.fixture
def run(tmp_path):
    def run(*words, stdin=""):
        env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(ROOT)])}
        command = [sys.executable, "-c", MAIN, *map(str, words)]
        done = subprocess.run(
            command, cwd=tmp_path, env=env, input=stdin, capture_output=True, text=True
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


def test_it_is_detected_and_solved_beside_the_others(summit):
    result = gridwalk.solve(summit.sample())
    assert (result.problem, result.output, result.notes) == ("summit", "24\n", [])
    assert [gridwalk.solve(text).problem for text in (MAZE, LAKES, CAVE)] == [
        "maze",
        "lakes",
        "cave",
    ]
    assert "expected a height from 20 to 29" in refusal(summit.sample().replace("28", "82")).message


def test_the_page_can_list_it_and_draw_it(summit):
    assert catalog()["problems"]["summit"]["sides"] == (3, 6)
    picture = summit.picture.picture(load(summit.sample()).cases[0])
    assert picture.path == [0, 3, 4, 7, 8]
    assert picture.replay().frames[-1].walked == 5


@pytest.mark.parametrize("several", [True, False])
@pytest.mark.parametrize("sides", [range(3, 7), range(5, 6), range(13, 41), range(3, 31, 2)])
def test_every_test_keeps_to_its_sides(summit, monkeypatch, sides, several):
    monkeypatch.setattr(
        summit.rules, "FORMAT", replace(summit.rules.FORMAT, sides=sides, several=several)
    )
    tested = [grid for test in suite.suite(summit) for grid in test.grids]
    assert {sides[0], sides[-1]} <= {grid.side for grid in tested}
    others = suite.probes(summit)
    for kind in suite.kinds(summit):
        others += load(suite.generate(summit, kind, None, 0), "summit").cases
    assert {grid.side for grid in tested + others} <= set(sides)


def test_the_command_line_generates_solves_and_checks(run, tmp_path):
    text = run("generate", "summit", "--kind", "snake").stdout
    assert text.startswith("6\n20 20 ")
    assert run("validate", stdin=text).returncode == 0
    assert run("solve", stdin=text).stdout == "20\n"
    (tmp_path / "in").write_text(text)
    for output, code in (("20", 0), ("29", 1), ("twenty", 2)):
        (tmp_path / "out").write_text(output)
        assert run("check", "in", "out").returncode == code
    for size, cause in ((4, "needs 5 or more"), (7, "3 to 6")):
        done = run("generate", "summit", "--kind", "snake", "--size", size)
        assert (done.returncode, done.stdout) == (2, "")
        assert cause in done.stderr


def judged(run, source):
    return run(
        "judge",
        "summit",
        "--time-limit",
        60,
        "--save",
        "failing",
        "--",
        sys.executable,
        "-S",
        "-c",
        source,
    )


def test_the_judge_accepts_its_plain_program(run):
    done = judged(run, PLAIN)
    assert done.returncode == 0, done.stdout


def test_the_judge_gives_its_hint_and_a_valid_failing_input(run, summit, tmp_path):
    done = judged(run, PLAIN.replace(", (0, -1), (-1, 0)", ""))
    assert done.returncode == 1
    assert "your crossing moves only east and south" in done.stdout
    assert load((tmp_path / "failing").read_text(), "summit").breaches() == []


def test_the_judge_shrinks_to_its_least_side_and_value(run, tmp_path):
    assert judged(run, "print(0)").returncode == 1
    assert (tmp_path / "failing").read_text() == "3\n" + "20 20 20\n" * 3 + "0\n"
