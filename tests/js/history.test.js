// What counts as one step of Undo, and how many steps are kept.

import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../static/solve/history.js";

const doc = (text) => ({ text, file: null, textId: "one" });

/** Undo all the way, and give the text after each step. */
function undoAll(history) {
  const texts = [];
  while (history.canUndo) texts.push(history.undo().text);
  return texts;
}

test("a pause in the typing starts a new step", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const history = new History();
  history.record(doc(""), doc("a"), "type");
  t.mock.timers.tick(499);
  history.record(doc("a"), doc("ab"), "type");
  t.mock.timers.tick(500);
  history.record(doc("ab"), doc("abc"), "type");
  assert.deepEqual(undoAll(history), ["ab", ""]);
});

test("each stroke on the map is one step", () => {
  const [history, first, second] = [new History(), {}, {}];
  history.record(doc("0"), doc("1"), "paint", first);
  history.record(doc("1"), doc("2"), "paint", first);
  history.record(doc("2"), doc("3"), "paint", second);
  assert.deepEqual(undoAll(history), ["2", "0"]);
});

test("a change after Undo ends Redo", () => {
  const history = new History();
  history.record(doc("a"), doc("b"), "paste");
  history.undo();
  assert.equal(history.canRedo, true);
  history.record(doc("a"), doc("c"), "paste");
  assert.equal(history.canRedo, false);
});

test("the latest 500 steps are kept", () => {
  const history = new History();
  for (let n = 0; n < 510; n++) history.record(doc(`${n}`), doc(`${n + 1}`), "paste");
  const texts = undoAll(history);
  assert.deepEqual([texts.length, texts.at(-1)], [500, "10"]);
});

test("steps past 100 MB are dropped, but never the latest", () => {
  const history = new History();
  const file = (text, size) => ({ ...doc(text), file: { size } });
  for (const name of "abc") history.record(file(name, 40e6), doc(""), "load");
  assert.deepEqual(undoAll(history), ["c", "b"]);
  history.record(file("huge", 200e6), doc(""), "load");
  assert.deepEqual(undoAll(history), ["huge"]);
});
