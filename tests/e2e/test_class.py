"""A class on the page: its table, its open row, its report, and its life across reloads."""

import csv
import io
import json
import re
import struct
import zlib
from zipfile import ZipFile, ZipInfo

from playwright.sync_api import expect

from tests.e2e.app import SAMPLES
from tests.e2e.site import ROOT
from tests.e2e.test_judge_panel import FAULTY, JAVA, choose, zipped
from tests.e2e.test_own_problem import RIGHT as SUM
from tests.e2e.test_own_problem import TESTS
from tests.e2e.test_own_problem import zipped as dropped_zip
from tests.solutions import RIGHT

NAMES = ["Zoe", "Álvaro Fernández de Córdoba y Villaverde", "Ștefan", "Sara", "김하연"]


def rows(app, kind=""):
    return app.page.locator(f"#class-rows tr{kind}")


def with_unicode_path(name):
    member, data = ZipInfo("_/_.py"), name.encode()
    member.extra = struct.pack("<HHBL", 0x7075, 5 + len(data), 1, zlib.crc32(b"_/_.py")) + data
    return member


def test_the_table_its_rows_and_the_report(app):
    files = {f"{name}/Main.java": f"{JAVA} // {name}" for name in NAMES[:-1]}
    files |= {f"s{number}/photo.png": "\0" for number in range(14)}
    files |= {with_unicode_path("김하연/a.py"): FAULTY, "__MACOSX/._a.py": "x"}
    files |= {
        "ana/main.py": "import solution\n" + RIGHT["cave"],
        "ana/solution.py": "",
        "ana/a.exe": "",
    }
    choose(app, "Open code or a zip", zipped(files))
    title = app.page.locator("#class-title")
    expect(title).to_have_text("1 accepted, 1 rejected, 18 not judged (cave)", timeout=180_000)
    in_order = [NAMES[1], "ana", *(f"s{n}" for n in range(14)), "Sara", "Ștefan", "Zoe", "김하연"]
    expect(rows(app).locator("th")).to_have_text(in_order)
    expect(rows(app).last).to_be_in_viewport(ratio=1)
    assert app.page.locator("#class-scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
    assert app.page.locator("#class").text_content().count("gridwalk judge cave class.zip") == 1
    expect(app.page.locator("#class-skipped")).to_contain_text("2 files and folders were skipped")
    figures = [re.compile(r"\d+/\d+")] * 5
    expect(rows(app).last.locator("td")).to_have_text(
        ["wrong answer", *figures, re.compile(r"\d\.\d\d s"), re.compile("start")]
    )
    app.page.get_by_label("Only failures").check()
    expect(rows(app, ":visible")).to_have_count(19)
    app.page.get_by_label("Only failures").uncheck()

    report = ZipFile(io.BytesIO(app.download("Download marks and feedback")[1]))
    marks = csv.DictReader(io.StringIO(report.read("marks.csv").decode("utf-8-sig")))
    assert [row["student"] for row in marks] == in_order
    assert "<svg" in report.read("김하연.html").decode()
    assert "김하연.html" in ZipFile(report.open("marks.xlsx")).read("xl/sharedStrings.xml").decode()

    app.button("김하연").click()
    expect(app.verdict).to_have_attribute("data-verdict", "wrong-answer")
    assert (app.text(app.code), app.text()) == (FAULTY, "2\n1 0\n0 0\n0\n")
    expect(rows(app, "[aria-current]")).to_contain_text("김하연")
    app.code.press("x")
    expect(rows(app, "[aria-current]")).to_have_count(0)
    app.button("ana").click()
    expect(app.verdict).to_have_attribute("data-verdict", "accepted")
    assert app.text() == SAMPLES["cave"][0]
    app.button("Try this input").click()  # which needs the project's other file
    expect(app.verdict).to_have_attribute("data-trial", "accepted")
    app.button("Close the class").click()


def test_a_class_survives_a_reload_and_goes_on(new_app, site):
    app = new_app().open(site.url)
    slow = f"import sys, time; time.sleep(99 * (sys.stdin.read() == {SAMPLES['cave'][0]!r}))"
    files = {"a.py": "print(", "b.py": slow, "c.py": "print(1", "d.kt": ""}
    choose(app, "Open code or a zip", zipped(files))
    expect(rows(app).first).to_have_attribute("data-verdict", "compile-error")
    app.button("b").click()
    app.button("Stop").click()
    expect(app.button("Judge the rest")).to_be_visible()
    app.recent()  # which waits until all is written
    app.page.reload()
    expect(rows(app).first).to_have_attribute("data-verdict", "compile-error")
    app.button("b").click()
    app.button("Judge the rest").click()
    expect(app.verdict).to_have_attribute("data-verdict", "wrong-answer", timeout=180_000)
    expect(rows(app, "[data-verdict]")).to_have_count(4)
    expect(rows(app, "[aria-current]")).to_contain_text("0/22")

    app.button("Whole table").click()
    app.press_paste(SAMPLES["lakes"][0])  # the main job comes first
    app.expect_output(SAMPLES["lakes"][1])
    expect(app.output).to_be_visible()
    app.open_tool("Judge code")
    expect(app.button("Judge all as lakes")).to_be_visible()
    app.button("a").click()  # its verdict is on the cave, so the page goes back there
    expect(app.verdict).to_have_attribute("data-verdict", "compile-error")
    app.button("Close the class").click()
    app.recent().filter(has_text="Class: class.zip").click()
    expect(rows(app, "[data-verdict]")).to_have_count(4)


def test_a_problem_dropped_over_the_table_is_shown_and_marks_only_after_a_click(new_app, site):
    app = new_app().open(site.url)
    app.drop(("ana.py", b"print(", ""), ("bo.py", b"1 +", ""))
    title, summary = app.page.locator("#class-title"), app.page.locator("#own-summary")
    expect(title).to_have_text("0 accepted, 2 rejected, 0 not judged (cave)")
    app.drop(dropped_zip("sum.zip", TESTS))
    expect(summary).to_be_in_viewport()
    expect(summary).to_contain_text("2 tests")
    app.page.get_by_label("Tolerance").fill("0.5")
    expect(summary).to_contain_text("0.5")
    expect(title).to_contain_text("(cave)")
    app.button("Judge all as sum").click()
    expect(title).to_have_text("0 accepted, 2 rejected, 0 not judged (sum)")
    expect(summary).to_be_hidden()

    classes = app.recent().filter(has_text="Class: loose files")
    expect(classes).to_contain_text(["judged on sum", "judged on cave"])
    classes.last.click()
    expect(title).to_contain_text("(cave)")
    expect(app.page.locator("#class-offer")).to_contain_text("Check sum")
    expect(summary).to_be_hidden()
    app.button("Close the class").click()
    expect(summary).to_be_visible()


def test_an_input_or_a_solution_from_recent_is_not_left_behind_the_table(app):
    app.paste("2\n1 1\n1 7\n0\n")
    app.open_tool("Judge code")
    app.paste("print('mine')", into=app.code)
    app.drop(dropped_zip("one.zip", {"ana.py": "print("}))  # a class of one
    expect(app.page.locator("#class-title")).to_contain_text("0 accepted, 1 rejected, 0 not")
    app.recent().filter(has_text="print('mine')").click()
    expect(app.code).to_be_visible()
    app.button("Whole table").click()
    app.recent().filter(has_text="2 / 1 1 / 1 7 / 0").click()
    expect(app.editor).to_be_visible()
    app.open_tool("Judge code")
    app.button("Close the class").click()


def test_students_are_told_apart_another_way_and_keep_their_marks(new_app, site):
    app = new_app().open(site.url)
    app.drop(dropped_zip("sum.zip", TESTS))
    app.page.get_by_label("Time limit (s)").fill("60")
    expect(app.page.locator("#own-summary")).to_contain_text("60 s")
    files = {"9A/Ana.py": SUM, "9A/Bob.py": "print(", "9B/Cris.py": "import time; time.sleep(999)"}
    app.drop(dropped_zip("class.zip", files))
    menu, names = app.page.get_by_label("Students"), rows(app).locator("button")
    expect(rows(app, "[data-verdict]")).to_have_count(2)
    menu.select_option("folder")  # while Cris's program runs
    expect(names).to_have_text(["9A", "9A", "9B"])
    menu.select_option("file")
    expect(names).to_contain_text(["Ana", "Bob", "Cris"])
    menu.select_option("platform")
    expect(app.notices).to_contain_text("No file here is named as a platform")
    expect(menu).to_have_value("file")
    app.button("Stop").click()
    expect(app.button("Judge the rest")).to_be_visible()
    verdicts = rows(app).locator("td:first-of-type")
    expect(verdicts).to_have_text(["accepted", "compile error", ""])
    expect(app.recent().filter(has_text="Class: ")).to_have_count(1)

    app.page.reload()
    expect(verdicts).to_have_text(["accepted", "compile error", ""])
    expect(names).to_contain_text(["Ana", "Bob", "Cris"])
    expect(app.page.locator("#class-foot")).to_contain_text("told apart by file name")
    expect(menu).to_be_hidden()


def test_the_proposal_of_folders_can_be_confirmed(app):
    files = {"ana/main.py": "import solver", "ana/solver.py": RIGHT["cave"], "ion/a.png": "\0"}
    app.drop(dropped_zip("class.zip", files))
    expect(rows(app).first).to_contain_text("it needs solver.py")
    menu = app.page.get_by_label("Students")
    expect(menu.locator(":checked")).to_have_text("by folder (proposed)")
    menu.select_option(label="by folder")
    expect(rows(app).locator("button")).to_have_text(["ana", "ion"])
    expect(menu.locator(":checked")).to_have_text("by folder")
    expect(rows(app).first).to_have_attribute("data-verdict", "accepted", timeout=60_000)
    app.menu.select_option("maze")
    app.button("Judge all as maze").click()
    expect(app.page.locator("#class-title")).to_contain_text("(maze)")
    expect(menu.locator(":checked")).to_have_text("by folder")
    app.button("Close the class").click()
    expect(app.page.locator("#stop")).to_be_hidden()


def show_stored(app, text):
    """Put a class in Recent, with an entry as the first release wrote it, and reload on to it."""
    app.recent()  # which makes the database
    app.page.evaluate(
        """async (text) => {
            const { id, name, rows } = JSON.parse(text);
            const request = indexedDB.open("gridwalk.recent");
            await new Promise((resolve) => { request.onsuccess = resolve; });
            const writing = request.result.transaction(["entries", "contents"], "readwrite");
            const about = { problem: name, solutions: rows.length };
            const entry = { kind: "class", family: id, about, id, key: id, time: 1, start: "" };
            writing.objectStore("entries").put({ ...entry, size: text.length }, id);
            writing.objectStore("contents").put(new Blob([text]), id);
            await new Promise((resolve) => { writing.oncomplete = resolve; });
            addEventListener("pagehide", () => sessionStorage.setItem("gridwalk.class.v1", id));
        }""",
        text,
    )
    app.page.reload()


def feedback_pages(app):
    report = ZipFile(io.BytesIO(app.download("Download marks and feedback")[1]))
    return [report.read(name).decode() for name in report.namelist() if name.endswith(".html")]


def test_a_class_of_version_1_opens_and_goes_on(new_app, site):
    app = new_app().open(site.url)
    show_stored(app, (ROOT / "tests/fixtures/class.v1.json").read_text("utf-8"))
    verdicts = ["wrong answer", "not judged", "compile error"]
    expect(rows(app).locator("td:first-of-type")).to_have_text(verdicts)
    expect(app.page.get_by_label("Students")).to_be_hidden()
    expect(app.page.locator("#class-by-fixed")).to_be_hidden()
    app.button("ana").click()
    expect(app.verdict).to_contain_text("start")
    report = ZipFile(io.BytesIO(app.download("Download marks and feedback")[1]))
    assert "<svg" in report.read("ana.html").decode()


def test_version_1_has_a_page_for_each_solution_and_its_problem_in_recent(new_app, site):
    app = new_app().open(site.url)
    stored = json.loads((ROOT / "tests/fixtures/class.v1.json").read_text("utf-8"))
    for row in stored["rows"]:
        row["solution"] |= {"student": "9A", "student_id": "class.zip/9A"}
    show_stored(app, json.dumps(stored | {"isRunning": False}))
    expect(app.recent().filter(has_text="Class: class.zip")).to_contain_text("judged on cave")
    app.button("Close").click()
    assert len(feedback_pages(app)) == 3


def test_a_class_of_version_2_opens(new_app, site):
    app = new_app().open(site.url)
    show_stored(app, (ROOT / "tests/fixtures/class.v2.json").read_text("utf-8"))
    expect(rows(app).locator("button")).to_have_text(["Ana Ruiz", "Ana Ruiz", "Bob Lee"])
    expect(rows(app, "[data-verdict=compile-error]")).to_have_count(3)
    expect(app.page.locator("#class-foot")).to_contain_text("by the platform's names")
    assert len(feedback_pages(app)) == 2
