"""Sources are built as contests build them, and run within their limits."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from gridwalk.executors.native import build_cache, process
from gridwalk.executors.native.build_cache import BuildCache
from gridwalk.executors.native.executor import Executor
from gridwalk.executors.native.toolchains import c_family, java
from gridwalk.files.decoding import SHOWN_ENCODINGS, decode
from gridwalk.programs import logs, sanitizers
from gridwalk.programs.compiler_flags import LENIENT_CPP, can_share_header
from gridwalk.programs.languages import Language, by_code, by_suffix
from gridwalk.programs.program import File, Program
from gridwalk.programs.requests import Build, Ending, Job
from tests.toolchains import need, need_for

MEMORY = 2**28
JOB = Job(Build(Program(None, None), MEMORY), b"", 30, 60, MEMORY, 10_000)
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


class OneProgram:
    """Builds a program, and runs its last build."""

    def __init__(self, executor, suffix, text, others=None):
        need_for(f"a.{suffix}")
        language = Language.PYPY if suffix == "pypy" else by_suffix(f"a.{suffix}")
        files = tuple(File(path, data.encode()) for path, data in (others or {}).items())
        self._executor, self._request = executor, Build(Program(language, text, files), MEMORY)

    def build(self, **fields):
        self._request = self._request._replace(**fields)
        return self._executor.reply_to(self._request)

    def run(self, job):
        return self._executor.reply_to(job._replace(build=self._request))


def use_awkward_folder(tmp_path, monkeypatch):
    """For temporary files."""
    monkeypatch.setattr(tempfile, "tempdir", tempfile.mkdtemp(prefix="김 a", dir=tmp_path))


def end_launchers():
    with process.stopping():
        pass


@pytest.fixture
def program(tmp_path, monkeypatch):
    use_awkward_folder(tmp_path, monkeypatch)

    def program(suffix, text, others=None, cache=None):
        return OneProgram(stack.enter_context(Executor(cache=cache)), suffix, text, others)

    with ExitStack() as stack:
        yield program


def go_main(body, members=""):
    return f"package main; {members}\nfunc main() {{\n{body} }}"


def java_main(body, members=""):
    return f"class A {{ {members} public static void main(String[] a) {{ {body} }} }}"


DEEP = "int f(int n) { volatile int a[20] = {n}; return n ? f(n - 1) + !!a[0] : 0; }"
PRINT_OK = {
    "c deep": f'#include <stdio.h>\n{DEEP}\nint main() {{ if (f(500000)) puts("ok"); }}',
    "c untouched array": "#include <stdio.h>\nvolatile char a[900000000];\n"
    'int main() { a[5] = ONLINE_JUDGE; puts("ok"); }',
    "cpp of 2011": "#include <cstdio>\n#include <vector>\nusing namespace std;\n"
    'int size; int main() { size = 1; puts("ok"); }',
    "cpp of 2020": "#include <cstdio>\n#include <set>\n"
    'int main() { if (!std::set<int>().contains(1)) puts("ok"); }',
    "go garbage": go_main(
        "var k [150][]byte; for i := 0; i < 600; i++ { k[i%150] = bytes.Repeat([]byte{1}, 1e6) }\n"
        'if len(k[0]) > 0 { fmt.Print("ok") }',
        'import ("bytes"; "fmt")',
    ),
    "rs deep": "fn f(n: u32) -> u32 { if n == 0 { 0 } else { f(n - 1) / 2 + n } }\n"
    'fn main() { if f(3_000_000) > 0 { print!("ok") } }',
    "pypy isolated": "import sys\n"
    "if not any('/usr' in p and 'packages' in p for p in sys.path) and sys.pypy_version_info:\n"
    "    print('ok'); exit()",
    "pypy too new": "try: print('ok')\nexcept* OSError: pass",
    "java deep": java_main(
        'if (f(300000) > 0) System.out.println("ok");',
        "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }",
    ),
    "java garbage": java_main(
        "int[][] k = new int[40][]; for (int i = 0; i < 1500; i++) k[i % 40] = new int[250000];"
        'System.out.println("ok");'
    ),
    "java names": "package 백준.a;\nimport 백준.a.젤다_1.B;\n// public class No {\n"
    "public class 젤다_1 { static public class B {}\n"
    'public static void main(String... a) { System.out.println("ok"); } }',
    "js deep": 'const f = n => n && f(n - 1) + 1; if (f(300000)) console.log("ok");',
    "js garbage": "const k = []; for (let i = 0; i < 800; i++) k[i % 60] = Array(125000).fill(i);"
    'console.log("ok");',
    "js module": 'import fs from "fs"; fs.writeSync(1, "ok");',
    "js await": 'console.log(await "ok");',
    "py deep": "import functools, sys; sys.setrecursionlimit(10**6)\n"
    "f = functools.cache(lambda n: n and f(n - 1)); f(400 if sys.version_info[1] > 11 else 50000)\n"
    "print('ok'); exit()",
    "py isolated": "import importlib.util as u\n"
    "if not u.find_spec('gridwalk') and not u.find_spec('pytest'): print('ok')",
    "py cookie": decode(
        "# coding: cp949\nif len('젤다') == 2: print('ok')".encode("cp949"), SHOWN_ENCODINGS
    ).text,
}


@pytest.mark.parametrize("name", PRINT_OK)
@pytest.mark.slow
def test_it_builds_and_runs(program, monkeypatch, name):
    for variable in ("JAVA_TOOL_OPTIONS", "NODE_OPTIONS"):
        monkeypatch.setenv(variable, "--no-such-option")
    monkeypatch.setenv("PYTHONPATH", process.__file__.rpartition("gridwalk")[0])
    made = program(name.split()[0], PRINT_OK[name])
    built = made.build()
    assert built.succeeded, built
    run = made.run(JOB)
    assert (run.ending, run.code, run.output.strip()) == (Ending.EXITED, 0, b"ok"), run
    assert (run.memory or 0) < MEMORY


@pytest.mark.parametrize(
    ("suffix", "text", "others"),
    [
        (
            "cpp",
            '#include "lib/a.h"\nint main() { say(); }',
            {"lib/a.h": "void say();", "lib/a.cc": '#include <cstdio>\nvoid say() { puts("ok"); }'},
        ),
        (
            "go",
            go_main("say()"),
            {"a.go": 'package main; import "fmt"; func say() { fmt.Print("ok") }'},
        ),
        ("rs", "mod a; fn main() { a::say() }", {"a.rs": 'pub fn say() { print!("ok") }'}),
        ("py", "import lib.a", {"lib/a.py": "print('ok')"}),
        (
            "java",
            java_main("B.say();"),
            {"B.java": 'class B { static void say() { System.out.print("ok"); } }'},
        ),
    ],
    ids=["cpp", "go", "rs", "py", "java"],
)
@pytest.mark.slow
def test_a_program_of_several_files(program, suffix, text, others):
    made = program(suffix, text, others)
    assert made.build().succeeded
    assert made.run(JOB).output.strip() == b"ok"


def test_a_job_has_arguments_and_files():
    code = "import sys; open(sys.argv[2], 'w').write(open(sys.argv[1]).read() * 2)"
    files = {"files": {"a/in": b"ab"}, "output_files": {"b/out": 4, "absent": 4}}
    assert python(code, arguments=["a/in", "b/out"], **files).files == {"b/out": b"abab"}


@linux
@pytest.mark.parametrize(
    "mess",
    [
        "open('a', 'w'); open('../b', 'w'); os.makedirs('c/d'); os.chmod('c', 0)",
        "for _ in range(1100): os.mkdir('deep'); os.chdir('deep')",
        "os.chmod('.', 0o500)",
        "os.rmdir(os.getcwd())",
        "os.chdir('..'); os.rmdir('run'); os.symlink(sys.argv[1], 'run')",
    ],
)
def test_each_run_finds_an_empty_folder(tmp_path, mess):
    (tmp_path / "mine").touch()
    look = "import os; print(os.listdir(), sorted(os.listdir('..')), os.stat('.').st_mode)"
    before = python(look).output
    made = python(f"import os, sys; print(os.getcwd())\n{mess}", arguments=[str(tmp_path)])
    assert (made.code, made.stderr) == (0, "")
    assert before.startswith(b"[] ['err', 'in', 'out', 'run']")
    assert python(look).output == before
    end_launchers()
    assert not Path(made.output.decode().strip()).parent.exists()
    assert (tmp_path / "mine").exists()


@linux
@pytest.mark.parametrize(
    "link",
    [
        "os.symlink(mine + '/out', 'a/out')",
        "os.rmdir('a'); os.symlink(mine, 'a')",
        "os.remove('../out'); os.symlink(mine + '/out', '../out')",
        "os.remove('../err'); os.symlink(mine + '/out', '../err')",
        "os.symlink(mine + '/new', '../spare')",
        "os.remove('../out'); os.mkfifo('../out')",
    ],
)
def test_a_link_that_a_program_leaves_is_not_followed(tmp_path, link):
    (tmp_path / "out").write_text("private")
    run = python(f"import os; mine = {str(tmp_path)!r}; {link}", output_files={"a/out": 99})
    assert (run.code, run.output, run.stderr, run.files) == (0, b"", "", {})
    assert [file.read_text() for file in tmp_path.iterdir()] == ["private"]


@pytest.mark.parametrize(("name", "size"), [("named", 101), ("any", 1001), ("/dev/stderr", 1001)])
@pytest.mark.parametrize(("less", "ending"), [(0, Ending.OUTPUT), (1, Ending.EXITED)])
def test_every_file_counts_toward_a_limit(name, size, less, ending):
    limits = {"output_files": {"named": 100}, "write_limit": 1000, "input": b"x" * 5000}
    assert python(f"open({name!r}, 'w').write('x' * {size - less})", **limits).ending is ending


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("c", "int main() {\n\n  return x;\n}"),
        ("cpp", "int main() {\r\n\r\n  return x;\r\n}"),
        ("java", "package a;\npublic class 젤다 {\n  int x = ;\n}"),
        ("js", "let a;\n\nlet b = ;"),
        ("js", "import fs from 'fs';\n\nlet b = ;"),
        ("py", "if 1:\n    a = 1\n  b = 2"),
        ("py", "a = 1\n\nreturn a"),
        ("pypy", "a = 1\n\nreturn a"),
        ("go", go_main("x++")),
        ("rs", "fn main() {\n\n  let a: u8 = b;\n}"),
    ],
)
def test_a_compile_error_has_its_line(program, suffix, text):
    built = program(suffix, text).build()
    assert [blame.line for blame in logs.compile_errors(built.log)][:1] == [3], built
    assert "김 a" not in built.log


@pytest.mark.parametrize(
    ("suffix", "text"),
    [("go", "package main"), ("go", "package a"), ("rs", "fn f() {}"), ("java", "class A {}")],
)
def test_a_missing_main_function_is_the_programs_fault(program, suffix, text):
    built = program(suffix, text).build()
    assert (built.succeeded, built.unsupported_reason) == (False, None), built
    assert "main" in built.log + str(built.error)


@pytest.mark.parametrize(
    ("suffix", "text", "words"),
    [
        ("go", go_main("a := []int{}; a[len(a)]++"), "index out of range"),
        ("rs", 'fn main() {\n\n  "a".parse::<u8>().unwrap();\n}', "InvalidDigit"),
        ("pypy", "a = []\n\na[0]", "IndexError"),
    ],
)
def test_a_crash_has_its_line(program, suffix, text, words):
    made = program(suffix, text)
    assert made.build().succeeded
    blame = logs.traceback(made.run(JOB).stderr)
    assert blame.line == 3
    assert words in str(blame.words)


@pytest.mark.parametrize("name", ["go garbage", "rs deep"])
def test_the_code_shows_its_language(name):
    text = "use std::io;\nlet a = 1;\n" * 3 + PRINT_OK[name]
    assert by_code(text) is by_suffix(f"a.{name.split()[0]}")


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="it has the newer f-strings")
@pytest.mark.parametrize(
    ("text", "is_newer"),
    [('f"{" ".join(a)}"', True), ("f'{a['b']}'", True), ('f"{a[0}"', False), ('f"{a", "b"', False)],
)
def test_an_f_string_of_a_newer_python_is_no_compile_error(program, text, is_newer):
    built = program("py", f"print({text})").build()
    assert (built.succeeded, bool(built.unsupported_reason)) == (False, is_newer)


def test_the_stack_of_java_grows_with_the_memory_limit(program):
    deep = "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }"
    made = program("java", java_main("System.out.print(f(2500000));", deep))
    assert made.build(memory=2**31).succeeded
    assert made.run(JOB._replace(memory=2**31)).output == b"2500000"


def test_endless_recursion_in_java_overflows_the_stack_within_the_memory_limit(program):
    made = program("java", java_main("f(0);", "static int f(int n) { return f(n + 1) + 1; }"))
    assert made.build().succeeded
    run = made.run(JOB)
    assert logs.exception(run.stderr) == "StackOverflowError"
    assert (run.memory or 0) < MEMORY / 2


@pytest.mark.parametrize(
    ("suffix", "advice"), [("c", "gcc"), ("java", "JDK"), ("js", "Node.js"), ("rs", "rustc")]
)
def test_a_missing_toolchain_is_named(program, monkeypatch, suffix, advice):
    made = program(suffix, "x")
    monkeypatch.setenv("PATH", "")
    assert advice in str(made.build().unsupported_reason)


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a shell script in a compiler's place, and gives the file that logs its calls."""

    def stand_in(name, script):
        need(name)
        file, calls = tmp_path / "bin" / name, tmp_path / "calls"
        file.parent.mkdir()
        file.write_text(
            f'#!/bin/sh\necho "$@" >>"{calls}"\n{script}\nexec "{shutil.which(name)}" "$@"'
        )
        file.chmod(0o755)
        monkeypatch.setenv("PATH", f"{file.parent}{os.pathsep}{os.environ['PATH']}")
        return calls

    return stand_in


