"""Libraries beyond the standard one: which one a program lacks, and those that the user supplies.

Another judge may have what we lack, so its absence says nothing about a program. A slip in the name
of a standard library, such as <iostrem>, is the program's fault everywhere.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from posixpath import basename, dirname, join, normpath

from gridwalk.messages import Message, _
from gridwalk.programs import logs
from gridwalk.programs.languages import Language, by_suffix, is_c_family
from gridwalk.programs.program import File, Program
from gridwalk.programs.requests import Run

# Gives the file at a path such as "atcoder/dsu", if the user has supplied one.
Library = Callable[[str], bytes | None]

WINDOWS_ONLY = ("msvcrt", "nt", "winreg", "winsound")  # standard, but on no judge
# A program that catches the failure to import one of these may still have needed it.
_WELL_KNOWN = ("networkx", "numba", "numpy", "pandas", "scipy", "sortedcontainers", "sympy")
_SHORTEST_GUESSED = 4  # letters; too many names are one letter away from a shorter one
# A macro may hold the name of a header, as in Boost.
_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*(?:include|define[ \t]+\w+)[ \t]*[<"]([^>"\n]+)[>"]')
_IMPORT = re.compile(r"(?m)(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import +(\([^)]{0,2000}|[^\n#;]+)")
_INCLUDED_ONLY = '#if __INCLUDE_LEVEL__\n#include "{name}.inc"\n#endif\n'  # untranslated: C


def no_library(_path: str) -> None:
    """For a user who has supplied none."""


def lacking(program: Program, log: str) -> Message | None:
    """Does this log of a build, or of a crash, blame a library that is not here?"""
    language = program.language and program.language.written_in
    if not language or not language.traits.missing_library:
        return None
    code = "\n".join([program.source or "", *(_text(file) for file in program.others)])
    for found in re.finditer(language.traits.missing_library, log):
        name = next(filter(None, found.groups()))
        if not _is_mistake(name, language, code):
            return _needs(name, language)
    return None


def lacking_in_run(program: Program, run: Run) -> Message | None:
    """Has a failed run lacked a module that a judge may well have?"""
    missing = logs.missing_module(run.stderr) if run.code else None
    for module in [missing] if missing else run.detail.split():
        package = module.partition(".")[0]
        if package in _WELL_KNOWN or module in sys.stdlib_module_names - {*WINDOWS_ONLY}:
            return _needs(package, program.language)
    if not missing or missing.partition(".")[0] in sys.stdlib_module_names:
        return None
    return lacking(program, run.stderr)


def _needs(name: str, language: Language | None) -> Message:
    if is_c_family(language):
        return _(
            "it needs {header}, which is not here; drop it or its folder on the page, or use "
            "--include DIR",
            header=name,
        )
    return _("it needs {module}, which is not here", module=name)


def supplied(program: Program, library: Library) -> Program:
    """With the headers or Python modules that it names, directly or not. Its own come first."""
    is_python = program.is_python
    if library is no_library or not (is_python or is_c_family(program.language)):
        return program
    named_by = _modules if is_python else _headers
    waiting = [File("", (program.source or "").encode(errors="replace")), *program.others]
    seen, added = {"solution.py", *(file.path for file in waiting)}, list[File]()
    while waiting:
        for path in map(normpath, named_by(waiting.pop())):
            if path in seen or path.startswith(("/", "..")):
                continue
            seen.add(path)
            if (data := library(path)) is not None:
                waiting.append(File(path, data))
                added += [File(path, data)] if is_python else _as_header(File(path, data))
    return program._replace(others=(*program.others, *added))


def missing_imports(script: File, beside: Iterable[File]) -> set[str]:
    """The top-level modules that it names, and that are neither standard nor beside it."""

    def top_level(paths: Iterable[str]) -> set[str]:
        return {path.removesuffix(".py").partition("/")[0] for path in paths}

    return top_level(_modules(script)) - top_level(file.path for file in beside) - {""}


def _headers(file: File) -> Iterator[str]:
    for name in _INCLUDE.findall(_text(file)):
        if not re.fullmatch(r"solution\.c(pp)?", name):  # the main file's own name
            yield from (join(dirname(file.path), name), name)


def _as_header(file: File) -> list[File]:
    """A source such as tree.cpp would also be compiled by itself, and define all twice."""
    if not by_suffix(file.path):
        return [file]
    stand_in = _INCLUDED_ONLY.format(name=basename(file.path)).encode()
    return [File(file.path, stand_in), File(f"{file.path}.inc", file.data)]


def _modules(file: File) -> Iterator[str]:
    for package, listed in _IMPORT.findall(_text(file)):
        dots = len(package) - len(package.lstrip("."))
        start = join(dirname(file.path), *[".."] * (dots - 1)) if dots else ""
        for name in re.findall(r"(?:^|,)[\s(]*([\w.*]+)", listed):
            parts = f"{package}.{name}".strip(".").split(".")
            if dots or parts[0] not in sys.stdlib_module_names:
                for length in range(1, len(parts) + 1):
                    path = join(start, *parts[:length])
                    yield from (f"{path}.py", f"{path}/__init__.py")


def _is_mistake(name: str, language: Language, code: str) -> bool:
    """Would no judge have a library of this name?"""
    if is_c_family(language) and f'"{name}"' in code and "." in name:
        return False  # a header of the author's own, such as "list.h"
    if language is Language.JAVA:
        # javac takes the start of system.out.println for a package too.
        if not re.search(rf"\bimport\s+(?:static\s+)?{re.escape(name)}\.", code):
            return True
        name = name.partition(".")[0]
        if name == "javax":
            return False
    return any(_is_slip(name, standard) for standard in language.traits.usual_libraries.split())


def _is_slip(name: str, standard: str) -> bool:
    """Are they the same but for case, punctuation, ".h" and one letter?"""
    one, other = (re.sub(r"\.h$|\W", "", each.lower()) for each in (name, standard))
    if len(other) < _SHORTEST_GUESSED:
        return sorted(one) == sorted(other)
    return not _less_a_letter(one).isdisjoint(_less_a_letter(other))


def _less_a_letter(word: str) -> set[str]:
    """The word itself is among them."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _text(file: File) -> str:
    return file.data.decode("utf-8-sig", errors="replace")
