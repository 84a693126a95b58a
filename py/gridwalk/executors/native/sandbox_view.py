"""Which of this machine's files a sandbox shows: programs and libraries, and nothing else.

It starts from an empty root and adds to it, so a file that nobody thought of is out of sight.
"""

import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

SHOW = "GRIDWALK_SANDBOX_SHOW"  # more paths to show, for a toolchain that is laid out unusually

# Of an installation, such as /usr or a conda environment. The last is a compiler's own system.
_PARTS = ("bin", "sbin", "include", "lib", "lib32", "lib64", "libexec", "*-linux-*")
_JDK_PARTS = ("conf", "jre", "release")
_HOMEBREW_PARTS = ("Cellar", "opt")  # its `lib` and `bin` have only links into these
_SYSTEM = ("/usr/share", "/snap", "/nix/store", "/gnu/store", "/sys/devices/system/cpu")
_SETTINGS = ("alternatives", "ld.so.*", "localtime", "java*", "crypto-policies", "clang")  # in /etc
_MOST_LINKS = 40  # in one chain, as in Linux


def needed(tools: Iterable[Path], folders: Mapping[str, Iterable[str]]) -> set[Path]:
    """The system's programs, this Python, and the installation that each tool belongs to.

    `folders` are the further parts of an installation, by the name of its tool.
    """
    paths = {*map(Path, _SYSTEM), *_matches(Path("/etc"), _SETTINGS), Path(os.__file__).parent}
    for prefix in ("/", "/usr", "/usr/local", sys.base_prefix):
        paths |= _installation(Path(prefix))
    for tool in tools:
        for file in _chain_of_links(tool):
            paths.add(file)
            if file.parent.name == "bin":
                paths |= _installation(file.parent.parent)
        paths |= _own_folders(tool.resolve().parent.parent, folders.get(tool.name, ()))
    return paths


def options(shown: Iterable[Path], private: Iterable[Path]) -> tuple[list[str], list[Path]]:
    """bubblewrap's options to show these paths, less any private path that lies within one; and
    the empty folders that then stand in for private ones."""
    real = {path: path.resolve() for path in shown if os.path.exists(path)}  # noqa: PTH110
    hidden = {path.resolve() for path in private if os.path.exists(path)}  # noqa: PTH110
    trees = set(real.values())
    # Other students' files are likely to lie beside one student's.
    hidden |= {path.parent for path in hidden if not path.is_dir()}
    hidden -= trees
    words: list[str] = []
    covers: list[Path] = []
    is_shown = {Path("/"): False}
    for path in sorted({*real, *trees, *hidden}):  # a folder comes before all that is in it
        is_in_sight = next((is_shown[each] for each in path.parents if each in is_shown), False)
        is_shown[path] = path not in hidden
        if is_shown[path] == is_in_sight:
            continue
        if path in trees:
            words += "--ro-bind", str(path), str(path)
        elif path not in hidden:
            words += "--symlink", str(real[path]), str(path)
        elif path.is_dir():
            words += "--tmpfs", str(path)
            covers.append(path)
        else:
            words += "--ro-bind", os.devnull, str(path)
    return words, covers


def home() -> Path:
    return Path(os.path.expanduser("~"))  # noqa: PTH111 (pathlib raises if there is none)


def _installation(prefix: Path) -> set[Path]:
    """The home folder is none, though it may have a `bin`: that holds the user's own things."""
    if prefix != Path("/") and prefix.resolve() in (home().resolve(), home().resolve() / ".local"):
        return set()
    is_jdk = os.path.exists(prefix / "bin/javac") and os.path.isfile(prefix / "release")  # noqa: PTH110, PTH113
    parts = [*_PARTS, *(_JDK_PARTS if is_jdk else ())]
    paths = _matches(prefix, parts)
    if prefix.parent.parent.name == "Cellar":  # as in .linuxbrew/Cellar/gcc/14.2.0
        paths |= _matches(prefix.parents[2], (*_PARTS, *_HOMEBREW_PARTS))
    return paths


def _own_folders(prefix: Path, names: Iterable[str]) -> set[Path]:
    """Only where the tool has an installation to itself: /usr/src, say, is no part of Go."""
    is_own = (prefix / "VERSION").is_file() and bool(_installation(prefix))
    return _matches(prefix, names) if is_own else set()


def _matches(folder: Path, patterns: Iterable[str]) -> set[Path]:
    return {path for pattern in patterns for path in folder.glob(pattern)}


def _chain_of_links(file: Path) -> list[Path]:
    chain = [Path(os.path.normpath(file))]
    while chain[-1].is_symlink() and len(chain) < _MOST_LINKS:
        chain.append(Path(os.path.normpath(chain[-1].parent.resolve() / chain[-1].readlink())))
    return [*chain, file.resolve()]
