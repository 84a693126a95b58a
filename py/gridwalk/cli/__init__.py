"""The command-line shell: results on standard output, messages on standard error."""

import errno
import io
import math
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from importlib import import_module
from typing import Any, NoReturn, TextIO

from gridwalk.cli import language
from gridwalk.cli.console import PLAINLY, CommandError, complain, say, speak
from gridwalk.cli.files import STDIN
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.suite import kinds
from gridwalk.messages import Message, _, languages, quote
from gridwalk.messages.os_errors import NO_ROOM, reason
from gridwalk.problem.rules import ALLOWANCES, Limits
from gridwalk.programs.endings import plain


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and give its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # exact line ends on Windows too
            stream.reconfigure(newline="\n", errors=PLAINLY)
    words = list(sys.argv[1:] if argv is None else argv)
    split = words.index("--") if words[:1] == ["judge"] and "--" in words else len(words)
    speak(language.asked_for(words[:split]))
    language.translate_argparse()
    failure_code = 3 if words[:1] in (["check"], ["validate"]) else 2
    try:
        try:
            args = _parse(words[:split])
            args.command, args.failure_code = words[split + 1 :], failure_code
            code = _run_command(args)
        finally:
            sys.stdout.flush()
    except CommandError as error:
        _give_up(error.place, error.message)
        code = failure_code
    except OSError as error:
        _discard(sys.stdout)
        if _is_closed_pipe(error):
            return 141
        if error.filename is None and error.errno in NO_ROOM:  # a file's error would name it
            _give_up("<stdout>", _("cannot write it: {reason}", reason=reason(error)))
        else:
            place = str(error.filename or "gridwalk")
            _give_up(place, _("cannot go on: {reason}", reason=reason(error)))
        code = failure_code
    except KeyboardInterrupt:
        code = 130
    return code


def _run_command(args: Namespace) -> int:
    with ExitStack() as stack:
        if "sandbox" in args:
            stack.enter_context(import_module(f"{__name__}.sandboxing").as_chosen(args))
        code: int = getattr(import_module(f"{__name__}.{args.module}"), args.name)(args)
    return code


