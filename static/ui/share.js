// The Share button, and the address bar, which holds a link for as long as the page shows it.

import { solution } from "../judge/solution.js";
import { tools } from "../judge/tools.js";
import { OWN } from "../manifest.js";
import { _, reasonOf } from "../messages.js";
import { onChange } from "../model.js";
import { problem } from "../problem/current.js";
import { allowLinked } from "../problem/own-problem.js";
import { edits, saveParts } from "../problem/parts.js";
import { downloadWork } from "../problem/views/download.js";
import { doc, EDITOR_BYTES, goBack, hideForLink, load } from "../solve/document.js";
import { solving } from "../solve/solver.js";
import { saveInput } from "../solve/views/input.js";
import { asInput, inputFields } from "../storage/draft.js";
import { latest, now } from "../storage/latest.js";
import { decodeLink, encodeLink, isLink } from "../storage/link.js";
import { problemFromJson, problemToJson } from "../storage/linked-problem.js";
import { withLineFeeds } from "../storage/text.js";
import { copyAndTell } from "./clipboard.js";
import { byId } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { replaceWork } from "./replace-work.js";

/** @import { Words } from "../messages.js" */

const LONGEST_LINK = 1_000_000; // characters; Firefox refuses a URL of a mebibyte
const LARGEST_PROBLEM = 5_000_000; // bytes; a larger one is not even tried
const DIALECTS = /** @type {const} */ (["cpp", "c", "python", "java", "other"]);

const address = () => location.href.split("#")[0];

export function mountShare() {
  byId("share").onclick = () =>
    copyAndTell(makeLink(), codeToSend() ? _("Link copied, with your code.") : _("Link copied."));
  addEventListener("hashchange", () => {
    if (isLink(location.hash.slice(1))) openLink();
    else if (doc.origin.kind === "link") goBack(({ origin }) => origin.kind !== "link");
  });
  onChange(() => [doc.origin, doc.textId], showLink);
  if (isLink(location.hash.slice(1))) openLink();
}

function showLink() {
  const { origin } = doc;
  const fragment = origin.kind === "link" ? `#${origin.fragment}` : "";
  if (fragment !== location.hash) history.replaceState(null, "", address() + fragment);
}

async function makeLink() {
  if (location.protocol === "file:") {
    return problem.own
      ? offerZip(_("A link to this copy would not travel. Send the problem as a zip instead."))
      : offerFile(_("A link to this copy would not travel. Send the input as a file instead."));
  }
  if (problem.name === OWN) await saveParts();
  const [{ file, text }, { name, own }] = [doc, problem];
  if (name === OWN && (!own || edits.error)) {
    return offerFile(_("Your problem is not ready to be shared."));
  }
  const isTooLarge = file || (own && own.data.size > LARGEST_PROBLEM);
  const fragment = isTooLarge ? null : await encodeLink(await fieldsToSend());
  if (!fragment || fragment.length > LONGEST_LINK) {
    if (doc.text !== text) return null; // the notice would be about another input
    return own && !file
      ? offerZip(_("This problem is too large for a link. Send it as a zip instead."))
      : offerFile(_("This is too large for a link. Send the input as a file instead."));
  }
  const url = new URL(`#${fragment}`, address());
  url.searchParams.delete("lang"); // whoever gets the link has a language of their own
  return url.href;
}

/** Code is sent only while it is on screen, or with an own problem. */
const codeToSend = () =>
  (tools.open === "run" || problem.own) && solution.code.trim() ? solution.code : "";

async function fieldsToSend() {
  const [code, { own }] = [codeToSend(), problem];
  return {
    ...inputFields(),
    problem: problemToSend(),
    ...(code && { code, language: solution.dialect }),
    ...(own && { own: await problemToJson(own) }),
  };
}

/**
 * The problem that a link names. An input with an error or a warning is left to be detected again,
 * so that the recipient is told what the sender was.
 */
function problemToSend() {
  const isClear = solving.answer?.notes.every((note) => !note.isDoubt);
  return isClear ? problem.name : doc.readAs;
}

/** @param {Words} words */
const offerZip = (words) => offerFile(words, [_("Download the zip"), downloadWork]);

/** @param {Words} words @param {[Words, () => unknown]} action */
function offerFile(words, action = [_("Save the input"), saveInput]) {
  dismiss("copy");
  notify("link", words, { lasting: true, action });
  return null;
}

async function openLink(fragment = location.hash.slice(1)) {
  const asked = now();
  dismiss("link");
  const unhide = hideForLink(fragment);
  try {
    const fields = await decodeLink(fragment);
    const { text, ...rest } = asInput(fields);
    const content = text.length > EDITOR_BYTES ? { file: new Blob([text]) } : { text };
    if (fields.code || fields.own) await openWork(fields, { ...content, ...rest }, asked);
    else load({ ...content, ...rest, origin: { kind: "link", fragment } }, asked);
    if (Math.max(latest.input.time, fields.code ? latest.code.time : 0) > asked) {
      notify("link", _("What you entered while the link was opening has been kept."), {
        action: [_("Open the link"), () => openLink(fragment)],
      });
    }
  } catch (error) {
    notify("link", _("This link cannot be opened: {why}.", { why: reasonOf(error) }), {
      lasting: true,
    });
  }
  unhide();
}

/**
 * Such a link leaves the address bar, so that a reload does not undo edits to its code or problem.
 * @param {Record<string, unknown>} fields @param {Partial<import("../solve/document.js").Doc>} input
 * @param {number} asked
 */
async function openWork(fields, input, asked) {
  const own = fields.own ? problemFromJson(fields.own) : undefined;
  const code = withLineFeeds(typeof fields.code === "string" ? fields.code : "");
  const dialect = DIALECTS.find((each) => each === fields.language);
  if (own) allowLinked(false);
  await replaceWork({ own, code, dialect }, () => (own ? { ...input, readAs: OWN } : input), asked);
}
