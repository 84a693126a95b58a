"""The first answer needs only the early part of Python's files. The late part follows it."""

from playwright.sync_api import expect

from tests.e2e.app import SAMPLES, cave
from tests.e2e.offline import kept_files, release_files, wait_until_kept
from tests.e2e.site import DIST, LATE, Site

TEXT, OUTPUT = SAMPLES["lakes"]
MODEL = (DIST.parent / "py/gridwalk/grids/cave/plain.py").read_text("utf-8")


def test_solving_needs_only_a_small_download_and_judging_waits_for_the_rest(new_app):
    with Site(compress=True) as site:
        release = site.hold(LATE)
        app = new_app().open(site.url)
        app.solve(cave(3))
        app.expect_output("Problem 1: 6\n")
        assert sum(size for _, size in site.sent) <= 6_300_000

        for text, output in SAMPLES.values():
            app.solve(f"Sample input\n{text}".replace("\n", " \n"))
            app.expect_output(output)
        app.solve("1 2\n3 4\n")
        app.expect_output("Problem 1: 7\n")
        app.solve("2\n1 2\n3 é\n0\n")
        expect(app.messages).to_contain_text('found "é"')

        app.start_judging("cave", MODEL)
        app.solve(cave(4))  # the judge's wait holds up no answer
        app.expect_output("Problem 1: 8\n")
        expect(app.button("Stop")).to_be_visible()
        release.set()
        expect(app.verdict).to_have_attribute("data-verdict", "accepted")
        wait_until_kept(app)
        assert kept_files(app) == release_files(DIST)
        archives = [name for name, _ in site.sent if name.endswith(".packed")]
        assert len(archives) == len(set(archives)), "a file was downloaded twice"


def test_nothing_late_is_asked_for_before_the_first_answer(new_app, site):
    app = new_app()
    app.page.add_init_script(
        """const realFetch = fetch;
        window.busyWhenAsked = {};
        fetch = (url, options) => {
            busyWhenAsked[url] = document.getElementById("output")?.ariaBusy;
            return realFetch(url, options);
        };"""
    )
    wait_until_kept(app.open(site.url))
    asked = app.page.evaluate("busyWhenAsked")
    assert [busy for url, busy in asked.items() if url.endswith(LATE)] == ["false"] * len(LATE)


def test_a_failed_late_download_is_named_and_tried_again(new_app, site):
    site.faults[LATE[0]] = lambda request, _: request.send_error(503)
    app = new_app().open(site.url)
    why = "python_stdlib_late.zip.packed did not load: the server answered 503"
    expect(app.notices).to_contain_text(why)
    assert why in app.judge("cave", MODEL)
    app.solve(TEXT)
    app.expect_output(OUTPUT)

    site.faults[LATE[0]] = lambda request, data: request.send(bytes(len(data)))
    app.button("Try again").click()
    expect(app.notices).to_contain_text("it is damaged")

    site.faults.clear()
    app.open_tool("Check output")  # whatever needs the files tries again too
    app.paste(OUTPUT, into=app.yours)
    wait_until_kept(app)
    expect(app.notices).to_be_empty()


def test_one_visit_is_enough_to_judge_offline(new_app, site):
    app = new_app().open(site.url)
    wait_until_kept(app)
    site.is_down = True
    assert app.open(site.url).judge("cave", MODEL).startswith("accepted")
