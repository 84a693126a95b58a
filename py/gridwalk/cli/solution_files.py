"""The solutions in the files, folders and zips that the command line names."""

import os
import posixpath
from collections.abc import Iterator
from pathlib import Path

from gridwalk.classroom import files, solutions
from gridwalk.classroom.beside import files_beside
from gridwalk.classroom.projects import SourceFile, parts_for
from gridwalk.classroom.students import By
from gridwalk.cli import console, outputs
from gridwalk.cli.console import CommandError
from gridwalk.cli.files import STDIN, read_file
from gridwalk.files import folders
from gridwalk.messages import _, printable


def is_class(paths: list[str]) -> bool:
    return len(paths) > 1 or any(Path(path).is_dir() or files.is_zip(path) for path in paths)


def find(paths: list[str], by: By | None = None) -> solutions.Class:
    """Each file once: in the order given, and by name within a folder or a zip."""
    found: dict[str, files.File] = {}  # by its absolute path
    for path in paths:
        is_folder = Path(path).is_dir()
        given, whole = _prefix(path) if is_folder else path, _absolute(path) + "/" * is_folder
        for file in _files(path):
            found.setdefault(whole + file.path.removeprefix(given), file)
    if not is_class(paths):
        return solutions.Class([_alone(file) for file in found.values()], [])
    root = posixpath.commonpath([posixpath.dirname(_absolute(path)) for path in paths])
    places = [place.removeprefix(root).lstrip("/") for place in found]
    return solutions.class_of(list(found.values()), places, by)


def one(path: str) -> solutions.Solution:
    """For a command that takes a single source file."""
    if is_class([path]):
        raise CommandError(path, _("name one source file; gridwalk judge takes a folder or a zip"))
    (solution,) = find([path]).solutions
    if solution.unsupported_reason:
        raise CommandError(printable(path), solution.unsupported_reason)
    return solution


def _alone(file: files.File) -> solutions.Solution:
    """With the headers and modules that it needs from its own folder."""
    if not file.text or not Path(file.path).is_file():
        return solutions.alone(file)
    main = SourceFile(Path(file.path).name, file.language, file.text)
    others = [
        SourceFile(f.path, f.language, f.text or "", f.encoding)
        for f in files_beside(file.path, file.text)
    ]
    return solutions.alone(file)._replace(parts=parts_for(main, others))


def _files(path: str) -> Iterator[files.File]:
    if Path(path).is_dir():
        entries = list(folders.in_folder(Path(path), files.is_skipped, with_folders=True))
        entries = outputs.without_outputs(Path(path), entries)
        if not entries:
            yield files.File(_prefix(path))
        yield from files.in_container(_prefix(path), entries, console.language())
        return
    entry = folders.in_memory(path, read_file(path)) if path == STDIN else folders.on_disk(path)
    for file in files.named(entry, console.language()):
        if file.unsupported_reason is files.NOT_SOURCE and os.access(file.path, os.X_OK):
            words = _(
                "it is not source code in a known language; to run a program, name it after --"
            )
            file = file._replace(unsupported_reason=words)
        yield file


def _absolute(path: str) -> str:
    return Path(os.path.normpath(Path(path).absolute())).as_posix()


def _prefix(folder: str) -> str:
    """What stands before the name of a file in it."""
    return str(Path(folder, "_")).removesuffix("_")
