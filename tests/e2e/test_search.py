"""From a pasted sample and two programs to a counterexample, and on to a friend by a link."""

import re

from playwright.sync_api import expect

from tests.e2e.app import PATIENCE

READ = "input()\nrow = [int(word) for word in input().split()]\n"
RIGHT, WRONG = READ + "print(sum(row))\n", READ + "print(sum(set(row)))\n"
GENERATOR = """import random
n = random.randint(1, 1000)
print(n)
print(*[random.randint(1, 99) for _ in range(n)])
"""


def part(app, name):
    return app.page.locator(f"#part-{name} .cm-content")


def run(app):
    app.button("Run").click()
    app.page.wait_for_selector("#verdict[data-verdict]", timeout=3 * PATIENCE)
    return app.verdict.text_content()


def test_the_example_finds_the_smallest_input_and_its_link_waits_for_a_click(new_app, site):
    app = new_app().open(site.url)
    app.menu.select_option("own")
    app.button("Show an example").click()
    expect(app.code).to_contain_text("every second number")
    assert "differ on this input" in run(app)
    assert app.text() == "4\n2 1 1 2\n"
    app.expect_output("4\n")
    app.button("Share").click()
    expect(app.notices).to_contain_text("with your code")
    link = app.clipboard()

    app.button("New problem").click()
    expect(part(app, "reference")).not_to_contain_text("def best")
    app.open_tool("Judge code")
    app.paste("print('mine')", into=app.code)
    app.page.goto(link)
    expect(app.notices).to_contain_text("Your earlier code is in Recent")
    expect(part(app, "reference")).to_contain_text("def best")
    app.page.reload()
    expect(app.page.locator("#output-words")).to_contain_text("came in a link")
    expect(app.page.locator("iframe")).to_have_count(0)
    app.open_tool("Judge code")
    app.button("Try this input").click()
    expect(app.verdict).to_contain_text("wrong answer on this input")
    app.expect_output("4\n")


def test_a_pasted_sample_and_a_generator_find_a_counterexample(new_app, site):
    app = new_app().open(site.url)
    app.menu.select_option("own")
    app.paste("3\n1 5 2\n", into=part(app, "input"))
    app.page.reload()
    expect(part(app, "input")).to_contain_text("1 5 2")
    for name, text in {"answer": "8\n", "reference": RIGHT}.items():
        app.paste(text, into=part(app, name))
    app.button("Draft from the sample").click()
    expect(part(app, "generator")).to_contain_text("gridwalk draft")
    app.paste(GENERATOR, into=part(app, "generator"))
    app.button("Paste your solution, and run it").click()
    expect(app.code).to_be_focused()
    app.paste(WRONG, into=app.code)
    assert "differ on this input" in run(app)
    count, first, second = app.text().split()
    assert (count, first) == ("2", second)

    app.paste(RIGHT, into=app.code)
    app.button("Run").click()
    tried_some = re.compile(r"Tried [1-9]")
    expect(app.page.locator("#run-status")).to_contain_text(tried_some, timeout=PATIENCE)
    app.button("Stop").click()
    expect(app.verdict).to_contain_text("no difference found")
