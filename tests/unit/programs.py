"""Stand-ins for an executor, to drive the judge without processes."""

import contextlib
import functools
import io
import itertools
import sys
import traceback

from gridwalk.executors.native import process
from gridwalk.grids.judging.problem import builtin
from gridwalk.judge import shrinking
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.scheduler import Scheduler
from gridwalk.judge.timing import Timing
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Ending, Run


def carry_out(steps, reply_to, slots=1, choose=min):
    """The result. `choose` picks the number of the running order that finishes next."""
    scheduler, running = Scheduler(steps, slots), {}
    while True:
        running.update(scheduler.orders())
        if scheduler.is_done:
            return scheduler.result
        number = choose(list(running))
        scheduler.reply(number, reply_to(running.pop(number)))


@functools.cache
def jury_of(name):
    return Jury(builtin(name))


def in_process(source):
    """Good for solutions that use only sys.stdin and print."""
    code = compile(source, "solution.py", "exec")

    def run(job):
        stdin, sys.stdin = sys.stdin, io.StringIO(job.input.decode())
        try:
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(code, {"__name__": "__main__"})
        except Exception:
            return Run(Ending.EXITED, output.getvalue().encode(), traceback.format_exc(), code=1)
        finally:
            sys.stdin = stdin
        return Run(Ending.EXITED, output.getvalue().encode())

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
    clock = itertools.count(step=shrinking.SECONDS / shrinking_runs).__next__
    jury = jury_of(problem) if isinstance(problem, str) else Jury(problem)
    judge = Judge(jury, Program(language, source), Timing(seconds), clock)
    built = built or Built(True)
    carry_out(judge.steps(), lambda request: built if isinstance(request, Build) else run(request))
    return judge.report()
