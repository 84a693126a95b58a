"""Judging against a problem's own checker, validators and references."""

import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace

import pytest

from gridwalk import problem as model
from gridwalk.files.folders import in_memory
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.queries import Query
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.problem.rules import DerivedLimit, Rules
from gridwalk.programs.jury import JuryProgram
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Ending, Run
from tests.unit.programs import carry_out

READ = "input(); row = [int(word) for word in input().split()]\n"
RIGHT, WRONG = READ + "print(sum(row))", READ + "print(sum(set(row)))"
VALID = "n = int(input()); assert len(input().split()) == n > 0"
ROWS = [[7], [1, 2, 3], [5, 40, 9, 40, 2]]


class Executor:
    """Runs Python programs in this process. A program sets `seconds` to say how long it takes."""

    def __init__(self):
        self.builds = []

    def __call__(self, request):
        if isinstance(request, Build):
            self.builds.append(request)
            return Built("not python" not in request.program.source)
        names = {"files": request.files, "seconds": 0, "ending": Ending.EXITED, "exit": sys.exit}
        names |= {"arguments": request.arguments, "stdin": request.input}
        names["input"] = iter(request.input.decode().splitlines()).__next__
        with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
            try:
                exec(request.build.program.source, names)
                code = 0
            except SystemExit as end:
                code = end.code
            except Exception:
                traceback.print_exc()
                code = 1
        texts = output.getvalue().encode(), errors.getvalue()
        return Run(names["ending"], *texts, names["seconds"], code=code)


def jury(role, *sources):
    return [
        JuryProgram(f"{role}{n}.py", (Program(Language.PYTHON, f"{source}\n# {role}{n}"),))
        for n, source in enumerate(sources, 1)
    ]


def sum_problem(checkers=(), validators=(), references=(), **rules):
    tests = [
        model.Test(
            f"t{n}",
            in_memory("in", f"{len(row)}\r\n{' '.join(map(str, row))}".encode()),
            in_memory("out", f"\ufeff{sum(row)}\r\n".encode()),
        )
        for n, row in enumerate(ROWS, 1)
    ]
    programs = {
        "checkers": jury("checker", *checkers),
        "validators": jury("validator", *validators),
        "references": jury("reference", *references),
    }
    return model.Problem("sum", "Sum", tests, rules=Rules(**rules), **programs)


def judged(problem, source, executor=None, **how):
    judge = Judge(Jury(problem), Program(Language.PYTHON, source), Timing())
    carry_out(judge.steps(), executor or Executor(), **how)
    return judge.report()


def words(report):
    return " ".join(map(str, [report.cause, *report.notes]))


def test_a_failure_is_shrunk_with_each_program_built_once():
    executor = Executor()
    report = judged(sum_problem(validators=[VALID], references=[RIGHT, RIGHT]), WRONG, executor)
    count, one, other = report.failing.input.split()
    assert (count, one, report.failing.expected) == ("2", other, f"{2 * int(one)}\n")
    assert len(executor.builds) == len(set(executor.builds)) == 4


@pytest.mark.parametrize(
    ("validators", "references", "why"),
    [
        ([], [], "With an input validator and a reference"),
        ([VALID], [], "With a reference"),
        ([], [RIGHT], "With an input validator,"),
        ([VALID, "not python"], [RIGHT], "validator2.py does not build"),
        ([VALID, "exit(3)"], [RIGHT], "validator2.py rejects it"),
        ([VALID], [WRONG], "reference1.py fails test t3"),
        ([VALID], [RIGHT, READ + "print(sum(row) + (len(row) == 2))"], "disagree"),
    ],
)
def test_a_failure_that_cannot_be_shrunk_safely_is_the_test_itself(validators, references, why):
    report = judged(sum_problem(validators=validators, references=references), WRONG)
    assert (report.verdict, report.failing.input) == (Verdict.WRONG_ANSWER, "5\n5 40 9 40 2\n")
    assert why in words(report)


def test_a_wrong_reference_is_passed_over():
    report = judged(sum_problem(validators=[VALID], references=[WRONG, RIGHT, WRONG]), WRONG)
    assert len(report.failing.input.split()) == 3


# It passes its test, and then meets an output that it was not tested on.
TESTED = "if files['test.out'] != b'0\\n': exit(files['test.out'] != files['test.ans'])\n"


@pytest.mark.parametrize(
    ("checker", "verdict", "said"),
    [
        ("exit(0)", Verdict.ACCEPTED, "passes all 3"),
        ("print('too big'); exit(1)", Verdict.WRONG_ANSWER, "the checker says: too big"),
        ("exit(2)", Verdict.WRONG_ANSWER, "the checker rejects"),
        ("exit(3)", Verdict.NOT_JUDGED, "checker1.py failed: it ended with exit code 3"),
        ("1 / 0", Verdict.NOT_JUDGED, "ZeroDivisionError"),
        ("seconds = 99", Verdict.NOT_JUDGED, "checker1.py failed: it takes more than 30 s"),
        ("not python", Verdict.NOT_JUDGED, "checker1.py does not build"),
    ],
)
def test_a_checkers_own_fault_is_never_the_students(checker, verdict, said):
    report = judged(sum_problem(checkers=[TESTED + checker]), "print(0)")
    assert report.verdict is verdict
    assert said in words(report)


