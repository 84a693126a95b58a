"""The table of languages, and how to tell one from a name or from the code.

To add a language, add an entry; traits.py explains the columns. Other code asks for a trait.
"""

import re
from enum import Enum
from typing import Any

from gridwalk.messages import _
from gridwalk.programs.traits import Locator, Toolchain, Traits

# untranslated: the compilers' words
_MISSING_HEADER = r"fatal error: (?:(.+): No such file or directory|'(.+)' file not found)"
# untranslated: code
_USUAL_HEADERS = (
    "algorithm array assert bits/stdc++ bitset cassert cctype chrono climits cmath cstdint cstdio "
    "cstdlib cstring ctime ctype deque fstream functional iomanip iostream iterator limits list "
    "map math numeric queue random set sstream stack stdbool stdc++ stdint stdio stdlib string "
    "time tuple unordered_map unordered_set utility vector"
)


class Language(Enum):
    """The fastest first. The values are public: programs read them."""

    _value_: str
    traits: Traits

    def __new__(cls, value: Any, *traits: Traits) -> "Language":
        """Makes an entry. Afterwards, `Language("c")` finds one."""
        language = object.__new__(cls)
        language._value_, (language.traits,) = value, traits
        return language

    # fmt: off
    # untranslated: code
    CPP = "cpp", Traits(
        "C++",
        Toolchain(
            ("g++", "clang++", "c++"),
            _("there is no C++ compiler here; install g++ or clang++"),
            trivial="#include <cstdio>\n#include <new>\nint main() { operator new(1); }",
        ),
        suffixes=("cpp", "cc", "cxx", "c++", "cp"),
        signs=r"^\s*#\s*include\s*<[\w/+]+>|bits/std|\busing\s+namespace\b|\bstd::"
        r"|^\s*template\s*<|\busing\s+\w+\s*=|^\s*namespace\s+\w+\s*\{",
        is_c_family=True,
        missing_library=_MISSING_HEADER,
        usual_libraries=_USUAL_HEADERS,
        out_of_memory="std::bad_alloc",
    )
    # untranslated: code
    C = "c", Traits(
        "C",
        Toolchain(
            ("gcc", "clang", "cc"),
            _("there is no C compiler here; install gcc or clang"),
            trivial='#include <stdio.h>\nint main() { puts(""); }',
        ),
        suffixes=("c",),
        signs=r"^\s*#\s*include\s*[<\"]|^\s*(?:int|signed|void)\s+main\s*\(",
        is_c_family=True,
        missing_library=_MISSING_HEADER,
        usual_libraries=_USUAL_HEADERS,
    )
    # untranslated: code, and the words of its tools
    RUST = "rust", Traits(
        "Rust",
        Toolchain(
            ("rustc",),
            trivial="fn main() {}",
            compile="{tool} -O --edition 2021 -A warnings -C strip=debuginfo -o {binary} {main}",
            run="{binary}",
            locator=Locator(("--print", "sysroot"), "bin/rustc"),
        ),
        suffixes=("rs",),
        sure_sign=r"^\s*(?:pub\s+)?fn\s+main\s*\(",
        imports=r"\bmod\s+(\w+)\s*;",
        import_endings=(".rs", "/mod.rs"),
        compile_error=r"^error(?:\[\w+\])?: (?P<words>.*)\n *--> solution\.rs:(?P<line>\d+)",
        crashes=(
            r"panicked at solution\.rs:(?P<line>\d+):\d+:\n(?P<words>.*)",
            r"panicked at '(?P<words>.*)', solution\.rs:(?P<line>\d+)",  # before Rust 1.73
        ),
        missing_library=r"(?:find crate for|not found for module|(?:missing|unlinked) crate"
        r"|undeclared crate or module) `([a-z]\w*)`",
        usual_libraries="std cmp collections env fmt fs io iter mem ops process str thread time",
        out_of_memory=r"memory allocation of \d+ bytes failed",
    )
    # untranslated: code, and the words of its tools
    GO = "go", Traits(
        "Go",
        Toolchain(
            ("go",),
            trivial='package main\nimport (_ "bufio"; _ "fmt"; _ "sort")\nfunc main() {}',
            compile="{tool} build -buildmode=exe -o {binary} {main} {sources}",
            run="{binary}",
            compile_variables={
                "GOCACHE": "{scratch}", "CGO_ENABLED": "0",
                "GOENV": "off", "GOPROXY": "off", "GOTOOLCHAIN": "local",
            },
            # Or garbage, and collecting it on idle cores, would count toward the limits.
            run_variables={"GOMEMLIMIT": "{heap}MiB", "GOMAXPROCS": "1"},
            builds_library=True,  # from Go 1.20 on, which takes many seconds
            rejection=r"\.go:\d+|main package",
            locator=Locator(("env", "GOROOT"), "bin/go"),
            folders=("pkg", "src", "go.env", "VERSION"),
        ),
        suffixes=("go",),
        sure_sign=r"^func\s+main\s*\(",
        joins_folder=True,
        compile_error=r"^solution\.go:(?P<line>\d+)(?::\d+)?: (?P<words>.*)",
        crashes=(
            r"^(?:panic|fatal error): (?P<words>.*)(?:\n.*){0,50}?\n\tsolution\.go:(?P<line>\d+)",
        ),
        missing_library=r'package (\S+) is not in |(?:provides|cannot find) package "?([^\s":;]+)',
        usual_libraries="bufio bytes container/heap fmt io math os sort strconv strings",
        out_of_memory="runtime: out of memory",
    )
    # untranslated: code, and the words of its tools
    JAVA = "java", Traits(
        "Java",
        Toolchain(
            ("javac",),
            _("there is no Java compiler here; install a JDK, such as OpenJDK"),
            trivial="class Main { public static void main(String[] a) {} }",
            locator=Locator(
                ("-J-XshowSettings:properties", "-version"), "bin/javac", r"java\.home = (.*)"
            ),
        ),
        suffixes=("java",),
        allowance=3,
        commands="java",
        signs=r"^\s*(?:import\s+java\.|package\s+[\w.]+;)"
        r"|\bstatic\s+(?:public\s+)?void\s+main\b|\bSystem\.(?:in|out)\b",
        missing_library=r"error: package (\S+) does not exist",
        usual_libraries="java util io",
        out_of_memory="OutOfMemoryError",
    )
    # untranslated: code, and the words of its tools
    JAVASCRIPT = "javascript", Traits(
        "JavaScript",
        Toolchain(
            ("node", "nodejs"),
            _("there is nothing here to run JavaScript; install Node.js"),
            trivial="0;",
            is_cached=False,
            locator=Locator(("-p", "process.execPath")),
        ),
        suffixes=("js", "cjs", "mjs"),
        allowance=3,
        commands="node|nodejs|deno|bun",
        signs=r"\brequire\s*\(\s*['\"`]|\bconsole\.log\b|\bprocess\.std(?:in|out)\b"
        r"|^\s*(?:const|let)\s+[\w\[{].*=|^import\s.*\sfrom\s+['\"]",
        is_script=True,
        imports=r"""(?:\brequire\s*\(|\bfrom|\bimport)\s*["'](\./[^"'\n]+)["']""",
        import_endings=("", ".js", "/index.js"),
        missing_library=r"Cannot find (?:module|package) '([^']+)'",
        usual_libraries="fs process readline",
        out_of_memory="heap out of memory|allocation failed",
    )
    # untranslated: code
    PYPY = "pypy", Traits(
        "PyPy",
        Toolchain(
            ("pypy3",),
            is_cached=False,
            locator=Locator(("-c", "import sys; print(sys.executable)")),
        ),
        interprets="python",
        least_memory=256 * 2**20,  # it takes about 60 MB before it runs a line
        allowance=3,
        commands=r"pypy[\d.]*w?",
    )
    # untranslated: code
    PYTHON = "python", Traits(
        "Python",
        Toolchain(trivial="pass", is_cached=False),  # the Python that runs Gridwalk
        suffixes=("py", "py3"),
        allowance=3,
        commands=r"python[\d.]*[tw]?|py",
        signs=r"^(?:import\s+\w+(?:\s*,\s*\w+)*\s*(?:$|#|as\b)|from\s+[\w.]+\s+import\b)"
        r"|^\s*(?:def|for|while|if|elif|class)\s.*:\s*(?:#.*)?$|^\s*print\s*\(.*\)\s*$"
        r"|=.*\binput\(\)",
        comment=r"#.*|(\"{3}|'{3})[\s\S]*?(?:\1|\Z)",  # or a docstring
        is_script=True,
        missing_library=r"No module named '([^']+)'(?!; .* is not a package)",
        usual_libraries="array bisect collections copy datetime decimal fractions functools heapq "
        "itertools math operator os queue random re statistics string sys time typing",
        out_of_memory=r"\bMemoryError\b",
    )
    # Only for a program of the jury's that has `build` and `run` scripts.
    SHELL = "shell", Traits(
        "Shell",
        Toolchain(("sh",), _("there is no shell here to run its scripts"), is_cached=False),
    )
    # fmt: on

    @property
    def title(self) -> str:
        return self.traits.title

    @property
    def written_in(self) -> "Language":
        """Python for PyPy, and for most the language itself."""
        return Language(self.traits.interprets or self.value)

    @property
    def faster_interpreters(self) -> list["Language"]:
        return [other for other in Language if other.traits.interprets == self.value]


