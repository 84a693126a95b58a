"""Finds the errors of clang that GCC would not give, to avoid them or else to explain them."""

import posixpath
import re

from gridwalk.executors.browser.clang import rewriting
from gridwalk.messages import Message, _

_ERROR = re.compile(r"^(?:(\S+?):(\d+):(\d+): |wasm-ld: )(?:fatal )?error: (.*)", re.MULTILINE)
_PLACE = re.compile(r"^solution\.\w+:(\d+):", re.MULTILINE)

# untranslated: clang's words
_CLASH = re.compile(
    r"error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind).*"
    r"(?:\n(?!.*error: ).*)*?\n/usr/include/(?:c\+\+/v1|wasm32-wasip1)/([\w/]+)\S* note: "
)
# LLVM's library declares some names that the program did not include. For each file in which it
# does, these are the headers that would declare the same names in GNU's library.
_GNU_HEADERS = {
    r"__algorithm/(?!(?:min|max|fill|copy|equal|move)$).*": {"algorithm", "functional"},
    r"(?:__fwd/)?array": {"array", "functional"},
    r"(?:__fwd/|__vector/)?vector": {"vector", "queue", "functional", "random"},
    r"(?:__fwd/)?deque": {"deque", "queue", "stack"},
    r"(?:__fwd/)?(bitset|map|set|list|queue|stack|optional|unordered_map)": set[str](),
    r"math|__math/.*": {"cmath", "math.h", "complex", "random"},
    r"strings?": {"cstring", "string.h", "strings.h", "memory.h"},
}
# An array of a variable size, set to zeros, and a way to say that which clang takes.
_ZEROED = re.compile(r"(\w+)((?:\s*\[[^][]*\])+)\s*=\s*(?:\{\s*)+(?:0|false)?(?:[\s,]*\})+")
# untranslated: C
_ZEROING = r"\1\2, *$\1 = (__typeof__($\1))__builtin_memset(\1, 0, sizeof \1)"
_PLAIN_TYPE = re.compile(r"\b(?:bool|char|short|int|long|l0ng|ll|float|double)\s+\w")
_UNTYPED_MAIN = re.compile(r"^([ \t]*)(?=main\s*\()", re.MULTILINE)

_FOREIGN_HEADER = re.compile(
    r"'((?:windows|conio|io|process|direct|intrin|\w+intrin|cpuid|quadmath|omp|execinfo|termios)\.h"
    r"|cxxabi\.h|(?:ext|bits|tr[12]|sys|linux|debug|parallel)/(?!std).*)"
    r"' file not found",
    re.IGNORECASE,
)
_EXTENSION = re.compile(r"__gnu_\w+::\w+|namespace '__gnu_\w+|'_Find_(?:first|next)'|'std::__\w+'")
_GNU_NAME = re.compile(r"(?:identifier|named|type name) '(__\w+|\w+_tag|\w+_policy|trie)'")
_X86 = re.compile(r"'_mm\w+'|'__m\d+\w*'|'_*rdtsc'|'__builtin_(?:ia32|cpu)_\w+'|\basm\b")
_PROCESS = re.compile(r"\b(?:v?fork|exec[lv]p?|popen|pipe|[gs]etrlimit|rlimit|RLIMIT_\w+|alarm)\b")
# untranslated: clang's words
_ONLY_CLANG = re.compile(
    r"variable-sized object may not|variable length array|signature mismatch"
    r"|maximum memory too small|array is too large|cannot compile this|is not supported on this"
    r"|undefined symbol: (?:_Unwind|__cxa|__wasm|gets\b|(?:set|long)jmp\b)"
)
# In a widened program, only the library has a plain long.
_SIZE_CLASH = re.compile(r"deduced conflicting types.*'(?:\w+_type|size_t|(?:unsigned )?long)'")


def rewritten(sources: dict[str, str], log: str) -> dict[str, str]:
    """A program's files in a form that clang accepts as GCC would; unchanged if none is known."""
    names = _clashing_names(rewriting.includes("\n".join(sources.values())), log)
    return {
        path: rewriting.renamed(_without_gnu_syntax(path, source, log), names)
        for path, source in sources.items()
    }


def _without_gnu_syntax(path: str, source: str, log: str) -> str:
    lines = source.split("\n")
    for file, line, _column, error in _ERROR.findall(log):
        # untranslated: clang's words
        if error.startswith("variable-sized object may not") and posixpath.normpath(file) == path:
            at = int(line) - 1
            if at < len(lines) and _PLAIN_TYPE.search(lines[at]):
                lines[at] = _ZEROED.sub(_ZEROING, lines[at])
    source = "\n".join(lines)
    # untranslated: clang's words
    return (
        _UNTYPED_MAIN.sub(r"\1signed ", source) if "a type specifier is required" in log else source
    )


def _clashing_names(included: set[str], log: str) -> set[str]:
    if "bits/stdc++.h" in included:
        return set()
    return {
        clash[1] or clash[2]
        for clash in _CLASH.finditer(log)
        for place, headers in _GNU_HEADERS.items()
        if (found := re.fullmatch(place, clash[3])) and not included & {*headers, *found.groups()}
    }


def unsupported_reason(source: str, log: str) -> Message | None:
    """Why the first error may not be the program's fault."""
    first = _ERROR.search(log)
    cause = _cause(source, first) if first else None
    return at_first_error(log, cause) if cause else None


def size_clash(wide_log: str) -> Message | None:
    """Why the widened program may fail only here, as with max(sizeof a, v.size())."""
    if not (first := _ERROR.search(wide_log)) or not _SIZE_CLASH.search(wide_log):
        return None
    return at_first_error(wide_log, _refusal(first[4]))


def first_line(log: str) -> int | None:
    """The first line of the program's main file that the log names."""
    place = _PLACE.search(log)
    return int(place[1]) if place else None


def at_first_error(log: str, cause: Message) -> Message:
    line = first_line(log)
    return at_line(line, cause) if line else cause


def at_line(line: int, cause: Message) -> Message:
    return _("line {line}: {error}", line=line, error=cause)


def _refusal(error: str) -> Message:
    return _("the browser's compiler refuses what GCC may accept: {error}", error=error)


def _cause(source: str, first: re.Match[str]) -> Message | None:
    error, code = first[4], rewriting.code(source)
    # A missing brace gives the same error.
    # untranslated: clang's words
    is_nested = error.startswith("function definition is not allowed")
    if is_nested and first[1].endswith(".c") and code.count("{") == code.count("}"):
        return _("it defines a function inside another, which only GCC allows")
    if found := _FOREIGN_HEADER.search(error):
        return _("it includes <{header}>, which the browser's compiler lacks", header=found[1])
    if _X86.search(error):
        return _("it uses x86 instructions, which a browser cannot run")
    if _EXTENSION.search(error) or _GNU_NAME.search(error):
        return _("it uses a part of GCC's own library, which the browser's compiler lacks")
    if _PROCESS.search(error) and re.search(r"undeclared|undefined|incomplete|unknown", error):
        return _("it needs real threads or processes, which a browser does not offer")
    # untranslated: the linker's words
    if "undefined symbol: main" in error and re.search(r"\bmain\s*\(", code):
        return _("the browser's compiler needs `int main()` or `int main(int, char**)`")
    # untranslated: clang's words
    is_stricter = error.startswith("static assertion") and (first[1] or "").startswith("/usr/")
    if is_stricter or _ONLY_CLANG.search(error):
        return _refusal(error)
    return None
