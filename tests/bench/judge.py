"""Every wrong solution, judged on the page: `python build.py bench judge`."""

import sys
from statistics import median
from time import monotonic

from playwright.sync_api import sync_playwright

from gridwalk.grids.loading import load
from tests.e2e.app import App
from tests.e2e.site import Site, launch_options
from tests.solutions import WRONG


def main():
    times = []
    with Site() as site, sync_playwright() as playwright:
        app = App(playwright.chromium.launch(**launch_options()).new_page()).open(site.url)
        print("| Mistake | Verdict | Side | Least side | Seconds | Finished |")
        for case in WRONG:
            if not all(word in case.name for word in sys.argv[1:]):
                continue
            start = monotonic()
            report = app.judge(case.problem, case.source)
            times.append(monotonic() - start)
            verdict = app.verdict.get_attribute("data-verdict")
            side = max(grid.side for grid in load(app.text(), case.problem).cases)
            row = case.name, verdict, side, case.side, f"{times[-1]:.1f}", "cut short" not in report
            print("|", " | ".join(map(str, row)), "|", flush=True)
    print(
        f"median {median(times):.1f} s; {sum(t <= 10 for t in times)} of {len(times)} within 10 s"
    )


if __name__ == "__main__":
    main()
