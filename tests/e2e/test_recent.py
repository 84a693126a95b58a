"""Recent destroys nothing silently, and gives everything back as a file."""

import base64
import io
from pathlib import Path
from random import Random
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.e2e.app import App, cave
from tests.e2e.test_judge_panel import choose
from tests.e2e.test_judge_panel import zipped as zipped_class
from tests.e2e.test_own_problem import RIGHT, TESTS, zipped
from tests.e2e.test_search import part


def row(app, text):
    return app.page.locator("#recent-list li").filter(has_text=text)


def press(app, text, name):
    row(app, text).get_by_role("button", name=name, exact=True).click()


def downloaded(app, text):
    with app.page.expect_download() as event:
        press(app, text, "Download")
    return event.value.suggested_filename, Path(event.value.path()).read_bytes()


def test_a_double_click_deletes_one_row_and_no_key_reaches_the_editor(new_app, site):
    app = new_app().open_without_python(site.url)
    for text in ("first", "second", "third"):
        app.paste(text)
    app.page.keyboard.type("!")
    entries = app.recent()
    before = row(app, "first").bounding_box()
    row(app, "second").get_by_role("button", name="Delete").dblclick()
    expect(row(app, "Deleted")).to_have_count(1)
    expect(entries).to_have_count(3)
    assert row(app, "first").bounding_box() == before
    app.page.keyboard.press("ControlOrMeta+z")
    app.page.evaluate("document.activeElement.blur()")
    app.page.keyboard.press("ControlOrMeta+z")
    press(app, "Deleted", "Restore")
    assert downloaded(app, "second") == ("input.in", b"second")
    press(app, "first", "Delete")
    app.button("Close").click()
    assert (app.text(), app.kept()) == ("third!", ["third!", "third", "second"])


def test_a_class_and_its_problem_are_downloaded_and_neither_goes_silently(new_app, site):
    app = new_app().open(site.url)
    app.drop(*((name, text.encode(), "") for name, text in TESTS.items()))
    app.expect_output("7\n")
    app.page.get_by_label("Tolerance").fill("0.5")
    files = {"ana/main.py": f"import util\n{RIGHT}", "ana/util.py": "N = 1", "bo/a.py": "print("}
    choose(app, "Open code or a zip", zipped_class(files))
    expect(app.page.locator("#class-title")).to_contain_text("1 accepted, 1 rejected")
    app.button("Close the class").click()

    app.recent()
    marked = ZipFile(io.BytesIO(downloaded(app, "Class: ")[1]))
    assert {path: marked.read(f"code/{path}").decode() for path in files} == files
    assert b"accepted" in marked.read("marks.csv")
    assert b"accepted" in ZipFile(marked.open("marks.xlsx")).read("xl/sharedStrings.xml")
    name, data = downloaded(app, "Problem: ")
    problem = ZipFile(io.BytesIO(data))
    assert {path: problem.read(path).decode() for path in TESTS} == TESTS
    assert b'"tolerance": 0.5' in problem.read("gridwalk-settings.json")
    press(app, "Problem: ", "Delete")
    expect(row(app, "Deleted")).to_contain_text("The class class.zip needs this problem")
    app.button("Close").click()

    app.page.reload()
    app.recent().filter(has_text="Class: ").click()
    expect(app.notices).to_contain_text("needs the problem tests")
    app.drop((name, data, "application/zip"))
    app.button("Judge all as tests").click()
    expect(app.button("Judge all as tests")).to_be_hidden()
    expect(app.page.locator("#class-title")).to_contain_text("1 accepted, 1 rejected")
    app.button("Close the class").click()
    app.recent()
    assert downloaded(app, "Problem: ") == (name, data)


def test_an_edit_leaves_the_version_of_a_problem_that_another_tab_has(new_app, site):
    app = new_app().open(site.url)
    app.menu.select_option("own")

    def edit(answer):
        app.paste(f"print({answer})", into=part(app, "reference"))
        app.paste("1")
        app.expect_output(f"{answer}\n")

    edit(1)
    edit(2)
    other = App(app.page.context.new_page()).open(site.url)
    other.recent().filter(has_text="Problem: ").click()
    other.paste("1")
    other.expect_output("2\n")
    edit(3)
    expect(app.recent().filter(has_text="Problem: ")).to_have_count(2)
    other.page.reload()
    other.expect_output("2\n")


def test_with_no_room_for_a_problem_the_page_asks_and_drops_nothing(new_app, site):
    app = new_app()
    app.page.goto(site.url + "licenses.txt")
    browser = app.page.context.new_cdp_session(app.page)

    def allow(size):
        quota = {"origin": app.page.evaluate("origin"), "quotaSize": size}
        browser.send("Storage.overrideQuotaForOrigin", quota)

    allow(8_000_000)
    # The offline site would compete for the room.
    app.page.add_init_script("delete Navigator.prototype.serviceWorker")
    app.open(site.url).paste(cave(2))

    def bring(name, size):
        noise = base64.b64encode(Random(name).randbytes(size)).decode()
        file, data, kind = zipped(f"{name}.zip", TESTS | {"1.out": name, "2.in": f"long {noise}"})
        chooser = app.page.locator("#own-choose-files")
        chooser.set_input_files({"name": file, "mimeType": kind, "buffer": data})
        expect(app.output).to_have_text(name)

    bring("old", 3_600_000)
    bring("small", 1)
    bring("new", 3_600_000)
    expect(app.notices).to_contain_text("no room in Recent for new")
    app.button("Choose what to delete").click()
    expect(app.page.locator("#recent-list li")).to_have_count(4)
    expect(row(app, "Problem: new")).to_contain_text("Not stored")
    assert downloaded(app, "Problem: new")[0] == "new.zip"
    press(app, "Problem: old", "Delete")
    allow(12_000_000)  # Chromium may take over a minute to give the deleted one's room back
    app.button("Close").click()
    expect(app.recent()).to_have_count(3)
    expect(row(app, "Problem: new")).not_to_contain_text("Not stored")
    expect(app.notices).not_to_contain_text("no room")
    app.page.reload()
    expect(app.recent().filter(has_text="Problem: new")).to_have_count(1)


def test_a_reload_shows_a_large_file_again(new_app, site, tmp_path):
    app, path = new_app().open_without_python(site.url), tmp_path / "big.in"
    path.write_text(cave(100, cases=500))
    app.paste("before")
    app.page.locator("#file").set_input_files(path)
    for _ in range(2):
        app.recent()  # which waits until all is written
        app.page.reload()
        expect(app.page.locator("#big-file")).to_contain_text("big.in (10.0 MB)")
    app.recent()
    assert downloaded(app, "big.in") == ("big.in", path.read_bytes())
    app.button("Close").click()
    app.page.locator("#close-file").click()
    assert app.text() == "before"
