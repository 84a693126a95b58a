"""From the files that a class hands in to its rows. Nothing is judged here."""

import os
import random

import pytest

from gridwalk.classroom.students import looks_like_class
from gridwalk.cli import problem_files, solution_files
from gridwalk.files import folders
from gridwalk.page.classes import found_in
from gridwalk.problem.formats.reading import read_problem
from gridwalk.problem.rules import Settings
from tests.unit.test_folders import zipped

PY, CPP = "print(input())\n", "#include <cstdio>\nint main() { return 0; }\n"
JAVA = "public class Main { public static void main(String[] a) { Graph.go(); } }"
PNG = b"\x89PNG\r\n\x1a\n\0\0"


def found(files, by=None):
    return found_in([folders.in_memory("class.zip", zipped(files))], "en", by)


def rows(files, by=None):
    """Each row's student, and then its files or what is in the way."""
    return [
        (
            each.student,
            str(each.unsupported_reason or " ".join([each.name, *(p.path for p in each.parts)])),
        )
        for each in found(files, by)["solutions"]
    ]


@pytest.mark.parametrize(
    ("paths", "students"),
    [
        ("ana.py|ion.py", "ana|ion"),
        ("hw/1/ana/a.py|hw/1/ion/src/a.py", "ana|ion"),
        ("ana/try1/a.py|ana/try2/a.py|ion/v1/a.py|ion/v2/a.py", "ana|ana|ion|ion"),
        ("9A/ana/a.py|9A/ion/a.py|9B/kim/a.py|9B/lee/a.py", "ana|ion|kim|lee"),
        ("hw/ana/a.py|hw/ion/a.py|tests/1.in|readme.pdf", "ana|ion"),
        ("hw/J. R. Ruiz/a.py", "J. R. Ruiz"),
        ("20231234/a.py|20231235/a.py", "20231234|20231235"),
        ("Ana Ruiz (1).py|ion.cpp.txt", "Ana Ruiz|ion"),
        ("sum(1).py|sum(2).py|sum.py", "sum(1)|sum(2)|sum"),
        ("9A/Ana Ruiz.py|9A/Bo Li.py|9B/Ana Ruiz.py", "Ana Ruiz (9A)|Bo Li|Ana Ruiz (9B)"),
        ("9A/ana.py|9A/bob.py|9B/kim.py|9B/lee.py", "ana|bob|kim|lee"),
        ("Ana Ruiz.py|Bob Lee.py|late/Ed Wood.py", "Ana Ruiz|Bob Lee|Ed Wood"),
        ("A/ana/a.py|A/ion/a.py|B/ana/a.py|B/kim/a.py", "ana (A)|ion|ana (B)|kim"),
        ("A/ana/a.py|A/ion/a.py|B/kim/a.py|B/.DS_Store", "ana|ion|kim"),
        ("a/a.py|b/a.py|c/a.py|late/Bo Li.py|late/Ed Wood.py", "a|b|c|Bo Li|Ed Wood"),
        ("ana/cave/a.py|ana/lakes/a.py|ion/cave/a.py|ion/lakes/a.py", "ana|ana|ion|ion"),
        ("Ana Ruiz/a.py|Ana Ruiz/b.py", "Ana Ruiz|Ana Ruiz"),
        ("Ana Ruiz/a.py|Bo Li.webp|statement.pdf", "Ana Ruiz|Bo Li"),
        ("ana.py", "ana"),
        ("Tema Uno/ana/a.py|Tema Uno/bob/a.py", "ana|bob"),
        ("ana/Sum Task.py|bob/Sum Task.py", "ana|bob"),
        ("Ana_1_assignsubmission_file_/a.py|Bo Li.jpg|kim/a.png", "Ana|Bo Li|kim"),
        (
            "A/Ana_1_assignsubmission_file_/a.py|A/index.html|B/Bo_2_assignsubmission_file_/a.py",
            "Ana|Bo",
        ),
        ("anon_41_7788_a.py|group2_42_7789_a.py", "anon 41|group2"),
        ("hw_1_31234_a.py|hw_1_31235_a.py", "hw_1_31234_a|hw_1_31235_a"),
        (
            "11-50 - Ana Ruiz - Oct 10, 2025 1022 AM/a.py|12-50 - Ana Ruiz - 9 oct. 2025 915 - a.py"
            "|index.html",
            "Ana Ruiz (11)|Ana Ruiz (12)",
        ),
        (
            "Sum_aruiz_attempt_2025-10-10-10-22-01.txt|Sum_aruiz_attempt_2025-10-10-10-22-01_a.py",
            "aruiz",
        ),
        ("main(1).py|main.py", "main(1)|main"),
        ("ana\\a.py|ion\\a.py", "ana|ion"),
        ("Ana Ruiz_41_assignsubmission_file_/a.py", "Ana Ruiz"),
        ("A_B_4_assignsubmission_file/a.py|김하연_5_assignsubmission_file_a.py", "A_B|김하연"),
        ("Participant_71_assignsubmission_file_/a.py|late/ion.py", "Participant 71|late"),
        ("ruizana_LATE_41_7788_cave-1.py|sanion_42_7789_my_cave_2.py", "ruizana|sanion"),
        ("ana/boj_4485_2024_a.py|ion/boj_4485_2024_a.py", "ana|ion"),
        ("hw_1_2_ana.py|hw_1_2_ion.py", "hw_1_2_ana|hw_1_2_ion"),
        ("cave - Ana Ruiz.py|cueva.py - Ion Pop|hw - 김하연.py", "Ana Ruiz|Ion Pop|김하연"),
        ("Ana Ruiz - cave.py|Ion Pop - tema 2.py", "Ana Ruiz|Ion Pop"),
        ("Ana - Cave Task.py|Ion - Cave Task.py|Kim - Cave Task.py", "Ana|Ion|Kim"),
        ("Cave Task - Ana Ruiz.py|Cave Task - Ion Pop.py", "Ana Ruiz|Ion Pop"),
    ],
)
def test_whose_file_it_is(paths, students):
    named = [student for student, _files in rows(dict.fromkeys(paths.split("|"), PY))]
    assert named == students.split("|")


