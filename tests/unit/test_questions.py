"""A verdict that turns on a rule which nobody has stated is a question."""

import json

import pytest

from gridwalk.classroom import table
from gridwalk.classroom.marking import Marking
from gridwalk.classroom.solutions import Solution
from gridwalk.judge.jury import Jury
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.problem import questions
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Build, Ending, Run
from tests.unit.programs import carry_out
from tests.unit.test_jury import Executor, judged, words
from tests.unit.test_problem_files import package, read

RIGHT, WRONG, ASKS = Verdict.ACCEPTED, Verdict.WRONG_ANSWER, Verdict.NOT_JUDGED


def problem_with(*answers, **settings):
    """The input of each test is its number."""
    files = {f"{n}.in": f"{n}\n" for n in range(len(answers))}
    return read(files | {f"{n}.out": f"{a}\n" for n, a in enumerate(answers)}, **settings)


def printing(*outputs):
    return f"print({outputs!r}[int(input())])"


def marked(problem, *sources, executor=None):
    solutions = [Solution("a.py", Language.PYTHON, source) for source in sources]
    marking = Marking(Jury(problem), solutions, Timing())
    carry_out(marking.steps(), executor or Executor(), slots=2)
    return marking.all_reports()


@pytest.mark.parametrize(
    ("answer", "output", "verdict"),
    [
        ("0.333333333", "0.3333333333333333", ASKS),
        ("0.333333333", "0.33", ASKS),
        ("0.3", "0.3333", ASKS),
        ("1.000000000", "1", ASKS),
        ("2", "2.000000", ASKS),
        ("0.000", "-0.0", ASKS),
        ("12345678.5", "1.23457e+07", ASKS),
        ("YES", "Yes", ASKS),
        ("0 1 2", "0\n1\n2", ASKS),
        ("YES 0.50", "yes\n0.5", ASKS),
        ("0.333333333", "0.3", WRONG),
        ("66.666666667", "66", WRONG),
        ("1000000007", "1000000008", WRONG),
        ("1000000007", "1000000008.0", WRONG),
        ("7", "007", WRONG),
        ("1 2", "12", WRONG),
        ("0.5", "0.5 0.5", WRONG),
        ("0.5", "nan", WRONG),
    ],
)
def test_only_a_slight_difference_is_a_question(answer, output, verdict):
    report = judged(problem_with(answer), printing(output))
    assert (report.verdict, bool(report.question)) == (verdict, verdict is ASKS)


@pytest.mark.parametrize(
    ("settings", "verdicts"),
    [
        ({"tolerance": 1e-6}, [RIGHT, WRONG, WRONG]),
        ({"comparison": "words"}, [WRONG, RIGHT, WRONG]),
        ({"comparison": "words", "tolerance": 1e-6}, [RIGHT, RIGHT, RIGHT]),
        ({"comparison": "exact"}, [WRONG, WRONG, WRONG]),
    ],
)
def test_each_answer_settles_it(settings, verdicts):
    problem = problem_with("A 0.100000000", **settings)
    reports = marked(problem, *map(printing, ("A 0.100001000", "a\n0.100000000", "a 0.1")))
    assert [(each.verdict, each.question) for each in reports] == [(v, None) for v in verdicts]


def test_a_package_asks_nothing():
    report = judged(read(package()), "print('1.0')")
    assert (report.verdict, report.question) == (WRONG, None)


def test_a_real_difference_elsewhere_is_wrong_but_the_mark_waits_and_a_class_is_asked_once():
    problem = problem_with("YES", "NO")
    outputs = [("Yes", "YES"), ("Yes", "No"), ("NO", "NO"), ("YES", "NO")]
    reports = marked(problem, *(printing(*each) for each in outputs))
    assert [(each.verdict, each.passed, bool(each.question)) for each in reports] == [
        (WRONG, None, True),
        (ASKS, None, True),
        (WRONG, 1, False),
        (RIGHT, 2, False),
    ]
    assert reports[0].failing.input == "1\n"
    assert table.questions(reports) == [questions.COMPARISON]


def test_with_no_limit_a_slow_solution_is_accepted_and_told_so():
    report = judged(problem_with("1"), "print(1); seconds = 9.5")
    assert (report.verdict, report.seconds) == (RIGHT, 9.5)
    assert "No time limit was given" in words(report)


@pytest.mark.parametrize(
    ("settings", "passed", "question"),
    [({}, None, questions.TIME_LIMIT), ({"seconds": 1}, 3, None)],
)
def test_a_mark_counts_every_test_under_a_stated_limit(settings, passed, question):
    problem = problem_with(*"111111", **settings)
    (report,) = marked(problem, "print(1); seconds = 99 * (int(input()) < 3)")
    assert (report.verdict, report.passed, report.question) == (
        Verdict.TIME_LIMIT,
        passed,
        question,
    )


def test_there_is_no_mark_if_the_browser_could_not_run_a_test():
    executor = Executor()

    def browser(request):
        is_deep = not isinstance(request, Build) and request.input == b"2\n"
        return Run(Ending.UNSUPPORTED, detail="stack") if is_deep else executor(request)

    (report,) = marked(problem_with(*"123"), "print(1)", executor=browser)
    assert (report.verdict, report.passed, report.scores) == (WRONG, None, ())


def test_the_command_line_shows_the_options_and_takes_them(gridwalk, tmp_path):
    (tmp_path / "p").mkdir()
    files = {"p/1.in": "1\n", "p/1.out": "YES\n", "a.py": "print('Yes')"}
    asked = gridwalk("judge", "p", "a.py", "--json", **files)
    assert (asked.returncode, json.loads(asked.stdout)[0]["question"]) == (
        2,
        "How should outputs be compared?",
    )
    assert all(option in asked.stderr for option in ("--tolerance E", "--words", "--exact"))
    codes = [gridwalk("judge", "p", "a.py", option).returncode for option in ("--words", "--exact")]
    assert codes == [0, 1]
