"""A read-only view of files by path, the same for a folder on disk, a zip, and bytes in memory.

    for entry in in_zip(stream):
        if entry.size <= limit:
            data = entry.read(limit)

Listing reads only links. A listed path has slashes, and never leaves the folder or the zip.
A file that cannot be read is still listed, and says why when it is opened.
"""

import io
import os
import posixpath
import re
import stat
import struct
import unicodedata
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, NoReturn
from zipfile import ZipFile, ZipInfo

from gridwalk.files.decoding import decode
from gridwalk.messages import Message, _
from gridwalk.messages.os_errors import reason

_UTF8_NAME = 0x800  # a flag of a zip's entry
_UNICODE_PATH = 0x7075  # an extra field of one
_CODE_PAGES = {"ro": ("cp949", "cp852")}  # of Windows' own zips, by language
_USUAL_CODE_PAGES = ("cp949", "cp850")
_LONGEST_LINK, _MOST_LINKS = 4096, 8  # its bytes, and links in a row
_LEADS_OUT = _("it is a link that leads out of the folder")
_NOT_ORDINARY = _("it is not an ordinary file")


class UnreadableError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Entry(NamedTuple):
    """One file. Opening or reading it raises UnreadableError if it cannot be read."""

    path: str  # ends in a slash if it stands for a folder, which is then empty or unreadable
    size: int  # in bytes
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    source: str = ""  # if known; a link has that of the file that it leads to

    def read(self, limit: int) -> bytes:
        """At most limit + 1 bytes, which is enough to see that a file is past the limit."""
        with self.open() as stream:
            return stream.read(limit + 1)


def natural_order(name: str) -> list[str | int]:
    """A key that puts "a2" before "A10", and "Ștefan" among the other names that start with S."""
    parts = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(part for part in parts if not unicodedata.combining(part))
    runs = re.split("([0-9]{1,18})", letters)
    return [int(run) if at % 2 else run for at, run in enumerate(runs)]


def in_memory(path: str, data: bytes) -> Entry:
    return Entry(path, len(data), partial(io.BytesIO, data))


def unreadable(path: str, why: Message) -> Entry:
    def refuse() -> NoReturn:
        raise UnreadableError(why)

    return Entry(path, 0, refuse)


def on_disk(path: str) -> Entry:
    """A file that the user has named, which may therefore be a link or a pipe."""
    try:
        return Entry(path, Path(path).stat().st_size, partial(_open_file, path))
    except OSError as error:
        return unreadable(path, _cannot_read(error))


def in_folder(
    folder: Path, skip: Callable[[str], bool] = lambda _name: False, *, with_folders: bool = False
) -> Iterator[Entry]:
    """Its files at any depth, by name, less the files and folders whose names are to be skipped.

    A link is followed only to an ordinary file inside the folder. `with_folders`, nothing goes
    unlisted: a folder that is empty, and whatever is skipped, is an entry with no bytes.
    """
    root = Path(os.path.realpath(folder))

    def walk(prefix: str) -> Iterator[Entry]:
        try:
            children = sorted(os.scandir(root / prefix), key=lambda child: child.name)
        except OSError as error:
            yield unreadable(prefix or "./", _cannot_read(error))
            return
        if with_folders and prefix and not children:
            yield in_memory(prefix, b"")
        for child in children:
            if skip(child.name):
                if with_folders:
                    yield in_memory(prefix + child.name + "/" * child.is_dir(), b"")
                continue
            path, target = prefix + child.name, os.path.realpath(child)
            if child.is_dir(follow_symlinks=False):
                yield from walk(f"{path}/")
            elif not Path(target).is_relative_to(root):
                yield unreadable(path, _LEADS_OUT)
            elif os.path.exists(target) and not child.is_file():  # noqa: PTH110 (it never raises)
                yield unreadable(path, _NOT_ORDINARY)
            else:
                yield on_disk(target)._replace(path=path, source=target)

    return walk("")


