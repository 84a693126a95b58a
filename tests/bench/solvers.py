"""Gridwalk against the textbook programs, text in to text out: python -m tests.bench.solvers

Both run in this process, in turns, and each keeps its best processor time. The textbook is
compiled beforehand and gets its input from memory. A ratio that has fallen too low is marked.
"""

import io
import platform
import random
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "py"))

import gridwalk
from gridwalk.grids import PROBLEMS
from gridwalk.grids.lakes.solver import survey
from tests.bench.shapes import SHAPES, as_text

LEAST_RATIOS = {"cave": 5, "maze": 5, "lakes": 14}  # on each problem's first shape; 1 on the others
ROUNDS = 40


def textbook(problem: str) -> Callable[[str], str]:
    path = Path(__file__).parent / "textbook" / f"{problem}.py"
    code = compile(path.read_text(), path, "exec")

    def run(text: str) -> str:
        stdin, sys.stdin = sys.stdin, io.StringIO(text)
        try:
            with redirect_stdout(io.StringIO()) as output:
                exec(code, {})
        finally:
            sys.stdin = stdin
        return output.getvalue()

    return run


def ours(text: str) -> str:
    survey.cache_clear()  # or a round would reuse the work of the one before
    return gridwalk.solve(text).output


def race(problem: str, text: str) -> tuple[float, float]:
    """The best seconds of the textbook and of Gridwalk."""
    runners, best = (textbook(problem), ours), [float("inf")] * 2
    if runners[0](text) != ours(text):
        raise SystemExit(f"{problem}: the outputs differ")
    for _ in range(ROUNDS):
        for index, run in enumerate(runners):
            start = time.thread_time()
            run(text)
            best[index] = min(best[index], time.thread_time() - start)
    return best[0], best[1]


def inputs(problem: str) -> dict[str, str]:
    random.seed(1)
    side = PROBLEMS[problem].rules.FORMAT.sides[-1]
    return {name: as_text(problem, [shape(side)]) for name, shape in SHAPES[problem].items()}


def main() -> None:
    print(f"{platform.python_implementation()} {platform.python_version()}\n")
    print("| Problem | Shape | Textbook, ms | Gridwalk, ms | Ratio |")
    print("| --- | --- | ---: | ---: | ---: |")
    for problem, least_on_first in LEAST_RATIOS.items():
        for index, (shape, text) in enumerate(inputs(problem).items()):
            slow, fast = race(problem, text)
            least = 1 if index else least_on_first
            mark = f" (expected at least {least}×)" if slow / fast < least else ""
            figures = f"{slow * 1000:.2f} | {fast * 1000:.2f} | {slow / fast:.1f}×"
            print(f"| {problem} | {shape} | {figures}{mark} |")


if __name__ == "__main__":
    main()
