// Why the browser would not store something.

/** @typedef {"full" | "blocked"} StorageError */

/** @param {unknown} error @returns {StorageError} */
export const storageErrorOf = (error) =>
  error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
