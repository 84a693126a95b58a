"""Both of the page's toolchains do all that a Build and a Job ask for."""

import pytest

from gridwalk.programs.languages import Language
from gridwalk.programs.program import File, Program
from gridwalk.programs.requests import Ending, Job
from tests.e2e import toolchains

MB = 2**20

# Each copies data/in.txt to standard output, with 42 from its other files. Then, for each pair of
# arguments, it writes that many bytes to the file of that name.
CPP = Program(
    Language.CPP,
    """#include <stdio.h>
#include <stdlib.h>
#include <lib/wide.h>
int main(int count, char **arguments) {
  volatile char local[300 << 20]; // fits only if the stack follows the memory limit
  local[0] = 0;
  printf("%c %ld", fgetc(fopen("data/in.txt", "r")), wide() >> 40);
  fflush(stdout);
  for (int i = 1; i < count; i += 2) {
    FILE *file = fopen(arguments[i], "w");
    for (int left = atoi(arguments[i + 1]); left--;) fputc('x', file);
    fflush(file);
  }
}""",
    (
        File("lib/wide.h", b"// caf\xe9\nlong wide();"),
        File("lib/wide.cpp", b'#include "wide.h"\nlong wide() { return 42L << 40; }'),
    ),
)
PYTHON = Program(
    Language.PYTHON,
    """import sys, queue
sys.stdout.buffer.write(b"%s %d" % (open("data/in.txt", "rb").read(), queue.number))
sys.stdout.flush()
for name, size in zip(sys.argv[1::2], sys.argv[2::2]):
    with open(name, "w") as file:
        file.write("x" * int(size))
""",
    (
        File("queue.py", b"from lib.stored import number"),
        File("lib/__init__.py", b""),
        File("lib/stored.py", b"number = open(__file__[:-2] + 'bin', 'rb').read()[1]"),
        File("lib/stored.bin", bytes([255, 42])),
    ),
)
JOB = Job(None, b"", 30, 30, 400 * MB, 4, files={"data/in.txt": b"\xf1"}, write_limit=9000)


@pytest.mark.parametrize(
    ("program", "path", "name"),
    [(CPP, "cpp/toolchain.js", "clang"), (PYTHON, "python.js", "python")],
    ids=["C++", "Python"],
)
def test_files_arguments_and_limits(app, program, path, name):
    life = app.page.evaluate_handle("new AbortController()")
    loader = toolchains.module(app.page, path).evaluate_handle(
        """(module, [name, memory, { signal }]) => async (program) =>
            (await module[name]({ program, memory, defines: [] }, { signal, onProgress() {} })
            )(signal)""",
        [name, JOB.memory, life],
    )
    run_job = toolchains.load(loader, program)

    def run(*arguments, **changes):
        wanted = {"out/답답답.txt": 5, "absent": 5}
        return run_job(JOB._replace(arguments=arguments, output_files=wanted, **changes))

    done = run("out/답답답.txt", "5", "unasked", "8000")
    assert (done.ending, done.code, done.output) == (Ending.EXITED, 0, b"\xf1 42"), done
    assert done.files == {"out/답답답.txt": b"xxxxx"}
    assert run().files == {}
    assert run("/dev/stderr", "50", stderr_kept=2).stderr == "xx\n...\nxx"
    assert run(stdout_limit=3).ending is Ending.OUTPUT
    assert run("unasked", "5000", "/dev/stderr", "5000").ending is Ending.OUTPUT
    assert run("out/답답답.txt", "6").ending is Ending.OUTPUT
    life.evaluate("life => life.abort()")
