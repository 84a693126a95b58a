"""The command `run`: one source file on one input."""

import sys
from argparse import Namespace
from typing import TextIO

from gridwalk.cli import problem_files, reports, running, solution_files
from gridwalk.cli.console import CommandError, complain
from gridwalk.cli.files import STDIN, read_file
from gridwalk.cli.sandboxing import admit
from gridwalk.files.decoding import for_program
from gridwalk.grids.reading.format import MAX_BYTES
from gridwalk.judge.jury import Jury
from gridwalk.judge.timing import Timing
from gridwalk.judge.trial import Trial
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import _, printable

_PLACE = "gridwalk run"
_EXIT_CODES = {Verdict.ACCEPTED: 0, Verdict.NOT_JUDGED: 2}  # any other verdict is a rejection


def run(args: Namespace) -> int:
    if args.source == args.input == STDIN:
        raise CommandError(_PLACE, _("the source and the input cannot both be standard input"))
    problem = problem_files.problem_of(args, [args.source], needs_tests=False)
    solution, given = solution_files.one(args.source).program(), _input(args.input)
    admit(_PLACE)
    running.warn_of_small_stack(_PLACE, problem)
    trial = Trial(Jury(problem), solution, Timing(args.time_limit), given)
    running.carry_out(trial, running.with_cache(args.include), args.source)
    report = trial.report()
    _pass_on(report.tried.output if report.tried else "", sys.stdout)
    _pass_on(report.log, sys.stderr)
    sys.stderr.write(reports.of_trial(report, problem.title))
    problem_files.summarise(problem)
    return _EXIT_CODES.get(report.verdict, 1)


def _input(file: str) -> bytes:
    if file == STDIN and sys.stdin.isatty():
        keys = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"  # untranslated: keys
        complain(_PLACE, "note", _("type or paste the input, then press {keys}", keys=keys))
    if len(data := read_file(file)) > MAX_BYTES:
        words = _("the input is larger than the limit of {limit} MB", limit=MAX_BYTES // 10**6)
        raise CommandError("<stdin>" if file == STDIN else file, words)
    return for_program(data)


def _pass_on(text: str, stream: TextIO) -> None:
    """Exactly, to a file or a pipe; but a terminal gets no control characters.

    A last line is ended wherever the verdict would otherwise continue it.
    """
    if stream.isatty():
        lines = text.replace("\r\n", "\n").split("\n")
        text = "\n".join(printable(line.expandtabs()) for line in lines)
    if text and not text.endswith("\n") and (stream.isatty() or stream is sys.stderr):
        text += "\n"
    stream.write(text)
    stream.flush()
