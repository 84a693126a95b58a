// What all dialogs share: Close, a click on the backdrop, and keeping shortcuts from the page behind.

const isDialogOpen = () => Boolean(document.querySelector("dialog[open]"));

export function mountDialogs() {
  /** @param {KeyboardEvent} event */
  const holdShortcut = (event) => {
    if (isDialogOpen() && (event.ctrlKey || event.metaKey)) event.stopPropagation();
  };
  // The browser's own Undo goes to the field that was edited last, even behind a dialog.
  /** @param {InputEvent} event */
  const holdEdit = (event) => {
    if (!isDialogOpen() || (event.target instanceof Element && event.target.closest("dialog")))
      return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", holdShortcut, { capture: true });
  addEventListener("beforeinput", holdEdit, { capture: true });

  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    // Selecting text and letting go outside also counts as a click, so check where the press began.
    let isOutside = false;
    dialog.onpointerdown = ({ target }) => {
      isOutside = target === dialog;
    };
    dialog.onclick = ({ target }) => isOutside && target === dialog && dialog.close();
  }
}
