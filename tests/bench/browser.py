"""Start-up, transfer size and times on the page: `python build.py bench browser`."""

import os
import random
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.e2e.app import App
from tests.e2e.site import DIST, Site, launch_options
from tools import runtime

RUNS = 5
VIEW = {"viewport": {"width": 1366, "height": 768}}

WATCH_FIRST_ANSWER = """
window.firstAnswer = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#output")?.textContent) resolve(performance.now());
}).observe(document, { childList: true, subtree: true }));
"""
STOCK_PAGE = """<script>
window.firstAnswer = new Promise((resolve) => {
  new Worker("stock.js?%s", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
WATCH_PASTE = """() => {
  window.drawn = new Promise((resolve) => addEventListener("paste", () => {
    const start = performance.now();
    const panel = document.querySelector("#map-panel");
    new MutationObserver(() => {
      if (panel.ariaBusy === "true") return;
      requestAnimationFrame(() => resolve(performance.now() - start));
    }).observe(panel, { attributes: true });
  }, { once: true, capture: true }));
}"""


def first_answer(browser, url):
    """Milliseconds from navigation to the first answer, in a fresh profile."""
    with browser.new_context(**VIEW) as context:
        page = context.new_page()
        page.add_init_script(WATCH_FIRST_ANSWER)
        page.goto(url)
        return page.evaluate("firstAnswer")


def start_up(browser):
    with TemporaryDirectory() as folder, Site(Path(folder)) as stock, Site() as site:
        shutil.copytree(runtime.PYODIDE, folder, dirs_exist_ok=True)
        shutil.copy(runtime.micropip(), folder)
        shutil.copy(Path(__file__).with_name("stock.js"), folder)
        Path(folder, "index.html").write_text(STOCK_PAGE % runtime.micropip().name)
        urls = {"stock": stock.url, "site": site.url, "file": (DIST / "gridwalk.html").as_uri()}
        runs = [[first_answer(browser, url) for url in urls.values()] for _ in range(RUNS)]
    times = dict(zip(urls, map(median, zip(*runs, strict=True)), strict=True))
    for name, time in times.items():
        print(f"start-up, {name}: {time:.0f} ms, {time / times['stock']:.2f} of stock")


def transfer(browser):
    with Site(compress=True) as site, browser.new_context(**VIEW) as context:
        App(context.new_page()).open(site.url).page.evaluate("navigator.serviceWorker.ready")
        print(f"first visit: {sum(size for _, size in site.sent) / 1e6:.2f} MB gzipped")
    print(f"single file: {(DIST / 'gridwalk.html').stat().st_size / 1e6:.2f} MB")


def grid_text(name, side, seed):
    rng = random.Random(seed)

    def value(row, column):
        if name == "lakes":
            return int(
                row % 10 > 2 and column % 10 > 2 and max(row, column) < side - 10 * seed - 10
            )
        return rng.choice([v for v in range(20) if v % 5 != 2] if name == "maze" else range(10))

    rows = (" ".join(str(value(r, c)) for c in range(side)) for r in range(side))
    return "\n".join([str(side), *rows, "" if name == "lakes" else "0\n"])


def paste_to_picture(app):
    for name, side in (("maze", 100), ("lakes", 100), ("cave", 125)):
        times = []
        for seed in range(RUNS):
            app.page.evaluate(WATCH_PASTE)
            app.paste(grid_text(name, side, seed))
            times.append(app.page.evaluate("drawn"))
        print(f"paste to picture, {name} {side}: {median(times):.0f} ms")


def main():
    parts = sys.argv[1:] or ["start-up", "page"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        print(f"Chromium {browser.version}, {os.cpu_count()} cores; medians of {RUNS}")
        if "start-up" in parts:
            start_up(browser)
            transfer(browser)
        if "page" in parts:
            with Site() as site:
                app = App(browser.new_page(**VIEW)).open(site.url)
                paste_to_picture(app)


if __name__ == "__main__":
    main()