def in_zip(stream: IO[bytes], language: str = "", *, with_folders: bool = False) -> list[Entry]:
    """Its files, by name, and if asked its empty folders. Raises UnreadableError if it is no zip.

    `language` is the user's. It decides the code page of old names, where their bytes cannot.

    The stream is any seekable binary file, and must stay open while the entries are read. Only the
    zip's index is held in memory. A link is followed only to an ordinary file in the zip.
    """
    try:
        archive = ZipFile(stream)
    except Exception:  # zipfile raises errors of many kinds
        raise UnreadableError(_("it is not a zip that can be read")) from None
    entries, links = [], {}
    for member, written in zip(archive.infolist(), _names(archive, language), strict=True):
        name = unicodedata.normalize("NFC", written.replace("\\", "/"))  # macOS splits letters
        # As unzip does, drop the parts that could lead out: a drive, the root and "..".
        parts = re.sub("^[A-Za-z]:", "", name).split("/")
        path = "/".join(part for part in parts if part not in ("", ".", "..")) or "_"
        if name.endswith("/"):
            entries.append(in_memory(f"{path}/", b""))
        elif stat.S_ISLNK(member.external_attr >> 16):
            links[path] = Entry(path, member.file_size, partial(_open_member, archive, member))
        else:
            opener = partial(_open_member, archive, member)
            entries.append(Entry(path, member.file_size, opener, source=path))
    ordinary = {entry.path: entry for entry in entries}
    entries += [_followed(path, links, ordinary) for path in links]
    entries.sort(key=lambda entry: entry.path.split("/"))
    following = [entry.path for entry in entries[1:]]
    return [
        entry
        for entry, after in zip(entries, [*following, ""], strict=False)
        if not entry.path.endswith("/") or (with_folders and not after.startswith(entry.path))
    ]


def _followed(path: str, links: Mapping[str, Entry], ordinary: Mapping[str, Entry]) -> Entry:
    """In a zip, a link's contents are the path that it leads to."""
    target = path
    for _link in range(_MOST_LINKS):
        try:
            written = links[target].read(_LONGEST_LINK).decode(errors="replace")
        except UnreadableError as error:
            return unreadable(path, error.message)
        joined = posixpath.join(posixpath.dirname(target), unicodedata.normalize("NFC", written))
        target = posixpath.normpath(joined)
        if target.partition("/")[0] in ("", ".."):
            return unreadable(path, _LEADS_OUT)
        if target in ordinary:
            return ordinary[target]._replace(path=path)
        if target not in links:
            break
    return unreadable(path, _NOT_ORDINARY)


def _names(archive: ZipFile, language: str) -> list[str]:
    """Windows writes names in its own code page, which zipfile takes for CP437.

    They are decoded together, as one short name tells little of its code page.
    """
    members = archive.infolist()
    known = [_unicode_name(member) for member in members]
    old = [_name_bytes(member) for member, name in zip(members, known, strict=True) if not name]
    encodings = _CODE_PAGES.get(language, _USUAL_CODE_PAGES)
    decoded = iter(decode(b"\n".join(old), encodings).text.split("\n"))
    return [name or next(decoded) for name in known]


def _name_bytes(member: ZipInfo) -> bytes:
    return re.sub("[\0\n]", "_", member.orig_filename).encode("cp437")


def _unicode_name(member: ZipInfo) -> str:
    """Or "" if the zip has none for it. Before Python 3.12, zipfile ignores the extra field."""
    if member.flag_bits & _UTF8_NAME:
        return member.filename or "_"
    extra = member.extra
    while len(extra) >= 4:
        kind, size = struct.unpack("<HH", extra[:4])
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == _UNICODE_PATH and field[1:5] == struct.pack(
            "<L", zlib.crc32(_name_bytes(member))
        ):
            return field[5:].decode(errors="replace")
    return ""


@contextmanager
def _open_file(path: str) -> Iterator[IO[bytes]]:
    try:
        with Path(path).open("rb") as stream:
            yield stream
    except OSError as error:
        raise UnreadableError(_cannot_read(error)) from None


@contextmanager
def _open_member(archive: ZipFile, member: ZipInfo) -> Iterator[IO[bytes]]:
    try:
        with archive.open(member) as stream:
            yield stream
    except UnreadableError:
        raise
    except Exception:  # each method of compression has errors of its own
        raise UnreadableError(_("it is damaged or encrypted in the zip")) from None


def _cannot_read(error: OSError) -> Message:
    return _("cannot read it: {reason}", reason=reason(error))
