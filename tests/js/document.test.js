// The document: which problem it is read as, Undo, and the names of downloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Profile, SAMPLES } from "./browser.js";

const fileOrigin = (name) => ({ kind: "file", name, savedWith: [] });

test("a chosen problem holds for the next input, and a sample's does not", () => {
  const tab = new Profile().open();
  tab.load({ text: "first" });
  assert.equal(tab.state.doc.readAs, "");
  tab.choose("lakes");
  tab.load({ text: "second" });
  assert.deepEqual(tab.state.problem, { name: "lakes", own: null, source: "menu" });
});

test("a fixed menu follows a sample, and holds for the next input", () => {
  const tab = new Profile().open();
  tab.choose("cave");
  tab.load(tab.sampleOf("lakes"));
  tab.load({ text: "mine" });
  assert.deepEqual(tab.state.problem, { name: "lakes", own: null, source: "menu" });
});

test("the last known problem stays while the input's is unknown", () => {
  const tab = new Profile().open();
  tab.load({ text: "mine" });
  tab.update({ result: { problem: "lakes" } });
  assert.deepEqual(tab.state.problem, { name: "lakes", own: null, source: "detected" });
  tab.update({ result: null });
  assert.deepEqual(tab.state.problem, { name: "lakes", own: null, source: "earlier" });
});

test("a picture is current only with its own answer and case", () => {
  const tab = new Profile().open();
  const result = { problem: "cave", output: "" };
  const picture = { case: 0, drawnFrom: result };
  const seen = [];
  tab.watch(["currentPicture"], () => seen.push(tab.state.currentPicture));
  tab.update({ result, picture, stale: false });
  tab.showCase(1);
  tab.showCase(0);
  tab.update({ stale: true });
  tab.update({ result: { ...result }, stale: false });
  assert.deepEqual(seen, [picture, null, picture, null]);
});

test("Undo and Redo restore the text, the problem, the case and the origin", () => {
  const tab = new Profile().open();
  tab.load({ text: "mine", origin: fileOrigin("mine.in") });
  tab.choose("cave");
  tab.showCase(1);
  const before = tab.state.doc;
  tab.load(tab.sampleOf("lakes"));
  tab.choose("");
  tab.undo();
  tab.undo();
  assert.deepEqual(tab.state.doc, before);
  tab.redo();
  assert.deepEqual([tab.state.doc.text, tab.state.problem.name], [SAMPLES.lakes, "lakes"]);
});

test("opening a file and decoding it are one step", () => {
  const tab = new Profile().open();
  tab.load({ file: new Blob(["mine"]), origin: fileOrigin("mine.in") });
  tab.change("decode", { text: "mine", file: null });
  tab.undo();
  assert.deepEqual([tab.state.doc.text, tab.canUndo()], [SAMPLES.cave, false]);
  tab.redo();
  assert.deepEqual([tab.state.doc.text, tab.state.doc.file], ["mine", null]);
});

test("downloads are named after the opened file, edited or not, or else after the problem", () => {
  const tab = new Profile().open();
  const names = () => [tab.inputName(), tab.outputName(), tab.mapName()];
  assert.deepEqual(names(), ["cave.in", "cave.out", "cave-1.png"]);
  tab.load(tab.sampleOf("lakes"));
  assert.deepEqual(names(), ["lacuri.in", "lacuri.out", "lakes-1.png"]);
  tab.load({ text: "1", origin: fileOrigin("mine.TXT") });
  tab.edit("12");
  assert.deepEqual(names(), ["mine.TXT", "mine.out", "mine-1.png"]);
  tab.load({ text: "1", origin: fileOrigin("test.07") });
  assert.deepEqual(names(), ["test.07", "test.07.out", "test.07-1.png"]);
});

test("of two actions the later wins, whichever is answered first", () => {
  const tab = new Profile().open();
  const [first, second, third] = [tab.now(), tab.now(), tab.now()];
  assert.equal(tab.load({ text: "second" }, second), true);
  assert.equal(tab.load({ text: "first" }, first), false);
  tab.showCase(1);
  assert.equal(tab.load({ text: "third" }, third), true);
  const fourth = tab.now();
  tab.edit("typed");
  tab.changeCode("type", "typed()");
  tab.load({ text: "fourth" }, fourth);
  tab.changeCode("load", "fourth()", { asked: fourth });
  assert.deepEqual([tab.state.doc.text, tab.state.code], ["typed", "typed()"]);
});

test("the empty input of a link that is opening is no step of Undo", () => {
  const tab = new Profile().open();
  tab.load({ text: "mine" });
  tab.hideForLink("v1.damaged")();
  assert.equal(tab.state.doc.text, "mine");
  const unhide = tab.hideForLink("v1.good");
  assert.equal(tab.state.doc.text, "");
  tab.load({ text: "linked" });
  unhide();
  assert.equal(tab.state.doc.text, "linked");
  tab.undo();
  assert.equal(tab.state.doc.text, "mine");
});
