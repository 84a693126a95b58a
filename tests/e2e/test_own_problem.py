"""The user's own problem: opening it, its answers, judging against it, and keeping it."""

import io
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.e2e.app import SAMPLES

READ = "input()\nrow = [int(word) for word in input().split()]\n"
RIGHT, WRONG = READ + "print(sum(row))\n", READ + "print(sum(set(row)))\n"
TESTS = {"1.in": "1\n7\n", "1.out": "7\n", "2.in": "5\n1 2 3 3 4\n", "2.out": "13\n"}
JURY = {
    "reference.py": RIGHT,
    "validator.ctd": "INT(1, 9, n) NEWLINE REP(n, SPACE) INT(1, 9) END NEWLINE",
}


def zipped(name, files):
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return name, data.getvalue(), "application/zip"


def test_a_dropped_zip_answers_shrinks_and_survives_a_reload(new_app, site):
    app = new_app().open(site.url)
    app.drop(zipped("sum.zip", TESTS | JURY))
    expect(app.page.locator("#own-summary")).to_contain_text("2 tests")
    app.expect_output("7\n")
    expect(app.map).to_be_hidden()
    expect(app.button("Make tests")).to_be_hidden()

    app.paste("2\n4 5\n")
    app.page.reload()
    app.expect_output("9\n")
    expect(app.menu).to_have_value("own")

    assert "wrong answer (sum" in app.judge("own", WRONG)
    count, first, second = app.text().split()
    assert (count, first) == ("2", second)
    app.expect_output(f"{2 * int(first)}\n")
    expect(app.recent().filter(has_text="Problem: sum")).to_contain_text("2 tests")


def test_plain_tests_check_an_output_with_the_users_tolerance(app):
    app.drop(*((name, text.encode(), "") for name, text in TESTS.items()))
    app.expect_output("7\n")
    app.open_tool("Check output")
    app.paste("7.2", into=app.yours)
    verdict = app.page.locator("#check-verdict")
    expect(verdict).to_contain_text("wrong answer")
    app.page.get_by_label("Tolerance").fill("0,5")
    expect(verdict).to_contain_text("the output is right")

    app.paste("3 4\n#..#\n.##.\n#...\n")
    expect(app.page.locator("#output-words")).to_contain_text("no reference solution")
    expect(app.map).to_be_visible()
    app.button("Summary").click()
    expect(app.map).to_be_hidden()


def test_a_failing_test_keeps_its_bytes_and_a_cut_output_shows_that_it_is(app):
    given = "el niño cumple un año\n".encode("cp1252")
    app.drop(zipped("echo.zip", {"1.in": given, "1.out": "7\n"}))
    app.expect_output("7\n")
    source = f"import sys\nassert sys.stdin.buffer.read() == {given!r}\nprint('7\\n' * 1_500_000)"
    assert "Only the first 2 MB" in app.judge("own", source)
    assert app.text(app.yours).endswith("7\n…")
    assert app.download("Download the input")[1] == given


def test_files_that_nobody_stated_are_given_and_a_recursion_is_named(app):
    app.drop(zipped("seven.zip", {"1.in": "7\n", "1.out": "7\n"}))
    app.expect_output("7\n")
    said = app.judge("own", "open('sum.out', 'w').write(open('sum.in').read())")
    assert "it passes" in said
    assert "read from sum.out" in said
    source = "import sys\nsys.setrecursionlimit(10**9)\nf = lambda n: f(n + 1) + 1\nf(0)"
    assert "line 3: the recursion" in app.judge("own", source).lower()


def test_a_refused_problem_changes_nothing(app):
    files = {f"data/secret/{name}".replace(".out", ".ans"): text for name, text in TESTS.items()}
    app.drop(zipped("guess.zip", files | {"problem.yaml": "validation: custom interactive\n"}))
    expect(app.notices).to_contain_text("Interactive problems")
    app.expect_output(SAMPLES["cave"][1])
    expect(app.menu).to_have_value("")
