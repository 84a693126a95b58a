"""The page in each language that it has, and the ways to choose one."""

import re

import pytest
from playwright.sync_api import expect

from gridwalk.messages import languages
from tests.e2e.app import SAMPLES
from tests.e2e.site import DIST, ROOT
from tests.e2e.test_language import HEAR_PAINTING, TEXTS, enter, open_tool, press
from tests.solutions import WRONG

LOCALES = {"es": ("es-MX", "maze"), "ro": ("ro-RO", "lakes"), "ko": ("ko-KR", "cave")}
FAULTY = next(case.source for case in WRONG if case.name == "cave: start left out")

# Notes each text that could be painted: one that is there while the app is visible.
WATCH_FOR_ENGLISH = """
window.flashes = [];
new MutationObserver(() => {
    const share = document.getElementById("share");
    if (share?.textContent === "Share" && share.checkVisibility({ visibilityProperty: true })) {
        flashes.push(document.documentElement.lang);
    }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def worded(code, english):
    return languages.translation(code).gettext(english)


def english_left(app, code):
    """The texts with a word that our English has, and that this language's sentences do not."""

    def words(texts):
        plain = (re.sub(r'\{\w+[^}]*\}|"[^"]*"|\S+\.(in|out|py|java)\b', " ", t) for t in texts)
        return {word.lower() for text in plain for word in re.findall(r"[^\W\d_]{2,}", text)}

    sentences = {k: forms for k, forms in languages.translation(code).sentences.items() if k}
    foreign = words(sentences) - words(form for forms in sentences.values() for form in forms)
    foreign -= {"cave"}  # in a command
    copied = {k for k, forms in sentences.items() if forms[0] == k and len(words([k])) > 2}
    return [text for text in app.page.evaluate(TEXTS) if words([text]) & foreign or text in copied]


def audit(app, code):
    assert english_left(app, code) == []
    found = app.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    app.page.evaluate("painted.length = 0")  # axe paints text too, to look for icons
    assert [(rule["id"], [node["target"] for node in rule["nodes"]]) for rule in found] == []


@pytest.mark.parametrize("code", LOCALES)
def test_a_student_and_a_coach_meet_no_english(new_app, site, code):
    locale, problem = LOCALES[code]
    app = new_app(locale=locale)
    app.page.add_init_script(HEAR_PAINTING + WATCH_FOR_ENGLISH)
    app.open(site.url).expect_output(SAMPLES[problem][1])
    assert app.page.evaluate("[document.documentElement.lang, flashes]") == [code, []]
    app.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    app.page.evaluate("document.body.append(new Option('Try again'))")
    assert "Try again" in english_left(app, code)
    app.page.evaluate("document.body.lastChild.remove()")

    app.map.click()
    press(app, "edit")
    audit(app, code)
    press(app, "edit", "read-statement")
    audit(app, code)
    app.page.keyboard.press("Escape")
    enter(app, "2\n1 2\n3\n0\n")
    expect(app.messages.locator(".error")).to_be_visible()
    audit(app, code)

    open_tool(app, "run")
    app.paste(FAULTY, into=app.page.locator("#code-editor .cm-content"))
    press(app, "run")
    expect(app.verdict).to_contain_text(worded(code, "your total leaves out the start cell"))
    files = {"a.py": FAULTY, "b.java": "class B {}", "c.py": ""}
    app.page.locator("#choose-sources").set_input_files(
        [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()]
    )
    expect(app.page.locator("#class-rows tr[data-verdict]")).to_have_count(3)
    audit(app, code)


def test_the_address_the_picker_and_the_browser_choose_in_that_order(new_app, site):
    app = new_app(locale="fr-FR")
    root, picker = app.page.locator("html"), app.page.locator("#language")
    site.faults[".wasm"] = lambda request, _: request.send_error(404)  # Python is not needed
    app.page.goto(site.url)
    expect(root).to_have_attribute("lang", "en")
    app.paste("mine")
    picker.select_option("ro")
    expect(app.page.locator("#share")).to_have_text(worded("ro", "Share"))
    expect(app.page.locator("#editor")).to_contain_text("mine")
    for query, code in (("", "ro"), ("?lang=xx", "ro"), ("?lang=ko-KR", "ko")):
        app.page.goto(site.url + query)
        expect(picker).to_have_value(code)
    press(app, "share")
    expect(app.notices).to_contain_text(worded("ko", "Link copied."))
    assert app.clipboard().startswith(f"{site.url}#v1.")
    picker.select_option("es")
    app.page.reload()
    expect(root).to_have_attribute("lang", "es")


def test_the_single_file_speaks_them_with_no_network(new_app):
    app = new_app(offline=True).open((DIST / "gridwalk.html").as_uri() + "?lang=ro")
    app.expect_output(SAMPLES["lakes"][1])
    for code in LOCALES:
        app.page.locator("#language").select_option(code)
        title = worded(code, "Lakes: square lakes and a dry path")
        expect(app.page.locator("#map-title")).to_have_text(title)


def test_a_language_of_version_1_is_remembered(new_app, site):
    app, stored = new_app(), (ROOT / "tests/fixtures/language.v1.txt").read_text().strip()
    app.page.add_init_script(f"localStorage['gridwalk.language.v1'] = {stored!r}")
    site.faults[".wasm"] = lambda request, _: request.send_error(404)  # Python is not needed
    app.page.goto(site.url)
    expect(app.page.locator("html")).to_have_attribute("lang", "ko")