# Those that are only recognised, so that a solution in one is not skipped.
OTHER_LANGUAGES = {
    **{".cs": "C#", ".d": "D", ".dart": "Dart", ".fs": "F#", ".hs": "Haskell", ".jl": "Julia"},
    **{".kt": "Kotlin", ".lua": "Lua", ".ml": "OCaml", ".nim": "Nim", ".pas": "Pascal"},
    **{".php": "PHP", ".pl": "Perl", ".pp": "Pascal", ".rb": "Ruby", ".scala": "Scala"},
    **{".py2": "Python 2", ".swift": "Swift", ".ts": "TypeScript", ".zig": "Zig"},
    **{".adb": "Ada", ".clj": "Clojure", ".cob": "COBOL", ".cr": "Crystal", ".erl": "Erlang"},
    **{".exs": "Elixir", ".f90": "Fortran", ".groovy": "Groovy", ".lisp": "Lisp", ".r": "R"},
    **{".rkt": "Racket", ".scm": "Scheme", ".vb": "Visual Basic"},
}
SUFFIXES = {language: language.traits.suffixes for language in Language if language.traits.suffixes}
TITLES = ", ".join(sorted(language.title for language in SUFFIXES))
MOST_ALLOWANCE = max(language.traits.allowance for language in Language)

