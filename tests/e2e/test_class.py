"""A class on the page: its table, its open row, its report, and its life across reloads."""

import csv
import io
import re
import struct
import zlib
from zipfile import ZipFile, ZipInfo

from playwright.sync_api import expect

from tests.e2e.app import SAMPLES
from tests.e2e.site import ROOT
from tests.e2e.test_judge_panel import FAULTY, JAVA, choose, zipped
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
    files = {"a.py": "print(", "b.py": "import time; time.sleep(99)", "c.py": "print(1", "d.rs": ""}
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
    expect(app.verdict).to_have_attribute("data-verdict", "time-limit", timeout=180_000)
    expect(rows(app, "[data-verdict]")).to_have_count(4)
    expect(rows(app, "[aria-current]")).to_contain_text("tests not run")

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


def test_a_class_of_version_1_opens_and_goes_on(new_app, site):
    app = new_app().open(site.url)
    app.recent()  # which makes the database
    app.page.evaluate(
        """async (text) => {
            const { id } = JSON.parse(text);
            const request = indexedDB.open("gridwalk.recent");
            await new Promise((resolve) => { request.onsuccess = resolve; });
            const writing = request.result.transaction("contents", "readwrite");
            writing.objectStore("contents").put(new Blob([text]), id);
            await new Promise((resolve) => { writing.oncomplete = resolve; });
            addEventListener("pagehide", () => sessionStorage.setItem("gridwalk.class.v1", id));
        }""",
        (ROOT / "tests/fixtures/class.v1.json").read_text("utf-8"),
    )
    app.page.reload()
    verdicts = ["wrong answer", "not judged", "compile error"]
    expect(rows(app).locator("td:first-of-type")).to_have_text(verdicts)
    app.button("ana").click()
    expect(app.verdict).to_contain_text("start")
    report = ZipFile(io.BytesIO(app.download("Download marks and feedback")[1]))
    assert "<svg" in report.read("ana.html").decode()
