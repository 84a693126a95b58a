"""The C and C++ headers that the page keeps for every program, such as testlib.h."""

from collections.abc import Iterable, Mapping
from posixpath import basename

from gridwalk.classroom.files import is_header, is_source, is_zip
from gridwalk.files.folders import Entry, UnreadableError, in_zip
from gridwalk.messages import Message, _
from gridwalk.programs.libraries import Library, no_library

_MOST_BYTES = 2_000_000  # a browser keeps about 5 MB of text for a site
_ENDINGS = ("inc", "inl", "ipp", "tcc", "tpp")  # of what else a header may include


def headers_in(given: Iterable[Entry]) -> dict[str, str] | Message:
    """Their texts by path, or why they cannot be kept. Empty unless the files are a library: they
    have a header, and no source that could be a solution."""
    try:
        entries = [each for entry in given for each in _unpacked(entry)]
        paths = [entry.path for entry in entries if not _is_hidden(entry.path)]
        if not any(map(is_header, paths)) or any(map(_may_be_solution, paths)):
            return {}
        kept = [entry for entry in entries if _may_be_included(entry.path)]
        if sum(entry.size for entry in kept) > _MOST_BYTES:
            return _(
                "The page keeps at most {size} MB of headers. On the command line, use "
                "--include DIR.",
                size=_MOST_BYTES // 10**6,
            )
        return {e.path: e.read(e.size).decode("utf-8-sig", errors="replace") for e in kept}
    except UnreadableError:
        return {}  # reading them as solutions then says why


def library_of(headers: Mapping[str, str]) -> Library:
    """They may have come inside other folders, as in ac-library/atcoder/dsu."""

    def read(path: str) -> bytes | None:
        is_bare = path.isalpha()  # <string> does not mean atcoder/string
        found = [each for each in headers if f"/{each}".endswith(f"/{path}") and not is_bare]
        return headers[min(found, key=len)].encode(errors="replace") if found else None

    return read if headers else no_library


def _unpacked(entry: Entry) -> list[Entry]:
    return in_zip(entry.open().__enter__()) if is_zip(entry.path) else [entry]


def _is_hidden(path: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in path.split("/"))


def _may_be_solution(path: str) -> bool:
    return is_zip(path) or (is_source(path) and not is_header(path))


def _may_be_included(path: str) -> bool:
    name = basename(path)
    has_no_ending = name.islower() and "." not in name  # as atcoder/dsu, but not LICENSE
    is_code = is_header(name) or has_no_ending or name.rpartition(".")[2] in _ENDINGS
    return is_code and not _is_hidden(path)