@linux
@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("xcrun: error: invalid active developer path", "trivial program"),
        ("solution.c:1:10: fatal error: 'stdio.h' file not found", "trivial program"),
        ("solution.c:9:1: fatal error: error writing to -: No space left on device", "no room"),
        ("gcc: fatal error: Killed signal terminated program cc1", "no fault in the code"),
    ],
)
def test_a_broken_compiler_is_no_compile_error(program, stand_in, log, words):
    stand_in("gcc", f'echo "{log}" >&2; exit 1')
    built = program("c", "int main() {}").build()
    assert words in str(built.unsupported_reason)
    assert log in built.log


@linux
def test_clang_under_another_name_is_made_lenient(program, stand_in):
    calls = stand_in("g++", "echo '#define __clang__ 1'; exit")
    assert program("cpp", "int main() {}").build().succeeded
    assert set(LENIENT_CPP) <= set(calls.read_text().split())


@linux
@pytest.mark.parametrize(
    ("platform", "megabytes", "flag"),
    [
        ("darwin", 256, "-Wl,-stack_size,0x10000000"),
        ("darwin", 2048, "-Wl,-stack_size,0x20000000"),
        ("win32", 2048, "-Wl,--stack,536870912"),
    ],
)
def test_a_linker_is_asked_for_no_more_stack_than_it_gives(
    program, stand_in, monkeypatch, platform, megabytes, flag
):
    calls = stand_in("gcc", "exit")
    monkeypatch.setattr(c_family, "sys", SimpleNamespace(platform=platform))
    assert program("c", "int main() {}").build(memory=megabytes << 20).succeeded
    assert flag in calls.read_text().split()


