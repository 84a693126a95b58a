// Has Python read the user's own problem, and makes it the current one.

import { OWN } from "../manifest.js";
import { _, explained, reasonOf } from "../messages.js";
import { call } from "../python/client.js";
import { load } from "../solve/document.js";
import { state, update, watch } from "../state.js";
import { sampleOf } from "../storage/draft.js";
import { now } from "../storage/latest.js";
import { storeProblem } from "./stored.js";

/** @import { Own, Understood } from "../bridge.js" */

/** Rises with each problem, so that one that is slow to read does not replace a later one. */
let requests = 0;

/** A problem that came back with the tab is read once it is chosen and Python is ready. */
export function followOwnProblem() {
  watch(["problem", "python"], async () => {
    const { own } = state.problem;
    if (!own || state.understood || state.python) return;
    try {
      const understood = await understand(own);
      if (state.own === own) update({ understood });
    } catch (error) {
      if (state.own !== own || state.python) return; // a new Python reads it again
      update({ own: null, ownError: whyNotOpened(own.name, error) });
    }
  });
}

/** @param {string} name @param {unknown} error */
export const whyNotOpened = (name, error) =>
  _("The problem {name} was not opened. {why}", { name, why: reasonOf(error) });

/** Make it the current problem, with its smallest test as the input. Rejects, in words for the
 * user, if it is refused; nothing has then changed. @param {Own} own */
export async function openProblem(own, asked = now()) {
  // The same files again keep the settings that they were given.
  const settings = own.id === state.own?.id ? state.own.settings : own.settings;
  if (!(await adopt({ ...own, settings }))) return;
  load(sampleOf(OWN), asked);
  update({ wantsSummary: Boolean(state.understood?.notes.length) });
}

/** Rejects as `openProblem` does. @param {Own["settings"]} settings */
export async function changeSettings(settings) {
  if (state.own) await adopt({ ...state.own, settings });
}

/** Read and store a problem, and leave the input alone. False if a later problem has taken its
 * place. Rejects as `openProblem` does. @param {Own} given */
export async function adopt(given) {
  const mine = ++requests;
  update({ isOpeningOwn: true });
  try {
    const understood = await understand(given);
    const own = await storeProblem(given, understood.title, understood.tests);
    if (mine === requests) update({ own, understood, ownError: null });
    return mine === requests;
  } finally {
    if (mine === requests) update({ isOpeningOwn: false });
  }
}

/** @param {Own} own @returns {Promise<Understood>} */
async function understand(own) {
  const reply = await call("own_understand", own);
  if ("refusal" in reply) throw explained(reply.refusal);
  return reply;
}
