"""Paste, the choice of problem, and Undo: the features that change the document."""

import pytest
from playwright.sync_api import expect

from tests.e2e.app import SAMPLES, link

MAZE, LAKES, CAVE = (SAMPLES[name] for name in ("maze", "lakes", "cave"))


def test_the_first_paste_replaces_the_sample(new_app, site):
    app = new_app().open(site.url)
    expect(app.origin).to_contain_text("This is the cave sample")
    app.editor.click()
    app.press_paste(MAZE[0])
    app.expect_output(MAZE[1])
    assert app.text() == MAZE[0]


@pytest.mark.parametrize("focused", ["h1", "#fit", "#map", "#case"])
def test_a_paste_outside_the_editors_replaces_the_input(app, focused):
    app.page.locator(focused).click()
    app.press_paste(LAKES[0].replace("\n", "\r\n"))
    app.expect_output(LAKES[1])
    assert app.text() == LAKES[0]


def test_the_side_field_takes_a_number_and_leaves_an_input_to_the_editor(app):
    app.button("Edit").click()
    side = app.page.get_by_label("Side")
    side.select_text()
    app.press_paste("2\n")
    expect(side).to_have_value("2")
    app.press_paste("3\n1 1 1\n1 1 1\n1 1 1\n0\n")
    app.expect_output("Problem 1: 5\n")
    app.button("Blank grid").click()
    app.expect_output("Problem 1: 3\n")


def test_a_phone_keyboard_pastes_over_a_sample(app):
    app.button("cave").click()
    app.editor.press("ControlOrMeta+End")
    app.page.keyboard.insert_text(LAKES[0])
    app.expect_output(LAKES[1])


def test_an_empty_editor_is_an_invitation(app):
    app.button("Clear").click()
    app.settle()
    expect(app.editor).to_be_focused()
    expect(app.editor).to_have_text("Paste your input here.")
    expect(app.page.locator("#input-panel :is(.error, .cm-lintPoint)")).to_have_count(0)


@pytest.mark.parametrize(("first", "second"), [(CAVE, MAZE), (LAKES, MAZE), (MAZE, LAKES)])
def test_a_second_input_is_offered(app, first, second):
    app.solve(first[0] + second[0])
    expect(app.offers).to_contain_text(f"starts on line {len(first[0].splitlines()) + 1}")
    app.button("Use the second input").click()
    app.expect_output(second[1])
    expect(app.offers).to_be_empty()


@pytest.mark.parametrize(("tool", "action"), [("Edit", "Blank grid"), ("Make tests", "Generate")])
def test_what_the_product_loads_fixes_no_problem(app, tool, action):
    app.button(tool).click()
    app.button(action).click()
    expect(app.origin).to_contain_text("Generated")
    app.button(tool).click()
    expect(app.menu).to_have_value("")
    app.paste(LAKES[0])
    app.expect_output(LAKES[1])


def test_painting_never_changes_the_problem(app):
    app.solve("2\n0 1\n0 2\n")
    app.button("Edit").click()
    for key in ("End", "0"):
        app.map.press(key)
    expect(app.editor.locator(".cm-line").nth(2)).to_have_text("0 0")
    app.settle()
    app.expect_output("Problem 1: 0\n")
    app.button("Edit").click()


def test_enter_in_the_side_field_makes_the_grid_and_undo_works_from_there(app):
    app.button("Edit").click()
    app.page.get_by_label("Side").fill("2")
    app.page.keyboard.press("Enter")
    app.expect_output("Problem 1: 3\n")
    app.page.keyboard.press("ControlOrMeta+z")
    app.expect_output(CAVE[1])
    app.button("Edit").click()


def test_undo_restores_text_problem_case_and_origin(app):
    app.open_file(CAVE[0].encode(), "mine.in")
    app.menu.select_option("cave")
    app.settle()
    app.button("Next case").click()
    app.button("lakes").click()
    app.menu.select_option("maze")
    app.button("Share").focus()
    for _ in range(2):
        app.page.keyboard.press("ControlOrMeta+z")
    expect(app.output.locator("mark")).to_have_text("Problem 2: 19")
    expect(app.menu).to_have_value("cave")
    expect(app.origin).to_have_text("Opened mine.in.")
    app.button("Redo").click()
    app.expect_output(LAKES[1])


def test_undo_shows_the_case_that_it_changed(app):
    app.editor.press("ControlOrMeta+End")
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "Shift+ArrowLeft"):
        app.page.keyboard.press(key)
    field = app.page.get_by_label("Case", exact=True)
    for act in (lambda: app.editor.press("9"), app.button("Undo").click, app.button("Redo").click):
        field.fill("1")
        act()
        expect(field).to_have_value("3")
        app.settle()


def test_undo_walks_back_through_links(new_app, site):
    app = new_app().open(site.url)
    app.paste("mine")
    for text in (MAZE, LAKES):
        app.page.goto(site.url + link(text[0]))
        app.expect_output(text[1])
    app.button("Undo").click()
    app.expect_output(MAZE[1])
    expect(app.page).to_have_url(site.url + link(MAZE[0]))
    app.page.reload()
    app.expect_output(MAZE[1])
    app.button("Undo").click()
    assert app.text() == "mine"
