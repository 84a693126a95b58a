// The document: which problem it is read as, Undo, and the names of downloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Profile, SAMPLES } from "./browser.js";

const fileOrigin = (name) => ({ kind: "file", name, savedWith: [] });

test("a chosen problem holds for the next input, and a sample's does not", () => {
  const tab = new Profile().open();
  tab.load({ text: "first" });
  assert.equal(tab.doc.readAs, "");
  tab.choose("lakes");
  tab.load({ text: "second" });
  assert.deepEqual([tab.problem.name, tab.doc.isChosen], ["lakes", true]);
});

test("a fixed menu follows a sample, and holds for the next input", () => {
  const tab = new Profile().open();
  tab.choose("cave");
  tab.load(tab.sampleOf("lakes"));
  tab.load({ text: "mine" });
  assert.deepEqual([tab.problem.name, tab.doc.isChosen], ["lakes", true]);
});

/** A tab whose Python takes every text for two cases of the problem that the text names. */
function solvingTab() {
  const tab = new Profile().open();
  tab.replies.solve = (problem) =>
    problem in SAMPLES ? { problem, output: "", cases: 2 } : { problem: "", error: {} };
  tab.replies.picture = (index) => ({ case: index });
  tab.load({ text: "lakes" });
  tab.followPython();
  tab.startSolver();
  return tab;
}

const solved = () => new Promise((resolve) => setTimeout(resolve, 0));

test("the last known problem stays while the input's is unknown", async () => {
  const tab = solvingTab();
  await solved();
  assert.deepEqual([tab.problem.name, tab.problem.ofInput], ["lakes", "lakes"]);
  tab.load({ text: "neither" });
  await solved();
  assert.deepEqual([tab.problem.name, tab.problem.ofInput], ["lakes", ""]);
});

test("a picture is current only with its own answer and case", async () => {
  const tab = solvingTab();
  await solved();
  assert.equal(tab.solving.currentPicture.case, 0);
  tab.showCase(1);
  assert.equal(tab.solving.currentPicture, null);
  await solved();
  assert.equal(tab.solving.currentPicture.case, 1);
  tab.edit("cave");
  assert.deepEqual([tab.solving.answer, tab.solving.currentPicture], [null, null]);
  assert.equal(tab.solving.picture.case, 1);
});

test("only its model can change a state", () => {
  const { doc, solving } = new Profile().open();
  assert.throws(() => Object.assign(doc, { text: "mine" }), TypeError);
  assert.throws(() => Object.assign(solving, { unknown: 1 }), TypeError);
});

test("Undo and Redo restore the text, the problem, the case and the origin", () => {
  const tab = new Profile().open();
  tab.load({ text: "mine", origin: fileOrigin("mine.in") });
  tab.choose("cave");
  tab.showCase(1);
  const before = { ...tab.doc };
  tab.load(tab.sampleOf("lakes"));
  tab.choose("");
  tab.undo();
  tab.undo();
  assert.deepEqual({ ...tab.doc }, before);
  tab.redo();
  assert.deepEqual([tab.doc.text, tab.problem.name], [SAMPLES.lakes, "lakes"]);
});

test("opening a file and decoding it are one step", () => {
  const tab = new Profile().open();
  tab.load({ file: new Blob(["mine"]), origin: fileOrigin("mine.in") });
  tab.change("decode", { text: "mine", file: null });
  tab.undo();
  assert.deepEqual([tab.doc.text, tab.canUndo()], [SAMPLES.cave, false]);
  tab.redo();
  assert.deepEqual([tab.doc.text, tab.doc.file], ["mine", null]);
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
  assert.deepEqual([tab.doc.text, tab.solution.code], ["typed", "typed()"]);
});

test("the empty input of a link that is opening is no step of Undo", () => {
  const tab = new Profile().open();
  tab.load({ text: "mine" });
  tab.hideForLink("v1.damaged")();
  assert.equal(tab.doc.text, "mine");
  const unhide = tab.hideForLink("v1.good");
  assert.equal(tab.doc.text, "");
  tab.load({ text: "linked" });
  unhide();
  assert.equal(tab.doc.text, "linked");
  tab.undo();
  assert.equal(tab.doc.text, "mine");
});
