"""Work runs side by side, and its results do not depend on that."""

import random
from functools import partial
from itertools import count

import pytest

from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.scheduler import Scheduler
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Ending, Job, Run
from gridwalk.programs.steps import Once, all_of, side_by_side
from tests.unit.programs import carry_out
from tests.unit.test_jury import RIGHT, VALID, WRONG, judged, sum_problem
from tests.unit.test_search import LIST, RecordingExecutor, problem_of

BUILD = Build(Program(None, None), 1)


def echo(number, **fields):
    run = yield Job(BUILD, b"%d" % number, 1, 1, 1, 1, **fields)
    return int(run.output)


def echoing(request):
    return Built(True) if isinstance(request, Build) else Run(Ending.EXITED, request.input)


def inputs(scheduler):
    return [int(request.input) for _number, request in scheduler.orders()]


def test_results_come_in_order_however_they_finish():
    assert carry_out(all_of(map(echo, range(20))), echoing, 4, max) == [*range(20)]


def test_an_error_of_work_ahead_is_raised_only_if_it_is_reached():
    def first_over(limit):
        def item(number):
            return (yield from echo(number)) // (3 - number)

        for steps in side_by_side(map(item, count())):
            if (found := (yield from steps)) > limit:
                return found
        return None

    def first_four_backwards(running):
        return max(number for number in running if number <= 4)

    assert carry_out(first_over(1), echoing, 4, first_four_backwards) == 2
    with pytest.raises(ZeroDivisionError):
        carry_out(first_over(2), echoing, 4)


def test_the_outer_batch_is_served_first():
    rows = (all_of(map(echo, range(10 * row, 10 * row + 9))) for row in range(3))
    assert inputs(Scheduler(all_of(rows), 4)) == [0, 10, 20, 1]


def test_one_program_may_be_kept_to_one_run_at_a_time():
    assert inputs(Scheduler(all_of(map(echo, range(9))), 4, runs_per_build=1)) == [0]


def test_a_job_that_must_run_alone_does_though_the_batch_has_no_end():
    def main():
        for steps in side_by_side(echo(n, is_alone=n == 1) for n in count()):
            if (yield from steps) == 5:
                return

    scheduler, running, seen = Scheduler(main(), 3), {}, []
    while running.update(scheduler.orders()) or not scheduler.is_done:
        seen.append([int(job.input) for job in running.values()])
        scheduler.reply(min(running), echoing(running.pop(min(running))))
    assert [each for each in seen if 1 in each] == [[1]]


def test_a_build_and_shared_work_are_done_once():
    once, asked = Once(partial(echo, 7)), []

    def item(_number):
        yield BUILD
        return (yield from once.result())

    def executor(request):
        asked.append(request)
        return echoing(request)

    assert carry_out(all_of(map(item, range(5))), executor, 3) == [7] * 5
    assert len(asked) == 2


def test_shared_work_that_was_stopped_starts_again():
    once = Once(partial(echo, 7))
    Scheduler(once.result(), 1).orders()
    assert carry_out(once.result(), echoing) == 7


@pytest.mark.parametrize("slots", [2, 5])
@pytest.mark.parametrize("source", [RIGHT, WRONG], ids=["right", "wrong"])
@pytest.mark.parametrize(
    "problem",
    [
        sum_problem(validators=[VALID], references=[WRONG, RIGHT]),
        problem_of(LIST.replace("200000", "50"), RIGHT),
    ],
    ids=["stored", "generated"],
)
def test_a_report_does_not_depend_on_how_many_ran_at_once(problem, source, slots):
    shuffled = {"slots": slots, "choose": random.Random(slots).choice}
    alone = judged(problem, source, RecordingExecutor())
    assert judged(problem, source, RecordingExecutor(), **shuffled) == alone


def timed(is_slow, timing, slots):
    """The report, and the limit of each run of the first test."""
    executor, limits = RecordingExecutor(), []

    def reply_to(request):
        if isinstance(request, Job) and request.input == b"1\n7\n":
            limits.append(request.seconds)
        is_late = isinstance(request, Job) and is_slow(request)
        return Run(Ending.TIME) if is_late else executor(request)

    judge = Judge(Jury(sum_problem()), Program(Language.PYTHON, RIGHT), timing)
    carry_out(judge.steps(), reply_to, slots)
    return judge.report(), limits


def test_a_time_out_counts_only_if_it_was_seen_alone():
    assert timed(lambda job: not job.is_alone, Timing(), 3)[0].verdict is Verdict.ACCEPTED
    assert timed(lambda job: True, Timing(), 3)[0].verdict is Verdict.TIME_LIMIT


@pytest.mark.parametrize(("later_pace", "limits"), [(1.1, [3, 3]), (2, [3, 3, 6])])
def test_a_time_out_is_run_a_third_time_only_if_the_limit_rises(later_pace, limits):
    paces = iter([1])
    timing = Timing(pace=lambda: next(paces, later_pace))
    assert timed(lambda job: True, timing, 2)[1] == limits
