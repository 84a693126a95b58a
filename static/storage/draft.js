// What the user was working on, kept across reloads. docs/formats.md gives the stored formats.

import { manifest } from "../manifest.js";
import { dismiss, notify } from "../panels/notices.js";
import { state, watch } from "../state.js";

const DRAFT = "gridwalk.draft.v1";
const CODE = "gridwalk.code.v1"; // apart, so that a text too large to keep does not cost the code
const SAVE_MS = 300;

/** @param {string} key @returns {Record<string, unknown>} */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {}; // denied or damaged; a failure to save is reported when there is something to lose
  }
}

/**
 * The input that some stored fields describe, or null if they hold no text.
 * @param {Record<string, unknown>} fields
 */
export function asInput({ text, problem, case: number }) {
  if (typeof text !== "string") return null;
  return {
    text: text.replace(/\r\n?/g, "\n"), // as the editor will
    problem:
      typeof problem === "string" && Object.hasOwn(manifest.problems, problem) ? problem : "",
    case: Number.isInteger(number) && Number(number) > 0 ? Number(number) - 1 : 0,
  };
}

/** The fields that store the input as it stands. */
export const inputFields = () => ({
  text: state.text,
  problem: state.problem,
  case: state.case + 1,
});

export const savedDraft = () => asInput(stored(DRAFT));

export const savedCode = () => String(stored(CODE).code ?? "");

export function keepDraft() {
  watch(
    ["code"],
    saver(CODE, "Your code", () => ({ code: state.code })),
  );
  const changed = saver(DRAFT, "Your text", inputFields);
  watch(["text", "problem", "case"], () => state.file || changed());
}

/**
 * A function to call on every change; it saves after a pause, or at once if the page is going.
 * @param {string} key @param {string} what @param {() => object} fields
 */
function saver(key, what, fields) {
  let timer = 0;
  let isUnsaved = false;
  let isReported = false;
  function save() {
    clearTimeout(timer);
    if (!isUnsaved) return;
    try {
      localStorage.setItem(key, JSON.stringify(fields()));
      isUnsaved = isReported = false;
      dismiss(key);
    } catch (error) {
      if (isReported) return;
      isReported = true;
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      const why = `the browser's storage is ${isFull ? "full" : "blocked"}`;
      const again = () => {
        isReported = false;
        save();
      };
      notify(key, `${what} will not survive a reload: ${why}.`, { action: ["Try again", again] });
    }
  }
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    save();
    if (isUnsaved) event.preventDefault();
  });
  return () => {
    isUnsaved = true;
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_MS);
  };
}
