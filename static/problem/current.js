// The current problem: the one that the menu shows, and that every view and tool works on.

import { effect } from "@preact/signals-core";
import { labelOf, manifest, OWN } from "../manifest.js";
import { model } from "../model.js";
import { doc } from "../solve/document.js";
import { solving } from "../solve/solver.js";
import { ownProblem, ownSample } from "./own-problem.js";

/** @import { Own } from "../bridge.js" */

/**
 * @typedef {object} Problem
 * @property {string} ofInput the name of the input's problem, or empty while that is not known
 * @property {string} lastBuiltIn the tools keep to this one meanwhile
 * @property {string} name
 * @property {Own | null} own its files and settings, if it is the user's own and they have come
 * @property {import("../messages.js").Words} label its name, to stand in a sentence
 * @property {string} fileName its name for files and commands
 */

/** @type {Problem} */
const initial = {
  get ofInput() {
    const detected = solving.result?.problem ?? "";
    return doc.readAs || (detected === OWN ? "" : detected);
  },
  lastBuiltIn: "",
  get name() {
    return problem.ofInput || problem.lastBuiltIn;
  },
  get own() {
    return problem.name === OWN ? ownProblem.given : null;
  },
  get label() {
    return (problem.own && ownProblem.understood?.title) || labelOf(problem.name);
  },
  get fileName() {
    return problem.own?.name.replace(/\.zip$/i, "") ?? problem.name;
  },
};
const [problem, set] = model(initial);

export { problem };

effect(() => {
  if (problem.ofInput && problem.ofInput !== OWN) set({ lastBuiltIn: problem.ofInput });
});

/** Is the current problem this one, with the same files and settings?
 * @param {Pick<Problem, "name" | "own">} other */
export const isCurrentProblem = ({ name, own }) => name === problem.name && own === problem.own;

/** @param {string} name a problem's @returns {Partial<import("../solve/document.js").Doc>} */
export const sampleOf = (name) =>
  name === OWN
    ? ownSample()
    : { text: manifest.problems[name].sample, readAs: name, origin: { kind: "sample" } };
