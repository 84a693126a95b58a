"""Reading what other tools print, and telling one language from another."""

import pytest

from gridwalk.grids import PROBLEMS
from gridwalk.programs import logs, sanitizers
from gridwalk.programs.languages import Language, by_code, by_suffix
from gridwalk.programs.requests import Built
from tests.solutions import RIGHT
from tests.unit.programs import judged

GCC_TEMPLATE = """\
In file included from /usr/include/c++/12/algorithm:61,
                 from solution.cpp:1:
/usr/include/c++/12/bits/stl_algo.h: In instantiation of 'void std::__sort(...)':
/usr/include/c++/12/bits/stl_algo.h:4820:18:   required from 'void std::sort(...)'
solution.cpp:7:7:   required from here
/usr/include/c++/12/bits/predefined_ops.h:45:23: error: no match for 'operator<'
"""
CLANG_TEMPLATE = """\
In file included from solution.cpp:1:
/usr/include/c++/v1/__algorithm/comp.h:42:18: error: invalid operands to binary expression
/usr/include/c++/v1/__algorithm/sort.h:640:9: note: in instantiation of ... requested here
solution.cpp:7:3: note: in instantiation of ... requested here
"""
WARNING_FIRST = """\
solution.cpp:3:5: warning: unused variable 'x'
solution.cpp:9:2: error: expected ';'
solution.cpp:4:1: note: to match this '{'
solution.cpp:12:2: error: expected '}'
"""


@pytest.mark.parametrize(
    ("log", "blames"),
    [
        (GCC_TEMPLATE, ["line 7: no match for 'operator<'"]),
        (CLANG_TEMPLATE, ["line 7: invalid operands to binary expression"]),
        (WARNING_FIRST, ["line 9: expected ';'", "line 12: expected '}'"]),
        ("solution.cpp:3:5: warning: unused\ncollect2: error: ld returned 1 exit status", []),
        ("Main.java:4: error: ';' expected\n  int x\n       ^\n1 error", ["line 4: ';' expected"]),
        ('  File "solution.py", line 3\n    def (\nSyntaxError: bad', ["line 3: SyntaxError: bad"]),
        ("/a b/solution.js:2\nlet = =\n\nSyntaxError: bad\n", ["line 2: SyntaxError: bad"]),
    ],
    ids=range(7),
)
def test_compile_errors(log, blames):
    assert [str(blame.words) for blame in logs.compile_errors(log)] == blames


PYTHON_CRASH = """\
Traceback (most recent call last):
  File "/tmp/x/solution.py", line 9, in <module>
  File "/tmp/x/solution.py", line 4, in main
  File "/usr/lib/python3/heapq.py", line 70, in nsmallest
IndexError: index out of range
"""
JAVA_CRASH = """\
Exception in thread "main" java.util.NoSuchElementException
\tat java.base/java.util.Scanner.throwFor(Scanner.java:937)
\tat boj.Main.read(Main.java:21)
\tat boj.Main.main(Main.java:8)
"""
NODE_CRASH = """\
TypeError: Cannot read properties of undefined
    at solve (/tmp/x/solution.js:5:12)
    at Module._compile (node:internal/modules/cjs/loader:1521:14)
"""


@pytest.mark.parametrize(
    ("stderr", "words"),
    [
        (PYTHON_CRASH, "line 4: IndexError: index out of range"),
        (JAVA_CRASH, "line 21: NoSuchElementException"),
        (NODE_CRASH, "line 5: TypeError: Cannot read properties of undefined"),
        (
            "terminate called after throwing an instance of 'std::out_of_range'",
            "it raises std::out_of_range",
        ),
        ("dist = 4\n", "None"),
    ],
    ids=range(5),
)
def test_crashes(stderr, words):
    assert str(logs.crash(stderr)) == words


ARRAYS = "int cost[100][100], best[N + 1][100];\n  best[r][c] = cost[at[r]][c];"


@pytest.mark.parametrize(
    ("column", "array"),
    [(3, "best[N + 1][100]"), (9, "best[N + 1][100]"), (26, "cost[100][100]"), (25, "at")],
    ids=["clang", "gcc", "outer", "undeclared"],
)
def test_the_array_is_named(column, array):
    stderr = f"solution.cpp:2:{column}: runtime error: index -1 out of bounds for type 'int [100]'"
    assert str(sanitizers.finding(stderr, ARRAYS).words) == f"line 2: index -1 is outside `{array}`"


@pytest.mark.parametrize(
    ("source", "language"),
    [
        *((source, Language.PYTHON) for source in RIGHT.values()),
        *((problem.file("plain.py"), Language.PYTHON) for problem in PROBLEMS.values()),
        ("#include <stdio.h>\nint main() { return 0; }", Language.C),
        ("#include<bits/stdc++.h>\nint main(){}", Language.CPP),
        ("#include <stdio.h>\n#include <queue>\nint main() {}", Language.CPP),
        ("import java.util.*;\nclass A { public static void main(String[] a) {} }", Language.JAVA),
        ("const fs = require('fs');\nconsole.log(1);", Language.JAVASCRIPT),
        ("# include the start\nn = int(input())", Language.PYTHON),
        ("3\n1 2 3\n", None),
    ],
    ids=lambda value: str(value)[:16],
)
def test_the_language_is_told_from_the_code(source, language):
    assert by_code(source) is language


def test_the_language_is_told_from_the_name():
    names = ["a.CPP", "4485.py", "a.b.java", "c", ".py", "a.txt"]
    assert list(map(by_suffix, names)) == [
        Language.CPP,
        Language.PYTHON,
        Language.JAVA,
        None,
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("#include <cstdio>\nint main() {}", "built as Python, but looks like C++"),
        ("x = 1\nif\u00a0x: pass", "line 2 has a no-break"),
        ("x = '\u00a0'\nif x pass", "None"),
    ],
)
def test_a_compile_error_is_explained(source, hint):
    built = Built(False, '  File "solution.py", line 2\nSyntaxError: bad')
    report = judged("cave", None, source=source, built=built)
    assert (report.verdict.value, report.failing) == ("compile-error", None)
    assert hint in str(report.hint and report.hint.words)