@linux
def test_an_old_compiler_with_no_sanitizers_still_builds(program, stand_in):
    stand_in("gcc", 'case "$*" in *-ftrivial*|*-fsanitize*) echo error; exit 1; esac')
    assert program("c", "int main() {}").build(sanitized=True).succeeded


@linux
def test_macros_and_the_filling_of_locals(program):
    made = program("c", "int main() { volatile int a[9]; return BOJ + !!a[5]; }")
    if not c_family._accepts(shutil.which("gcc"), "-ftrivial-auto-var-init=zero"):
        pytest.skip("needs gcc 12")
    for zeroed, code in ((False, 2), (True, 1)):
        assert made.build(sanitized=True, zeroed=zeroed, defines=("BOJ",)).succeeded
        assert made.run(JOB).code == code


@linux
def test_unchanged_code_is_compiled_once(program, stand_in, tmp_path, monkeypatch):
    calls, cache = stand_in("gcc", ""), tmp_path / "cache"
    monkeypatch.setattr(build_cache, "_MOST_BUILDS", 2)

    def is_compiled(code):
        calls.write_text("")
        made = program("c", f"int main() {{ return {code}; }}", cache=BuildCache(cache))
        assert made.build().succeeded
        assert made.run(JOB).code == code
        return bool(calls.read_text())

    assert [is_compiled(code) for code in (1, 1, 2, 3, 2, 1)] == [1, 0, 1, 1, 0, 1]
    for file in cache.rglob("*.zip"):
        file.write_bytes(file.read_bytes()[:999])
    assert [is_compiled(1), is_compiled(1)] == [True, False]
    shutil.rmtree(cache)
    cache.touch()
    assert is_compiled(1)


