"""How often a counterexample of the least size is reached, and in how many runs of the solution.

All programs run in this process, so that both tools pay the same for a run. Hypothesis drives each
generator through `st.randoms()`. Each tool stops when it has finished, or has spent its budget.
A timer ends a run that outlasts the budget, so this needs Linux or macOS.
"""

import io
import json
import signal
import sys
import tomllib
from contextlib import redirect_stdout, suppress
from functools import cache
from pathlib import Path
from statistics import median
from time import process_time
from unittest.mock import patch

import hypothesis
from hypothesis import strategies

from gridwalk.files.folders import in_memory
from gridwalk.inputs import recorder
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.search import Search
from gridwalk.judge.timing import Timing
from gridwalk.problem.formats.reading import read_problem
from gridwalk.problem.rules import Settings
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Ending, Run
from tests.unit.programs import carry_out

PROBLEMS = tomllib.loads(Path(__file__).with_name("stress_problems.toml").read_text())
SEEDS = range(3)
MOST_RUNS = 1_000
MOST_SECONDS = 3  # of processor time, for one tool on one problem with one seed


class Spent(KeyboardInterrupt):
    """No runs or no time are left. Hypothesis takes any other exception for a failure."""


class Attempt:
    """Runs the solution for one tool, and remembers the smallest input that it failed on."""

    def __init__(self, problem):
        self.problem, self.smallest = problem, None
        self.runs = self.runs_to_smallest = 0
        self.is_out_of_time = False
        self._deadline = process_time() + MOST_SECONDS

    def size(self, text):
        return len(text.split()), len(text) if self.problem.get("by_characters") else 0

    @property
    def is_least(self):
        if self.smallest is None:
            return False
        size, least = self.size(self.smallest), self.size(self.problem["least"])
        assert size >= least, f"{self.smallest!r} is smaller than the least"
        return size == least

    def check_budget(self):
        self.is_out_of_time = process_time() > self._deadline
        if self.runs >= MOST_RUNS or self.is_out_of_time:
            raise Spent

    def run(self, text):
        """The solution's output, and whether it is right."""
        self.check_budget()
        self.runs += 1
        actual = output(self.problem["solution"], text)
        is_right = actual == output(self.problem["reference"], text)
        if not is_right and (not self.smallest or self.size(text) < self.size(self.smallest)):
            self.smallest, self.runs_to_smallest = text, self.runs
        return actual, is_right


@cache
def compiled(source):
    return compile(source, "program", "exec")


def output(source, text=""):
    with redirect_stdout(io.StringIO()) as printed:
        exec(compiled(source), {"input": iter(text.splitlines()).__next__})
    return printed.getvalue()


def with_gridwalk(attempt, seed):
    problem = attempt.problem

    def reply_to(request):
        if isinstance(request, Build):
            return Built(True)
        if request.build.program is solution:
            return Run(Ending.EXITED, attempt.run(request.input.decode())[0].encode())
        if request.build.program.source == problem["reference"]:
            return Run(Ending.EXITED, output(problem["reference"], request.input.decode()).encode())
        attempt.check_budget()
        replies = recorder.replies(problem["generator"].encode(), json.loads(request.input))
        return Run(Ending.EXITED, files={recorder.REPLIES: json.dumps(replies).encode()})

    files = [in_memory(f"{role}.py", problem[role].encode()) for role in ("reference", "generator")]
    solution = Program(Language.PYTHON, problem["solution"])
    jury = Jury(read_problem("bench", files, Settings()))
    carry_out(Judge(jury, solution, Timing(), search=Search(jury, seed=seed)).steps(), reply_to)


def with_hypothesis(attempt, seed):
    class Differ(Exception):
        pass

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=MOST_RUNS,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategies.randoms())
    def agrees(rng):
        attempt.check_budget()
        names = "randint", "random", "choice", "choices", "sample", "shuffle"
        with patch.multiple("random", **{name: getattr(rng, name) for name in names}):
            text = output(attempt.problem["generator"])
        if not attempt.run(text)[1]:
            raise Differ

    with suppress(Differ, hypothesis.errors.Unsatisfiable):
        agrees()


def attempts(tool, problem):
    found = []
    for seed in SEEDS:
        found.append(Attempt(problem))
        signal.signal(signal.SIGPROF, lambda *_: found[-1].check_budget())
        with suppress(Spent):
            try:
                signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS, 0.1)
                tool(found[-1], seed)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
    return found


def main(names=(), tools=(("Gridwalk", with_gridwalk), ("Hypothesis", with_hypothesis))):
    # The timer may strike in a callback of the garbage collector. It then strikes again.
    sys.unraisablehook = lambda event: event.exc_type is Spent or sys.__unraisablehook__(event)
    totals = {title: [] for title, _tool in tools}
    print("For each seed: values reached/runs to reach them. A * marks more than the least size.")
    for name in names or PROBLEMS:
        problem = PROBLEMS[name]
        assert not Attempt(problem).run(problem["least"])[1], f"{name}: its least input passes"
        print(f"{name:22}{len(problem['least'].split()):3}", end="")
        for title, tool in tools:
            totals[title] += (found := attempts(tool, problem))
            print(f"  {title} {' '.join(f'{_cell(each):>9}' for each in found)}", end="")
        print()
        sys.stdout.flush()
    for title, found in totals.items():
        reached = [each.runs_to_smallest for each in found if each.is_least]
        print(
            f"{title}: the least size in {len(reached)} of {len(found)},",
            f"after a median of {median(reached or [0]):g} runs,",
            f"and {median(each.runs for each in found):g} in all;",
            f"no failure found in {sum(not each.smallest for each in found)};",
            "out of time short of the least in",
            sum(each.is_out_of_time and not each.is_least for each in found),
        )


def _cell(attempt):
    if not attempt.smallest:
        return "none"
    mark = "" if attempt.is_least else "*"
    return f"{mark}{len(attempt.smallest.split())}/{attempt.runs_to_smallest}"
