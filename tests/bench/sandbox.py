"""What the sandbox costs: `python build.py bench sandbox`.

Each step is timed by the wall clock, with and without the sandbox in turn.
"""

from collections import defaultdict
from contextlib import ExitStack, contextmanager
from statistics import median
from time import perf_counter

from gridwalk.executors.native import sandbox
from gridwalk.executors.native.executor import Executor
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Job

ROUNDS, RUNS = 7, 200
BUILD = Build(Program(Language.C, '#include <stdio.h>\nint main() { puts("1"); }'), 2**28)
JOB = Job(BUILD, b"1\n", 10, 20, 2**28, 100)


def one_round(times, *, inside):
    @contextmanager
    def timed(step, count=1):
        started = perf_counter()
        yield
        times[step][inside].append((perf_counter() - started) / count)

    with ExitStack() as stack:
        with timed("Starting, once for a command"):
            if inside:
                stack.enter_context(sandbox.turned_on())
        executor = stack.enter_context(Executor())
        with timed("A build"):
            assert executor.reply_to(BUILD).succeeded
        with timed("A program's first run"):
            assert executor.reply_to(JOB).output == b"1\n"
        with timed("Each later run", RUNS):
            for _run in range(RUNS):
                assert executor.reply_to(JOB).output == b"1\n"


if __name__ == "__main__":
    times = defaultdict(lambda: ([], []))
    for _round in range(ROUNDS):
        for inside in (False, True):
            one_round(times, inside=inside)
    for step, (without, within) in times.items():
        print(f"| {step} | {median(without) * 1000:.1f} | {median(within) * 1000:.1f} |")
