// The state of the judge and the class, and their way to the other models. Each key is on its way
// to a model of its own, as in problem/own-problem.js: see model.js.

import { batch, computed, effect, untracked } from "@preact/signals-core";
import { model, onChange } from "./model.js";
import { problem } from "./problem/current.js";
import { allowLinked, ownProblem, showSummary } from "./problem/own-problem.js";
import { edits } from "./problem/parts.js";
import { python } from "./python/client.js";
import { doc, lastChange } from "./solve/document.js";
import { solving } from "./solve/solver.js";

export { isCurrentProblem, sampleOf } from "./problem/current.js";

/** @import { Checked } from "./bridge.js" */
/** @typedef {Pick<import("./problem/current.js").Problem, "name" | "own">} Problem */

/**
 * @typedef {object} Settable
 * @property {import("./judge/jury.js").Expected | null} expected the output under an own problem
 * @property {string} tool which of the judge's tools is open, if any
 * @property {string} yours the user's own output
 * @property {import("./bridge.js").Report | null} compared the report that `yours` was taken from
 * @property {Checked | null} checked what the checker says of `yours`
 * @property {string} code the user's solution
 * @property {import("./bridge.js").OtherFile[]} codeParts its other files, if it is a student's project
 * @property {import("./sandbox/programs.js").Progress | null} judging
 * @property {import("./judge/runs.js").Dialect} dialect the language that the user gave the code, if any
 * @property {{source: string, language: import("./judge/runs.js").Dialect}} detected the language
 * @property {import("./judge/runs.js").Judged | null} judged the latest report on `code`, from Run or from a trial
 * @property {import("./classroom/roster.js").Roster | null} roster a class, as far as it has been judged
 * @property {number | null} openRow the index of the row whose code was last put in the editor
 */

/** @type {Settable} */
const initial = {
  expected: null,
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
const [own, set] = model(initial);

const currentProblem = computed(() => ({ name: problem.name, own: problem.own }));

const others = {
  get doc() {
    return lastChange.after;
  },
  get text() {
    return doc.text;
  },
  get file() {
    return doc.file;
  },
  get textId() {
    return doc.textId;
  },
  get problem() {
    return currentProblem.value;
  },
  get own() {
    return ownProblem.given;
  },
  get understood() {
    return ownProblem.understood;
  },
  get isOpeningOwn() {
    return ownProblem.isOpening;
  },
  get mayRunLinked() {
    return ownProblem.mayRunLinked;
  },
  get partsError() {
    return edits.error;
  },
  get python() {
    return !python.isReady;
  },
  get result() {
    return solving.result;
  },
  get stale() {
    return solving.stale;
  },
  get answer() {
    return solving.answer;
  },
  get isPrebuilt() {
    return solving.isPrebuilt;
  },
};

export const state = /** @type {typeof own & typeof others} */ (
  Object.defineProperties(others, Object.getOwnPropertyDescriptors(own))
);

/** @param {Partial<Settable> & {mayRunLinked?: boolean, wantsSummary?: boolean}} patch */
export function update({ mayRunLinked, wantsSummary, ...fields }) {
  batch(() => {
    if (mayRunLinked !== undefined) allowLinked(mayRunLinked);
    if (wantsSummary !== undefined) showSummary(wantsSummary);
    set(fields);
  });
}

export const restoring = Promise.resolve().then(() => ownProblem.restoring);
export const currentLabel = () => problem.label;
export const currentName = () => problem.fileName;

/** @param {(keyof typeof state)[]} keys @param {() => void} view */
export function render(keys, view) {
  effect(() => {
    for (const key of keys) void state[key];
    untracked(view);
  });
}

/** @type {typeof render} */
export function watch(keys, react) {
  onChange(() => keys.map((key) => state[key]), react);
}
