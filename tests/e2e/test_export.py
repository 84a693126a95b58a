"""The page saves the very bytes that the command line writes."""

import pytest

from gridwalk.cli import main
from gridwalk.grids import PROBLEMS
from tests.e2e.site import DIST

BUTTONS = {"icpc": "Save the problem package", "tests": "Save all tests as a zip"}


def compare(app, folder, name, form):
    app.menu.select_option(name)
    file, data = app.download(BUTTONS[form])
    assert file == (f"{name}.zip" if form == "icpc" else f"{name}-tests.zip")
    assert main(["export", name, str(folder / file), "--format", form]) == 0
    is_same = data == (folder / file).read_bytes()  # pytest would take minutes to show how not
    assert is_same, file


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_page_and_the_command_agree(app, tmp_path, name):
    app.open_tool("Make tests")
    app.page.get_by_role("spinbutton", name="Seed").fill("42")
    for form in BUTTONS:
        compare(app, tmp_path, name, form)


def test_the_single_file_exports(new_app, tmp_path):
    app = new_app()
    app.open((DIST / "gridwalk.html").as_uri())
    app.open_tool("Make tests")
    compare(app, tmp_path, "lakes", "icpc")
