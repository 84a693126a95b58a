"""The user's own command, given after `--`, made fit to run in a scratch folder."""

import os
import shutil
from pathlib import Path

from gridwalk.executors.native import environments
from gridwalk.executors.native.executor import Executable
from gridwalk.executors.native.toolchains import java, scripts
from gridwalk.judge.timing import Timing
from gridwalk.messages import _
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Problem
from gridwalk.programs.languages import Language, by_command

_CLASS_PATH = ("-cp", "-classpath", "--class-path")


def prepared(words: list[str], problem: Problem) -> tuple[Language | None, Executable]:
    """Raises Refusal if there is no such program."""
    program = Path(_program(words[0]))
    language = by_command(program.name.lower().removesuffix(".exe"))
    arguments = _with_absolute_paths(words[1:], problem.rules.files or ())
    options = _memory_options(program, arguments, Timing().limits(problem, language).memory)
    environment = environments.inherited()
    environment["CLASSPATH"] = _class_path(os.environ.get("CLASSPATH", "."))
    command = [str(program), *options, *arguments]
    return language, Executable(command, environment=environment, can_be_sandboxed=False)


def _program(name: str) -> str:
    if found := shutil.which(name):
        return str(Path(found).absolute())
    if Path(name).is_file():
        words = _("it is no program; name its interpreter first, or start its path with ./")
        raise Refusal(words)
    raise Refusal(_("there is no program of that name"))


def _memory_options(program: Path, arguments: list[str], memory: int) -> tuple[str, ...]:
    """A virtual machine must know the limit, or its garbage alone may pass it."""
    if program.stem == "java" and not any(word.startswith("-X") for word in arguments):
        return java.options(memory)
    return scripts.node_options(memory) if program.stem in ("node", "nodejs") else ()


def _with_absolute_paths(words: list[str], files: tuple[str, ...]) -> list[str]:
    """The problem's own files are in the scratch folder, so their names stay as they are."""
    changed = []
    for before, word in zip(["", *words], words, strict=False):
        option, equals, value = word.partition("=")
        if before in _CLASS_PATH:
            changed.append(_class_path(word))
        elif equals and option in _CLASS_PATH:
            changed.append(f"{option}={_class_path(value)}")
        elif word not in files and os.path.lexists(word):
            changed.append(str(Path(word).absolute()))
        else:
            changed.append(word)
    return changed


def _class_path(text: str) -> str:
    return os.pathsep.join(str(Path(part).absolute()) for part in text.split(os.pathsep))
