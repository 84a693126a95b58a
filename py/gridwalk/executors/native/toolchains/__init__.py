"""Turns a source into a command, with the machine's own compilers and as contests do.

tools     finding a compiler, and running it within limits
c_family  C and C++
java      Java
scripts   Python and JavaScript
shell     a program with its own `build` and `run` scripts

Each of those has a function from a `Workspace` to a command, which may raise `BuildFailed`.
Any other language is built by the commands in its entry of the table of languages. A failure is the
program's fault only if the same toolchain can build a trivial program.
"""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Lock

from gridwalk.executors.native import environments, sandbox, sandbox_view
from gridwalk.executors.native.toolchains import c_family, java, scripts, shell
from gridwalk.executors.native.toolchains.tools import BuildFailed, Workspace, call, find
from gridwalk.messages import _
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Build

_HEAP_SHARE = 0.8  # of the memory limit; the rest is for a runtime's own needs
_library_lock = Lock()

_BUILDERS: dict[Language, Callable[[Workspace], list[str]]] = {
    Language.C: c_family.build_c,
    Language.CPP: c_family.build_cpp,
    Language.JAVA: java.build,
    Language.PYTHON: scripts.build_python,
    Language.JAVASCRIPT: scripts.build_javascript,
    Language.SHELL: shell.build,
}


def build(work: Workspace) -> list[str]:
    """The command that runs it. Raises BuildFailed, with a reason if the machine is at fault."""
    try:
        return _build(work)
    except BuildFailed as error:
        if not error.built.unsupported_reason and work.language.traits.toolchain.trivial:
            _check_toolchain(work)
        raise


def environment(request: Build) -> dict[str, str]:
    """For the runs of what was built."""
    assert request.program.language
    variables = request.program.language.traits.toolchain.run_variables
    heap = int((request.memory >> 20) * _HEAP_SHARE)
    return environments.bare() | {name: text.format(heap=heap) for name, text in variables.items()}


def is_installed(language: Language) -> bool:
    """A version manager may have a shim for a tool that it will not start."""
    try:
        with TemporaryDirectory(prefix="gridwalk-") as folder:
            call(Path(folder), find(language), "--version")
    except (BuildFailed, OSError):
        return False
    return True


def _build(work: Workspace) -> list[str]:
    return _BUILDERS.get(work.language.written_in, _build_by_table)(work)


def _build_by_table(work: Workspace) -> list[str]:
    toolchain = work.language.traits.toolchain
    with TemporaryDirectory(prefix=".", dir=work.folder) as scratch:
        if toolchain.builds_library:
            shutil.copytree(_built_library(work), scratch, dirs_exist_ok=True)
        _compile(work, Path(scratch))
    return _filled(toolchain.run, work)


def _built_library(work: Workspace) -> Path:
    """What the trivial program's build leaves. Others get a copy, so that none can change it."""
    folder = work.shared / f"{work.language.value}-library"
    with _library_lock, suppress(FileExistsError, BuildFailed):
        (folder / ".scratch").mkdir(parents=True)
        _compile(_trivial(work, folder), folder / ".scratch")
    return folder / ".scratch"


def _compile(work: Workspace, scratch: Path) -> None:
    toolchain = work.language.traits.toolchain
    work.save(_main_name(work.language))
    named = toolchain.compile_variables.items()
    variables = {name: text.format(scratch=scratch) for name, text in named}
    if command := _filled(toolchain.compile, work):
        call(work.folder, *command, variables=variables, rejection=toolchain.rejection)


def _filled(command: str, work: Workspace) -> list[str]:
    values = {
        "tool": find(work.language),
        "main": work.folder / _main_name(work.language),
        "binary": work.folder / "solution.exe",
    }
    words = []
    for word in command.split():
        words += work.others_in(work.language) if word == "{sources}" else [word.format_map(values)]
    return words


def _main_name(language: Language) -> str:
    return f"solution.{language.traits.suffixes[0]}"


def _trivial(work: Workspace, folder: Path) -> Workspace:
    return work._replace(
        data=work.language.traits.toolchain.trivial.encode(), others=[], folder=folder
    )


def _check_toolchain(failed: Workspace) -> None:
    language, folder = failed.language, Path(mkdtemp(prefix=".", dir=failed.folder))
    try:
        _build(_trivial(failed, folder))
    except BuildFailed as error:
        words = _(
            "the tools for {language} here cannot build even a trivial program; install them again",
            language=language.title,
        )
        if sandbox.is_on():
            words = _(
                "the tools for {language} cannot build even a trivial program in the sandbox; if "
                "they work outside it, list the folders that they need in {variable}, or use "
                "--no-sandbox",
                language=language.title,
                variable=sandbox_view.SHOW,
            )
        raise BuildFailed(error.built.log, error.built.unsupported_reason or words) from None
