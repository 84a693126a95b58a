"""A class of 60 on the page, in one slot and in all: `python build.py bench page_class`.

As a module it takes the `dist` folders of other builds, and times the same class in each of them.
"""

import sys
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from time import monotonic

from playwright.sync_api import sync_playwright

from tests.bench.cpp import peak_during, process_of
from tests.e2e.app import App
from tests.e2e.site import DIST, Site, launch_options
from tests.solutions import HERE, RIGHT, WRONG

ONE_CORE = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })"
RIGHT_CPP = "dijkstra", "boj_guard", "large_local_array", "uint", "unused_template"
WRONG_CPP = "arrays_of_100", "infinity_of_9n", "no_semicolon"
WRONG_PYTHON = "only east and south", "never west", "cases count from 0", "a stack for the queue"


def students():
    """Half are in C++ and half in Python. Seven are wrong, and one of those is too slow."""

    def cpp(names):
        return [(HERE / f"classroom/cave/{name}.cpp").read_text() for name in names]

    def thirty(right, wrong):
        sources = list(islice(cycle(right), 30))
        for number, source in enumerate(wrong):
            sources[3 + 7 * number] = source
        return sources

    wrong = [each.source for each in WRONG if each.name.removeprefix("cave: ") in WRONG_PYTHON]
    in_python = thirty([RIGHT["cave"], RIGHT["cave_objects"]], wrong)
    for number, (one, other) in enumerate(
        zip(thirty(cpp(RIGHT_CPP), cpp(WRONG_CPP)), in_python, strict=True)
    ):
        yield f"{2 * number:02}.cpp", f"{one}int student = {number};\n"
        yield f"{2 * number + 1:02}.py", f"{other}student = {number}\n"


def mark(folder, script=""):
    """In a new browser: the seconds from choosing the files to the last row, the peak of memory,
    and the verdicts."""
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in students()
    ]
    rows = "document.querySelectorAll('#class tr[data-verdict]')"
    with Site(folder) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        app = App(browser.new_page())
        app.page.add_init_script(script)
        app.open(site.url).open_tool("Judge code")
        app.menu.select_option("cave")
        app.code.wait_for()

        def work():
            app.page.locator("#choose-sources").set_input_files(files)
            is_done = f"() => {rows}.length === {len(files)}"
            app.page.wait_for_function(is_done, polling=200, timeout=1_800_000)

        start = monotonic()
        peak = peak_during(work, process_of(browser), every=5)
        seconds = monotonic() - start
        return seconds, peak, app.page.evaluate(f"[...{rows}].map((row) => row.dataset.verdict)")


def main(others):
    builds = [("All slots", DIST, ""), ("One slot", DIST, ONE_CORE)]
    first = None
    for title, folder, script in builds + [(other, Path(other), "") for other in others]:
        seconds, peak, verdicts = mark(folder, script)
        first = first or (seconds, verdicts)
        assert verdicts == first[1], (verdicts, first[1])
        print(
            f"{title}: {seconds:.0f} s, of which all slots take {first[0] / seconds:.2f};",
            f"peak {peak:.0f} MB; {dict(Counter(verdicts))}",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
