"""The languages that are only entries of the table, as the command line judges them."""

import json
from pathlib import Path

import pytest

from gridwalk.files.folders import in_memory
from gridwalk.judge.tester import Tester as SolutionTester
from gridwalk.judge.timing import Timing
from gridwalk.problem.formats.reading import read_problem
from gridwalk.problem.interpreters import with_interpreters
from gridwalk.problem.rules import Settings
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build
from tests.toolchains import need

NAME = "import sys; print(sys.implementation.name)"
PACKAGE = {
    "problem.yaml": "name: Who\n",
    "data/secret/1.in": "1\n",
    "data/secret/1.ans": "pypy\n",
    "input_validators/a.py": "exit(42)",
    "input_validators/b.ctd": "INT(0, 9) NEWLINE EOF\n",
    "submissions/accepted/a.py": NAME,
}


def package(is_installed=True, **settings):
    entries = [in_memory(path, text.encode()) for path, text in PACKAGE.items()]
    problem = read_problem("who", entries, Settings(**settings))
    return with_interpreters(problem, lambda _language: is_installed)


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


def test_a_submission_and_the_same_reference_are_one_build_on_pypy():
    problem = package()
    tester = SolutionTester(problem, Program(Language.PYTHON, NAME), Timing())
    assert tester.build_request == Build(*problem.references[0].alternatives, problem.rules.memory)
    languages = [each.alternatives[0].language for each in problem.validators]
    assert languages == [Language.PYPY, Language.PYTHON]


def test_only_cpython_has_an_allowance_under_a_limit_that_pypy_has_set():
    def seconds(problem, source):
        return SolutionTester(problem, Program(Language.PYTHON, source), Timing()).seconds

    assert (seconds(package(), NAME), seconds(package(), None)) == (1, 3)
    assert seconds(package(is_installed=False), None) == 1


@pytest.mark.parametrize("settings", [{"is_installed": False}, {"megabytes": 64}])
def test_pypy_must_be_installed_and_have_room(settings):
    assert package(**settings).references[0].alternatives[0].language is Language.PYTHON


@pytest.mark.slow
def test_a_class_in_go_rust_and_python_on_a_package(gridwalk, tmp_path):
    need("go", "rustc", "pypy3")
    write(tmp_path / "who", PACKAGE)
    solutions = {
        "ana/main.go": "package main\nfunc main() { say() }",
        "ana/say.go": 'package main\nimport "fmt"\nfunc say() { fmt.Println("pypy") }',
        "bo/main.rs": "mod words;\nfn main() { words::say() }",
        "bo/words.rs": 'pub fn say() { println!("pypy") }',
        "cy/a.py": NAME,
        "di/a.py": "import sys; assert sys.implementation.name == 'cpython'; print('pypy')",
        "ed/a.py": "print(1 / 0)",
    }
    write(tmp_path / "class", solutions)
    done = gridwalk("judge", "who", "class", "--json", "--time-limit", 30)
    assert "Python runs on PyPy" in done.stderr
    rows = json.loads(done.stdout)
    assert {Path(row["file"]).parent.name: (row["language"], row["verdict"]) for row in rows} == {
        "ana": ("go", "accepted"),
        "bo": ("rust", "accepted"),
        "cy": ("python", "accepted"),
        "di": ("python", "not-judged"),
        "ed": ("python", "runtime-error"),
    }
