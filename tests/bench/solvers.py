"""Gridwalk against the textbook programs, text in to text out: python -m tests.bench.solvers

Both run in this process, in turns, and each keeps its best processor time. The textbook is
compiled beforehand and gets its input from memory. A ratio under its goal is marked.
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
from gridwalk.problems import PROBLEMS, lakes, maze
from tests.bench.shapes import SHAPES, as_text

GOALS = {"cave": 5, "maze": 4, "lakes": 10}  # for each problem's first shape; 1 for the others
ROUNDS = 15
TINY_CASES = 2_000
WORST = {"cave": "winding corridor of 1s", "maze": "neighbours disagree"}  # of the tiny shapes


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
    for cached in (lakes.survey, maze.tiny_answer):
        cached.cache_clear()  # or a round would reuse the work of the one before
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
    form, shapes = PROBLEMS[problem].rules.FORMAT, SHAPES[problem]
    texts = {name: as_text(problem, [shape(form.sides[-1])]) for name, shape in shapes.items()}
    if form.several:
        small = [("random", side) for side in range(form.sides[0], 6)] + [(WORST[problem], 3)]
        for name, side in small:
            grids = [shapes[name](side) for _ in range(TINY_CASES)]
            texts[f"{TINY_CASES:,} cases of {side} x {side}, {name}"] = as_text(problem, grids)
    return texts


def main() -> None:
    print(f"{platform.python_implementation()} {platform.python_version()}\n")
    print("| Problem | Shape | Textbook, ms | Gridwalk, ms | Ratio | Goal |")
    print("| --- | --- | ---: | ---: | ---: | --- |")
    for problem, first_goal in GOALS.items():
        for index, (shape, text) in enumerate(inputs(problem).items()):
            slow, fast = race(problem, text)
            goal = 1 if index else first_goal
            short = slow / fast < goal
            figures = f"{slow * 1000:.2f} | {fast * 1000:.2f} | {slow / fast:.1f}×"
            print(f"| {problem} | {shape} | {figures} | {goal}×{', missed' * short} |")


if __name__ == "__main__":
    main()
