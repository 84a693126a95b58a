"""The files that were handed in: opens zips at any depth, and reads what may be source code."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from gridwalk.classroom.online_text import typed_text
from gridwalk.files.decoding import UTF8, read_source
from gridwalk.files.folders import Entry, UnreadableError, in_zip
from gridwalk.files.platforms import is_online_text, is_receipt
from gridwalk.messages import Message, _
from gridwalk.programs.building import MAX_SOURCE, TOO_LARGE
from gridwalk.programs.languages import (
    OTHER_LANGUAGES,
    Language,
    by_code,
    by_suffix,
    without_comments,
)

TOOL_FOLDERS = ("site-packages", "__pycache__", "node_modules", "CMakeFiles", "__MACOSX")
NOT_SOURCE = _("it is not source code in a known language")

_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".tpp")
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".alz", ".egg")
_ZIP = re.compile(r"\.zip(?: ?\(\d+\)| - [^/]*)?$", re.IGNORECASE)
_BUILD_FILE = re.compile(
    r"(?:pch|stdafx)\.cpp|(?:setup|conftest|activate_this)\.py|(?:module|package)-info\.java"
    r"|cmakelists\.txt|cmakecache\.txt|makefile|.*~",
    re.IGNORECASE,
)
_DEPENDENCIES = re.compile(rb"\S+\.o(?:bj)?:")  # a compiler's .d file, which is not in D
_ADDED_TO_SUFFIX = re.compile(r"(?: ?\(\d+\)|\.txt)+$", re.IGNORECASE)  # as in cave.py(1)
_IN_ENVIRONMENT = re.compile(r"((?:.*/)?venv/).*|(.*/)?(?:pyvenv\.cfg|(?:bin|Scripts)/activate\S*)")
_ENVIRONMENTS_FOLDERS = ("bin", "Scripts", "lib", "Lib", "lib64", "include", "Include", "share")
# These may quote code, or look like it, and are never read.
_NEVER_SOURCE = re.compile(
    r"\.(?:md|rst|tex|rtf|html?|css|xml|json|ya?ml|toml|ini|cfg|csv|ipynb|log|in|out|ans|ok"
    r"|sh|bat|ps1|cmake|make|gradle|sln|\w*proj|filters|user|cbp|depend|layout|dev|win|iml"
    r"|bak|orig|pdf|docx?|odt|hwpx?|png|jpe?g|gif|mp4|exe|dll|pdb|ilk|obj|o|class|jar|pyc)$",
    re.IGNORECASE,
)
_CODE_LINE = re.compile(
    r"[;{}:)\]]\s*$|=|^\s*(?:#|//|/?\*|(?:import|from|return|break|continue|else|pass)\b)"
)
_DEEPEST_ZIP = 5
_MOST_BYTES = 500_000_000  # of the source code in a zip, and of the zips inside it
_MOST_FILES = 50_000
_TOO_MUCH = _(
    "it holds too much to unpack: over {size} MB, {files:,} files or {levels} levels of zips",
    size=_MOST_BYTES // 10**6,
    files=_MOST_FILES,
    levels=_DEEPEST_ZIP,
)


class File(NamedTuple):
    """With neither a text nor a reason, it is no solution and no part of one."""

    path: str  # through any zips, as in "class.zip/kim/work.zip/a.py"; a folder's ends in a slash
    language: Language | None = None  # a header has none
    text: str | None = None
    unsupported_reason: Message | None = None  # it may be or hold a solution, but cannot be judged
    encoding: str = UTF8  # in which the text was saved


class _TooMuchError(Exception):
    pass


@dataclass
class _Weight:
    """What a zip unpacks to."""

    size: int = 0
    files: int = 0

    def add(self, size: int = 0, files: int = 0) -> None:
        self.size, self.files = self.size + size, self.files + files
        if self.size > _MOST_BYTES or self.files > _MOST_FILES:
            raise _TooMuchError


def is_skipped(name: str) -> bool:
    """Is a file or a folder of this name hidden, or made by a tool?"""
    return name.startswith(".") or name in TOOL_FOLDERS


def is_source(path: str) -> bool:
    """Is this path within a class that of a program, by its suffix?"""
    file = PurePosixPath(path)
    is_known = by_suffix(file.name) or file.suffix.lower() in OTHER_LANGUAGES
    return bool(is_known) and not any(map(is_skipped, file.parts))


def is_zip(path: str) -> bool:
    return bool(_ZIP.search(path))


def is_header(path: str) -> bool:
    return path.lower().endswith(_HEADERS)


def in_container(prefix: str, entries: Iterable[Entry], language: str) -> Iterator[File]:
    """The files of a folder, each with the prefix before its path.

    `language` is the user's, for the names in old zips.
    """
    return _contents(prefix, list(entries), language, 0)


def named(entry: Entry, language: str) -> Iterator[File]:
    """A file that the user has named is read whatever it is called. A zip stands for its files."""
    if is_zip(entry.path):
        yield from _unzipped(entry, language, 0, is_class=True)
    else:
        file = _read(entry, is_named=True)
        yield (
            file
            if file.language or file.unsupported_reason
            else file._replace(unsupported_reason=NOT_SOURCE)
        )


def _contents(
    prefix: str, entries: list[Entry], language: str, depth: int, *, is_weighed: bool = False
) -> Iterator[File]:
    """A folder that is skipped is given once, without its files."""
    environments = _virtual_environments(entry.path for entry in entries)
    seen = set[str]()
    for entry in entries:
        if skipped := _skipped_part(entry.path, environments):
            if skipped not in seen:
                seen.add(skipped)
                yield File(prefix + skipped)
            continue
        entry = entry._replace(path=prefix + entry.path)
        if is_zip(entry.path):
            yield from _unzipped(entry, language, depth, is_weighed=is_weighed)
        else:
            yield _read(entry)


def _unzipped(
    entry: Entry, language: str, depth: int, *, is_class: bool = False, is_weighed: bool = False
) -> Iterator[File]:
    """A zip is weighed before any source in it is read."""
    try:
        if not is_weighed:
            _weigh(entry, depth, _Weight(), is_class=is_class)
        with _opened(entry, language, depth) as entries:
            if not entries:
                raise UnreadableError(_("the zip is empty"))
            prefix = f"{entry.path}/"
            yield from _contents(prefix, entries, language, depth + 1, is_weighed=not is_class)
    except UnreadableError as error:
        yield File(entry.path, unsupported_reason=error.message)
    except _TooMuchError:
        yield File(entry.path, unsupported_reason=_TOO_MUCH)


def _weigh(archive: Entry, depth: int, weight: _Weight, *, is_class: bool = False) -> None:
    """In a class, a student's zip that is too much by itself does not count, as it is not read."""
    if depth == _DEEPEST_ZIP:
        raise _TooMuchError
    weight.add(size=archive.size if depth else 0)
    with suppress(UnreadableError), _opened(archive, "", depth) as entries:
        weight.add(files=len(entries))
        environments = _virtual_environments(entry.path for entry in entries)
        for entry in entries:
            if _skipped_part(entry.path, environments) or _is_never_read(entry.path):
                continue
            if not is_zip(entry.path):
                weight.add(size=min(entry.size, 4 * MAX_SOURCE))
            elif not is_class:
                _weigh(entry, depth + 1, weight)
            else:
                own = _Weight()
                try:
                    _weigh(entry, depth + 1, own)
                except _TooMuchError:
                    own = _Weight(entry.size if entry.size <= _MOST_BYTES else 0)
                weight.add(own.size, own.files)


