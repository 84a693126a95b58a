"""gridwalk judge and run, on a problem that is a folder or a zip."""

import json
import os
import shutil
import sys
from zipfile import ZipFile

import pytest

from gridwalk.cli import main
from tests.toolchains import need

ROWS = ([1, 2], [5], [3, 3], [*range(100, 900)])
TESTS = {
    f"{number}.{suffix}": text
    for number, row in enumerate(ROWS, 1)
    for suffix, text in (("in", "".join(f"{n}\n" for n in row)), ("ans", f"{sum(row)}\n"))
}
PACKAGE = {f"data/secret/{name}": text for name, text in TESTS.items()}
READ = "row = [int(line) for line in open(0)]\n"
RIGHT, WRONG = READ + "print(sum(row))\n", READ + "print(sum(set(row)))\n"

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture
def write(tmp_path):
    def folder(name, files):
        for path, text in files.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_bytes(text.encode())

    return folder


def verdicts(done):
    return [row["verdict"] for row in json.loads(done.stdout)]


def test_a_class_is_judged_against_a_zip(gridwalk, write, tmp_path):
    with ZipFile(tmp_path / "sum.zip", "w") as archive:
        for name, text in TESTS.items():
            archive.writestr(name, text)
    write("class", {"a.py": RIGHT, "b.py": WRONG, "c.py": RIGHT})
    done = gridwalk("judge", "sum.zip", "class", "--json", "--time-limit", 30)
    assert (done.returncode, verdicts(done)) == (1, ["accepted", "wrong-answer", "accepted"])
    assert json.loads(done.stdout)[1]["input"] == "3\n3\n"
    assert "4 tests" in done.stderr


def test_the_settings_reach_the_judge(gridwalk, write):
    write("sum", {"1.in": "1\n2\n", "1.out": "3\n"})
    source = "print(sum(map(int, open('s.in'))) + 1e-9, file=open('s.out', 'w'))"
    settings = "--files", "s.in", "s.out", "--tolerance", "1e-6", "--memory-limit", 99
    done = gridwalk("judge", "sum", "a.py", *settings, "--time-limit", 30, **{"a.py": source})
    assert done.stdout.startswith("accepted (sum)")
    assert "99 MB and 30 s" in done.stdout


def test_a_huge_failing_test_is_shown_in_part_and_saved_whole(gridwalk, write, tmp_path):
    text = "1 " * 50_000 + "\n"
    write("sum", {"1.in": text, "1.out": "50000\n"})
    done = gridwalk("judge", "sum", "a.py", "--save", "f", **{"a.py": "print(0)"})
    assert len(done.stdout) < 2_000
    assert "only a part of the input" in done.stdout
    assert (tmp_path / "f").read_text() == text


def test_run_takes_the_answer_from_the_reference(gridwalk, write):
    write("sum", {"1.in": "1\n2\n", "1.out": "3\n", "reference.py": RIGHT})
    done = gridwalk("run", "sum", "a.py", "--time-limit", 30, stdin="4\n4\n", **{"a.py": WRONG})
    assert (done.returncode, done.stdout) == (1, "4\n")
    assert "expected:\n8" in done.stderr


@posix
def test_a_checker_with_scripts_is_built_once_for_a_class(gridwalk, write, tmp_path):
    scripts = {
        "output_validators/v/build": f"echo built >> '{tmp_path}/builds'\ncp template run\n",
        "output_validators/v/template": '[ "$(cat)" = "$(cat "$2")" ] && exit 42\nexit 43\n',
    }
    write("sum", {"problem.yaml": "validation: custom\n", **PACKAGE, **scripts})
    write("class", {"a.py": RIGHT, "b.py": WRONG})
    done = gridwalk("judge", "sum", "class", "--json", "--time-limit", 30, "--no-sandbox")
    assert verdicts(done) == ["accepted", "wrong-answer"]
    assert (tmp_path / "builds").read_text() == "built\n"


@posix
def test_a_solution_that_is_a_reference_is_compiled_once(gridwalk, write, tmp_path, monkeypatch):
    need("gcc")
    spy = f"#!/bin/sh\necho \"$*\" >> '{tmp_path}/calls'\nexec '{shutil.which('gcc')}' \"$@\"\n"
    write("bin", {"gcc": spy})
    (tmp_path / "bin/gcc").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    source = '#include <stdio.h>\nint main() { puts("3"); }\n'
    write("sum", {"1.in": "1\n2\n", "1.out": "3\n", "reference.c": source, "validator.py": "pass"})
    write("class", {"a.c": source, "b.c": source})
    assert verdicts(gridwalk("judge", "sum", "class", "--json", "--no-sandbox")) == ["accepted"] * 2
    assert (tmp_path / "calls").read_text().count("-O2") == 1


@pytest.mark.parametrize(
    ("words", "error"),
    [
        (["absent"], "absent: error: a problem is a folder, a zip, or one of"),
        (["a.py"], "a.py: error: it is not a zip"),
        (["empty"], "empty: error: "),
        (["sum", "--files", "../a.in", "a.out"], "two different file names with no folder"),
        (["sum", "--files", "a", "a"], "two different file names with no folder"),
        (["cave", "--tolerance", "0"], "states its own rules"),
    ],
)
def test_a_bad_problem_is_refused(words, error, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    (tmp_path / "sum").mkdir()
    (tmp_path / "sum/reference.py").write_text(RIGHT)
    (tmp_path / "a.py").write_text(RIGHT)
    assert main(["judge", *words, "a.py"]) == 2
    assert error in capsys.readouterr().err


@pytest.mark.parametrize(
    "option", ["--tolerance=nan", "--tolerance=-1", "--memory-limit=0", "--memory-limit=1.5"]
)
def test_a_bad_setting_is_refused(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["judge", "sum", "a.py", option])
    assert "expected a" in capsys.readouterr().err
