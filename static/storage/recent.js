// Recent: the user's inputs, solutions, problems and classes, in IndexedDB, shared by all tabs.
// docs/interface.md gives the stored format.

import { openDB } from "idb";
import { model } from "../model.js";
import { deletedKeys, markDeleted } from "./deleted.js";
import { storageErrorOf } from "./storage-error.js";
import { fingerprint } from "./text.js";
import { Timer } from "./timer.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { Origin } from "../solve/document.js" */

/**
 * @typedef {object} About
 * @property {string} problem the problem's name; of a class, the class's own
 * @property {number} [side]
 * @property {number} [cases]
 * @property {number} [tests]
 * @property {number} [solutions]
 * @property {import("../classroom/roster.js").MarkedOn} [markedOn] a class's problem
 */

/**
 * @typedef {object} Item
 * @property {"input" | "code" | "problem" | "class"} kind
 * @property {string | Blob} content
 * @property {string} family shared by the versions of one text; empty for a text that was loaded.
 *   A problem's or a class's is its id
 * @property {About} about
 * @property {{carried: string, origin: Origin}} [fields] an input's `readAs` and origin
 */

/**
 * What the list shows of an item. Entries with the same `key` hold the same text.
 * @typedef {Omit<Item, "content"> & {id: string, key: string, time: number, size: number, start: string}} Entry
 */

/**
 * An entry as listed. `ids` are those of all entries with its key.
 * @typedef {Entry & {ids: string[], isStored: boolean}} Listed
 */

/** For inputs and solutions. A problem or a class stays until the user deletes it. */
export const LIMITS = { entries: 100, versions: 10, bytes: 200_000_000, alwaysKept: 20 };

const NAME = "gridwalk.recent";
const STORES = ["entries", "contents"];
const LARGE = 100_000; // characters; a longer text is written only when the typing pauses
const PAUSE_MS = 300;
const RETRY_MS = [0, 300, 1000, 3000]; // waits before each try, since a browser is slow to free space
// After a deletion nobody waits for the tries, so they can go on for longer: Chromium frees a blob's
// space only once the page has let go of it, which takes a garbage collection.
const RETRY_AFTER_DELETION_MS = [...RETRY_MS, 10_000, 30_000];

const tabs = new BroadcastChannel(NAME);
/** What is yet to be written, by id; null deletes. @type {Map<string, {item: Item, time: number} | null>} */
const waiting = new Map();
const writeTimer = new Timer();
/** Each item's key, worked out once. @type {WeakMap<Item, string>} */
const keys = new WeakMap();
/** @type {Promise<IDBPDatabase> | undefined} */
let opening;
let writes = Promise.resolve();
let lastTime = 0; // so that no two entries have the same time
let hasAskedToPersist = false;

/**
 * @typedef {object} Recent
 * @property {number} version rises whenever a tab changes Recent
 * @property {number} dropped how many entries had to make room for newer ones
 * @property {import("./storage-error.js").StorageError | null} error
 * @property {string} unstoredNames those of the problems and classes that could not be stored
 */

/** @type {Recent} */
const initial = { version: 0, dropped: 0, error: null, unstoredNames: "" };
const [recent, set] = model(initial);

export { recent };

/** Start listening, and add any of these drafts that Recent lacks. @param {Item[]} drafts */
export async function startRecent(drafts) {
  tabs.onmessage = announce;
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
  const known = new Set((await entries().catch(() => [])).map((entry) => entry.key));
  for (const item of drafts) if (!known.has(keyOf(item))) keep(item);
}

/** Add an item to Recent, unless the user deleted that text.
 * @param {Item} item @param {string} [id] of an entry to write over */
export function keep(item, id = keyOf(item)) {
  if (isDeleted(item)) return;
  lastTime = Math.max(Date.now(), lastTime + 1);
  waiting.set(id, { item, time: lastTime });
  const isBeingTyped = id !== keys.get(item) && sizeOf(item) > LARGE;
  if (isBeingTyped) writeTimer.start(PAUSE_MS, flush);
  else queueMicrotask(flush);
}

/** @param {Item | string} which an item, or the id that one was kept under */
export function discard(which) {
  waiting.set(typeof which === "string" ? which : keyOf(which), null);
  queueMicrotask(flush);
}