@linux
def test_the_header_is_precompiled_from_the_second_edit_on(program, stand_in, tmp_path):
    """The stand-in makes empty files, and then finds that header damaged."""
    calls = stand_in(
        "g++",
        'for word; do case $before in -o) touch "$word";; -I) header=$word/bits;; esac\n'
        "before=$word; done\n"
        f'if [ -e "{tmp_path}/strict" -a -d "$header" ]; then echo error: PCH; exit 1; fi; exit',
    )
    cache = tmp_path / "cache"

    def count_after_edit(edit):
        text = f"#include <bits/stdc++.h>\n// {edit}"
        assert program("cpp", text, cache=BuildCache(cache)).build().succeeded
        return calls.read_text().count("c++-header"), len(list(cache.rglob("*.gch")))

    assert [count_after_edit(edit) for edit in range(3)] == [(0, 0), (1, 1), (1, 1)]
    (tmp_path / "strict").touch()
    assert count_after_edit(3) == (1, 0)


def run_under(limit, tmp_path, file, text):
    """`gridwalk run`, under a limit of the shell's."""
    (tmp_path / file).write_text(text)
    command = ["sh", "-c", f'ulimit {limit}; exec "$@"', "sh", sys.executable, "-Bm", "gridwalk"]
    paths = {"PYTHONPATH": process.__file__.rpartition("gridwalk")[0], "XDG_CACHE_HOME": tmp_path}
    return subprocess.run(
        [*command, "run", "cave", tmp_path / file],
        input="2\n1 2\n3 4\n0\n",
        env={**os.environ, **paths},
        capture_output=True,
        text=True,
    )


