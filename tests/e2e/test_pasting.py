"""One paste after another, with the real clipboard, and replies that come after a paste."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.e2e.app import SAMPLES, link
from tests.e2e.site import ROOT

MAZE, LAKES, CAVE = (SAMPLES[name] for name in ("maze", "lakes", "cave"))
CASE = "2\n1 2\n3 4\n"
LINK_WITH_PROBLEM = (ROOT / "tests/fixtures/link.v2.txt").read_text().strip()
NOTE_OUTPUTS = """() => {
    const output = document.getElementById("output");
    window.outputs = new Set();
    const observer = new MutationObserver(() => outputs.add(output.textContent));
    observer.observe(output, { childList: true });
}"""


def open_before_python(new_app, site, fragment=""):
    """The page, and what lets Python arrive."""
    app, release = new_app(), site.hold(".wasm")
    app.page.goto(site.url + fragment)
    return app, release.set


def test_every_sample_is_solved_when_pasted_after_any_other(new_app, site):
    app = new_app().open(site.url)
    app.page.evaluate(NOTE_OUTPUTS)
    app.editor.click()
    every_pair = [MAZE, MAZE, LAKES, MAZE, CAVE, LAKES, LAKES, CAVE, CAVE, MAZE]
    for caret, ending in product(("End", "Home"), ("\n", "", "\r\n")):
        for text, output in every_pair:
            pasted = text.strip().replace("\n", ending or "\n") + ending
            app.page.keyboard.press(f"ControlOrMeta+{caret}")
            app.press_paste(pasted)
            expect(app.editor.locator(".cm-line")).to_have_text(
                pasted.replace("\r", "").split("\n")
            )
            app.expect_output(output)
    assert set(app.page.evaluate("[...outputs]")) == {"", MAZE[1], LAKES[1], CAVE[1]}


def test_undo_and_recent_keep_the_replaced_input_and_no_merged_text(new_app, site):
    app = new_app().open(site.url)
    app.editor.click()
    for text, output in (MAZE, LAKES):
        app.press_paste(text)
        app.expect_output(output)
    assert app.kept() == [LAKES[0], MAZE[0]]
    app.button("Undo").click()
    assert app.text() == MAZE[0]
    app.button("Redo").click()
    assert app.text() == LAKES[0]


def test_a_case_and_a_row_are_inserted(app):
    app.editor.press("ControlOrMeta+Home")
    app.press_paste(CASE)
    expect(app.output).to_contain_text("Problem 4: 36")
    app.page.keyboard.press("Shift+ArrowUp")
    app.press_paste("0 0\n")
    expect(app.output).to_contain_text("Problem 1: 1\n")
    assert app.text() == "2\n1 2\n0 0\n" + CAVE[0]


def test_pastes_before_python_are_decided_when_it_arrives(new_app, site):
    app, release = open_before_python(new_app, site)
    app.editor.click()
    for text in (MAZE[0], LAKES[0], CAVE[0]):
        app.press_paste(text)
    app.page.keyboard.type("end")
    release()
    app.expect_output(CAVE[1])
    assert app.text() == CAVE[0] + "end"
    app.button("Undo").click()
    app.expect_output(LAKES[1])


def test_a_reload_before_python_brings_back_no_merged_text(new_app, site):
    app = new_app().open_without_python(site.url)
    app.editor.click()
    for text in (MAZE[0], LAKES[0]):
        app.press_paste(text)
    app.page.reload()
    assert app.text() == MAZE[0]


@pytest.mark.parametrize(("tool", "action"), [("Edit", "Blank grid"), ("Make tests", "Generate")])
def test_a_late_grid_does_not_replace_a_paste(new_app, site, tool, action):
    app, release = open_before_python(new_app, site)
    app.button(tool).click()
    app.button(action).click()
    app.paste(LAKES[0])
    release()
    app.expect_output(LAKES[1])
    app.button(action).click()  # its reply follows the first
    expect(app.origin).to_contain_text("Generated")
    app.button("Undo").click()
    assert app.text() == LAKES[0]


def test_a_failing_input_does_not_replace_a_later_paste(app):
    with app.slow_solves():
        app.start_judging("cave", "print(1)")
        app.paste(CASE)
    expect(app.verdict).to_contain_text("wrong answer")
    assert app.text() == CASE
    app.button("Show the failing input").click()
    expect(app.origin).to_contain_text("Found by the judge")


def test_a_link_says_that_it_is_opening_and_gives_way_to_a_paste(new_app, site):
    app, release = open_before_python(new_app, site, LINK_WITH_PROBLEM)
    expect(app.origin).to_have_text("Opening the link…")
    assert (app.text(), app.output.text_content()) == ("", "")
    app.paste(LAKES[0])
    release()
    expect(app.notices).to_contain_text("has been kept")
    app.expect_output(LAKES[1])
    app.button("Open the link").click()
    expect(app.editor).to_have_text("4 5")


def test_an_error_goes_with_the_next_input(app):
    app.drop(("photo.png", b"x", "image/png"))
    app.page.evaluate("fragment => { location.hash = fragment; }", link(CASE)[:-6])
    expect(app.notices.locator(".notice")).to_have_count(2)
    app.editor.press("1")
    expect(app.notices).to_be_empty()
