"""Builds C and C++, with gcc or clang."""

import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from gridwalk.executors.native import sandbox
from gridwalk.executors.native.toolchains.tools import BuildFailed, Workspace, call, find
from gridwalk.programs.compiler_flags import (
    C_STANDARD,
    CPP_STANDARD,
    LENIENT_C,
    LENIENT_CPP,
    can_share_header,
    other_standards,
)
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program

_COMMON = ("-DONLINE_JUDGE", "-w", "-pipe", "-fdiagnostics-color=never")
_STANDARD = f"-std={CPP_STANDARD}"
_SANITIZED = ("-g1", "-fno-sanitize-recover=all")
# The best first. A machine may lack their libraries, as MinGW does; the last needs none.
# The check of an object's size would speak before the address sanitizer, whose words are plainer.
_SANITIZERS = (
    ("-fsanitize=address,undefined", "-fno-sanitize=object-size", "-D_GLIBCXX_ASSERTIONS"),
    ("-fsanitize=undefined", "-D_GLIBCXX_ASSERTIONS"),
    ("-D_GLIBCXX_ASSERTIONS",),
)
# What uninitialised locals are filled with. It takes gcc 12, or clang 8 and for zeros 16.
_PATTERN, _ZEROS = "-ftrivial-auto-var-init=pattern", "-ftrivial-auto-var-init=zero"
_MOST_LINKED_STACK = 2**29  # bytes; Apple's linker refuses more for an ARM processor

_EVERYTHING = "bits/stdc++.h"
_ROOM_FOR_HEADERS = 2**30  # bytes; precompiled, each takes 100 MB, and must not crowd out the runs
_DAMAGED_HEADER = re.compile(r"\bPCH\b|precompiled|internal compiler error")  # untranslated: gcc's
# Stands in for that header where the library is not GNU's, as on macOS.
_HEADERS = re.compile(r"\w+").findall(
    "algorithm,array,bitset,cassert,cctype,cfloat,chrono,climits,cmath,complex,cstdint,cstdio,"
    "cstdlib,cstring,ctime,deque,fstream,functional,iomanip,iostream,iterator,limits,list,map,"
    "memory,numeric,queue,random,set,sstream,stack,string,tuple,unordered_map,unordered_set,"
    "utility,vector"
)


def build_c(work: Workspace) -> list[str]:
    compiler = find(Language.C)
    files = work.save("solution.c"), *work.others_in(Language.C)
    lenient = LENIENT_C if _is_clang(compiler) else ()
    return _build(work, compiler, f"-std={C_STANDARD}", *lenient, *files, "-lm")


def build_cpp(work: Workspace) -> list[str]:
    compiler, stand_in = find(Language.CPP), work.folder / ".include" / _EVERYTHING
    stand_in.parent.mkdir(parents=True)
    stand_in.write_text("".join(f"#include <{name}>\n" for name in _HEADERS))
    words = [
        work.save("solution.cpp"),
        *work.others_in(Language.CPP, Language.C),
        "-idirafter",
        str(work.folder / ".include"),
        *(LENIENT_CPP if _is_clang(compiler) else ()),
    ]
    # gcc ignores a precompiled header that is absent, or was made with other flags.
    headers = _header_folder(work.shared, sanitized=work.sanitized)
    header = ["-I", str(headers)] if can_share_header(work.text) else []
    try:
        return _build(work, compiler, _STANDARD, *header, *words)
    except BuildFailed as error:
        if header and headers.exists() and _DAMAGED_HEADER.search(error.built.log):
            if not sandbox.is_on():  # a source can print those words, to slow the other builds
                shutil.rmtree(headers, ignore_errors=True)
            return _build(work, compiler, _STANDARD, *words)
        for standard in () if error.built.unsupported_reason else other_standards(error.built.log):
            with suppress(BuildFailed):
                return _build(work, compiler, f"-std={standard}", *words)
        raise


