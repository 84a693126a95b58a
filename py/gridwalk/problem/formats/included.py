"""Finds the files that are built with every solution: a folder's graders, or `include/`."""

import re
from collections.abc import Callable, Sequence
from posixpath import basename, dirname

from gridwalk.files.folders import Entry, UnreadableError
from gridwalk.messages import _
from gridwalk.messages.refusal import Refusal
from gridwalk.problem.formats import files
from gridwalk.problem.formats.programs import as_built, is_header
from gridwalk.problem.graders import Included, is_grader
from gridwalk.programs.languages import Language, by_suffix, is_c_family
from gridwalk.programs.program import File

DEFAULT = "default"
_FOLDERS = {language.value: language for language in Language if language.written_in is language}
_FOLDERS |= {"python3": Language.PYTHON}
# Contestants get a simpler grader than the jury's.
_HANDED_OUT = re.compile(r"(?:^|/)(?:att|attachments?|public|samples?|contestants?)/")
_RUNS_OTHERS = re.compile(rb"\b(?:subprocess|child_process|os\.system|sys\.argv|dmoj)\b")


def is_named_grader(path: str) -> bool:
    return bool(by_suffix(path)) and basename(path).rpartition(".")[0].lower() in ("grader", "stub")


def graders_in(entries: Sequence[Entry]) -> tuple[Included, set[str]]:
    """One for each language, with the headers beside it; and the paths of all those."""
    found: dict[Language | None, tuple[File, ...]] = {}
    used = set[str]()
    named = [entry for entry in entries if is_named_grader(entry.path)]
    named.sort(key=lambda e: (bool(_HANDED_OUT.search(e.path)), e.path.count("/"), e.path))
    for entry in named:
        language = by_suffix(entry.path)
        beside = [e for e in entries if dirname(e.path) == dirname(entry.path)]
        own = [entry, *(e for e in beside if is_c_family(language) and is_header(e.path))]
        read = _read(entry.path, files.under(dirname(entry.path), own))
        if language not in found and is_grader(read[0]) and not _RUNS_OTHERS.search(read[0].data):
            found[language] = read
            used.update(each.path for each in own)
    if found and any(basename(entry.path).partition(".")[0] == "manager" for entry in entries):
        raise Refusal(files.INTERACTIVE)  # as CMS has them
    if Language.C in found:
        found.setdefault(Language.CPP, found[Language.C])
    return Included(found, needs_grader=bool(found)), used


def all_included(place: str, entries: Sequence[Entry]) -> Included:
    """Each source goes with the solutions in its language, and each header with C and C++."""
    found: dict[Language | None, tuple[File, ...]] = {}
    read = _read(place, entries)
    for file in read:
        language = by_suffix(file.path)
        is_for_both = language is Language.C or is_header(file.path)
        for each in (Language.C, Language.CPP) if is_for_both else filter(None, [language]):
            found[each] = (*found.get(each, ()), file)
    if any(by_suffix(file.path) is Language.CPP for file in read):  # which replaces that in C
        in_cpp = (f for f in found[Language.CPP] if by_suffix(f.path) is not Language.C)
        found[Language.CPP] = tuple(in_cpp)
    return Included(found, needs_grader=any(map(is_grader, read)))


def included_in(
    folder: str, entries: Sequence[Entry], edit: Callable[[bytes], bytes] = bytes
) -> Included:
    """It has a subfolder for each language. Those of languages that cannot be run are left out."""
    found = {}
    for name, language in [(DEFAULT, None), *_FOLDERS.items()]:
        if own := files.under(f"{folder}/{name}", entries):
            read = _read(f"{folder}/{name}", own)
            found[language] = tuple(file._replace(data=edit(file.data)) for file in read)
    return Included(found)


def _read(place: str, entries: Sequence[Entry]) -> tuple[File, ...]:
    files.check_size(place, sum(entry.size for entry in entries), files.LARGEST_PROGRAM)
    read = []
    for entry in entries:
        if by_suffix(entry.path) and entry.path.partition(".")[0] == "solution":
            words = _("Gridwalk gives a solution the name {name}", name=entry.path)
            raise Refusal(files.at(place, words))
        try:
            read.append(File(entry.path, as_built(File(entry.path, entry.read(entry.size)))))
        except UnreadableError as error:
            raise Refusal(files.at(place, files.at(entry.path, error.message))) from None
    return tuple(read)
