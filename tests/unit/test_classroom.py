"""gridwalk judge, on files and folders."""

import csv
import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gridwalk.classroom import rows, table
from gridwalk.classroom.solutions import Solution
from gridwalk.cli import reports
from gridwalk.executors.native import process
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import _
from gridwalk.programs.requests import Build, Ending, Job
from tests.solutions import HERE, RIGHT, WRONG
from tests.toolchains import need, need_for
from tests.unit.test_folders import zipped

CLASSROOM = HERE / "classroom"
COMMAND = [sys.executable, "-m", "gridwalk", "judge"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(HERE.parents[1] / "py"), "PYTHONUNBUFFERED": "1"}
NO_START = next(w.source for w in WRONG if w.name == "cave: start left out")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def judge(tmp_path):
    def judge(*words, files=None):
        for name, text in (files or {}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        done = subprocess.run(
            [*COMMAND, *words], cwd=tmp_path, env=ENVIRONMENT, capture_output=True, encoding="utf-8"
        )
        assert "Traceback" not in done.stderr
        return done

    return judge


@linux
@pytest.mark.parametrize("problem", ["cave", "lakes"])
@pytest.mark.slow
def test_a_class_gets_its_verdicts(judge, problem):
    """Each file's first line says what it must get."""
    files = sorted((CLASSROOM / problem).iterdir())
    need_for(*files)
    done = judge(problem, CLASSROOM / problem, "--json")
    assert done.returncode == 1
    for file, row in zip(files, json.loads(done.stdout), strict=True):
        expected = file.read_text().partition("\n")[0].partition("expect: ")[2]
        verdicts, _naming, named = expected.partition(", naming ")
        assert row["verdict"] in verdicts.split(" or "), row
        assert re.search(named.replace(" or ", "|"), f"{row['cause']} {row['hint']}"), row


@linux
def test_time_spent_waiting_for_the_processor_is_not_counted():
    """It shares one core with eight busy loops, so the wall clock passes its limit."""
    core = f"import os, time\nos.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    loop = core + f"while os.getppid() == {os.getpid()}: pass"
    source = core + "while time.process_time() < 0.3: pass\nprint(0)"
    loops = [subprocess.Popen([sys.executable, "-S", "-c", loop]) for _loop in range(8)]
    try:
        job = Job(Build(None, 0), b"", 2, 2, 2**28, 100)
        run = process.run([sys.executable, "-S", "-c", source], job)
    finally:
        for each in loops:
            each.kill()
            each.wait()
    assert (run.ending, run.output) == (Ending.EXITED, b"0\n")


def test_a_folder_of_everything(judge, tmp_path):
    files = {
        "1 반/김/a.py": f"# 젤다의 전설\n{NO_START}".encode("cp949"),
        "1 반/b.py": "\ufeff" + RIGHT["cave_objects"],
        "1 반/c.kt": "fun main() {}",
        "1 반/d.py": "",
        "1 반/notes.txt": "It is due on Monday.",
        "1 반/.git/e.py": "print(1)",
    }
    done = judge("cave", "--json", "1 반", "absent.c", "--save", "out", "1 반/b.py", files=files)
    rows = json.loads(done.stdout)
    assert [(Path(row["file"]).name, row["verdict"]) for row in rows] == [
        ("b.py", "accepted"),
        ("c.kt", "not-judged"),
        ("d.py", "compile-error"),
        ("a.py", "wrong-answer"),
        ("absent.c", "not-judged"),
    ]
    assert done.returncode == 1
    assert [file.read_text() for file in tmp_path.glob("out/**/*.in")] == [rows[3]["input"]]
    assert (tmp_path / "out/1 반/김/a.py.in").exists()


def test_a_zip_is_a_class_and_its_inputs_are_saved_inside_the_target(judge, tmp_path):
    files = {"class.zip": zipped({"../../kim/a.py": NO_START, "b.kt": ""})}
    done = judge("cave", "class.zip", "--save", "out", files=files)
    assert re.search(r"^kim +a.py +wrong answer", done.stdout, re.MULTILINE)
    assert list(tmp_path.rglob("*.in")) == [tmp_path / "out/kim/a.py.in"]


def test_one_file_gets_a_full_report_with_no_control_characters(judge):
    done = judge("cave", "a.py", files={"a.py": r"print('\x1b[2J\x07\x9b')"})
    assert done.stdout.startswith("wrong answer (cave)")
    assert "The slowest test took" in done.stdout
    assert done.stdout.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "words", [["a.kt"], ["absent.py"], ["empty"], ["a.py", "--save", "a.py"], ["a.py", "--", "x"]]
)
def test_nothing_to_judge(judge, words):
    done = judge("cave", *words, files={"a.py": "print()", "a.kt": "", "empty/a.txt": ""})
    assert done.returncode == 2
    assert ": error: " in done.stderr


