"""Makes one of the jury's programs from a file or a folder."""

import re
from collections.abc import Callable, Iterable, Sequence
from posixpath import basename, dirname

from gridwalk.files.decoding import read_source
from gridwalk.files.folders import Entry, UnreadableError
from gridwalk.messages import Message, _
from gridwalk.problem.formats.ctd import ctd_program
from gridwalk.problem.formats.files import LARGEST_PROGRAM, MB, common_folder, suffix, under
from gridwalk.programs.jury import JuryProgram
from gridwalk.programs.languages import Language, by_suffix, is_c_family
from gridwalk.programs.program import File, Program, source_bytes

_HEADERS = ("h", "hh", "hpp", "hxx")
_COMPILED = ("exe", "bin", "out", "o", "obj", "class", "pyc", "hi")
_DOCUMENTS = ("md", "txt", "pdf", "tex", "yaml")
_SCRIPTS = ("build", "run")
_MAIN_NAMES = ("__main__", "main")
_MAIN_FUNCTION = re.compile(rb"\bmain\s*\(|__name__\s*==")


class _UnusableError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def is_header(path: str) -> bool:
    return suffix(path) in _HEADERS


def is_stray(path: str) -> bool:
    """Is it something that lies among programs and is none, such as a compiled copy of one?"""
    has_stray_name = path.rpartition("/")[2].lower().startswith(("readme", "license", "makefile"))
    return has_stray_name or path.endswith("~") or suffix(path) in (*_COMPILED, *_DOCUMENTS)


def jury_program(
    name: str,
    entries: Sequence[Entry],
    headers: Sequence[Entry] = (),
    edit: Callable[[bytes], bytes] = bytes,
) -> JuryProgram:
    """`entries` are its one file, or those of its folder. `edit` is applied to each of them.

    C and C++ also get the `headers`, whose paths are as they would be included.
    """
    own = [entry for entry in entries if suffix(entry.path) not in _COMPILED]
    own = under(common_folder(entry.path for entry in own), own)
    if any(is_c_family(by_suffix(entry.path)) for entry in own):
        paths = {entry.path for entry in own}
        own += [header for header in headers if header.path not in paths]
    alternatives, files = [], list[File]()
    try:
        files = [File(path, edit(data)) for path, data in _read(own)]
        if any(file.path in _SCRIPTS for file in files):
            alternatives.append(Program(Language.SHELL, "", tuple(files)))
        alternatives.append(_from_sources([f for f in files if f.path not in _SCRIPTS]))
    except (_UnusableError, UnreadableError) as error:
        if not alternatives:
            return JuryProgram(name, (), error.message, tuple(files))
    return JuryProgram(name, tuple(alternatives), files=tuple(files))


def headers_of(program: Entry, entries: Sequence[Entry]) -> list[Entry]:
    """Those beside the program, and testlib.h from wherever it is."""
    folder = dirname(program.path)
    found = {basename(e.path): e for e in entries if basename(e.path) == "testlib.h"}
    found |= {basename(e.path): e for e in entries if dirname(e.path) == folder}
    return [entry for entry in found.values() if is_header(entry.path)]


def with_headers(program: Entry, entries: Sequence[Entry]) -> JuryProgram:
    """A program of one file, with its headers from among the `entries`."""
    beside = [each._replace(path=basename(each.path)) for each in headers_of(program, entries)]
    return jury_program(program.path, [program], beside)


def fastest_first(programs: Iterable[JuryProgram]) -> list[JuryProgram]:
    """By their languages. Those that cannot be run come last."""

    def rank(program: JuryProgram) -> int:
        languages = [alternative.language for alternative in program.alternatives]
        ranks = (index for index, language in enumerate(Language) if language in languages)
        return next(ranks, len(Language))

    return sorted(programs, key=rank)


def _read(entries: Sequence[Entry]) -> list[File]:
    if sum(entry.size for entry in entries) > LARGEST_PROGRAM:
        raise _UnusableError(_("it is larger than {size} MB", size=LARGEST_PROGRAM // MB))
    return [File(entry.path, entry.read(entry.size)) for entry in entries]


def _from_sources(files: Sequence[File]) -> Program:
    sources = [file for file in files if by_suffix(file.path)]
    scripts = [file for file in files if suffix(file.path) == "ctd"]
    if len(scripts) == 1 and not sources:
        return ctd_program(scripts[0].data)
    if not sources:
        raise _UnusableError(_("it is not source code in a known language"))
    languages = {by_suffix(file.path) for file in sources}
    if len(languages) > 1 and not all(map(is_c_family, languages)):
        raise _UnusableError(_("its files are in several languages"))
    main = _main_file(sources)
    language, (text, encoding) = by_suffix(main.path), read_source(main.data)
    prefix = f"{dirname(main.path)}/"
    others = [File(f.path.removeprefix(prefix), as_built(f)) for f in files if f is not main]
    program = Program(language, text, tuple(others), encoding)
    if reason := program.unsupported_reason:
        raise _UnusableError(reason)
    return program


def as_built(file: File) -> bytes:
    """Any file but a source or a header may be data, of which no byte may change."""
    language = by_suffix(file.path)
    is_code = language or is_header(file.path)
    return source_bytes(language, *read_source(file.data)) if is_code else file.data


def _main_file(sources: list[File]) -> File:
    named = ([f for f in sources if f.path.lower().startswith(f"{n}.")] for n in _MAIN_NAMES)
    for choice in (sources, *named, [f for f in sources if _MAIN_FUNCTION.search(f.data)]):
        if len(choice) == 1:
            return choice[0]
    raise _UnusableError(_("it is not clear which of its files is the main one"))
