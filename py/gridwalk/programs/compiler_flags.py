"""How both shells build C and C++: the standard, clang's flags and the precompiled header.

The site's build reads this file by its path, so it imports nothing of Gridwalk's.
"""

import re

C_STANDARD = "gnu11"
CPP_STANDARD = "gnu++17"

# These make clang and its library accept what GCC accepts by default.
LENIENT_C = (
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-return-mismatch",
    "-Wno-incompatible-pointer-types",
    "-Wno-incompatible-function-pointer-types",
)
LENIENT_CPP = (
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-non-pod-varargs",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",
)

# Contests offer several standards. These errors may mean that the code is written for another.
# untranslated: the compilers' words
_ERRORS_BY_STANDARD = {
    "gnu++14": r"is ambiguous|ISO C\+\+17|different kind of",
    "gnu++11": r"\Wgets\W",
    "gnu++20": r"\+\+2[0a]|\W(ranges|views|span|numbers|contains|(starts|ends)_with|erase_if"
    r"|ssize|popcount|bit_\w+|count[lr]_zero|midpoint|concept)['’]|<=>|'auto' not allowed in",
}
_HEADER = re.compile(r'#\s*include\s*[<"]bits/stdc\+\+\.h')
_HARMLESS_START = re.compile(
    r"(?:\s|//[^\n]*|/\*.*?\*/|#\s*(?:pragma(?!\s+pack)|define\s+_CRT_|define\s+_USE_MATH)[^\n]*"
    r"|#\s*include\s*<(?!bits/)[^>\n]*>)*",
    re.DOTALL,
)


def other_standards(log: str) -> list[str]:
    """The standards worth trying for C++ that has failed to build with this log."""
    return [standard for standard, error in _ERRORS_BY_STANDARD.items() if re.search(error, log)]


def can_share_header(source: str) -> bool:
    """May this C++ source be given a precompiled <bits/stdc++.h>?

    Only if it includes that header before anything that could change its meaning. Comments, most
    pragmas, Visual C++'s macros and other library headers cannot. After some of those, g++ ignores
    the precompiled header and reads the real one, which is slower and just as right.
    """
    start = _HARMLESS_START.match(source)
    return bool(start and _HEADER.match(source, start.end()))
