"""Finds a compiler, and runs it within limits."""

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from gridwalk.executors.native import environments, process, sandbox
from gridwalk.messages import Message, _
from gridwalk.programs.languages import Language, by_suffix
from gridwalk.programs.program import Program
from gridwalk.programs.requests import Build, Built, Ending, Job
from gridwalk.programs.traits import Toolchain

_COMPILER = Build(Program(None, None), 0)  # a command that needs no build
_JOB = Job(_COMPILER, b"", seconds=60, wall_seconds=120, memory=2**31, stdout_limit=2**20)

# The machine's faults, in a compiler's words. A line that quotes the source starts with a space.
# untranslated: the compilers' words
_NO_ROOM = re.compile(
    r"^\S.*(?:No space left on device|quota exceeded|File size limit exceeded|File too large)",
    re.MULTILINE,
)
# untranslated: the compilers' words
_BREAKDOWN = re.compile(
    r"^(?=\S).*(?:internal compiler error|signal terminated program|failed due to signal"
    r"|terminated with signal|virtual memory exhausted|out of memory allocating)",
    re.MULTILINE,
)

DISK_FULL = _("there is no room to build it, as the disk for temporary files is full")


class Workspace(NamedTuple):
    """A program, and the folder to build it in."""

    language: Language
    data: bytes  # of the main file, which the toolchain saves
    others: list[Path]  # the program's other files, which are in the folder already
    folder: Path  # this build's own; what a toolchain adds there has a name that starts with a dot
    shared: Path  # for what all the builds of one command can use
    memory: int  # bytes that a run may take
    sanitized: bool
    zeroed: bool  # as in a Build
    defines: tuple[str, ...]

    @property
    def text(self) -> str:
        return self.data.decode(errors="replace")

    def others_in(self, *languages: Language) -> list[str]:
        return [str(file) for file in self.others if by_suffix(file.name) in languages]

    def save(self, name: str) -> str:
        (self.folder / name).write_bytes(self.data)
        return str(self.folder / name)


class BuildFailed(Exception):
    def __init__(
        self, log: str = "", unsupported_reason: Message | None = None, error: Message | None = None
    ) -> None:
        super().__init__(log, unsupported_reason)
        self.built = Built(False, log, unsupported_reason=unsupported_reason, error=error)


def find(language: Language, *names: str) -> str:
    """The first of the language's tools that is installed, or of those that are named."""
    toolchain = language.traits.toolchain
    for name in names or toolchain.tools:
        if found := shutil.which(name):
            return sandbox.tool(str(Path(found).absolute()))
    advice = toolchain.missing or _(
        "there is no {tool} here; install {language}",
        tool=toolchain.tools[0],
        language=language.title,
    )
    raise BuildFailed(unsupported_reason=advice)


def call(
    folder: Path,
    *command: str,
    reads: tuple[Path, ...] = (),
    variables: Mapping[str, str] = {},
    rejection: str = Toolchain().rejection,
) -> str:
    """What a compiler prints. Raises BuildFailed if it fails. Temporary files go in the folder.

    In a sandbox it sees only that folder, and those in `reads`. `rejection` is a Toolchain's.
    """
    environment = environments.bare() | {"TMPDIR": str(folder), **variables}
    run = process.run(command, _JOB, environment, sandbox.Mounts(reads, writes=(folder,)))
    log, name = (
        shortened(run.output.decode(errors="replace") + run.stderr, folder),
        Path(command[0]).name,
    )
    if run.ending is Ending.FAILED or (run.code and _NO_ROOM.search(log)):
        raise BuildFailed(log, DISK_FULL)
    if run.ending in (Ending.TIME, Ending.WAITING, Ending.MEMORY):
        words = _(
            "{compiler} needs more than {seconds} s or {memory} MB to build it",
            compiler=name,
            seconds=_JOB.seconds,
            memory=_JOB.memory >> 20,
        )
        raise BuildFailed(log, words)
    if run.code and (not re.search(rejection, log) or _BREAKDOWN.search(log)):
        raise BuildFailed(
            log, _("{compiler} failed, but found no fault in the code", compiler=name)
        )
    if run.code:
        raise BuildFailed(log)
    return log


def shortened(log: str, folder: Path) -> str:
    """Without the path of a build's folder, which means nothing to the user."""
    if "../" in log:  # Go gives the way from the folder that it runs in
        log = re.sub(rf"(?m)^\.\./.*?{re.escape(folder.name)}/", "", log)
    return log.replace(f"{folder.as_uri()}/", "").replace(f"{folder}{os.sep}", "")
