// Reads a number as people type it, or paste it from a statement.

import { _, explained } from "../messages.js";

const POWER_OF_TEN = /^(?:(.+)[*·⋅×x])?10(?:\^|\*\*)[({]?([-+]?\d+)[)}]?$/;
const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Throws, in words for the user, unless it is a number of zero or more. @param {string} text */
export function typedNumber(text) {
  const plain = text
    .replace(/[⁻⁰¹²³⁴-⁹]+/, "^$&")
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(/[−–]/, "-")
    .replace(",", ".")
    .replace(POWER_OF_TEN, (_all, factor = "1", power) => `${factor}e${power}`);
  if (DECIMAL.test(plain) && Number.isFinite(Number(plain))) return Number(plain);
  throw explained(_("“{text}” is not a number such as 2, 0.001 or 1e-6.", { text }));
}
