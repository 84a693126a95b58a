"""The commands about inputs: solve, validate and generate."""

import sys
from argparse import Namespace

from gridwalk.cli.console import CommandError, say
from gridwalk.cli.files import load_file, report
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging import suite
from gridwalk.messages import _
from gridwalk.messages.refusal import Refusal


def solve(args: Namespace) -> int:
    loaded = load_file(args.file, args.problem)
    report(args.file, "note", loaded.notes)
    sys.stdout.writelines(loaded.answers())
    return 0


def validate(args: Namespace) -> int:
    loaded = load_file(args.file, args.problem)
    breaches = loaded.breaches()
    report(args.file, "note", [note for note in loaded.notes if not note.breach])
    report(args.file, "error", breaches)
    if breaches:
        print(say(_("invalid {problem} input", problem=loaded.problem.label)))
        return 3
    print(say(_("valid {problem} input", problem=loaded.problem.label)))
    return 0


def generate(args: Namespace) -> int:
    try:
        text = suite.generate(PROBLEMS[args.problem], args.kind, args.size, args.seed)
    except Refusal as error:
        raise CommandError("gridwalk generate", error.message) from None
    sys.stdout.write(text)
    return 0
