// The page's own Python: starts it, replaces it when it dies or is cancelled, and calls it.

import { reason } from "../dom.js";
import { manifest } from "../manifest.js";
import { notify } from "../panels/notices.js";
import { update } from "../state.js";
import { distrustCaches, loadAssets } from "./assets.js";
import { startPython } from "./start.js";

/** @import { Bridge } from "../types.js" */
/** @import { Assets, Interpreter } from "./start.js" */

/** Kept in memory, so that a restart needs no network. @type {Assets | undefined} */
let assets;
/** @type {Interpreter} */
let python;
let justDied = false;

/** The assets that Python was started from. */
export const currentAssets = () => assets;

/** Start Python, in place of any that is running. */
export function restart() {
  const old = python;
  update({ python: { loading: assets ? 1 : 0 } });
  assets ??= loadAssets((loading) => update({ python: { loading } }));
  const started = startPython(assets, manifest.wheelName, "bridge", (done, total) => {
    if (python === started) update({ work: { done, total } });
  });
  python = started;
  old?.stop(new Error("Python was restarted"));
  let wasReady = false;
  started.ready.then(
    () => {
      wasReady = true;
      update({ python: null });
    },
    () => {},
  );
  started.ended.catch((error) => {
    if (python === started) (wasReady ? died : failedToStart)(reason(error));
  });
}

/** @param {string} why */
function failedToStart(why) {
  assets = undefined;
  distrustCaches();
  update({ python: { failed: `Python could not start: ${why}.` } });
}

/** Recover once by itself; twice in a row, the input is the likely cause. @param {string} why */
function died(why) {
  const words = `Python stopped: ${why}. Your text is intact.`;
  justDied = !justDied;
  if (!justDied) return update({ python: { failed: words } });
  notify("python", `${words} Python was started again.`, { lasting: true });
  restart();
}

/** Python has come through a whole job, so a later death is a new event. */
export function survived() {
  justDied = false;
}

/**
 * Call a method of bridge.Shell, once Python is ready.
 * @template {keyof Bridge} Method
 * @param {Method} method
 * @param {Parameters<Bridge[Method]>} args
 */
export function call(method, ...args) {
  return /** @type {Promise<ReturnType<Bridge[Method]>>} */ (python.call(method, args));
}
