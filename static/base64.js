// Base64, in the plain and the URL-safe alphabet.

/** @param {string} text in either alphabet @returns {Uint8Array<ArrayBuffer>} */
export function fromBase64(text) {
  const plain = text.replaceAll("-", "+").replaceAll("_", "/");
  // @ts-expect-error newer than the oldest browsers that we support, and many times faster
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(plain);
  const binary = atob(plain);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toUrlBase64(bytes) {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
