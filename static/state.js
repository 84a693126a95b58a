// The page's one state object. Views watch the keys that they render from.

import { labelOf, OWN } from "./manifest.js";

/** @import { Message } from "./messages.js" */
/** @import { Action, Doc } from "./solve/document.js" */
/** @import { StorageError } from "./storage/storage-error.js" */
/** @import { Detail, Picture, Refused, Replay, Solved } from "./bridge.js" */
/** @import { Checked, Own, Understood } from "./bridge.js" */

/**
 * The current problem: the one that the menu shows, and that every view and tool works on.
 * @typedef {object} Problem
 * @property {string} name
 * @property {Own | null} own its files and settings, if it is the user's own and they have come
 * @property {"menu" | "document" | "detected" | "earlier"} source "earlier" means that the input's
 *   problem is not known, so the tools keep to the last built-in one that was
 */

/** @typedef {Picture & {drawnFrom: Solved}} Drawn a picture, with the answer that it belongs to */

/**
 * The fields that `update` works out from the others. They can be watched, but not set.
 * @typedef {object} Derived
 * @property {Problem} problem
 * @property {Solved | null} answer the result, unless that is stale or an error
 * @property {Uint8Array<ArrayBuffer> | null} output the right one for the input, if it is known
 * @property {Drawn | null} currentPicture the picture, if it is of that answer and the chosen case
 */

/** @typedef {Settable & Derived} State */

/**
 * @typedef {object} Settable
 * @property {Doc} doc the input; only document/document.js may change it
 * @property {Action} action the last thing done to it
 * @property {number | null} undoneAt the place in its text that Undo or Redo has just changed
 * @property {Own | null} own the user's own problem, whether or not it is the current one
 * @property {Understood | null} understood what Python made of it
 * @property {boolean} isOpeningOwn is a problem being read or stored?
 * @property {Message | null} ownError why the problem that the tab had could not be opened again
 * @property {import("./problem/edits.js").Edits} edits
 * @property {import("./messages.js").Words | null} partsError why the pasted parts make no problem
 * @property {boolean} mayRunLinked has a click allowed the programs that came in a link to run?
 * @property {boolean} wantsSummary is that shown even where there is a map?
 * @property {import("./judge/jury.js").Expected | null} expected the output under an own problem
 * @property {number} recentVersion rises whenever a tab changes Recent
 * @property {number} recentDropped how many entries had to make room for newer ones
 * @property {StorageError | null} recentError
 * @property {string} unstoredNames those of the problems and classes that Recent could not store
 * @property {StorageError | null} draftError
 * @property {{loading: number} | {failed: Message} | null} python null when it is ready
 * @property {Message | null} crashNotice says why Python had to be restarted
 * @property {{done: number, total: number} | "cancelled" | null} work the cases that Python has solved so far
 * @property {boolean} stale do result and picture belong to an earlier input?
 * @property {boolean} isPrebuilt are they a sample's, made by the build? Python then knows nothing of them
 * @property {Solved | Refused | null} result
 * @property {Drawn | null} picture what the map shows, which may be out of date
 * @property {{k: number, x: number, y: number}} zoom on top of the fitted map
 * @property {number | null} cursor the cell that is being inspected
 * @property {Detail | null} detail about that cell
 * @property {boolean} isEditing
 * @property {Replay | null} replay
 * @property {number} frame of the replay
 * @property {boolean} isPlaying
 * @property {string} tool which of the judge's tools is open, if any
 * @property {string} yours the user's own output
 * @property {import("./bridge.js").Report | null} compared the report that `yours` was taken from
 * @property {Checked | null} checked what the checker says of `yours`
 * @property {string} code the user's solution
 * @property {import("./bridge.js").OtherFile[]} codeParts its other files, if it is a student's project
 * @property {import("./sandbox/loop.js").Progress | null} judging
 * @property {import("./judge/runs.js").Dialect} dialect the language that the user gave the code, if any
 * @property {{source: string, language: import("./judge/runs.js").Dialect}} detected the language
 *   that the code seemed to be in, at the last pause in the typing
 * @property {import("./judge/runs.js").Judged | null} judged the latest report on `code`, from Run or from a trial
 * @property {import("./classroom/roster.js").Roster | null} roster a class, as far as it has been judged
 * @property {number | null} openRow the index of the row whose code was last put in the editor
 */