def test_a_command_is_not_unbuffered_by_the_caller(judge):
    done = judge("cave", "--", sys.executable, CLASSROOM / "cave/hard_exit_unflushed.py")
    assert done.stdout.startswith("wrong answer")


@pytest.mark.slow
def test_a_command_with_a_class_path(judge, tmp_path):
    need("javac")
    shutil.copy(CLASSROOM / "cave/김_4485.java", tmp_path / "Main.java")
    subprocess.run(["javac", "-d", "lib", "Main.java"], cwd=tmp_path, check=True)
    done = judge("cave", "--", "java", "-cp", f".{os.pathsep}lib", "boj.graphs.Main")
    assert done.returncode == 0
    assert "3 s of processor time" in done.stdout


@linux
@pytest.mark.parametrize("path", ["a.py", "."])
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT", "SIGKILL"])
@pytest.mark.slow
def test_no_solution_outlives_the_judge(tmp_path, name, path):
    log = tmp_path / "pids"
    log.touch()
    for file in ("a.py", "b.py"):
        note = f"with open({str(log)!r}, 'a') as log: print(os.getpid(), file=log)"
        (tmp_path / file).write_text(f"import os, time\n{note}\ntime.sleep(200)")

    def wait_until(is_so):
        deadline = time.monotonic() + 90
        while not is_so():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def as_in_a_terminal():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(
        [*COMMAND, "cave", path, "--time-limit", "100", "--no-sandbox"],
        cwd=tmp_path,
        env={**ENVIRONMENT, "TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        preexec_fn=as_in_a_terminal,
    ) as judging:
        wait_until(log.read_text)
        judging.send_signal(signal.Signals[name])
        output = judging.communicate(timeout=90)[0]
    wait_until(lambda: not any(Path("/proc", pid).exists() for pid in log.read_text().split()))
    if name != "SIGKILL":
        assert (judging.returncode, b"stopped before the end" in output) == (2, True)
        assert not list(tmp_path.glob("gridwalk-*"))


def marked(*names):
    report = Report(Verdict.WRONG_ANSWER, "cave", _("{cause}", cause="=1+1\x1b"))
    return [table.Marked(Solution(name, student=name), report) for name in names]


def test_no_cell_is_a_formula():
    text = rows.as_csv(
        [rows.row(*each) for each in marked("=a", " +a", "-a", "@a", "\t=a", 'a,"b')]
    )
    read = list(csv.DictReader(io.StringIO(text)))
    assert [row["file"] for row in read] == ["'=a", "' +a", "'-a", "'@a", r"\t=a", 'a,"b']
    assert {row["cause"] for row in read} == {r"'=1+1\x1b"}


def test_the_table_is_aligned_for_wide_characters():
    judged = marked("김하연.c", "abcdef.c", "a\n.c")
    text = reports.as_table(
        [each.solution for each in judged], table.table_of(judged, "cave", 0), []
    )
    assert [line.index("wrong") for line in text.splitlines()[1:4]] == [16, 16, 13]


def test_solving_imports_no_toolchain():
    code = "import sys, gridwalk.cli; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], env=ENVIRONMENT, text=True)
    assert not {"subprocess", "gridwalk.judge.judge"} & set(modules.split())


def test_a_language_that_looks_like_python_gets_no_compile_error(judge):
    files = {"class/a.R": 'x <- scan("stdin")\nprint(x)\n', "class/b.py": "print("}
    rows = json.loads(judge("cave", "class", "--json", files=files).stdout)
    assert [row["verdict"] for row in rows] == ["not-judged", "compile-error"]
