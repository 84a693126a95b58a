"""The commands, and the arguments of each."""

import math
import os
from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from gridwalk.cli.console import say
from gridwalk.cli.files import STDIN
from gridwalk.cli.parser import CheckerParser, Parser
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.suite import kinds
from gridwalk.messages import Message, _, languages, quote
from gridwalk.problem.rules import MOST_POINTS, UNSTATED
from gridwalk.programs.languages import TITLES

_SOURCE_FILE = _("a source file ({languages})", languages=TITLES)


def parse(words: list[str]) -> Namespace:
    parser = _parser(CheckerParser if words[:1] == ["check"] else Parser)
    args, rest = parser.parse_known_args(words)
    if args.name == "judge" and not any(word.startswith("-") for word in rest):
        args.paths = [*args.paths, *rest]  # argparse leaves those that follow an option
        return args
    if args.name == "run" and args.input == STDIN and len(rest) == 1 and rest[0][:2] != "--":
        args.input = rest[0]  # likewise
        return args
    if args.name == "stress" and not args.reference and len(rest) == 1 and rest[0][:2] != "--":
        args.reference = rest[0]  # likewise
        return args
    return parser.parse_args(words) if rest else args


def _parser(kind: type[Parser]) -> Parser:
    purpose = _("Solve three contest grid problems, and judge solutions of any problem.")
    parser = kind(prog="gridwalk", description=say(purpose))
    commands = parser.add_subparsers(
        title=say(_("commands")), required=True, metavar="COMMAND", prog="gridwalk"
    )

    def add(module: str, name: str, words: Message) -> Parser:
        """A command is a function in a module, which is imported only to run it."""
        command = commands.add_parser(name, help=say(words), description=say(words))
        command.set_defaults(module=module, name=name)
        about = _("the language of messages (default: the system's)")
        command.add("--lang", about, choices=languages.codes())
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
        command.add("file", _("default: standard input"), nargs="?", default=STDIN)
    _add_check_options(check)
    for command in (solve, validate, check):
        command.add("--problem", _("default: tell it from the input"), choices=PROBLEMS)
    problem = _(
        "one of {names}, or a folder or a zip that holds tests or a problem package",
        names=", ".join(PROBLEMS),
    )
    for command in (run, judge, export):
        command.add("problem", problem, metavar="PROBLEM")
    _add_generate_options(generate)
    run.add("source", _SOURCE_FILE)
    run.add("input", _("default: standard input"), nargs="?", default=STDIN)
    _add_judge_options(judge)
    _add_stress_options(stress)
    for command in (run, judge, stress, export):
        include = _("a folder of headers or Python modules for every program; may be repeated")
        command.add("--include", include, type=_folder, action="append", default=[], metavar="DIR")
        _add_settings(command)
        _add_sandbox_options(command)
    draft.add("samples", _("a sample input"), nargs="*", metavar="SAMPLE")
    draft.add(
        "--checker",
        _("print the start of a checker instead, for several right answers"),
        action="store_true",
    )
    export.add("path", _("a new or empty folder, or a new .zip file"))
    formats = _(
        "icpc: a package for Kattis or DOMjudge (default); tests: .in and .out files, which is "
        "the only format for a problem of your own"
    )
    export.add("--format", formats, choices=("icpc", "tests"))
    return parser


def _add_check_options(check: Parser) -> None:
    """Those of a checker that is written with testlib."""
    check.add("input")
    check.add("output")
    check.add("answer", _("the jury's output, which is checked too"), nargs="?")
    check.add("report", _("a file to write the verdict to"), nargs="?")
    as_xml = _("write that file as testlib's XML")
    check.add("-APPES", as_xml, "-appes", action="store_true")
    for option in ("--testset", "--group"):
        check.add(option, _("ignored; judges pass it to testlib's checkers"))


def _add_generate_options(generate: Parser) -> None:
    generate.add("problem", choices=PROBLEMS)
    generate.add("--seed", type=int, default=0, metavar="S")
    generate.add("--size", _("the side of the grid"), type=int, metavar="N")
    listed = "; ".join(f"{name}: {', '.join(kinds(PROBLEMS[name]))}" for name in PROBLEMS)
    generate.add("--kind", listed, default="random", metavar="K")


