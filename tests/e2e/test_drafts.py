"""Nothing that the user typed or stored is lost."""

from playwright.sync_api import expect

from tests.e2e.app import SAMPLES, App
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


def test_a_damaged_draft_gives_way_to_the_sample(new_app, site):
    app = new_app()
    app.page.add_init_script("localStorage.setItem('gridwalk.draft.v1', '{\"text\": [')")
    app.open(site.url).expect_output(SAMPLES["cave"][1])


def test_a_sample_over_a_draft_can_be_undone_with_its_problem(app):
    app.solve("2\n0 1\n0 0\n0\n", "lakes")
    app.button("maze").click()
    app.expect_output(SAMPLES["maze"][1])
    app.button("Undo").click()
    app.expect_output("1\n1 1\n2 1\n2 2\n")


def test_two_tabs_keep_their_own_drafts(new_app, site):
    first = new_app().open(site.url)
    second, third = (App(first.page.context.new_page()) for _ in range(2))
    second.open(site.url)
    for tab, text in ((first, "mine"), (second, "theirs")):
        tab.paste(text)
        tab.page.wait_for_function(
            "text => localStorage['gridwalk.draft.v1']?.includes(text)", arg=text
        )
    first.page.reload()
    assert first.text() == "mine"
    assert third.open(site.url).text() == "theirs"
