"""gridwalk check, generate, run and judge."""

import sys
import time
from pathlib import Path

import pytest

from tests.solutions import RIGHT, WRONG

PACKAGE = Path(__file__).resolve().parents[2] / "py"
SAMPLES = PACKAGE / "gridwalk/grids"


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"i": "2\n1 2\n3 4\n0\n", "o": "Problem 1: 7"}, 0, "accepted"),
        ({"i": "2\n1 2\n3 4\n0\n", "o": "Problem 1: 6"}, 1, "wrong answer (cave): case 1"),
        ({"i": "2\n1 2\n3 4\n0\n", "o": "7"}, 2, "o:1:1: error: "),
        ({"i": "2\n1 2\n3\n0\n", "o": "7"}, 3, "i:3:2: error: "),
        ({"i": "2\n1 2\n3 4\n0\n", "o": "Problem 1: 7", "a": "Problem 1: 7"}, 0, "accepted"),
        ({"i": "2\n1 2\n3 4\n0\n", "o": "Problem 1: 8", "a": "Problem 1: 8"}, 3, "a:1:1: error: "),
    ],
)
def test_check(gridwalk, files, code, words):
    done = gridwalk("check", *files, **files)
    assert done.returncode == code
    assert words in done.stdout + done.stderr


def test_check_with_a_missing_file(gridwalk):
    assert gridwalk("check", SAMPLES / "cave/sample.in", "absent").returncode == 2
    assert gridwalk("check", "absent", SAMPLES / "cave/sample.out").returncode == 3
    assert gridwalk("check", SAMPLES / "cave/sample.in").returncode == 3
    assert gridwalk("check", "a", "b", "--what").returncode == 3


def test_generate(gridwalk):
    done = gridwalk("generate", "cave", "--kind", "nines", "--size", 2, "--seed", 3)
    assert (done.returncode, done.stdout) == (0, "2\n9 9\n9 9\n0\n")
    for bad in (["--size", 126], ["--kind", "ring"], ["--kind", "largest", "--size", 5]):
        done = gridwalk("generate", "cave", *bad)
        assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.slow
def test_judge_accepts_a_solution_that_uses_files(gridwalk, tmp_path):
    command = [sys.executable, "-S", "s"]
    done = gridwalk("judge", "lakes", "--time-limit", 30, "--", *command, s=RIGHT["lakes_files"])
    assert done.returncode == 0
    assert done.stdout.startswith("accepted")
    assert [file.name for file in tmp_path.iterdir()] == ["s"]


def test_judge_saves_the_shrunk_input(gridwalk, tmp_path):
    source = next(w.source for w in WRONG if w.name == "cave: start left out")
    done = gridwalk(
        "judge", "cave", "--time-limit", 30, "--save", "f", "--", sys.executable, "s", s=source
    )
    assert done.returncode == 1
    assert "leaves out the start cell" in done.stdout
    assert (tmp_path / "f").read_text() == "2\n1 0\n0 0\n0\n"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("while True: print('x' * 1000)", "output limit"),
        ("import sys; raise KeyError(sys.argv[1])", "KeyError: '$(echo) > *'"),
    ],
)
def test_judge_verdicts(gridwalk, source, words):
    command = [sys.executable, "-c", source, "$(echo) > *"]
    done = gridwalk("judge", "maze", "--time-limit", 30, "--", *command)
    assert done.returncode == 1
    assert words in done.stdout


@pytest.mark.slow
def test_a_timed_out_program_leaves_no_process(gridwalk, tmp_path):
    """Its children would each write to a file for half a minute, one from a session of its own."""
    source = """
import subprocess, sys, time
child = '''import sys, time
for _ in range(3000): open(sys.argv[1], "a").write("."); time.sleep(0.01)'''
for apart in False, sys.platform == "linux":
    subprocess.Popen([sys.executable, "-c", child, sys.argv[1]], start_new_session=apart)
while True: pass
"""
    done = gridwalk(
        "judge", "cave", "--time-limit", 1, "--", sys.executable, "-c", source, "log", log=""
    )
    assert done.stdout.startswith("time limit")
    size = (tmp_path / "log").stat().st_size
    time.sleep(0.3)
    assert 0 < size == (tmp_path / "log").stat().st_size


@pytest.mark.parametrize(
    "words",
    [
        ["--", "./absent"],
        ["--", "s"],
        [],
        ["--time-limit", "0", "--", "x"],
        ["--save", "s/f", "--", sys.executable],
    ],
)
def test_judge_could_not_run(gridwalk, words):
    done = gridwalk("judge", "cave", *words, s="print()")
    assert done.returncode == 2
    assert "error" in done.stderr
    assert "sandbox" not in done.stderr


GRID = "2\n1 2\n3 4\n0\n"


@pytest.mark.parametrize(
    ("text", "total", "code", "words"),
    [
        (GRID, 7, 0, "accepted"),
        (GRID, 8, 1, "expected:\nProblem 1: 7"),
        ("2\n1 2\n3\n", 7, 2, "not judged"),
    ],
)
def test_run(gridwalk, text, total, code, words):
    source = f"import sys; sys.stderr.write(input()); print('Problem 1: {total}')"
    done = gridwalk("run", "cave", "a.py", stdin=text, **{"a.py": source})
    assert (done.returncode, done.stdout) == (code, f"Problem 1: {total}\n")
    assert done.stderr.startswith("2\n")
    assert words in done.stderr


def test_run_takes_its_input_after_an_option(gridwalk):
    files = {"a.py": "print(input())\nwhile True: pass", "i": GRID}
    done = gridwalk("run", "cave", "a.py", "--time-limit", 0.3, "i", **files)
    assert done.returncode == 1
    assert "more than 0.3 s" in done.stderr


@pytest.mark.parametrize("words", [["absent.py"], ["."], ["a.py", "absent"], ["-"]])
def test_run_could_not_run(gridwalk, words):
    done = gridwalk("run", "cave", *words, **{"a.py": "print()"})
    assert (done.returncode, done.stdout) == (2, "")
    assert ": error: " in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_full_standard_output_is_an_error(gridwalk):
    with Path("/dev/full").open("w") as full:
        done = gridwalk("solve", stdin=GRID, stdout=full)
    assert done.returncode == 2
    assert done.stderr == "<stdout>: error: cannot write it: the disk is full\n"
