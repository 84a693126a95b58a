"""A library that is missing, and one that the user supplies."""

import io
import json
from zipfile import ZipFile

import pytest

from gridwalk.files.folders import in_memory
from gridwalk.page.headers import headers_in, library_of
from gridwalk.programs.languages import Language
from gridwalk.programs.libraries import lacking, supplied
from gridwalk.programs.program import File, Program
from tests.toolchains import need

LACKED = "atcoder/dsu boost/any.hpp testlib.h gmp.h omp.h format bits/extc++.h windows.h"
SLIPS = r"iostrem iostream.h studio.h Vector bits/stdc.h bits\stdc++.h mpa algoritm"
JAVA = "import {}.X; class A {{ public static void main(String[] a) {{}} }}"
GO = 'package main\nimport _ "{}"\nfunc main() {{}}'


@pytest.mark.parametrize("name", [*LACKED.split(), *SLIPS.split()])
def test_a_slip_is_no_missing_library(name):
    program = Program(Language.CPP, f"#include <{name}>")
    for error in (f"{name}: No such file or directory", f"'{name}' file not found"):
        reason = lacking(program, f"solution.cpp:1:10: fatal error: {error}")
        assert bool(reason) == (name in LACKED.split())


def write(folder, files):
    for path, text in {"p/1.in": "2\n", "p/1.out": "4\n", **files}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


@pytest.mark.parametrize(
    ("tool", "suffix", "lacks", "mistaken"),
    [
        ("gcc", "c", '#include "list.h"\nint main() {}', "#include <iostream>\nint main() {}"),
        ("javac", "java", JAVA.format("javafx.util"), JAVA.format("java.utils")),
        ("javac", "java", JAVA.format("org.lib"), "class A { void f() { system.out.f(); } }"),
        ("rustc", "rs", "use proconio::input;\nfn main() {}", "fn main() { io::stdin(); }"),
        ("go", "go", GO.format("github.com/a/b"), GO.format("ftm")),
        ("node", "js", "require('lodash')", "require('readlin')"),
        (None, "py", "from atcoder.dsu import DSU", "import colections"),
        (None, "py", "import helper", "import math.sqrt"),
    ],
)
@pytest.mark.slow
def test_each_language_tells_the_two_apart(gridwalk, tmp_path, tool, suffix, lacks, mistaken):
    if tool:
        need(tool)
    write(tmp_path, {f"a.{suffix}": lacks, f"b.{suffix}": mistaken})
    first, second = json.loads(
        gridwalk("judge", "p", f"a.{suffix}", f"b.{suffix}", "--json").stdout
    )
    assert (first["verdict"], "which is not here" in first["cause"]) == ("not-judged", True)
    assert second["verdict"] in ("compile-error", "runtime-error")


def test_a_changed_header_is_built_again_and_the_jury_gets_it_too(gridwalk, tmp_path):
    need("gcc")
    main = '#include <stdio.h>\n#include <lib/all>\nint main() { printf("%d\\n", f()); }'
    library = {"x/lib/all": '#include "f.c"', "x/lib/f.c": "#include <n.h>\nint f() { return N; }"}
    write(tmp_path, {"a.c": main, "y/n.h": "#define N 4", **library})
    words = "run", "p", "a.c", "p/1.in", "--include", "x"
    assert "it needs n.h" in gridwalk(*words).stderr
    assert gridwalk(*words, "--include", "y").returncode == 0
    write(
        tmp_path,
        {"y/n.h": "#define N 5", "p/1.out": "5\n", "p/reference.c": main, "other.in": "7\n"},
    )
    assert gridwalk(*words, "--include", "y").stdout == "5\n"
    assert gridwalk("run", "p", "a.c", "other.in", "--include=x", "--include=y").returncode == 0
    assert "expected a folder" in gridwalk(*words, "--include", "nowhere").stderr


def test_a_python_package_is_supplied(gridwalk, tmp_path):
    library = {"x/lib/__init__.py": "from .parts import N", "x/lib/parts.py": "N = 4"}
    write(tmp_path, {"a.py": "import sys, lib\nprint(lib.N)", **library})
    assert gridwalk("judge", "p", "a.py", "--include", "x").returncode == 0


def test_nothing_outside_the_library_is_asked_for_and_own_files_come_first():
    source = '#include "../a.h"\n#include </b.h>\n#include "c/../../d.h"\n#include "own.h"'
    program = Program(Language.C, source, (File("own.h", b""),))
    assert supplied(program, lambda _path: b"other") == program


def test_the_page_keeps_headers_only_if_they_come_without_sources():
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for path in ("acl/atcoder/string", "acl/atcoder/string.hpp", "acl/LICENSE"):
            archive.writestr(path, path)
    given = [in_memory("acl.zip", data.getvalue())]
    library = library_of(headers_in(given))
    assert library("atcoder/string") == b"acl/atcoder/string"
    assert library("string") is library("acl/LICENSE") is None
    assert headers_in([*given, in_memory("a.cpp", b"int main() {}")]) == {}
    assert "at most 2 MB" in str(headers_in([in_memory("a.h", b" " * 3_000_000)]))
