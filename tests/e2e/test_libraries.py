"""Headers that the page keeps, and heap that is only reserved."""

from pathlib import Path

from playwright.sync_api import expect

STORED = (Path(__file__).parents[1] / "fixtures/headers.v1.json").read_text()
MAIN = '#include "twice.h"\n#include <three.h>\nint main() { return twice(THREE); }'
HEAP = """#include <stdlib.h>
#include <string.h>
char *volatile p;
int main() { p = malloc(400 << 20); memset(p, 0, %d << 20); return 7 + p[300 << 20]; }"""


def test_headers_are_kept_used_and_removed(new_app, site):
    app = new_app().open(site.url)
    app.page.evaluate("text => localStorage.setItem('gridwalk.headers.v1', text)", STORED)
    app.page.reload()
    assert "it needs three.h, which is not here; drop it" in app.judge("cave", MAIN)
    app.drop(("three.h", b"#define THREE 3\n", ""))
    expect(app.button("Remove three.h")).to_be_visible()
    app.page.reload()
    assert "exit code 6" in app.judge("cave", MAIN)
    app.button("Remove lib/").click()
    assert "it needs lib/two" in app.judge("cave", MAIN)


def test_only_heap_that_is_touched_counts(app):
    assert "exit code 7" in app.judge("cave", HEAP % 10)
    assert "more than 256 MB" in app.judge("cave", HEAP % 300)
