"""Finding and shrinking a counterexample with a generator and a reference."""

import itertools
import json

import pytest

from gridwalk.inputs import recorder
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.search import Search
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.problem import Problem, questions
from gridwalk.problem.rules import UNSTATED
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Ending, Run
from tests.unit.programs import carry_out
from tests.unit.test_jury import (
    READ,
    RIGHT,
    VALID,
    WRONG,
    Executor,
    judged,
    jury,
    sum_problem,
    words,
)

LIST = "import random\nn = random.randint(1, 200000)\nprint(n)\n"
LIST += "print(*[random.randint(1, 10**9) for _ in range(n)])"
SHORT = LIST.replace("200000", "30")


class RecordingExecutor(Executor):
    """Also runs the recorder in this process. Its clock counts runs, each as a hundredth."""

    runs = 0

    def __call__(self, request):
        if isinstance(request, Build):
            return super().__call__(request)
        self.runs += 1
        files = dict(request.build.program.others)
        if recorder.SCRIPT not in files:
            return super().__call__(request)
        replies = recorder.replies(files[recorder.SCRIPT], json.loads(request.input))
        return Run(Ending.EXITED, files={recorder.REPLIES: json.dumps(replies).encode()})


def problem_of(generator, reference, tests=(), validators=(), **fields):
    generators = [generator] if isinstance(generator, str) else generator
    references = jury("reference", reference) if reference else []
    programs = {"references": references, "validators": jury("v", *validators)}
    return Problem("p", "p", tests, generators=jury("generator", *generators), **programs, **fields)


def searched(generator, reference, solution, seed=0, seconds=2, **fields):
    executor, program = RecordingExecutor(), Program(Language.PYTHON, solution)
    jury, clock = Jury(problem_of(generator, reference, **fields)), lambda: executor.runs / 100
    judge = Judge(jury, program, Timing(), clock, search=Search(jury, seconds, seed, clock))
    carry_out(judge.steps(), executor)
    return judge.report()


CASES = """from random import *
t = randint(1, 50); print(t)
for _ in range(t):
    n = randint(1, 1000); print(n); print(*choices(range(100), k=n))"""
EACH_CASE = "for _ in range(int(input())): input(); row = input().split(); print({})"
GRID = """import random
n, m = random.randint(1, 500), random.randint(1, 500); print(n, m)
for _ in range(n): print("".join("#" if random.random() < 0.3 else "." for _ in range(m)))"""
ROWS = "rows = [input() for _ in range(int(input().split()[0]))]\n"
PERMUTATION = """import random
rng = random.Random(5); n = rng.randint(1, 10**5); p = list(range(1, n + 1)); rng.shuffle(p)
print(n); print(*p)"""


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("generator", "reference", "solution", "smallest"),
    [
        (LIST, RIGHT, WRONG, "2 1 1"),
        (LIST, RIGHT, READ + "print(sum(row) * (max(row) < 12345))", "1 12345"),
        (LIST, "print(0)", READ + "print(int(len(row) > 2 < row[2] < row[0] < row[1]))", "3 4 5 3"),
        (CASES, EACH_CASE.format(0), EACH_CASE.format("int(row[1:2] == ['7'])"), "1 2 0 7"),
        (GRID, "print(0)", ROWS + "print(int('#.#' in ' '.join(rows[1:])))", "2 3 ... #.#"),
        (PERMUTATION, "print(0)", READ + "print(int(row[0] == 3))", "3 3 1 2|3 3 2 1"),
    ],
    ids=["equal", "large", "order", "cases", "grid", "permutation"],
)
def test_the_smallest_counterexample_is_found(generator, reference, solution, smallest, seed):
    report = searched(generator, reference, solution, seed, seconds=10)
    assert report.verdict is Verdict.WRONG_ANSWER
    assert " ".join(report.failing.input.split()) in smallest.split("|")


