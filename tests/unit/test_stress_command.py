"""gridwalk stress, and the other commands on a problem that has a generator."""

import json
from zipfile import ZipFile

import pytest

from tests.toolchains import need

READ = "input(); row = [int(word) for word in input().split()]\n"
FILES = {
    "right.py": READ + "print(sum(row))\n",
    "wrong.py": READ + "print(sum(set(row)))\n",
    "gen.py": "import random\nn = random.randint(1, 10**5)\nprint(n)\n"
    "print(*[random.randint(1, 10**9) for _ in range(n)])\n",
    "sample": "2\n1 2\n",
    "answer": "3\n",
}


@pytest.fixture
def stress(gridwalk):
    def run(solution, *words, **files):
        words = "stress", solution, "right.py", "--generator", "gen.py", *words
        return gridwalk(*words, "--time-limit", 30, **FILES | files)

    return run


@pytest.fixture
def folder(tmp_path):
    """A problem with one given test, and a generator of three more."""
    (tmp_path / "sum").mkdir()
    files = {"1.in": FILES["sample"], "1.out": FILES["answer"], "reference.py": FILES["right.py"]}
    files["generator.py"] = "import random\nprint(2)\nprint(1, random.choice([1, 3, 4]))\n"
    for name, text in files.items():
        (tmp_path / "sum" / name).write_text(text)
    return tmp_path / "sum"


def test_the_smallest_counterexample_is_printed_and_saved(stress, tmp_path):
    done = stress("wrong.py", "--sample", "sample", "answer", "--json", "--save", "failing")
    (row,) = json.loads(done.stdout)
    assert (done.returncode, row["verdict"], row["input"]) == (1, "wrong-answer", "2\n1 1\n")
    assert (tmp_path / "failing").read_text() == row["input"]


def test_finding_nothing_is_not_called_accepted(stress):
    near = {"near.py": READ + "print(sum(row) + 1e-9)"}
    done = stress("near.py", "--seconds", 0.01, "--tolerance", "1e-6", **near)
    assert done.returncode == 0
    assert done.stdout.startswith("no difference found (near.py): it agrees with the reference")


def test_a_reference_that_fails_the_sample_is_named_as_the_user_names_it(stress):
    done = stress("wrong.py", "--sample", "sample", "answer", answer="4\n")
    assert done.returncode == 2
    assert done.stdout.startswith("not judged")
    assert "right.py" in done.stdout


def test_a_solution_that_does_not_build_is_no_counterexample(stress):
    assert stress("broken.py", **{"broken.py": "print(\n"}).returncode == 2


def test_a_header_beside_a_program_is_found(stress, tmp_path):
    need("gcc")
    (tmp_path / "jury").mkdir()
    (tmp_path / "jury/testlib.h").write_text("#define ACCEPTED 0\n")
    read = 'fscanf(fopen(v[2], "r"), "%lld", &a); fscanf(fopen(v[3], "r"), "%lld", &b);'
    main = f"int main(int n, char **v) {{ {read} return a != b ? 1 : ACCEPTED; }}"
    checker = f'#include <stdio.h>\n#include "testlib.h"\nlong long a, b;\n{main}\n'
    words = "--checker", "jury/sum.c", "--seconds", 0.01
    assert stress("right.py", *words, **{"jury/sum.c": checker}).returncode == 0


@pytest.mark.parametrize(
    ("words", "error"),
    [
        (["--checker", "missing.py"], "missing.py: error: cannot read it"),
        (["--validator", "sample"], "sample: error: it is not source code"),
        (["--sample", "sample", "missing"], "missing: error: cannot read it"),
        (["--save", "gen.py"], "gen.py: error: saving there would overwrite"),
    ],
)
def test_a_bad_call_names_the_file(stress, words, error):
    done = stress("wrong.py", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(error)


def test_samples_alone_give_a_question_with_an_input(gridwalk):
    words = "wrong.py", "right.py", "--sample", "sample", "answer", "--json"
    done = gridwalk("stress", *words, **FILES | {"sample": "3\n1 5 2\n", "answer": "8\n"})
    (row,) = json.loads(done.stdout)
    assert (done.returncode, row["verdict"], bool(row["input"])) == (1, "not-judged", True)
    assert "Does the statement allow it?" in done.stderr


def test_with_no_reference_a_write_out_of_bounds_is_shrunk_and_told_once(gridwalk):
    need("gcc")
    source = "#include <stdio.h>\nint n, a[3];\nint main() {\n"
    source += 'scanf("%d", &n); for (int i = 1; i <= n; i++) a[i] = i; printf("%d", a[1]); }'
    done = gridwalk("stress", "a.c", "--generator", "gen.py", **FILES, **{"a.c": source})
    assert done.returncode == 1
    assert done.stdout.startswith("runtime error (a.c): line 4")
    assert "\ninput:\n3\n1 1 1\n" in done.stdout
    assert "hint:" not in done.stdout


def test_a_second_run_starts_with_the_last_counterexample(stress):
    assert "earlier search" not in stress("wrong.py").stdout
    assert "An earlier search found this input" in stress("wrong.py").stdout


def test_the_result_comes_before_the_summary_of_the_problem(gridwalk, folder):
    done = gridwalk("run", folder, "right.py", "sample", **FILES)
    assert done.stderr.startswith("accepted (sum)")
    assert "\nLimits " in done.stderr


def test_a_class_is_judged_on_generated_tests(gridwalk, folder):
    done = gridwalk("judge", folder, "right.py", "wrong.py", "--json", "--time-limit", 30, **FILES)
    found = [(row["verdict"], row["input"]) for row in json.loads(done.stdout)]
    assert found == [("accepted", None), ("wrong-answer", "2\n1 1\n")]


def test_export_writes_each_given_and_generated_test_once(gridwalk, folder, tmp_path):
    assert gridwalk("export", folder, "tests.zip").returncode == 0
    with ZipFile(tmp_path / "tests.zip") as archive:
        texts = [archive.read(name).decode() for name in archive.namelist() if "/" not in name]
    tests = sorted(zip(texts[::2], texts[1::2], strict=True))
    assert tests == [(f"2\n1 {n}\n", f"{n + 1}\n") for n in (1, 2, 3, 4)]


def test_export_writes_nothing_if_the_generator_fails(gridwalk, folder, tmp_path):
    done = gridwalk("export", folder, "tests", **{"sum/generator.py": "1 / 0"})
    assert (done.returncode, (tmp_path / "tests").exists()) == (2, False)
    assert "ZeroDivisionError" in done.stderr


def test_export_says_what_a_package_would_lack(gridwalk, folder):
    done = gridwalk("export", folder, "package", "--format", "icpc")
    assert done.returncode == 2
    assert "would lack its statement" in done.stderr