def test_two_students_of_one_name_stay_two_and_one_with_two_folders_stays_one():
    files = {
        "Ana_1_assignsubmission_file_/a.py": PY,
        "Ana_1_assignsubmission_onlinetext_/onlinetext.html": "<p>Hello</p>",
        "Ana_2_assignsubmission_file_/": "",
    }
    assert rows(files) == [("Ana (1)", "a.py"), ("Ana (2)", "the folder is empty")]


@pytest.mark.parametrize(
    ("handed_in", "expected"),
    [
        ({"": ""}, ["the folder is empty"]),
        ({".cave.py": PY}, ["there is no source code, only .cave.py"]),
        ({".git/a.py": PY, "x/a.png": PNG}, ["there is no source code, only .git, x/a.png"]),
        ({"venv/main.py": PY, "venv/lib/a.py": PY}, ["venv/main.py"]),
        ({"venv/lib/a.py": PY}, ["there is no source code, only venv/lib/"]),
        ({f"{n}.png": PNG for n in range(6)}, ["only 0.png, 1.png, 2.png, 3.png and 2 more files"]),
        ({"graph.h": "int f();"}, ["there is no source code, only graph.h"]),
        ({"a.zip": b"Rar!"}, ["it is not a zip that can be read"]),
        ({"a.zip": zipped({})}, ["the zip is empty"]),
        ({"a.rar": b"Rar!"}, ["unpack this .rar file first"]),
        ({"a.pas": "begin end."}, ["does not build Pascal; build it yourself, and give its"]),
        ({"a.zip": zipped({"b.ZIP": zipped({"c/a.py": PY})})}, ["a.zip/b.ZIP/c/a.py"]),
        ({"4485.txt": CPP, "cave": PY, "x.py(1)": PY}, ["4485.txt", "cave", "x.py(1)"]),
        ({"a.py": PY, "in.txt": "2\n1 2\n", "README.md": PY, "Makefile": "x = 1"}, ["a.py"]),
        ({"a.py": PY, "how.txt": "I use a heap.\nfor each cell:\nrelax it\nThanks"}, ["a.py"]),
        ({"a.py": PY, "e/pyvenv.cfg": "", "e/bin/pip": PY, "e/Lib/os.py": PY}, ["a.py"]),
        ({"a.py": PY, "setup.py": PY, "test_a.py": "import unittest\nimport a"}, ["a.py"]),
        (
            {"a.c": CPP, "a.c~": CPP, "b/CMakeFiles/id.c": CPP, "pch.cpp": "", ".vs/x.c": CPP},
            ["a.c"],
        ),
        ({"main.py": "import os, b", "b.py": "import c as d", "c.py": ""}, ["main.py b.py c.py"]),
        (
            {"a.py": "from p import (\n q,\n r)", "p/__init__.py": "", "p/r.py": "from .s import t"}
            | {"p/s.py": ""},
            ["a.py p/__init__.py p/r.py p/s.py"],
        ),
        ({"a.py": "import b", "b.py": "import a"}, ["a.py b.py"]),
        ({"1.py": "import b", "2.py": "import b", "b.py": ""}, ["1.py b.py", "2.py b.py"]),
        (
            {"src/m.cpp": '#include "../inc/G.h"\n' + CPP, "inc/g.h": "", "src/g.cpp": ""},
            ["src/m.cpp g.h g.cpp"],
        ),
        ({"m.c": "int f(int);\n" + CPP, "u.c": "int f(int a) { return a; }"}, ["m.c u.c"]),
        ({"m.cpp": CPP, "typo.cpp": "int mian() {}"}, ["m.cpp", "typo.cpp"]),
        (
            {f"{v}/m.cpp": '#include "g.h"\n' + CPP for v in "12"} | {"1/g.h": "", "2/g.h": ""},
            ["1/m.cpp g.h", "2/m.cpp g.h"],
        ),
        ({"Main.java": JAVA, "p/Graph.java": "class Graph {}"}, ["Main.java Graph.java"]),
        ({"Main.java": JAVA + "// Try.java", "Try.java": JAVA}, ["Main.java", "Try.java"]),
        ({"m.c": '#include "g-2.h"\n' + CPP, "g-2.h": ""}, ["m.c g-2.h"]),
        (
            {"m.c": '#include "g.h"\n' + CPP, "g.h": "", "x.c": '#include "g.h"\n// main()'},
            ["m.c g.h x.c"],
        ),
        ({"m.c": CPP, "Debug/m.d": "m.o: ../m.c"}, ["m.c"]),
        (
            {"4485.txt": "/*\n" + "My name\n" * 9 + "*/\n" + CPP, "a.py(1)": "x"},
            ["4485.txt", "a.py(1)"],
        ),
        ({"a.py": "import unittest", "b.py": PY}, ["a.py", "b.py"]),
        ({"a.js": "require('./lib/b')", "lib/b.js": ""}, ["a.js lib/b.js"]),
    ],
)
def test_what_a_student_handed_in(handed_in, expected):
    files = {f"ana/{path}": content for path, content in handed_in.items()} | {"ion/a.py": PY}
    *own, other = rows(files, "folder")
    assert other == ("ion", "a.py")
    assert [student for student, _words in own] == ["ana"] * len(expected)
    for (_student, words), part in zip(own, expected, strict=True):
        assert words == part or (" " in words and "." not in part[-4:] and part in words), words


