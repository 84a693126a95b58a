"""The user's points, how scores are shown and kept, and solutions that are built with a grader."""

import csv
import json
import shutil
import struct
from dataclasses import replace
from zipfile import ZipFile

import pytest

from gridwalk.files.decoding import for_program
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Points, Rule
from gridwalk.problem.formats import saved_work
from gridwalk.problem.rules import Settings
from gridwalk.programs.languages import Language
from gridwalk.programs.program import File, Program
from tests.unit.test_own_export import exported, read

TESTS = {"easy/1.in": "1\n", "easy/1.out": "2\n", "hard/2.in": "300\n", "hard/2.out": "600\n"}
GRADER = {
    "twice.h": "int twice(int n);\n",
    "grader.cpp": '#include <stdio.h>\n#include "twice.h"\n'
    'int main() { int n; scanf("%d", &n); printf("%d\\n", twice(n)); }\n',
}
PYTHON_GRADER = {"grader.py": "from task import twice\nprint(twice(int(input())))\n"}
RIGHT = '#include "twice.h"\nint twice(int n) { return 2 * n; }\n'
SMALL_ONLY = "print(2 * int(input()) % 100)\n"
POINTS = ("--points", "easy=30", "--points", "hard=12.5")


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


def test_a_score_is_shown_everywhere(gridwalk, tmp_path):
    write(tmp_path / "p", TESTS)
    write(tmp_path / "class", {"ana.py": SMALL_ONLY, "bob.py": "not python"})
    alone = gridwalk("judge", "p", "class/ana.py", *POINTS)
    assert "Score: 30/42.5\n  easy  30/30   1 of 1 passed\n  hard  0/12.5  0 of 1" in alone.stdout
    assert "hard: 1 test, worth 12.5 (all or nothing)" in alone.stderr
    table = gridwalk("judge", "p", "class", "--no-sandbox", "--report", "out", *POINTS).stdout
    assert table.split()[2:6] == ["Score", "Verdict", "easy", "hard"]
    assert "30/42.5  wrong answer   30/30  0/12.5" in table
    marks = list(csv.reader((tmp_path / "out/marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row[-4:] for row in marks] == [
        ["score", "max_score", "easy score", "hard score"],
        ["30", "42.5", "30", "0"],
        ["0", "42.5", "0", "0"],
    ]
    assert "Score: 30/42.5" in (tmp_path / "out/ana.html").read_text()
    with ZipFile(tmp_path / "out/marks.xlsx") as book:
        assert b"Score (of 42.5)" in book.read("xl/sharedStrings.xml")


def test_an_unknown_group_is_refused_with_the_known_ones():
    with pytest.raises(Refusal, match="easy, hard"):
        read(TESTS, points={"medium": 1})


def test_saved_points_are_read_and_the_given_ones_win():
    saved = saved_work.written(Settings(points={"easy": 0, "hard": 5}), None)
    problem = read(TESTS | {saved_work.NAME: saved}, points={"hard": 7})
    assert [group.points for group in problem.groups] == [Points(0), Points(7)]


def test_points_and_graders_are_exported():
    problem = read(TESTS | GRADER, points={"easy": 0})
    points = Points(70.5, Rule.SUM, {"hard/2": 3}, ("easy",), checker_most=7)
    hard = problem.groups[1]._replace(points=points, validator_arguments={"v": ("n=3",)})
    again = read(exported(replace(problem, groups=[problem.groups[0], hard], free_points=10)))
    (name,) = again.groups[1].tests
    assert [g.points for g in again.groups] == [
        Points(0, requires=()),
        points._replace(weights={name: 3}),
    ]
    assert (again.free_points, again.groups[1].validator_arguments) == (10, {"v": ("n=3",)})
    before, after = (each.rules.included for each in (problem, again))
    assert after.needs_grader
    assert set(after.files[Language.CPP]) == set(before.files[Language.CPP])


def test_a_language_gets_its_own_included_files_or_else_the_default():
    files = {"problem.yaml": "", "data/secret/1.in": "", "data/secret/1.ans": ""}
    rules = read(files | {"include/cpp/a.h": "a", "include/default/b.txt": "b"}).rules
    own = Program(Language.CPP, "", (File("a.h", b"mine"),))
    assert rules.as_run(own).others == (File("a.h", b"a"),)
    assert rules.as_run(Program(Language.PYTHON, "")).others == (File("b.txt", b"b"),)


def test_the_jurys_grader_is_preferred_and_a_teachers_script_is_none():
    graders = {"att/grader.c": "int main() {}", "sol/grader.c": "int main() { }"}
    included = read(TESTS | graders | {"grader.py": "import subprocess"}).rules.included
    assert included.files.keys() == {Language.C, Language.CPP}
    assert included.files[Language.C] == (File("grader.c", b"int main() { }"),)


def test_polygon_names_its_grader_among_the_resources():
    resource = '<file path="{}"><assets><asset name="solution"/></assets></file>'
    descriptor = f"""<problem><judging><testset name="tests"><time-limit>1000</time-limit>
        <memory-limit>268435456</memory-limit><input-path-pattern>%d</input-path-pattern>
        <answer-path-pattern>%d.a</answer-path-pattern><tests><test method="manual"/></tests>
        </testset></judging><files><resources>{"".join(map(resource.format, GRADER))}</resources>
        </files></problem>"""
    files = GRADER | {"problem.xml": descriptor, "1": "1", "1.a": "2"}
    assert {file.path for file in read(files).rules.included.files[Language.CPP]} == {*GRADER}
    with pytest.raises(Refusal, match=r"twice\.h"):
        read(files | {"grader.cpp": "int helper() {}"})


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_a_class_is_built_with_the_grader(gridwalk, tmp_path):
    write(tmp_path / "p", TESTS | GRADER | {"reference.cpp": RIGHT, "sample.in": "4\n"})
    sources = {"a.cpp": RIGHT, "b.cpp": RIGHT + "int main() {}", "c.cpp": RIGHT + "oops;"}
    write(tmp_path / "class", sources | {"d.py": "def twice(n): return 2 * n"})
    write(tmp_path / "class/e", GRADER | {"twice.cpp": RIGHT})  # with a copy of the grader
    rows = json.loads(gridwalk("judge", "p", "class", "--no-sandbox", "--json").stdout)
    verdicts = [row["verdict"] for row in rows]
    assert verdicts == ["accepted", "compile-error", "compile-error", "not-judged", "accepted"]
    assert "so has the problem's grader" in rows[1]["cause"]
    assert rows[2]["cause"].startswith("line 3:")
    assert rows[3]["cause"] == "the problem has no grader for Python"

    write(tmp_path / "bare", TESTS)
    write(tmp_path, {"e.cpp": "int twice(int n) { return 2 * n; }"})
    assert (
        "no main function, and the problem has no grader"
        in gridwalk("judge", "bare", "e.cpp").stdout
    )


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_a_grader_that_does_not_build_is_not_the_students_fault(gridwalk, tmp_path):
    graders = {"grader.cpp": GRADER["grader.cpp"] + "oops;", "grader.py": "import task\nprint 1"}
    write(tmp_path / "p", TESTS | GRADER | graders)
    write(tmp_path / "class", {"a.cpp": RIGHT, "b.py": "def twice(n): return 2 * n"})
    rows = json.loads(gridwalk("judge", "p", "class", "--no-sandbox", "--json").stdout)
    assert [(row["verdict"], row["cause"].partition(":")[0]) for row in rows] == [
        ("not-judged", f"the problem's {name} does not build") for name in graders
    ]


def test_a_python_grader_imports_the_solution_under_its_own_name_for_it(gridwalk, tmp_path):
    right = "def twice(n):\n    return 2 * n\n"
    write(tmp_path / "p", TESTS | PYTHON_GRADER | {"reference.py": right, "sample.in": "4\n"})
    sources = {
        "a.py": right + "if __name__ == '__main__':\n    print('my own test')\n",
        "b.py": "\n\n" + right.replace("2 * n", "n // 0"),
        "c.py": right.replace("twice", "double"),
        "d.py": right + "oops(",
    }
    write(tmp_path / "class", sources)
    write(tmp_path / "class/e", PYTHON_GRADER | {"task.py": right})  # with a copy of the grader
    rows = json.loads(gridwalk("judge", "p", "class", "--no-sandbox", "--json").stdout)
    assert [(row["verdict"], row["cause"][:25]) for row in rows] == [
        ("accepted", "it passes all 3 tests"),
        ("runtime-error", "line 4: ZeroDivisionError"),
        ("runtime-error", "it raises ImportError"),  # on a line of the grader's, so none is named
        ("compile-error", "line 3: SyntaxError: '(' "),
        ("accepted", "it passes all 3 tests"),
    ]


@pytest.mark.parametrize(
    ("grader", "is_clear"),
    [
        ("import sys, solution", True),
        ("import task, tools\nfrom os import path", True),
        ("import task, numpy", False),
        ("import importlib, tools", False),
    ],
)
def test_a_python_grader_must_name_one_module_that_is_not_there(grader, is_clear):
    files = {"problem.yaml": "", "data/secret/1.in": "", "data/secret/1.ans": ""}
    files |= {"include/python3/__main__.py": grader, "include/python3/tools.py": ""}
    reason = read(files).rules.included.why_not_judged(Program(Language.PYTHON, "pass"))
    assert (reason is None) == is_clear


@pytest.mark.parametrize("code", ["<3i", ">3i", "<3q"])
@pytest.mark.parametrize("values", [(2, 13, 10), (100, 100, 100), (100_000, 2573, -1)])
def test_raw_integers_reach_a_grader_unchanged(code, values):
    assert for_program(struct.pack(code, *values)) == struct.pack(code, *values)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_wide_text_is_not_taken_for_raw_integers(encoding):
    assert for_program("2\r\n13 10".encode(encoding)) == b"2\n13 10\n"


def test_no_score_rests_on_a_library_or_a_python_that_is_not_here(gridwalk, tmp_path):
    write(tmp_path / "p", TESTS)
    sources = {
        "a.py": "if int(input()) > 9:\n    import sortedcontainers\n",  # and wrong on the first
        "b.py": "#!/usr/bin/env python2\nprint 2 * input()\n",
        "c.py2": "print 2 * input()\n",
        "d.py": "print 2 * input()\n",
        "e.py": "print(2 * int(raw_input()))\n",
    }
    write(tmp_path / "class", sources)
    rows = json.loads(gridwalk("judge", "p", "class", "--no-sandbox", "--json", *POINTS).stdout)
    assert [(row["verdict"], row["score"]) for row in rows] == [
        ("wrong-answer", None),
        ("not-judged", None),
        ("not-judged", None),
        ("compile-error", 0),
        ("runtime-error", 0),
    ]
    assert all("Python 2" in row["cause"] for row in rows[1:3])
    assert all("looks like Python 2" in row["hint"] for row in rows[3:])
    alone = " ".join(gridwalk("judge", "p", "class/a.py", *POINTS).stdout.split())
    assert "no mark, because test hard/2 was not judged: it needs sortedcontainers" in alone
