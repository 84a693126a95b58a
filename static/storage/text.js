// Helpers for texts: line ends, differences and hashes.

/** As an editor holds it. @param {string} text */
export const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");

/**
 * The one change that makes `after` of `before`: before[from:to] becomes after[from:end].
 * @param {string} before @param {string} after
 */
export function difference(before, after) {
  let [from, to, end] = [0, before.length, after.length];
  while (from < to && from < end && before.charCodeAt(from) === after.charCodeAt(from)) from++;
  while (to > from && end > from && before.charCodeAt(to - 1) === after.charCodeAt(end - 1)) {
    to--;
    end--;
  }
  return { from, to, end };
}

/** The rest of a text that has this head and this tail, or else null.
 * @param {string} head @param {string} text @param {string} tail */
export function between(head, text, tail) {
  const end = text.length - tail.length;
  const hasBoth = head.length <= end && text.startsWith(head) && text.endsWith(tail);
  return hasBoth ? text.slice(head.length, end) : null;
}

/** A text's length and 64-bit hash. It is needed while the page closes, so the browser's own
 * digests, which are asynchronous, cannot be used. @param {string} text */
export function fingerprint(text) {
  let [one, other] = [0x811c9dc5, 1];
  for (let at = 0; at < text.length; at++) {
    one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
    other = Math.imul(other ^ (other >>> 15) ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return `${text.length}.${one >>> 0}.${other >>> 0}`;
}
