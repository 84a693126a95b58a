"""The empty folder that one run gets, with a file for each of its three standard streams.

root/in, root/out, root/err   the streams
root/run/                     where the program starts

Nothing here follows a link that a program has left, since we may reach what the program may not.
Paths are plain strings, as pathlib would be much of the cost of a trivial run.
"""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import suppress
from tempfile import mkdtemp
from typing import Any, Self

_KEPT_OF_A_FLOOD = 1_000  # bytes of each output, once the run has written too much
_SPARE_ROOM = bytes(2**16)  # more than a block of any usual file system


class Root:
    """Serves one run after another: to make and remove folders can cost more than a short run."""

    def __init__(self) -> None:
        self.path = os.path.realpath(mkdtemp(prefix="gridwalk-"))
        self.folder = os.path.join(self.path, "run")
        try:
            os.mkdir(self.folder, stat.S_IRWXU)
        except OSError:
            self.remove()
            raise
        self._as_new = self._state()

    def clear(self) -> bool:
        """Remove what a run has left. False if that does not make it as good as new."""
        with suppress(OSError):
            if self._state() == self._as_new:
                _empty(self.folder)
                _empty(self.path, but=self.folder)
                return True
        return False

    def remove(self) -> None:
        with suppress(OSError):
            if not os.path.islink(self.path):
                _empty(self.path)
                os.rmdir(self.path)

    def _state(self) -> list[tuple[int, int]]:
        return [(each.st_ino, each.st_mode) for each in map(os.lstat, (self.path, self.folder))]


class Scratch:
    def __init__(self, job: Mapping[str, Any], root: Root | None = None) -> None:
        """The job has the fields of programs.requests.Job. With no root given, use it in `with`."""
        self._job, self._root = job, root or Root()
        self.folder = self._root.folder
        self.stdin, self.stdout, self.stderr = (
            os.path.join(self._root.path, name) for name in ("in", "out", "err")
        )
        for path in (*job["files"], *job["output_files"]):
            os.makedirs(os.path.dirname(self._file(path)), exist_ok=True)
        given = {self._file(path): data for path, data in job["files"].items()}
        self._given_bytes = sum(
            _append(file, data) for file, data in {self.stdin: job["input"], **given}.items()
        )
        outputs = {self._file(path): limit for path, limit in job["output_files"].items()}
        self._limits: dict[str, int] = {self.stdout: job["stdout_limit"], **outputs}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._root.remove()

    def is_flooded(self, nameless_bytes: int = 0) -> bool:
        """Has the run written more than the job allows, with these bytes in deleted files?"""
        sizes = dict(_sizes(self._root.path))
        if any(sizes.get(file, 0) > limit for file, limit in self._limits.items()):
            return True
        written = sum(sizes.values()) + nameless_bytes - self._given_bytes
        return bool(written > self._job["write_limit"])

    def check_room(self) -> None:
        """Raises OSError if the outputs could not have grown, and so may have been cut short.

        It tries, because a count of free bytes shows neither a quota nor a limit on a file's size.
        That spoils the outputs, so read them first.
        """
        sizes = {file: self._size(file) for file in (*self._limits, self.stderr)}
        found = [(n, f) for f, n in sizes.items() if n is not None and os.access(f, os.W_OK)]
        if found:
            _append(max(found)[1], _SPARE_ROOM)  # if the largest can grow, so can the others
        with suppress(FileExistsError, PermissionError):  # a disk can also run out of files
            os.close(os.open(os.path.join(self._root.path, "spare"), os.O_CREAT | os.O_EXCL))

    def output(self) -> bytes:
        return self._output(self.stdout)

    def output_files(self) -> dict[str, bytes]:
        files = {path: self._file(path) for path in self._job["output_files"]}
        return {p: self._output(file) for p, file in files.items() if self._size(file) is not None}

    def errors(self) -> str:
        size, kept = self._size(self.stderr) or 0, self._job["stderr_kept"]
        spans = [(0, size)] if size <= 2 * kept else [(0, kept), (size - kept, kept)]
        return b"\n...\n".join(_read(self.stderr, *span) for span in spans).decode(errors="replace")

    def _output(self, file: str) -> bytes:
        size = self._size(file) or 0
        return _read(file, 0, size if size <= self._limits[file] else _KEPT_OF_A_FLOOD)

    def _file(self, path: str) -> str:
        return os.path.normpath(os.path.join(self.folder, path))

    def _size(self, file: str) -> int | None:
        """None unless it is a plain file, with no link on the way to it."""
        folder = os.path.dirname(file)
        with suppress(OSError):
            if folder == self._root.path or os.path.realpath(folder) == folder:
                status = os.lstat(file)
                return status.st_size if stat.S_ISREG(status.st_mode) else None
        return None


def _sizes(top: str) -> Iterator[tuple[str, int]]:
    folders = [top]
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                else:
                    with suppress(OSError):  # on Windows, an entry's own size may be out of date
                        yield entry.path, os.lstat(entry.path).st_size


def _empty(top: str, but: str = "") -> None:
    """Each folder is moved to the top before it is emptied, so no depth is too great."""
    folders = [top]
    for folder in folders:
        os.chmod(folder, stat.S_IRWXU)
        for entry in list(os.scandir(folder)):
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry.path)
            elif folder != top:
                folders.append(os.path.join(top, os.urandom(8).hex()))
                os.chmod(entry.path, stat.S_IRWXU)
                os.rename(entry.path, folders[-1])
            elif entry.path != but:
                folders.append(entry.path)
    for folder in folders[1:]:
        os.rmdir(folder)


def _append(file: str, data: bytes) -> int:
    with open(file, "ab") as stream:
        return stream.write(data)


def _read(file: str, start: int, count: int) -> bytes:
    if count:
        with suppress(OSError), open(file, "rb") as stream:
            stream.seek(start)
            return stream.read(count)
    return b""