@linux
def test_a_run_with_no_room_is_not_judged(tmp_path):
    text = "import sys; sys.stderr.write('x' * 10**6); print('Problem 1: 7')"
    done = run_under("-f 400", tmp_path, "a.py", text)
    assert done.returncode == 2
    assert "is full" in done.stderr


@linux
def test_node_is_told_the_stack_that_it_really_has(tmp_path):
    need("node")
    done = run_under("-s 8192", tmp_path, "a.js", "const f = n => f(n) + 1; f(0);")
    assert "line 1: RangeError" in done.stderr
    assert "limits the stack to 8 MB" in done.stderr


def test_crashes_are_named():
    names = [process.crash_name(code) for code in (0, 3, 2**32 - 1, 0xC00000FD, -11)]
    assert names == ["", "", "", "STATUS_STACK_OVERFLOW", "SIGSEGV"]


@linux
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("std::vector<int> v(3); v.reserve(9); return v[3];", "container does not have"),
        ("int *p = new int[3]; return p[3];", "not its own"),
    ],
)
@pytest.mark.slow
def test_the_sanitized_build_names_the_line(program, body, words):
    text = f"#include <vector>\nint main() {{\n{body}\n}}"
    made = program("cpp", text)
    assert made.build(sanitized=True).sanitized
    blame = sanitizers.finding(made.run(JOB).stderr, text)
    assert blame.line == 3
    assert words in str(blame.words)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("class B {} class A { void main(String[] a) {} }", ("Main.java", "A")),
        (
            "public final class A { char c = '{'; String s = \"} class C {\"; Object o = A.class;"
            "void main(int n) {} static class B { static void main(String a[]) {} } }",
            ("A.java", "A$B"),
        ),
        ("package a . b; /* void main() */ public class A {}", ("A.java", None)),
    ],
)
def test_java_names(text, names):
    assert java.names(text) == names


