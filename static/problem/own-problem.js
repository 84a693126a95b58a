// The user's own problem, whether or not it is the current one. Python reads it, and Recent keeps it.

import { OWN } from "../manifest.js";
import { _, explained, reasonOf } from "../messages.js";
import { model, onChange } from "../model.js";
import { call, python } from "../python/client.js";
import { doc, load } from "../solve/document.js";
import { now } from "../storage/latest.js";
import { withLineFeeds } from "../storage/text.js";
import { storedProblem, storeProblem } from "./stored.js";

/** @import { Own, Understood } from "../bridge.js" */

/**
 * @typedef {object} OwnProblem
 * @property {Own | null} given its files and settings
 * @property {Understood | null} understood what Python made of them
 * @property {number} openedAt when the problem that is being read or stored was asked for, or else 0
 * @property {boolean} isOpening
 * @property {Promise<unknown>} restoring settles once the problem that this tab had is back
 * @property {import("../messages.js").Message | null} error why that one could not be read again
 * @property {boolean} mayRunLinked has a click allowed the programs that came in a link to run?
 * @property {boolean} wantsSummary is that shown even where there is a map?
 */

/** @type {OwnProblem} */
const initial = {
  given: null,
  understood: null,
  openedAt: 0,
  get isOpening() {
    return ownProblem.openedAt > 0;
  },
  restoring: Promise.resolve(),
  error: null,
  mayRunLinked: false,
  wantsSummary: false,
};
const [ownProblem, set] = model(initial);

export { ownProblem };

/** @param {boolean} mayRunLinked */
export const allowLinked = (mayRunLinked) => set({ mayRunLinked });

/** @param {boolean} wantsSummary */
export const showSummary = (wantsSummary) => set({ wantsSummary });

export const closeProblem = () => set({ given: null, understood: null, error: null });

/** @param {OwnProblem} earlier */
export const returnToProblem = ({ given, understood }) => set({ given, understood });

/** Its smallest test. @returns {Partial<import("../solve/document.js").Doc>} */
export const ownSample = () => ({
  text: withLineFeeds(ownProblem.understood?.sample ?? ""),
  readAs: OWN,
  origin: { kind: "sample" },
});

/** Open on the problem that this tab had. If that is gone, on the other, or on none.
 * @param {string} id @param {string} otherId */
export function restoreProblem(id, otherId) {
  const openedAt = now();
  const restoring = storedProblem(id)
    .catch(() => storedProblem(otherId))
    .catch(() => null)
    .then((stored) => {
      set({ given: ownProblem.given ?? stored });
      if (ownProblem.openedAt === openedAt) set({ openedAt: 0 });
    });
  set({ openedAt, restoring });
  onChange(() => [ownProblem.given, doc.readAs, python.isReady], understandRestored);
}

/** It is read once it is chosen and Python is ready. */
async function understandRestored() {
  const { given } = ownProblem;
  if (!given || ownProblem.understood || doc.readAs !== OWN || !python.isReady) return;
  try {
    const understood = await understand(given);
    if (ownProblem.given === given) set({ understood });
  } catch (error) {
    if (ownProblem.given !== given || !python.isReady) return; // a new Python reads it again
    set({ given: null, error: whyNotOpened(given.name, error) });
  }
}

/** @param {string} name @param {unknown} error */
export const whyNotOpened = (name, error) =>
  _("The problem {name} was not opened. {why}", { name, why: reasonOf(error) });

/** Make it the current problem, with its smallest test as the input. Rejects, in words for the
 * user, if it is refused; nothing has then changed. @param {Own} own */
export async function openProblem(own, asked = now()) {
  // The same files again keep the settings that they were given.
  const { settings } = own.id === ownProblem.given?.id ? ownProblem.given : own;
  if (!(await adopt({ ...own, settings }))) return;
  load(ownSample(), asked);
  showSummary(Boolean(ownProblem.understood?.notes.length));
}

/** Rejects as `openProblem` does. @param {Own["settings"]} settings */
export async function changeSettings(settings) {
  if (ownProblem.given) await adopt({ ...ownProblem.given, settings });
}

/** Rejects as `openProblem` does. @param {Own["settings"]} added */
export const addSettings = (added) => changeSettings({ ...ownProblem.given?.settings, ...added });

/** Read and store a problem, and leave the input alone. False if a later problem has taken its
 * place. Rejects as `openProblem` does. @param {Own} own */
export async function adopt(own) {
  const openedAt = now();
  const isLatest = () => ownProblem.openedAt === openedAt;
  set({ openedAt });
  try {
    const understood = await understand(own);
    const given = await storeProblem(own, understood.title, understood.tests);
    if (isLatest()) set({ given, understood, error: null });
    return isLatest();
  } finally {
    if (isLatest()) set({ openedAt: 0 });
  }
}

/** @param {Own} own @returns {Promise<Understood>} */
async function understand(own) {
  const reply = await call("own_understand", own);
  if ("refusal" in reply) throw explained(reply.refusal);
  return reply;
}
