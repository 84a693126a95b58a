"""Nothing that the user typed or stored is lost. The rules themselves are tested in tests/js."""

import base64
import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.e2e.app import SAMPLES, App, cave, link
from tests.e2e.site import ROOT

FIXTURES = ROOT / "tests/fixtures"


def test_a_draft_of_version_1_opens_whole_and_survives_a_reload(new_app, site):
    app = new_app()
    app.page.goto(site.url + "licenses.txt")
    draft = (FIXTURES / "draft.v1.json").read_text("utf-8")
    app.page.evaluate("draft => localStorage.setItem('gridwalk.draft.v1', draft)", draft)
    app.open(site.url)
    assert app.text() == "예제\n2\n0 1\n0 0\n2\n1 2\n3 4\n0\n"
    expect(app.page.get_by_label("Problem")).to_have_value("cave")
    expect(app.output.locator("mark")).to_have_text("Problem 2: 7")
    app.paste("not even input")
    app.page.reload()  # sooner than the pause after which a draft is saved
    assert app.text() == "not even input"


def test_a_sample_over_a_draft_can_be_undone_with_its_problem(app):
    app.solve("2\n0 1\n0 0\n0\n", "lakes")
    app.button("maze").click()
    app.expect_output(SAMPLES["maze"][1])
    app.button("Undo").click()
    app.expect_output("1\n1 1\n2 1\n2 2\n")


def test_recent_of_version_1_opens_whole(new_app, site):
    app = new_app()
    app.page.goto(site.url + "licenses.txt")
    app.page.evaluate(
        """(rows) => new Promise((resolve) => {
            const request = indexedDB.open("gridwalk.recent", 1);
            request.onupgradeneeded = () => {
                const make = (name) => request.result.createObjectStore(name);
                const stores = ["entries", "contents"].map(make);
                for (const { entry, content } of rows) {
                    stores[0].put(entry, entry.id);
                    stores[1].put(content, entry.id);
                }
            };
            request.onsuccess = () => resolve(request.result.close());
        })""",
        json.loads((FIXTURES / "recent.v1.json").read_text("utf-8")),
    )
    entries = app.open(site.url).recent()
    expect(entries).to_have_text([re.compile("Solution for cave"), re.compile("lakes 2 × 2")])
    entries.last.click()
    app.expect_output("1\n1 1\n2 1\n2 2\n")
    expect(app.origin).to_have_text("Opened 예제.in.")
    app.recent().filter(has_text="Solution").click()
    assert app.text(app.code) == 'print("풀")'


def test_recent_lists_newest_first_in_every_tab_and_deletes(new_app, site):
    app = new_app().open(site.url)
    other = App(app.page.context.new_page()).open(site.url)
    entries = other.recent()
    for side in range(2, 27):
        app.solve(cave(side))
    expect(entries).to_have_text(
        [re.compile(rf"cave {n} × {n} .*\d:\d\d") for n in range(26, 1, -1)]
    )
    other.button("Delete").first.click()
    expect(entries).to_have_count(24)
    other.button("Close").click()
    expect(app.recent()).to_have_count(24)
    other.recent()
    entries.last.click()
    other.expect_output("Problem 1: 4\n")


def test_a_deleted_text_does_not_come_back(new_app, site):
    app = new_app().open_without_python(site.url)
    app.paste("my secret")
    app.recent()
    app.button("Delete").click()
    app.button("Close").click()
    app.recent()
    expect(app.page.locator("#recent-empty")).to_be_visible()
    app.button("Close").click()
    app.button("maze").click()
    other = App(app.page.context.new_page()).open_without_python(site.url)
    assert (other.text(), other.kept()) == (SAMPLES["cave"][0], [])


@pytest.mark.parametrize("fragment", ["", link(cave(2))], ids=["pasted", "link"])
def test_a_deleted_text_that_is_still_on_screen_stays_deleted(new_app, site, fragment):
    app = new_app().open_without_python(site.url + fragment)
    if not fragment:
        app.paste(cave(2))
    expect(app.editor).to_contain_text("2 1")
    other = App(app.page.context.new_page()).open(site.url + fragment)
    app.recent()
    app.button("Delete").click()
    expect(app.page.locator("#recent-list")).to_contain_text("Deleted")
    for tab in (app, other):
        tab.page.reload()
        expect(tab.editor).to_contain_text("2 1")
    other.settle()
    other.button("maze").click()
    assert app.kept() == other.kept() == []
    other.paste(cave(2))
    assert other.kept() == [cave(2)]


def test_typing_keeps_one_entry_and_what_it_deletes(new_app, site):
    app, text = new_app().open_without_python(site.url), "2\n1 2\n3 4\n0"
    app.button("Clear").click()
    app.page.keyboard.type(text)
    assert app.kept() == [text]
    app.editor.focus()
    for _ in text[1:]:
        app.page.keyboard.press("Backspace")
    app.open_tool("Judge code")
    for code in ("first()", "second()"):
        app.paste(code, into=app.code)
    app.page.reload()
    assert app.kept() == ["second()", "first()", "2", text]


def test_when_storage_runs_short_the_oldest_go_and_the_page_says_so(new_app, site):
    app = new_app()
    app.page.goto(site.url + "licenses.txt")
    quota = {"origin": app.page.evaluate("origin"), "quotaSize": 1_000_000}
    app.page.context.new_cdp_session(app.page).send("Storage.overrideQuotaForOrigin", quota)
    app.open_without_python(site.url)
    texts = [base64.b64encode(Random(n).randbytes(225_000)).decode() for n in range(5)]
    for text in texts:
        app.paste(text)
        app.kept()
    expect(app.notices).to_contain_text("Recent has dropped")
    kept = app.kept()
    assert kept == texts[::-1][: len(kept)]
    assert 0 < len(kept) < len(texts)
    app.paste(base64.b64encode(Random(9).randbytes(1_500_000)).decode())
    expect(app.notices).to_contain_text("could not be kept in Recent")
    assert app.kept() == kept, "a text that can never fit costs no others"
