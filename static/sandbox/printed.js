// Runs inside the sandboxed frame, and holds what a watched run has printed so far. Its worker is
// too busy to be asked, so it sends the text as it goes.

/** @import { Printed } from "../bridge.js" */

/** @type {Printed} */
export const printed = { output: "", stderr: "" };

export function forgetPrinted() {
  Object.assign(printed, { output: "", stderr: "" });
}

/** A worker sends all that was printed, or else what follows its last message.
 * @param {MessageEvent<{printed?: Printed, isAll?: boolean}>} event */
export function hearPrinted({ data }) {
  if (!data.printed) return;
  if (data.isAll) forgetPrinted();
  printed.output += data.printed.output;
  printed.stderr += data.printed.stderr;
}
