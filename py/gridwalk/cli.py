"""The command-line shell: results on standard output, messages on standard error."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from gridwalk.loading import Input, load
from gridwalk.problems import PROBLEMS
from gridwalk.reading.format import MAX_BYTES
from gridwalk.reading.messages import Message, ReadError

STDIN = "-"


class _Failure(Exception):
    """The command cannot go on. Holds the line to print."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and give its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # exact line ends on Windows too
            stream.reconfigure(newline="\n", errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        code: int = args.run(args)
        sys.stdout.flush()
    except _Failure as failure:
        print(failure, file=sys.stderr)
        code = args.failure_code
    except BrokenPipeError:  # as in `gridwalk solve | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = 141
    except KeyboardInterrupt:
        code = 130
    return code


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gridwalk", description="Solve and judge three contest grid problems."
    )
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    solve = commands.add_parser("solve", help="print the exact output for an input")
    solve.set_defaults(run=_solve, failure_code=2)

    validate = commands.add_parser("validate", help="hold an input to the letter of the statement")
    validate.set_defaults(run=_validate, failure_code=3)

    for command in (solve, validate):
        command.add_argument("file", nargs="?", default=STDIN, help="default: standard input")
    for command in (solve, validate):
        command.add_argument("--problem", choices=PROBLEMS, help="default: tell it from the input")
    return parser


def _solve(args: argparse.Namespace) -> int:
    loaded = _load(args.file, args.problem)
    _report(args.file, "note", loaded.notes)
    sys.stdout.writelines(loaded.answers())
    return 0


def _validate(args: argparse.Namespace) -> int:
    loaded = _load(args.file, args.problem)
    breaches = loaded.breaches()
    _report(args.file, "note", [note for note in loaded.notes if not note.breach])
    _report(args.file, "error", breaches)
    print(f"{'invalid' if breaches else 'valid'} {loaded.problem.name} input")
    return 3 if breaches else 0


def _load(file: str, problem: str | None) -> Input:
    try:
        return load(_read(file), problem)
    except ReadError as error:
        raise _Failure(_line(file, "error", error.message)) from None


def _read(file: str) -> bytes:
    """A file's bytes, but only just enough of a huge one to see that it is past the limit."""
    try:
        if file == STDIN:
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise _Failure(f"{file}: error: cannot read it: {error.strerror}") from None


def _line(file: str, level: str, message: Message) -> str:
    name = "<stdin>" if file == STDIN else file
    return f"{name}:{message.line}:{message.column}: {level}: {message.text}"


def _report(file: str, level: str, messages: list[Message]) -> None:
    for message in messages:
        print(_line(file, level, message), file=sys.stderr)
