"""Copying under each browser's rule. The clipboard is Chromium's; only the rule is emulated."""

import pytest
from playwright.sync_api import expect

from tests.e2e.app import SAMPLES
from tests.e2e.site import ROOT, Site

REAL_CLIPBOARD = """
window.realReadText = navigator.clipboard.readText.bind(navigator.clipboard);
window.realWriteText = navigator.clipboard.writeText.bind(navigator.clipboard);
"""
# Safari: only while the click is being handled.
SAFARI = """
const isInClick = () => window.event?.type === "click";
for (const name of ["write", "writeText"]) {
    const real = Clipboard.prototype[name];
    Clipboard.prototype[name] = function (data) {
        if (isInClick()) return real.call(this, data);
        return Promise.reject(new DOMException("No gesture", "NotAllowedError"));
    };
}
const realCommand = document.execCommand.bind(document);
document.execCommand = (name) => isInClick() && realCommand(name);
"""
PLAIN_HTTP = """
Object.defineProperty(navigator, "clipboard", { value: undefined });
delete window.ClipboardItem;
"""
OLD_FIREFOX = "delete window.ClipboardItem;"
RULES = {"Safari": SAFARI, "plain HTTP": PLAIN_HTTP, "old Firefox": OLD_FIREFOX}

# A button that copies what a promise gives, well after the click.
BUTTON = """async (outcome) => {
    document.body.innerHTML = '<button>Copy</button><div id="notices"></div>';
    const { copyAndTell } = await import("./ui/clipboard.js");
    document.querySelector("button").onclick = () => {
        const late = new Promise((resolve) => setTimeout(resolve, 50)).then(() => {
            if (outcome === "fail") throw new Error("no text");
            return outcome;
        });
        window.ending = copyAndTell(late, "Copied.").then(() => "done", (error) => error.message);
    };
}"""


def open_under(rule, app, url):
    app.page.add_init_script(REAL_CLIPBOARD + rule)
    app.page.goto(url)
    return app


def clipboard(app):
    return app.page.evaluate("realReadText()").replace("\r\n", "\n")


def copy_late(app, outcome):
    app.page.evaluate(BUTTON, outcome)
    app.button("Copy").click()
    return app.page.evaluate("ending")


@pytest.fixture
def modules():
    """The address of a bare document beside the page's unbundled modules."""
    with Site(ROOT / "static") as site:
        yield f"{site.url}style.css"


@pytest.mark.parametrize("rule", RULES)
def test_text_that_comes_late_is_copied(new_app, modules, rule):
    app = open_under(RULES[rule], new_app(), modules)
    assert copy_late(app, rule) == "done"
    assert (app.notices.text_content(), clipboard(app)) == ("Copied.", rule)
    for outcome, ending in ((None, "done"), ("fail", "no text")):
        assert copy_late(app, outcome) == ending
        assert (app.notices.text_content(), clipboard(app)) == ("", rule)


def test_refused_text_is_offered_for_copying_by_hand(new_app, modules):
    app = open_under(SAFARI + PLAIN_HTTP, new_app(), modules)
    copy_late(app, "by hand")
    expect(app.notices).to_contain_text("refused to copy")
    expect(app.page.get_by_label("Text to copy")).to_have_value("by hand")


@pytest.mark.parametrize("rule", [SAFARI, SAFARI + PLAIN_HTTP], ids=["HTTPS", "plain HTTP"])
def test_the_buttons_copy_in_safari(new_app, site, rule):
    def copied(button, notice):
        app.page.evaluate("realWriteText('old')")
        app.page.locator(button).click()
        expect(app.notices).to_contain_text(notice)
        return clipboard(app)

    app = open_under(rule, new_app(), site.url)
    app.expect_output(SAMPLES["cave"][1])
    assert copied("#copy", "Output copied.") == SAMPLES["cave"][1]
    if rule == SAFARI:  # these come late, which Safari refuses over plain HTTP
        assert copied("#share", "Link copied.").startswith(f"{site.url}#v1.")
        app.open_tool("Judge code")
        app.page.get_by_label("Run the code as").select_option("java")
        assert copied("#trip-copy", "Test copied.").endswith("\n0\n")
