"""Stand-ins for a shell, to drive the judge without processes."""

import contextlib
import io
import itertools
import sys
import traceback

from gridwalk.executors.native import process
from gridwalk.grids.judging.problem import builtin
from gridwalk.judge.limits import SHRINK_SECONDS, Timing
from gridwalk.judge.loop import Judge
from gridwalk.programs.languages import Language
from gridwalk.programs.program import SOLUTION, Program
from gridwalk.programs.requests import Build, Built, Ending, Run, carry_out


def in_process(source):
    """Good for solutions that use only sys.stdin and print."""
    code = compile(source, "solution.py", "exec")

    def run(job):
        stdin, sys.stdin = sys.stdin, io.StringIO(job.input)
        try:
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(code, {"__name__": "__main__"})
        except Exception:
            return Run(Ending.EXITED, output.getvalue(), traceback.format_exc(), code=1)
        finally:
            sys.stdin = stdin
        return Run(Ending.EXITED, output.getvalue())

    return run


def runner(source):
    if "read = sys.stdin.readline" in source:
        return in_process(source)
    command = [sys.executable, "-S", "-I", "-c", "from sys import exit\n" + source]
    return lambda job: process.run(command, job)


def judged(
    problem,
    run,
    *,
    source=None,
    language=Language.PYTHON,
    built=None,
    seconds=60,
    shrinking_runs=2000,
):
    """The report. Its clock counts runs, so that a busy machine changes nothing."""
    clock = itertools.count(step=SHRINK_SECONDS / shrinking_runs).__next__
    task = builtin(problem) if isinstance(problem, str) else problem
    judge = Judge(task, Program(SOLUTION, language, source), Timing(seconds), clock)
    built = built or Built(True)
    carry_out(judge.steps(), lambda request: built if isinstance(request, Build) else run(request))
    return judge.report()
