"""Painters draw the path that they are given, and know no rule of the problem."""

from tests.e2e.site import ROOT, Site

NUMBERED_CELLS = """async ([url, path]) => {
    const { lakes } = await import(`${url}solve/views/map/lakes.js`);
    const { Scene } = await import(`${url}solve/views/map/scene.js`);
    const { currentPalette } = await import(`${url}solve/views/map/palette.js`);
    const values = new Uint8Array(9);
    const picture = { side: 3, values, path, layers: { kinds: values } };
    const camera = { width: 300, height: 300, density: 1, scale: 100, left: 0, top: 0 };
    const context = document.createElement("canvas").getContext("2d");
    const cells = [];
    context.fillText = (_, x, y) => cells.push(Math.floor(y / 100) * 3 + Math.floor(x / 100));
    const scene = new Scene(context, camera, picture, currentPalette());
    lakes.prepare(picture, currentPalette()).ground(scene, path.length);
    return cells;
}"""


def test_a_path_round_lakes_may_turn_any_way(new_app):
    page = new_app().page
    with Site(ROOT / "static") as site:
        page.goto(f"{site.url}style.css")
        assert page.evaluate(NUMBERED_CELLS, [site.url, [0, 1, 4, 3, 6, 7, 8]]) == [2, 5]