def test_loose_files():
    files = {"ana.py": "import heapq", "heapq.py": PY, "ana.exe": b"MZ\0", "ion.png": PNG}
    files |= {"kim.cpp": '#include "kim.h"\n' + CPP, "kim.h": "", "statement.pdf": "", "1.in": "1"}
    assert rows(files) == [
        ("ana", "ana.py"),
        ("heapq", "heapq.py"),
        ("ion", "there is no source code, only ion.png"),
        ("kim", "kim.cpp"),
    ]
    assert found(files)["skipped"] == [
        f"class.zip/{n}" for n in ("1.in", "ana.exe", "kim.h", "statement.pdf")
    ]


def test_a_loose_file_does_not_get_a_classmates():
    files = {"kim.py": PY, "lee.py": "import kim, heap", "heap.py": "def pop(): pass"}
    files |= {"ana.cpp": CPP, "ion.cpp": '#include "ana.cpp"'}
    for by in (None, "platform", "folder", "file"):
        assert [own for _student, own in rows(files, by)] == sorted(files)


def test_a_folder_is_trusted_with_two_programs_only_if_the_teacher_says_so():
    files = {f"{name}/a.py": PY for name in ("ana", "bob", "ion")}
    files |= {"kim/a.py": f"import heap\n{PY}", "kim/heap.py": "def pop(): pass"}
    files |= {"late/carla.py": PY, "late/hal.py": "import carla"}
    *_others, kim, carla, hal = rows(files)
    assert (kim, carla) == (("kim", "a.py heap.py"), ("late", "carla.py"))
    assert hal[1].startswith("it needs carla.py, which may be another student's")
    assert rows(files, "folder")[-1] == ("late", "hal.py carla.py")
    assert rows(files, "file")[-1] == ("hal", "hal.py")