/** @type {State} */
const current = {
  doc: {
    text: "",
    file: null,
    readAs: "",
    isChosen: false,
    case: 0,
    origin: { kind: "typed" },
    textId: "",
    pastes: [],
  },
  action: "load",
  undoneAt: null,
  problem: { name: "", own: null, source: "earlier" },
  own: null,
  understood: null,
  isOpeningOwn: false,
  ownError: null,
  edits: { id: "", texts: {} },
  partsError: null,
  mayRunLinked: false,
  wantsSummary: false,
  expected: null,
  recentVersion: 0,
  recentDropped: 0,
  recentError: null,
  unstoredNames: "",
  draftError: null,
  python: { loading: 0 },
  crashNotice: null,
  work: null,
  stale: true,
  isPrebuilt: false,
  result: null,
  answer: null,
  output: null,
  picture: null,
  currentPicture: null,
  zoom: { k: 1, x: 0, y: 0 },
  cursor: null,
  detail: null,
  isEditing: false,
  replay: null,
  frame: 0,
  isPlaying: false,
  tool: "",
  yours: "",
  compared: null,
  checked: null,
  code: "",
  codeParts: [],
  judging: null,
  dialect: "",
  detected: { source: "", language: "" },
  judged: null,
  roster: null,
  openRow: null,
};

/** @type {Readonly<State>} */
export const state = current;

/** A field of the state, or of its document. @typedef {keyof State | keyof Doc} Key */

/** @type {{keys: Key[], react: () => void}[]} */
const watchers = [];

/** @param {Partial<Settable>} fields */
export function update(fields) {
  const patch = { ...fields, ...derive({ ...current, ...fields }) };
  /** @type {Key[]} */
  const changed = [...changes(current, patch), ...changes(current.doc, patch.doc ?? {})];
  Object.assign(current, patch);
  for (const watcher of watchers) {
    if (watcher.keys.some((key) => changed.includes(key))) watcher.react();
  }
}

/** @param {State} next @returns {Derived} */
function derive(next) {
  const { stale, result, picture, doc } = next;
  const answer = !stale && result && "output" in result ? result : null;
  const isCurrent = picture?.drawnFrom === answer && picture.case === doc.case;
  const output = (answer?.problem === OWN ? next.expected : answer)?.output ?? null;
  const currentPicture = isCurrent ? picture : null;
  return { problem: currentProblem(next), answer, output, currentPicture };
}

let lastBuiltIn = "";

/** Gives the same object while nothing in it changes, so that no watcher is called.
 * @param {State} next @returns {Problem} */
function currentProblem({ doc, result, own, problem: last }) {
  /** @type {Problem} */
  const now = { name: lastBuiltIn, own: null, source: "earlier" };
  if (doc.readAs) [now.name, now.source] = [doc.readAs, doc.isChosen ? "menu" : "document"];
  else if (result?.problem && result.problem !== OWN) {
    [now.name, now.source] = [result.problem, "detected"];
  }
  if (now.name === OWN) now.own = own;
  else lastBuiltIn = now.name;
  return changes(last, now).length ? now : last;
}

/** Is the current problem this one, with the same files and settings? @param {Problem} problem */
export const isCurrentProblem = ({ name, own }) =>
  name === state.problem.name && own === state.problem.own;

/** The current problem's name, to stand in a sentence. */
export const currentLabel = () =>
  (state.problem.own && state.understood?.title) || labelOf(state.problem.name);

/** The current problem's name for files and commands. */
export const currentName = () =>
  state.problem.own?.name.replace(/\.zip$/i, "") ?? state.problem.name;

/** The name of the input's own problem, or empty while that is not known. */
export const knownProblem = () => (state.problem.source === "earlier" ? "" : state.problem.name);

/** @template {object} T @param {T} value @param {Partial<T>} patch */
function changes(value, patch) {
  const keys = /** @type {(keyof T)[]} */ (Object.keys(patch));
  return keys.filter((key) => patch[key] !== value[key]);
}

/**
 * Call `react` whenever one of the keys changes.
 * @param {Key[]} keys
 * @param {() => void} react
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
}

/** Like watch, and once now. @type {typeof watch} */
export function render(keys, view) {
  watch(keys, view);
  view();
}
