"""Each habit is built by GCC and by the page's compiler. The two agree, or the page says why not.

A habit's first line says what to expect: "same output", or "refused" or "not judged" or "in doubt"
with words that the page must say. Many habits share a file, since a build is slow.
"""

import json
import lzma
import shutil
import subprocess
from pathlib import Path

import pytest

from gridwalk.executors.browser.clang.attempts import attempts
from gridwalk.programs.compiler_flags import C_STANDARD, CPP_STANDARD
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Job
from tools import compiler
from tools.environment import node

HERE = Path(__file__).parent
JOB = Job(None, b"7 5000000000 -3\n", 10, 10, 2**28, 2**20)

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")]


@pytest.fixture(scope="module")
def on_the_page(tmp_path_factory):
    """A function that builds a file as the page does, and gives the Built and the output."""
    folder, unpacked = tmp_path_factory.mktemp("compiler"), []
    for packed in compiler.files():
        unpacked.append(folder / packed.stem)
        unpacked[-1].write_bytes(lzma.decompress(packed.read_bytes()))
    # Optimising clang itself would take longer than these few builds do.
    command = [node(), "--liftoff-only", HERE / "page-compiler.mjs", *unpacked]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def try_once(attempt):
            fields = attempt._asdict() | {
                "language": attempt.language.value,
                "files": {path: list(data) for path, data in attempt.files.items()},
                "units": [unit._asdict() for unit in attempt.units],
            }
            request = json.dumps(
                {"attempt": fields, "job": JOB._asdict() | {"input": [*JOB.input]}}
            )
            process.stdin.write(f"{request}\n".encode())
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        def build(path, zeroed=False):
            steps = attempts(Language(path.suffix[1:]), path.read_text(), {}, ["BOJ"], zeroed)
            attempt, output = next(steps), None
            try:
                while True:
                    reply = try_once(attempt)
                    output = reply["ran"]["output"] if "ran" in reply else output
                    attempt = steps.send({"succeeded": "ran" in reply, "log": reply["log"]})
            except StopIteration as end:
                return end.value, output

        yield build


def with_gcc(path, folder):
    """The output, or None if it does not compile."""
    name, standard = ("gcc", C_STANDARD) if path.suffix == ".c" else ("g++", CPP_STANDARD)
    command = [name, f"-std={standard}", "-DBOJ", "-w", path, "-o", folder / "habit"]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        return None
    return subprocess.check_output([folder / "habit"], input=JOB.input.decode(), text=True)


@pytest.mark.parametrize("path", sorted((HERE / "habits").iterdir()), ids=lambda path: path.name)
def test_the_page_agrees_with_gcc_or_says_why_not(path, on_the_page, tmp_path):
    expected, _, words = path.read_text().splitlines()[0].removeprefix("// ").partition(": ")
    native, (built, output) = with_gcc(path, tmp_path), on_the_page(path)
    assert (native is None) == (expected == "refused")
    if expected == "same output":
        assert (built.log, built.portability_warning, output) == ("", None, native)
    elif expected == "refused":
        assert (built.succeeded, built.unsupported_reason) == (False, None)
        assert words in built.log
    else:
        assert words in str(
            {
                "not judged": built.unsupported_reason,
                "in doubt": built.portability_warning,
            }[expected]
        )


def test_uninitialised_locals_hold_a_pattern_or_zeros(on_the_page, tmp_path):
    path = tmp_path / "local.cpp"
    path.write_text('#include <bits/stdc++.h>\nint main() { int a[9]; printf("%x", a[4]); }')
    assert [on_the_page(path, zeroed)[1] for zeroed in (False, True)] == ["ffffffff", "0"]
