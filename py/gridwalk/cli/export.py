"""The command `export`: a problem as a folder or a zip, for another judge."""

import re
import shutil
from argparse import Namespace
from pathlib import Path

from gridwalk.cli import problem_files
from gridwalk.cli.console import CommandError, complain
from gridwalk.cli.includes import library_in
from gridwalk.cli.running import stop_as_ctrl_c_does
from gridwalk.cli.sandboxing import admit
from gridwalk.executors.native.executor import Executor
from gridwalk.export import flat, own_problem, package
from gridwalk.export.archive import Files, is_script, zipped
from gridwalk.grids import PROBLEMS
from gridwalk.judge.jury import Jury
from gridwalk.messages import _, languages, printable
from gridwalk.messages.os_errors import reason
from gridwalk.problem.rules import Settings
from gridwalk.programs.jury import JuryError


def export(args: Namespace) -> int:
    path, problem = Path(args.path), PROBLEMS.get(args.problem)
    is_zip, is_package = path.suffix.lower() == ".zip", bool(problem) and args.format != "tests"
    if problem and problem_files.settings_of(args) != Settings():
        raise CommandError(args.problem, _("a built-in problem is exported with its own rules"))
    try:
        if path.exists() and (is_zip or not path.is_dir()):
            raise CommandError(args.path, _("it exists already, and is left as it is"))
        if path.exists() and any(path.iterdir()):
            raise CommandError(args.path, _("the folder is not empty, and is left as it is"))
        if problem:
            files = (package if is_package else flat).files(problem, languages.catalogs())
        else:
            files = _own_problem(args)
        if is_zip:
            _create(path, zipped(files))
        else:
            _fill(path, files)
    except OSError as error:
        words = _("cannot write it: {reason}", reason=reason(error))
        raise CommandError(args.path, words) from None
    if is_package and not re.fullmatch("[a-z0-9]+", path.stem if is_zip else path.resolve().name):
        words = _("Kattis needs a package's name to have only the letters a to z and digits")
        complain(args.path, "note", words)
    return 0


def _own_problem(args: Namespace) -> Files:
    """This runs the problem's generator and its reference, if it has both."""
    place = printable(args.problem)
    problem = problem_files.read(args.problem, problem_files.settings_of(args))
    if args.format == "icpc":
        words = _(
            "a problem of your own is written only as tests, since a package would lack its "
            "statement, and validators in the package's own form; leave out --format icpc"
        )
        raise CommandError(place, words)
    for note in problem.notes:
        complain(place, "note", note)
    if problem.can_generate:
        admit(place)
    stop_as_ctrl_c_does()
    try:
        with Executor(library=library_in(args.include)) as executor:
            files, notes = executor.carry_out(own_problem.files(Jury(problem)))
    except JuryError as error:
        raise CommandError(place, error.reason) from None
    except OSError as error:
        raise CommandError(place, _("cannot run it: {reason}", reason=reason(error))) from None
    for note in notes:
        complain(printable(args.path), "note", note)
    return files


def _fill(folder: Path, files: Files) -> None:
    """Write all of the files into an empty or new folder, or leave none of them."""
    try:
        for name, data in files.items():
            _create(folder / name, data)
    except BaseException:
        for top in {folder / name.partition("/")[0] for name in files}:
            if top.is_dir():
                shutil.rmtree(top)
            elif top.exists():
                top.unlink()
        raise


def _create(file: Path, data: bytes) -> None:
    """Write a new file whole, or not at all."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o777 if is_script(data) else 0o666, exist_ok=False)
    try:
        file.write_bytes(data)
    except BaseException:
        file.unlink()
        raise
