"""Prepares a program of the jury's that has its own `build` and `run` scripts."""

from pathlib import Path

from gridwalk.executors.native.toolchains.tools import BuildFailed, Workspace, call, find
from gridwalk.messages import _

# The shell starts each script, so one with no #! line runs too.
_BUILD = 'cd "$0" && ./build'  # untranslated: code
_RUN = 'exec "$0" "$@"'  # untranslated: code


def build(work: Workspace) -> list[str]:
    shell = find(work.language)
    for file in work.others:  # a zip seldom says which of them are executable
        file.chmod(0o700)
    if (work.folder / "build").is_file():
        try:
            call(work.folder, shell, "-c", _BUILD, str(work.folder))
        finally:
            _open_folders(work.folder)
    if not (run := work.folder / "run").is_file():
        raise BuildFailed(unsupported_reason=_("its build script made no file named run"))
    return [shell, "-c", _RUN, str(run)]


def _open_folders(top: Path) -> None:
    """To remove a link from a locked folder, some Pythons change the mode of the link's target."""
    folders = [top]
    for folder in folders:
        folder.chmod(0o700)
        folders += (path for path in folder.iterdir() if not path.is_symlink() and path.is_dir())
