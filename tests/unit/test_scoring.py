"""Groups turn the shares of their tests into points."""

from dataclasses import replace

import pytest

from gridwalk.judge import scoring
from gridwalk.judge.verdicts import Verdict
from gridwalk.problem import Group, Points, Problem, Rule
from tests.unit.test_jury import judged
from tests.unit.test_questions import printing, problem_with


@pytest.mark.parametrize(
    ("points", "shares", "score"),
    [
        (Points(30), (1, 1, 1), 30),
        (Points(30), (1, 0.5, 1), 0),
        (Points(30, Rule.LEAST), (1, 0.5, 0.8), 15),
        (Points(100, Rule.SUM), (1, 1, 1), 100),
        (Points(30, Rule.SUM), (1, 0.5, 0), 15),
        (Points(60, Rule.SUM, {"0": 10, "1": 20, "2": 30}), (1, 0, 1), 40),
        (Points(30), (1, 1), None),
        (Points(30), (0,), 0),
        (Points(30, Rule.SUM), (0, 1), None),
    ],
)
def test_the_rules(points, shares, score):
    problem = Problem("p", "p", groups=[Group("g", "g", ["0", "1", "2"], points)])
    assert scoring.total_score(problem, dict(zip("012", shares, strict=False))) == score


def scored(*groups, **fields):
    named = [Group(name, name, list(tests), points) for name, tests, points in groups]
    return replace(problem_with(*"111111", seconds=1), groups=named, **fields)


def test_a_group_is_lost_with_one_that_it_depends_on_at_any_remove():
    groups = [("a", "01", Points(10)), ("b", "23", Points(20, requires=["a"]))]
    problem = scored(
        *groups, ("c", "4", Points(30, requires=["b"])), ("d", "5", Points(35)), free_points=5
    )
    report = judged(problem, printing(*"101111"))
    assert [each.score for each in report.scores] == [0, 0, 0, 35]
    assert (report.score, report.max_score, report.passed) == (40, 100, 5)
    report = judged(problem, "not python")
    assert (report.verdict, report.score, report.scores[3].score) == (Verdict.COMPILE_ERROR, 0, 0)


def test_the_failure_shown_is_the_smallest_of_the_first_subtask_that_is_lost():
    problem = scored(("a", "345", Points(50)), ("b", "012", Points(50)))
    assert judged(problem, printing(*"011100")).failing.input == "4\n"


@pytest.mark.parametrize("slots", [1, 3])
def test_a_test_is_skipped_only_if_it_cannot_change_the_score(slots):
    problem = scored(("a", "0123", Points(50)), ("b", "345", Points(30, Rule.SUM)))
    report = judged(problem, "print(1); seconds = 9 * (int(input()) in (0, 1, 4))", slots=slots)
    assert (report.verdict, report.score) == (Verdict.TIME_LIMIT, 20)
    assert [each.not_run for each in report.scores] == [2, 0]


def test_with_no_points_there_is_no_score():
    report = judged(problem_with("1"), printing("1"))
    assert (report.score, report.max_score, report.scores[0].score) == (None, None, None)