@contextmanager
def _opened(archive: Entry, language: str, depth: int) -> Iterator[list[Entry]]:
    # Seeking within a member of a zip unpacks it again, so an inner zip is held in memory.
    with io.BytesIO(archive.read(archive.size)) if depth else archive.open() as stream:
        yield in_zip(stream, language, with_folders=True)


def _virtual_environments(paths: Iterable[str]) -> set[str]:
    """The folders within each of Python's. Its top is still read, as students put code there."""
    found = set()
    for path in paths:
        if match := _IN_ENVIRONMENT.fullmatch(path):
            found |= {f"{match[1] or match[2] or ''}{name}/" for name in _ENVIRONMENTS_FOLDERS}
    return found


def _skipped_part(path: str, environments: set[str]) -> str:
    """The path up to its first part that is skipped, or "" if it has none."""
    for part in re.finditer("([^/]+)/?", path):
        if is_skipped(part[1]) or path[: part.end()] in environments:
            return path[: part.end()]
    return ""


def _is_never_read(path: str) -> bool:
    file = PurePosixPath(path)
    is_other = _BUILD_FILE.fullmatch(file.name) or _NEVER_SOURCE.fullmatch(file.suffix)
    return bool(is_other or is_receipt(file.name)) and not is_online_text(file.name)


def _read(entry: Entry, *, is_named: bool = False) -> File:
    path = PurePosixPath(entry.path)
    suffix, unused = path.suffix.lower(), File(entry.path)
    if not is_named and _is_never_read(entry.path):
        return unused
    language = by_suffix(_ADDED_TO_SUFFIX.sub("", path.name))
    unsupported_reason = _not_handled(suffix)
    is_meant = is_named or language or unsupported_reason or entry.path.endswith("/")
    try:
        data = entry.read(4 * MAX_SOURCE if is_meant else MAX_SOURCE)  # up to 4 bytes a character
    except UnreadableError as error:
        return File(entry.path, language, None, error.message) if is_meant or suffix else unused
    if unsupported_reason:
        return (
            unused
            if _DEPENDENCIES.match(data)
            else File(entry.path, unsupported_reason=unsupported_reason)
        )
    if not is_meant and len(data) > MAX_SOURCE:
        return unused
    text, encoding = read_source(data)
    if is_online_text(path.name):
        text = typed_text(text)
    if suffix in _HEADERS and not is_named:
        return File(entry.path, text=text, encoding=encoding)
    if not language and "\0" not in text:
        language = by_code(text[:MAX_SOURCE])
        language = language if is_named or _is_code(without_comments(text, language)) else None
    if language and len(text) > MAX_SOURCE:
        return File(entry.path, language, unsupported_reason=TOO_LARGE)
    return File(entry.path, language, text, encoding=encoding) if language else unused


def _not_handled(suffix: str) -> Message | None:
    if name := OTHER_LANGUAGES.get(suffix):
        return _(
            "Gridwalk does not build {language}; build it yourself, and give its command to "
            "gridwalk judge after --",
            language=name,
        )
    if suffix in _OTHER_ARCHIVES:
        return _("only zips are opened, so unpack this {suffix} file first", suffix=suffix)
    return None


def _is_code(text: str) -> bool:
    """Most lines of a program end or start as prose and test data do not."""
    lines = [line[-200:] for line in text.splitlines() if line.strip()]
    return 2 * sum(bool(_CODE_LINE.search(line)) for line in lines) > len(lines)
