// Lists the text and the controls that are clipped or overlapped. It compares boxes with each other,
// and knows no sizes, so it holds for any font.

// biome-ignore lint/correctness/noUnusedVariables: test_text_fits.py calls it in the page
function clippedOrOverlapped() {
  const CONTROLS = "button, select, input, textarea, canvas";
  // The user's own text, which scrolls both ways, and previews of what one click shows whole.
  const DATA = ".cm-editor, #output-box, pre, #recent-list code, #own-brief-text";
  // Lists and prose with no limit to their length. Nothing else may need scrolling.
  const SCROLLS_DOWN = `#notes, #strict, #remarks, #notices, #own, #output-words, #verdict,
    #round-trip, #class-scroll, #recent-list, #statement-text`;
  // These lie over the page by design.
  const FLOATS = "#notices, #status";
  const SLACK = 1; // px, for rounding

  const root = document.activeElement.closest("dialog") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.parentElement.closest(DATA);
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  const isWider = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const isTaller = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const nameOf = (element) => `#${element.closest("[id]")?.id}`;

  /** The box of each line, less the blank that a font has above and below its letters. */
  function linesOf(text) {
    const range = new Range();
    const half = 0.4 * Number.parseFloat(getComputedStyle(text.parentElement).fontSize);
    const lines = [];
    for (const word of text.data.matchAll(/\S+/g)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      for (const { left, right, y, height } of range.getClientRects()) {
        const line = { left, right, top: y + height / 2 - half, bottom: y + height / 2 + half };
        if (lines.at(-1)?.top === line.top) lines.at(-1).right = right;
        else lines.push(line);
      }
    }
    return lines.filter(hasArea);
  }

  /** A menu or a field hides its text's box, so a copy is left to take the width that it needs. */
  function isTooNarrow(control) {
    if (!control.matches("select, [type=number]")) return false;
    const copy = control.cloneNode(true);
    copy.value = control.value;
    copy.style.cssText = "position: fixed; width: auto; max-width: none; field-sizing: content";
    control.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    return needed > control.offsetWidth + SLACK;
  }

  /** The texts of two cells that only touch read as one word, so that counts too. */
  function collide(a, b) {
    const { left, right, top, bottom } = common(a.box, b.box);
    if (bottom - top <= SLACK || right - left <= -SLACK) return false;
    return right - left > SLACK || a.element.closest("th, td") !== b.element.closest("th, td");
  }

  const faults = new Set();
  const pieces = [];
  for (const element of [...root.querySelectorAll("*")].filter(isShown)) {
    if (element.matches(CONTROLS)) {
      const name = nameOf(element);
      pieces.push({ element, name, box: boxOf(element), holder: element.parentElement });
      if (isTooNarrow(element)) faults.add(`${name} is too narrow`);
    } else if (element.matches(DATA)) continue;
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      const name = `${nameOf(element)} "${text.data.trim().slice(0, 20)}"`;
      for (const box of linesOf(text)) {
        pieces.push({ element, name, box, holder: element });
      }
    }
  }

  for (const piece of pieces) {
    for (let holder = piece.holder; holder !== root.parentElement; holder = holder.parentElement) {
      const isEdge = holder.matches("button, body");
      if (!isEdge && getComputedStyle(holder).overflow === "visible") continue;
      const room = boxOf(holder);
      if (
        isWider(piece.box, room) ||
        (isTaller(piece.box, room) && !holder.matches(SCROLLS_DOWN))
      ) {
        faults.add(`${piece.name} is clipped by ${nameOf(holder)}`);
      }
      piece.box = common(piece.box, room);
      if (!hasArea(piece.box) || holder.matches(FLOATS)) break;
    }
  }

  const inView = pieces.filter(({ box }) => hasArea(box));
  for (const [index, a] of inView.entries()) {
    for (const b of inView.slice(0, index).filter((other) => collide(a, other))) {
      const isOwnText = b.element === a.element || b.element === a.element.closest("button");
      const isSameLayer = a.element.closest(FLOATS) === b.element.closest(FLOATS);
      const isOverBlankMap = a.element.id === "no-map" && b.element.id === "map";
      if (isSameLayer && !isOwnText && !isOverBlankMap) faults.add(`${a.name} overlaps ${b.name}`);
    }
  }
  return [...faults];
}
