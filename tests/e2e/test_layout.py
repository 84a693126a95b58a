"""Nothing that comes or goes moves the page, or covers the map."""

import pytest
from playwright.sync_api import expect

from tests.e2e.app import SAMPLES, App, cave
from tests.e2e.conftest import CONTEXT
from tests.e2e.site import Site

SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True},
    "small laptop": {"viewport": {"width": 1024, "height": 640}},
    "laptop": {},
}
LANDMARKS = ["#map", "#open", "#undo", "#problem", "#replay", "#edit", "#fit", "#copy", "#tabs"]


@pytest.fixture(scope="module", params=SCREENS)
def screen(request, browser):
    with Site() as site, browser.new_context(**CONTEXT | SCREENS[request.param]) as context:
        app = App(context.new_page()).open(site.url)
        # Safari does not scroll to make up for a shift.
        app.page.evaluate("document.documentElement.style.overflowAnchor = 'none'")
        yield app


@pytest.fixture
def app(screen):
    """One page for each screen, put back as it opened."""
    screen.leave_modes()
    screen.button("cave").click()
    screen.page.evaluate("scrollTo(0, 0)")
    screen.settle()
    yield screen
    assert screen.take_errors() == []


def places(app):
    """Of the landmarks, on the page rather than on the screen."""
    return app.page.evaluate(
        """(all) => all.map((id) => {
            const { x, y, width, height } = document.querySelector(id).getBoundingClientRect();
            return [id, ...[x, y + scrollY, width, height].map(Math.round)];
        })""",
        LANDMARKS,
    )


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] + 0.5 < b[at] + b[size] and b[at] + 0.5 < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_no_text_moves_the_page(app):
    before = places(app)
    for text in [*(text for text, _ in SAMPLES.values()), "2\n1 x\n", "", "?", cave(2, 1200)]:
        app.solve(text)
        assert places(app) == before, text[:20]


@pytest.mark.parametrize(
    "names",
    [
        ["maze", "lakes", "cave", "Next case", "Replay", "Edit", "Edit", "Zoom in", "Share"],
        ["Edit", "Blank grid", "Undo edit", "Redo edit"],
    ],
    ids=["viewing", "editing"],
)
def test_a_button_stays_under_the_finger(app, names):
    before = places(app)
    for name in names:
        button = app.button(name)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        button.click()
        app.settle()
        assert (button.bounding_box(), places(app)) == (box, before), name
        assert not any(overlap(button, each) for each in app.page.locator(".notice").all()), name
    app.leave_modes()  # while editing, a hint takes the place of the task
    app.button("Statement").click()
    app.page.keyboard.press("Escape")
    assert places(app) == before


def test_hints_and_notices_keep_off_the_map(app):
    app.drop(("maze.png", b"", "image/png"))
    app.button("Replay").focus()
    app.page.keyboard.press("Shift+Tab")
    expect(app.map).to_be_focused()
    expect(app.page.locator("#map-keys")).to_be_visible()
    assert not overlap(app.page.locator("#map-keys"), app.map)
    expect(app.notices).to_contain_text("maze")
    furthest = app.page.evaluate("document.documentElement.scrollHeight - innerHeight")
    for y in range(0, min(furthest + 25, 1000), 25):
        app.page.evaluate("y => scrollTo(0, y)", y)
        app.settle()
        assert not overlap(app.notices, app.map), y
        expect(app.notices).to_be_in_viewport(ratio=0.95)


def test_tidy_stays_in_view_under_many_notes(app):
    app.solve("Sample input\n" + "2\n1,  2\n34\n1\n5\n" * 6 + "0\n7 7\n")
    for _ in ("closed", "open"):
        is_cut = app.page.locator("#notes").evaluate("e => e.scrollHeight > e.clientHeight")
        assert is_cut or app.page.viewport_size == CONTEXT["viewport"], "too few notes to hide it"
        expect(app.button("Tidy")).to_be_in_viewport(ratio=0.99)
        app.page.locator("#strict-line").press("Enter")


def test_only_those_with_a_keyboard_are_told_of_keys(app):
    has_mouse = app.page.viewport_size != SCREENS["phone"]["viewport"]
    app.button("Edit").click()
    assert ("keyboard" in app.page.locator("#edit-hint").inner_text()) == has_mouse
    app.button("Replay").focus()
    app.page.keyboard.press("Shift+Tab")
    assert "keyboard" in app.page.locator("#edit-hint").inner_text()


@pytest.mark.parametrize("tool", ["Check output", "Judge code"])
def test_no_sample_button_is_cut_beside_a_tool(new_app, site, tool):
    app = new_app().open_without_python(site.url)
    app.open_tool(tool)
    for width in (900, 1024, 1280, 1366):
        app.page.set_viewport_size({"width": width, "height": 720})
        expect(app.button("cave")).to_be_in_viewport(ratio=0.99)
