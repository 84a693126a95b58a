"""Writes files where the user asks, and never over a file of the user's.

Each output has a hidden record beside its files, with the hash of each file as it was written.
A later run replaces or removes only the files that still have that hash. Usage:

    output = Output.in_folder(Path("feedback"), "report")
    output.check(["marks.csv"])  # before the work, so that none is lost
    output.write({"marks.csv": b"..."})
"""

import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import NamedTuple, Self

from gridwalk.classroom.file_names import folded
from gridwalk.cli.console import CommandError
from gridwalk.files.folders import Entry
from gridwalk.messages import Message, _, printable
from gridwalk.messages.os_errors import reason

_FOLDER_RECORD = ".gridwalk-"  # and then the name of the output


class Leftovers(NamedTuple):
    """The files of the last run that this one does not write."""

    removed: list[str]
    kept: list[str]  # since somebody has changed them


class Output(NamedTuple):
    """Files that are written together. Their names are paths in the folder, with slashes."""

    folder: Path
    record: Path

    @classmethod
    def in_folder(cls, folder: Path, name: str) -> Self:
        """Outputs of different names can share a folder."""
        return cls(folder, folder / f"{_FOLDER_RECORD}{name}")

    def check(self, names: Iterable[str]) -> None:
        """Refuse unless each of these files is new, or is as the last run left it."""
        try:
            self._check(names)
        except OSError as error:
            raise _cannot_write(error.filename or self.folder, error) from None

    def write(self, files: Mapping[str, bytes]) -> Leftovers:
        """Put these in the place of the last run's files: all of them, or nothing changes."""
        self.check(files)
        if not files and not self.record.exists():
            return Leftovers([], [])
        hashes = {name: sha256(data).hexdigest() for name, data in files.items()}
        record = json.dumps({"version": 1, "files": hashes}, indent=1).encode()
        try:
            recorded, unchanged = self._recorded(), self.unchanged()
            old = [self.folder / name for name in [*unchanged, *files]]
            new = {self.folder / name: data for name, data in files.items()}
            _replace(self.folder, [*old, self.record], new | {self.record: record})
        except OSError as error:
            place = self.folder / next(iter(files)) if len(files) == 1 else self.folder
            raise _cannot_write(place, error) from None
        names = set(map(folded, files))
        left = [name for name in recorded if folded(name) not in names]
        removed = [name for name in left if name in unchanged]
        for name in removed:
            self._remove_empty_folders(name)
        return Leftovers(removed, [name for name in left if (self.folder / name).exists()])

    def unchanged(self) -> list[str]:
        """The files that are as the last run wrote them."""
        recorded = self._recorded()
        return [name for name in recorded if _hash(self.folder / name) == recorded[name]]

    def _check(self, names: Iterable[str]) -> None:
        recorded = self._recorded()
        if os.path.lexists(self.record) and _read_record(self.record) is None:
            raise _refusal(self.record, _NOT_OURS)
        # Where case is ignored, the ana.html that is there may have been recorded as Ana.html.
        ours = {(folded(name), digest) for name, digest in recorded.items()}
        _check_folder(self.folder)
        for name in names:
            path = self.folder / name
            _check_folder(path.parent)
            if not os.path.lexists(path) or (folded(name), _hash(path)) in ours:
                continue
            if path.is_dir():
                raise _refusal(path, _("it is a folder, but a file is needed there"))
            if name in recorded:
                raise _refusal(path, _CHANGED)
            if not _is_placeholder(path):
                raise _refusal(path, _NOT_OURS)

    def _recorded(self) -> dict[str, str]:
        return _read_record(self.record) or {}

    def _remove_empty_folders(self, name: str) -> None:
        with suppress(OSError):  # at the first that is not empty
            for parent in Path(name).parents[:-1]:
                (self.folder / parent).rmdir()


_NOT_OURS = _("it exists already, and is left as it is; move it, or name another place")
_CHANGED = _(
    "it has changed since Gridwalk wrote it, and is left as it is; move it, or name another place"
)


