// The editor of the input. Its document is the source of truth; the state only mirrors it.

import {
  defaultKeymap,
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { StateEffect } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { byId } from "../dom.js";
import { state, update } from "../state.js";
import { dismiss, notify } from "./notices.js";

/** @import { Extension, StateEffectType } from "@codemirror/state" */
/** @import { Message, Span } from "../types.js" */

/** @typedef {{problem: string, case: number}} Choice */

/** The choice that goes with a replaced text, so that undo brings both back.
 * @type {StateEffectType<{from: Choice, to: Choice}>} */
const choose = StateEffect.define();

/** @type {EditorView} */
export let editor;

/** What every editor on the page has. @param {string} label @returns {Extension} */
export function basics(label) {
  return [
    lineNumbers(),
    highlightSpecialChars(),
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}

export function mountEditor() {
  editor = new EditorView({
    doc: state.text,
    parent: byId("editor"),
    extensions: [
      basics("Input"),
      // A dropped file is decoded by Python, not by the editor.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      invertedEffects.of(({ effects }) =>
        effects.flatMap((e) =>
          e.is(choose) ? choose.of({ from: e.value.to, to: e.value.from }) : [],
        ),
      ),
      EditorView.updateListener.of(({ docChanged, changes, transactions, state: { doc } }) => {
        const choice = transactions.flatMap((t) => t.effects).find((e) => e.is(choose))?.value.to;
        if (!docChanged && !choice) return;
        dismiss("replaced");
        const isNewInput = changes.touchesRange(1, Math.max(1, changes.length - 1)) === "cover";
        const index = isNewInput ? 0 : state.case;
        const isKey = transactions.some(
          (t) => t.isUserEvent("input.type") || t.isUserEvent("delete"),
        );
        update({ isTyping: isKey && editor.hasFocus && !isNewInput });
        update({ text: doc.toString(), file: null, hidden: [], case: index, ...choice });
      }),
    ],
  });
}

/**
 * Replace the whole text as one step of the undo history, and offer to undo it.
 * @param {string} text
 * @param {string} words what happened
 * @param {Choice} to
 */
export function replaceText(text, words, to = { problem: "", case: 0 }) {
  const from = { problem: state.problem, case: state.case };
  editor.dispatch({
    changes: { from: 0, to: editor.state.doc.length, insert: text },
    effects: choose.of({ from, to }),
    selection: { anchor: 0 },
    scrollIntoView: true,
    annotations: isolateHistory.of("full"),
  });
  notify("replaced", words, { action: ["Undo", () => undo(editor)] });
}

/** @param {Message[]} messages @param {"error" | "info"} severity */
export function markMessages(messages, severity) {
  const marks = messages.map(({ span: [from, to], text }) => ({
    from,
    to,
    severity,
    message: text,
  }));
  editor.dispatch(setDiagnostics(editor.state, marks));
}

/** @param {Span} span */
export function goTo([anchor, head]) {
  const effects = EditorView.scrollIntoView(anchor, { y: "center" });
  editor.dispatch({ selection: { anchor, head }, effects });
  editor.focus();
}
