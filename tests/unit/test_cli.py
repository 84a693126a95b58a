"""gridwalk solve and gridwalk validate."""

import io
import os
import subprocess
import sys

import pytest

from gridwalk.cli import main
from gridwalk.grids.reading.format import MAX_BYTES
from tests.inputs import CAVE, LAKES, MAZE, MAZE_OUT, NAMES, NOTED, REFUSED, SAME, SAMPLES, SEVEN

COMMAND = [sys.executable, "-m", "gridwalk", "solve"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(SAMPLES.parents[1])}


@pytest.fixture
def run(monkeypatch, capsys):
    def run(command, *arguments, data=b"", problem=None):
        raw = data if isinstance(data, bytes) else data.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw)))
        code = main([command, *map(str, arguments), *(["--problem", problem] if problem else [])])
        return code, *capsys.readouterr()

    return run


def examples(rows):
    return pytest.mark.parametrize(
        ("data", "problem", "expected"), [pytest.param(*row[1:], id=row[0]) for row in rows]
    )


@examples(SAME)
def test_same_answer(run, data, problem, expected):
    assert run("solve", data=data, problem=problem)[:2] == (0, expected)


@examples(NOTED)
def test_answer_with_a_note(run, data, problem, expected):
    code, out, err = run("solve", data=data, problem=problem)
    assert (code, out) == (0, expected)
    assert ": note: " in err


@examples(REFUSED)
def test_refused(run, data, problem, expected):
    code, out, err = run("solve", data=data, problem=problem)
    name, line, _, level, _ = err.split(":", 4)
    assert (code, out, name, level, err.count("\n")) == (2, "", "<stdin>", " error", 1)
    assert expected in (None, int(line))
    assert run("validate", data=data, problem=problem) == (3, "", err)


def test_messages_name_the_file(run, tmp_path):
    path = tmp_path / "my cave.in"
    path.write_bytes(b"2\n1 2\n3 4\n")
    note = f"{path}:3:4: note: no final 0; took the end of the input for it\n"
    assert run("solve", path) == (0, SEVEN, note)


@pytest.mark.parametrize(("command", "expected"), [("solve", 2), ("validate", 3)])
def test_file_that_cannot_be_read(run, tmp_path, command, expected):
    for path in (tmp_path / "absent", tmp_path):
        code, out, err = run(command, path)
        assert (code, out) == (expected, "")
        assert err.startswith(f"{path}: error: cannot read it")


def test_input_past_the_limit_is_not_read_to_its_end(run):
    code, _, err = run("solve", data=b" " * (MAX_BYTES + 10))
    assert (code, err) == (2, "<stdin>:1:1: error: the input is larger than the limit of 50 MB\n")
    assert sys.stdin.buffer.read()


@pytest.mark.parametrize("arguments", [[], ["solve", "--problem", "caves"], ["dissolve"]])
def test_bad_call(arguments, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        main(arguments)
    assert "usage: gridwalk" in capsys.readouterr().err


@pytest.mark.parametrize("name", NAMES)
def test_samples_are_valid(run, name):
    code, out, err = run("validate", SAMPLES / name / "sample.in")
    assert (code, out) == (0, f"valid {name} input\n")
    assert err.count(": note: ") == err.count("\n") == (3 if name == "maze" else 0)


@pytest.mark.parametrize(
    ("data", "breach"),
    [
        ("\ufeff" + CAVE, "1:1: error: found a byte order mark"),
        (CAVE.encode("utf-16-le"), "1:1: error: the file is saved as UTF-16-LE"),
        (CAVE.replace("\n", "\r\n"), "1:2: error: found a carriage return"),
        (CAVE.replace("5 5 4", "5\t5 4"), "2:2: error: found a tab"),
        (CAVE.replace("5 5 4", " 5 5 4"), "2:1: error: found a space at the start"),
        (CAVE.replace("5 5 4", "5 5 4 "), "2:6: error: found a space at the end"),
        (CAVE.replace("5 5 4", "5 5  4"), "2:4: error: found several spaces"),
        (CAVE.replace("5 5 4", "5 05 4"), "2:3: error: found a leading zero"),
        (CAVE.replace("5 5 4", "5,5,4"), "2:2: error: found other characters"),
        (CAVE.replace("5 5 4", "554"), "2:2: error: expected each size and each row"),
        (CAVE + "\n", "20:1: error: found a blank line"),
        (CAVE[:-1], "19:2: error: the last line has no line end"),
        (CAVE[:-2], "18:14: error: no final 0"),
        (CAVE + "5\n", '20:1: error: ignored everything from "5"'),
        ("Input\n" + CAVE, "1:1: error: skipped text"),
        ("1\n5\n0\n", "1:1: error: case 1: the size is 1"),
        (MAZE.replace("11 18", "11 13"), "2:4: error: case 1: row 1, column 2 omits its east"),
        (LAKES.replace("1", "0"), "2:1: error: case 1: there are 0 lakes"),
        ("3\n0 1 0\n1 0 0\n0 0 0\n", "3:1: error: case 1: the water at row 2, column 1 joins"),
    ],
    ids=lambda value: value.partition("error: ")[2] if isinstance(value, str) else "bytes",
)
def test_validate_names_the_one_breach(run, data, breach):
    code, out, err = run("validate", data=data)
    assert (code, out.split()[0], err.count(": error: ")) == (3, "invalid", 1)
    assert f"<stdin>:{breach}" in err


def test_a_guess_is_no_breach(run):
    code, _, err = run("validate", data="2\n0 1\n0 0\n0\n")
    assert (code, "note: check this: read as cave" in err) == (0, True)


def test_as_a_process_on_an_ascii_console():
    environment = {**ENVIRONMENT, "PYTHONIOENCODING": "ascii"}
    data = f"예제\n{MAZE}".encode()
    done = subprocess.run(COMMAND, input=data, capture_output=True, env=environment, check=True)
    assert done.stdout == MAZE_OUT.encode()
    assert done.stderr.startswith(b"<stdin>:1:1: note: skipped text")


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe raises another error there")
def test_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(COMMAND, env=ENVIRONMENT, **pipes) as process:
        process.stdout.close()
        _, err = process.communicate(CAVE.encode())
    assert (process.returncode, err) == (141, b"")
