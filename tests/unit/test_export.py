"""What `export` writes, and how its validators behave. tests/peers asks other tools."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from gridwalk.cli import main
from gridwalk.export import package, statements, submissions
from gridwalk.export.archive import zipped
from gridwalk.grids import PROBLEMS, register
from gridwalk.grids.judging.checking import check
from gridwalk.grids.judging.suite import suite
from gridwalk.grids.loading import load
from gridwalk.grids.reading.writing import write
from tests.solutions import HERE, WRONG
from tests.toolchains import need
from tests.unit.simulated import simulated
from tools.environment import ROOT

CAVE, LAKES = PROBLEMS["cave"], PROBLEMS["lakes"]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    for name in PROBLEMS:
        assert main(["export", name, str(folder / name)]) == 0
    return folder


@pytest.fixture(params=["cpython", "pypy3"])
def python(request):
    """Debian 12's PyPy is Python 3.9, the oldest that the validators take."""
    if request.param == "cpython":
        return sys.executable
    need("pypy3")
    return "pypy3"


def validate(python, folder, kind, given, *arguments):
    script = folder / f"{kind}_validators/gridwalk/__main__.py"
    command = [python, "-I", "-S", script, *arguments]
    done = subprocess.run(command, input=given.encode(), capture_output=True, cwd=folder)
    assert b"Traceback" not in done.stderr, done.stderr.decode()
    return done.returncode, done.stderr.decode()


def test_another_run_zips_the_same_files(exported, tmp_path):
    env = {**os.environ, "PYTHONPATH": str(ROOT / "py"), "PYTHONHASHSEED": "1"}
    command = [sys.executable, "-m", "gridwalk", "export", "lakes", tmp_path / "lakes.zip"]
    subprocess.run(command, env=env, check=True)
    assert (tmp_path / "lakes.zip").read_bytes() == zipped(contents(exported / "lakes"))
    with ZipFile(tmp_path / "lakes.zip") as archive:
        scripts = {Path(e.filename).name for e in archive.infolist() if e.external_attr >> 16 & 1}
    assert scripts == {"build", "run"}


@pytest.mark.parametrize("form", ["icpc", "tests"])
@pytest.mark.parametrize("path", ["full", "full/.mine", "old.zip", "old.zip/inside"])
def test_nothing_is_overwritten(tmp_path, capsys, path, form):
    (tmp_path / "full").mkdir()
    (tmp_path / "full/.mine").write_text("mine")
    (tmp_path / "old.zip").touch()
    before = contents(tmp_path)
    assert main(["export", "lakes", str(tmp_path / path), "--format", form]) == 2
    assert capsys.readouterr().err.startswith(f"{tmp_path / path}: error: ")
    assert contents(tmp_path) == before


def test_a_full_disk_leaves_the_folder_empty(tmp_path, monkeypatch):
    def write_bytes(path, data):
        if path.suffix == ".tex":
            raise OSError("full")

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    assert main(["export", "lakes", str(tmp_path)]) == 2
    assert list(tmp_path.iterdir()) == []


def test_a_name_that_kattis_refuses_gets_a_note(tmp_path, capsys):
    assert main(["export", "lakes", str(tmp_path / "My-Lakes.zip")]) == 0
    assert "note: Kattis needs" in capsys.readouterr().err


def test_the_validators_are_our_own_modules(exported):
    with ZipFile(exported / "lakes/output_validators/gridwalk/modules.zip") as modules:
        assert "gridwalk/grids/lakes/checker.py" in modules.namelist()
        for name in modules.namelist():
            assert modules.read(name).decode() == (ROOT / "py" / name).read_text("utf-8")


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_the_input_validator(exported, python, problem):
    def run(text):
        return validate(python, exported / problem.name, "input", text)

    largest = write(package.secret_tests(problem)[-1].grids, problem.rules.FORMAT)
    sample = problem.sample()
    assert run(sample) == run(largest) == (42, "")
    assert run(sample.replace("\n", " \n", 1))[1].startswith("<stdin>:1:2: error: found a space")
    for text in ("", sample + "1\n", sample.replace(" ", " 77 ", 1), f"[[{sample}]]"):
        assert run(text)[0] == 43


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("cave", "\n", " \r\n", 42),
        ("cave", ": ", ":  ", 43),
        ("cave", "Problem", "problem", 43),
        ("cave", "\n", "\n\n", 43),
        ("maze", "\n", " \r\n", 42),
        ("maze", "  ", " ", 43),
        ("maze", "\n|", "\n |", 43),
        ("lakes", "\n", " \r\n", 42),
        ("lakes", "\n1 1\n", "\n", 43),
    ],
)
def test_the_output_validator(exported, python, tmp_path, name, old, new, code):
    problem, files = PROBLEMS[name], ("data/sample/1.in", "data/sample/1.ans", tmp_path)
    output = problem.file("sample.out").replace(old, new)
    assert validate(python, exported / name, "output", output, *files)[0] == code
    failure = check(problem, load(problem.sample()).cases, output)
    words = failure.cause if failure else "accepted"
    assert (tmp_path / "judgemessage.txt").read_text("utf-8") == f"{words}\n"


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_every_module_of_a_validator_imports_with_nothing_installed(exported, python, problem):
    archive = exported / problem.name / "input_validators/gridwalk/modules.zip"
    with ZipFile(archive) as modules:
        names = [re.sub(r"(/__init__)?\.py$", "", path) for path in modules.namelist()]
    code = "import sys; sys.path.insert(0, sys.argv[1]); list(map(__import__, sys.argv[2:]))"
    names = [name.replace("/", ".") for name in names]
    subprocess.run([python, "-I", "-S", "-c", code, archive, *names], check=True)


