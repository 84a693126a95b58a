"""The problem that a command names: a built-in one, or the user's own in a folder or a zip."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from gridwalk.cli import reports
from gridwalk.cli.console import CommandError, complain
from gridwalk.executors.native import toolchains
from gridwalk.files import folders
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.problem import builtin, with_sample
from gridwalk.messages import _, printable
from gridwalk.messages.os_errors import reason
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Problem
from gridwalk.problem.interpreters import with_interpreters
from gridwalk.problem.rules import Settings
from gridwalk.problem.summary import rules_summary


def problem_of(args: Namespace, solutions: Sequence[str], *, needs_tests: bool = True) -> Problem:
    """The notes on the user's own problem go to standard error."""
    settings = settings_of(args)
    if args.problem in PROBLEMS:
        if settings._replace(seconds=None) != Settings():
            words = _(
                "a built-in problem states its own rules, and only --time-limit can change one"
            )
            raise CommandError(args.problem, words)
        return (builtin if needs_tests else with_sample)(args.problem)

    problem = with_interpreters(read(args.problem, settings, solutions), toolchains.is_installed)
    for note in problem.notes:
        complain(printable(args.problem), "note", note)
    return problem


def summarise(problem: Problem) -> None:
    """What was understood of the user's own problem follows the result, on standard error."""
    if not problem.functions:
        sys.stdout.flush()
        sys.stderr.write("\n" + reports.of_problem(rules_summary(problem)))


def settings_of(args: Namespace) -> Settings:
    return Settings(
        args.tolerance,
        args.time_limit,
        args.memory_limit,
        args.files and tuple(args.files),
        args.comparison,
        points=dict(args.points) or None,
    )


def read(path: str, settings: Settings, solutions: Sequence[str] = ()) -> Problem:
    """Raises CommandError.

    `solutions` are the paths of what is to be judged, which is no part of the problem.
    """
    from gridwalk.problem.formats.reading import is_clutter, read_problem

    try:
        is_folder = bool(path) and Path(path).is_dir()
        entries = folders.in_folder(Path(path), is_clutter) if is_folder else _in_zip(path)
        if is_folder:
            entries = _without(solutions, Path(path).resolve(), entries)
        return read_problem(Path(path).resolve().name, entries, settings)
    except (Refusal, folders.UnreadableError) as error:
        raise CommandError(printable(path), error.message) from None
    except OSError as error:
        words = _("cannot read it: {reason}", reason=reason(error))
        raise CommandError(printable(path), words) from None


def _without(
    solutions: Sequence[str], root: Path, entries: Iterable[folders.Entry]
) -> Iterator[folders.Entry]:
    """A setter may judge an archive's own solutions, or the reference alone. Those stay."""
    from gridwalk.problem.formats.plain_folder import role
    from gridwalk.problem.formats.reading import REFERENCES

    named = {Path(path).resolve() for path in solutions}
    named |= {Path(path).absolute().parent.resolve() / Path(path).name for path in solutions}
    if root in named:
        raise Refusal(
            _("the class and the problem are one folder; put the class in a folder of its own")
        )
    inside = {path.relative_to(root) for path in named if path.is_relative_to(root)}
    kept = tuple(start for sign, start in REFERENCES.items() if (root / sign).exists())
    for entry in entries:
        path = Path(entry.path)
        is_reference = len(solutions) == 1 and path in inside and role(entry.path) == "reference"
        if is_reference or entry.path.startswith(kept) or inside.isdisjoint([path, *path.parents]):
            yield entry


def _in_zip(path: str) -> list[folders.Entry]:
    if not Path(path).is_file():
        raise Refusal(
            _("a problem is a folder, a zip, or one of {names}", names=", ".join(PROBLEMS))
        )
    return folders.in_zip(Path(path).open("rb"))
