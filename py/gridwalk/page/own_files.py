"""An own problem's files, which stay in the browser's Blob. Only what is read enters memory."""

import io
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import IO, Any, Literal, Protocol, TypedDict, cast

from gridwalk.files.folders import Entry, UnreadableError, in_zip
from gridwalk.messages import _

_MOST_UNZIPPED_MB = 50


class Blob(Protocol):
    """JavaScript's, as Pyodide hands it over."""

    def slice(self, start: int, end: int, /) -> Any: ...


class OwnSettings(TypedDict, total=False):
    tolerance: float
    seconds: float
    megabytes: int
    seed: int  # of a search
    files: tuple[str, str]
    comparison: Literal["exact", "words"]
    points: dict[str, float]  # by the name of the group


class OwnFile(TypedDict):
    path: str
    size: int
    isZip: bool  # does it stand for the files that it holds?


class Own(TypedDict):
    id: str  # the same for as long as the files are
    name: str
    settings: OwnSettings
    files: list[OwnFile]
    data: Blob  # the files' bytes, one file after another


class Unzipped(TypedDict):
    files: list[OwnFile]
    data: bytes


def entries_of(own: Own) -> Iterator[Entry]:
    """Raises UnreadableError for a zip that cannot be listed."""
    start = 0
    for file in own["files"]:
        entry = in_blob(file["path"], own["data"], start, file["size"])
        start += file["size"]
        if file["isZip"]:
            yield from in_zip(entry.open().__enter__())  # open for as long as the entries live
        else:
            yield entry


def unzipped(own: Own) -> Unzipped:
    """Raises UnreadableError."""
    entries = list(entries_of(own))
    if sum(entry.size for entry in entries) > _MOST_UNZIPPED_MB * 2**20:
        words = _("A zip of over {size} MB cannot be edited here.", size=_MOST_UNZIPPED_MB)
        raise UnreadableError(words)
    return {
        "files": [{"path": entry.path, "size": entry.size, "isZip": False} for entry in entries],
        "data": b"".join(entry.read(entry.size) for entry in entries),
    }


def in_one_blob(paths: list[str], sizes: list[int], blob: Blob) -> list[Entry]:
    """The files whose bytes lie one after another."""
    listed = zip(paths, accumulate(sizes, initial=0), sizes, strict=False)
    return [in_blob(path, blob, start, size) for path, start, size in listed]


def in_blob(path: str, blob: Blob, start: int, size: int) -> Entry:
    """The file that takes up `size` bytes of a blob, from `start`."""

    def open_part() -> IO[bytes]:
        part = _Part(lambda begin, end: _read(blob, start + begin, start + end), size)
        return cast("IO[bytes]", part)

    return Entry(path, size, open_part)


def _read(blob: Blob, start: int, end: int) -> bytes:
    from js import FileReaderSync  # type: ignore[import-not-found]
    from pyodide.ffi import JsException  # type: ignore[import-not-found]

    try:
        data: bytes = FileReaderSync.new().readAsArrayBuffer(blob.slice(start, end)).to_bytes()
    except JsException:
        words = _("the browser can no longer read it; open the problem's files again")
        raise UnreadableError(words) from None
    return data


class _Part(io.BufferedIOBase):
    """A seekable stream with no buffer, so that each read takes just what it asks for."""

    def __init__(self, read_range: Callable[[int, int], bytes], size: int) -> None:
        self._read_range, self._size, self._at = read_range, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._at = max(0, offset + (0, self._at, self._size)[whence])
        return self._at

    def read(self, size: int | None = -1, /) -> bytes:
        end = self._size if size is None or size < 0 else min(self._at + size, self._size)
        data = self._read_range(self._at, end) if self._at < end else b""
        self._at += len(data)
        return data