def _add_judge_options(judge: Parser) -> None:
    judge.usage = (
        "%(prog)s PROBLEM PATH... [OPTION...]\n       %(prog)s PROBLEM [OPTION...] -- COMMAND..."
    )
    paths = _("source files ({languages}), or a class as a folder or a zip", languages=TITLES)
    judge.add("paths", paths, nargs="*", default=[], metavar="PATH")
    judge.add_either(
        {"--json": _("print the verdicts as JSON"), "--csv": _("print the verdicts as CSV")}
    )
    save = _("a file for the smallest failing input; with several solutions, a folder")
    judge.add("--save", save, metavar="PATH")
    report = _("a folder for marks.xlsx, marks.csv and the pages of feedback")
    judge.add("--report", report, metavar="FOLDER")
    students = _("how to tell a class's students apart (default: as the paths suggest)")
    judge.add("--students", students, choices=("platform", "folder", "file"))


def _add_stress_options(stress: Parser) -> None:
    add = stress.add
    add("solution", _SOURCE_FILE, metavar="SOLUTION")
    add(
        "reference",
        _("a solution that is surely right, even if slow; without it, only crashes are sought"),
        nargs="?",
        metavar="REFERENCE",
    )
    generator = _(
        "a program that prints a random input, with any arguments; may be repeated (default: a "
        "draft from the samples)"
    )
    add("--generator", generator, action="append", default=[], metavar="FILE")
    sample = _("a sample's input and answer, which both programs must pass; may be repeated")
    add("--sample", sample, nargs=2, action="append", default=[], metavar=("IN", "OUT"))
    add("--checker", _("a program that judges an output, called as testlib's are"), metavar="FILE")
    add("--validator", _("a program that exits with 0 if its input is valid"), metavar="FILE")
    add("--seconds", _("how long to search for a failing input"), type=_seconds, metavar="S")
    add("--seed", _("the same seed tries the same inputs"), type=int, default=0, metavar="N")
    add("--json", _("print the verdicts as JSON"), action="store_true")
    add("--save", _("a file for the smallest failing input"), metavar="FILE")


def _add_sandbox_options(command: Parser) -> None:
    about = _(
        "On Linux with bubblewrap, programs are built and run in a sandbox, with no network and "
        "none of your files."
    )
    command.epilog = say(about)
    always = _("run nothing if there is no sandbox")
    never = _("use no sandbox: every program can do all that you can")
    command.add_either({"--sandbox": always, "--no-sandbox": never})


def _add_settings(command: Parser) -> None:
    """What the user can set of a problem."""
    limit = _(
        "seconds of processor time for each test (default: the problem's own, or else {seconds})",
        seconds=format(UNSTATED.seconds, "g"),
    )
    command.add("--time-limit", limit, type=_seconds, metavar="S")
    own = command.add_argument_group(say(_("for a problem of your own")))
    memory = _(
        "memory for each test (default: the problem's own, or else {memory})",
        memory=UNSTATED.memory >> 20,
    )
    own.add_argument("--memory-limit", type=_megabytes, metavar="MB", help=say(memory))
    tolerance = _("accept a number within this absolute or relative error, such as 1e-6")
    own.add_argument("--tolerance", type=_tolerance, metavar="E", help=say(tolerance))
    comparison = own.add_mutually_exclusive_group()
    for way, about in (
        ("exact", _("compare outputs line by line, apart from blanks at the ends")),
        ("words", _("accept any spacing and letter case")),
    ):
        comparison.add_argument(
            f"--{way}", dest="comparison", action="store_const", const=way, help=say(about)
        )
    files = _("the files that a solution reads and writes, such as sum.in sum.out")
    own.add_argument("--files", nargs=2, metavar=("IN", "OUT"), help=say(files))
    points = _("the points of a group, for passing all of its tests; may be repeated")
    own.add_argument(
        "--points", type=_points, action="append", default=[], metavar="GROUP=N", help=say(points)
    )


def _folder(text: str) -> Path:
    if os.path.isdir(text):  # noqa: PTH112 (it never raises)
        return Path(text)
    raise ArgumentTypeError(say(_("expected a folder, found {found}", found=quote(text))))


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


def _points(text: str) -> tuple[str, float]:
    group, _sign, number = text.rpartition("=")
    if group and 0 <= _number(number) <= MOST_POINTS:
        return group, float(number)
    raise ArgumentTypeError(
        say(_("expected a group and its points, such as easy=30, found {found}", found=quote(text)))
    )


def _number(text: str) -> float:
    """NaN, which is in no range, if it is not one."""
    try:
        return float(text)
    except ValueError:
        return math.nan