/** Did the user delete this text? @param {Item} item */
export function isDeleted(item) {
  // Compare lengths first, so that a long text is not hashed at each keystroke.
  const start = typeof item.content === "string" ? `${item.kind}.${item.content.length}.` : "";
  return deletedKeys.some((key) => key.startsWith(start) && key === keyOf(item));
}

/** The user has brought a text again, so it may be kept again. @param {Item} item */
export function undelete(item) {
  if (isDeleted(item)) markDeleted(keyOf(item), false);
}

/** Newest first, each text once, with what there was no room to store. Rejects if storage is blocked.
 * @returns {Promise<Listed[]>} */
export async function list() {
  await writes; // a deletion may be making room for what waits
  await flush();
  const stored = (await entries()).filter(({ id }) => waiting.get(id) !== null);
  const all = [...unstored(), ...stored].sort(newestFirst);
  return distinct(all).map((entry) => ({
    ...entry,
    ids: all.filter(({ key }) => key === entry.key).map(({ id }) => id),
    isStored: !waiting.get(entry.id),
  }));
}

/** The entries that are yet to be written. */
const unstored = () =>
  [...waiting].flatMap(([id, change]) => (change ? [entryOf(id, change)] : []));

/** Undefined if it is gone. @param {{id: string}} entry
 * @returns {Promise<string | Blob | undefined>} */
export async function contentOf({ id }) {
  await writes;
  return waiting.get(id)?.item.content ?? (await database()).get("contents", id);
}

/** Delete for good, as the user asks, and store what was waiting for the room. @param {Listed[]} listed */
export async function deleteEntries(listed) {
  for (const { key } of listed) markDeleted(key, true);
  const ids = listed.flatMap((entry) => [entry.key, ...entry.ids]);
  for (const id of ids) waiting.set(id, null);
  // By itself, since a transaction that also adds something fails when storage is full.
  const deletion = write(new Map(), ids);
  writes = Promise.allSettled([writes, deletion]).then(() => {});
  await deletion;
  announceToAll();
  for (const wait of RETRY_AFTER_DELETION_MS) {
    await sleep(wait);
    await flush();
    if (!recent.error) return;
  }
}

/** Write what is waiting. Never rejects: a failure goes into the state, and the items stay waiting. */
export function flush() {
  writeTimer.stop();
  if (!waiting.size) return writes;
  const batch = new Map(waiting);
  const written = write(batch, []).catch((error) => writeEach(batch, error));
  waiting.clear();
  const done = written.then(
    async () => {
      set({ error: null });
      await prune().catch(() => {}); // the next write tries again
      announceToAll();
      askToPersist();
    },
    (error) => {
      for (const [id, change] of batch) if (!waiting.has(id)) waiting.set(id, change);
      const names = unstored().flatMap((entry) => (isText(entry) ? [] : [entry.about.problem]));
      set({ error: storageErrorOf(error), unstoredNames: names.join(", ") });
    },
  );
  writes = Promise.all([writes, done]).then(() => {});
  return writes;
}

/** As if for the first time, so that room may be made, and a failure is told again. */
export function flushAgain() {
  set({ error: null });
  flush();
}

/** @typedef {typeof waiting} Batch */

/**
 * One transaction that reads nothing, so that it can commit even while the page closes.
 * @param {Batch} batch @param {string[]} dropped the ids to delete
 */
async function write(batch, dropped) {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const [shown, contents] = STORES.map((name) => transaction.objectStore(name));
  /** @param {string} id */
  const remove = (id) => [shown.delete(id), contents.delete(id)];
  /** @type {Promise<unknown>[]} */
  const requests = dropped.flatMap(remove);
  for (const [id, change] of batch) {
    if (change) {
      requests.push(shown.put(entryOf(id, change), id), contents.put(change.item.content, id));
    } else {
      requests.push(...remove(id));
    }
  }
  Promise.allSettled(requests); // whatever fails one of them fails the transaction
  transaction.commit();
  await transaction.done;
}

/** @param {string} id @param {{item: Item, time: number}} change @returns {Entry} */
function entryOf(id, { item, time }) {
  const { content, ...rest } = item;
  const start = typeof content === "string" ? content.trim().slice(0, 120) : "";
  return { ...rest, id, key: keyOf(item), time, size: sizeOf(item), start };
}

