"""From disk, under a sub-path, offline, and across deployments."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.app import SAMPLES
from tests.e2e.offline import (
    forget_downloads,
    forget_files,
    kept_files,
    release_files,
    wait_until_kept,
)
from tests.e2e.site import DIST, ROOT, Site

MINE = "2\n1 2\n3 4\n0\n"


def test_the_single_file_works_alone_with_no_network(new_app, site, tmp_path):
    app = new_app().open_without_python(site.url)
    with app.page.expect_download() as download:
        app.page.get_by_role("link", name="Offline copy").click()
    file = tmp_path / "from the coach.html"
    download.value.save_as(file)
    assert file.stat().st_size < 13_000_000

    app, asked = new_app(offline=True), []
    app.page.context.on("request", lambda request: asked.append(request.url))
    app.open(file.as_uri())
    for name, (_, output) in SAMPLES.items():
        app.button(name).click()
        app.expect_output(output)
    assert {url for url in asked if not url.startswith(("blob:", "data:"))} == {file.as_uri()}
    app.solve(MINE)
    app.page.reload()
    app.expect_output("Problem 1: 7\n")
    assert app.judge("cave", "print(0)").startswith("wrong answer")


WATCH_WASM = """
const spy = `{
    self.exported = [];
    const { instantiate, Instance } = WebAssembly;
    const note = (instance) => (exported.push(...Object.keys(instance.exports ?? {})), instance);
    WebAssembly.instantiate = async (...given) => note(await instantiate(...given));
    WebAssembly.Instance = function (...given) { return note(new Instance(...given)); };
}`;
Blob = class extends Blob {
    constructor(parts, options) {
        super(options?.type === "text/javascript" ? [spy, ...parts] : parts, options);
    }
};
"""
IPAD = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Safari/605.1"


@pytest.mark.parametrize(("agent", "uses_gc"), [(None, True), (IPAD, False)], ids=["own", "iPad"])
def test_python_avoids_webassembly_gc_on_webkit_alone(new_app, site, agent, uses_gc):
    app = new_app(user_agent=agent)
    app.page.add_init_script(WATCH_WASM)
    app.open(site.url).solve(MINE)
    app.expect_output("Problem 1: 7\n")
    exported = app.python().evaluate("exported")
    assert ("trampoline_call" in exported, "JsvError_Check" in exported) == (uses_gc, uses_gc)


def test_index_pages_opened_from_disk_lead_to_the_app(new_app):
    app = new_app()
    app.page.goto((ROOT / "index.html").as_uri())
    expect(app.page.get_by_text("python build.py serve")).to_be_visible()
    app.page.get_by_role("link", name="dist/gridwalk.html").click()
    app.expect_output(SAMPLES["cave"][1])
    app.page.goto((DIST / "index.html").as_uri(), wait_until="commit")
    expect(app.page).to_have_url((DIST / "gridwalk.html").as_uri())
    app.expect_output(SAMPLES["cave"][1])


def test_a_first_visit_stays_on_its_origin(new_app):
    with Site() as site, Site() as other:
        app, asked = new_app(), []
        app.page.context.on("request", lambda request: asked.append(request.url))
        wait_until_kept(app.open(site.url))
        assert all(url.startswith((site.url, "blob:", "data:")) for url in asked)
        attempt = "url => fetch(url, { mode: 'no-cors' }).then(() => 'reached', () => 'refused')"
        assert app.page.evaluate(attempt, site.url) == "reached"
        assert app.page.evaluate(attempt, other.url) == "refused"
        assert other.sent == []


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A real build, of sources whose page and whose Python both differ.

    Its folder is named as a browser names a second download.
    """
    root = tmp_path_factory.mktemp("release") / "gridwalk-main (1)"
    for part in ("py", "static", "tools", "licenses", "requirements", ".cache/wheel"):
        shutil.copytree(ROOT / part, root / part, ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, root)
    for part in ("node_modules", *(f".cache/{each.name}" for each in (ROOT / ".cache").iterdir())):
        if (ROOT / part).is_dir() and not (root / part).exists():
            try:
                (root / part).symlink_to(ROOT / part)
            except OSError:  # Windows keeps links for administrators
                shutil.copytree(ROOT / part, root / part)
    for file, old, new in (
        ("index.html", "<title>Gridwalk", "<title>Next"),
        ("py/gridwalk/grids/cave/solver.py", '"Problem {case}', '"Next {case}'),
    ):
        (root / file).write_text((root / file).read_text("utf-8").replace(old, new), "utf-8")
    # This environment can build the wheel, and making another would need the network.
    script = (
        "import pathlib, sys; from tools import runtime, site;"
        "runtime.python = lambda _: pathlib.Path(sys.executable); site.build()"
    )
    subprocess.run([sys.executable, "-c", script], cwd=root, check=True)
    return root / "dist"


def update_worker(app):
    """Have the browser look for a new service worker, and wait for how that ends."""
    return app.page.evaluate(
        """async () => {
            const registration = await (await navigator.serviceWorker.ready).update();
            const worker = registration.installing ?? registration.waiting ?? registration.active;
            while (!["activated", "redundant"].includes(worker.state)) {
                await new Promise((resolve) => { worker.onstatechange = resolve; });
            }
            return worker.state;
        }"""
    )


def test_offline_and_a_new_deployment(new_app, site, next_release):
    def reload(*, offline):
        site.is_down = offline
        app.page.reload()
        app.settle()
        wait_until_kept(app)
        site.is_down = False
        assert app.text() == MINE
        return app.page.title(), app.output.text_content()

    old, new = ("Gridwalk", "Problem 1: 7\n"), ("Next", "Next 1: 7\n")
    app = new_app().open(site.url)
    wait_until_kept(app)
    app.solve(MINE)
    assert reload(offline=True) == old

    site.folder = next_release
    site.faults["index.html"] = lambda request, data: request.send(data + b"<!-- host -->")
    assert reload(offline=False) == new
    expect(app.notices).to_contain_text("Offline, you will get an earlier version")
    assert reload(offline=True) == old

    # Half deployed: the wheel is not there yet, nor in the cache since that visit.
    forget_files(app, next(next_release.glob("assets/*.gridwalk-*.whl.packed")).name)
    forget_downloads(app)
    site.faults = {".whl.packed": lambda request, _: request.send_error(404)}
    update_worker(app)
    assert reload(offline=True) == old

    site.faults.clear()
    assert update_worker(app) == "activated"
    app.python().evaluate("setTimeout(close)")  # the open page restarts its own release
    expect(app.notices).to_contain_text("Python was started again")
    app.settle()
    assert (app.page.title(), app.output.text_content()) == old

    assert reload(offline=False) == new
    assert reload(offline=True) == new
    assert kept_files(app) == release_files(next_release)
    [wasm] = (next_release / "assets").glob("*.wasm")  # the releases share it
    assert [name for name, _ in site.sent].count(f"assets/{wasm.name}") == 1
