// Numbers as people type them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Profile } from "./browser.js";

const { typedNumber } = new Profile().open();

test("a number is read in each usual spelling", () => {
  for (const text of [
    "1e-6",
    "1E-06",
    "0,000001",
    " .000001 ",
    "10^-6",
    "10^{−6}",
    "10⁻⁶",
    "10**-6",
  ])
    assert.equal(typedNumber(text), 1e-6, text);
  assert.deepEqual(["2·10^5", "2,5 x 10^(-1)", "10", "0"].map(typedNumber), [2e5, 0.25, 10, 0]);
});

test("what is no number is refused, and not read in part", () => {
  for (const text of ["", "-1", "1,2,3", "10-6", "0x10", "1e999", "2^3", "1 ms"])
    assert.throws(() => typedNumber(text), /is not a number/, text);
});
