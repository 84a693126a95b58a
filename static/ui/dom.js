// Small helpers for the DOM. They insert text as text, never as HTML.

import { say } from "../messages.js";

/** @import { Message, Words } from "../messages.js" */

/** What each text node and attribute says, for when the language changes.
 * @type {WeakMap<Node, Message>} */
const messages = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {string} id
 * @param {Tag} [_tag] names the type of the element
 */
export function byId(id, _tag) {
  const element = document.getElementById(id);
  if (!element) throw new TypeError(`The page has no #${id}`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | Words)[]} children
 */
export function create(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(
    ...children.map((each) => (each instanceof Node ? each : write(new Text(), each))),
  );
  return element;
}

/**
 * Set a node's text, only if it differs: a screen reader reads a live region out at each write.
 * @template {Node} T @param {T} node @param {Words} words
 */
export function write(node, words) {
  const text = say(words);
  if (node.textContent !== text) node.textContent = text;
  const holder = node instanceof Element ? node.firstChild : node;
  if (holder && typeof words === "string") messages.delete(holder);
  if (holder && typeof words !== "string") messages.set(holder, words);
  return node;
}

/** @param {Element} element @param {string} name @param {Words} words */
export function writeAttribute(element, name, words) {
  const attribute = element.getAttributeNode(name) ?? document.createAttribute(name);
  element.setAttributeNode(write(attribute, words));
}

/** Write every message on the page again, in the current language. */
export function rewrite() {
  const walker = document.createTreeWalker(document.documentElement);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const each of node instanceof Element ? node.attributes : [node]) {
      const message = messages.get(each);
      if (message) write(each, message);
    }
  }
}

/** @param {Words} label @param {() => unknown} onclick */
export function button(label, onclick) {
  return create("button", { type: "button", onclick }, label);
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
