"""Every compiler and every program that we build runs under bubblewrap, wherever that can be had.

Each build, and each built program, has a sandbox to itself. Its first process is launcher.py, which
starts and measures the runs as it does with no sandbox. So a run costs no more, and its signal, its
time and its memory are the program's own; bubblewrap would report a signal as an exit code.

The choice holds for the whole command.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from threading import Lock
from typing import NamedTuple

from gridwalk.executors.native import environments, sandbox_filter, sandbox_remedies, sandbox_view
from gridwalk.executors.native.sandbox_view import SHOW
from gridwalk.programs.languages import Language, is_c_family
from gridwalk.programs.traits import Toolchain

_TOOLCHAINS = {
    name: each.traits.toolchain for each in Language for name in each.traits.toolchain.tools
}
_COMPILERS = [
    name for each in filter(is_c_family, Language) for name in each.traits.toolchain.tools
]
# A jury's script or a cached build may start these. Any other is shown once a build asks for it.
_USUAL_TOOLS = (*_COMPILERS, "javac", "java", "node", "nodejs", "sh")
_WRAPPED = re.compile(r"^(?:COLLECT_GCC=|InstalledDir: )(/.*)", re.MULTILINE)  # gcc's, clang's
_LINKS = "/gridwalk/bin"  # in the sandbox, first on PATH
_TEMPORARY = ("/tmp", "/dev/shm")  # each sandbox has its own, in memory
_TEMPORARY_BYTES = 64 * 2**20
_ISOLATION = ("--unshare-all", "--unshare-user", "--as-pid-1", "--die-with-parent", "--new-session")


class Mounts(NamedTuple):
    """The folders that a program may use, beside its scratch folder."""

    reads: tuple[Path, ...] = ()
    writes: tuple[Path, ...] = ()


class _Sandbox(NamedTuple):
    start: list[str]  # bubblewrap, and the options that every sandbox has
    read_only: list[str]  # folders to be closed once all is in place
    filter: bytes | None
    python: str
    behind_shims: dict[str, str]  # the real tool for each shim
    tools: list[str]  # that it shows, as they were found on PATH
    hidden: list[Path]


_current: _Sandbox | None = None
_current_lock = Lock()


def is_on() -> bool:
    return _current is not None


@contextmanager
def turned_on(hidden: Iterable[Path] = ()) -> Iterator[None]:
    """Raises NoSandbox. The paths are hidden even if they lie within a folder that is shown."""
    global _current
    tools = [str(Path(path).absolute()) for path in map(shutil.which, _USUAL_TOOLS) if path]
    _current = _prepared(tools, list(hidden))
    try:
        _try_it()
        yield
    finally:
        _current = None


def start_launcher(mounts: Mounts, errors: int | None = None) -> "subprocess.Popen[bytes]":
    """In a new sandbox, with pipes to it and from it. `errors` is as Popen's `stderr`."""
    assert _current
    words = list(_current.start)
    for folder in map(str, mounts.reads):
        words += "--ro-bind-try", folder, folder
    for folder in map(str, mounts.writes):
        words += "--bind", folder, folder
    for folder in _current.read_only:
        words += "--remount-ro", folder
    with TemporaryFile(buffering=0) as rules:
        if _current.filter:
            rules.write(_current.filter)
            rules.seek(0)
            words += "--seccomp", str(rules.fileno())
        return subprocess.Popen(
            [*words, _current.python, "-I", "-S", "/gridwalk/launcher.py", "sandboxed"],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            pass_fds=[rules.fileno()] if _current.filter else [],
            env={},
            start_new_session=True,
        )


def environment(outside: Mapping[str, str], mounts: Mounts) -> dict[str, str]:
    """What `environments.bare` gives, less the folders that are not there."""
    temporary = str(mounts.writes[0]) if mounts.writes else "/tmp"
    path = os.pathsep.join((_LINKS, outside.get("PATH", os.defpath)))
    folders = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), temporary)
    return {**outside, **folders, "HOME": "/tmp", "PATH": path, "CCACHE_DISABLE": "1"}


