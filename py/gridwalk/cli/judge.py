"""The command `judge`."""

import io
import shlex
import sys
from argparse import Namespace
from pathlib import Path

from gridwalk.classroom import rows, table
from gridwalk.classroom.marking import Marking
from gridwalk.classroom.solutions import Class, Solution
from gridwalk.classroom.students import By
from gridwalk.cli import (
    outputs,
    problem_files,
    reports,
    running,
    saving,
    solution_files,
)
from gridwalk.cli.console import CommandError, complain, say
from gridwalk.cli.includes import library_in
from gridwalk.cli.sandboxing import admit
from gridwalk.executors.native import own_command
from gridwalk.executors.native.executor import Executable, Executor
from gridwalk.grids import PROBLEMS
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import Message, _, printable
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Problem
from gridwalk.programs.languages import TITLES, Language
from gridwalk.programs.program import Program

_PLACE = "gridwalk judge"
_TOLD_APART = {
    "platform": _(
        "Students were told apart by a platform's names. To change that, add --students folder or "
        "--students file."
    ),
    "folder": _("Students were told apart by folder. To change that, add --students file."),
    "file": _("Students were told apart by file name. To change that, add --students folder."),
}

Judged = list[tuple[Solution, Report]]


def judge(args: Namespace) -> int:
    if bool(args.command) == bool(args.paths):
        words = _("name either files and folders, or a command after --, as in: judge cave a.cpp")
        raise CommandError(_PLACE, words)
    is_class, is_for_programs = solution_files.is_class(args.paths), args.json or args.csv
    problem = problem_files.problem_of(args, args.paths)
    found = Class([], []) if args.command else _solutions(args.paths, args.students)
    command = _command(args.command, problem) if args.command else None
    solutions = found.solutions
    if command:
        solutions = [Solution(shlex.join(args.command), command[0] and command[0].written_in)]
    _check_targets(solutions, args, is_class)
    can_run = bool(command) or not all(solution.unsupported_reason for solution in solutions)
    if can_run:
        admit(_PLACE, is_class=is_class, is_command=bool(command))
        running.warn_of_small_stack(_PLACE, problem)
    jury, timing = Jury(problem), Timing(args.time_limit)
    library = library_in(args.include)
    if is_class or not can_run:
        marking = Marking(jury, solutions, timing)
        running.carry_out(marking, Executor(expected=marking.programs, library=library), _PLACE)
        judged = list(zip(solutions, marking.all_reports(), strict=True))
    else:
        program = Program(command[0], None) if command else solutions[0].program()
        one = Judge(jury, program, timing, is_marking=bool(is_for_programs or args.report))
        place = command[1].command[0] if command else solutions[0].file
        running.carry_out(
            one, Executor(command=command[1] if command else None, library=library), place
        )
        judged = [(solutions[0], one.report())]

    if is_class:
        for note in jury.checker.notes():
            complain(printable(args.problem), "note", note)
        _print_class(judged, found, problem, args)
    elif not is_for_programs:
        sys.stdout.write(reports.in_full(judged[0][1], problem.title))
    if is_for_programs:
        _print_rows(judged, as_json=args.json)
        for question in table.questions([report for _solution, report in judged]):
            print(*reports.asking(question), sep="\n", file=sys.stderr)
    for words in _write_files(judged, args, is_class):
        print("\n" + printable(say(words)), file=sys.stderr if is_for_programs else sys.stdout)
    problem_files.summarise(problem)
    verdicts = {report.verdict for _solution, report in judged} - {Verdict.ACCEPTED}
    if verdicts - {Verdict.NOT_JUDGED}:
        return 1
    return 2 if verdicts else 0


def _command(words: list[str], problem: Problem) -> tuple[Language | None, Executable]:
    try:
        return own_command.prepared(words, problem)
    except Refusal as error:
        raise CommandError(words[0], error.message) from None


def _solutions(paths: list[str], by: By | None) -> Class:
    found = solution_files.find(paths, by)
    if not found.solutions:
        words = _("found no source file ({languages})", languages=TITLES)
        raise CommandError(paths[0], words)
    for solution in found.solutions:
        if solution.unsupported_reason and solution.file in paths:
            complain(printable(solution.file), "error", solution.unsupported_reason)
    return found


def _print_class(judged: Judged, found: Class, problem: Problem, args: Namespace) -> None:
    """JSON and CSV have no place for the notes, so those then go to standard error."""
    skipped = found.skipped
    marks = table.table_of([table.Marked(*each) for each in judged], problem.title, len(skipped))
    if (
        found.by
        and [each.file for each in found.solutions if each.unsupported_reason] != args.paths
    ):
        marks.notes.append(_TOLD_APART[found.by])
    if not (args.json or args.csv):
        sys.stdout.write(reports.as_table([each[0] for each in judged], marks, skipped))
        return
    for note in [*marks.notes, *([marks.skipped] if skipped else [])]:
        complain(_PLACE, "note", note)
    for path in skipped:
        complain(printable(path), "note", _("skipped"))


def _print_rows(judged: Judged, *, as_json: bool) -> None:
    if not as_json and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    write = rows.as_json if as_json else rows.as_csv
    sys.stdout.write(write([rows.row(*each) for each in judged], say))


def _check_targets(solutions: list[Solution], args: Namespace, is_class: bool) -> None:
    """Refuse a bad target before the judging, so that no work is lost."""
    if args.report:
        saving.check_report(solutions, Path(args.report))
    if args.save and is_class:
        saving.check_inputs(solutions, Path(args.save))
    elif args.save:
        problem = [] if args.problem in PROBLEMS else [args.problem]
        outputs.check_file(Path(args.save), [*problem, *args.paths, *args.command])


def _write_files(judged: Judged, args: Namespace, is_class: bool) -> list[Message]:
    """Gives a sentence on each thing that was written."""
    said = []
    if args.report:
        said += saving.report(judged, Path(args.report), is_builtin=args.problem in PROBLEMS)
    if args.save and is_class:
        said += saving.save_inputs(judged, Path(args.save))
    elif args.save and (failing := judged[0][1].failing):
        said.append(saving.save_input(failing, Path(args.save)))
    return said
