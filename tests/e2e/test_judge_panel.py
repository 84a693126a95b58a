"""The room for the code, stale verdicts, marked lines, and the ways to bring code."""

import io
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.e2e.app import SAMPLES
from tests.solutions import RIGHT, WRONG

STOP_ONCE_PRINTED = """(() => {
    if (window === top) {
        onmessage = ({ data }) => data === "stop" && document.getElementById("stop").click();
        return;
    }
    Worker = class extends Worker {
        heard = this.addEventListener("message", ({ data }) => {
            if (data.printed?.stderr.includes("debug")) top.postMessage("stop", "*");
        });
    };
})()"""

FAULTY = next(case.source for case in WRONG if case.name == "cave: start left out")
JAVA = "import java.util.*;\nclass A { public static void main(String[] a) {} }"
PHONE = {"width": 390, "height": 720}


def choose(app, button, files):
    app.open_tool("Judge code")
    expect(app.button("Run")).to_be_visible()
    expect(app.code).to_be_visible()
    with app.page.expect_file_chooser() as chooser:
        app.button(button).click()
    chooser.value.set_files(files)


def zipped(files):
    data = io.BytesIO()
    with ZipFile(data, "w", 8) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {"name": "class.zip", "mimeType": "application/zip", "buffer": data.getvalue()}


def test_the_code_has_room_beside_the_verdict_and_the_map_until_either_is_stale(app):
    app.judge("cave", FAULTY)
    expect(app.verdict).to_have_attribute("data-verdict", "wrong-answer")
    app.settle()
    lines, columns = app.code.evaluate(
        """(content) => {
            const line = content.querySelector(".cm-line");
            const probe = Object.assign(document.createElement("span"), { textContent: "0" });
            const pane = content.closest(".cm-scroller");
            pane.append(probe);
            const { width } = probe.getBoundingClientRect();
            probe.remove();
            const room = pane.clientWidth - content.offsetLeft - 8;
            return [(pane.clientHeight - 4) / line.offsetHeight, room / width];
        }"""
    )
    assert lines >= 25
    assert columns >= 80
    for part in (app.verdict, app.map, app.yours):
        expect(part).to_be_in_viewport(ratio=1)
    assert app.map.bounding_box()["width"] > 300

    dialect = app.page.get_by_label("Run the code as")
    stale = app.page.get_by_text("Out of date")
    for change, restore in (
        (lambda: app.code.press("x"), lambda: app.code.press("Backspace")),
        (app.button("maze").click, app.button("cave").click),
        (lambda: dialect.select_option("cpp"), lambda: dialect.select_option("")),
    ):
        change()
        assert app.verdict.get_attribute("data-verdict") is None
        expect(stale).to_be_visible()
        restore()
        expect(app.verdict).to_have_attribute("data-verdict", "wrong-answer")
        expect(stale).to_be_hidden()


def test_trying_an_input_keeps_it_and_is_no_verdict_on_the_tests(app):
    text = "2\n1 2\n3 4\n0\n"
    source = "import sys; print('seen', input(), file=sys.stderr); print('Problem 1: {}')"
    app.solve(text)
    app.open_tool("Judge code")
    app.paste(source.format(8), into=app.code)
    app.button("Try this input").click()
    expect(app.verdict).to_have_attribute("data-trial", "wrong-answer")
    expect(app.verdict.locator("pre")).to_have_text("seen 2")
    expect(app.page.locator("#yours .cm-lintRange-error")).to_have_text("Problem 1: 8")
    app.paste(source.format(7), into=app.code)
    app.page.keyboard.press("ControlOrMeta+Enter")
    expect(app.verdict).to_have_attribute("data-trial", "accepted")
    assert app.verdict.get_attribute("data-verdict") is None
    expect(app.yours).to_have_text("Problem 1: 7")
    assert (app.text(), app.text(app.code)) == (text, source.format(7))
    app.editor.press("End")
    app.editor.press("Space")
    expect(app.page.locator("#stale")).to_contain_text("Try it again")
    expect(app.yours).to_be_hidden()