def tool(found: str) -> str:
    """The path that starts a tool which was found on PATH. From now on, sandboxes show it."""
    global _current
    with _current_lock:
        if _current and found not in _current.tools:
            _current = _prepared([*_current.tools, found], _current.hidden)
        return _current.behind_shims.get(found, found) if _current else found


def _prepared(found: list[str], named: list[Path]) -> _Sandbox:
    if sys.platform != "linux":
        raise sandbox_remedies.not_linux()
    if not (bubblewrap := shutil.which("bwrap")):
        raise sandbox_remedies.not_installed()
    python = getattr(sys, "_base_executable", sys.executable)  # that of a solution's venv too
    behind_shims = {path: real for path in found if (real := _behind_shim(Path(path)))}
    tools = [python, *(behind_shims.get(path, path) for path in found)]
    tools += (real for path in found if (real := _behind_wrapper(Path(path))))
    more = [Path(path).absolute() for path in os.environ.get(SHOW, "").split(os.pathsep) if path]
    package = Path(__file__).parents[2]  # it has the answers to the built-in problems
    private = [*named, Path(), sandbox_view.home(), Path(gettempdir()), package]
    folders = {name: toolchain.folders for name, toolchain in _TOOLCHAINS.items()}
    shown = [*sandbox_view.needed(map(Path, tools), folders), *more]
    view, covers = sandbox_view.options(shown, private)

    known = subprocess.run([bubblewrap, "--help"], capture_output=True, text=True).stdout
    start = [str(Path(bubblewrap).absolute()), *_ISOLATION, "--cap-drop", "ALL"]
    start += ["--disable-userns"] if "--disable-userns" in known else []
    start += "--proc", "/proc", "--dev", "/dev", "--chdir", "/"
    for folder in _TEMPORARY:
        start += ["--size", str(_TEMPORARY_BYTES)] if "--size" in known else []
        start += "--tmpfs", folder
    start += (
        *view,
        "--ro-bind",
        str(Path(__file__).with_name("launcher.py")),
        "/gridwalk/launcher.py",
    )
    links = {Path(shim).name: real for shim, real in behind_shims.items()}
    for name, real in (links | {"python3": python, "python": python}).items():
        start += "--symlink", real, f"{_LINKS}/{name}"  # for a jury's shell script to find
    read_only = [*map(str, covers), "/proc", "/dev", "/"]
    return _Sandbox(start, read_only, sandbox_filter.program(), python, behind_shims, found, named)


def _try_it() -> None:
    """With nothing to read, the launcher ends as soon as it is ready."""
    tried = start_launcher(Mounts(), subprocess.PIPE)
    errors = tried.communicate()[1]
    if tried.returncode:
        raise sandbox_remedies.failed(errors.decode(errors="replace").strip().rpartition("\n")[2])


def _behind_shim(found: Path) -> str | None:
    """A version manager's shim needs the manager's files. None if it is none, or does not say."""
    if not (locator := _TOOLCHAINS.get(found.name, Toolchain()).locator):
        return None
    if not _is_script(found) and found.resolve().name.startswith(found.name):
        return None
    arguments, rest, pattern = locator
    if match := re.search(pattern, _ask(found, *arguments), re.MULTILINE):
        real = Path(match[1].removesuffix("/jre"), rest)
        return str(real) if real.is_file() else None
    return None


def _behind_wrapper(found: Path) -> str | None:
    """The compiler that a script starts. The script still runs, as it may add options."""
    if found.name not in _COMPILERS or not _is_script(found):
        return None
    if match := _WRAPPED.search(_ask(found, "-v")):
        return str(Path(match[1], "clang")) if Path(match[1]).is_dir() else match[1]
    return None


def _is_script(found: Path) -> bool:
    with suppress(OSError), found.open("rb") as file:
        return file.read(2) == b"#!"
    return False


def _ask(found: Path, *arguments: str) -> str:
    """What a tool prints. Not in this folder, where a student's file could pick a version."""
    with suppress(OSError, subprocess.SubprocessError):
        told = subprocess.run(
            [found, *arguments],
            input=b"",
            capture_output=True,
            cwd="/",
            env=environments.bare(),
            timeout=60,
        )
        return os.fsdecode(told.stdout + told.stderr)
    return ""
