"""What the page teaches: the statement, a model solution, and which notes matter."""

import pytest
from playwright.sync_api import expect

from gridwalk.grids import PROBLEMS
from tests.e2e.app import SAMPLES


@pytest.mark.parametrize("name", SAMPLES)
def test_the_statement_is_whole(app, name):
    statement = PROBLEMS[name].statement
    app.solve(SAMPLES[name][0])
    expect(app.page.locator("#statement")).to_contain_text(statement.known_as)
    app.button("Statement").click()
    dialog = app.page.get_by_role("dialog", name=str(statement.title))
    paragraphs = [str(each) for section in statement.sections for each in section.paragraphs]
    expect(dialog.locator("#statement-text p")).to_have_text([*paragraphs, str(statement.credit)])
    assert dialog.locator("pre").all_text_contents() == list(SAMPLES[name])
    app.button("Close").click()
    expect(app.button("Statement")).to_be_focused()


def test_a_model_solution_is_copied_and_leaves_the_users_code(app):
    model = PROBLEMS["cave"].file("plain.py")
    app.page.locator("#tabs [value=run]").click()
    app.paste("print('mine')", into=app.code)
    app.button("Show a model solution").click()
    dialog = app.page.get_by_role("dialog")
    assert dialog.locator("pre").text_content() == model
    expect(dialog.locator(".tok-keyword", has_text="def").first).to_be_visible()
    dialog.get_by_role("button", name="Copy").click()
    expect(dialog.get_by_role("status")).to_have_text("Solution copied.")
    assert app.clipboard() == model
    app.page.keyboard.press("Escape")
    assert app.text(app.code) == "print('mine')"


def test_a_doubt_comes_first_and_is_named(app):
    one_sided = SAMPLES["maze"][0]  # whose notes are harmless
    app.solve(f"{one_sided}7 7 7\n", "maze")
    levels = app.messages.locator("b").all_text_contents()
    assert [level.split()[1] for level in levels] == ["warning", "note", "note", "note"]