def test_run_keeps_a_typed_input_and_accepted_leaves_no_output_marked(app):
    text = "2\n5 6\n7 8\n0\n"
    app.solve(text)
    app.judge("cave", FAULTY)
    expect(app.origin).to_contain_text("Yours is kept in Recent")
    assert text in app.kept()
    app.judge("cave", RIGHT["cave"])
    app.open_tool("Check output")
    assert app.text(app.yours).strip() == ""
    expect(app.page.locator("#check-verdict")).to_be_empty()


def test_the_focus_returns_from_stop(app):
    app.start_judging("cave", "while True: pass")
    app.button("Stop").press("Enter")
    expect(app.button("Run")).to_be_focused()


@pytest.mark.parametrize(
    "source",
    [
        "import sys\nprint('so far')\nprint('debug', file=sys.stderr)\nwhile 1: 0",
        '#include <iostream>\nint main() { std::cout << "so far" << std::endl;'
        ' std::cerr << "debug"; for (volatile int on = 1; on;); }',
    ],
    ids=["Python", "C++"],
)
def test_stop_keeps_what_a_trial_has_printed(new_app, site, source):
    app = new_app()
    app.page.add_init_script(STOP_ONCE_PRINTED)
    app.open(site.url)
    app.open_tool("Judge code")
    app.paste(source, into=app.code)
    app.button("Try this input").click()
    expect(app.verdict).to_contain_text("stopped before the end")
    expect(app.verdict.locator("pre")).to_contain_text("debug")
    assert app.text(app.yours) == "so far\n"


def test_watching_a_trial_does_not_change_its_output(app):
    app.open_tool("Judge code")
    source = "import os, time\nprint(1, flush=True)\nprint(2)\ntime.sleep(0.2)\nprint(3)\n"
    for ending, output in (("", "1\n2\n3\n"), ("os._exit(0)", "1\n")):
        app.paste(source + ending, into=app.code)
        app.button("Try this input").click()
        app.page.wait_for_selector("#verdict[data-trial]")
        assert app.text(app.yours) == output


def test_the_path_of_a_hint_is_drawn_for_its_own_output_alone(app):
    source = next(case.source for case in WRONG if case.name == "cave: never west")
    assert "never moves west" in app.judge("cave", source)
    legend = app.page.locator("#legend")
    expect(legend).to_contain_text("path that the hint describes")
    app.paste("Problem 1: 999", into=app.yours)
    expect(app.page.locator("#yours .cm-lintRange-error")).to_have_text("Problem 1: 999")
    expect(legend).not_to_contain_text("path that the hint describes")


def test_a_paste_after_opening_a_tool_goes_to_its_editor(app):
    app.open_tool("Make tests")
    for tool, editor in (("Check output", app.yours), ("Judge code", app.code)):
        app.open_tool(tool)
        expect(editor).to_be_focused()
        app.press_paste("pasted")
        expect(editor).to_contain_text("pasted")
    assert app.text() == SAMPLES["cave"][0]


def test_a_traceback_is_marked_and_a_click_goes_there(app):
    app.judge("cave", "#\n" * 90 + "import my_helpers\n" + "#\n" * 90)
    expect(app.page.locator("#code-editor .cm-lintRange-error")).to_have_text("import my_helpers")
    expect(app.page.locator("#dialect option:checked")).to_have_text("auto: Python")
    app.verdict.get_by_role("button", name="line 91").click()
    app.page.keyboard.type("# ")
    assert "\n# import my_helpers" in app.text(app.code)
    assert app.text() == SAMPLES["cave"][0]


def test_on_a_phone_the_verdict_arrives_on_screen_and_moves_nothing(app):
    app.page.set_viewport_size(PHONE)
    try:
        app.start_judging("cave", FAULTY)
        box = app.button("Run").bounding_box()
        expect(app.verdict).to_have_attribute("data-verdict", "wrong-answer")
        app.settle()
        expect(app.verdict.locator("h3")).to_be_in_viewport(ratio=1)
        assert app.button("Run").bounding_box() == box
        app.button("Show the failing input").click()
        expect(app.editor).to_be_in_viewport()
        app.judge("cave", "#\n" * 17 + "1 / 0\n" + "#\n" * 40)
        expect(app.page.locator("#code-editor .cm-lintRange-error")).to_be_in_viewport(ratio=0.9)
    finally:
        app.page.set_viewport_size({"width": 1366, "height": 768})


