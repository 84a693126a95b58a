"""Replies to the judge's requests, with this machine's compilers and processes."""

from functools import reduce
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from gridwalk.cli.files import NO_ROOM
from gridwalk.executors.native import environments, process, toolchains
from gridwalk.executors.native.build_cache import BuildCache
from gridwalk.executors.native.sandbox import Reach
from gridwalk.executors.native.toolchains.tools import DISK_FULL, BuildFailed, Source, shortened
from gridwalk.programs.requests import Build, Built, Job, Run


class Executable(NamedTuple):
    command: list[str]
    folders: tuple[Path, ...] = ()  # where it is, and where it was built
    environment: dict[str, str] | None = None
    can_be_sandboxed: bool = True  # do we know which files it needs?


class Machine:
    """Builds each program once, however often and under whatever name it is asked to."""

    def __init__(
        self, folder: Path, shared: Path | None = None, cache: BuildCache | None = None
    ) -> None:
        """Builds go in `folder`. `shared` is for what the builds of several machines can use."""
        self._folder, self._shared, self._cache = folder, shared or folder, cache
        self._builds: dict[Build, tuple[Built, Executable | None]] = {}  # with no program's name
        self._executables: dict[tuple[str, bool], Executable] = {}  # by name, and if sanitized

    def branch(self, folder: Path) -> "Machine":
        """A machine that has all of this one's programs, and builds any others in `folder`."""
        other = Machine(folder, self._shared, self._cache)
        other._builds, other._executables = dict(self._builds), dict(self._executables)
        return other

    def add_command(self, name: str, executable: Executable) -> None:
        """For a program that has no source, and so needs no build."""
        self._executables[name, False] = executable

    def reply_to(self, request: Build | Job) -> Built | Run:
        """Raises OSError if a program cannot be started."""
        return self.build(request) if isinstance(request, Build) else self.run(request)

    def build(self, request: Build) -> Built:
        if request.program.source is None:
            return Built(True)
        nameless = request._replace(program=request.program._replace(name=""))
        if nameless not in self._builds:
            self._builds[nameless] = self._compile(nameless)
        built, executable = self._builds[nameless]
        if executable:
            self._executables[request.program.name, request.sanitized] = executable
        return built

    def run(self, job: Job) -> Run:
        command, folders, environment, can_be_sandboxed = self._executables[
            job.program, job.sanitized
        ]
        reach = Reach(reads=folders[:1]) if can_be_sandboxed else None
        run = process.run(command, job, environment, reach)
        return run._replace(stderr=reduce(shortened, folders, run.stderr))

    def _compile(self, request: Build) -> tuple[Built, Executable | None]:
        try:
            executable = self._executable(request, Path(mkdtemp(dir=self._folder)).resolve())
        except BuildFailed as error:
            return error.built, None
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            return Built(False, unsupported_reason=DISK_FULL), None
        return Built(True, sanitized=request.sanitized), executable

    def _executable(self, request: Build, folder: Path) -> Executable:
        if self._cache and (kept := self._cache.restore(request, folder)):
            return Executable(kept.command, (folder, kept.built_in), environments.bare())
        program = request.program
        assert program.language and program.source is not None
        for path, data in program.others:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        source = Source(
            program.source,
            [folder / file.path for file in program.others],
            folder,
            (self._cache and self._cache.headers(request)) or self._shared,
            request.memory,
            request.sanitized,
            request.zeroed,
            request.defines,
        )
        command = toolchains.build(program.language, source)
        if self._cache:
            self._cache.keep(request, folder, command)
        return Executable(command, (folder,), environments.bare())
