// Keeps the page's words in the language that <html lang> names. A language's sentences are the
// JSON in the element `translations-CODE`, so they are there offline and in the single file.

import { _, speak } from "../messages.js";
import { recall } from "../storage/remembered.js";
import { rewrite, write, writeAttribute } from "./dom.js";

const TRANSLATED_ATTRIBUTES = ["title", "aria-label", "placeholder"]; // as in tools/sentences.py

export const REMEMBERED = "gridwalk.language.v1";

/** Each language's own name, by its code. */
export function languages() {
  /** @type {NodeListOf<HTMLElement>} */
  const elements = document.querySelectorAll("[id^=translations-]");
  const names = new Map([["en", "English"]]);
  for (const { id, dataset } of elements) names.set(id.replace(/^\w+-/, ""), dataset.name ?? "");
  return names;
}

/** The sentences of each translation, by its code. */
export function allSentences() {
  const codes = [...languages().keys()].filter((code) => code !== "en");
  return Object.fromEntries(codes.map((code) => [code, translationOf(code)]));
}

/** Null for English. @param {string} code */
export const translationOf = (code) =>
  JSON.parse(document.getElementById(`translations-${code}`)?.textContent ?? "null");

/** The address decides, then the picker's last choice, then the browser's languages. */
export function chooseLanguage() {
  const preferred = [
    new URLSearchParams(location.search).get("lang"),
    recall("localStorage", REMEMBERED),
  ];
  const known = languages();
  const codes = [...preferred, ...navigator.languages].flatMap((tag) =>
    tag ? [tag, tag.split(/[-_]/)[0].toLowerCase()] : [],
  );
  document.documentElement.lang = codes.find((code) => known.has(code)) ?? "en";
}

/** Each bundle that shows words calls this once. */
export function followLanguage() {
  const root = document.documentElement;
  function follow() {
    const translation = translationOf(root.lang);
    const code = translation ? root.lang : "en";
    const regional = navigator.languages.find((tag) => new RegExp(`^${code}-\\w+$`).test(tag));
    speak(code, translation, regional);
    rewrite();
  }
  new MutationObserver(follow).observe(root, { attributeFilter: ["lang"] });
  follow();
}

/** In index.html, all text is a message unless translate="no" says otherwise. */
export function adoptMarkup() {
  for (const element of document.querySelectorAll("#app *, meta[name=description]")) {
    if (element.closest("[translate=no]")) continue;
    for (const name of element.matches("meta") ? ["content"] : TRANSLATED_ATTRIBUTES) {
      const value = element.getAttribute(name);
      if (value) writeAttribute(element, name, _(value));
    }
    for (const node of [...element.childNodes]) {
      if (!(node instanceof Text && /\p{L}/u.test(node.data))) continue;
      if (node.data.endsWith(" ")) node.after(" "); // as between a label and its field
      write(node, _(node.data.trim().replace(/\s+/g, " ")));
    }
  }
}
