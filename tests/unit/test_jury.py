"""Judging against a problem's own checker, validators and references."""

import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

import pytest

from gridwalk import problem as model
from gridwalk.files.folders import in_memory
from gridwalk.judge.answering import Answering
from gridwalk.judge.jury import GivenTask
from gridwalk.judge.limits import Timing
from gridwalk.judge.loop import Judge
from gridwalk.judge.verdicts import Verdict
from gridwalk.programs.languages import Language
from gridwalk.programs.program import SOLUTION, Program
from gridwalk.programs.requests import Build, Built, Ending, Run, carry_out

READ = "input(); row = [int(word) for word in input().split()]\n"
RIGHT, WRONG = READ + "print(sum(row))", READ + "print(sum(set(row)))"
VALID = "n = int(input()); assert len(input().split()) == n > 0"
ROWS = [[7], [1, 2, 3], [5, 40, 9, 40, 2]]


class Shell:
    """Runs Python programs in this process. A program sets `seconds` to say how long it takes."""

    def __init__(self):
        self.programs, self.builds = {}, []

    def __call__(self, request):
        if isinstance(request, Build):
            self.builds.append(request.program.name)
            self.programs[request.program.name] = request.program
            return Built("not python" not in request.program.source)
        names = {"files": request.files, "seconds": 0, "ending": Ending.EXITED, "exit": sys.exit}
        names["input"] = iter(request.input.splitlines()).__next__
        with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
            try:
                exec(self.programs[request.program].source, names)
                code = 0
            except SystemExit as end:
                code = end.code
            except Exception:
                traceback.print_exc()
                code = 1
        texts = output.getvalue(), errors.getvalue()
        return Run(names["ending"], *texts, names["seconds"], code=code)


def jury(role, *sources):
    return [
        model.JuryProgram(f"{role}{n}.py", (Program("", Language.PYTHON, source),))
        for n, source in enumerate(sources, 1)
    ]


def task_of(checkers=(), validators=(), references=(), **fields):
    tests = [
        model.TestFiles(
            f"t{n}",
            "",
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
    return GivenTask(model.OwnProblem("sum", "Sum", tests, **programs, **fields))


def judged(task, source, shell=None):
    judge = Judge(task, Program(SOLUTION, Language.PYTHON, source), Timing())
    carry_out(judge.steps(), shell or Shell())
    return judge.report()


def words(report):
    return " ".join(map(str, [report.cause, *report.notes]))


def test_a_failure_is_shrunk_with_each_program_built_once():
    shell = Shell()
    report = judged(task_of(validators=[VALID], references=[RIGHT, RIGHT]), WRONG, shell)
    count, one, other = report.failing.input.split()
    assert (count, one, report.failing.expected) == ("2", other, f"{2 * int(one)}\n")
    assert sorted(shell.builds) == ["reference1.py", "reference2.py", "solution", "validator1.py"]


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
    report = judged(task_of(validators=validators, references=references), WRONG)
    assert (report.verdict, report.failing.input) == (Verdict.WRONG_ANSWER, "5\n5 40 9 40 2\n")
    assert why in words(report)


def test_a_wrong_reference_is_passed_over():
    report = judged(task_of(validators=[VALID], references=[WRONG, RIGHT, WRONG]), WRONG)
    assert len(report.failing.input.split()) == 3


@pytest.mark.parametrize(
    ("checker", "verdict", "said"),
    [
        ("exit(files['test.out'] != files['test.ans'])", Verdict.ACCEPTED, "passes all 3"),
        ("print('too big'); exit(1)", Verdict.WRONG_ANSWER, "the checker says: too big"),
        ("exit(2)", Verdict.WRONG_ANSWER, "the checker rejects"),
        ("exit(3)", Verdict.NOT_JUDGED, "checker1.py failed: it ended with exit code 3"),
        ("1 / 0", Verdict.NOT_JUDGED, "ZeroDivisionError"),
        ("seconds = 99", Verdict.NOT_JUDGED, "checker1.py failed: it takes more than 30 s"),
        ("not python", Verdict.NOT_JUDGED, "checker1.py does not build"),
    ],
)
def test_a_checkers_own_fault_is_never_the_students(checker, verdict, said):
    report = judged(task_of(checkers=[checker]), RIGHT)
    assert report.verdict is verdict
    assert said in words(report)


@pytest.mark.parametrize(
    ("seconds", "verdict", "built"),
    [(0.9, Verdict.ACCEPTED, 1), (3.9, Verdict.ACCEPTED, 4), (4.1, Verdict.TIME_LIMIT, 4)],
)
def test_a_time_limit_is_worked_out_when_it_matters(seconds, verdict, built):
    references = [f"{RIGHT}; seconds = 0.1", f"{RIGHT}; seconds = 0.7", f"{WRONG}; seconds = 9"]
    task, shell = task_of(references=references, seconds=model.DerivedLimit(5)), Shell()
    assert judged(task, f"{RIGHT}; seconds = {seconds}", shell).verdict is verdict
    assert len(shell.builds) == built


def test_a_time_out_is_not_judged_if_a_reference_in_its_language_is_too_slow_as_well():
    task = task_of(references=[RIGHT, f"{RIGHT}; seconds = 99"], seconds=model.DerivedLimit(5))
    report = judged(task, f"{RIGHT}; seconds = 2")
    assert report.verdict is Verdict.NOT_JUDGED
    assert "so is the problem's own reference2.py" in words(report)


def test_python_has_its_allowance_under_a_limit_that_no_python_has_set():
    assert task_of(seconds=model.DerivedLimit(5)).limits(Language.PYTHON).seconds == 3
    assert task_of(seconds=model.DerivedLimit(5)).limits(Language.CPP).seconds == 1
    assert task_of(seconds=1.0).limits(Language.PYTHON).seconds == 1


def test_with_no_reference_that_works_there_is_no_time_limit_to_pass():
    task = task_of(references=["not python"], seconds=model.DerivedLimit(5))
    report = judged(task, f"{RIGHT}; seconds = 2")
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
    answering = Answering(task_of(validators=[VALID], references=references), text)
    carry_out(answering.steps(), Shell())
    report = answering.report()
    assert (report.tried and report.tried.expected) == answer
    assert said in words(report)
