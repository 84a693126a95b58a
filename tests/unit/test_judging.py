"""The judge's loop, on right, wrong, slow and unsteady programs."""

import itertools
import random
import sys

import pytest

import gridwalk
from gridwalk.executors.native import process
from gridwalk.grids.judging.problem import builtin
from gridwalk.grids.loading import load
from gridwalk.judge.judge import Judge
from gridwalk.judge.scheduler import Scheduler
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.problem.rules import Limits
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Built, Ending, Run
from tests.solutions import RIGHT, SLOW, WRONG, problem_of
from tests.unit.programs import in_process, judged, jury_of, runner
from tests.unit.simulated import simulated


def right(job, name="cave"):
    try:
        return Run(Ending.EXITED, gridwalk.solve(job.input, name).output.encode())
    except gridwalk.InputError:
        return crash("ValueError")


def crash(stderr):
    return Run(Ending.EXITED, b"", stderr, code=1)


def side_of(text):
    return max(grid.side for grid in load(text).cases)


def notes(report):
    return " ".join(map(str, report.notes))


@pytest.mark.parametrize("name", RIGHT)
@pytest.mark.slow
def test_right_solutions_are_accepted(name):
    report = judged(problem_of(name), runner(RIGHT[name]))
    assert (report.verdict, report.passed) == (Verdict.ACCEPTED, report.total), report


@pytest.mark.parametrize("case", [w for w in WRONG if w.verdict != SLOW], ids=lambda w: w.name)
@pytest.mark.slow
def test_wrong_solutions_are_caught_and_shrunk(case):
    run = simulated(case.source)

    def strictly(job):
        assert load(job.input).breaches() == []
        return run(job)

    report = judged(case.problem, strictly, shrinking_runs=250 if case.side < 30 else 150)
    assert report.verdict.value == case.verdict
    assert case.side <= side_of(report.failing.input) <= case.side + 2
    if case.hint:
        assert case.hint in str(report.hint.words)


@pytest.mark.parametrize("case", [w for w in WRONG if w.verdict == SLOW], ids=lambda w: w.name)
def test_slow_solutions_are_caught(case):
    """Their time grows exponentially, so no machine is fast enough to change the verdict."""
    report = judged(
        case.problem, lambda j: process.run([sys.executable, "-c", case.source], j), seconds=0.25
    )
    assert report.verdict is Verdict.TIME_LIMIT


def test_nothing_more_can_go_from_a_shrunk_input():
    """The bug here needs a 7 in one case and, in a later one, a 3 below a cell of 5 or more."""

    def run(job):
        grids = list(load(job.input).cases)
        first = next((at for at, grid in enumerate(grids) if 7 in grid.cells), len(grids))
        pairs = (zip(g.cells, g.cells[g.side :], strict=False) for g in grids[first + 1 :])
        fails = any(above >= 5 and below == 3 for grid in pairs for above, below in grid)
        return crash("") if fails else right(job)

    report = judged("cave", run)
    grids = list(load(report.failing.input).cases)
    assert "cut short" not in notes(report)
    assert [sorted(grid.cells) for grid in grids] == [[0, 0, 0, 7], [0, 0, 3, 5]]
    assert "left over" in str(report.hint.words)


def test_shrinking_keeps_to_the_same_failure():
    report = judged(
        "cave", lambda j: crash("ValueError" if j.input.count(b"\n") < 5 else "IndexError")
    )
    assert report.log == "IndexError"


def test_a_judge_that_is_stopped_does_not_accept():
    judge = Judge(jury_of("cave"), Program(None, None), Timing())
    scheduler = Scheduler(judge.steps(), 1)
    for reply_to in (lambda _build: Built(True), right, right):
        ((number, request),) = scheduler.orders()
        scheduler.reply(number, reply_to(request))
    assert (judge.report().verdict, judge.report().passed) == (Verdict.NOT_JUDGED, None)


@pytest.mark.parametrize("chance", [0.1, 0.5, 0.8])
@pytest.mark.parametrize("seed", range(5))
def test_no_input_is_blamed_for_a_program_that_fails_at_random(chance, seed):
    rng, runs = random.Random(seed), itertools.count()

    def run(job):
        """Luck could carry it through a short suite, so one failure is certain."""
        return crash("") if rng.random() < chance or next(runs) == 12 else right(job)

    report = judged("cave", run)
    assert report.verdict in (Verdict.RUNTIME_ERROR, Verdict.NOT_JUDGED)
    assert (report.failing, report.hint) == (None, None)
    assert "same way each time" in str(report.cause)


def test_a_failure_seen_once_gives_no_verdict():
    runs = itertools.count()
    report = judged("cave", lambda job: crash("") if next(runs) == 3 else right(job))
    assert (report.verdict, report.failing) == (Verdict.NOT_JUDGED, None)


def test_one_time_out_is_put_down_to_the_machine():
    runs = itertools.count()
    report = judged("cave", lambda job: Run(Ending.TIME) if next(runs) in (3, 9) else right(job))
    assert report.verdict is Verdict.ACCEPTED


def test_a_time_out_on_the_last_test_does_not_show_that_a_program_never_prints():
    def run(job):
        return Run(Ending.TIME if side_of(job.input) > 100 else Ending.EXITED)

    assert judged("cave", run).failing


