"""From Run to the smallest input, on the page: `python build.py bench page_search`.

All three programs are new to the page each time. Only the compiler is loaded beforehand. As a
module it takes the `dist` folder of another build, and times that.
"""

import sys
import tomllib
from pathlib import Path
from statistics import median
from time import monotonic

from playwright.sync_api import expect, sync_playwright

from tests.e2e.app import PATIENCE, App
from tests.e2e.site import DIST, Site, launch_options
from tests.e2e.test_search import part as editor_of

PROBLEMS, IN_CPP = (
    tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text())
    for name in ("stress_problems", "page_search")
)
HEADER = "#include <bits/stdc++.h>\nusing namespace std;\n"


def searches():
    for name, cpp in IN_CPP.items():
        problem = {**PROBLEMS[name], "input": cpp["sample"][0], "answer": cpp["sample"][1]}
        yield name, "Python", problem
        programs = {role: HEADER + cpp[role] for role in ("reference", "solution")}
        yield name, "C++", problem | programs | {"generator": f"{problem['generator']}# again\n"}


def search(app, problem):
    """The seconds, and the input that was found."""
    if app.page.locator("#own-details").is_visible():
        app.page.locator("#own-details").click()
    app.button("New problem").click()
    expect(app.page.locator("#own-understood")).to_be_hidden()
    for part in ("input", "answer", "reference", "generator"):
        app.paste(problem[part], into=editor_of(app, part))
    app.paste(problem["solution"], into=editor_of(app, "solution"))
    expect(app.page.locator("#run-status")).to_contain_text("differs from the reference")
    start = monotonic()
    app.button("Run").click()
    verdict = "() => document.getElementById('verdict').dataset.verdict"
    found = app.page.wait_for_function(verdict, polling=20, timeout=3 * PATIENCE)
    seconds = monotonic() - start
    assert found.json_value() == "wrong-answer", app.verdict.text_content()
    return seconds, app.text()


def main(folder):
    times = {"Python": [], "C++": []}
    with Site(folder) as site, sync_playwright() as playwright:
        app = App(playwright.chromium.launch(**launch_options()).new_page()).open(site.url)
        app.judge("cave", HEADER + "int main() {}")
        app.menu.select_option("own")
        for name, language, problem in searches():
            seconds, text = search(app, problem)
            times[language].append(seconds)
            values, least = len(text.split()), len(problem["least"].split())
            print(f"{name:22}{language:7}{seconds:5.1f} s; {values} values (least {least})")
    for title, seconds in {**times, "All": [*times["Python"], *times["C++"]]}.items():
        print(f"{title}: median {median(seconds):.1f} s, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DIST)