@pytest.mark.parametrize("seed", range(3))
def test_fewer_values_are_made_larger_to_overflow(seed):
    report = searched(LIST, RIGHT, READ + "print(sum(row) % 2**31)", seed)
    assert report.failing.input.split()[0] == "3"


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    "seconds", ["8 ** len(row) / 10**5", "0.3", "2 ** len(row) / 10**4"], ids=range(3)
)
def test_a_slow_reference_still_gets_large_values_in_short_inputs(seconds, seed):
    """Only five values, all near their bound, overflow. Here the clock counts the reference."""
    generator, spent = LIST.replace("10**9", "5 * 10**8"), [1.0]

    def executor(request, inner=RecordingExecutor()):  # noqa: B008
        reply = inner(request)
        spent.append(min(2, getattr(reply, "seconds", 0)))
        return reply

    jury = Jury(problem_of(generator, f"{RIGHT}; seconds = {seconds} if len(row) < 99 else 9"))
    search = Search(jury, 15, seed, lambda: sum(spent) + len(spent) / 100)
    solution = Program(Language.PYTHON, READ + "print(sum(row) % 2**31)")
    judge = Judge(jury, solution, Timing(), search=search)
    carry_out(judge.steps(), executor)
    assert judge.report().failing.input.split()[0] == "5"


def test_a_reference_that_is_slow_on_large_values_still_gets_long_inputs():
    reference = f"{RIGHT}; seconds = max(row) / 10**4"
    report = searched(LIST, reference, READ + "print(sum(row[:20]))", seconds=5)
    assert report.failing.input.split()[0] == "21"


def test_with_nothing_found_it_says_how_far_it_got():
    slow = f"{RIGHT}; seconds = len(row) / 100"
    report = searched(LIST, slow, RIGHT)
    assert (report.verdict, report.found_nothing, report.failing) == (
        Verdict.NOT_JUDGED,
        True,
        None,
    )
    assert f"on {report.passed} inputs" in words(report)
    assert "too slow for larger" in words(report)
    assert searched(LIST, slow, RIGHT) == report


def test_the_seed_chooses_the_inputs():
    generator = "import random; print(random.random())"
    first, again, other = (searched(generator, "1 / 0", RIGHT, seed).log for seed in (0, 0, 1))
    assert first == again != other


def test_a_constant_generator_is_warned_of():
    assert "same input every time" in words(searched("print(1); print(5)", RIGHT, RIGHT))


@pytest.mark.parametrize(
    ("generator", "reference", "fields", "said"),
    [
        (LIST, WRONG, {"tests": sum_problem().tests}, "reference1.py fails test t3"),
        (LIST, "1 / 0", {}, "reference1.py fails on a generated input"),
        (LIST, "seconds = 99", {}, "the reference takes more than 2 s"),
        (LIST, "import os; print(os.urandom(9))", {}, "same answer each time"),
        (
            SHORT,
            RIGHT,
            {"validators": ["exit(1)"]},
            "was skipped, the first because v1.py rejects it",
        ),
        (LIST + "\n1 / 0", RIGHT, {}, "generator.py:5: ZeroDivisionError"),
    ],
    ids=range(6),
)
def test_a_fault_of_the_jury_blames_no_solution(generator, reference, fields, said):
    report = searched(generator, reference, "print(0)", **fields)
    assert (report.verdict, report.found_nothing, report.failing) == (
        Verdict.NOT_JUDGED,
        False,
        None,
    )
    assert said in words(report)


@pytest.mark.parametrize(("validators", "values"), [([], 4), ([VALID], 3)])
def test_a_generator_that_is_not_recorded_keeps_its_smallest_failure(
    monkeypatch, validators, values
):
    monkeypatch.setattr(itertools, "sizes", itertools.cycle([9, 7, 3, 8]), raising=False)
    generator = "import itertools; n = next(itertools.sizes); print(n); print(*[5] * n)"
    report = searched(generator, RIGHT, WRONG, validators=validators)
    assert len(report.failing.input.split()) == values


DRAFT = f"# gridwalk draft\n{SHORT}"


@pytest.mark.parametrize(("solution", "asked"), [(WRONG, "They differ"), ("1 / 0", "It fails")])
def test_a_failure_on_a_drafts_input_is_a_question_unless_a_validator_vouches(solution, asked):
    report = searched(DRAFT, RIGHT, solution)
    assert (report.verdict, bool(report.failing)) == (Verdict.NOT_JUDGED, True)
    assert asked in str(report.question.words)
    report = searched(DRAFT, RIGHT, solution, validators=[VALID])
    assert (report.verdict is Verdict.NOT_JUDGED, report.question) == (False, None)


def test_a_draft_marks_nobody():
    report = judged(problem_of(DRAFT, RIGHT, sum_problem().tests[:2]), WRONG, RecordingExecutor())
    assert (report.verdict, report.total) == (Verdict.ACCEPTED, 2)


