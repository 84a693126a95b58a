"""A checker is tested before it is trusted."""

from dataclasses import replace

import pytest

from gridwalk.files.folders import in_memory
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.loading import stored
from gridwalk.judge.queries import Query
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.problem import Group, Points, Rule
from gridwalk.problem.rules import UNSTATED, Convention
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.steps import all_of
from tests.unit.programs import carry_out
from tests.unit.test_jury import RIGHT, WRONG, Executor, judged, sum_problem, words

TESTLIB_ORDER = "import sys; _, got, want = (files[name] for name in arguments)\n"
CMS_ORDER = "_, want, got = (files[name] for name in arguments)\n"
LEGACY_ORDER = "got, want, _ = (files[name] for name in arguments)\n"
ICPC = "exit(42 if stdin == files[arguments[1]] else 43)"
# It trusts the answer, and is careful with the output.
ASYMMETRIC = "best = int(want); ok = got.strip().isdigit() and int(got) == best\n"


def unstated(checker, **more):
    return replace(sum_problem(checkers=[checker], **more), rules=UNSTATED)


@pytest.mark.parametrize(
    ("checker", "title"),
    [
        (TESTLIB_ORDER + ASYMMETRIC + "exit(not ok)", "testlib"),
        (TESTLIB_ORDER + "print(1); exit(got != want)", "testlib"),
        (TESTLIB_ORDER + "exit(int(got) != int(want))", "testlib"),
        (CMS_ORDER + "exit(got != want)", "testlib"),
        (ICPC, "ICPC"),
        (CMS_ORDER + ASYMMETRIC + "print(float(ok))", "CMS"),
        (CMS_ORDER + "print(float(int(got) == int(want)))", "CMS"),
        (CMS_ORDER + "print(1 if got == want else 0.4)", "CMS"),
        (TESTLIB_ORDER + "print(float(got == want))", "CMS"),
        (LEGACY_ORDER + ASYMMETRIC + "print(100 * ok, 'words')", "checker_legacy"),
    ],
)
def test_the_convention_is_found_and_shown(checker, title):
    right, wrong = (judged(unstated(checker), source) for source in (RIGHT, WRONG))
    assert (right.verdict, wrong.verdict) == (Verdict.ACCEPTED, Verdict.WRONG_ANSWER)
    assert all(f"the convention of {title}:" in words(report) for report in (right, wrong))


@pytest.mark.parametrize(
    ("checker", "said"),
    [
        ("def check(): pass", "it accepts rubbish"),
        ("print(1)", "it accepts rubbish"),
        (TESTLIB_ORDER + "print('OK' if int(got) == int(want) else 'WRONG')", "it accepts rubbish"),
        ("print('usage: check FOLDER'); exit(1)", "own answer (the checker says: usage: check"),
        (TESTLIB_ORDER + "print(got == want); exit(b'banana' in got)", "it accepts rubbish"),
        ("1 / 0", "ZeroDivisionError"),
        (CMS_ORDER + ASYMMETRIC + "exit(not ok)", "the output for the answer"),
        (TESTLIB_ORDER + ASYMMETRIC + "print(float(ok))", "the output for the answer"),
    ],
)
@pytest.mark.parametrize("source", [RIGHT, WRONG, "1 / 0"])
def test_nothing_is_judged_if_no_convention_fits(checker, said, source):
    report = judged(unstated(checker), source)
    assert (report.verdict, report.passed) == (Verdict.NOT_JUDGED, None)
    assert said in words(report)


@pytest.mark.parametrize(
    ("checker", "convention", "verdict", "said"),
    [
        ("exit(42)", Convention.ICPC, Verdict.ACCEPTED, "accepts even rubbish"),
        ("exit(43)", Convention.ICPC, Verdict.NOT_JUDGED, "the jury's own answer"),
        ("exit(0)", Convention.ICPC, Verdict.NOT_JUDGED, "exited with 0, and gave no verdict"),
        (CMS_ORDER + "print(int(got == want))", Convention.TESTLIB, Verdict.NOT_JUDGED, "rubbish"),
    ],
)
def test_a_stated_convention_is_tested_too(checker, convention, verdict, said):
    report = judged(sum_problem(checkers=[checker], convention=convention), WRONG)
    assert report.verdict is verdict
    assert said in words(report)


def test_an_answer_need_not_be_a_right_output_if_the_reference_gives_one():
    checker = "exit(42 if b'sum ' + stdin == files[arguments[1]] else 43)"
    problem = sum_problem(checkers=[checker], references=[RIGHT], convention=Convention.ICPC)
    answers = (in_memory("ans", b"sum " + stored(test).answer) for test in problem.tests)
    tests = [test._replace(answer=next(answers)) for test in problem.tests]
    assert judged(replace(problem, tests=tests), RIGHT).verdict is Verdict.ACCEPTED


def test_with_no_stored_answers_the_reference_gives_them():
    problem = unstated(ICPC, references=[RIGHT])
    tests = [test._replace(answer=None) for test in problem.tests]
    assert judged(replace(problem, tests=tests), WRONG).verdict is Verdict.WRONG_ANSWER
    query = Query(Jury(replace(problem, tests=[])), b"2\n1 2\n", b"4\n")
    carry_out(query.steps(), Executor())
    assert query.report().verdict is Verdict.WRONG_ANSWER


@pytest.mark.parametrize(
    ("full", "partial", "share"),
    [
        (("ok", 0), ("points 0.25 nearly", 7), 0.25),
        (("ok", 0), ("points 1 of 10", 7), 0),
        (("points 20", 7), ("points 5", 7), 0.25),
        (("ok", 0), ("partially correct (0) no", 0), 0),
        (("ok", 0), ("partially correct (2) nearly", 2), 0.02),
        (("ok", 0), ("partially correct (40) nearly", 90), 0.4),
    ],
)
def test_testlibs_partial_credit_is_a_share_and_never_accepted(full, partial, share):
    checker = f"said, code = {full} if got == want else {partial}\n"
    problem = unstated(TESTLIB_ORDER + checker + "print(said, file=sys.stderr); exit(code)")
    own, loaded, found = Jury(problem).checker, stored(problem.tests[0]), []

    def check(output):
        found.append((yield from own.check(loaded, output)))

    for output in (loaded.answer, b"0\n"):
        carry_out(check(output), Executor())
    assert (found[0], found[1].share) == (None, share)


def test_a_class_tests_its_checker_once():
    def rubbish_runs(count):
        jury, executor, requests = Jury(unstated(ICPC)), Executor(), []
        programs = (Program(Language.PYTHON, RIGHT + "#" * n) for n in range(count))
        steps = all_of(Judge(jury, program, Timing()).steps() for program in programs)
        carry_out(steps, lambda request: requests.append(request) or executor(request))
        return sum(b"banana" in getattr(request, "input", b"") for request in requests)

    assert rubbish_runs(4) == rubbish_runs(1) > 0


def test_testlibs_points_are_out_of_what_the_test_is_worth():
    checker = "got == want and exit(0); print('points 4', file=sys.stderr); exit(7)"
    problem = unstated(TESTLIB_ORDER + checker)
    names = [test.name for test in problem.tests]
    groups = [Group("all", "all", names, Points(10 * len(names), Rule.SUM))]
    assert judged(replace(problem, groups=groups), "print(-1)").score == 4 * len(names)
