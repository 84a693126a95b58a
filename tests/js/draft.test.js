// What a new tab and a reloaded tab open on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, Profile, SAMPLES } from "./browser.js";

const DRAFT = "gridwalk.draft.v1";
const CODE = '# 풀이\nprint("Problem 1:", 7)\n';

/** A profile that holds these fixtures of version 1. */
function profileWith(...names) {
  const profile = new Profile();
  for (const name of names) {
    profile.localStorage.setItem(`gridwalk.${name}.v1`, fixture(`${name}.v1.json`));
  }
  return profile;
}

test("a draft of version 2 opens whole, and its menu stays fixed", () => {
  const profile = new Profile();
  profile.localStorage.setItem(DRAFT, fixture("draft.v2.json"));
  const tab = profile.open();
  const { text, origin, case: index } = tab.doc;
  assert.deepEqual([text, index], ["2\n0 1\n0 0\n2\n1 2\n3 4\n0\n", 1]);
  assert.deepEqual(origin, { kind: "file", name: "예제.in", savedWith: ["bom", "cr"] });
  assert.deepEqual([tab.problem.name, tab.doc.isChosen], ["cave", true]);
  tab.load({ text: "next" });
  assert.deepEqual([tab.problem.name, tab.doc.isChosen], ["cave", true]);
});

for (const damaged of ['{"text": [', "null", '{"text": 5}']) {
  test(`the damaged draft ${damaged} gives way to the sample`, () => {
    const profile = new Profile();
    profile.localStorage.setItem(DRAFT, damaged);
    assert.equal(profile.open().doc.text, SAMPLES.cave);
  });
}

test("each tab keeps its own draft, and a new tab opens the latest", () => {
  const profile = new Profile();
  const [first, second] = [profile.open(), profile.open()];
  first.load({ text: "mine" });
  first.hide();
  second.load({ text: "theirs" });
  second.load(second.sampleOf("lakes"));
  second.hide();
  assert.equal(first.reload().doc.text, "mine");
  assert.equal(second.reload().doc.text, SAMPLES.lakes);
  assert.equal(profile.open().doc.text, "theirs");
});

test("old drafts enter Recent, and no other tab takes a draft away", async () => {
  const profile = profileWith("draft", "code");
  const first = profile.open();
  const { text } = first.doc;
  assert.deepEqual([text, first.solution.code], [JSON.parse(fixture("draft.v1.json")).text, CODE]);
  first.hide();
  const second = profile.open();
  second.load({ text: "linked", origin: { kind: "link", fragment: "v1.x" } });
  second.edit("xlinked");
  second.hide();
  await second.flush();
  const reloaded = first.reload();
  assert.equal(reloaded.doc.text, text);
  assert.deepEqual(
    new Set(await reloaded.recentTexts()),
    new Set([text, CODE, "linked", "xlinked"]),
  );
});

test("deletions of version 1 hold", async () => {
  assert.deepEqual(await profileWith("draft", "code", "deleted").open().recentTexts(), [CODE]);
});

test("a draft that cannot be stored is reported, and saved at the next try", () => {
  const profile = new Profile();
  const [tab, { setItem }] = [profile.open(), profile.localStorage];
  profile.localStorage.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  tab.load({ text: "mine" });
  tab.saveDrafts();
  assert.equal(tab.drafts.error, "full");
  profile.localStorage.setItem = setItem;
  tab.saveDrafts();
  assert.deepEqual([tab.drafts.error, profile.open().doc.text], [null, "mine"]);
});

const largeFile = (size) => ({
  file: new Blob(["1".repeat(size)]),
  origin: { kind: "file", name: "big.in", savedWith: [] },
});

/** A tab that had "before", then this input, and has just been reloaded. */
async function reloadedWith(input, prepare = () => {}) {
  const tab = new Profile().open();
  prepare(tab);
  tab.load({ text: "before" });
  tab.load(input);
  tab.choose("lakes");
  await tab.flush();
  return tab.reload();
}

test("a reload shows the file that was open, and never the input before it", async () => {
  let tab = await reloadedWith(largeFile(9));
  for (let reloads = 0; reloads < 2; reloads++, tab = tab.reload()) {
    assert.equal(tab.doc.text, "");
    await tab.drafts.reopening;
    const { file, origin, readAs } = tab.doc;
    assert.deepEqual([file.size, origin.name, readAs], [9, "big.in", "lakes"]);
  }
  await tab.drafts.reopening;
  assert.equal((await tab.list()).length, 2);
  tab.goBack((doc) => !doc.file);
  assert.equal(tab.reload().doc.text, "before");
});

test("a text that is too long for the draft comes back from Recent", async () => {
  const text = "1 ".repeat(500);
  const tab = await reloadedWith({ text }, ({ sessionStorage }) => {
    sessionStorage.setItem = (key, value) => {
      if (value.length > 500) throw new DOMException("", "QuotaExceededError");
      sessionStorage.set(key, value);
    };
  });
  assert.equal(tab.doc.text, "");
  await tab.drafts.reopening;
  assert.equal(tab.doc.text, text);
});

test("a file that Recent lacks is named, and nothing takes its place", async () => {
  const tab = await reloadedWith(largeFile(1_000_001));
  await assert.rejects(tab.drafts.reopening, ({ words }) => words.values.name === "big.in");
  assert.equal(tab.doc.text, "");
  await assert.rejects(tab.reload().drafts.reopening);
});

test("a file that is slow to come back does not replace what was entered since", async () => {
  const tab = await reloadedWith(largeFile(9));
  tab.load({ text: "since" });
  await tab.drafts.reopening;
  assert.equal(tab.doc.text, "since");
});

test("a large input of version 1 opens whole", async () => {
  const profile = new Profile();
  const [first, text] = [profile.open(), "1\n5\n1\n6\n0\n"];
  first.load({ text });
  await first.flush();
  first.sessionStorage.setItem("gridwalk.large-input.v1", fixture("large-input.v1.json"));
  const tab = profile.open(first.sessionStorage);
  await tab.drafts.reopening;
  const { doc } = tab;
  assert.deepEqual([doc.text, doc.case, doc.origin.name], [text, 1, "예제.in"]);
  assert.deepEqual([doc.readAs, doc.isChosen], ["cave", true]);
});
