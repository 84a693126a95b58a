"""The validators of a problem package, as a contest judge calls them.

input   reads an input on standard input
output  takes INPUT ANSWER FEEDBACK_FOLDER, and reads a submission's output on standard input

Each exits with 42 to accept, and with 43 to reject. Any other code is the jury's own fault.

This module and all that it imports must run on Python 3.9, with nothing installed.
"""

import sys
from pathlib import Path

from gridwalk.grids import GridProblem, register
from gridwalk.grids.judging.checking import check
from gridwalk.grids.loading import load
from gridwalk.grids.reading.format import MAX_BYTES
from gridwalk.grids.reading.remarks import ReadError
from gridwalk.messages import Message, _

ACCEPT, REJECT, FAIL = 42, 43, 1


def main(package: str, kind: str, *arguments: str) -> int:
    register(package)
    problem, given = GridProblem(package), _text(sys.stdin.buffer.read(MAX_BYTES + 1))
    if kind == "input":
        return _validate_input(problem, given)
    return _validate_output(problem, given, *map(Path, arguments[:3]))


def _text(data: bytes) -> str:
    """Always UTF-8: telling other encodings apart takes a library, and a judge has none."""
    return data.decode(errors="replace")


def _validate_input(problem: GridProblem, given: str) -> int:
    try:
        breaches = load(given, problem.name).breaches()
    except ReadError as error:
        breaches = [error.message]
    for breach in breaches:
        print(f"<stdin>:{breach.line}:{breach.column}: error: {breach.text}", file=sys.stderr)
    return REJECT if breaches else ACCEPT


def _validate_output(
    problem: GridProblem, given: str, test: Path, jury: Path, feedback: Path
) -> int:
    def finish(code: int, words: Message) -> int:
        (feedback / "judgemessage.txt").write_bytes(f"{words}\n".encode())
        return code

    try:
        grids = list(load(_text(test.read_bytes()), problem.name).cases)
    except ReadError as error:
        return finish(FAIL, _("the jury's input is wrong: {cause}", cause=error.message.text))
    if failure := check(problem, grids, _text(jury.read_bytes())):
        return finish(FAIL, _("the jury's answer is wrong: {cause}", cause=failure.cause))
    if failure := check(problem, grids, given):
        return finish(REJECT, failure.cause)
    return finish(ACCEPT, _("accepted"))
