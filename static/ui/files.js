// Files for the input: chosen, dropped or pasted. Tests that are dropped or pasted become the
// user's own problem, and code goes to the judge.

import { openTool } from "../judge/tools.js";
import { bring, sendToTabs } from "../judge/views/solution-files.js";
import { manifest } from "../manifest.js";
import { _, ngettext, thatFailed } from "../messages.js";
import { ownProblem, returnToProblem } from "../problem/own-problem.js";
import { bringProblem } from "../problem/views/own-problem.js";
import { call } from "../python/client.js";
import { load, undo } from "../solve/document.js";
import { latest, now } from "../storage/latest.js";
import { problemOf } from "../storage/problem-file.js";
import { byId } from "./dom.js";
import { filesOf } from "./dropped.js";
import { dismiss, notify } from "./notices.js";

/** @import { Brought } from "../storage/problem-file.js" */
/** @import { Words } from "../messages.js" */

const NOT_TEXT = /^(audio|video|font)\/|pdf|zip|compressed|officedocument|opendocument|msword/;

export function mountFiles() {
  const chooser = byId("file", "input");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files?.[0]) openFile(chooser.files[0]);
    chooser.value = "";
  };
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { capture: true });
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    // A spreadsheet copies a picture of the cells along with their text.
    if (!event.clipboardData?.getData("text/plain")) receive(event, event.clipboardData);
  };
  addEventListener("paste", onPaste, { capture: true });
}

/** Is this the name of a program, of a header, or of a zip that may hold a class? @param {string} name */
const isForJudge = (name) =>
  [".zip", ".h", ".hh", ".hpp", ".hxx", ...manifest.sourceSuffixes].some((suffix) =>
    name.toLowerCase().endsWith(suffix),
  );

/** @param {Event} event @param {DataTransfer | null} transfer */
async function receive(event, transfer) {
  if (!transfer?.files.length) return;
  const isIn = (/** @type {string} */ place) =>
    event.target instanceof Element && event.target.closest(place);
  const given = [...transfer.files];
  const hasCode = given.some(({ name }) => isForJudge(name));
  const isDropOnJudge = isIn("#tool-run") && event.type === "drop";
  // The editors of the code and of the output handle these files themselves.
  if (isIn("#tool-run, #yours") && !hasCode && !isDropOnJudge) return;
  event.preventDefault();
  const [count, asked] = [given.length, now()];
  const hasFolder = [...transfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  const mayBeProblem = hasFolder || count > 1 || /\.zip$/i.test(given[0].name);
  const isListed = hasCode || mayBeProblem || isDropOnJudge;
  const files = isListed ? await filesOf(transfer).catch(() => []) : [];
  const hasSources = files.some(([path]) => isForJudge(path));
  const mayFillTabs = isDropOnJudge || given.every(({ name }) => isForJudge(name));
  if (mayFillTabs && files.length && (await sendToTabs(files, asked))) return;
  let holdsTests = false;
  try {
    if (mayBeProblem && files.length) holdsTests = await call("own_holds_tests", problemOf(files));
  } catch (error) {
    return refuse(thatFailed(error));
  }
  if (holdsTests) {
    sendToProblem(files, asked);
  } else if (mayBeProblem && files.length && isIn("#own") && !hasSources) {
    bringProblem(files, asked); // which says what it lacks
  } else if (isDropOnJudge) {
    bring(files, asked);
  } else if (hasSources) {
    sendToJudge(files, asked);
  } else if (hasFolder) {
    refuse(_("That folder holds no tests and no code. The input is one text file."));
  } else if (count > 1) {
    refuse(
      ngettext(
        "That is {count} file. The input is one text file, so bring one at a time.",
        "Those are {count} files. The input is one text file, so bring one at a time.",
        count,
      ),
    );
  } else {
    openFile(given[0], asked);
  }
}

/** Students often hand in a test with their code, so a class can look like a problem.
 * @param {Brought[]} files @param {number} asked */
async function sendToProblem(files, asked) {
  dismiss("file");
  const before = { ...ownProblem };
  if (!(await bringProblem(files, asked)) || !ownProblem.understood?.hasSolutions) return;
  const asClass = () => {
    if (latest.input.time === asked) undo();
    if (before.given) returnToProblem(before);
    sendToJudge(files);
  };
  notify("file", _("It holds tests, so it was opened as a problem."), {
    lasting: true,
    action: [_("Judge it as a class instead"), asClass],
  });
}

/** @param {Brought[]} files */
function sendToJudge(files, asked = now()) {
  dismiss("file");
  openTool("run");
  byId("tools").scrollIntoView({ block: "nearest" });
  bring(files, asked);
  const [name] = files.find(([path]) => !path.includes("/") && !isForJudge(path)) ?? [];
  if (name) {
    refuse(
      _("Only the code went to the judge. To use {name} as the input, bring it alone.", { name }),
    );
  }
}

/** @param {File} file */
async function openFile(file, asked = now()) {
  const { name, type, size, lastModified } = file;
  if (type.startsWith("image/"))
    return refuse(_("{name} is a picture. The input must be text.", { name }));
  if (NOT_TEXT.test(type))
    return refuse(_("{name} is not a text file. The input must be text.", { name }));
  try {
    // A copy, since the file may change on disk while Undo or Recent still needs it.
    const isRefused = size > manifest.maxBytes;
    const copy = isRefused ? file : new File([await file.arrayBuffer()], name, { lastModified });
    load({ file: copy, origin: { kind: "file", name, savedWith: [] } }, asked);
  } catch {
    refuse(_("{name} could not be read. It may be a folder, or have been moved.", { name }));
  }
}

/** @param {Words} words */
function refuse(words) {
  notify("file", words, { lasting: true });
}
