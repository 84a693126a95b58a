"""Input as people bring it: pasted, opened, dropped, messy and huge."""

import pytest
from playwright.sync_api import expect

import gridwalk
from tests.e2e.app import SAMPLES, cave
from tests.inputs import NOTED, REFUSED, SAME


def bring(app, data, problem):
    if isinstance(data, bytes):
        app.paste("")
        app.open_file(data)
        expect(app.notices).to_contain_text("Opened")
        app.page.get_by_label("Problem").select_option(problem or "")
        app.settle()
    else:
        app.solve(data, problem or "")


def test_examples_that_have_an_answer(running_app):
    for example in SAME + NOTED:
        name, data, problem, output = example
        bring(running_app, data, problem)
        assert running_app.output.text_content() == output, name
        assert example in SAME or running_app.messages.locator(".note").count(), name


def test_examples_that_are_refused(running_app):
    for name, data, problem, line in REFUSED:
        bring(running_app, data, problem)
        assert running_app.output.text_content() == "", name
        message = running_app.messages.locator(".error").text_content()
        assert message.startswith(f"{line}:" if line else ""), name


def test_a_dropped_file_is_decoded_by_python_and_can_be_undone(app):
    data = list(SAMPLES["lakes"][0].replace("\n", "\r\n").encode("utf-16"))
    transfer = app.page.evaluate_handle(
        """data => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(data)], "lacuri.in"));
            return transfer;
        }""",
        data,
    )
    app.editor.dispatch_event("drop", {"dataTransfer": transfer})
    app.expect_output(SAMPLES["lakes"][1])
    expect(app.page.locator("#breaches")).to_contain_text("UTF-16")
    app.button("Undo").click()
    assert app.text() == SAMPLES["cave"][0]


def test_strict_line_lists_breaches_and_tidy_can_be_undone(app):
    messy = "Sample input\n2\n1,  2\n34\n"
    app.solve(messy)
    app.page.locator("#strict-line").click()
    expect(app.page.locator("#breaches")).to_contain_text("3:3 breach found several spaces")
    app.button("Tidy").click()
    expect(app.page.locator("#strict-valid")).to_be_visible()
    assert app.text() == "2\n1 2\n3 4\n0\n"
    app.page.keyboard.press("ControlOrMeta+z")
    assert app.text() == messy


def test_a_large_file_shows_progress_and_stays_out_of_the_editor(app):
    text = ("100\n" + ("19 " * 99 + "19\n") * 100) * 180 + "0\n"
    output = gridwalk.solve(text).output
    app.open_file(text.encode(), "large.in")
    expect(app.status).to_contain_text("of 180 cases")
    expect(app.page.locator("#big-file")).to_contain_text("large.in (5.4 MB)")
    app.settle()
    expect(app.page.locator("#output-cut")).to_be_visible()
    assert output.startswith(app.output.text_content())
    assert app.download("Download")[1] == output.encode()
    app.button("Copy").click()
    expect(app.notices).to_contain_text("Output copied")
    assert app.clipboard() == output
    app.button("Close file").click()
    app.expect_output(SAMPLES["cave"][1])


def test_a_long_solve_can_be_cancelled_and_taken_up_again(app):
    app.open_file(cave(125, cases=300).encode())
    app.button("Cancel").click()
    expect(app.status).to_have_text("Cancelled.")
    assert app.output.text_content() == ""
    app.button("Retry").click()
    app.expect_output("".join(f"Problem {k}: 250\n" for k in range(1, 301)))
    app.button("Close file").click()


@pytest.mark.parametrize("what", ["50 MB", "2,000"])
def test_limits(app, what):
    app.open_file(b"1 " * 26_000_000 if what == "50 MB" else b"2001\n1 2\n")
    expect(app.messages.locator(".error")).to_contain_text(what)
    app.button("cave").click()
