"""A problem package, judged by Gridwalk and by verifyproblem: `python build.py bench package`.

The problem asks for the largest sum of a non-empty run of neighbours in a list. Both judges build
its ten submissions, work out the time limit and give the verdicts, on all the cores. Only Gridwalk
also shrinks the failing inputs and runs sanitizers. Then they score it with subtasks, which share
tests by links, and one more submission that is too slow for the last. Needs Linux, g++ and PyPy.
"""

import json
import os
import random
import re
import subprocess
import sys
from itertools import accumulate, product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from tests.peers import peer
from tests.peers.test_own_packages import VERDICTS

LARGEST = 100_000
SIZES = (1, 2, 3, 5, 8, 20, 100, 1_000, 10_000, LARGEST) * 3

CPP = """#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  scanf("%%d", &n);
  vector<long long> a(n);
  for (auto &x : a) scanf("%%lld", &x);
  long long best = a[0], sum = 0;
  %s
  printf("%%lld\\n", best);
}
"""
PYTHON = "#!/usr/bin/env python3\ninput()\na = list(map(int, input().split()))\n%s\nprint(best)\n"
SCAN = "for (auto x : a) best = max(best, sum = max(sum, 0LL) + x);"
PYTHON_SCAN = "best, s = a[0], 0\nfor x in a:\n    s = max(s, 0) + x\n    best = max(best, s)"
SUBMISSIONS = {
    "accepted/scan.cpp": CPP % SCAN,
    "accepted/backwards.cpp": CPP % f"reverse(a.begin(), a.end()); {SCAN}",
    "accepted/prefixes.cpp": CPP
    % "auto low = sum; for (auto x : a) best = max(best, (sum += x) - low), low = min(low, sum);",
    "accepted/restart.cpp": CPP
    % "for (auto x : a) { best = max(best, sum += x); if (sum < 0) sum = 0; }",
    "accepted/scan.py": PYTHON % PYTHON_SCAN,
    "accepted/backwards.py": PYTHON % f"a.reverse()\n{PYTHON_SCAN}",
    "wrong_answer/empty_run.cpp": CPP % f"best = 0; {SCAN}",
    "wrong_answer/narrow.cpp": CPP % f"{SCAN} best = (int)best;",
    "wrong_answer/positives.py": PYTHON % "best = sum(x for x in a if x > 0) or max(a)",
    "run_time_error/second.py": PYTHON % f"a[1]\n{PYTHON_SCAN}",
}
FILES = {
    "problem.yaml": "name: Best run\n",
    "problem_statement/problem.en.tex": "\\problemname{Best run}\n",
    "input_validators/format.ctd": f"INT(1, {LARGEST}, n) NEWLINE\n"
    "REP(n, SPACE) INT(-1000000000, 1000000000) END NEWLINE\n",
    **{f"submissions/{path}": source for path, source in SUBMISSIONS.items()},
}
SUBTASKS = {"1-tiny": (3, 20), "2-small": (1_000, 30), "3-all": (LARGEST, 50)}  # size and points
SCORED_FILES = {
    "problem.yaml": "name: Best run\ntype: scoring\n",
    "data/testdata.yaml": "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n",
    "data/sample/testdata.yaml": "accept_score: 0\ngrader_flags: first_error\n",
    "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted\n",
    **{
        f"data/secret/{name}/testdata.yaml": f"on_reject: break\naccept_score: {points}\n"
        "grader_flags: min\n"
        for name, (_size, points) in SUBTASKS.items()
    },
    "submissions/partially_accepted/quadratic.cpp": CPP % "for (int i = 0; i < n; i++) { sum = 0; "
    "for (int j = i; j < n; j++) best = max(best, sum += a[j]); }",
}
# Runs the command, and then prints the peak of its own process, in kB.
MEASURED = (
    "import sys; from gridwalk.cli import main; main(sys.argv[1:]);"
    "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
)


