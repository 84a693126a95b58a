"""The builds to try for one program, until one succeeds or the failure is understood."""

import re
from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple, TypedDict

from gridwalk.executors.browser.clang import differences, rewriting, undeclared, widening
from gridwalk.files.decoding import BOM, UTF8, to_text
from gridwalk.messages import Message, _
from gridwalk.programs import compiler_flags
from gridwalk.programs.compiler_flags import C_STANDARD, CPP_STANDARD, LENIENT_C, LENIENT_CPP
from gridwalk.programs.languages import Language
from gridwalk.programs.program import source_bytes
from gridwalk.programs.requests import Built


class Unit(NamedTuple):
    """A file that is compiled, and not only included."""

    path: str
    precompiled: bool  # is it given the precompiled <bits/stdc++.h>?


class Attempt(NamedTuple):
    language: Language
    flags: tuple[str, ...]
    files: dict[str, bytes]  # all of the program, by path
    units: list[Unit]
    prelude: str  # is read before each unit
    catches: bool  # might the program catch an exception?


class Compiled(TypedDict):
    succeeded: bool
    log: str


Attempts = Generator[Attempt, Compiled, Built]

_MOST_REWRITES = 3  # clang stops at 20 errors, so one rewrite can bring others to light
_UNITS = (".c", ".cc", ".cpp")
_CODE = (*_UNITS, ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp")
# The headers that our <bits/stdc++.h> leaves out, each with the words that show a need for it.
_RARE_HEADERS = {
    "any": r"any_cast|\bany\s+\w",
    "atomic": r"\batomic",
    "bit": r"\b(?:popcount|bit_\w+|count[lr]_\w+|has_single_bit)\b",
    "cfenv": r"\bfe[gs]etround",
    "charconv": r"(?:to|from)_chars",
    "condition_variable": r"condition_variable",
    "csignal": r"\bSIG[A-Z]",
    "filesystem": r"filesystem",
    "future": r"\b(?:async|future|promise)\b",
    "mutex": r"mutex|call_once",
    "numbers": r"numbers::",
    "ranges": r"(?:ranges|views)\b",
    "regex": r"regex",
    "span": r"\bspan\b",
    "thread": r"thread\b",
    "typeindex": r"type_index",
    "valarray": r"valarray",
    "variant": r"variant",
}
_NARROW_LONG = _("it may need a long of 64 bits, and a browser's has 32")
_NARROW_SIZE = _("it may need a size_t of 64 bits, and a browser's has 32")
_FORMATTED = re.compile(r"\b(?:f|s|sn)?(?:printf|scanf)\s*\(")
# A larger array is left alone: filling it would count toward the limits on time and memory.
_FILL_LIMIT = "-ftrivial-auto-var-init-max-size=1048576"
_C_LIBRARY = ("ctype.h", "stdio.h", "stdlib.h", "string.h")


class _Program(NamedTuple):
    language: Language
    sources: dict[str, str]  # the files that hold code, which an attempt may rewrite
    others: Mapping[str, bytes]
    prelude: str
    zeroed: bool
    plain_formats: bool = False  # in C, are printf and scanf the library's own, and not our macros?


def attempts(
    language: Language,
    source: str,
    others: Mapping[str, bytes],
    defines: Sequence[str] = (),
    zeroed: bool = False,
    encoding: str = UTF8,
) -> Attempts:
    others = {path: bytes(data) for path, data in others.items()}
    sources = {
        f"solution.{language.value}": to_text(
            source_bytes(language, source.removeprefix(BOM), encoding)
        )
    }
    for path, data in others.items():
        if path.endswith(_CODE):  # bytes that are not UTF-8 reach the compiler unchanged
            sources.setdefault(path, data.decode(errors="surrogateescape"))
    # As flags, these would have to be the same for the precompiled header.
    prelude = "".join(f"#define {name} 1\n" for name in defines)  # untranslated: C
    program = _Program(language, sources, others, prelude + _including("gridwalk/wide.h"), zeroed)
    if language is Language.CPP and (marked := undeclared.marked(sources)) != sources:
        built = yield from _with_64_bits(program._replace(sources=marked))
        if built.succeeded or undeclared.is_in(built.log):
            return built._replace(log=undeclared.explained(built.log))
    return (yield from _with_64_bits(program))


def _with_64_bits(program: _Program) -> Attempts:
    """Widen both longs and sizes. Failing that, widen what can be, and say what is in doubt."""
    longs = widening.with_wide_longs(program.sources)
    both = widening.with_wide_sizes(longs, program.language is Language.CPP)
    wide = yield from _in_any_standard(program._replace(sources=both))
    if wide.succeeded or both == program.sources:
        return wide
    # Either the error is the program's, and this build shows it in the program's own text, or the
    # widening caused it, as with one overload for long and another for long long.
    narrow = yield from _in_any_standard(program)
    fails_alike = differences.first_line(narrow.log) == differences.first_line(wide.log)
    if longs not in (both, program.sources) and (narrow.succeeded or not fails_alike):
        wide = yield from _in_any_standard(program._replace(sources=longs))
    if wide.succeeded or (narrow.succeeded and longs == program.sources):
        line = widening.line_of_risky_size(_main_source(program))
        warning = differences.at_line(line, _NARROW_SIZE) if line else None
        return (wide if wide.succeeded else narrow)._replace(portability_warning=warning)
    if narrow.succeeded:
        return narrow._replace(
            portability_warning=differences.at_first_error(wide.log, _NARROW_LONG)
        )
    return narrow._replace(
        unsupported_reason=narrow.unsupported_reason or differences.size_clash(wide.log)
    )


def _in_any_standard(program: _Program) -> Attempts:
    is_c = program.language is Language.C
    built = yield from _with_rewrites(program, C_STANDARD if is_c else CPP_STANDARD)
    if built.succeeded or built.unsupported_reason or is_c:
        return built
    for other in compiler_flags.other_standards(built.log):
        again = yield from _with_rewrites(program, other)
        if again.succeeded or again.unsupported_reason:
            return again
    return built


def _with_rewrites(original: _Program, standard: str) -> Attempts:
    """After each failure, rewrite what only clang refuses, for as long as that changes anything."""
    program = original
    for _round in range(_MOST_REWRITES + 1):
        compiled = yield _attempt(program, standard)
        if compiled["succeeded"]:
            return Built(
                succeeded=True, sanitized=True, portability_warning=_warning_of_formats(program)
            )
        log = compiled["log"]
        rewritten = program._replace(sources=differences.rewritten(program.sources, log))
        # C may call a function that it never declared; WebAssembly must know its type.
        # untranslated: the linker's words
        if program.language is Language.C and "signature mismatch" in log:
            rewritten = rewritten._replace(prelude=_including(*_C_LIBRARY) + original.prelude)
        # Our macros clutter the log, and break a program that declares printf itself.
        if program.language is Language.C and "/usr/gnu/stdio.h" in log:
            rewritten = rewritten._replace(plain_formats=True)
        if rewritten == program:
            break
        program = rewritten
    text = "\n".join(original.sources.values())
    return Built(
        succeeded=False, log=log, unsupported_reason=differences.unsupported_reason(text, log)
    )


def _warning_of_formats(program: _Program) -> Message | None:
    code = rewriting.code(_main_source(program))
    call = _FORMATTED.search(code) if program.plain_formats else None
    if not call or not re.search(r"\b(?:l[o0]ng|u?int64_t|ize_t|trlen)\b", code):
        return None
    return differences.at_line(code.count("\n", 0, call.start()) + 1, _NARROW_LONG)


def _main_source(program: _Program) -> str:
    return next(iter(program.sources.values()))


def _attempt(program: _Program, standard: str) -> Attempt:
    language, sources, others, prelude, zeroed, plain_formats = program
    text, is_cpp = "\n".join(sources.values()), language is Language.CPP
    code = rewriting.code(text)
    if is_cpp and "bits/stdc++.h" in rewriting.includes(text):
        needed = (header for header, words in _RARE_HEADERS.items() if re.search(words, code))
        prelude = _including(*needed) + prelude
    if plain_formats:
        prelude = "#define __GRIDWALK_PLAIN_FORMATS\n" + prelude  # untranslated: C
    elif not is_cpp and _FORMATTED.search(code) and "stdio.h" not in rewriting.includes(text):
        prelude = _including("stdio.h") + prelude
    encoded = {path: source.encode(errors="surrogateescape") for path, source in sources.items()}
    units = [
        Unit(path, standard == CPP_STANDARD and compiler_flags.can_share_header(source))
        for path, source in sources.items()
        if path.endswith(_UNITS)
    ]
    fill = f"-ftrivial-auto-var-init={'zero' if zeroed else 'pattern'}"
    flags = f"-std={standard}", fill, _FILL_LIMIT, *(LENIENT_CPP if is_cpp else LENIENT_C)
    catches = bool(re.search(r"\bcatch\b", code))
    return Attempt(language, flags, {**others, **encoded}, units, prelude, catches)


def _including(*headers: str) -> str:
    return "".join(f"#include <{header}>\n" for header in headers)
