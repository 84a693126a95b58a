"""The points of ICPC packages, the tests that their groups share, and DOMjudge's exports."""

import io
import json
from zipfile import ZipFile, ZipInfo

import pytest

from gridwalk.files.folders import in_zip
from gridwalk.judge import scoring
from gridwalk.judge.conventions import CALLS, Credit
from gridwalk.problem.formats import files
from gridwalk.problem.formats.reading import read_problem
from gridwalk.problem.rules import Convention, Settings
from tests.unit.test_points_and_graders import write
from tests.unit.test_problem_files import CURRENT, entries, package, read, refusal

SCORING = "type: scoring\n"
TESTS = ["sample/1", *(f"secret/{group}/{n}" for group in "ab" for n in (1, 2, 3))]
DATA = {f"data/{test}.{end}": "1\n" for test in TESTS for end in ("in", "ans")}
CONTINUE = "on_reject: continue\n"


def legacy(root=CONTINUE + "grader_flags: ignore_sample", secret="grader_flags: ''", a="", b=""):
    settings = {"": root, "secret/": secret, "secret/a/": a, "secret/b/": b}
    yaml = {f"data/{folder}testdata.yaml": text for folder, text in settings.items()}
    return DATA | yaml | {"problem.yaml": SCORING}


def current(secret="", a="max_score: 40", b="max_score: 60"):
    settings = {"": secret, "a/": a, "b/": b}
    yaml = {f"data/secret/{folder}test_group.yaml": text for folder, text in settings.items()}
    return DATA | yaml | {"problem.yaml": CURRENT + SCORING}


@pytest.mark.parametrize(
    ("texts", "failed", "score", "most"),
    [
        (legacy(), "secret/a/2", 5, 6),
        (legacy(), "sample/1", 6, 6),
        (legacy(root=""), "secret/a/2", 2, 7),
        (legacy(root=""), "sample/1", 0, 7),
        (legacy(root="", a="grader_flags: always_accept"), "secret/a/2", 5, 7),
        (legacy(secret="grader_flags: sum\naccept_score: 5", a="grader_flags: min"), "", 20, 20),
        (legacy(a="grader_flags: max min\naccept_score: 30"), "secret/a/3", 3, 33),
        (legacy(a="grader_flags: max\naccept_score: 30"), "secret/a/3", 33, 33),
        (legacy(secret="grader_flags: avg\naccept_score: 60"), "secret/b/1", 50, 60),
        (current(), "secret/a/1", 60, 100),
        (current(b="max_score: 60\nscore_aggregation: sum"), "secret/b/1", 80, 100),
        (current(b="max_score: 60\nrequire_pass: secret/a"), "secret/a/1", 0, 100),
        (current(secret="require_pass: sample"), "sample/1", 0, 100),
        (current(secret="score_aggregation: pass-fail"), "secret/b/3", 0, 100),
        (DATA | {"problem.yaml": CURRENT + SCORING}, "secret/a/1", 83.333333, 100),
    ],
)
def test_scores(texts, failed, score, most):
    problem = read(texts)
    shares = {test: float(test != failed) for test in TESTS}
    assert (scoring.total_score(problem, shares), scoring.max_score(problem)) == (score, most)


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (legacy(a="reject_score: 1"), "reject_score: 1 (data/secret/a/testdata.yaml)"),
        (legacy(a="accept_score: -1"), "accept_score: -1"),
        (legacy(a="range: 0 2"), "range: the tests are worth more, 3 points"),
        (legacy(a="grader_flags: median"), '"median" is not a known flag'),
        (legacy(secret="grader_flags: min"), "grader_flags: min"),
        (legacy(a="grader_flags: avg\non_reject: break"), "on_reject: break, avg"),
        (legacy() | {"problem.yaml": SCORING + "grading: {objective: min}"}, "objective: min"),
        (legacy() | {"data/secret/c/testdata.yaml": ""}, "secret/c: this group has no tests"),
        (legacy() | {"data/secret/a/4.in": ""}, "4.in: it has no answer"),
        (legacy() | {"data/secret/a/4.ans": ""}, "4.ans: the input of this answer is missing"),
        (current(a=""), "data/secret/a: scores with no upper limit"),
        (current(a="max_score: 50"), "worth more, 110 points"),
        (current(a="max_score: 40\nrequire_pass: secret/b"), '"secret/b" is not a known value'),
    ],
)
def test_what_points_cannot_say_is_refused(texts, words):
    assert words in refusal(entries(texts))


def test_a_validators_scores_are_out_of_the_range():
    texts = legacy(a="range: 0 30", b="range: 0 70\ngrader_flags: min") | {
        "problem.yaml": SCORING + "validation: custom score",
        "output_validators/v.py": "",
    }
    problem = read(texts)
    assert [scoring.worth(problem, test) for test in TESTS[::3]] == [None, 10, 70]