def test_a_slow_program_is_told_of_its_other_answers_and_is_not_shrunk():
    inputs = []

    def run(job):
        inputs.append(job.input)
        return right(job)._replace(seconds=2.5 if side_of(job.input) > 100 else 0.1)

    report = judged("cave", run, seconds=1)
    assert (report.verdict, report.seconds) == (Verdict.TIME_LIMIT, 2.5)
    quick = sum(side_of(text) <= 100 for text in inputs)
    assert f"The {quick} other tests that it finished were right" in notes(report)
    assert inputs.count(report.failing.input.encode()) == 2
    assert (len(inputs), report.passed) == (quick + 3, None)


def test_a_wrong_answer_after_a_time_out_is_found():
    def run(job):
        if side_of(job.input) == 4:
            return Run(Ending.TIME)
        return Run(Ending.EXITED, b"0") if side_of(job.input) > 100 else right(job)

    report = judged("cave", run, shrinking_runs=5)
    assert report.verdict is Verdict.WRONG_ANSWER
    assert "too slow as well" in notes(report)


def test_running_out_of_stack_on_a_tiny_input_is_the_programs_fault():
    def run(job):
        return Run(Ending.UNSUPPORTED, detail="stack") if b" 7" in job.input else right(job)

    report = judged("cave", run)
    assert (report.verdict, sorted(report.failing.input.split())) == (
        Verdict.RUNTIME_ERROR,
        [*"000027"],
    )
    assert "out of stack" in str(report.cause)


def test_what_a_shell_cannot_run_is_not_judged_after_the_rest():
    def run(job):
        is_large = side_of(job.input) > 100
        return Run(Ending.UNSUPPORTED, detail="stack") if is_large else right(job)

    report = judged("cave", run)
    assert (report.verdict, report.failing) == (Verdict.NOT_JUDGED, None)
    assert "browser's stack" in str(report.cause)
    assert "not run" not in notes(report)


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        ("open('no such input.txt')", Verdict.RUNTIME_ERROR, "opens no such input.txt"),
        ("import my_helpers", Verdict.NOT_JUDGED, "needs my_helpers"),
        ("import colections", Verdict.RUNTIME_ERROR, "line 1: ModuleNotFoundError"),
        ("import sortedcontainers.absent", Verdict.NOT_JUDGED, "needs sortedcontainers"),
        ("import collections.deque", Verdict.RUNTIME_ERROR, "from collections import deque"),
        ("import msvcrt", Verdict.RUNTIME_ERROR, "only on Windows"),
        ("pass", Verdict.WRONG_ANSWER, "the output is empty"),
        (" \n", Verdict.COMPILE_ERROR, "empty"),
        (RIGHT["maze"], Verdict.WRONG_ANSWER, "passes the sample of maze, but was judged on cave"),
    ],
    ids=range(9),
)
def test_no_input_is_blamed_for_a_fault_of_the_set_up(source, verdict, words):
    report = judged("cave", in_process(source), source=source)
    assert (report.verdict, report.failing) == (verdict, None)
    assert words in f"{report.cause} {report.hint and report.hint.words}"


@pytest.mark.parametrize(("name", "is_named"), [("input.txt", True), ("unused.txt", False)])
def test_a_leftover_file_is_named_only_if_giving_it_helps(name, is_named):
    def run(job):
        return right(job) if "input.txt" in job.files else Run(Ending.EXITED)

    report = judged("cave", run, source=f'freopen("{name}", "r", stdin);')
    assert ("opens input.txt" in str(report.hint and report.hint.words)) is is_named


def test_a_program_that_passes_by_luck_is_accepted_with_a_warning():
    stderr = "solution.cpp:2:1: runtime error: index 3 out of bounds for type 'int[3]'"
    report = judged(
        "cave",
        lambda job: right(job)._replace(stderr=stderr),
        source="int a[3];\na[n] = 0;",
        language=Language.CPP,
        built=Built(True, sanitized=True),
    )
    assert report.verdict is Verdict.ACCEPTED
    assert "by luck" in str(report.hint.words)
    assert str(report.blames[0].words) == "line 2: index 3 is outside `a[3]`"


def test_a_program_that_prints_nothing_is_still_told_its_line():
    stderr = "solution.cpp:1:1: runtime error: division by zero"
    built = Built(True, sanitized=True)
    report = judged(
        "cave",
        lambda _: Run(Ending.EXITED, b"", stderr),
        source="x",
        language=Language.CPP,
        built=built,
    )
    assert (str(report.hint.words), report.failing) == ("line 1: it divides by zero", None)


def test_limits():
    languages = None, Language.CPP, Language.PYTHON
    assert [Timing().limits(builtin("maze"), each).seconds for each in languages] == [1, 1, 3]
    assert Timing().limits(builtin("cave"), Language.PYTHON) == (5, 544 * 2**20)
    assert Timing().limits(builtin("cave"), Language.JAVA) == (3, 528 * 2**20)
    assert Timing(0.25).seconds(Limits(3)) == 0.25
    paces = iter([2, 4, 0.5])
    timing = Timing(pace=lambda: next(paces))
    seen = [timing.seconds(Limits(3))]
    for _ in range(2):
        timing.measure()
        seen.append(timing.seconds(Limits(3)))
    assert seen == [6, 12, 12]
