"""The Problem that the arguments of `stress` describe."""

import shlex
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gridwalk.classroom.beside import files_beside
from gridwalk.cli.console import CommandError, say
from gridwalk.cli.files import read_file
from gridwalk.cli.problem_files import settings_of
from gridwalk.files.decoding import shown
from gridwalk.files.folders import Entry, in_memory, on_disk
from gridwalk.inputs.draft import draft
from gridwalk.judge.loading import stored
from gridwalk.messages import _, printable
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Problem
from gridwalk.problem.formats import files
from gridwalk.problem.formats.programs import is_header, jury_program
from gridwalk.problem.formats.reading import with_settings
from gridwalk.problem.rules import UNSTATED
from gridwalk.programs.jury import JuryProgram
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program

PLACE = "gridwalk stress"


def stress_problem(args: Namespace) -> Problem:
    samples = [
        files.TestFiles(
            f"sample/{n}", "sample", *(_entry(p, files.LARGEST_TEST_FILE) for p in pair)
        )
        for n, pair in enumerate(args.sample, 1)
    ]
    problem = Problem(
        "stress",
        "stress",
        [sample.as_test() for sample in files.smallest_first(samples)],
        files.groups_of(samples),
        UNSTATED._replace(output_limit=files.output_limit(samples)),
        checkers=[_program(args.checker)] if args.checker else [],
        validators=[_program(args.validator)] if args.validator else [],
        references=[_program(args.reference)] if args.reference else [],
    )
    generators = [_program(*_words(each)) for each in args.generator] or [_drafted(problem)]
    try:
        return with_settings(replace(problem, generators=generators), settings_of(args))
    except Refusal as error:
        raise CommandError(PLACE, error.message) from None


def paths_in(args: Namespace) -> list[str]:
    """Of every file that the command reads."""
    programs = [args.solution, args.reference, args.checker, args.validator]
    programs += [_words(each)[0] for each in args.generator]
    return [*filter(None, programs), *(path for pair in args.sample for path in pair)]


def _words(generator: str) -> Sequence[str]:
    """Its file, and then its arguments."""
    with suppress(ValueError, OSError):
        if not Path(generator).exists() and (words := shlex.split(generator)):
            return words
    return [generator]


def _program(path: str, *arguments: str) -> JuryProgram:
    """C and C++ get the headers that they name from their own folder, such as testlib.h."""
    source = _entry(path, files.LARGEST_PROGRAM)
    beside = (file.path for file in files_beside(path, shown(source.read(source.size))))
    headers = [
        on_disk(str(Path(path).parent / name))._replace(path=name)
        for name in filter(is_header, beside)
    ]
    program = jury_program(" ".join([path, *arguments]), [source], headers)
    if program.unsupported_reason:
        raise CommandError(printable(path), program.unsupported_reason)
    return program._replace(arguments=arguments)


def _drafted(problem: Problem) -> JuryProgram:
    if not problem.tests:
        raise CommandError(PLACE, _("give a --sample to draft a generator from, or a --generator"))
    drafted = draft([shown(stored(test).input) for test in problem.tests], say)
    if not drafted.found:
        raise CommandError(PLACE, _("no format fits the samples, so give a --generator"))
    return JuryProgram(say(_("the draft")), (Program(Language.PYTHON, drafted.source),))


def _entry(path: str, limit: int) -> Entry:
    """It is read at once, as it may be a pipe."""
    if len(data := read_file(path, limit)) > limit:
        raise CommandError(printable(path), _("it is larger than {size} MB", size=limit >> 20))
    return in_memory(Path(path).name, data)