_LONGEST_LINE = 300  # of what is searched for signs, which keeps the search linear


def by_suffix(name: str) -> Language | None:
    stem, _dot, suffix = name.rpartition(".")
    found = (language for language, ends in SUFFIXES.items() if suffix.lower() in ends)
    return next(found, None) if stem else None


def by_command(name: str) -> Language | None:
    """For the name of an interpreter, such as python3.12."""
    return next((each for each in Language if re.fullmatch(each.traits.commands, name)), None)


def by_code(source: str) -> Language | None:
    """The language whose signs are on the most lines, if any line has one."""
    lines = [line[:_LONGEST_LINE].rstrip() for line in source.splitlines()]

    def count(sign: str) -> int:
        return sum(map(bool, map(re.compile(sign).search, lines))) if sign else 0

    if sure := next((each for each in Language if count(each.traits.sure_sign)), None):
        return sure
    votes = {language: count(language.traits.signs) for language in Language}
    # C is what includes headers and shows no C++.
    is_cpp = votes[Language.CPP] > 0
    votes[Language.CPP if is_cpp else Language.C] += votes.pop(
        Language.C if is_cpp else Language.CPP
    )
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] else None


def guess(source: str) -> Language:
    """Like by_code, but it always names a language."""
    return by_code(source) or (Language.CPP if "{" in source and ";" in source else Language.PYTHON)


def is_c_family(language: Language | None) -> bool:
    return bool(language and language.traits.is_c_family)


def without_comments(source: str, language: Language | None) -> str:
    """Roughly: a string that holds the sign of a comment is cut too. A header has no language."""
    return re.sub((language or Language.C).traits.comment, "", source)
