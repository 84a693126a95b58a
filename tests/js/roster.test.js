// A class that any version has stored opens whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, Profile } from "./browser.js";

for (const version of [1, 2, 3, 4]) {
  test(`a class of version ${version} opens with every field, under today's names`, async () => {
    const [tab, text] = [new Profile().open(), fixture(`class.v${version}.json`)];
    const renamed = text.replaceAll('"obstacle"', '"unsupported_reason"');
    const { version: _version, ...expected } = JSON.parse(renamed);
    const about = { problem: expected.name };
    await tab.keep({ kind: "class", content: new Blob([text]), family: expected.id, about });
    assert.deepEqual(JSON.parse(JSON.stringify(await tab.storedRoster(expected.id))), expected);
  });
}
