"""Start-up, transfer size and times on the page: `python build.py bench browser`."""

import os
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.suite import shaped
from gridwalk.grids.reading.writing import write
from tests.e2e.app import App, cave, link
from tests.e2e.offline import wait_until_kept
from tests.e2e.site import DIST, LATE, Line, Site, gzipped, launch_options
from tools import runtime

RUNS = 5
SLOW_LINE = 10_000_000  # bits a second
VIEW = {"viewport": {"width": 1366, "height": 768}}

# The page shows a sample's answer without Python, so the visit brings an input of its own.
VISIT = link(cave(3))
WATCH_FIRST_ANSWER = """
window.firstAnswer = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#output")?.textContent === "Problem 1: 6\\n") {
    resolve(performance.now());
  }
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
PAN = """async (canvas) => {
  const send = (type, step) => canvas.dispatchEvent(new MouseEvent(type, {
    bubbles: true, view: window, clientX: 600 + 90 * Math.sin(step / 9), clientY: 300 + step,
  }));
  const gaps = [];
  send("mousedown", 0);
  for (let step = 1, last = await new Promise(requestAnimationFrame); step <= 100; step++) {
    send("mousemove", step);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  send("mouseup", 100);
  await new Promise((resolve) => setTimeout(resolve, 50));
  return gaps;
}"""


def first_answer(browser, url):
    """Milliseconds from navigation to the first answer, in a fresh profile."""
    with browser.new_context(**VIEW) as context:
        page = context.new_page()
        page.add_init_script(WATCH_FIRST_ANSWER)
        page.wait_for_timeout(1000)  # for the browser to finish opening its own window
        page.goto(url + VISIT)
        return page.evaluate("firstAnswer")


def start_up(browser, line=None):
    """Over loopback, or over a slow line from a server that gzips."""
    serving = {"line": line, "compress": bool(line)}
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder), **serving) as stock,
        Site(**serving) as site,
    ):
        shutil.copytree(runtime.PYODIDE, folder, dirs_exist_ok=True)
        shutil.copy(runtime.micropip(), folder)
        shutil.copy(Path(__file__).with_name("stock.js"), folder)
        Path(folder, "index.html").write_text(STOCK_PAGE % runtime.micropip().name)
        urls = {"stock": stock.url, "site": site.url}
        if line:
            for file in [*Path(folder).glob("*.*"), *DIST.glob("assets/*"), DIST / "index.html"]:
                gzipped(file.read_bytes())  # now, so that no visit waits for it
        else:
            urls["file"] = (DIST / "gridwalk.html").as_uri()
        runs = [[first_answer(browser, url) for url in urls.values()] for _ in range(RUNS)]
    times = dict(zip(urls, map(median, zip(*runs, strict=True)), strict=True))
    for name, time in times.items():
        label = f"{name} at {SLOW_LINE / 1e6:.0f} Mbit/s" if line else name
        print(f"start-up, {label}: {time:.0f} ms, {time / times['stock']:.2f} of stock")


def transfer(browser):
    with Site(compress=True) as site, browser.new_context(**VIEW) as context:
        release = site.hold(LATE)
        app = App(context.new_page()).open(site.url + VISIT)
        app.expect_output("Problem 1: 6\n")
        print(f"before the first answer: {sum(size for _, size in site.sent) / 1e6:.2f} MB gzipped")
        release.set()
        wait_until_kept(app)
        print(f"whole first visit: {sum(size for _, size in site.sent) / 1e6:.2f} MB gzipped")
    print(f"single file: {(DIST / 'gridwalk.html').stat().st_size / 1e6:.2f} MB")


def grid_text(name, side, seed):
    problem = PROBLEMS[name]
    return write([shaped(problem, "random", side, seed)], problem.rules.FORMAT)


def paste_to_picture(app):
    for name, side in (("maze", 100), ("lakes", 100), ("cave", 125)):
        times = []
        for seed in range(RUNS):
            app.page.wait_for_timeout(1000)  # as a person would
            app.page.evaluate(WATCH_PASTE)
            app.paste(grid_text(name, side, seed))
            times.append(app.page.evaluate("drawn"))
        print(f"paste to picture, {name} {side}: {median(times):.0f} ms")


def frame_times(app):
    """Pan a 1,000 x 1,000 grid, with a mouse move in every frame, at each level of detail."""
    for name in ("maze", "lakes", "cave"):
        app.open_file(grid_text(name, 1000, 0).encode())
        app.settle()
        cells = []
        for level in range(1, 7):
            app.button("Zoom in").click()
            if level in (1, 4, 5, 6):
                before = app.pixels().tobytes()
                gaps = sorted(app.map.evaluate(PAN))
                assert app.pixels().tobytes() != before, "the map did not move"
                cells.append(f"x{2**level} {median(gaps):.0f} / {gaps[len(gaps) * 95 // 100]:.0f}")
        print(f"frame ms (median / 95th percentile), {name} 1000:", ", ".join(cells))
        app.solve("")


def main():
    parts = sys.argv[1:] or ["start-up", "slow-line", "page"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        print(f"Chromium {browser.version}, {os.cpu_count()} cores; medians of {RUNS}")
        if "start-up" in parts:
            start_up(browser)
            transfer(browser)
        if "slow-line" in parts:
            start_up(browser, Line(SLOW_LINE))
        if "page" in parts:
            with Site() as site:
                app = App(browser.new_page(**VIEW)).open(site.url)
                paste_to_picture(app)
                frame_times(app)


if __name__ == "__main__":
    main()
