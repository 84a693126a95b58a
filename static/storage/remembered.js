// Small values in web storage, which the page can do without if that is full or blocked.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @param {Place} place @param {string} key */
export function recall(place, key) {
  try {
    return window[place].getItem(key);
  } catch {
    return null;
  }
}

/** Null if it is missing or damaged. @param {Place} place @param {string} key @returns {unknown} */
export function recallJson(place, key) {
  try {
    return JSON.parse(recall(place, key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Place} place @param {string} key @param {string | null} [value] none removes it */
export function remember(place, key, value) {
  try {
    if (value) window[place].setItem(key, value);
    else window[place].removeItem(key);
  } catch {
    // It then holds for this visit alone.
  }
}
