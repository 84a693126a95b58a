// The page's own Python: starts it, replaces it when it crashes or is cancelled, and calls it.

import { _, reasonOf } from "../messages.js";
import { model } from "../model.js";
import { launcher } from "./early.js";

/** @import { Message, Words } from "../messages.js" */
/** @import { Bridge } from "../bridge.js" */

/**
 * @typedef {object} Python
 * @property {number | null} loading the share of its files that have come, until it has started
 * @property {Message | null} failure why it does not work
 * @property {boolean} isReady
 * @property {boolean} hasJustCrashed and finished no job since?
 * @property {Message | null} crashNotice says why it had to be restarted
 */

/** @type {Python} */
const initial = {
  loading: 0,
  failure: null,
  get isReady() {
    return python.loading === null && !python.failure;
  },
  hasJustCrashed: false,
  crashNotice: null,
};
const [python, set] = model(initial);

export { python };

/** It then does nothing until it is restarted. @param {Message} failure */
export const markFailed = (failure) => set({ failure, loading: null });

/** Python has finished a job, so the next crash counts as a first one. */
export const markHealthy = () => set({ hasJustCrashed: false });

/** Start Python, in place of the one that is running. */
export function restart() {
  launcher.replace();
  followPython();
}

export function followPython() {
  const running = launcher.python;
  launcher.onLoading = () => set({ loading: launcher.loaded, failure: null });
  launcher.onLoading();
  running.ready.then(
    () => {
      set({ loading: null, failure: null });
      return running.ended.catch(
        (error) => running === launcher.python && crashed(reasonOf(error)),
      );
    },
    (error) => running === launcher.python && failedToStart(reasonOf(error)),
  );
}

/** @param {Words} why */
function failedToStart(why) {
  launcher.forgetAssets();
  markFailed(_("Python could not start: {why}.", { why }));
}

/** Restart after one crash. After two in a row, stop: the input is the likely cause.
 * @param {Words} why */
function crashed(why) {
  if (python.hasJustCrashed) {
    set({ hasJustCrashed: false, crashNotice: null });
    return markFailed(_("Python stopped: {why}. Your text is intact.", { why }));
  }
  const crashNotice = _("Python stopped: {why}. Your text is intact. Python was started again.", {
    why,
  });
  set({ hasJustCrashed: true, crashNotice });
  restart();
}

/**
 * Call a method of the bridge, once Python is ready.
 * @template {keyof Bridge} Method
 * @param {Method} method
 * @param {Parameters<Bridge[Method]>} args
 */
export function call(method, ...args) {
  return /** @type {Promise<ReturnType<Bridge[Method]>>} */ (launcher.python.call(method, args));
}

/** For calls that build on each other: they all go to the Python that is running now. */
export function session() {
  const running = launcher.python;
  return {
    call: /** @type {typeof call} */ ((method, ...args) => running.call(method, args)),
    isCurrent: () => running === launcher.python,
  };
}