def test_the_expected_output_is_numbered_and_scrolls_to_the_fault(app):
    app.solve("2\n1 2\n3 4\n" * 300 + "0\n")
    app.open_tool("Check output")
    output = app.output.text_content()
    app.paste(output.replace("Problem 250: 7", "Problem 250: 8"), into=app.yours)
    fault = app.page.locator("#output-fault")
    expect(fault).to_be_in_viewport(ratio=0.9)
    expect(app.page.locator("#output-lines")).to_contain_text("250")
    expect(app.output.locator("mark")).to_have_text("Problem 250: 7")
    assert fault.bounding_box()["y"] == app.output.locator("mark").bounding_box()["y"]
    assert app.output.text_content() == output


def test_a_folder_is_chosen_or_dropped_and_one_file_goes_to_the_editor(app, tmp_path):
    (tmp_path / "a/b").mkdir(parents=True)
    for name in ("a/one.java", "a/b/two.java", "a/a.exe"):
        (tmp_path / name).write_text(JAVA)
    names = app.page.locator("#class-rows th")
    choose(app, "Open a folder", tmp_path / "a")
    expect(names).to_have_text(["b", "one"])
    app.button("Close the class").click()
    source = "# 최단 경로\r\nprint(1)\r\n"
    (tmp_path / "mine.txt").write_bytes(source.encode("cp949"))
    session = app.page.context.new_cdp_session(app.page)
    box = app.page.locator("#code-editor").bounding_box()  # its text may be scrolled out of it
    for name, shown in (("mine.txt", app.code.get_by_text("최단 경로")), ("a", names.nth(1))):
        data = {"items": [], "files": [str(tmp_path / name)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": box["x"] + 20, "y": box["y"] + 10, "data": data}
            session.send("Input.dispatchDragEvent", event)
        expect(shown).to_be_visible()
    app.button("Close the class").click()
    assert app.text() == SAMPLES["cave"][0]


def test_code_dropped_outside_the_judge_goes_to_it(app, tmp_path):
    app.drop(("Mine.PY", b"print('dropped')", "text/x-python"), ("1.in", b"1", ""))
    expect(app.code).to_have_text("print('dropped')")
    expect(app.notices).to_contain_text("To use 1.in as the input")
    files = dict.fromkeys(("one.java", "two.java"), JAVA)
    (tmp_path / "class.zip").write_bytes(zipped(files)["buffer"])
    (tmp_path / "class").mkdir()
    for name, source in files.items():
        (tmp_path / "class" / name).write_text(source)
    session = app.page.context.new_cdp_session(app.page)
    for name in ("class.zip", "class"):
        app.leave_modes()
        box = app.map.bounding_box()
        data = {"items": [], "files": [str(tmp_path / name)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": box["x"] + 20, "y": box["y"] + 20, "data": data}
            session.send("Input.dispatchDragEvent", event)
        expect(app.page.locator("#class-rows tr[data-verdict]")).to_have_count(2)
        app.button("Close the class").click()
    assert app.text() == SAMPLES["cave"][0]


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (lambda: zipped({f"{n}.py": "" for n in range(201)}), "more than 200 solutions"),
        (lambda: zipped({f"{n}.py": " " * 900_000 for n in range(60)}), "larger than 50 MB"),
        (lambda: zipped({"a.txt": "", "b.txt": ""}), "no source file"),
        (lambda: zipped({}) | {"buffer": b"PK"}, "not a zip"),
        (lambda: zipped({}) | {"name": "a.exe", "buffer": b"MZ\0\0\1\2\3"}, "not source code"),
    ],
    ids=range(5),
)
def test_what_cannot_be_judged_is_refused(app, file, words):
    choose(app, "Open code or a zip", file())
    expect(app.notices).to_contain_text(words)
