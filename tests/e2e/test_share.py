"""Share links, and the map as a picture."""

import base64
import io
import zlib

from PIL import Image
from playwright.sync_api import expect

from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.suite import generate
from tests.e2e.app import PATH, SAMPLES, cave
from tests.e2e.site import DIST, ROOT

FIXTURE = (ROOT / "tests/fixtures/link.v1.txt").read_text().strip()
FIXTURE_TEXT = "예제\n2\n0 1\n0 0\n2\n1 2\n3 4\n0\n"


def test_a_link_carries_the_largest_cave_with_its_problem_and_case(app, new_app):
    text = generate(PROBLEMS["cave"], "largest", None, 1).removesuffix("0\n") + "2\n1 2\n3 4\n0\n"
    app.solve(text, "cave")
    app.button("Next case").click()
    app.button("Share").click()
    expect(app.notices).to_contain_text("Link copied")
    link = app.clipboard()
    assert len(link) < 16_000
    other = new_app().open(link)
    expect(other.output.locator("mark")).to_have_text("Problem 2: 7")
    expect(other.page.get_by_label("Problem")).to_have_value("cave")
    assert other.text() == text


def test_a_link_of_version_1_opens_whole_and_spares_the_draft(new_app, site):
    app = new_app().open(site.url)
    app.solve(SAMPLES["maze"][0])
    app.page.goto(site.url + FIXTURE)
    expect(app.output.locator("mark")).to_have_text("Problem 2: 7")
    app.page.reload()
    expect(app.output.locator("mark")).to_have_text("Problem 2: 7")
    expect(app.page.get_by_label("Problem")).to_have_value("cave")
    assert app.text() == FIXTURE_TEXT
    app.button("Undo").click()
    app.expect_output(SAMPLES["maze"][1])
    expect(app.page).to_have_url(site.url)


def test_back_leaves_a_link_and_forward_opens_it_again(new_app, site):
    app = new_app().open(site.url)
    app.solve(SAMPLES["maze"][0])
    app.page.goto(site.url + "#v1.%%%")
    expect(app.notices).to_contain_text("cannot be opened")
    app.page.goto(site.url + FIXTURE)
    app.expect_output("Problem 1: 0\nProblem 2: 7\n")
    expect(app.notices).to_be_empty()
    app.page.go_back()
    app.expect_output(SAMPLES["maze"][1])
    app.page.go_forward()
    app.expect_output("Problem 1: 0\nProblem 2: 7\n")


def test_a_bad_link_is_explained_and_costs_nothing(app):
    app.page.evaluate("fragment => { location.hash = fragment; }", FIXTURE[:-6])
    expect(app.notices).to_contain_text("damaged")
    assert app.text() == SAMPLES["cave"][0]


def test_a_link_that_unpacks_past_the_limit_is_refused(app):
    packed = base64.urlsafe_b64encode(zlib.compress(b"{}\n" + b"0" * 51_000_000, 1)).decode()
    app.page.evaluate("fragment => { location.hash = fragment; }", f"#v1.{packed}")
    expect(app.notices).to_contain_text("limit of 50 MB")


def test_from_disk_the_input_file_is_offered(new_app):
    app = new_app().open((DIST / "gridwalk.html").as_uri())
    app.solve(SAMPLES["lakes"][0])
    app.button("Share").click()
    expect(app.notices).to_contain_text("would not travel")
    assert app.download("Save the input") == ("lacuri.in", SAMPLES["lakes"][0].encode())


def test_too_large_for_a_link_goes_with_its_input(app):
    app.open_file(cave(125, cases=170).encode())
    app.button("Share").click()
    expect(app.notices).to_contain_text("too large for a link")
    app.button("Close file").click()
    expect(app.notices).to_be_empty()


def test_the_whole_map_is_saved_whatever_the_zoom(app):
    fitted = app.download("Save as PNG")
    app.button("Zoom in").click()
    assert app.download("Save as PNG") == fitted
    assert fitted[0] == "cave-1.png"
    image = Image.open(io.BytesIO(fitted[1])).convert("RGB")
    assert PATH in {colour for _, colour in image.getcolors(10**6)}
