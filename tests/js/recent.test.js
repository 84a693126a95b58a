// Which texts Recent keeps, and which it drops.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Profile } from "./browser.js";

test("samples and blank texts are not kept, but an edited sample is", async () => {
  const tab = new Profile().open();
  tab.load({ text: " \n" });
  tab.load(tab.sampleOf("lakes"));
  assert.deepEqual(await tab.recentTexts(), []);
  tab.edit("1\n1\n");
  assert.deepEqual(await tab.recentTexts(), ["1\n1\n"]);
});

test("a typo that is corrected leaves one entry", async () => {
  const tab = new Profile().open();
  tab.load({});
  for (const text of ["1 2", "1 2 x", "1 2 ", "1 2 3"]) tab.edit(text);
  assert.deepEqual(await tab.recentTexts(), ["1 2 3"]);
});

test("the latest 100 texts are kept, newest first", async () => {
  const tab = new Profile().open();
  const texts = Array.from({ length: 105 }, (_, number) => `text ${number}`);
  for (const text of texts) tab.load({ text });
  assert.deepEqual(await tab.recentTexts(), texts.slice(5).reverse());
});

test("edits of one text keep 10 versions, and do not push the others out", async () => {
  const tab = new Profile().open();
  const texts = Array.from({ length: 85 }, (_, number) => `text ${number}`);
  for (const text of texts) tab.load({ text });
  const versions = Array.from({ length: 30 }, (_, number) => `version ${number}`);
  for (const [at, text] of versions.entries()) tab.edit(text, at % 2 ? "paste" : "type");
  assert.deepEqual(await tab.recentTexts(), [...texts, ...versions.slice(-10)].reverse());
});

test("past the limit in bytes the oldest go, but never the latest 20", async () => {
  const tab = new Profile().open();
  const texts = Array.from({ length: 40 }, (_, number) => `${number}`.padEnd(10, "."));
  tab.LIMITS.bytes = 300;
  for (const text of texts) tab.load({ text });
  assert.deepEqual(await tab.recentTexts(), texts.slice(-30).reverse());
  tab.LIMITS.bytes = 50;
  tab.load({ text: "last" });
  assert.deepEqual(await tab.recentTexts(), [...texts.slice(-19), "last"].reverse());
});

test("a deleted text stays out when a link opens it, until the user brings it again", async () => {
  const tab = new Profile().open();
  tab.load({ text: "secret" });
  await tab.deleteEntries(await tab.list());
  tab.load({ text: "secret", origin: { kind: "link", fragment: "v1.x" } });
  tab.load(tab.sampleOf("cave"));
  assert.deepEqual(await tab.recentTexts(), []);
  tab.load({ text: "secret" });
  assert.deepEqual(await tab.recentTexts(), ["secret"]);
});