@pytest.mark.skipif(os.name == "nt", reason="the scripts need a shell")
def test_a_validator_is_built_and_run_by_its_scripts(exported, tmp_path):
    folder = shutil.copytree(exported / "cave/input_validators/gridwalk", tmp_path / "validator")
    subprocess.run(["./build"], cwd=folder, check=True)
    (folder / "modules.zip").unlink()
    for text, code in ((CAVE.sample().encode(), 42), (CAVE.sample().encode("utf-16"), 43)):
        assert subprocess.run([folder / "run"], input=text).returncode == code


def test_a_wrong_jury_blames_no_submission(exported, tmp_path):
    files = "data/sample/1.in", "data/sample/1.in", tmp_path
    assert validate(sys.executable, exported / "cave", "output", "", *files)[0] == 1
    assert "jury's answer is wrong" in (tmp_path / "judgemessage.txt").read_text()


@pytest.mark.parametrize("case", [w for w in WRONG if w.problem == "lakes"], ids=lambda w: w.name)
def test_the_chosen_lakes_catch_each_wrong_solution(case):
    run = simulated(case.source)

    def fails(grids):
        done = run(SimpleNamespace(input=write(grids, LAKES.rules.FORMAT).encode()))
        return done.code or check(LAKES, grids, done.output.decode())

    assert any(fails(test.grids) for test in package.secret_tests(LAKES))


def test_the_chosen_lakes_catch_the_wrong_one_of_the_class(tmp_path):
    need("g++")
    program = tmp_path / "wrong.exe"
    subprocess.run(["g++", HERE / "classroom/lakes/skips_west_column.cpp", "-o", program])

    def fails(grids):
        text = write(grids, LAKES.rules.FORMAT)
        return check(LAKES, grids, subprocess.check_output([program], input=text, text=True))

    assert any(fails(test.grids) for test in package.secret_tests(LAKES))


def test_only_lakes_needs_its_tests_thinned():
    for problem in PROBLEMS.values():
        assert len(package.secret_tests(problem)) <= 50
        assert (package.secret_tests(problem) == suite(problem)) == (problem is not LAKES)


def test_a_fourth_problem_exports(tmp_path):
    register("tests.summit")
    try:
        assert main(["export", "summit", str(tmp_path)]) == 0
        summit = PROBLEMS["summit"]
    finally:
        del PROBLEMS["summit"]
    assert list(submissions.texts(summit)) == ["submissions/accepted/plain.py"]
    files, answer = ("data/sample/1.in", "data/sample/1.ans", "."), summit.file("sample.out")
    assert validate(sys.executable, tmp_path, "input", summit.sample())[0] == 42
    assert validate(sys.executable, tmp_path, "output", answer, *files)[0] == 42


def test_latex_is_escaped():
    assert statements.escaped('50% of "a_b" -- {$#&}\n\\') == (
        r"50\% of “a\_b” -\mbox{}- \{\$\#\&\} \textbackslash{}"
    )


def test_the_statement_holds_every_paragraph_of_the_page(exported):
    for name, problem in PROBLEMS.items():
        latex = (exported / name / "problem_statement/problem.en.tex").read_text("utf-8")
        plain = (exported / name / "problem.txt").read_text("utf-8")
        for paragraph in (str(p) for s in problem.statement.sections for p in s.paragraphs):
            assert statements.escaped(paragraph) in latex
            assert paragraph in plain
        assert ("This judge has no files" in latex) == (problem is LAKES)


@pytest.mark.parametrize(
    ("output", "answer", "code", "outcome", "words"),
    [
        ("Problem 1: 7", "Problem 1: 7", 0, "accepted", "accepted (cave)"),
        ("Problem 1: 8", "Problem 1: 7", 1, "wrong-answer", "a cheaper path exists"),
        ("<&>", "Problem 1: 7", 2, "presentation-error", '"<&>"'),
        ("Problem 1: 7", "Problem 1: 8", 3, "fail", "the jury's answer is wrong"),
    ],
)
def test_check_is_called_as_testlib_is(tmp_path, monkeypatch, output, answer, code, outcome, words):
    monkeypatch.chdir(tmp_path)
    for name, text in {"in": "2\n1 2\n3 4\n0\n", "out": output, "ans": answer}.items():
        Path(name).write_text(text)
    files, ignored = ["in", "out", "ans", "report"], ["--testset", "tests", "--group", "2"]
    assert main(["check", *ignored, *files]) == code
    assert words in Path("report").read_text()
    assert main(["check", *files, "-appes", *ignored]) == code
    result = ElementTree.parse("report").getroot()
    assert (result.get("outcome"), words in result.text) == (outcome, True)