def check_file(path: Path, read: Iterable[str]) -> None:
    """As `Output.check`, for a single file. `read` has the command's own files and folders."""
    if _is_stream(path):
        return
    output = _single(path)
    if path.is_file():
        given = [Path(each).resolve() for each in read if os.path.exists(each)]  # noqa: PTH110
        is_given = any(map(path.samefile, given))
        is_inside = any(map(path.resolve().is_relative_to, given))
        if is_given or (is_inside and _is_placeholder(path) and not output.unchanged()):
            raise _refusal(path, _("saving there would overwrite a file that this command reads"))
    output.check([path.name])


def write_file(path: Path, data: bytes) -> None:
    if not _is_stream(path):
        _single(path).write({path.name: data})
        return
    try:
        path.write_bytes(data)
    except OSError as error:
        raise _cannot_write(path, error) from None


def without_outputs(folder: Path, entries: list[Entry]) -> list[Entry]:
    """A report that was written inside a class's folder is no student's work."""
    written = set[Path]()
    for record in (folder / entry.path for entry in entries):
        if record.name.startswith(_FOLDER_RECORD):
            names = [record.name, *Output(record.parent, record).unchanged()]
            written.update(record.parent / name for name in names)
    return [entry for entry in entries if folder / entry.path not in written]


def _single(path: Path) -> Output:
    return Output(path.parent, path.parent / f".{path.name}.gridwalk")


def _is_stream(path: Path) -> bool:
    """Such as a pipe or /dev/null, which holds nothing that could be lost."""
    return os.path.exists(path) and not (path.is_file() or path.is_dir())  # noqa: PTH110


def _is_placeholder(path: Path) -> bool:
    """An empty file, as mktemp makes for a command to fill."""
    return path.is_file() and not path.is_symlink() and path.stat().st_size == 0


def _read_record(record: Path) -> dict[str, str] | None:
    """The hashes by name, or None if this is no record. No name leads out of the folder."""
    if not record.is_file():
        return None
    try:
        hashes = json.loads(record.read_bytes())["files"].items()
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return {
        name: digest
        for name, digest in hashes
        if isinstance(digest, str) and not Path(name).anchor and ".." not in Path(name).parts
    }


def _hash(path: Path) -> str | None:
    """None for anything but a plain file. A link is always the user's."""
    with suppress(OSError):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as stream:
                return file_digest(stream, "sha256").hexdigest()
    return None


def _check_folder(folder: Path) -> None:
    """It is one that can be written in, or it can be made."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if not nearest.is_dir():
        raise _refusal(nearest, _("it is a file, but a folder is needed there"))
    if not os.access(nearest, os.W_OK):
        raise _refusal(folder, _("there is no permission to write there"))


def _replace(folder: Path, old: list[Path], new: Mapping[Path, bytes]) -> None:
    """Write the new files aside, and then only rename, which can be undone."""
    folder.mkdir(parents=True, exist_ok=True)
    aside = Path(tempfile.mkdtemp(prefix=".gridwalk.", dir=folder))
    moves: list[tuple[Path, Path]] = []

    def move(source: Path, target: Path) -> None:
        moves.append((source, target))  # first, since Ctrl+C may come at any moment
        source.rename(target)

    try:
        for number, data in enumerate(new.values()):
            (aside / f"new{number}").write_bytes(data)
        for number, path in enumerate(old):
            if os.path.lexists(path):
                move(path, aside / f"old{number}")
        for number, path in enumerate(new):
            path.parent.mkdir(parents=True, exist_ok=True)
            move(aside / f"new{number}", path)
    except BaseException:
        for source, target in reversed(moves):
            if not os.path.lexists(source):
                target.rename(source)
        shutil.rmtree(aside)  # not reached if undoing fails, so the old files survive that too
        raise
    shutil.rmtree(aside)


def _refusal(path: Path, words: Message) -> CommandError:
    return CommandError(printable(str(path)), words)


def _cannot_write(path: Path, error: OSError) -> CommandError:
    return _refusal(path, _("cannot write it: {reason}", reason=reason(error)))