def uses_header(program: Program) -> bool:
    """Would its build be quicker after `precompile`?"""
    return program.language is Language.CPP and can_share_header(program.source or "")


def precompile(shared: Path, *, sanitized: bool) -> None:
    """Speed up the later builds that can share the header. It appears whole, or not at all."""
    target = _header_folder(shared, sanitized=sanitized) / f"{_EVERYTHING}.gch"
    with suppress(BuildFailed, OSError):
        if target.exists() or shutil.disk_usage(shared).free < _ROOM_FOR_HEADERS:
            return
        if _is_clang(compiler := find(Language.CPP)):  # it would not look for the header
            return
        with TemporaryDirectory(dir=shared) as name:
            header, made = Path(name, "everything.h"), Path(name, "everything.gch")
            header.write_text(f"#include <{_EVERYTHING}>\n")
            mode = _modes(compiler, sanitized=sanitized, zeroed=False)[0]
            flags = *_COMMON, *mode, _STANDARD, "-pthread", "-x", "c++-header"
            call(Path(name), compiler, *flags, str(header), "-o", str(made))
            target.parent.mkdir(parents=True, exist_ok=True)
            made.replace(target)


def _header_folder(shared: Path, *, sanitized: bool) -> Path:
    return shared / ("sanitized-header" if sanitized else "header")


@cache
def _is_clang(compiler: str) -> bool:
    """On macOS, gcc and g++ are other names for it."""
    return "__clang__" in (_predefined(compiler) or "")


@cache
def _accepts(compiler: str, flag: str) -> bool:
    return _predefined(compiler, flag) is not None


def _predefined(compiler: str, *flags: str) -> str | None:
    """The macros that the compiler defines, or None if it refuses these flags."""
    try:
        with TemporaryDirectory(prefix="gridwalk-") as folder:
            return call(Path(folder), compiler, *flags, "-dM", "-E", "-x", "c", "-")
    except BuildFailed as error:
        if error.built.unsupported_reason:
            raise
        return None


def _macros(names: Sequence[str]) -> list[str]:
    return [f"-D{name}" for name in names]


def _modes(compiler: str, *, sanitized: bool, zeroed: bool) -> list[tuple[str, ...]]:
    """The sets of flags to try, the best first."""
    if not sanitized:
        return [("-O2",)]
    fill = _ZEROS if zeroed else _PATTERN
    fills = [fill] if _accepts(compiler, fill) else []
    # gcc's -Og keeps each line, and its checked programs run four times as fast as with -O0.
    level = "-O0" if _is_clang(compiler) else "-Og"
    return [(level, *_SANITIZED, *fills, *sanitizer) for sanitizer in _SANITIZERS]


def _linking(memory: int) -> tuple[str, ...]:
    """Linux sets the size of the stack when a program starts, and the others when it is linked."""
    stack = min(memory, _MOST_LINKED_STACK)
    return {
        "linux": ("-pthread", "-no-pie"),  # old sanitizers crash at a random address on new kernels
        "darwin": (f"-Wl,-stack_size,{stack:#x}",),
        "win32": (f"-Wl,--stack,{stack}", "-static"),  # or it may load another MinGW's libraries
    }.get(sys.platform, ("-pthread",))


def _build(work: Workspace, compiler: str, *words: str) -> list[str]:
    program = str(work.folder / "solution.exe")
    common = *_COMMON, *_macros(work.defines)
    own = "-idirafter", str(work.folder)  # where a supplied <atcoder/dsu> lies
    command = compiler, *common, *words, *own, *_linking(work.memory), "-o", program
    headers = (_header_folder(work.shared, sanitized=work.sanitized),)
    *preferred, last = _modes(compiler, sanitized=work.sanitized, zeroed=work.zeroed)
    for flags in preferred:
        with suppress(BuildFailed):
            call(work.folder, *command, *flags, reads=headers)
            return [program]
    call(work.folder, *command, *last, reads=headers)
    return [program]
