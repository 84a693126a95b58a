"""The command `stress`: the smallest input on which a solution and a reference differ."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from gridwalk.classroom import rows
from gridwalk.classroom.beside import files_beside
from gridwalk.cli import outputs, problem_files, reports, running, saving, solution_files
from gridwalk.cli.console import CommandError, complain, say
from gridwalk.cli.files import read_file
from gridwalk.cli.sandboxing import admit
from gridwalk.files import folders
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.search import SECONDS, Search
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import _, printable
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Problem
from gridwalk.problem.formats import files
from gridwalk.problem.formats.programs import is_header
from gridwalk.problem.formats.reading import read_problem
from gridwalk.programs.jury import JuryProgram
from gridwalk.programs.languages import by_suffix, is_c_family

_PLACE = "gridwalk stress"
_ROLES = ("reference", "generator", "checker", "validator")


def stress(args: Namespace) -> int:
    paths = {role: path for role in _ROLES if (path := getattr(args, role)) is not None}
    solution, problem = solution_files.one(args.solution), _problem(paths, args)
    if args.save:
        given = [args.solution, *paths.values(), *(path for pair in args.sample for path in pair)]
        outputs.check_file(Path(args.save), given)
    for note in problem.notes:
        complain(_PLACE, "note", note)
    admit(_PLACE)
    running.warn_of_small_stack(_PLACE, problem)
    jury = Jury(problem)
    search = Search(jury, args.seconds or SECONDS, args.seed)
    judge = Judge(jury, solution.program(), Timing(args.time_limit), search=search)
    running.carry_out(judge, running.with_cache(args.include), _PLACE)
    report = judge.report()
    row = rows.row(solution, report)
    if args.json:
        sys.stdout.write(rows.as_json([row], say))
        for note in report.notes:  # a row has no field for them
            complain(_PLACE, "note", note)
    else:
        sys.stdout.write(reports.in_full(report, args.solution))
    if args.save and report.failing:
        saved = saving.save_input(report.failing, Path(args.save))
        print("\n" + printable(say(saved)), file=sys.stderr if args.json else sys.stdout)
    if report.found_nothing:
        return 0
    return 2 if report.verdict in (Verdict.NOT_JUDGED, Verdict.COMPILE_ERROR) else 1


def _problem(paths: dict[str, str], args: Namespace) -> Problem:
    """Lay the files out as a problem's folder, so that they are read by the same rules."""
    entries = [entry for role, path in paths.items() for entry in _program_files(role, path)]
    for number, (text, answer) in enumerate(args.sample, 1):
        entries.append(_entry(f"sample/{number}.in", text, files.LARGEST_TEST_FILE))
        entries.append(_entry(f"sample/{number}.out", answer, files.LARGEST_TEST_FILE))
    try:
        problem = read_problem("stress", entries, problem_files.settings_of(args))
    except Refusal as error:
        raise CommandError(_PLACE, error.message) from None

    def named(program: JuryProgram) -> JuryProgram:
        """Messages call it what the user does."""
        path = paths[program.name.partition("/")[0]]
        if program.unsupported_reason:
            raise CommandError(printable(path), program.unsupported_reason)
        return program._replace(name=path)

    return replace(
        problem,
        references=[*map(named, problem.references)],
        generator=problem.generator and named(problem.generator),
        checkers=[*map(named, problem.checkers)],
        validators=[*map(named, problem.validators)],
    )


def _program_files(role: str, path: str) -> list[folders.Entry]:
    """The source, and for C and C++ the headers beside it, such as testlib.h."""
    source = _entry(f"{role}/{role}.{files.suffix(path)}", path, files.LARGEST_PROGRAM)
    language = by_suffix(path)
    if not language and (role, files.suffix(path)) != ("validator", "ctd"):
        raise CommandError(printable(path), _("it is not source code in a known language"))
    if not is_c_family(language):
        return [source]
    text = source.read(source.size).decode(errors="replace")
    headers = [file.path for file in files_beside(path, text) if is_header(file.path)]
    beside = (
        folders.on_disk(str(Path(path).parent / name))._replace(path=f"{role}/{name}")
        for name in headers
    )
    return [source, *beside]


def _entry(name: str, path: str, limit: int) -> folders.Entry:
    """It is read at once, as it may be a pipe."""
    if len(data := read_file(path, limit)) > limit:
        raise CommandError(printable(path), _("it is larger than {size} MB", size=limit >> 20))
    return folders.in_memory(name, data)