def test_the_header_is_shared_only_if_it_comes_first():
    assert can_share_header("// a\n/* b */ #include<bits/stdc++.h>")
    assert not can_share_header("/* a */\n#define int long\n/**/#include <bits/stdc++.h>")


def python(code, **limits):
    return process.run([sys.executable, "-I", "-S", "-c", code], JOB._replace(**limits))


@linux
@pytest.mark.slow
def test_the_peak_of_memory_is_the_programs_own():
    ballast = b"x" * 150_000_000
    end_launchers()
    assert python("").memory < 30_000_000
    assert 60_000_000 < python("b'x' * 60_000_000").memory < 90_000_000 < len(ballast)


@linux
@pytest.mark.parametrize(
    ("code", "limits", "ending"),
    [
        ("a = [b'x' * 10**7 for _ in range(150)]", {}, Ending.MEMORY),
        ("import os\nif os.fork(): os.wait()\nwhile True: pass", {"seconds": 0.3}, Ending.TIME),
        ("import time; time.sleep(60)", {"wall_seconds": 0.3}, Ending.WAITING),
        ("import time; time.sleep(1)", {"seconds": 0.9}, Ending.EXITED),
        ("import os; os.kill(os.getpid(), 40)", {}, Ending.KILLED),
    ],
)
def test_limits(code, limits, ending):
    assert python(code, **limits).ending is ending


@linux
def test_a_python_that_cannot_spawn_a_session_still_runs_programs(tmp_path, monkeypatch):
    script = tmp_path / "launcher.py"
    script.write_text(
        "import os, runpy\nspawn = os.posix_spawn\n"
        "def old(*words, setsid=False, **options):\n"
        "    if setsid: raise NotImplementedError\n"
        "    return spawn(*words, **options)\n"
        f"os.posix_spawn = old; runpy.run_path({process.launcher.__file__!r}, None, '__main__')"
    )
    monkeypatch.setattr(process.launcher, "__file__", str(script))
    end_launchers()
    try:
        run = python("import os; print(os.getsid(0) != os.getpgid(0) == os.getpid())")
    finally:
        end_launchers()
    assert run.output == b"True\n"


@linux
def test_ps_sees_what_proc_does():
    from gridwalk.executors.native.usage import from_ps

    need("ps")
    assert python("").code == 0  # which leaves the launcher, a child of this process
    assert max(memory for _seconds, memory in from_ps(os.getpid())) > 2**20
