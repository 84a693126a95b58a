"""How time and memory grow with the input: python -m tests.bench.scale

Each input is solved by the command line in a new process, whose address space is capped. Needs
Linux, for the cap and for the peak memory.
"""

import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.bench.shapes import SHAPES, as_text

PACKAGES = Path(__file__).resolve().parents[2] / "py"
CAP = 1_500_000_000
ROUNDS = 3
SCALED_UP = [
    ("cave", "random", 125),
    ("cave", "all zeros", 125),
    ("maze", "random", 100),
    ("maze", "all walls", 100),
    ("lakes", "100 squares", 100),
    ("lakes", "noise, 50% water", 100),
    ("lakes", "chessboard", 100),
]

# Measures from inside, so that starting Python counts for neither time nor memory.
CHILD = """
import resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[1]),) * 2)
from gridwalk.cli import main

def peak():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))

main(["solve", sys.argv[2]])
before, start = peak(), time.process_time()
code = main(["solve", sys.argv[3]])
print(code, time.process_time() - start, peak() - before, peak(), file=sys.stderr)
"""


class Cost(NamedTuple):
    seconds: float
    added: int  # bytes of peak memory, more than the process needed to solve a sample
    peak: int


def measure(text: str, expected_code: int = 0, rounds: int = ROUNDS) -> Cost:
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        path.write_text(text)
        command = [
            sys.executable,
            "-c",
            CHILD,
            str(CAP),
            "gridwalk/grids/cave/sample.in",
            str(path),
        ]
        for _ in range(rounds):
            done = subprocess.run(
                command, cwd=PACKAGES, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
            )
            figures = done.stderr.splitlines()[-1].split()
            if done.returncode or int(figures[0]) != expected_code:
                raise SystemExit(done.stderr)
            costs.append(Cost(float(figures[1]), int(figures[2]), int(figures[3])))
    return min(costs)


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def table(*titles: str) -> None:
    print()
    row(*titles)
    row("---", *["---:"] * (len(titles) - 1))


def absolute(cost: Cost) -> tuple[str, str]:
    return f"{cost.seconds:.2f}", f"{cost.peak / 1e6:.0f}"


def compare(name: str, small: tuple[str, int], large: tuple[str, int]) -> None:
    """Each input comes with its number of cells."""
    before, after, growth = measure(small[0]), measure(large[0]), large[1] / small[1]
    time_ratio = after.seconds / before.seconds / growth
    memory_ratio = after.added / before.added / growth
    per_cell = f"{after.added / large[1]:.0f}"
    row(name, *absolute(after), per_cell, f"{time_ratio:.2f}×", f"{memory_ratio:.2f}×")


def one_grid(problem: str, shape: str, side: int) -> tuple[str, int]:
    return as_text(problem, [SHAPES[problem][shape](side)]), side * side


def tiny_cases(problem: str, count: int) -> tuple[str, int]:
    return as_text(problem, [SHAPES[problem]["random"](2) for _ in range(count)]), 4 * count


def main() -> None:
    random.seed(1)
    table("Input", "Seconds", "Peak, MB", "Bytes per cell", "Time per cell", "Memory per cell")
    for (
        problem,
        shape,
        side,
    ) in SCALED_UP:  # at the statement's side, memory is too small to measure
        small, large = (one_grid(problem, shape, side * times) for times in (5, 10))
        compare(f"{problem}, {shape}, side {10 * side:,}", small, large)
    for problem in ("cave", "maze"):
        small, large = (tiny_cases(problem, count) for count in (25_000, 100_000))
        compare(f"{problem}, 100,000 cases of 2 x 2", small, large)
    small, large = ((text.replace("\n", " "), cells) for text, cells in (small, large))
    compare("the same, on one line", small, large)

    table("50,000 tiny grids", "Seconds with sizes", "Seconds without", "Ratio")
    for side in (2, 5, 8):
        sized = as_text("cave", [SHAPES["cave"]["random"](side) for _ in range(50_000)])
        bare = re.sub(r"(?m)^\d$", "", sized)
        before, after = measure(sized).seconds, measure(bare).seconds
        row(f"cave, {side} x {side}", f"{before:.2f}", f"{after:.2f}", f"{after / before:.2f}×")

    table("At the limits", "Seconds", "Peak, MB")
    for problem, shape, _ in SCALED_UP:
        cost = measure(one_grid(problem, shape, 2000)[0], rounds=1)
        row(f"{problem}, {shape}, side 2,000", *absolute(cost))
    case = one_grid("cave", "random", 2000)[0].removesuffix("0\n")
    row("cave, 6 cases of side 2,000 (48 MB)", *absolute(measure(case * 6 + "0\n", rounds=1)))
    tiny = "2\n1 2\n3 4\n" * 4_999_999 + "0\n"
    row("cave, 5 million cases of 2 x 2 (50 MB)", *absolute(measure(tiny, rounds=1)))

    table("Refused", "Seconds", "Peak, MB")
    rows = ("1 " * 2000 + "2\n") * 2001
    for name, text in (
        ("a size of 999,999,999", "999999999\n1 2\n"),
        ("a grid of side 2,001", f"2001\n{rows}0\n"),
        ("the same with no size line", rows),
        ("a file of 100 MB", tiny * 2),
    ):
        row(name, *absolute(measure(text, expected_code=2)))


if __name__ == "__main__":
    main()