def _give_up(place: str, message: Message) -> None:
    try:
        complain(place, "error", message)
    except OSError:  # then only the exit code can tell
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Drop what a stream could not write, or Python would try again as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    """As in `gridwalk solve | head`, or when the terminal has gone."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or error.errno in (errno.EPIPE, errno.EIO)


def _parse(words: list[str]) -> Namespace:
    parser = _parser(_CheckerParser if words[:1] == ["check"] else ArgumentParser)
    args, rest = parser.parse_known_args(words)
    if args.name == "judge" and not any(word.startswith("-") for word in rest):
        args.paths = [*args.paths, *rest]  # argparse leaves those that follow an option
        return args
    if args.name == "run" and args.input == STDIN and len(rest) == 1 and rest[0][:2] != "--":
        args.input = rest[0]  # likewise
        return args
    return parser.parse_args(words) if rest else args


class _CheckerParser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """A bad call of a checker must not exit with 2, which would blame the contestant."""
        self.exit(3, f"{self.format_usage()}{self.prog}: error: {message}\n")


def _parser(kind: type[ArgumentParser]) -> ArgumentParser:
    purpose = _("Solve three contest grid problems, and judge solutions of any problem.")
    parser = kind(prog="gridwalk", description=say(purpose))
    commands = parser.add_subparsers(title=say(_("commands")), required=True, metavar="COMMAND")

    def add(module: str, name: str, words: Message) -> ArgumentParser:
        """A command is a function in a module, which is imported only to run it."""
        command = commands.add_parser(name, help=say(words), description=say(words))
        command.set_defaults(module=module, name=name)
        about = _("the language of messages (default: the system's)")
        command.add_argument("--lang", choices=languages.codes(), help=say(about))
        return command

    solve = add("inputs", "solve", _("print the exact output for an input"))
    validate = add("inputs", "validate", _("hold an input to the letter of the statement"))
    check = add("check", "check", _("say whether an output is right, and if not, why"))
    generate = add("inputs", "generate", _("print a test"))
    run = add("run", "run", _("run a source file on one input, and check its output"))
    judge = add("judge", "judge", _("judge a source file, a folder of them, or a command"))
    stress = add(
        "stress", "stress", _("find the smallest input on which a solution and a reference differ")
    )
    draft = add("draft", "draft", _("print a Python generator of inputs like the samples"))
    export = add("export", "export", _("write a problem package, or the tests, for a judge"))

    for command in (solve, validate):
        command.add_argument(
            "file", nargs="?", default=STDIN, help=say(_("default: standard input"))
        )
    _add_check_options(check)
    for command in (solve, validate, check):
        command.add_argument(
            "--problem", choices=PROBLEMS, help=say(_("default: tell it from the input"))
        )
    generate.add_argument("problem", choices=PROBLEMS)
    problem = _(
        "one of {names}, or a folder or a zip that holds tests or a problem package",
        names=", ".join(PROBLEMS),
    )
    for command in (run, judge, export):
        command.add_argument("problem", metavar="PROBLEM", help=say(problem))
    generate.add_argument("--seed", type=int, default=0, metavar="S")
    generate.add_argument("--size", type=int, metavar="N", help=say(_("the side of the grid")))
    listed = "; ".join(f"{name}: {', '.join(kinds(PROBLEMS[name]))}" for name in PROBLEMS)
    generate.add_argument("--kind", default="random", metavar="K", help=listed)
    _add_run_options(run)
    _add_judge_options(judge)
    _add_stress_options(stress)
    for command in (run, judge, stress):
        _add_settings(command)
    for command in (run, judge, stress, export):
        _add_sandbox_options(command)
    draft.add_argument("samples", nargs="+", metavar="SAMPLE", help=say(_("a sample input")))
    export.add_argument("path", help=say(_("a new or empty folder, or a new .zip file")))
    formats = _(
        "icpc: a package for Kattis or DOMjudge (default); tests: .in and .out files, which is "
        "the only format for a problem of your own"
    )
    export.add_argument("--format", choices=("icpc", "tests"), help=say(formats))
    return parser


def _add_check_options(check: ArgumentParser) -> None:
    """Those of a checker that is written with testlib."""
    check.add_argument("input")
    check.add_argument("output")
    check.add_argument("answer", nargs="?", help=say(_("the jury's output, which is checked too")))
    check.add_argument("report", nargs="?", help=say(_("a file to write the verdict to")))
    check.add_argument(
        "-appes", "-APPES", action="store_true", help=say(_("write that file as testlib's XML"))
    )
    for option in ("--testset", "--group"):
        check.add_argument(option, help=say(_("ignored; judges pass it to testlib's checkers")))


def _add_run_options(run: ArgumentParser) -> None:
    run.add_argument("source", help=say(_("a source file in C, C++, Java, Python or JavaScript")))
    run.add_argument("input", nargs="?", default=STDIN, help=say(_("default: standard input")))


def _add_judge_options(judge: ArgumentParser) -> None:
    judge.usage = (
        "%(prog)s PROBLEM PATH... [OPTION...]\n       %(prog)s PROBLEM [OPTION...] -- COMMAND..."
    )
    paths = _("source files in C, C++, Java, Python or JavaScript, or a class as a folder or a zip")
    judge.add_argument("paths", nargs="*", default=[], metavar="PATH", help=say(paths))
    form = judge.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=say(_("print the verdicts as JSON")))
    form.add_argument("--csv", action="store_true", help=say(_("print the verdicts as CSV")))
    save = _("a file for the smallest failing input; with several solutions, a folder")
    judge.add_argument("--save", metavar="PATH", help=say(save))
    report = _("a folder for marks.xlsx, marks.csv and the pages of feedback")
    judge.add_argument("--report", metavar="FOLDER", help=say(report))
    students = _("how to tell a class's students apart (default: as the paths suggest)")
    judge.add_argument("--students", choices=("platform", "folder", "file"), help=say(students))


def _add_stress_options(stress: ArgumentParser) -> None:
    def add(name: str, words: Message, **options: Any) -> None:
        stress.add_argument(name, help=say(words), **options)

    add("solution", _("a source file in C, C++, Java, Python or JavaScript"), metavar="SOLUTION")
    add("reference", _("a solution that is surely right, even if slow"), metavar="REFERENCE")
    generator = _("a program that prints a random input; gridwalk draft writes one from a sample")
    add("--generator", generator, required=True, metavar="FILE")
    sample = _("a sample's input and answer, which both programs must pass; may be repeated")
    add("--sample", sample, nargs=2, action="append", default=[], metavar=("IN", "OUT"))
    add("--checker", _("a program that judges an output, called as testlib's are"), metavar="FILE")
    add("--validator", _("a program that exits with 0 if its input is valid"), metavar="FILE")
    add("--seconds", _("how long to search for a failing input"), type=_seconds, metavar="S")
    add("--seed", _("the same seed tries the same inputs"), type=int, default=0, metavar="N")
    add("--json", _("print the verdicts as JSON"), action="store_true")
    add("--save", _("a file for the smallest failing input"), metavar="FILE")


def _add_sandbox_options(command: ArgumentParser) -> None:
    about = _(
        "On Linux with bubblewrap, programs are built and run in a sandbox, with no network and "
        "none of your files."
    )
    command.epilog = say(about)
    choice = command.add_mutually_exclusive_group()
    always = _("run nothing if there is no sandbox")
    choice.add_argument("--sandbox", action="store_true", help=say(always))
    never = _("use no sandbox: every program can do all that you can")
    choice.add_argument("--no-sandbox", action="store_true", help=say(never))


def _add_settings(command: ArgumentParser) -> None:
    """What the user can set of a problem."""
    limit = _(
        "seconds of processor time for each test (default: the problem's own, or else {seconds}, "
        "and {more} for Python, Java and JavaScript)",
        seconds=plain(Limits().seconds),
        more=plain(Limits().seconds * max(ALLOWANCES.values())),
    )
    command.add_argument("--time-limit", type=_seconds, metavar="S", help=say(limit))
    own = command.add_argument_group(say(_("for a problem of your own")))
    memory = _(
        "memory for each test (default: the problem's own, or else {memory})",
        memory=Limits().memory >> 20,
    )
    own.add_argument("--memory-limit", type=_megabytes, metavar="MB", help=say(memory))
    tolerance = _("accept a number within this absolute or relative error, such as 1e-6")
    own.add_argument("--tolerance", type=_tolerance, metavar="E", help=say(tolerance))
    files = _("the files that a solution reads and writes, such as sum.in sum.out")
    own.add_argument("--files", nargs=2, metavar=("IN", "OUT"), help=say(files))


def _seconds(text: str) -> float:
    if 0 < _number(text) < math.inf:
        return float(text)
    raise ArgumentTypeError(
        say(_("expected a number of seconds above 0, found {found}", found=quote(text)))
    )


def _megabytes(text: str) -> int:
    if _number(text) >= 1 and _number(text).is_integer():
        return int(_number(text))
    raise ArgumentTypeError(
        say(_("expected a whole number of MB above 0, found {found}", found=quote(text)))
    )


def _tolerance(text: str) -> float:
    if 0 <= _number(text) < math.inf:
        return float(text)
    raise ArgumentTypeError(
        say(_("expected a tolerance such as 1e-6, found {found}", found=quote(text)))
    )


def _number(text: str) -> float:
    """NaN, which is in no range, if it is not one."""
    try:
        return float(text)
    except ValueError:
        return math.nan
