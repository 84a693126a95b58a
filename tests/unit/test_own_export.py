"""What `export` writes of a user's own problem is read back as the same problem."""

import json
from random import Random

import pytest

from gridwalk.cli import main
from gridwalk.export import own_problem
from gridwalk.files.folders import in_memory
from gridwalk.judge.jury import Jury
from gridwalk.judge.loading import stored
from gridwalk.messages.refusal import Refusal
from gridwalk.problem.formats.reading import read_problem
from gridwalk.problem.rules import Origin, Settings
from tools.environment import ROOT

PLAIN = {
    "checker_legacy.cpp": '#include "testlib.h"',
    "lib/testlib.h": "// año".encode("cp1252"),
    "validator.ctd": "INT(1, 9) NEWLINE",
    "reference.py": "#!/usr/bin/python2",
    "reference.c": "int main() {}",
}
PACKAGE = {
    "data/secret/a b/testdata.yaml": "output_validator_flags: float_absolute_tolerance 0",
    "data/sample/testdata.yaml": "input_validator_flags: n=5",
    "output_validator/run": "#!/bin/sh\n",
    "output_validator/src/check.py": "LIMIT = {{n}}",
    "input_validators/v/main.py": "import rules",
    "input_validators/v/rules.py": "",
    "submissions/accepted/A.java": "class A {}",
    ".timelimit": "2.5",
}
ANSWERS = [b"", b"1\r2", "짝수".encode("cp949"), "año\n".encode("utf-16")]
METADATA = ["name: Año\n", "limits: {memory: 64, output: 1}\n", "constants: {n: 7}\n"]


def read(files, /, **settings):
    data = {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
    return read_problem("p", [in_memory(*file) for file in data.items()], Settings(**settings))


def exported(problem):
    with pytest.raises(StopIteration) as end:  # no program needs to run
        next(own_problem.files(Jury(problem)))
    return end.value.value[0]


def random_problem(rng):
    def some(items):
        return [item for item in items if rng.random() < 0.5]

    if rng.random() < 0.5:
        files, folders = dict(some(PLAIN.items())), ["", "easy/", "hard/input 1/"]
    else:
        files = dict(some(PACKAGE.items())) | {"problem.yaml": "".join(some(METADATA))}
        folders = ["data/sample/", "data/secret/", "data/secret/a b/"]
    for number in range(rng.randint(1, 12)):
        stem = f"{rng.choice(folders)}{number}"
        files |= {f"{stem}.in": f"{rng.randrange(999)}\r\n", f"{stem}.ans": rng.choice(ANSWERS)}
    settings = {"seconds": 0.5, "megabytes": 32, "files": ("a b.in", "A.OUT")}
    settings |= rng.choice([{"comparison": "exact"}, {"comparison": "words", "tolerance": 1e-6}])
    return read(files, **dict(some(settings.items())))


def what_judges(problem):
    numbers = {test.name: number for number, test in enumerate(problem.tests)}
    return {
        "title": problem.title,
        "tests": [(*stored(test)[:2], problem.checking_of(test)) for test in problem.tests],
        "groups": [
            (*group[:2], [numbers[name] for name in group.tests]) for group in problem.groups
        ],
        "rules": problem.rules._replace(origins=None),
        "unstated": [origin is Origin.NOBODY for origin in problem.rules.origins],
        "checking": problem.checking,
        "programs": (problem.checkers, problem.validators, problem.references),
    }


@pytest.mark.parametrize("seed", range(60))
def test_all_that_decides_a_verdict_comes_back(seed):
    problem = random_problem(Random(seed))
    again = read({f"zipped/{path}": data for path, data in exported(problem).items()})
    assert what_judges(again) == what_judges(problem)
    assert not again.notes


def test_file_names_that_the_tests_state_come_back():
    problem = read({f"Test0{n}/SUM.{end}": f"{n}\n" for n in (1, 2) for end in ("INP", "OUT")})
    assert problem.rules.files_in_any_case
    assert what_judges(read(exported(problem))) == what_judges(problem)


def test_the_exported_folder_gives_the_same_rows(tmp_path, capsys):
    files = {
        "p/generator.py": "import random; print(random.randint(1, 4))",
        "p/reference.py": "print(int(input()) / 2)",
        "p/checker.py": "import sys; w, g = (open(f).read() for f in sys.argv[2:])\n"
        "print(int(w == g))",
        "a.py": "print(min(int(input()), 3) / 2)",
    }
    (tmp_path / "p").mkdir()
    for path, text in files.items():
        (tmp_path / path).write_text(text)
    original, copy, solution = (str(tmp_path / name) for name in ("p", "copy.zip", "a.py"))
    assert main(["export", original, copy, "--memory-limit", "300", "--no-sandbox"]) == 0
    for problem in (original, copy):
        assert main(["judge", problem, solution, "--json", "--no-sandbox"]) == 1
        out, err = capsys.readouterr()
        [row] = json.loads(out)
        assert (row["verdict"], row["passed"], row["total"]) == ("wrong-answer", 3, 4)
    assert "300 MB" in err


def test_version_1_opens():
    settings = (ROOT / "tests/fixtures/exported.v1.json").read_bytes()
    tests = {f"{name}.{end}": "1\n" for name in ("001-a", "002-b", "mine") for end in ("in", "out")}
    problem = read(tests | {"jury/gridwalk.json": settings, "jury/checkers/1/checker.py": ""})
    assert (problem.rules.seconds, problem.rules.files) == (2.5, ("sum.in", "sum.out"))
    assert [group.tests for group in problem.groups] == [["001-a"], ["002-b"], ["mine"]]
    assert problem.checking_of(problem.tests[1]).checker_arguments == ("strict",)
    assert problem.checkers[0].alternatives


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("{", "gridwalk.json: expected keys"),
        ('{"version": 2}', "gridwalk.json, version"),
        ('{"version": 1, "seconds": 0}', "seconds: found"),
        ('{"version": 1, "convention": "x"}', "convention"),
        ('{"version": 1, "files": ["../a", "b"]}', "two different file names"),
        ('{"version": 1, "comparison": {"absolute_tolerance": -1}}', "absolute_tolerance"),
        ('{"version": 1, "groups": {"a": {"tests": "2"}}}', "groups.a.tests: there is no test"),
    ],
)
def test_bad_settings_are_refused_with_their_place(settings, said):
    with pytest.raises(Refusal) as refusal:
        read({"001-a.in": "", "001-a.out": "", "jury/gridwalk.json": settings})
    assert said in str(refusal.value.message)
