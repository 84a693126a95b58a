// How the user's own problem is packed, kept and brought back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, Profile } from "./browser.js";

const brought = (...paths) =>
  paths.map((path) => [path, new File([path], "", { lastModified: 1 })]);

test("a problem of version 1 opens in the tab that names it", async () => {
  const profile = new Profile();
  const first = profile.open();
  const stored = await first.unpack(new Blob([fixture("problem.v1.txt")]));
  await first.storeProblem(stored, "sum", 1);
  profile.localStorage.setItem("gridwalk.problem.v1", fixture("current-problem.v1.json"));
  const tab = profile.open();
  await tab.ownProblem.restoring;
  const { name, settings, files, data } = tab.ownProblem.given;
  assert.equal(name, "sum");
  assert.deepEqual(settings, {
    tolerance: 0.5,
    seconds: 2,
    megabytes: 64,
    files: ["sum.in", "sum.out"],
  });
  assert.deepEqual(files[1], { path: "1.out", size: 2, isZip: false });
  assert.equal(await data.text(), "1 2\n3\n");
});

test("a problem of version 2 opens with its comparison", async () => {
  const { settings, data } = await new Profile()
    .open()
    .unpack(new Blob([fixture("problem.v2.txt")]));
  assert.deepEqual(settings, { tolerance: 0.5, comparison: "words" });
  assert.equal(await data.text(), "1 2\n3\n");
});

test("a problem of a later version is refused", async () => {
  const packed = new Blob(['{"version":3}\n']);
  await assert.rejects(new Profile().open().unpack(packed), /newer Gridwalk/);
});

test("a problem is named after its folder or zip, and only a lone zip is opened", () => {
  const { problemOf } = new Profile().open();
  const listed = (...paths) => {
    const { name, files } = problemOf(brought(...paths));
    return [name, ...files.map(({ path, isZip }) => (isZip ? `in ${path}` : path))];
  };
  assert.deepEqual(listed("sum/1.in", "sum/old.zip"), ["sum", "1.in", "old.zip"]);
  assert.deepEqual(listed("Sum.ZIP"), ["Sum.ZIP", "in Sum.ZIP"]);
  assert.deepEqual(listed("in/1", "out/1"), ["tests", "in/1", "out/1"]);
});

const classOn = (own, name) => ({ id: `class.${name}`, name, problem: { own }, rows: [] });

test("no count and no size pushes a problem or a class out of Recent, nor do they push texts", async () => {
  const tab = new Profile().open();
  Object.assign(tab.LIMITS, { entries: 2, alwaysKept: 2, bytes: 1 });
  tab.load({ text: "first" });
  for (let name = 0; name < 30; name++) {
    await tab.storeProblem(tab.problemOf(brought(`${name}`)), `${name}`, 1);
    tab.storeRoster(classOn(undefined, name));
  }
  tab.load({ text: "second" });
  const listed = await tab.list();
  const count = (wanted) => listed.filter(({ kind }) => kind === wanted).length;
  assert.deepEqual(["input", "problem", "class"].map(count), [2, 30, 30]);
});

test("the classes that need a problem are known, and say which it was once it is gone", async () => {
  const profile = new Profile();
  const [tab, other] = [profile.open(), profile.open()];
  const { id } = await tab.storeProblem(tab.problemOf(brought("sum")), "sum", 1);
  const own = { id, settings: { seconds: 3 } };
  tab.storeRoster(classOn(own, "9A"));
  tab.storeRoster(classOn(undefined, "9B"));
  tab.storeRoster(classOn(own, "9C"));
  const listed = await tab.list();
  const names = (await other.classesNeeding(id)).map(({ about }) => about.problem);
  assert.deepEqual(names, ["9C", "9A"]);
  assert.deepEqual((await other.problemOfClass(own, "sum")).settings, own.settings);
  await tab.deleteEntries(listed.filter(({ kind }) => kind === "problem"));
  await assert.rejects(
    other.problemOfClass(own, "sum"),
    ({ words }) => words.values.name === "sum",
  );
});

test("the menu is fixed on an own problem only while that is the current one", () => {
  const tab = new Profile().open();
  tab.load({ text: "1", readAs: "own" });
  tab.load({ text: "2" });
  assert.equal(tab.reload().problem.name, "own");
  tab.load(tab.sampleOf("lakes"));
  assert.equal(tab.doc.isChosen, false);
  tab.choose("own");
  tab.choose("");
  assert.equal(tab.problem.name, "lakes");
});

test("a link cannot choose the recipient's own problem", () => {
  assert.equal(new Profile().open().asInput({ text: "1", problem: "own" }).readAs, "");
});

test("a sample that makes no problem yet comes back after a reload, and in a new tab", () => {
  const profile = new Profile();
  const tab = profile.open();
  const input = "3\n1 2 3\n";
  tab.editPart("input", input);
  assert.deepEqual(tab.reload().edits.texts, { input });
  assert.deepEqual(profile.open().edits.texts, { input });
});

test("edits that another problem displaces go to Recent", async () => {
  const tab = new Profile().open();
  tab.startEdits("", { input: "1 2", answer: " ", generator: "print(1)" });
  tab.putEditsAway();
  const listed = (await tab.list()).map(({ kind, start }) => `${kind}: ${start}`);
  assert.deepEqual(listed, ["code: print(1)", "input: 1 2"]);
  assert.deepEqual(tab.reload().edits.texts, {});
});

test("a tab whose problem another tab has edited opens on the edited one", async () => {
  const profile = new Profile();
  const [tab, other] = [profile.open(), profile.open()];
  const own = other.problemOf(brought("new"));
  tab.startEdits("problem.gone", {});
  tab.hide();
  other.replies.own_understand = () => ({ title: "new", tests: 1 });
  await other.adopt(own);
  other.hide();
  const again = tab.reload();
  await again.ownProblem.restoring;
  assert.equal(again.ownProblem.given.id, own.id);
});

test("parts that were stored before they made a problem open again", () => {
  const profile = new Profile();
  profile.localStorage.setItem("gridwalk.problem.v1", fixture("current-problem-edits.v1.json"));
  const { texts } = profile.open().edits;
  assert.deepEqual({ ...texts }, { input: "1 2\n", reference: "print(3)" });
});

test("so do several samples and a checker", () => {
  const profile = new Profile();
  profile.localStorage.setItem("gridwalk.problem.v1", fixture("current-problem.v2.json"));
  const tab = profile.open();
  assert.deepEqual([...tab.sampleInputs()], ["1 2\n", "3 4\n"]);
  assert.equal(tab.partText("checker"), "exit(0)");
  tab.addSample("5 6\n", "11\n");
  assert.equal(tab.reload().partText("answer3"), "11\n");
});