def write_package(folder, sizes, *, is_scored=False):
    def write(path, text):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)

    for path, text in (FILES | SCORED_FILES if is_scored else FILES).items():
        write(path, text)
    rng = random.Random(1)
    for number, size in enumerate(sizes):
        row = [rng.randint(-(10**9), 10**9) for _ in range(size)]
        groups = [f"secret/{name}" for name, (most, _points) in SUBTASKS.items() if size <= most]
        first, *others = ["sample"] if not number else groups if is_scored else ["secret"]
        name = f"data/{first}/{number:03}"
        write(f"{name}.in", f"{size}\n{' '.join(map(str, row))}\n")
        write(f"{name}.ans", f"{max(accumulate(row, lambda run, x: max(run, 0) + x))}\n")
        for group, end in product(others, ("in", "ans")):
            link = folder / f"data/{group}/{number:03}.{end}"
            link.symlink_to(f"../../{first}/{link.name}")
    return folder


def timed(*command):
    """Its output, its seconds by the wall clock, and the whole machine's processor seconds.

    A process's own account of its children would leave out those in the sandbox.
    """

    def used():
        user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
        return (user + nice + system) / os.sysconf("SC_CLK_TCK")

    start, before = monotonic(), used()
    output = subprocess.run(command, capture_output=True, text=True).stdout
    return output, monotonic() - start, used() - before


def compare_times(package):
    cores = str(len(os.sched_getaffinity(0)))
    verify = peer("problemtools"), "-m", "problemtools.verifyproblem", package
    log, *theirs = timed(*verify, "-p", "submissions", "-j", cores)
    judge = sys.executable, "-m", "gridwalk", "judge", package
    output, *ours = timed(*judge, package / "submissions", "--json")
    rows = json.loads(output)
    print(f"| {package.name} | Wall clock, s | Processor, s |\n| --- | ---: | ---: |")
    print(f"| verifyproblem | {theirs[0]:.1f} | {theirs[1]:.1f} |")
    print(f"| Gridwalk | {ours[0]:.1f} | {ours[1]:.1f} |")
    print(f"ratio {ours[0] / theirs[0]:.2f}; the aim is at most 0.8")
    print(f"they agree on {sum(agrees(row, log) for row in rows)} of {len(rows)} submissions\n")


def agrees(row, log):
    """With verifyproblem's log: on the score, or on the verdict where there are no points."""
    name = Path(row["file"]).parent.name + "/" + Path(row["file"]).name
    result = re.search(rf"{re.escape(name)} .*? (OK:|got) \w+(?: \((\d+)\))?", log)
    if row["max_score"]:
        return row["score"] == int(result[2] or 0)
    return result[1] == "OK:" and row["verdict"] == VERDICTS[name.partition("/")[0]]


def compare_memory(packages):
    print("| Tests | Data, MB | Peak, MB |\n| ---: | ---: | ---: |")
    for package in packages:
        solution = package / "submissions/accepted/scan.cpp"
        output, *_ = timed(sys.executable, "-c", MEASURED, "judge", package, solution)
        assert output.startswith("accepted"), output
        sizes = [f.stat().st_size for f in package.glob("data/**/*.in") if not f.is_symlink()]
        print(f"| {len(sizes)} | {sum(sizes) / 1e6:.1f} | {int(output.split()[-1]) / 1024:.1f} |")


def compare_large_test(folder):
    """A wrong last line in the output of a test of 50 MB, alone and in classes of two sizes."""
    lines = "".join(f"{100_000 + number % 900_000}\n" for number in range(25_000_000 // 7))
    source = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read()[:-7] + b'%d')"
    files = {"echo/1.in": lines, "echo/1.out": lines}
    files |= {f"class{size}/s{n}.py": source % n for size in (4, 16) for n in range(size)}
    for path, text in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text)
    print("\n| Judged on 50 MB | Wall clock, s | Peak, MB |\n| --- | ---: | ---: |")
    for path, *options in (
        ["class4/s0.py"],
        ["class4/s0.py", "--tolerance=1e-6"],
        ["class4"],
        ["class16"],
    ):
        name = " ".join([path, *options])
        words = "judge", folder / "echo", folder / path, *options
        output, seconds, _used = timed(sys.executable, "-c", MEASURED, *words)
        assert "wrong answer" in output, output
        print(f"| {name} | {seconds:.1f} | {int(output.split()[-1]) / 1024:.0f} |")


def main():
    with TemporaryDirectory() as name:
        compare_times(write_package(Path(name, "bestrun"), SIZES))
        compare_times(scored := write_package(Path(name, "scored"), SIZES, is_scored=True))
        compare_memory([scored, write_package(Path(name, "tenfold"), SIZES * 10, is_scored=True)])
        compare_large_test(Path(name))


if __name__ == "__main__":
    main()
