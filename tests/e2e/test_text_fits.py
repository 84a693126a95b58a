"""In each main state and each language, no text or control is clipped or overlapped."""

from pathlib import Path

from playwright.sync_api import expect

from tests.e2e.app import SAMPLES, cave
from tests.e2e.test_judge_panel import FAULTY, JAVA
from tests.e2e.test_language import open_tool, press
from tests.e2e.test_own_problem import JURY, TESTS, zipped
from tests.e2e.test_questions import CLOSE, THIRDS, bring_class

PHONE, LAPTOP = {"width": 360, "height": 720}, {"width": 1366, "height": 768}
FIND_FAULTS = Path(__file__).with_name("clipped.js").read_text("utf-8")
# The page rewords itself in place. The last round has wider letters, as another device may have.
IN_EACH_LANGUAGE = """async () => {
    const root = document.documentElement;
    const wide = document.createElement("style");
    wide.textContent = "* { letter-spacing: 0.06em }";
    const faults = [];
    for (const round of ["es", "ro", "ko", "en", "ro, wide"]) {
        root.lang = round.slice(0, 2);
        if (round.endsWith("wide")) document.head.append(wide);
        await new Promise(queueMicrotask);
        faults.push(...clippedOrOverlapped().map((fault) => `${round}: ${fault}`));
    }
    wide.remove();
    root.lang = "en";
    return faults;
}"""


def solving(app):
    """Like those below, this takes the page to one state after another, and yields their names."""
    for name in SAMPLES:
        app.button(name).click()
        app.settle()
        if name == "maze":
            app.page.locator("#case").fill("3")  # which has the longest legend
            app.settle()
        app.map.tap()
        expect(app.inspected).not_to_be_empty()
        yield name
        press(app, "replay", "step-on")
        app.map.press("End")
        yield f"replay of {name}"
        press(app, "edit")
        expect(app.page.locator("#edit-bar")).to_be_visible()
        yield f"editing {name}"
        press(app, "edit")
    app.solve(cave(2, 385))
    app.page.locator("#case").fill("385")
    app.settle()
    yield "many cases"
    app.solve("")
    yield "no input"
    app.solve("2\n1 2\n3\n0\n", "cave")
    expect(app.messages.locator(".error")).to_be_visible()
    yield "an error"
    app.solve("Sample input\n2\n1,  2\n3 4\n0\n7 7\n")
    press(app, "strict-line")
    yield "notes"
    app.drop(("maze.png", b"", "image/png"))
    expect(app.notices).to_contain_text("maze.png")
    yield "a notice"
    app.leave_modes()
    app.button("maze").click()
    press(app, "read-statement")
    yield "the statement"
    press(app, "statement-model")
    expect(app.page.locator("#model-code")).not_to_be_empty()
    yield "the model solution"
    app.leave_modes()


def judging(app):
    app.solve(SAMPLES["cave"][0], "cave")
    open_tool(app, "check")
    app.paste("1\n", into=app.yours)
    app.page.wait_for_selector("#check-verdict h3")
    yield "checking an output"
    open_tool(app, "tests")
    yield "making tests"
    open_tool(app, "run")
    app.paste(JAVA, into=app.code)
    app.page.wait_for_selector("#round-trip")
    yield "a language that the page cannot run"
    app.start_judging("cave", "import time; time.sleep(99)")
    yield "judging"
    app.page.locator("#stop").dispatch_event("click")  # it is hidden if the time has run out
    app.judge("cave", FAULTY)
    app.settle()
    yield "a verdict"
    press(app, "try")
    app.page.wait_for_selector("#verdict[data-trial]")
    yield "trying an input"


def marking(app):
    files = {"Álvaro Fernández de Córdoba.py": "print(", "김하연.py": "1 +", "Zoe.java": JAVA}
    app.page.locator("#choose-sources").set_input_files(
        [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()]
    )
    expect(app.page.locator("#class-rows tr[data-verdict]")).to_have_count(3)
    yield "a class"
    app.drop(zipped("product.zip", TESTS))
    expect(app.page.locator("#class #own-summary")).to_be_visible()
    yield "a problem over a class"
    classes = app.recent().filter(has_text="Class: ")
    app.page.locator("#recent-list li").first.get_by_role("button", name="Delete").click()
    expect(app.button("Restore")).to_be_visible()
    yield "a class and a deleted row in Recent"
    app.button("Restore").click()
    classes.click()
    expect(app.page.locator("#class-by-fixed")).to_be_visible()
    yield "a class from Recent"
    app.page.locator("#class-rows [data-verdict=compile-error] button").first.click()
    app.settle()
    yield "a student with a compile error"
    press(app, "class-close")
    app.leave_modes()


def setting(app):
    app.menu.select_option("own")
    expect(app.page.locator("#own-help")).to_be_visible()
    yield "no problem yet"
    press(app, "own-new")
    expect(app.page.locator("#add-sample")).to_be_visible()
    yield "a new problem"
    press(app, "tab-generator")
    yield "no generator yet"
    press(app, "tab-solution")
    app.leave_modes()
    app.drop(zipped("sum.zip", TESTS | JURY))
    expect(app.page.locator("#own-summary")).to_contain_text("2 tests")
    app.expect_output("7\n")
    yield "an own problem"
    app.paste("3 4\n#..#\n.##.\n#...\n")
    expect(app.map).to_be_visible()
    app.settle()
    yield "an own problem's map"
    expect(app.recent().filter(has_text="Problem: sum")).to_be_visible()
    yield "Recent"
    app.leave_modes()
    app.button("cave").click()


def asking(app):
    app.drop(zipped("thirds.zip", THIRDS))
    expect(app.page.locator("#own-summary")).to_contain_text("1 test")
    app.judge("own", CLOSE)
    app.verdict.get_by_role("textbox").fill("small")
    app.button("Allow an error in numbers").click()
    expect(app.verdict).to_contain_text("is not a number")
    yield "a question and a refused answer"
    bring_class(app, {"Ana.py": CLOSE})
    expect(app.page.locator("#class .question")).to_be_visible()
    yield "a question to a class"


def test_no_text_or_control_is_clipped_or_overlapped(new_app, site):
    app = new_app(viewport=PHONE, has_touch=True)
    app.page.add_init_script(f"{FIND_FAULTS}; window.clippedOrOverlapped = clippedOrOverlapped")
    app.open(site.url)
    faults = []
    for visit in (solving, judging, setting, marking, asking):
        for state in visit(app):
            for screen in (LAPTOP, PHONE):
                app.page.set_viewport_size(screen)
                found = app.page.evaluate(IN_EACH_LANGUAGE)
                faults += [f"{state}, {screen['width']} px, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
