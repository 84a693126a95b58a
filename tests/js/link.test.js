// Packing an input into a link, and refusing a bad link with a reason.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { fixture, Profile } from "./browser.js";

const { decodeLink, encodeLink, problemFromJson } = new Profile().open();
const LINK = fixture("link.v1.txt").trim().slice(1);
const FIELDS = { text: "예제\n2\n0 1\n0 0\n2\n1 2\n3 4\n0\n", problem: "cave", case: 2 };

test("a link of version 1 opens whole", async () => {
  assert.deepEqual(await decodeLink(LINK), FIELDS);
});

test("a link gives back what was put in it, however long", async () => {
  const fields = { ...FIELDS, text: FIELDS.text.repeat(20_000) };
  assert.deepEqual(await decodeLink(await encodeLink(fields)), fields);
});

test("a link of version 2 opens with its code and its problem", async () => {
  const { text, code, language, own } = await decodeLink(fixture("link.v2.txt").trim().slice(1));
  assert.deepEqual([text, code, language], ["4 5\n", "print(3)\n", "python"]);
  const { name, settings, files, data } = problemFromJson(own);
  assert.deepEqual([name, settings.seed, files[1].path], ["sum", 7, "sample.ans"]);
  assert.equal(await data.text(), "1 2\n3\n");
});

test("a link of version 3 opens with its comparison, and is written only for a new setting", async () => {
  const fields = await decodeLink(fixture("link.v3.txt").trim().slice(1));
  assert.deepEqual(problemFromJson(fields.own).settings, { comparison: "exact" });
  assert.match(await encodeLink(fields), /^v3\./);
  assert.match(await encodeLink({ ...fields, own: { settings: { seed: 1 } } }), /^v2\./);
});

test("a setting of a later release is kept, for Python to refuse", () => {
  const { settings } = problemFromJson({ settings: { later: [1], seconds: "2" }, files: [] });
  assert.deepEqual(settings, { later: [1] });
});

for (const added of [".", ")", ").", "!?", "%22", "%E3%80%82", ",and", "_", "__.", "*"]) {
  test(`a link opens with ${added} after it`, async () => {
    assert.deepEqual(await decodeLink(LINK + added), FIELDS);
  });
}

const huge = deflateSync(Buffer.alloc(2_000_000)).toString("base64url");

for (const [fault, fragment, reason] of [
  ["cut short", LINK.slice(0, -6), /damaged/],
  ["altered", `${LINK.slice(0, 29)}AAAA${LINK.slice(33)}`, /damaged/],
  ["not base 64", "v1.%%%", /damaged/],
  ["of a later version", "v9.AAAA", /newer Gridwalk/],
  ["too large when unpacked", `v1.${huge}`, /limit of 1 MB/],
]) {
  test(`a link that is ${fault} is refused`, () => assert.rejects(decodeLink(fragment), reason));
}
