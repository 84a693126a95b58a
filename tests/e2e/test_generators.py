"""A C++ generator that is seeded by the clock and writes a file, with the page's compiler."""

from tests.e2e.test_search import RIGHT, WRONG, part, run

GENERATOR = """#include <bits/stdc++.h>
using namespace std;
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
int main() {
  freopen("input.txt", "w", stdout);
  printf("2\\n%d %d\\n", int(rng() % 2 + 2), rand() % 2 + 3);
}
"""


def test_each_run_gives_another_input(new_app, site):
    app = new_app().open(site.url)
    app.menu.select_option("own")
    parts = {"input": "2\n1 5\n", "answer": "6\n", "reference": RIGHT, "generator": GENERATOR}
    for name, text in parts.items():
        app.paste(text, into=part(app, name))
    app.paste(WRONG, into=part(app, "solution"))
    assert "differ on this input" in run(app)
    assert app.text() == "2\n3 3\n"
