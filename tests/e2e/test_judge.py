"""The judge on the page, with the user's code in real Pyodide in the sandbox."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

import gridwalk
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.suite import generate
from tests.e2e.app import ALARM, SAMPLES
from tests.e2e.site import DIST, ROOT, Site
from tests.solutions import RIGHT, WRONG, problem_of

BY_NAME = {case.name: case for case in WRONG}


def check(app, name, output):
    app.solve(SAMPLES[name][0])
    app.open_tool("Check output")
    app.paste(output, into=app.yours)
    return app.page.locator("#check-verdict")


def test_check_accepts_another_shortest_path(app):
    other = SAMPLES["lakes"][1].replace("1 2\n1 3\n2 3\n", "2 1\n3 1\n3 2\n")
    expect(check(app, "lakes", other)).to_contain_text("accepted")


def test_check_draws_a_wrong_path(app):
    verdict = check(app, "lakes", "4\n1 1\n2 1\n2 2\n2 3\n")
    expect(verdict).to_contain_text("enters water at (2, 2)")
    expect(app.page.locator("#legend")).to_contain_text("your path")
    assert app.board(6).colour(2, 2) == ALARM


def test_check_goes_to_the_case_and_marks_its_walls(app):
    verdict = check(app, "maze", SAMPLES["maze"][1].replace("|   |\n+ + +", "| | |\n+ + +", 1))
    expect(verdict).to_contain_text("case 2, output line 8: the drawing has a wall too many")
    expect(app.page.locator("#legend")).to_contain_text("wall that you add")
    assert app.board(2).colour(0.7, 1.5) == ALARM


def test_generating_is_the_same_as_in_cpython(app):
    app.open_tool("Make tests")
    app.menu.select_option("maze")
    app.page.get_by_label("Kind").select_option("winding")
    app.page.get_by_label("Size", exact=True).fill("7")
    app.page.get_by_role("spinbutton", name="Seed").fill("42")
    app.button("Generate").click()
    expect(app.origin).to_contain_text("Generated")
    assert app.text() == generate(PROBLEMS["maze"], "winding", 7, 42)


def test_round_trip(app):
    def run(button, field, check):
        app.button(button).click()
        expect(app.notices).to_contain_text("Test copied")
        app.notices.evaluate("notices => notices.replaceChildren()")
        done = subprocess.run(command, input=app.clipboard(), capture_output=True, text=True)
        app.page.get_by_label(field).fill(done.stdout + "\nProcess finished with exit code 0")
        app.button(check).click()

    command = [sys.executable, "-c", BY_NAME["cave: never west"].source]
    app.open_tool("Judge code")
    app.paste("print(1)", into=app.code)
    expect(app.button("Copy the test")).to_be_hidden()
    app.paste("import java.util.*;", into=app.code)
    run("Copy the test", "What your program printed", "Find the failing case")
    expect(app.page.locator("#suspect-words")).to_contain_text("run it alone")
    expect(app.button("Check the case")).to_be_disabled()
    assert app.text() == SAMPLES["cave"][0]
    run("Copy this input", "What it printed this time", "Check the case")
    expect(app.page.locator("#trip-verdict")).to_contain_text("fails alone too")
    text = app.text()
    assert text.startswith("5\n")
    app.expect_output(gridwalk.solve(text).output)
    expect(app.yours).to_contain_text("Problem 1: ")
    app.menu.select_option("lakes")
    expect(app.button("Copy the test")).to_be_hidden()
    expect(app.page.locator("#round-trip")).to_contain_text("gridwalk judge lakes Main.java")
    app.button("Go to Make tests").click()
    expect(app.button("Generate")).to_be_visible()


@pytest.mark.parametrize("name", ["maze", "lakes_files"])  # other tests accept a cave
def test_right_solutions(app, name):
    assert "accepted" in app.judge(problem_of(name), RIGHT[name])


def test_a_failure_opens_on_the_map_beside_the_expected_output(app):
    verdict = app.judge("cave", BY_NAME["cave: start left out"].source)
    assert "wrong answer" in verdict
    assert "leaves out the start cell" in verdict
    app.expect_output("Problem 1: 1\n")
    expect(app.yours).to_have_text("Problem 1: 0")
    assert app.text() == "2\n1 0\n0 0\n0\n"
    app.button("Undo").click()
    app.expect_output(SAMPLES["cave"][1])


def test_the_sandbox_holds_only_the_runner(app):
    assert "it needs gridwalk" in app.judge("cave", "import gridwalk")


def test_a_restart_of_python_starts_the_judging_over(app):
    app.page.evaluate(
        """() => {
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message, ...rest) {
                post.call(this, message, ...rest);
                if (message.argumentList?.[0]?.value !== "work_reply") return;
                Worker.prototype.postMessage = post;
                this.terminate();
            };
        }"""
    )
    assert "accepted" in app.judge("cave", RIGHT["cave"])
    expect(app.notices).to_contain_text("Python was started again")


def test_stop(app):
    app.start_judging("cave", "while True: pass")
    expect(app.page.locator("#run-status")).to_contain_text("Test 1 of")
    sandbox = app.page.locator("iframe").last.element_handle()  # an older one may hold the compiler
    app.button("Stop").click()
    expect(app.page.locator("#verdict")).to_contain_text("stopped before the end")
    assert not sandbox.evaluate("frame => frame.isConnected")


def test_the_sandbox_reaches_neither_network_nor_storage(app):
    with Site() as server:
        source = f"""
import js
request = js.XMLHttpRequest.new()
def get():
    request.open("GET", {server.url!r}, False)
    request.send()
found = [js.origin, hasattr(js, "document"), hasattr(js, "localStorage")]
for attempt in get, lambda: js.indexedDB.open("x"), lambda: js.caches.keys():
    try:
        attempt()
        found.append("reached")
    except Exception:
        found.append("refused")
raise KeyError(found)
"""
        assert "['null', False, False, 'refused', 'refused', 'refused']" in app.judge(
            "cave", source
        )
        assert server.sent == []


def test_code_of_version_1_opens_and_waits_for_run_in_the_single_file(new_app):
    app, stored = new_app(offline=True), (ROOT / "tests/fixtures/code.v1.json").read_text("utf-8")
    app.page.add_init_script(f"if (self === top) localStorage['gridwalk.code.v1'] ??= {stored!r}")
    app.open((DIST / "gridwalk.html").as_uri())
    app.open_tool("Judge code")
    assert app.text(app.code) == '# 풀이\nprint("Problem 1:", 7)\n'
    expect(app.page.locator("iframe")).to_have_count(0)
    assert "need Gridwalk's site" in app.judge("lakes", "#include <queue>\nint main() {}")
    assert "accepted" in app.judge("cave", RIGHT["cave"])
    app.open_without_python(app.page.url).open_tool("Judge code")
    assert app.text(app.code) == RIGHT["cave"]
