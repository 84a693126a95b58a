"""What the canvas shows."""

import pytest

from tests.e2e.app import ALARM, PATH, SAMPLES, SQUARE_LAKE, cave

INK = (0x1D, 0x20, 0x27)
LAND, NOT_SQUARE = (0xF4, 0xF0, 0xE4), (0xF3, 0xBD, 0x77)


def along(board, start, end):
    """The colours on the middle of a straight line between two (row, column) points."""
    shares = [k / 50 for k in range(5, 46)]
    return {
        board.colour(*(a + (b - a) * t for a, b in zip(start, end, strict=True))) for t in shares
    }


def test_cave_has_its_path_on_a_heat_map(app):
    app.solve("3\n5 5 4\n3 9 1\n3 2 7\n0\n")
    board = app.board(3)
    assert {board.colour(*step) for step in [(1.5, 1), (2.5, 1), (3, 1.5), (3, 2.5)]} == {PATH}
    assert board.colour(1, 1.6) != PATH
    by_cost = [(2, 3), (3, 2), (2, 1), (1, 3), (1, 2), (3, 3), (2, 2)]
    lightness = [sum(board.colour(row - 0.35, column - 0.35)) for row, column in by_cost]
    assert lightness == sorted(set(lightness), reverse=True)
    assert len(along(board, (2, 1.7), (2, 2.3))) > 1, "the 9 is written in its cell"


def test_maze_has_walls_a_break_and_dashes(app):
    app.solve("4\n11 13 10 15\n9 19 9 8\n11 15 11 15\n4 8 9 8\n0\n")
    board = app.board(4)
    assert INK in along(board, (2, 1.4), (2, 1.6))
    assert INK not in along(board, (3, 1.4), (3, 1.6))
    assert board.colour(2.5, 4) == ALARM
    assert board.colour(1, 2.5) == PATH
    app.solve("2\n11 16\n4 8\n0\n")  # only the later cell declares the wall in the first row
    dashes = along(app.board(2), (0.5, 1.5), (1.5, 1.5))
    assert min(map(sum, dashes)) < 200 < 600 < max(map(sum, dashes))


def test_lakes_are_told_apart(app):
    text, output = SAMPLES["lakes"]
    app.solve(text)
    board = app.board(6)
    cells = [tuple(map(int, line.split())) for line in output.splitlines()[1:]]
    assert {board.colour(*cell) for cell in cells} == {PATH}
    assert (board.colour(2.3, 2.3), board.colour(3.3, 1.3)) == (SQUARE_LAKE, LAND)
    app.solve(text.replace("1 1 0 0 1 0", "0 1 0 0 1 0"))
    board = app.board(6)
    hatched = along(board, (4.7, 0.6), (4.7, 1.4))
    assert NOT_SQUARE in hatched
    assert len(hatched) > 1
    assert board.colour(1, 2) != PATH


@pytest.mark.parametrize(("text", "side"), [("1\n19\n0\n", 1), (cave(125), 125)], ids=["1", "125"])
def test_the_smallest_and_largest_show_their_ends(app, text, side):
    app.solve(text)
    board = app.board(side)
    assert board.scale >= 3
    assert board.colour(1, 1) == board.colour(side, side) == PATH


def test_the_canvas_has_a_pixel_for_each_device_pixel(new_app, site):
    app = new_app(device_scale_factor=2, color_scheme="dark").open(site.url)
    image = app.pixels()
    assert image.width == round(app.map.bounding_box()["width"] * 2)
    assert sum(image.getpixel((0, 0))) < 100
