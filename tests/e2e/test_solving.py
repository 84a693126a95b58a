"""The main job: paste input, and get the exact output beside the map."""

import pytest
from playwright.sync_api import expect

import gridwalk
from tests.e2e.app import SAMPLES, cave


def test_opens_on_a_solved_sample_in_a_worker(new_app, site):
    app = new_app().open(site.url)
    assert app.text() == SAMPLES["cave"][0]
    app.expect_output(SAMPLES["cave"][1])
    assert app.page.workers[0].url.startswith("blob:")
    assert all(size for _, size in site.sent), "something was asked for outside the sub-path"


@pytest.mark.parametrize("name", SAMPLES)
def test_sample_buttons(app, name):
    app.paste("")
    app.button(name).click()
    app.expect_output(SAMPLES[name][1])
    expect(app.page.locator("#map-title")).to_contain_text(name.title())
    expect(app.page.locator("#problem option:checked")).to_have_text(f"auto: {name}")
    expect(app.page.locator("#strict-valid")).to_be_visible()


def test_text_pasted_while_python_loads_is_solved(new_app, site):
    app = new_app()
    release = site.hold(".wasm")
    app.page.goto(site.url)
    expect(app.page.get_by_role("progressbar")).to_be_visible()
    app.editor.fill(SAMPLES["lakes"][0])
    assert app.output.text_content() == ""
    release.set()
    app.expect_output(SAMPLES["lakes"][1])
    expect(app.page.get_by_role("progressbar")).to_be_hidden()


def test_typing_solves_and_never_restarts_python(app):
    worker = app.python()
    app.paste("")
    app.page.keyboard.type("2\n1 2\n3 4\n0")
    app.expect_output("Problem 1: 7\n")
    assert app.python() is worker


def test_an_old_answer_leaves_with_the_first_keystroke(app):
    app.editor.focus()
    with app.slow_solves():
        seen = app.page.evaluate(
            """async () => {
                document.execCommand("insertText", false, "7");
                await new Promise(requestAnimationFrame);
                return [document.querySelector("#output").textContent, copy.disabled];
            }"""
        )
    assert seen == ["", True]


def test_the_problem_can_be_overridden(app):
    text = "2\n0 1\n0 0\n0\n"
    app.solve(text)
    app.expect_output("Problem 1: 0\n")
    expect(app.messages).to_contain_text("lakes")
    app.solve(text, "lakes")
    app.expect_output("1\n1 1\n2 1\n2 2\n")


def test_choosing_a_case_marks_its_lines(app):
    app.solve(SAMPLES["maze"][0])
    app.button("Next case").click()
    app.page.get_by_label("Case", exact=True).fill("2")
    expect(app.output.locator("mark")).to_have_js_property(
        "textContent", "+-+-+\n|   |\n+ + +\n|   |\n+-+-+\n0\n"
    )
    expect(app.caption).to_contain_text("breaks no wall")
    app.expect_output(SAMPLES["maze"][1])
    app.button("Previous case").click()
    expect(app.caption).to_contain_text("breaks 1 wall")


@pytest.mark.parametrize(("name", "file"), [("lakes", "lacuri.out"), ("maze", "maze.out")])
def test_copy_and_download(app, name, file):
    text, output = SAMPLES[name]
    app.solve(text)
    app.button("Copy").click()
    expect(app.notices).to_contain_text("Output copied")
    assert app.clipboard() == output
    assert app.download("Download") == (file, output.encode())


def test_an_error_is_marked_and_its_message_leads_to_it(app):
    app.solve("😀😀 heading\n2\n1 2\n3 O\n0\n")
    app.expect_output("")
    expect(app.page.locator("#editor .cm-lintRange-error")).to_have_text("O")
    app.messages.get_by_role("button", name="4:3 error").click()
    app.page.keyboard.type("4")
    app.expect_output("Problem 1: 7\n")


def test_user_text_stays_text(app):
    app.solve("2\n1 <img/src=x>\n3 4\n0\n")
    expect(app.messages).to_contain_text("<img/src=x>")
    expect(app.messages.locator("img")).to_have_count(0)


def test_an_input_with_no_case_has_an_empty_answer(app):
    app.solve("0\n")
    app.expect_output("")
    expect(app.messages).to_contain_text("note")


def test_a_megabyte_of_output_is_exact(app):
    text = ("100\n" + ("19 " * 99 + "19\n") * 100) * 30 + "0\n"
    output = gridwalk.solve(text).output
    assert len(output) > 1_100_000
    app.solve(text)
    assert app.output.text_content() == output


def test_stale_work_gives_way_to_new_text(app):
    worker = app.python()
    app.hold_next_solve()
    app.paste(cave(3))
    expect(app.button("Cancel")).to_be_visible()
    app.button("lakes").click()
    app.expect_output(SAMPLES["lakes"][1])
    assert app.python() is not worker


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1024, 600), (375, 667)])
def test_layout(app, width, height):
    app.solve(SAMPLES["maze"][0])
    app.page.set_viewport_size({"width": width, "height": height})
    boxes = [app.page.locator(f"#{p}-panel").bounding_box() for p in ("input", "map", "output")]
    scroll = app.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
    assert scroll[0] <= width
    if width > 900:
        assert len({box["y"] for box in boxes}) == 1
        assert scroll[1] <= height
    else:
        assert len({box["x"] for box in boxes}) == 1
    app.page.set_viewport_size({"width": 1366, "height": 768})