@pytest.mark.parametrize(
    ("writes", "options", "score"),
    [
        ("write(4)", [], 12 + 4),
        ("write(4)", ["--points", "secret/a=60", "--points", "secret/b=35"], 24 + 2),
        ("pass", [], None),
    ],
)
def test_a_validator_must_score_and_is_out_of_its_own_points(
    gridwalk, tmp_path, writes, options, score
):
    validator = "import sys\ndef write(n): open(sys.argv[3] + 'score.txt', 'w').write(str(n))\n"
    texts = legacy(secret=CONTINUE, a="range: 0 30", b="range: 0 70\ngrader_flags: min") | {
        "problem.yaml": SCORING + "validation: custom score",
        "output_validators/v.py": f"{validator}{writes}\nsys.exit(42)",
    }
    write(tmp_path, {"a.py": "print(1)"} | {f"p/{path}": text for path, text in texts.items()})
    (row,) = json.loads(gridwalk("judge", "p", "a.py", "--json", *options).stdout)
    assert row["score"] == score
    assert ("gave no score" in row["cause"]) == (score is None)


def test_points_for_a_group_that_had_none_must_be_earned():
    problem = read(current(a="max_score: 0\nscore_aggregation: sum"), points={"secret/a": 9})
    shares = {test: float(test != "secret/a/1") for test in TESTS}
    assert scoring.total_score(problem, shares) == 60


@pytest.mark.parametrize(
    ("code", "written", "credit"),
    [
        (42, {"score": b"2.5\n"}, Credit(2.5, is_share=False, is_accepted=True)),
        (42, {"score_multiplier": b"0.5"}, Credit(0.5, is_accepted=True)),
        (42, {"score_multiplier": b"2"}, None),
        (42, {"score": b"many"}, None),
        (42, {"score": b"1", "score_multiplier": b"1"}, None),
        (43, {"score": b"5"}, Credit(0)),
    ],
)
def test_a_validators_score_files(code, written, credit):
    class Run:
        files = {f"feedback/{name}.txt": data for name, data in written.items()}  # noqa: RUF012

    Run.code = code
    assert CALLS[Convention.ICPC].credit(Run) == credit


def zipped(texts, links):
    with ZipFile(stream := io.BytesIO(), "w") as archive:
        for path, text in texts.items():
            archive.writestr(path, text)
        for path, target in links.items():
            link = ZipInfo(path)
            link.external_attr = 0o120777 << 16
            archive.writestr(link, target)
    return in_zip(stream)


def with_links(b, more=None):
    links = {f"data/secret/b/0.{end}": f"../a/1.{end}" for end in ("in", "ans")}
    texts = legacy(b=b) | {"input_validators/v.py": ""} | (more or {})
    return read_problem("sum", zipped(texts, links), Settings())


def test_a_linked_test_is_one_test_in_both_groups():
    problem = with_links("input_validator_flags: big")
    _sample, a, b = problem.groups
    assert (len(problem.tests), b.tests[0]) == (len(TESTS), a.tests[0])
    assert b.validator_arguments == {"input_validators/v.py": ("big",)}


def test_a_linked_test_that_is_checked_in_another_way_is_another_test():
    assert len(with_links("output_validator_flags: case_sensitive").tests) == len(TESTS) + 1


def test_links_do_not_count_towards_the_limits(monkeypatch):
    monkeypatch.setattr(files, "LARGEST_PROBLEM", 1500)
    monkeypatch.setattr(files, "MOST_TESTS", len(TESTS))
    assert with_links("", {"data/secret/a/1.in": "1" * 1000}).tests[-1].input.size == 1000


@pytest.mark.parametrize(
    ("target", "words"),
    [("../../../1.in", "leads out"), ("/1.in", "leads out"), ("2.in", "not an ordinary file")],
)
def test_a_link_that_leads_to_no_file_of_the_zip_is_refused(target, words):
    texts = package("", {"data/secret/2.ans": ""})
    assert words in refusal(zipped(texts, {"data/secret/2.in": target}))


def test_an_input_with_no_answer_gets_the_references():
    problem = read(package("", {"data/secret/2.in": "22\n", "submissions/accepted/a.py": ""}))
    assert [test.answer is None for test in problem.tests] == [False, True]


@pytest.mark.parametrize("folder", ["output_validators", "output_validators/sum_cmp"])
def test_a_domjudge_export_with_a_checker(folder):
    ini = {"domjudge-problem.ini": "special_compare='sum_cmp'"}
    checker = {f"{folder}/{name}": "" for name in ("build", "check.cpp")}
    assert [each.name for each in read(package("name: Sum", ini | checker)).checkers] == [folder]
    assert "special_compare" in refusal(entries(package("", ini)))