def test_a_reference_may_crash_on_a_drafts_input():
    report = searched(DRAFT, f"{RIGHT}; assert len(row) > 1", RIGHT)
    assert report.found_nothing
    assert "were skipped" in words(report)


def test_invalid_inputs_are_skipped_and_counted():
    even = [VALID, "assert int(input()) % 2 == 0"]
    assert "% of the generated inputs were skipped" in words(
        searched(SHORT, RIGHT, RIGHT, validators=even)
    )
    odd_is_wrong = READ + "print(sum(row) + (len(row) % 2 or len(row) > 2))"
    assert searched(SHORT, RIGHT, odd_is_wrong, validators=even).failing.input.split()[0] == "4"


def test_with_no_reference_a_crash_is_found_and_nothing_else_is_claimed():
    report = searched(SHORT, None, READ + "print(1 // (len(row) - 3))")
    assert (report.verdict, report.failing.input) == (Verdict.RUNTIME_ERROR, "3\n1 1 1\n")
    assert "answers unchecked" in words(searched(SHORT, None, WRONG, seconds=0.4))


def test_generators_take_turns_and_a_broken_one_stops_no_other():
    generators = ["1 / 0", "print(1); print(5)", SHORT]
    assert searched(generators, RIGHT, WRONG).failing.input == "2\n1 1\n"
    assert "ZeroDivisionError" in words(searched(generators, RIGHT, RIGHT))


def test_a_search_that_was_stopped_says_so():
    executor, jury = RecordingExecutor(), Jury(problem_of(SHORT, RIGHT))
    judge = Judge(jury, Program(Language.PYTHON, RIGHT), Timing(), search=Search(jury, 999))

    def interrupted(request):
        if executor.runs == 30:
            raise KeyboardInterrupt
        return executor(request)

    with pytest.raises(KeyboardInterrupt):
        carry_out(judge.steps(), interrupted)
    assert not judge.report().found_nothing
    assert "stopped early" in words(judge.report())


def test_an_earlier_counterexample_is_tried_first():
    jury = Jury(problem_of(SHORT, RIGHT))
    for _attempt in range(2):
        executor = RecordingExecutor()
        judge = Judge(jury, Program(Language.PYTHON, WRONG), Timing(), search=Search(jury))
        carry_out(judge.steps(), executor)
    assert (judge.report().failing.input, judge.report().total) == ("2\n1 1\n", 1)


def test_another_answer_may_be_right_unless_somebody_has_said_otherwise():
    tests = sum_problem().tests
    assert searched(SHORT, RIGHT, WRONG, rules=UNSTATED).offers == [questions.BOTH_ARE_RIGHT]
    assert not searched(SHORT, RIGHT, WRONG).offers
    report = searched(SHORT, WRONG, RIGHT, tests=tests, rules=UNSTATED)
    assert (report.verdict, report.question) == (Verdict.NOT_JUDGED, questions.is_unique("t3"))


def test_a_class_is_judged_on_the_same_generated_tests():
    problem = problem_of(LIST.replace("200000", "500"), RIGHT, sum_problem().tests[:2])
    right, wrong = (judged(problem, source, RecordingExecutor()) for source in (RIGHT, WRONG))
    assert (right.verdict, right.passed, right.total) == (Verdict.ACCEPTED, 52, 52)
    assert wrong.failing.input == "2\n1 1\n"


def test_a_generator_that_has_run_out_has_each_input_counted_once():
    generator = "import random; print(1); print(random.randint(1, 3))"
    report = judged(problem_of(generator, RIGHT), RIGHT, RecordingExecutor())
    assert (report.verdict, report.passed, report.total) == (Verdict.ACCEPTED, 3, 3)


def test_a_search_goes_on_past_a_slight_difference():
    slightly = READ + "print(f'{sum(row)}.0')"
    report = searched(SHORT, RIGHT, slightly, rules=UNSTATED)
    assert (report.question, report.found_nothing) == (questions.COMPARISON, False)
    assert report.passed > 20
    report = searched(SHORT, RIGHT, READ + "print(f'{sum(set(row))}.0')", rules=UNSTATED)
    assert (report.verdict, report.failing.input) == (Verdict.WRONG_ANSWER, "2\n1 1\n")
