"""Points that are set in the summary give a score, here to a function that a grader calls."""

from playwright.sync_api import expect

from tests.e2e.app import PATIENCE
from tests.e2e.test_own_problem import zipped
from tests.unit.test_points_and_graders import GRADER, PYTHON_GRADER, RIGHT, TESTS


def test_points_from_the_summary_give_a_score(new_app, site):
    app = new_app()
    app.open(site.url).drop(zipped("twice.zip", TESTS | GRADER | PYTHON_GRADER))
    app.expect_output("2\n")
    app.page.get_by_label("Points for easy").fill("30")
    app.page.get_by_label("Points for hard").fill("70")
    app.page.get_by_label("Points for hard").blur()
    expect(app.page.locator("#own-summary")).to_contain_text("worth 70", timeout=PATIENCE)
    assert "Score: 30/100" in app.judge("own", RIGHT.replace("2 * n", "2 * n % 100"))
    expect(app.verdict.get_by_role("row").last).to_contain_text("hard0/70")

    assert "so has the problem's grader" in app.judge("own", RIGHT + "int main() {}")
    crashes = "def twice(n):\n    return 2 * n if n < 9 else n // 0\n"
    report = app.judge("own", crashes)
    assert "Score: 30/100" in report
    assert "line 2: ZeroDivisionError" in report
    app.page.reload()
    expect(app.page.get_by_label("Points for hard")).to_have_value("70", timeout=PATIENCE)

    app.drop(zipped("class.zip", {"ana.py": crashes, "bob.py": "def twice(n): return 2 * n"}))
    expect(app.page.locator("#class-rows td:first-of-type")).to_contain_text(["30/100", "100/100"])


def test_a_grader_that_does_not_build_is_named(new_app, site):
    app, broken = new_app(), {"grader.cpp": GRADER["grader.cpp"] + "oops;"}
    app.open(site.url).drop(zipped("twice.zip", TESTS | GRADER | broken))
    app.expect_output("2\n")
    assert "problem's grader.cpp does not build" in app.judge("own", RIGHT)
