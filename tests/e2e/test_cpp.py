"""C and C++ on the page. Headers are what a compile costs, so most programs here have none."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.offline import kept_files, wait_until_kept
from tests.e2e.site import DIST
from tests.solutions import HERE

OURS = Path(__file__).parent / "cpp"
CLASSROOM = HERE / "classroom"
RELAXING = (CLASSROOM / "cave/relaxing.c").read_text()
ENDLESS_COMPILE = """
template <int N, class T> struct Fork {
  static constexpr int leaves() { return Fork<N-1, T*>::leaves() + Fork<N-1, T(*)()>::leaves(); }
};
template <class T> struct Fork<0, T> { static constexpr int leaves() { return 1; } };
int main() { return Fork<40, int>::leaves(); }
"""


def judge(app, source, problem="cave"):
    text = app.judge(problem, source)
    return app.verdict.get_attribute("data-verdict"), text


def before_main(code):
    """A right solution in C, which first runs this code, on its second line."""
    opening = "__attribute__((constructor)) static void first(void) {"
    return f"{opening}\n{code}\n}}\n{RELAXING}"


def test_programs_get_the_verdicts_of_the_command_line(app):
    """In one test, so that only one page loads the compiler."""
    for name in ("cave/arrays_of_100.cpp", "cave/no_semicolon.cpp", "lakes/recursive_fill.cpp"):
        source = (CLASSROOM / name).read_text()
        verdict, text = judge(app, source, name.partition("/")[0])
        assert verdict in re.findall(r"[\w-]+", source.partition("\n")[0]), text
        if "arrays" in name:
            assert "line 13: index 100 is outside `best[100][100]`" in text

    verdict, text = judge(app, (OURS / "habits.cpp").read_text())
    assert verdict == "accepted", text
    assert "luck" not in text
    verdict, text = judge(app, (OURS / "bare.cpp").read_text())
    assert verdict == "wrong-answer", text
    assert "line 12: index 2 is outside" in text

    verdict, text = judge(app, before_main("volatile int most = 2147483647; most += 1;"))
    assert verdict == "accepted", text
    assert re.search("luck.*line 2: a signed integer overflows", text)

    for source, expected, words in FAULTS:
        verdict, text = judge(app, source)
        assert (verdict, words in text) == (expected, True), (source, text)

    stop_a_compile_and_a_loop(app)


DOWN = "int down(int n) { volatile int left = n; return n ? down(n - 1) ^ left : 0; }\n"
NEW = "namespace {}\nvolatile int *p = new int[100];\n"
MALLOC = "#include <stdlib.h>\nint *volatile p;\nint main() { p = malloc(20);\n"
FAR = "for (int i = 0; i < 99; i++) p[i] = 77777;"
FILL = "for (;;) p = __builtin_memset(malloc(1 << 20), 1, 1 << 20); }"
FAULTS = [
    ("int *volatile p;\nint main() { *p = 1; }", "runtime-error", "line 2: store to null"),
    ("volatile int z;\nint main() { return 5 / z; }", "runtime-error", "line 2: it divides"),
    ("namespace {}\nint f() {}\nint main() { f(); }", "runtime-error", "line 2: this function"),
    ("namespace {} int main() { throw 1; }", "runtime-error", "it raises int"),
    ("namespace {} int main() { try { throw 1; } catch (int) {} }", "not-judged", "cannot catch"),
    ("int f(void);\nint main() { return f(); }", "compile-error", "undefined symbol: f"),
    ("#include <stddef.h>\nint f(void);", "compile-error", "undefined symbol: main"),
    ("#include <windows.h>\nint main() {}", "not-judged", "<windows.h>"),
    ("void f(long) {}\nvoid f(long long) {}\nint main() {}", "not-judged", "long of 64 bits"),
    ("int main() { for (;;) *(volatile char *)malloc(1 << 20) = 1; }", "not-judged", "reserves"),
    ('int main() { for (;;) puts("Problem 1: 20"); }', "output-limit", "far more"),
    (DOWN + "int main() { return down(100000) == 100000 ? 7 : 8; }", "runtime-error", "code 7"),
    (DOWN + "int main() { return down(-1); }", "runtime-error", "out of stack"),
    (NEW + "int main() { p[99] = p[100] = p[101] = 1; }", "wrong-answer", "line 2: it writes past"),
    # Only a write that reaches the allocator's own data can be why the memory runs out.
    (MALLOC + "p[5] = 1; " + FILL, "memory-limit", "line 3: it writes"),
    (MALLOC + FAR + "for (;;) p = malloc(1 << 20); }", "runtime-error", "line 3: it writes"),
]


def stop_a_compile_and_a_loop(app):
    for source, stage in ((ENDLESS_COMPILE, "Compiling"), (before_main("for (;;);"), "Test 1 of")):
        app.start_judging("cave", source)
        app.page.get_by_text(stage).first.wait_for()
        app.button("Stop").click()
        expect(app.button("Run")).to_be_enabled()
    # Only the largest caves keep it in the loop, so it must run again after each time-out.
    slow = RELAXING.replace("printf(", "while (n == 125) *(volatile int *)&n = n;\nprintf(", 1)
    with app.least_time_limit():
        verdict, text = judge(app, slow)
    assert verdict == "time-limit", text
    assert "that it finished were right" in text


def test_the_download_fails_clearly_and_is_then_kept(new_app, site):
    def fetched():
        return [name.partition(".")[2] for name, _ in site.sent if name.startswith("compiler/")]

    app = new_app().open(site.url)
    wait_until_kept(app)
    assert fetched() == []

    release = site.hold("llvm.wasm.xz")
    app.start_judging("cave", RELAXING)
    app.page.get_by_text(re.compile(r"Downloading the compiler.* of 2\d\.\d MB")).first.wait_for()
    app.button("Stop").click()
    expect(app.button("Run")).to_be_enabled()
    site.faults.clear()
    release.set()

    for fault, words in (
        (lambda request, data: request.send_error(503), "answered 503"),
        (lambda request, data: request.send(data[:999], length=len(data)), "connection failed"),
        (lambda request, data: request.send(data[::-1]), "damaged"),
    ):
        site.faults["sysroot.tar.xz"] = fault
        app.button("Run").click()
        expect(app.verdict).to_contain_text(re.compile(f"{words}.*press Run to try again"))
    site.faults.clear()
    site.sent.clear()
    app.button("Run").click()
    expect(app.verdict).to_have_attribute("data-verdict", "accepted")
    assert fetched() == ["sysroot.tar.xz", "header.tar.xz"]

    # A new release, which has the same compiler; and then no network.
    site.faults["service-worker.js"] = lambda request, data: request.send(data + b"// new")
    wait_until_kept(app.open(site.url))
    assert sum(name.endswith(".xz") for name in kept_files(app)) == 3
    site.is_down = True
    assert judge(app.open(site.url), RELAXING + "\n")[0] == "accepted"


@pytest.mark.parametrize(("files", "megabytes"), [("compiler/*", 30), ("gridwalk.html", 13)])
def test_the_size_is_within_its_budget(files, megabytes):
    assert 0 < sum(file.stat().st_size for file in DIST.glob(files)) <= megabytes * 10**6
