// Base64, in the plain and the URL-safe alphabet.

/** @param {string} text in either alphabet @returns {Uint8Array<ArrayBuffer>} */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
