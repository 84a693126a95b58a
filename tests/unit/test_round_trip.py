"""Judging by copy and paste: no wrong solution is accepted, and no innocent case is blamed."""

import subprocess
import sys
from functools import cache

import pytest

import gridwalk
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging import round_trip
from gridwalk.grids.judging.checking import check
from gridwalk.grids.judging.round_trip import Suspect
from gridwalk.grids.loading import load
from gridwalk.judge.verdicts import Verdict
from tests.solutions import SLOW, WRONG

CAVE = PROBLEMS["cave"]
FINISHED = "\nProcess finished with exit code 0\n"


def printed(source, text, seconds=None):
    try:
        command = [sys.executable, "-c", source]
        done = subprocess.run(command, input=text.encode(), capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired as stopped:
        return (stopped.stdout or b"").decode()
    return (done.stdout + done.stderr).decode()


@cache
def right(problem):
    return gridwalk.solve(round_trip.text(problem)).output


@pytest.mark.parametrize("name", ["maze", "cave"])
def test_the_long_input_is_valid_and_runs_from_the_sample_to_the_largest(name):
    problem, text = PROBLEMS[name], round_trip.text(PROBLEMS[name])
    assert text.startswith(problem.sample().removesuffix("0\n"))
    assert load(text).breaches() == []
    sides = [grid.side for grid in round_trip.cases(problem)]
    assert sides.count(problem.rules.FORMAT.sides[-1]) >= len(problem.generator.SHAPES)
    assert round_trip.whole(problem, right(problem)).report.verdict is Verdict.ACCEPTED


@pytest.mark.parametrize("case", [w for w in WRONG if w.problem != "lakes"], ids=lambda w: w.name)
@pytest.mark.slow
def test_a_wrong_solution_is_never_accepted_and_only_a_guilty_case_is_blamed(case):
    problem, seconds = PROBLEMS[case.problem], 1 if case.verdict == SLOW else None
    trip = round_trip.whole(problem, printed(case.source, round_trip.text(problem), seconds))
    assert trip.report.verdict is not Verdict.ACCEPTED
    assert trip.report.failing is None
    if trip.suspect is not None:
        text = round_trip.text(problem, trip.suspect)
        output = printed(case.source, text, seconds)
        is_guilty = check(problem, load(text, case.problem).cases, output) is not None
        report = round_trip.confirm(problem, trip.suspect, output + FINISHED).report
        assert (report.failing and report.failing.input) == (text if is_guilty else None)


@pytest.mark.parametrize("name", ["maze", "cave"])
@pytest.mark.parametrize("wrap", ["{}" + FINISHED, '"C:\\jdk 17\\java.exe" Main\n{}'])
def test_an_ides_lines_blame_no_case(name, wrap):
    trip = round_trip.whole(PROBLEMS[name], wrap.format(right(PROBLEMS[name])))
    assert (trip.report.verdict, trip.suspect) == (Verdict.NOT_JUDGED, None)
    assert "every answer is right" in str(trip.report.cause)


@pytest.mark.parametrize("name", ["maze", "cave"])
@pytest.mark.parametrize("length", [0, 1000, 1001, 1002])
@pytest.mark.parametrize("end", ["", "\n\nProcess finished with exit code 139"])
def test_an_empty_or_cut_output_is_a_probable_crash(name, length, end):
    report = round_trip.whole(PROBLEMS[name], right(PROBLEMS[name])[:length] + end).report
    assert (report.verdict, report.failing) == (Verdict.NOT_JUDGED, None)
    assert "probably crashed" in str(report.cause)
    assert "flush" in str(report.hint.words)


def test_a_wrong_format_is_no_crash():
    trip = round_trip.whole(CAVE, right(CAVE).replace("Problem", "Case"))
    assert (trip.report.verdict, trip.suspect) == (Verdict.WRONG_ANSWER, Suspect(0))
    assert '"Case 1: 20"' in str(trip.report.cause)


JAVA_TRACE = (
    'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index 5\n'
    "\tat Main.main(Main.java:17)\n"
)


@pytest.mark.parametrize(
    ("trace", "words"),
    [
        (JAVA_TRACE, "line 17: ArrayIndexOutOfBoundsException"),
        ("Problem 3: " + JAVA_TRACE, "line 17: ArrayIndexOutOfBoundsException"),
        ("/a/b.js:3\nTypeError: x is null\n    at /a/b.js:3:1\n\nNode.js v20.1.0\n", "TypeError"),
        ("thread 'main' panicked at a.rs:4:5:\nindex out of bounds\n", "a.rs:4:5"),
    ],
)
def test_a_stack_trace_is_a_crash(trace, words):
    two_answers = "".join(right(CAVE).splitlines(keepends=True)[:2])
    for answers, suspect in (("", None), (two_answers, Suspect(2)), (right(CAVE), None)):
        report, found = round_trip.whole(CAVE, answers + trace)
        assert (report.verdict, found) == (Verdict.RUNTIME_ERROR, suspect)
        assert words in str(report.cause)
    report = round_trip.confirm(CAVE, Suspect(2), trace).report
    assert report.verdict is Verdict.RUNTIME_ERROR
    assert report.failing.input == round_trip.text(CAVE, Suspect(2))


def test_a_case_that_passes_alone_is_offered_with_those_before_it():
    def answer(suspect):
        return gridwalk.solve(round_trip.text(CAVE, suspect), "cave").output

    assert round_trip.confirm(CAVE, Suspect(0), answer(Suspect(0))).suspect is None
    suspect = round_trip.confirm(CAVE, Suspect(2), answer(Suspect(2))).suspect
    assert answer(suspect).splitlines() == right(CAVE).splitlines()[:3]
    report, further = round_trip.confirm(CAVE, suspect, answer(suspect))
    assert (report.verdict, report.failing, further) == (Verdict.NOT_JUDGED, None, None)
    report = round_trip.confirm(CAVE, suspect, answer(suspect).rstrip() + "1").report
    assert (report.verdict, report.failing.case) == (Verdict.WRONG_ANSWER, 2)
    assert "left over" in str(report.hint.words)


def test_a_language_that_no_shell_runs_is_recognised():
    for source in ("fun main() {}", "fn main() {}", "using System;", "begin\nEnd.\n"):
        assert round_trip.is_unknown_language(source)
    for source in (CAVE.file("plain.py"), CAVE.file("plain.cpp"), "end.append(1)"):
        assert not round_trip.is_unknown_language(source)