/**
 * With storage full, write the items one by one, so that a large one holds no others back. What was
 * written leaves the batch. Its deletions come last, since they may remove the only older copy.
 * @param {Batch} batch @param {unknown} error
 */
async function writeEach(batch, error) {
  if (storageErrorOf(error) !== "full") throw error;
  let isAllWritten = true;
  for (const [id, change] of batch) {
    if (!change) continue;
    const one = new Map([[id, change]]);
    // Writing a text again only makes it the newest, which is not worth dropping others for.
    const key = keyOf(change.item);
    const isThere = async () => (await entries()).some((e) => e.id === id && e.key === key);
    const isWritten =
      (await tryWriting(one, [0])) ||
      (isText(change.item) && ((await isThere()) || (await makeRoom(one, sizeOf(change.item)))));
    if (isWritten) batch.delete(id);
    else isAllWritten = false;
  }
  if (!isAllWritten) throw error;
  await write(batch, []);
}

/**
 * Drop the oldest texts to make room for a new one. Nothing is dropped if they hold too little to
 * help, or if dropping has just been tried and did not help.
 * @param {Batch} batch @param {number} size
 */
async function makeRoom(batch, size) {
  const oldest = (await entries()).filter(isText).reverse();
  const dropped = [];
  let freed = 0;
  for (const entry of oldest) {
    if (freed > size) break;
    dropped.push(entry.id);
    freed += entry.size;
  }
  if (freed <= size || recent.error) return false;
  await write(new Map(), dropped);
  set({ dropped: recent.dropped + dropped.length });
  return tryWriting(batch, RETRY_MS);
}

/** Whether the batch could be written, after one of these waits. @param {Batch} batch @param {number[]} waits */
async function tryWriting(batch, waits) {
  for (const wait of waits) {
    await sleep(wait);
    try {
      await write(batch, []);
      return true;
    } catch {
      // Still too little room.
    }
  }
  return false;
}

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Is it an input or a solution? Only those are ever dropped. @param {Pick<Item, "kind">} item */
export const isText = ({ kind }) => kind === "input" || kind === "code";

/** Hold the texts to their limits. */
async function prune() {
  const all = (await entries()).filter(isText);
  const kept = new Set();
  /** @type {Map<string, number>} */
  const versions = new Map();
  let bytes = 0;
  for (const { key, family, size } of distinct(all)) {
    const version = (versions.get(family) ?? 0) + 1;
    versions.set(family, version);
    if (family && version > LIMITS.versions) continue;
    bytes += size;
    if (kept.size < (bytes > LIMITS.bytes ? LIMITS.alwaysKept : LIMITS.entries)) kept.add(key);
  }
  const dropped = all.filter(({ key }) => !kept.has(key)).map(({ id }) => id);
  if (dropped.length) await write(new Map(), dropped);
}

/** @returns {Promise<Entry[]>} newest first */
async function entries() {
  return (await (await database()).getAll("entries")).sort(newestFirst);
}

/** @param {Entry} a @param {Entry} b */
const newestFirst = (a, b) => b.time - a.time;

/** @param {Entry[]} all */
const distinct = (all) => all.filter((e, at) => all.findIndex(({ key }) => key === e.key) === at);

function database() {
  const reopen = () => {
    opening = undefined;
  };
  opening ??= openDB(NAME, 1, {
    upgrade(made) {
      for (const name of STORES) made.createObjectStore(name);
    },
    blocking: () => opening?.then((open) => open.close()).finally(reopen),
    terminated: reopen,
  });
  opening.catch(reopen);
  return opening;
}

/** @param {Item} item */
export function keyOf(item) {
  const { kind, content, fields } = item;
  if (!isText(item)) return item.family;
  if (!keys.has(item)) {
    const text =
      typeof content === "string" ? content : JSON.stringify([content.size, fields?.origin]);
    const when = content instanceof File ? content.lastModified : "";
    keys.set(item, `${kind}.${fingerprint(text + when)}`);
  }
  return keys.get(item) ?? "";
}

/** @param {Item} item */
const sizeOf = ({ content }) => (typeof content === "string" ? content.length : content.size);

function announce() {
  set({ version: recent.version + 1 });
}

function announceToAll() {
  tabs.postMessage(null);
  announce();
}

/** Called only once something is stored, since Firefox shows the user a prompt. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
