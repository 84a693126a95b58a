"""Several judgings at once on the page: no lane may change another's mark."""

import pytest

from gridwalk.files.folders import in_memory
from gridwalk.judge.verdicts import Verdict
from gridwalk.page import lanes
from gridwalk.page import problems as owning
from gridwalk.page.judging import Judging
from gridwalk.page.lanes import Company
from gridwalk.programs.requests import Ending, Run

OWN = {"id": "lanes", "name": "echo", "settings": {}, "files": []}
TESTS = {"1.in": "1\n", "1.out": "1\n", "2.in": "2\n", "2.out": "2\n"}


@pytest.fixture
def judging(monkeypatch):
    """Gives a Judging, with these files in the own problem."""

    def with_files(files):
        entries = [in_memory(path, text.encode()) for path, text in files.items()]
        monkeypatch.setattr(owning, "entries_of", lambda _own: entries)
        monkeypatch.setattr(owning, "_latest", None)
        return Judging()

    return with_files


def start(judging, lane, source="print(input())", language="python"):
    return judging.judge_start(lane, OWN, source, language, "class")


def reply(judging, lane, step, *, is_slow=False):
    """Every program prints its input."""
    if "build" in step:
        return judging.judge_built(lane, {"succeeded": True})
    run = Run(Ending.TIME if is_slow else Ending.EXITED, step["job"].input)
    return judging.judge_ran(lane, run._asdict())


def finish(judging, lane, step, is_slow):
    while step:
        step = reply(judging, lane, step, is_slow=is_slow(step))
    return judging.judge_report(lane)


def test_a_time_out_counts_only_if_it_was_seen_alone(judging):
    judging = judging(TESTS)
    first, second = start(judging, 0), start(judging, 1)
    crowded = finish(judging, 0, first, lambda step: not step["isAlone"])
    slow = finish(judging, 1, second, lambda _step: True)
    assert (crowded.verdict, crowded.passed) == (Verdict.ACCEPTED, 2)
    assert slow.verdict is Verdict.TIME_LIMIT


@pytest.mark.parametrize("has_visitor", [False, True])
def test_a_run_is_repeated_alone_only_if_it_had_company(judging, has_visitor):
    judging = judging(TESTS)
    step = reply(judging, 0, start(judging, 0))
    if has_visitor:
        start(judging, 1)
        judging.judge_leave(1)
    assert reply(judging, 0, step, is_slow=True)["isAlone"] is has_visitor


@pytest.mark.parametrize(("later_pace", "limits"), [(1.1, [3, 3]), (2, [3, 3, 6])])
def test_a_time_out_is_run_a_third_time_only_if_the_limit_rises(judging, later_pace, limits):
    judging, jobs = judging(TESTS), []
    judging._company.measure_pace = iter([1, 1, later_pace]).__next__
    step, _other = start(judging, 0), start(judging, 1)
    finish(judging, 0, step, lambda step: "job" in step and not jobs.append(step["job"]))
    assert [job.seconds for job in jobs if job.input == "1\n"] == limits


def test_the_pace_rises_only_with_nothing_else_running():
    company = Company(iter([4, 8, 2, 3]).__next__)
    assert company.join(0).pace() == 4
    second = company.join(1)
    assert (second.pace(), second.pace()) == (4, 2)
    second.is_alone = True
    assert second.pace() == 3


def test_a_lane_loses_no_time_while_another_is_alone(monkeypatch):
    now, company = [0], Company()
    monkeypatch.setattr(lanes, "monotonic", lambda: now[0])
    slow, other = company.join(0), company.join(1)
    slow.is_alone = True
    steps = slow.confirming(job for job in ("one", "two"))
    next(steps)
    now[0] = 5
    steps.send(Run(Ending.EXITED))
    assert (slow.clock(), other.clock()) == (5, 0)


def test_the_first_lane_prepares_the_problem_alone(judging):
    judging = judging({**TESTS, "checker.py": "exit(0)"})
    first, second = start(judging, 0), start(judging, 1)
    assert (first["build"].program.name, first["isAlone"]) == ("checker.py", True)
    assert (second["build"].program.name, second["isAlone"]) == ("solution", False)
    assert not reply(judging, 0, first)["isAlone"]
    assert not start(judging, 2)["isAlone"]


def test_a_preparation_that_was_stopped_is_made_again(judging):
    judging = judging({**TESTS, "checker.py": "exit(0)"})
    start(judging, 0)
    judging.judge_leave(0)
    assert start(judging, 1)["isAlone"]


def test_c_is_tried_as_cpp_after_the_preparation_too(judging):
    judging = judging({**TESTS, "checker.py": "exit(0)"})
    reply(judging, 0, start(judging, 0, "#include <stdio.h>\nint main() {}", None))
    step = judging.judge_built(0, {"succeeded": False})
    assert step["build"].program.language.value == "cpp"


def test_a_search_announces_the_builds_that_it_then_asks_for(judging):
    judging = judging({**TESTS, "reference.py": "print(input())", "generator.py": "print(1)"})
    step = judging.judge_start(0, OWN, "print(input())", "python", None)
    soon, asked = step["soon"], []
    while len(asked) < 2:
        step = reply(judging, 0, step)
        asked += [step["build"]] if "build" in step else []
    assert asked == soon
