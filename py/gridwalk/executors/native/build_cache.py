"""Keeps recent builds between commands, so that unchanged code is not compiled again.

A build is one zip of its folder, named by a hash of all that went into it. It is put in place by
one rename and unpacked before use, so two commands need no lock. The cache only saves time: if it
cannot be read or written, the program is built as usual.

For code that has changed, it keeps a precompiled <bits/stdc++.h>, which is most of the work.
"""

import json
import os
import re
import shutil
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import mkstemp
from threading import Lock
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from gridwalk.executors.native import sandbox
from gridwalk.executors.native.toolchains import c_family
from gridwalk.programs import compiler_flags, languages
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Build

_MOST_BUILDS = 60
_MOST_BYTES = 100 * 2**20
_COMPILED = [language for language in Language if language.traits.toolchain.is_cached]
_COMPILERS = [name for language in _COMPILED for name in language.traits.toolchain.tools]
# Such a file is the user's own, and may change while the source does not.
_OUTSIDE_FILE = re.compile(r'(?:\binclude\w*!?|#\[path)[\s(=]*["<](?:[/\\]|\w:|\.\.)')


class Kept(NamedTuple):
    command: list[str]
    built_in: Path  # the program names its source by this folder when it crashes


class BuildCache:
    def __init__(self, folder: Path) -> None:
        self._builds, self._headers = folder / "builds", folder / "headers"
        self._is_first_use = False  # of the headers' folder
        self._headers_lock = Lock()  # so that builds side by side do not each make the header

    def restore(self, request: Build, folder: Path) -> Kept | None:
        """Unpack this build into an empty folder, if it has been kept."""
        if not _can_keep(request):
            return None
        try:
            file = self._file(request)
            with ZipFile(file) as archive:
                command, built_in = json.loads(archive.comment)
                for member in archive.infolist():
                    Path(archive.extract(member, folder)).chmod(0o700)
        except (OSError, EOFError, BadZipFile, NotImplementedError, ValueError):
            shutil.rmtree(folder)  # a part may have been unpacked
            folder.mkdir()
            return None
        with suppress(OSError):
            os.utime(file)  # now it is the most recent
        return Kept([word.replace(built_in, str(folder)) for word in command], Path(built_in))

    def keep(self, request: Build, folder: Path, command: list[str]) -> None:
        if not _can_keep(request):
            return
        with suppress(OSError):
            self._builds.mkdir(mode=0o700, parents=True, exist_ok=True)
            handle, partial = mkstemp(dir=self._builds)
            try:
                with os.fdopen(handle, "wb") as stream, ZipFile(stream, "w") as archive:
                    archive.comment = json.dumps([command, str(folder)]).encode()
                    for file in filter(Path.is_file, folder.rglob("*")):
                        archive.write(file, file.relative_to(folder))
                Path(partial).replace(self._file(request))
            finally:
                Path(partial).unlink(missing_ok=True)
            self._remove_oldest()

    def headers(self, request: Build) -> Path | None:
        """A folder for this build to find its precompiled header in, if it can use one.

        Precompiling costs two builds, so it is left to the second command that could use it.
        """
        if not c_family.uses_header(request.program):
            return None
        with self._headers_lock:
            return self._header_folder(request)

    def _header_folder(self, request: Build) -> Path | None:
        try:
            folder = self._headers / _hash(_toolchain())
            if not folder.exists():
                shutil.rmtree(self._headers, ignore_errors=True)  # those of another compiler
                folder.mkdir(mode=0o700, parents=True)
                self._is_first_use = True
        except OSError:
            return None
        if not self._is_first_use:
            c_family.precompile(folder, sanitized=request.sanitized)
        return folder

    def _file(self, request: Build) -> Path:
        """A build outside the sandbox may have read what one inside it could not."""
        return self._builds / f"{_hash((request, _toolchain(), sandbox.is_on()))}.zip"

    def _remove_oldest(self) -> None:
        found = []
        for file in self._builds.iterdir():
            with suppress(FileNotFoundError):  # another command has just removed it
                status = file.stat()
                found.append((status.st_mtime_ns, status.st_size, file))
        total = 0
        for count, (_time, size, file) in enumerate(sorted(found, reverse=True), 1):
            total += size
            if count > _MOST_BUILDS or total > _MOST_BYTES:
                file.unlink(missing_ok=True)


def user_folder() -> Path:
    """Where this system keeps a user's caches."""
    usual = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}.get(sys.platform, "~/.cache")
    chosen = Path(os.environ.get("XDG_CACHE_HOME", ""))
    root = chosen if chosen.is_absolute() else Path(os.path.expanduser(usual))  # noqa: PTH111
    return root / "gridwalk"


def _toolchain() -> list[object]:
    """What changes with a new compiler, or with the way in which Gridwalk calls one."""
    ours = [*map(str, Path(__file__).parent.glob("toolchains/*.py"))]
    ours += compiler_flags.__file__, languages.__file__
    compilers = [found for name in _COMPILERS if (found := shutil.which(name))]
    files = [Path(file).resolve() for file in sorted(ours + compilers)]
    versions = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return [
        *versions,
        *map(os.environ.get, ("JAVA_HOME", "SDKROOT", "DEVELOPER_DIR", "RUSTUP_TOOLCHAIN")),
    ]


def _hash(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()


def _can_keep(request: Build) -> bool:
    program = request.program
    return program.language in _COMPILED and not _OUTSIDE_FILE.search(program.source or "")
