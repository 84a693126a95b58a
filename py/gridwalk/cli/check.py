"""The command `check`: is this output right?"""

from argparse import Namespace
from html import escape
from pathlib import Path

from gridwalk.cli.console import CommandError, complain, say
from gridwalk.cli.files import load_file, place, read_file, report
from gridwalk.cli.outputs import check_file, write_file
from gridwalk.files.decoding import decode
from gridwalk.grids.judging import checking
from gridwalk.grids.judging.suspects import observed
from gridwalk.grids.reading.format import MAX_BYTES
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import _

_MAX_OUTPUT = 4 * MAX_BYTES  # more than any input within the limit calls for
_OUTCOMES = ("accepted", "wrong-answer", "presentation-error", "fail")  # testlib's, by exit code


def check(args: Namespace) -> int:
    if args.report is not None:
        check_file(Path(args.report), filter(None, (args.input, args.output, args.answer)))
    try:
        code, words = _judge(args)
    except CommandError as error:
        _write_report(args, args.failure_code, say(error.message))
        raise
    _write_report(args, code, words)
    return code


def _write_report(args: Namespace, code: int, words: str) -> None:
    if args.report is None:
        return
    if args.appes:
        # untranslated: XML
        head = '<?xml version="1.0" encoding="utf-8"?>'
        words = f'{head}<result outcome = "{_OUTCOMES[code]}">{escape(words)}</result>'
    write_file(Path(args.report), f"{words}\n".encode(errors="backslashreplace"))


def _judge(args: Namespace) -> tuple[int, str]:
    """Print the verdict, and give its exit code and its words."""
    loaded = load_file(args.input, args.problem)
    problem, grids = loaded.problem, loaded.cases
    report(args.input, "note", loaded.notes)
    if args.answer and (failure := checking.check(problem, grids, _read_output(args.answer))):
        words = _("the jury's answer is wrong: {cause}", cause=failure.cause)
        raise CommandError(place(args.answer, failure.line, failure.fault.column or 1), words)
    try:
        output = _read_output(args.output)
    except CommandError as error:  # the contestant's fault, not the jury's
        complain(error.place, "error", error.message)
        return 2, say(error.message)
    failure = checking.check(problem, grids, output)
    if failure is None:
        title = _("{verdict} ({problem})", verdict=Verdict.ACCEPTED.title, problem=problem.label)
        print(say(title))
        return 0, say(title)
    complain(place(args.output, failure.line, failure.fault.column or 1), "error", failure.cause)
    title = _("{verdict} ({problem})", verdict=failure.title, problem=problem.label)
    verdict = f"{say(title)}: {say(failure.cause)}"
    print(verdict)
    if hint := observed(problem, grids, output, failure):
        print(say(_("hint: {hint}", hint=hint.words)))
    return (2 if failure.fault.malformed else 1), verdict


def _read_output(file: str) -> str:
    return decode(read_file(file, _MAX_OUTPUT)).text
