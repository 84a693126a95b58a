// The cell cursor: where it is, what Python says of that cell, and its number in the editor.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { onChange } from "../../../model.js";
import { call } from "../../../python/client.js";
import { byId } from "../../../ui/dom.js";
import { scrollEditorTo } from "../../../ui/editors.js";
import { doc, showCase } from "../../document.js";
import { clearCursor, map, moveCursor } from "../../map.js";
import { aboutPicture, solving } from "../../solver.js";
import { editor } from "../editor.js";
import { cellAt, pointOf, reveal } from "./camera.js";

/** @import { StateEffectType } from "@codemirror/state" */
/** @import { Detail } from "../../../bridge.js" */

/** @type {StateEffectType<Detail["span"] | null>} */
const highlight = StateEffect.define();
const mark = Decoration.mark({ class: "cell-number" });
const highlighted = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const span = effects.find((effect) => effect.is(highlight))?.value;
    if (span) return Decoration.set(mark.range(span[0], span[1]));
    return docChanged || span === null ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function mountInspect() {
  const canvas = byId("map", "canvas");
  /** @param {MouseEvent} event */
  const point = (event) => moveCursor(cellAt(pointOf(event)));
  canvas.addEventListener("pointermove", (e) => e.pointerType === "touch" || e.buttons || point(e));
  canvas.addEventListener("click", point);
  canvas.addEventListener("pointerleave", (e) => e.pointerType === "touch" || clearCursor());

  // The cursor stays while the user works in one of these; the zoom buttons zoom towards it.
  // A tap elsewhere does not always move the focus, so taps are checked too.
  const controls = [canvas, editor.dom, byId("zoom-in"), byId("zoom-out")];
  /** @param {EventTarget | null} target */
  const isControl = (target) =>
    target instanceof Node && controls.some((each) => each.contains(target));
  document.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (isControl(target) && !isControl(relatedTarget)) leave();
  });
  document.addEventListener("pointerup", ({ target }) => isControl(target) || leave());

  const extensions = [
    highlighted,
    EditorView.domEventHandlers({
      mousemove: (event) => void (event.buttons || followMouse(editor.posAtCoords(event))),
      mouseleave: () => void followMouse(null),
    }),
    EditorView.updateListener.of(({ transactions }) => {
      if (transactions.some((t) => t.isUserEvent("select"))) followCaret();
    }),
  ];
  editor.dispatch({ effects: StateEffect.appendConfig.of(extensions) });

  onChange(
    () => solving.picture,
    () => editor.hasFocus && followCaret(),
  );
  onChange(
    () => map.detail,
    () => queueMicrotask(showNumber),
  );
}

function leave() {
  pointedAt = null;
  clearCursor();
}

/** The place in the editor's text that is under the mouse. @type {number | null} */
let pointedAt = null;

/** Unlike the caret, the mouse only points: it changes neither the case nor the view.
 * @param {number | null} position */
async function followMouse(position) {
  if (position === pointedAt) return;
  pointedAt = position;
  if (position === null) return clearCursor();
  const found = await aboutPicture(() => call("cell_at", position));
  if (pointedAt === position) moveCursor(found?.[0] === doc.case ? found[1] : null);
}

async function followCaret() {
  const { head } = editor.state.selection.main;
  const found = await aboutPicture(() => call("cell_at", head));
  if (found === null || !editor.hasFocus || editor.state.selection.main.head !== head) return;
  if (found && found[0] !== doc.case) return showCase(found[0]); // and ask again then
  moveCursor(found?.[1] ?? null);
  if (found) reveal(found[1]);
}

/** Mark the cursor's number, and scroll the editor to it, but never the page. */
function showNumber() {
  const span = doc.file ? null : (map.detail?.span ?? null);
  editor.dispatch({ effects: highlight.of(span) });
  if (span && !editor.hasFocus && pointedAt === null) scrollEditorTo(span[0], editor);
}
