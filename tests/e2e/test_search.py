"""From a pasted sample and two programs to a counterexample, and on to a friend by a link."""

import io
import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.e2e.app import PATIENCE

READ = "input()\nrow = [int(word) for word in input().split()]\n"
RIGHT, WRONG = READ + "print(sum(row))\n", READ + "print(sum(set(row)))\n"


def part(app, name):
    """Its editor, with its tab opened."""
    is_sample = name.startswith(("input", "answer"))
    app.page.get_by_role("tab", name="Samples" if is_sample else name.title()).click()
    return app.code if name == "solution" else app.page.locator(f"#part-{name} .cm-content")


def run(app, button="Run"):
    app.button(button).click()
    app.page.wait_for_selector("#verdict[data-verdict]", timeout=3 * PATIENCE)
    return app.verdict.text_content()


def test_the_example_finds_the_smallest_input_and_its_link_waits_for_a_click(new_app, site):
    app = new_app().open(site.url)
    app.menu.select_option("own")
    app.button("Show an example").click()
    expect(app.code).to_contain_text("every second number")
    assert "differ on this input" in run(app)
    assert app.text() == "4\n2 1 1 2\n"
    app.expect_output("4\n")
    app.button("Share").click()
    expect(app.notices).to_contain_text("with your code")
    link = app.clipboard()

    app.button("New problem").click()
    expect(part(app, "reference")).not_to_contain_text("def best")
    app.paste("print('mine')", into=part(app, "solution"))
    app.page.goto(link)
    expect(app.notices).to_contain_text("Your earlier code is in Recent")
    expect(part(app, "reference")).to_contain_text("def best")
    app.page.reload()
    expect(app.page.locator("#output-words")).to_contain_text("came in a link")
    expect(app.page.locator("iframe")).to_have_count(0)
    app.open_tool("Judge code")
    app.button("Try this input").click()
    expect(app.verdict).to_contain_text("wrong answer on this input")
    app.expect_output("4\n")


def test_a_sample_leads_by_a_draft_and_a_question_to_a_counterexample_and_a_zip(new_app, site):
    app = new_app().open(site.url)
    app.page.get_by_role("link", name="Find a counterexample").click()
    expect(app.code).to_be_focused()
    app.paste("3\n1 5 2\n", into=part(app, "input"))
    app.page.reload()
    expect(part(app, "input")).to_contain_text("1 5 2")
    app.paste("8\n", into=part(app, "answer"))
    limit = app.page.get_by_label("Time limit (s)")
    limit.fill("3,0")
    app.drop(("a.py", WRONG.encode(), ""), ("brute.py", RIGHT.encode(), ""))
    expect(app.code).to_contain_text("set(row)")
    assert "Does the statement allow it?" in run(app)
    expect(limit).to_have_value("3,0")
    count, first, second = app.text().split()
    assert (count, first, app.text(app.yours)) == ("2", second, f"{first}\n")
    app.expect_output(f"{2 * int(first)}\n")
    app.button("No, I will state the rules").click()
    expect(app.page.locator("#part-generator")).to_contain_text("gridwalk draft")

    run(app, "Yes, it is a counterexample")
    expect(app.verdict).to_have_attribute("data-verdict", "wrong-answer")
    name, data = app.download("Download all your work")
    saved = ZipFile(io.BytesIO(data))
    assert saved.read("sample2.in").decode().split() == [count, first, second]
    assert b'"seconds": 3' in saved.read("gridwalk-settings.json")
    app.button("Both are right").click()
    expect(app.page.locator("#part-checker")).to_contain_text("def is_right")

    app.paste("", into=part(app, "solution"))
    app.drop((name, data, "application/zip"))
    expect(app.code).to_contain_text("set(row)")
    app.paste(f"{RIGHT}# edited in the zip", into=part(app, "reference"))
    app.paste(RIGHT, into=part(app, "solution"))
    app.button("Run").click()
    tried_some = re.compile(r"Tried [1-9]")
    expect(app.page.locator("#run-status")).to_contain_text(tried_some, timeout=PATIENCE)
    app.button("Stop").click()
    expect(app.verdict).to_contain_text("the search was stopped early")


def test_the_table_of_rules_edits_the_draft_and_confirms_it(new_app, site):
    app = new_app().open(site.url)
    app.page.get_by_role("link", name="Find a counterexample").click()
    app.paste("4 4\n1 2 7\n3 2 9\n3 4 5\n4 1 6\n", into=part(app, "input"))
    source = part(app, "generator")
    app.button("Draft from the samples").click()
    expect(app.page.locator("#rules-sample")).to_contain_text("1 u 2 v 7 w")
    most = app.page.get_by_label("n: greatest")
    most.fill("lots")
    app.button("These are the statement's rules").click()
    expect(app.page.locator("#rules")).to_contain_text("is not a bound")
    expect(most).to_be_focused()
    most.fill("2·10^5")
    app.page.get_by_label("u v: connected").uncheck()
    expect(app.page.locator("#rules")).not_to_contain_text("is not a bound")
    app.button("These are the statement's rules").click()
    expect(app.page.locator("#rules")).to_contain_text("Confirmed")
    source.scroll_into_view_if_needed()
    expect(source).to_contain_text("2·10^5")
    expect(source).not_to_contain_text(re.compile(r"gridwalk draft|connected\?"))
    app.page.get_by_label("Read the sample as").select_option("1")
    expect(source).to_contain_text("gridwalk draft")


def test_with_no_reference_a_confirmed_crash_is_a_test_with_no_answer(app):
    app.drop(("sample.in", b"3\n1 5 2\n", ""), ("sample.ans", b"8\n", ""))
    app.expect_output("8\n")
    crashes = READ + "assert len(set(row)) == len(row)\nprint(8)"
    assert "It fails on this input" in app.judge("own", crashes)
    app.button("Yes, it is a counterexample").click()
    expect(app.verdict).to_have_attribute("data-verdict", "runtime-error")
    app.paste(RIGHT, into=app.code)
    app.button("Try this input").click()
    expect(app.verdict).to_have_attribute("data-trial", "not-judged")
