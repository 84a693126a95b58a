// What the user was working on, kept across reloads. docs/interface.md gives the stored formats.
// A new tab opens the latest draft of any tab. Each tab also keeps a copy of its own, so that a
// reload never trades its text for another tab's.

import { manifest } from "../manifest.js";
import { dismiss, notify } from "../panels/notices.js";
import { state, watch } from "../state.js";

const DRAFT = "gridwalk.draft.v1";
const CODE = "gridwalk.code.v1"; // apart, so that a text too large to keep does not cost the code
const SAVE_MS = 300;

/** @param {string} key @returns {Record<string, unknown>} */
function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {}; // denied or damaged; a failure to save is reported when there is something to lose
  }
}

/** Throws if the browser will not keep it. @param {string} key @param {string} value */
function store(key, value) {
  try {
    sessionStorage.removeItem(key); // an old copy must not hide the new draft
    sessionStorage.setItem(key, value);
  } catch {
    // The tab does without its own copy.
  }
  localStorage.setItem(key, value);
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
  const [saveCode, saveInput] = [saver(CODE, "Your code"), saver(DRAFT, "Your text")];
  watch(["code"], () => saveCode({ code: state.code }));
  watch(["text", "problem", "case"], () => {
    if (!state.file && state.linked !== state.text) saveInput(inputFields());
  });
}

/**
 * A function to call with every change; it saves after a pause, or at once if the page is going.
 * @param {string} key @param {string} what
 */
function saver(key, what) {
  let timer = 0;
  /** @type {object | null} */
  let unsaved = null;
  let isReported = false;
  function save() {
    clearTimeout(timer);
    if (!unsaved) return;
    try {
      store(key, JSON.stringify(unsaved));
      [unsaved, isReported] = [null, false];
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
      notify(key, `${what} could not be saved: ${why}.`, { action: ["Try again", again] });
    }
  }
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    save();
    if (unsaved) event.preventDefault();
  });
  return (/** @type {object} */ fields) => {
    unsaved = fields;
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_MS);
  };
}
