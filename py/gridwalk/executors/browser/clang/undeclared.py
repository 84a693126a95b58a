"""Refuses a name that GCC would not know, such as memset without <cstring>.

LLVM's headers declare many names that were not asked for. So each such name gets a suffix wherever
the program uses it. If the program declares the name itself, it compiles as before. If it relies
on the library, clang finds it undeclared, as GCC does.
"""

import re

from gridwalk.executors.browser.clang import rewriting

_SUFFIX = "_not_included"

# untranslated: headers
_STRINGS = "string bitset fstream iomanip iostream istream iterator ostream sstream"
# untranslated: headers
_STREAMS = "fstream iomanip iostream istream iterator ostream sstream"
# Names, and the headers that declare them in GCC 12 with C++17. The first is the one to include.
# untranslated: names in C and C++
_HEADERS_BY_NAMES = {
    "memset memcpy memmove memcmp memchr strlen strcmp strncmp strcpy strncpy strcat strncat "
    "strchr strrchr strstr strtok bzero": "cstring memory.h string.h",
    "printf scanf puts getchar putchar sprintf sscanf snprintf fprintf fscanf fgets freopen fopen "
    "fflush EOF": f"cstdio stdio.h {_STRINGS}",
    "malloc calloc realloc free exit atoi atoll qsort rand srand": (
        f"cstdlib stdlib.h algorithm cmath functional math.h {_STRINGS}"
    ),
    "sqrt pow floor ceil round log log2 log10 exp fabs hypot sin cos atan2 fmin fmax": (
        "cmath math.h"
    ),
    "isdigit isalpha isspace toupper tolower isupper islower": f"cctype ctype.h {_STRINGS}",
    "time clock": f"ctime time.h chrono memory {_STREAMS}",
    "sort stable_sort reverse unique find_if count_if min_element max_element next_permutation "
    "upper_bound binary_search for_each transform remove_if all_of any_of nth_element rotate "
    "count replace minmax": "algorithm functional",
    "find": f"algorithm functional {_STREAMS}",
    "accumulate iota partial_sum gcd": "numeric",
    "vector": "vector functional queue",
    "deque": "deque queue stack",
    "queue priority_queue": "queue",
    "unordered_map": "unordered_map functional",
    "tie make_tuple": "tuple functional map memory unordered_map unordered_set",
    "numeric_limits": "limits chrono cmath math.h",
    "setw setprecision": "iomanip",
    "function": "functional",
    "to_string": _STRINGS,
    "INT_MAX INT_MIN UINT_MAX LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN": "climits limits.h",
    "INT32_MAX INT64_MAX": f"cstdint stdint.h chrono memory {_STRINGS}",
    "DBL_MAX": "cfloat float.h",
    "assert": "cassert assert.h",
    **{name: name for name in ("bitset", "list", "map", "set", "stack", "unordered_set")},
}
HEADERS = {
    name: headers.split() for names, headers in _HEADERS_BY_NAMES.items() for name in names.split()
}
# Any other header might declare anything, so a program that includes one is not checked.
KNOWN_HEADERS = {header for headers in HEADERS.values() for header in headers} | {
    *("array", "cstddef", "stdbool.h", "stddef.h", "utility")
}

_USED = re.compile(r"\b(\w+)\s*[(<]|\b([A-Z]\w+)")
# A member's uses cannot be renamed with it, and a macro may stand for a member.
_MEMBER = re.compile(r"(?:\.|->|(?<!std)::|#[ \t]*define[ \t]+\w+[ \t])\s*(\w+)")
# untranslated: clang's words
_UNDECLARED = re.compile(
    r"error: (?:use of undeclared identifier|no (?:template|member|type) named|unknown type name)"
    rf" '(\w+){_SUFFIX}'.*"
)


def marked(sources: dict[str, str]) -> dict[str, str]:
    """A C++ program's files, with a suffix on the names that its headers do not declare in GCC."""
    text = "\n".join(sources.values())
    included = rewriting.includes(text) - sources.keys()
    if not included <= KNOWN_HEADERS:
        return sources
    code = rewriting.code(text)
    used = {called or constant for called, constant in _USED.findall(code)}
    candidates = (used & HEADERS.keys()) - set(_MEMBER.findall(code))
    names = {name for name in candidates if included.isdisjoint(HEADERS[name])}

    def mark(token: str) -> str:
        return token + _SUFFIX if token.removeprefix("std::") in names else token

    return {path: rewriting.replace_tokens(source, mark) for path, source in sources.items()}


def is_in(log: str) -> bool:
    """Did the build fail on a name that was marked?"""
    return bool(_UNDECLARED.search(log))


def explained(log: str) -> str:
    """The log with the program's own names, and the header that each needs."""

    def explain(error: re.Match[str]) -> str:
        # untranslated: a compiler's error
        return f"error: '{error[1]}' was not declared; it needs #include <{HEADERS[error[1]][0]}>"

    return _UNDECLARED.sub(explain, log).replace(_SUFFIX, "")
