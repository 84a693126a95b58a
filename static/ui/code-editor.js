// What the editors of programs share. It is loaded late, since the grammars are large.

import { indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--alarm)" },
]);
const syntax = new Compartment();

export const codeExtensions = [
  EditorView.contentAttributes.of({ "aria-describedby": "code-keys" }),
  syntax.of([]),
  indentUnit.of("    "),
  keymap.of([indentWithTab]),
  syntaxHighlighting(colours),
];

/** @param {EditorView} view @param {string} language */
export function colourAs(view, language) {
  const grammar = language === "python" ? pythonLanguage : cppLanguage;
  if (syntax.get(view.state) !== grammar) view.dispatch({ effects: syntax.reconfigure(grammar) });
}
