// Share links: the input, and perhaps code and an own problem, compressed into the fragment.
// docs/interface.md gives the format.

import { fromBase64, toUrlBase64 } from "../base64.js";
import { manifest } from "../manifest.js";
import { _, explained } from "../messages.js";

const KNOWN_VERSION = /^v[123]\./;
const PACKED = /^v\d+\.([\w-]*)/; // without any full stop or bracket that a chat program has added
const SETTINGS_OF_V2 = ["tolerance", "seconds", "megabytes", "files", "seed"];
const HEADER_BYTES = 1000;

/** Does a fragment claim to be a link of any version? @param {string} fragment */
export const isLink = (fragment) => /^v\d+\./.test(fragment);

/** A link has the earliest version that can hold it, so that older copies of the page can open it.
 * @param {{text: string, problem: string, case: number, code?: string, language?: string, own?: {settings: object}}} fields */
export async function encodeLink({ text, ...header }) {
  const plain = new Response(`${JSON.stringify(header)}\n${text}`).body;
  const packed = await new Response(
    plain?.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const settings = Object.keys(header.own?.settings ?? {});
  let version = header.code || header.own ? 2 : 1;
  if (settings.some((name) => !SETTINGS_OF_V2.includes(name))) version = 3;
  return `v${version}.${toUrlBase64(new Uint8Array(packed))}`;
}

/**
 * Rejects, in words for the user, if the link cannot be opened.
 * @param {string} fragment @returns {Promise<Record<string, unknown>>}
 */
export async function decodeLink(fragment) {
  if (!KNOWN_VERSION.test(fragment)) throw explained(_("it was made by a newer Gridwalk"));
  try {
    const plain = await unpack(PACKED.exec(fragment)?.[1] ?? "");
    const end = plain.indexOf("\n");
    const header = JSON.parse(plain.slice(0, end));
    const fields = fragment.startsWith("v1.")
      ? { problem: header?.problem, case: header?.case }
      : header;
    return { ...fields, text: plain.slice(end + 1) };
  } catch (error) {
    if (error instanceof RangeError)
      throw explained(
        _("its input is larger than the limit of {limit} MB", { limit: manifest.maxBytes / 1e6 }),
      );
    throw explained(_("it is damaged, perhaps cut short on its way here"));
  }
}

/** A final "_" or "-" may be the link's own, or a chat's markup. Only the checksum can tell.
 * @param {string} base64 @returns {Promise<string>} */
async function unpack(base64) {
  try {
    return await inflate(fromBase64(base64));
  } catch (error) {
    if (error instanceof RangeError || !/[^_-][_-]{1,4}$/.test(base64)) throw error;
    return unpack(base64.slice(0, -1));
  }
}

/** @param {Uint8Array<ArrayBuffer>} packed */
async function inflate(packed) {
  let at = 0;
  // Feed it in small pieces, so that a link that unpacks to a huge size is stopped early.
  const pieces = new ReadableStream({
    pull(stream) {
      if (at >= packed.length) return stream.close();
      stream.enqueue(packed.subarray(at, at + 2048));
      at += 2048;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > manifest.maxBytes + HEADER_BYTES) {
      reader.cancel();
      throw new RangeError();
    }
    parts.push(part.value);
  }
  const decoder = new TextDecoder();
  return parts.map((part) => decoder.decode(part, { stream: true })).join("");
}
