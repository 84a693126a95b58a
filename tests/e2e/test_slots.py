"""A class in two slots, with the real sandboxes and the real compiler."""

from playwright.sync_api import expect

from tests.e2e.app import PATIENCE

TWO_SLOTS = """Object.defineProperties(navigator, {
    hardwareConcurrency: { value: 2 }, deviceMemory: { value: 8 },
})"""
CPP = """#include <stdio.h>
int main() {
  int x, before = 0, best = 0;
  scanf("%d", &x);
  while (scanf("%d", &x) == 1) {
    int taken = before + x;
    before = best;
    if (taken > best) best = taken;
  }
  printf("%d\\n", best);
}
"""
PYTHON = """input()
before = best = 0
for x in map(int, input().split()):
    before, best = best, max(best, before + x)
print(best)
"""
HANG_ON_THE_SAMPLE = "  for (volatile int n = 0; best == 12; n = 1) {}\n  printf"
CLASS = {
    "a.cpp": (CPP, "accepted"),
    "b.cpp": (CPP.replace("  printf", HANG_ON_THE_SAMPLE), "time-limit"),
    "c.py": (PYTHON, "accepted"),
    "d.py": (PYTHON.replace("before + x", "best + x"), "wrong-answer"),
}


def bring(app, sources):
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in sources.items()
    ]
    app.page.locator("#choose-sources").set_input_files(files)


def test_two_slots_mark_a_class_on_generated_tests_and_stop_together(new_app, site):
    app = new_app()
    app.page.add_init_script(TWO_SLOTS)
    app.open(site.url).menu.select_option("own")
    app.button("Show an example").click()
    expect(app.code).to_contain_text("every second number")
    app.page.get_by_label("Time limit (s)").fill("1")
    expect(app.page.locator("#own-summary")).to_contain_text("1 s")
    bring(app, {name: source for name, (source, _verdict) in CLASS.items()})
    rows = app.page.locator("#class tr[data-verdict]")
    expect(rows).to_have_count(len(CLASS), timeout=3 * PATIENCE)
    verdicts = rows.evaluate_all("rows => rows.map((row) => row.dataset.verdict)")
    assert verdicts == [verdict for _source, verdict in CLASS.values()]

    expect(app.page.locator("#stop")).to_be_hidden()
    bring(app, {f"{name}.py": f"while True: {name} = 1" for name in "abc"})
    app.page.get_by_role("button", name="Stop", exact=True).click()
    expect(app.page.locator("#stop")).to_be_hidden()
    # Only the compiler, the reference and the generator may keep their sandboxes.
    app.page.wait_for_function("() => document.querySelectorAll('iframe').length <= 3")
    expect(app.page.locator("#class-go-on")).to_be_visible()
