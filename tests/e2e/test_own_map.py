"""The map of a grid or a graph that is found in an input of the user's own problem."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

WALL = (0x3A, 0x3F, 0x4B)
VERTEX = (0x55, 0x38, 0xD6)


def test_a_found_grid_is_drawn_inspected_and_saved(app):
    app.drop(("1.in", b"2\n2 5\n#####\n#S..E\n4 2\n#.\n#.\n#.\n.E\n", ""), ("1.out", b"3\n", ""))
    expect(app.caption).to_have_text("The input has a grid of 2 × 5 from line 3.")
    expect(app.page.locator("#legend li")).to_have_text(["“#”", "“.”", "“E”", "“S”"])
    expect(app.button("Replay")).to_be_hidden()
    expect(app.button("Edit")).to_be_hidden()

    app.map.press("End")
    expect(app.inspected).to_have_text("Row 2, column 5: “E”. It is on line 4 of the input.")
    expect(app.editor.locator(".cell-number")).to_have_text("E")
    image = Image.open(io.BytesIO(app.download("Save as PNG")[1])).convert("RGB")
    assert image.width > image.height
    assert max(image.getcolors(1 << 16), key=lambda each: each[0] * (sum(each[1]) < 700))[1] == WALL

    app.button("Next case").click()
    expect(app.caption).to_contain_text("4 × 2")
    app.map.press("End")
    expect(app.inspected).to_contain_text("Row 4, column 2: “E”")

    app.paste("3\n10 20 50\n")
    expect(app.map).to_be_hidden()
    app.solve("1\n5\n0\n", "cave")
    expect(app.button("Replay")).to_be_visible()
    expect(app.button("Edit")).to_be_visible()


def test_a_found_graph_is_drawn_described_and_saved(app):
    app.drop(
        ("1.in", b"2\n4 2\n1 2 5\n3 1 7\n3 3\n1 2 4\n2 1 6\n3 3 9\n", ""), ("1.out", b"3\n", "")
    )
    expect(app.caption).to_have_text("From line 2, read as edges on the vertices 1 to 4.")
    canvas = app.page.locator("canvas#map")
    expect(canvas).to_have_accessible_description(re.compile("Edge from 3 to 1, with weight 7"))
    expect(app.page.locator("#map-keys")).to_be_hidden()
    canvas.click()
    expect(app.inspected).to_be_empty()

    def vertex_area(png):
        colours = Image.open(io.BytesIO(png)).convert("RGB").getcolors(1 << 16)
        return sum(count for count, colour in colours if colour == VERTEX)

    assert vertex_area(canvas.screenshot()) > 500
    four = vertex_area(app.download("Save as PNG")[1])
    app.button("Next case").click()
    expect(app.caption).to_contain_text("vertices 1 to 3")
    assert round(4 * vertex_area(app.download("Save as PNG")[1]) / four) == 3