def test_no_proposal_puts_a_program_in_another_or_takes_its_row():
    rng = random.Random(2)
    for _ in range(200):
        names = rng.sample(["ana", "bob", "main", "ion", "solution", "kim"], rng.randint(2, 6))
        places = ["", "late/", "9A/", "9A/x/", "Ana Ruiz/"]
        files = {f"{rng.choice(places)}{n}.py": f"import {rng.choice(names)}\n{PY}" for n in names}
        made = found(files)["solutions"]
        assert len(made) == len(files), files
        assert not any(each.parts or each.person for each in made), files


def test_a_platform_renames_a_projects_files():
    files = {"ana_1_701_main-1.py": "import solver", "ana_1_702_solver-1.py": PY}
    files |= {"ion_2_703_main.py": "import solver"}
    assert rows(files) == [("ana", "main-1.py solver.py"), ("ion", "main.py")]
    assert found(files)["by"] == "platform"
    assert len({each.person for each in found(files)["solutions"]} - {""}) == 2


@pytest.mark.parametrize(
    "html",
    [
        "<p>for _ in range(2):</p>\n<p>&nbsp; print(1 &lt; 2)</p>",
        "<title>Sum</title><h1>Sum: Ana</h1><div>for _ in range(2):<br>\n  print(1 &lt; 2)</div>",
        "<p>My code</p><pre><code>for _ in range(2):\n  print(1 &lt; 2)</code></pre><p>Bye</p>",
    ],
)
@pytest.mark.parametrize(
    "path", ["Ana_1_assignsubmission_onlinetext_/onlinetext.html", "ana_41_text.html"]
)
def test_code_in_online_text_is_a_solution(path, html):
    (solution,) = found({path: html})["solutions"]
    assert solution.text == "for _ in range(2):\n  print(1 < 2)\n"


def test_a_solution_alone_gets_what_it_names_from_its_folder(tmp_path):
    files = {"m.cpp": '#include "lib/u.h"\n' + CPP, "lib/u.h": '#include "v.h"', "v.h": ""}
    files |= {"x.h": "", "a.py": "import b", "b.py": "", "c.py": ""}
    (tmp_path / "lib").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for main, parts in (("m.cpp", ["u.h", "v.h"]), ("a.py", ["b.py"])):
        assert [part.path for part in solution_files.one(str(tmp_path / main)).parts] == parts


@pytest.mark.parametrize(
    ("handed_in", "named"),
    [
        ("c/ana.py|c/check.py|c/input.txt|c/output.txt", ["c"]),
        ("check.py", ["check.py"]),
        ("c/Ana Ruiz.py|c/Bo Li.py|c/check.py", []),
        ("c/ana/a.py|c/eva/check.py|c/eva/input.txt|c/eva/output.txt", []),
        ("Ana Ruiz/a.py|Eva Pop/check.py", []),
        ("Eva_1_assignsubmission_file_/check.py", []),
    ],
)
def test_students_work_is_no_part_of_the_problem(tmp_path, handed_in, named):
    for name in ["1.in", "1.out", "files/validator.py", *handed_in.split("|")]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("1")
    problem = problem_files.read(str(tmp_path), Settings(), [str(tmp_path / n) for n in named])
    assert (len(problem.tests), len(problem.checkers), len(problem.validators)) == (1, 0, 1)


@pytest.mark.parametrize(
    "paths",
    [
        "programs/checker/checker.py|programs/solutions/a.py|programs/gen/big.py",
        "Jury Files/checker.py|Jury Files/brute.py",
        "tools/check.py|tools/Brute Force.py",
    ],
)
def test_a_setters_folders_are_no_class(paths):
    entries = [folders.in_memory(path, b"1") for path in ["1.in", "1.out", *paths.split("|")]]
    assert len(read_problem("p", entries, Settings()).checkers) == 1


