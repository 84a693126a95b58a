"""The experiments on C and C++, and trying one input, with a stand-in for each build."""

import random

import pytest

from gridwalk.judge.judge import Judge
from gridwalk.judge.timing import Timing
from gridwalk.judge.trial import Trial
from gridwalk.judge.verdicts import Verdict
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Ending, Run
from tests.unit.programs import carry_out, jury_of
from tests.unit.test_judging import crash, right, side_of

FINDING = "solution.cpp:2:1: runtime error: division by zero"
TINY = "2\n1 2\n3 4\n0\n"
shells = pytest.mark.parametrize("is_page", [False, True], ids=["command line", "page"])


def report_of(run, source="int x;", *, is_page=False, text=None, is_marking=False):
    """run(build, job) stands for the program. The page has only sanitized builds."""
    given, builds = (jury_of("cave"), Program(Language.CPP, source), Timing()), {}
    judge = Judge(*given, is_marking=is_marking) if text is None else Trial(*given, text.encode())

    def reply_to(request):
        if not isinstance(request, Build):
            return run(builds[request.build], request)
        assert request.defines == ("BOJ",)
        build = request._replace(sanitized=request.sanitized or is_page)
        builds[request] = build
        return Built(True, sanitized=build.sanitized)

    carry_out(judge.steps(), reply_to)
    return judge.report()


def wrong(number):
    return Run(Ending.EXITED, f"Problem 1: {number}\n".encode())


@shells
def test_luck_on_the_largest_test_is_warned_of(is_page):
    def run(build, job):
        is_found = build.sanitized and side_of(job.input) == 125
        if is_found and not is_page:  # a native sanitizer ends the program
            return crash(FINDING)
        return right(job)._replace(stderr=FINDING * is_found, seconds=0.4)

    report = report_of(run, is_page=is_page)
    assert (report.verdict, report.hint.line) == (Verdict.ACCEPTED, 2)
    assert "by luck" in str(report.hint.words)


@shells
@pytest.mark.parametrize("chance", [0, 0.3, 0.74, 1])
def test_uninitialised_memory_is_rejected_however_often_it_does_harm(is_page, chance):
    rng = random.Random(1)

    def run(build, job):
        if build.sanitized:
            return right(job) if build.zeroed else wrong(-1)
        return wrong(rng.randrange(1000, 10**6)) if rng.random() < chance else right(job)

    report = report_of(run, is_page=is_page)
    assert (report.verdict, side_of(report.failing.input)) == (Verdict.WRONG_ANSWER, 2)
    assert report.passed is None
    assert "uninitialised" in str(report.hint.words)
    assert report_of(run, is_page=is_page, is_marking=True).passed == 0  # none counts by luck


@shells
@pytest.mark.parametrize("is_random", [False, True])
def test_another_mistake_is_not_called_uninitialised_memory(is_page, is_random):
    rng = random.Random(1)
    report = report_of(lambda *_: wrong(1000 + is_random * rng.randrange(999)), is_page=is_page)
    assert (report.verdict, report.hint) == (Verdict.WRONG_ANSWER, None)


@pytest.mark.parametrize("text", [None, TINY])
@pytest.mark.parametrize("does_it_matter", [False, True])
def test_mixed_streams_are_named_only_if_they_matter(text, does_it_matter):
    def run(build, job):
        is_synced = "\nios::sync_with_stdio( true);" in build.program.source
        return right(job) if is_synced and does_it_matter else wrong(1000)

    source = '// sync_with_stdio(0)\nios::sync_with_stdio( false );\nscanf("%d", &n);'
    hint = report_of(run, source, text=text).hint
    assert (hint and hint.line) == (2 if does_it_matter else None)


@pytest.mark.parametrize(
    ("text", "run", "verdict", "expected"),
    [
        (TINY, wrong(7), Verdict.ACCEPTED, "Problem 1: 7\n"),
        (TINY, wrong(8), Verdict.WRONG_ANSWER, "Problem 1: 7\n"),
        (TINY, wrong(7)._replace(code=1), Verdict.RUNTIME_ERROR, "Problem 1: 7\n"),
        (TINY[:-2], wrong(7), Verdict.ACCEPTED, "Problem 1: 7\n"),
        (TINY[:-2], wrong(7)._replace(code=1), Verdict.NOT_JUDGED, "Problem 1: 7\n"),
        ("2\n1 2\n3\n", wrong(7), Verdict.NOT_JUDGED, None),
        ("2\n1 2\n3\n", wrong(7)._replace(code=1), Verdict.NOT_JUDGED, None),
    ],
)
def test_a_trial_shows_all_of_one_run(text, run, verdict, expected):
    def program(build, job):
        assert job.input == text.encode()
        return run._replace(stderr=FINDING if build.sanitized else "d = 4", seconds=0.25)

    report = report_of(program, text=text)
    assert (report.verdict, report.tried) == (verdict, (run.output.decode(), expected))
    assert (report.log, report.seconds, report.hint.line, report.failing) == (
        "d = 4",
        0.25,
        2,
        None,
    )
