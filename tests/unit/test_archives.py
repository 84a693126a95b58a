"""Archives of Kilonova, Polygon and testcase.ac."""

import pytest

from gridwalk.cli import problem_files
from gridwalk.judge import scoring
from gridwalk.problem.rules import Convention, Origin, Settings
from tests.unit.test_points_and_graders import write
from tests.unit.test_problem_files import entries, notes, read, refusal

THREE = {f"{k}-sum.{end}": "1\n" for k in (1, 2, 3) for end in ("in", "ok")}
XML = """<problem><judging input-file="" output-file=""><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<tests><test group="a" points="10"/><test group="b" points="90" cmd="gen -n 5"/></tests>
<groups><group name="b" points-policy="complete-group">
<dependencies><dependency group="a"/></dependencies></group></groups></testset></judging>
<files><executables><executable><source path="gen.py"/></executable></executables></files>
<assets><validators><validator><source path="v.py"/></validator></validators>
<solutions><solution tag="main"><source path="m.py"/></solution></solutions></assets></problem>"""
POLYGON = {"problem.xml": XML, "tests/01": "1\n", "gen.py": "", "v.py": "", "m.py": ""}


@pytest.mark.parametrize(
    ("more", "score"),
    [
        ({"points.txt": "1 10\n2 20\n3 70\n"}, 90),
        ({"notes.txt": "1 10\n"}, None),
        ({"a.properties": "time=1"}, 66),
        ({"a.properties": "groups=1,2,3\nweights=9,30,51\ndependencies=,1,\ndefault_score=10"}, 61),
    ],
)
def test_kilonovas_points(more, score):
    assert scoring.total_score(read(THREE | more), {"1-sum": 0, "2-sum": 1, "3-sum": 1}) == score


def test_kilonovas_rules():
    properties = "time=0.2\nconsole_input=false\ntest_name=sum"
    problem = read(THREE | {"a.properties": properties, "attachments/checker_legacy.cpp17": ""})
    rules = problem.rules
    assert (rules.seconds, rules.files) == (0.2, ("sum.in", "sum.out"))
    assert (rules.convention, rules.origins.memory) == (Convention.LEGACY, Origin.NOBODY)
    assert problem.checkers[0].alternatives


def test_kilonovas_flags_say_what_a_solution_is_built_with():
    executed = {"main.cpp17": "int main() {}", "sum.h": "", "checker.cpp": "", "_old.cpp": ""}
    texts = {f"attachments/{name}.att_props": '{"exec":true}' for name in executed}
    texts |= {f"attachments/{name}": text for name, text in executed.items()}
    texts |= {"attachments/grader.c": "int main() {}", "attachments/grader.c.att_props": "{}"}
    problem = read(THREE | texts | {"a.properties": "time=1"})
    included = problem.rules.included
    paths = {key.value: {file.path for file in each} for key, each in included.files.items()}
    assert paths == {"cpp": {"main.cpp", "sum.h"}, "c": {"sum.h"}}
    assert (included.needs_grader, len(problem.checkers)) == (True, 1)
    assert "attachments/_old.cpp, attachments/grader.c." in notes(problem)


def test_polygon():
    problem = read(POLYGON)
    made = problem.tests[1]
    assert (made.input.generator.arguments, made.input.request) == (("-n", "5"), None)
    assert made.checking.validator_arguments == {"v.py": ("--testset", "tests", "--group", "b")}
    assert (problem.rules.seconds, scoring.max_score(problem)) == (1.5, 100)
    assert scoring.total_score(problem, {"01": 0, "02": 1}) == 0


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (THREE | {"tests.txt": "1 10\n"}, "no points"),
        (THREE | {"a.properties": "task_type=ai"}, "Output-only"),
        (THREE | {"a.properties": "time=1", "attachments/.output_only": ""}, "Output-only"),
        (THREE | {"a.properties": "groups=1-999999999\nweights=5"}, "a.properties, groups"),
        (THREE | {"a.properties": "console_input=false\ntest_name=../a"}, "no folder"),
        (POLYGON | {"problem.xml": XML.replace("<assets>", "<assets><interactor/>")}, "Interact"),
        (POLYGON | {"problem.xml": XML.replace("cmd=", 'from-file="2" cmd=')}, "from-file"),
        (POLYGON | {"problem.xml": XML.replace('"main"', '"wrong-answer"')}, "need a reference"),
        (POLYGON | {"problem.xml": f"<!DOCTYPE problem>{XML}"}, "DOCTYPE"),
        (POLYGON | {"problem.xml": "<problem>"}, "not valid XML"),
    ],
)
def test_what_cannot_be_read_is_refused(texts, words):
    assert words in refusal(entries(texts))


def test_testcase_ac():
    names = "correct_a.py generator_1.py generator_2.py singlegen_a.py rejected_a.py testcase_1.txt"
    metadata = {"metadata.yaml": "timeLimitMs: 500\nisSpecialJudge: true"}
    problem = read(dict.fromkeys(names.split(), "1\n") | metadata)
    assert [test.name for test in problem.tests] == ["testcase_1.txt", "singlegen_a.py"]
    assert (len(problem.references), len(problem.generators), problem.rules.seconds) == (1, 2, 0.5)
    assert "isSpecialJudge" in str(problem.checkers[0].unsupported_reason)
    assert "rejected_a.py" in notes(problem)


def test_an_input_with_no_answer_stays_in_its_group():
    problem = read("a/1.in a/1.out a/2.in b/3.in b/3.out reference.py")
    assert [len(group.tests) for group in problem.groups] == [2, 1]
    assert not problem.notes


@pytest.mark.parametrize(
    ("texts", "judged"),
    [
        (POLYGON | {"problem.xml": XML.replace("m.py", "solutions/m.py")}, "solutions/m.py"),
        ({"metadata.yaml": "", "testcase_1.txt": "1\n"}, "correct_a.py"),
        ({"problem.yaml": "", "data/secret/1.in": "1\n"}, "submissions/accepted/a.py"),
    ],
)
def test_an_archive_keeps_the_reference_that_is_being_judged(tmp_path, texts, judged):
    write(tmp_path, texts | {judged: "print(1)"})
    problem = problem_files.read(str(tmp_path), Settings(), [str(tmp_path / judged)])
    assert [(each.name, len(each.alternatives)) for each in problem.references] == [(judged, 1)]
