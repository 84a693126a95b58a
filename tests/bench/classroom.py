"""A class, judged by Gridwalk and by online-judge-tools: `python build.py bench classroom`.

online-judge-tools gets the same tests, already written to files, and programs compiled with the
same optimisation. It judges one file after another, as a coach's own loop would.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from gridwalk.executors.native.toolchains import java
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.suite import tests
from gridwalk.grids.reading.writing import write
from tests.peers import OJ, peer
from tests.solutions import HERE

CLASS = HERE / "classroom/cave"


def passes_with_peer(python, file, folder):
    def succeeds(*command):
        return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0

    command = {".py": f"{sys.executable} source.py", ".js": "node source.js"}.get(file.suffix)
    names = java.names(file.read_text())
    copy = shutil.copyfile(
        file, folder / (names.file if file.suffix == ".java" else f"source{file.suffix}")
    )
    if file.suffix == ".java":
        command = succeeds("javac", "-d", ".", copy) and f"java {names.main}"
    elif not command:
        compiler = "gcc" if file.suffix == ".c" else "g++"
        command = succeeds(compiler, "-O2", "-DONLINE_JUDGE", copy) and "./a.out"
    limits = "--tle", "3", "--mle", "256"
    return bool(command) and succeeds(python, "-c", OJ, "test", "-c", command, *limits)


def main():
    python, problem = peer("online-judge-tools"), PROBLEMS["cave"]
    # online-judge-tools lets these fill the memory and the disk, which would favour Gridwalk.
    left_out = ("hog.py", "floods_a_file.py")
    files = sorted(file for file in CLASS.iterdir() if file.name not in left_out)
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "test").mkdir()
        for number, (_name, grids) in enumerate(tests(problem)):
            (folder / f"test/{number:03}.in").write_text(write(grids, problem.rules.FORMAT))
            (folder / f"test/{number:03}.out").write_text("".join(problem.answers(grids)))
        start = monotonic()
        passed = sum(passes_with_peer(python, file, folder) for file in files)
        theirs = monotonic() - start
    start = monotonic()
    command = [sys.executable, "-m", "gridwalk", "judge", "cave", *files, "--json"]
    rows = json.loads(subprocess.run(command, capture_output=True).stdout)
    ours = monotonic() - start
    accepted = sum(row["verdict"] == "accepted" for row in rows)
    print(f"| {len(files)} solutions | Seconds | Accepted |\n| --- | --- | --- |")
    print(f"| Compiling each, and online-judge-tools | {theirs:.1f} | {passed} |")
    print(f"| Gridwalk | {ours:.1f} | {accepted} |")
    print(f"ratio {ours / theirs:.2f}; the target is at most 0.5")


if __name__ == "__main__":
    main()