def test_a_class_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr("gridwalk.classroom.files._MOST_BYTES", 5000)
    for files in ({"py": " " * 1000}, {"zip": zipped({"a.py": " " * 1000}, 8)}):
        many = {f"{n}.{end}": data for n in range(6) for end, data in files.items()}
        (refused,) = found(many)["solutions"]
        assert (refused.student, "too much to unpack" in str(refused.unsupported_reason)) == (
            None,
            True,
        )


def test_one_project_is_not_taken_for_a_class():
    files = {"ana/src/m.cpp": '#include "g.h"\n' + CPP, "ana/include/g.h": "", "ana/docs/a.pdf": ""}
    assert rows(files) == [("ana", "src/m.cpp g.h")]


@pytest.mark.parametrize(
    ("paths", "is_class"),
    [
        (["Ana_1_assignsubmission_file_/a.py"], True),
        ([f"hw/{name}/a.py" for name in "abcde"], True),
        (["sum/tests/gen.py", *(f"sum/solutions/{name}.py" for name in "abcde")], False),
    ],
)
def test_a_class_is_told_from_a_problems_solutions(paths, is_class):
    assert looks_like_class([tuple(path.split("/")) for path in paths]) is is_class


def test_a_zip_bomb_stops_nobody_else():
    bomb = zipped({"a.txt": "0"})
    for _depth in range(6):
        bomb = zipped({f"{n}.zip": bomb for n in range(2)}, 8)
    wide = zipped({f"{n}.zip": zipped({f"{k}.md": "" for k in range(300)}) for n in range(200)}, 8)
    made = rows({"ana.zip": bomb, "bob.zip": wide, "ion.py": PY})
    assert [student for student, _words in made] == ["ana", "bob", "ion"]
    assert all("too much to unpack" in words for _student, words in made[:2])


def test_hidden_folders_do_not_count_toward_the_limits():
    files = {f"ana/.vs/{n}.c": " " * 900_000 for n in range(60)} | {"ana/a.c": CPP, "ion/a.c": CPP}
    assert found(files)["skipped"] == ["class.zip/ana/.vs/"]


def test_every_file_is_accounted_for_and_every_folder_has_a_row():
    rng = random.Random(1)
    contents = {"a.py": PY, "m.py": "import a", "m.cpp": '#include "g.h"\n' + CPP, "g.h": ""}
    contents |= {"s.png": PNG, "n.txt": "Hi", "b.zip": b"PK", "c.zip": zipped({"x": PY}), ".h": ""}
    for _ in range(200):
        files = {
            f"s{student}/{rng.choice(['', 'src/', 'my work/'])}{name}": contents[name]
            for student in range(rng.randint(2, 4))
            for name in rng.sample(list(contents), rng.randint(1, 4))
        }
        made = found(files)
        assert {each.student for each in made["solutions"]} == {p[:2] for p in files}, files
        told = repr(made)
        assert all(path.rpartition("/")[2] in told for path in files), files


def test_both_shells_find_the_same_class(tmp_path, monkeypatch):
    inner = {"a.py": PY, "big.c": " " * 1_000_001, "__MACOSX/a.py": "", "notes.txt": ""}
    files = {"class/.hidden.zip": zipped({"a.py": ""}), "class/ana.zip": zipped(inner, 8)}
    files |= {"class/bad.zip": b"PK", "class/empty/": b"", "class/kim.cpp": CPP.encode()}
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class/empty").mkdir(parents=True)
    for name, data in files.items():
        if data:
            (tmp_path / name).write_bytes(data)
    page = found_in([folders.in_memory(*file) for file in files.items()], "en")
    assert [
        (each.student, each.text or str(each.unsupported_reason)) for each in page["solutions"]
    ] == [
        ("ana", PY),
        ("ana", "the source is larger than the limit of 1 MB"),
        ("bad", "it is not a zip that can be read"),
        ("empty", "the folder is empty"),
        ("kim", CPP),
    ]
    solutions, skipped, _by = solution_files.find(["class"])
    assert [s._replace(file=s.file.replace(os.sep, "/")) for s in solutions] == page["solutions"]
    assert [path.replace(os.sep, "/") for path in skipped] == page["skipped"]
    named = solution_files.find(["class/ana.zip", "class/empty", "./class/kim.cpp"]).solutions
    assert [each.student for each in named] == ["ana", "ana", "empty", "kim"]
