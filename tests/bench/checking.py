"""How `check` grows with its output: `python build.py bench checking`."""

import tracemalloc
from time import process_time
from timeit import repeat

from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging import suite
from gridwalk.grids.judging.checking import check
from gridwalk.grids.loading import load


def seconds(action):
    return min(repeat(action, timer=process_time, number=1, repeat=7))


def right_outputs(problem):
    tests = [(t.grids, "".join(problem.answers(t.grids))) for t in suite.tests(problem)]
    solving = seconds(lambda: [list(problem.answers(grids)) for grids, _output in tests])
    checking = seconds(lambda: [check(problem, *test) for test in tests])
    print(f"{problem.name}, checking the suite again over solving it: {checking / solving:.4f}")


def main():
    lakes = PROBLEMS["lakes"]
    grids = load(lakes.sample()).cases
    short, long = (f"4\n1 1{chr(13) * size}x" for size in (800_000, 8_000_000))
    growth = seconds(lambda: check(lakes, grids, long)) / seconds(
        lambda: check(lakes, grids, short)
    )
    print(f"time for 8 MB of carriage returns over that for 0.8 MB: {growth:.1f}")

    small, huge = ("4\n1 1\n9 9\n" + "1 2\n" * count for count in (120_000, 12_000_000))
    growth = seconds(lambda: check(lakes, grids, huge)) / seconds(
        lambda: check(lakes, grids, small)
    )
    print(f"a fault on line 3, time for 48 MB over that for 0.48 MB: {growth:.1f}")
    tracemalloc.start()
    check(lakes, grids, huge)
    print(f"peak memory over its size: {tracemalloc.get_traced_memory()[1] / len(huge):.2f}")
    tracemalloc.stop()
    for problem in PROBLEMS.values():
        right_outputs(problem)


if __name__ == "__main__":
    main()
