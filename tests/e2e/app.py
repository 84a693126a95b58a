"""The page as a user drives it."""

import base64
import io
import json
import os
import zlib
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect

from tests.e2e.site import ROOT

PATIENCE = int(os.environ.get("GRIDWALK_PATIENCE", 60_000))  # ms; only a failure waits this long
SAMPLES = {
    name: tuple(
        (ROOT / f"py/gridwalk/grids/{name}/sample.{end}").read_text() for end in ("in", "out")
    )
    for name in ("maze", "lakes", "cave")
}
PATH, ALARM, SQUARE_LAKE = (0x55, 0x38, 0xD6), (0xC2, 0x41, 0x0C), (0x7C, 0xC0, 0xE4)

expect.set_options(timeout=PATIENCE)


def cave(side, cases=1):
    """Caves of 1s with a 2 in the first cell, so that each costs twice its side."""
    rows = ("1 " * (side - 1) + "1\n") * side
    return f"{side}\n2{rows[1:]}" * cases + "0\n"


def link(text, problem=""):
    """The fragment of a share link."""
    packed = zlib.compress(f"{json.dumps({'problem': problem, 'case': 1})}\n{text}".encode())
    return "#v1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


class App:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self.folder = TemporaryDirectory()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.editor = page.get_by_role("textbox", name="Input")
        self.output = page.locator("#output")
        self.map = page.locator("canvas#map")
        self.status = page.locator("#status-text")
        self.messages = page.locator("#messages")
        self.notices = page.locator("#notices")
        self.yours = page.get_by_role("textbox", name="Your output")
        self.code = page.get_by_role("textbox", name="Your solution")
        self.origin = page.locator("#origin")
        self.offers = page.locator("#offers")
        self.menu = page.locator("select#problem")
        self.verdict = page.locator("#verdict")
        self.caption = page.locator("#caption")
        self.inspected = page.locator("#inspected")

    def open(self, url):
        self.page.goto(url)
        self.settle()
        return self

    def open_without_python(self, url):
        """For a tab that needs no answer: Python stays "starting", on every visit."""
        self.page.add_init_script(
            "Worker = class extends EventTarget { postMessage() {} terminate() {} }"
        )
        self.page.goto(url)
        self.editor.wait_for()
        return self

    def leave_modes(self):
        """Put away the notices, dialogs, modes, tools and file that an earlier test has left."""
        self.page.mouse.move(0, 0)
        self.page.evaluate(
            """() => {
                for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
                const left = `[aria-label=Dismiss], :is(#edit, #replay)[aria-pressed=true],
                    #tabs [aria-expanded=true]`;
                for (const button of document.querySelectorAll(left)) button.click();
                document.querySelector("#big-file:not([hidden]) button")?.click();
            }"""
        )

    def python(self):
        """The worker of the page's own Python. Those of the sandbox have no origin."""
        return [each for each in self.page.workers if not each.url.startswith("blob:null")][-1]

    def take_errors(self):
        errors, self.errors[:] = self.errors[:], []
        return errors

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def paste(self, text, into=None):
        """Replace an editor's text, by the event that the clipboard sends."""
        editor = into or self.editor
        editor.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        if not text:
            return self.page.keyboard.press("Delete")
        return editor.evaluate(
            """(editor, text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                const init = { clipboardData, cancelable: true };
                editor.dispatchEvent(new ClipboardEvent("paste", init));
            }""",
            text,
        )

    def type_without_pause(self, text):
        """The page's clock stands still, so a busy machine cannot add a pause between keys."""
        now = self.page.evaluate_handle(
            """() => {
                const [now, time] = [Date.now, Date.now()];
                Date.now = () => time;
                return now;
            }"""
        )
        self.page.keyboard.type(text)
        now.evaluate("now => { Date.now = now; }")

    def press_paste(self, text):
        """Ctrl+V with the real clipboard, wherever the focus is."""
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")

    def drop(self, *files):
        """Drop (name, bytes, type) on the editor, even if a class's table hides it."""
        transfer = self.page.evaluate_handle(
            """files => {
                const transfer = new DataTransfer();
                for (const [name, data, type] of files) {
                    transfer.items.add(new File([new Uint8Array(data)], name, { type }));
                }
                return transfer;
            }""",
            [[name, list(data), kind] for name, data, kind in files],
        )
        editor = self.page.locator("#editor .cm-content")
        editor.dispatch_event("drop", {"dataTransfer": transfer})

    def recent(self):
        """Open Recent, and give the buttons of its entries."""
        self.button("Recent").click()
        self.page.wait_for_selector("dialog[open]")
        return self.page.get_by_role("list", name="Recent").locator("li > button:first-child")

    def kept(self):
        """The texts that Recent offers, newest first, read without opening each."""
        shown = self.recent().count()
        self.button("Close").click()
        texts = self.page.evaluate(
            """async () => {
                const result = (request) => new Promise((resolve) => {
                    request.onsuccess = () => resolve(request.result);
                });
                const database = await result(indexedDB.open("gridwalk.recent"));
                const both = database.transaction(["entries", "contents"]);
                const all = (name) => result(both.objectStore(name).getAll());
                const [entries, contents] = await Promise.all([all("entries"), all("contents")]);
                database.close();
                const timed = entries.map(({ time }, at) => [time, contents[at]]);
                return timed.sort((a, b) => b[0] - a[0]).map(([, content]) => content);
            }"""
        )
        texts = list(dict.fromkeys(text for text in texts if isinstance(text, str)))
        assert len(texts) <= shown
        return texts

    def solve(self, text, problem=""):
        self.menu.select_option(problem)
        self.paste(text)
        self.settle()

    def open_file(self, data, name="input.txt"):
        with self.page.expect_file_chooser() as chooser:
            self.button("Open file").click()
        file = Path(self.folder.name, name)
        file.write_bytes(data)
        chooser.value.set_files(file)
        expect(self.origin).to_contain_text(name)

    def hold_next_solve(self):
        """Make the next solve endless, so that no test races the solvers. A new worker is free."""
        self.page.evaluate(
            """() => {
                const post = Worker.prototype.postMessage;
                Worker.prototype.postMessage = function (message, ...rest) {
                    if (message.argumentList?.[0]?.value !== "solve") {
                        return post.call(this, message, ...rest);
                    }
                    Worker.prototype.postMessage = post;
                    this.postMessage = () => {};
                };
            }"""
        )

    @contextmanager
    def slow_solves(self):
        """Each case seems to take Python a second, and no answer comes until the block ends."""
        undo = self.python().evaluate_handle(
            """() => {
                const [now, post, held] = [performance.now.bind(performance), postMessage, []];
                let ahead = 0;
                performance.now = () => now() + (ahead += 1000);
                self.postMessage = (...reply) => held.push(reply);
                return () => {
                    performance.now = () => now() + ahead;
                    self.postMessage = post;
                    for (const reply of held) post(...reply);
                };
            }"""
        )
        try:
            yield
        finally:
            undo.evaluate("undo => undo()")

    @contextmanager
    def least_time_limit(self):
        """The judge sees no time pass, so it does not stretch its limit for a slow machine."""
        now = self.python().evaluate_handle(
            """() => {
                const [now, time] = [performance.now, performance.now()];
                performance.now = () => time;
                return now;
            }"""
        )
        try:
            yield
        finally:
            now.evaluate("now => { performance.now = now; }")

    def settle(self):
        """Wait until the output and the map are Python's own, for the input as it stands."""
        # One call, on a short timer: Playwright's own waits back off to half a second.
        self.page.wait_for_function(
            """() => ["output", "map-panel"]
                .every((id) => document.getElementById(id)?.getAttribute("aria-busy") === "false")
                && !document.querySelector("#output[data-prebuilt]")
                && new Promise(requestAnimationFrame)""",
            polling=20,
        )

    def text(self, editor=None):
        """An editor's whole text, by the event that copying sends."""
        editor = editor or self.editor
        if editor.locator(".cm-placeholder").count():
            return ""
        editor.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        return editor.evaluate(
            """(editor) => {
                const clipboardData = new DataTransfer();
                const init = { clipboardData, cancelable: true };
                editor.dispatchEvent(new ClipboardEvent("copy", init));
                return clipboardData.getData("text/plain");
            }"""
        )

    def open_tool(self, name):
        if self.button(name).get_attribute("aria-expanded") == "false":
            self.button(name).click()

    def start_judging(self, problem, source):
        self.open_tool("Judge code")
        self.menu.select_option(problem)
        self.paste(source, into=self.code)
        self.button("Run").click()

    def judge(self, problem, source):
        """The text of the verdict."""
        self.start_judging(problem, source)
        self.page.wait_for_selector("#verdict[data-verdict]", timeout=3 * PATIENCE)
        return self.verdict.text_content()

    def expect_output(self, text):
        """From Python, and not the answer that the build made for a sample."""
        live = self.page.locator("#output:not([data-prebuilt])")
        expect(live).to_have_js_property("textContent", text)

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")

    def download(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def pixels(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")
        data = self.map.evaluate("canvas => canvas.toDataURL()").partition(",")[2]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

    def board(self, side):
        return Board(self, side)


class Board:
    """Finds the fitted grid among the canvas's pixels. Rows and columns count from 1."""

    def __init__(self, app, side):
        self.app, self.side, self.image = app, side, app.pixels()
        width, height = self.image.size
        paper = self.image.getpixel((width - 1, 0))

        def inked(x, y):
            return self.image.getpixel((x, y)) != paper

        # The grid is centred, and nothing is drawn east of it or south of it.
        right = max(x for x in range(width) if inked(x, height // 2))
        bottom = max(y for y in range(height) if inked(width // 2, y))
        self.left, self.scale = width - right, (2 * right - width) / side
        self.top = bottom - self.scale * side

    def at(self, row, column):
        return self.left + (column - 0.5) * self.scale, self.top + (row - 0.5) * self.scale

    def colour(self, row, column):
        return self.image.getpixel(tuple(int(v) for v in self.at(row, column)))

    def on_page(self, row, column):
        box = self.app.map.bounding_box()
        x, y = (v * box["width"] / self.image.width for v in self.at(row, column))
        return box["x"] + x, box["y"] + y
