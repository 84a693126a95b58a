"""Python on the page gets the verdict that it gets from CPython.

Starting an interpreter costs far more than an idiom does, so the idioms share one sandbox. They
reach it through the page's own module, and the judge that asks for their runs is in this process.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from gridwalk.executors.native import process
from gridwalk.grids import PROBLEMS
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Ending, Job, Run
from tests.e2e import toolchains
from tests.e2e.idioms import CHANGES_EVERYTHING, PASSES, PRINT, SAME_VERDICT, SLOW, UNSUPPORTED
from tests.unit.programs import judged

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, as judges have")


@pytest.fixture(scope="module")
def sandbox(running_app):
    """Gives, for a source, the function that runs it on a job."""
    life = running_app.page.evaluate_handle("new AbortController()")
    loader = toolchains.module(running_app.page, "python.js").evaluate_handle(
        "(module, life) => module.openInterpreter(life.signal)", life
    )

    def on_page(source):
        run = toolchains.load(loader, Program(Language.PYTHON, source))
        return lambda job: run(
            job._replace(wall_seconds=job.seconds)
        )  # the page has no other clock

    yield on_page
    life.evaluate("life => life.abort()")


def cpython(source):
    def run(job):
        with TemporaryDirectory() as folder:
            file = Path(folder, "solution.py")
            file.write_text(source, "utf-8")
            return process.run([sys._base_executable, "-I", str(file)], job)

    return run


def verdict(toolchain, idiom, name="cave", seconds=60):
    """Its title, and all its words. An idiom knows only the sample, so no other test is run."""
    sample, answer = PROBLEMS[name].sample(), PROBLEMS[name].file("sample.out")
    source = f"import atexit, io, os, sys, time\nANSWER = {answer!r}\n{idiom}"
    run_job, runs = toolchain(source), {}

    def run(job):
        if job.input != sample.encode():
            return Run(Ending.UNSUPPORTED, detail="process")
        if (key := repr(job)) not in runs:
            runs[key] = run_job(job)
        return runs[key]

    report = judged(name, run, source=source, seconds=seconds, shrinking_runs=2)
    title = str(report.verdict.title)
    assert "runner" not in report.log
    return title, " ".join(map(str, [title, report.cause, *report.notes]))


@pytest.mark.parametrize("name", SAME_VERDICT)
def test_an_idiom_gets_the_same_verdict(sandbox, name):
    idiom, words = SAME_VERDICT[name]
    seconds = 0.5 if words == SLOW else 60
    (title, page), native = (verdict(each, idiom, seconds=seconds) for each in (sandbox, cpython))
    assert title == native[0], (page, native)
    assert words in native[1]
    assert words in page


@pytest.mark.parametrize("name", UNSUPPORTED)
def test_what_the_browser_lacks_is_not_judged(sandbox, name):
    idiom, words = UNSUPPORTED[name]
    assert PASSES in verdict(cpython, idiom)[1]
    title, page = verdict(sandbox, idiom)
    assert title == "not judged"
    assert PASSES not in page
    assert words in page


def test_endless_recursion_through_a_built_in_runs_out_of_stack(sandbox):
    idiom = "sys.setrecursionlimit(10**7)\ndef f(n): return sum(f(n + 1) for _ in [1])\nf(0)"
    title, page = verdict(sandbox, idiom)
    assert title == "runtime error"
    assert "out of stack" in page


@pytest.mark.parametrize("megabytes", [1366, 2048, 4096])
def test_a_large_memory_limit_refuses_no_small_program(sandbox, megabytes):
    run = sandbox("print(len(b'x' * 200_000_000))")(Job(None, b"", 30, 30, megabytes << 20, 99))
    assert (run.ending, run.output) == (Ending.EXITED, b"200000000\n")


def test_a_memory_limit_that_the_browser_cannot_give_is_not_held_against_a_program(sandbox):
    run = sandbox("[0] * 10**9")(Job(None, b"", 30, 30, 16_384 << 20, 99))
    assert run.ending is Ending.UNSUPPORTED


def test_a_run_finds_nothing_that_the_one_before_left(sandbox):
    for toolchain in (sandbox, sandbox, cpython):
        assert PASSES in verdict(toolchain, CHANGES_EVERYTHING + PRINT)[1]


def test_files_that_are_left_open_are_written(sandbox):
    idiom = "sys.stdin, sys.stdout = open('lacuri.in'), open('lacuri.out', 'w')\n"
    idiom += "assert input() == '6'\n" + PRINT
    for toolchain in (sandbox, cpython):
        assert PASSES in verdict(toolchain, idiom, "lakes")[1]


@pytest.mark.parametrize(
    ("source", "title", "words"),
    [
        ("x = 1\nprint(x", "compile error", "line 2: SyntaxError"),
        ("\ufeff# coding: utf-8\nopen('입력.txt')", "runtime error", "line 2: FileNotFoundError"),
        ("x = 1\n[][x]", "runtime error", 'File "solution.py", line 2, in <module>\n    [][x]'),
    ],
    ids=["a syntax error", "a BOM, a coding line and a local file", "a traceback"],
)
def test_a_fault_is_named_by_its_line(app, source, title, words):
    page = app.judge("cave", source)
    assert page.startswith(title)
    assert words in page
