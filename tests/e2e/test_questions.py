"""A question about a rule that nobody stated: its answers, and how they are kept."""

import io
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.e2e.app import PATIENCE
from tests.e2e.test_own_problem import zipped

THIRDS = {"1.in": "1\n", "1.out": "0.333333333\n"}
CLOSE = "print(int(input()) / 3)"
LARGE = """#include <stdio.h>
#include <stdlib.h>
int main() {
  volatile char *bytes = (char *) malloc(300 << 20);
  for (int at = 0; at < 300 << 20; at += 4096) bytes[at] = 1;
  puts("0.333333333");
}
"""


def bring_class(app, sources):
    app.drop(zipped("class.zip", sources))
    rows = app.page.locator("#class-rows tr[data-verdict]")
    expect(rows).to_have_count(len(sources), timeout=PATIENCE)


def open_thirds(app, site):
    app.open(site.url).drop(zipped("thirds.zip", THIRDS))
    app.expect_output(THIRDS["1.out"])
    return app


def test_an_answer_judges_again_is_kept_and_can_be_taken_back(new_app, site):
    app = open_thirds(new_app(), site)
    expect(app.page.get_by_label("Time limit (s)")).to_have_attribute("placeholder", "10 s")
    expect(app.page.get_by_label("Memory limit")).to_have_attribute("placeholder", "1024 MB")
    assert "How should outputs be compared?" in app.judge("own", CLOSE)
    app.button("Exactly, line by line").click()
    expect(app.verdict).to_have_attribute("data-verdict", "wrong-answer")
    expect(app.verdict).to_be_focused()
    app.button("Share").click()
    expect(app.notices).to_contain_text("with your code")
    link, menu = app.clipboard(), app.page.get_by_label("Compare outputs")
    app.page.reload()
    expect(menu).to_have_value("exact", timeout=PATIENCE)

    menu.select_option("")
    app.open_tool("Check output")
    app.paste("0.3333", into=app.yours)
    checked = app.page.locator("#check-verdict")
    checked.get_by_role("textbox").fill("10^-3")
    app.button("Allow an error in numbers").click()
    expect(checked).to_contain_text("the output is right")
    expect(app.page.get_by_label("Tolerance")).to_have_value("0.001")

    app.page.goto(link)
    expect(menu).to_have_value("exact")
    menu.select_option("")
    app.open_tool("Judge code")
    expect(app.page.locator("#own-status")).to_be_empty()
    app.button("Try this input").click()
    app.verdict.get_by_role("button", name="Allow an error in numbers").click()
    expect(app.verdict).to_have_attribute("data-trial", "accepted")


def test_a_class_is_asked_once_and_every_row_follows(new_app, site):
    app = open_thirds(new_app(), site)
    sources = {"a.py": CLOSE, "b.py": "print(0.33333)", "c.py": "print(0.4)", "d.py": "print(7)"}
    bring_class(app, sources)
    question = app.page.locator("#class .question")
    expect(question).to_have_count(1)
    report = ZipFile(io.BytesIO(app.download("Download marks and feedback")[1]))
    sheet = ZipFile(report.open("marks.xlsx")).read("xl/sharedStrings.xml").decode()
    assert "your answer: How should outputs be compared?" in sheet

    question.get_by_role("textbox").fill("0,1")
    app.button("Allow an error in numbers").click()
    title = app.page.locator("#class-title")
    expect(title).to_contain_text("3 accepted, 1 rejected, 0 not judged")
    expect(question).to_have_count(0)
    expect(app.page.locator("#class-again")).to_be_hidden()
    expect(app.recent().filter(has_text="Class: ")).to_have_count(1)


def test_with_no_limit_a_phone_runs_a_large_program_and_stops_an_endless_one(new_app, site):
    app = open_thirds(new_app(has_touch=True), site)
    for source in (LARGE, "kept = b'x' * (300 << 20)\nprint('0.333333333')"):
        app.judge("own", source)
        expect(app.verdict).to_have_attribute("data-verdict", "accepted")
    app.start_judging("own", "while True: pass")
    expect(app.page.locator("#run-status")).to_contain_text("Test 1 of 1")
    app.button("Stop").click()
    expect(app.verdict).to_have_attribute("data-verdict", "not-judged")