@pytest.mark.parametrize(
    ("seconds", "verdict", "built"),
    [(0.9, Verdict.ACCEPTED, 1), (3.9, Verdict.ACCEPTED, 4), (4.1, Verdict.TIME_LIMIT, 4)],
)
def test_a_time_limit_is_worked_out_when_it_matters(seconds, verdict, built):
    references = [f"{RIGHT}; seconds = 0.1", f"{RIGHT}; seconds = 0.7", f"{WRONG}; seconds = 9"]
    problem, executor = sum_problem(references=references, seconds=DerivedLimit(5)), Executor()
    assert judged(problem, f"{RIGHT}; seconds = {seconds}", executor).verdict is verdict
    assert len(executor.builds) == built


def test_a_time_out_is_not_judged_if_a_reference_in_its_language_is_too_slow_as_well():
    problem = sum_problem(references=[RIGHT, f"{RIGHT}; seconds = 99"], seconds=DerivedLimit(5))
    report = judged(problem, f"{RIGHT}; seconds = 2")
    assert report.verdict is Verdict.NOT_JUDGED
    assert "so is the problem's own reference2.py" in words(report)


def test_python_has_its_allowance_under_a_limit_that_no_python_has_set():
    assert Timing().limits(sum_problem(seconds=DerivedLimit(5)), Language.PYTHON).seconds == 3
    assert Timing().limits(sum_problem(seconds=DerivedLimit(5)), Language.CPP).seconds == 1
    assert Timing().limits(sum_problem(seconds=1.0), Language.PYTHON).seconds == 1


def test_with_no_reference_that_works_there_is_no_time_limit_to_pass():
    problem = sum_problem(references=["not python"], seconds=DerivedLimit(5))
    report = judged(problem, f"{RIGHT}; seconds = 2")
    assert report.verdict is Verdict.NOT_JUDGED
    assert "cannot be worked out" in words(report)


@pytest.mark.parametrize(
    ("references", "text", "answer", "said"),
    [
        ([RIGHT], "2\n4 4\n", "8\n", "the answer to this input"),
        ([RIGHT], "3\n4 4\n", "8\n", "may not be valid"),
        ([RIGHT], "2\n4 x\n", None, "reference1.py failed"),
        ([], "2\n4 4\n", None, "no reference"),
        ([], "3\n1 2 3\n", "6\n", "the answer to this input"),
    ],
)
def test_the_answer_to_any_input(references, text, answer, said):
    query = Query(Jury(sum_problem(validators=[VALID], references=references)), text.encode())
    carry_out(query.steps(), Executor())
    report = query.report()
    assert (report.tried and report.tried.expected) == answer
    assert said in words(report)


def test_the_limits_are_the_problems():
    problem = sum_problem(seconds=5.0, memory=2**30, output_limit=10)
    assert judged(problem, f"{RIGHT}; seconds = 4").verdict is Verdict.ACCEPTED
    assert judged(problem, f"{RIGHT}; seconds = 6").verdict is Verdict.TIME_LIMIT
    assert judged(problem, f"{RIGHT}; print(' ' * 9)").verdict is Verdict.OUTPUT_LIMIT


def test_a_browsers_small_stack_is_not_judged_however_short_the_input():
    def executor(request):
        return (
            Built(True) if isinstance(request, Build) else Run(Ending.UNSUPPORTED, detail="stack")
        )

    assert judged(sum_problem(), RIGHT, executor).verdict is Verdict.NOT_JUDGED


def test_a_test_in_two_groups_runs_once_and_counts_in_both():
    groups = [model.Group("a", "a", ["t1", "t2"]), model.Group("b", "b", ["t2", "t3"])]
    executor, inputs = Executor(), []

    def counting(request):
        inputs.append(getattr(request, "input", None))
        return executor(request)

    report = judged(replace(sum_problem(), groups=groups), RIGHT, counting)
    assert [(score.passed, score.total) for score in report.scores] == [(2, 2), (2, 2)]
    assert (report.passed, len(inputs)) == (3, 4)


def test_a_test_with_no_answer_gets_the_references():
    problem = sum_problem(references=[RIGHT])
    tests = [*problem.tests[:2], problem.tests[2]._replace(answer=None)]
    assert judged(replace(problem, tests=tests), WRONG).failing.expected == "96\n"


def test_a_reference_runs_as_it_was_built_under_the_problems_macros():
    executor = Executor()

    def strictly(request):
        assert isinstance(request, Build) or request.build in executor.builds
        return executor(request)

    problem = sum_problem(validators=[VALID], references=[RIGHT], defines=("EVAL",))
    assert len(judged(problem, WRONG, strictly).failing.input.split()) == 3
