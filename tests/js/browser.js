// Runs the page's models as a page does, but under Node. A Profile holds what tabs share, and each
// tab gets its own copy of the modules, with stand-ins for the few globals that they use.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import "fake-indexeddb/auto";

export const SAMPLES = { cave: "1\n5\n0\n", lakes: "1\n0\n" };

const MODULES = [
  "classroom/roster",
  "judge/solution",
  "problem/current",
  "problem/numbers",
  "problem/own-problem",
  "problem/parts",
  "problem/stored",
  "python/client",
  "solve/document",
  "solve/file-names",
  "solve/solver",
  "storage/draft",
  "storage/latest",
  "storage/link",
  "storage/linked-problem",
  "storage/problem-file",
  "storage/recent",
];

const [{ text: bundle }] = buildSync({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}.js";`).join("\n"),
    resolveDir: fileURLToPath(new URL("../../static", import.meta.url)),
  },
  bundle: true,
  globalName: "page",
  write: false,
}).outputFiles;

const manifest = JSON.stringify({
  assets: { wasm: {} },
  maxBytes: 1_000_000,
  problems: {
    cave: { sample: SAMPLES.cave, statement: {} },
    lakes: { sample: SAMPLES.lakes, statement: { files: ["lacuri.in", "lacuri.out"] } },
  },
});

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

class Storage extends Map {
  getItem = (key) => this.get(key) ?? null;
  setItem = this.set;
  removeItem = this.delete;
}

export class Profile {
  localStorage = new Storage();
  indexedDB = new IDBFactory();

  /** Open a tab. It has all that the modules export, and a few things that a user does. */
  open(sessionStorage = new Storage()) {
    const events = new EventTarget();
    const addEventListener = events.addEventListener.bind(events);
    const { localStorage, indexedDB } = this;
    /** What Python replies, by the name of the method. */
    const replies = {};
    const python = {
      ready: Promise.resolve(),
      ended: new Promise(() => {}),
      call: async (method, args) => replies[method](...args),
    };
    const globals = {
      addEventListener,
      localStorage,
      sessionStorage,
      indexedDB,
      window: { localStorage, sessionStorage, [Symbol.for("gridwalk.launcher")]: { python } },
      document: { addEventListener, getElementById: () => ({ textContent: manifest }) },
      navigator: {},
      location: { hash: "" },
      BroadcastChannel: class {
        postMessage() {}
      },
    };
    const page = new Function(...Object.keys(globals), `${bundle}; return page;`)(
      ...Object.values(globals),
    );
    page.openDrafts("cave");
    const hide = () => events.dispatchEvent(new Event("pagehide"));
    return {
      ...page,
      hide,
      replies,
      sessionStorage,
      reload: () => {
        hide();
        return this.open(sessionStorage);
      },
      /** Change the text in the editor. */
      edit: (text, action = "type") => page.change(action, { text, origin: page.editedOrigin() }),
      /** The texts in Recent, newest first. */
      async recentTexts() {
        await page.list(); // by when the drafts have been brought in
        return Promise.all((await page.list()).map(page.contentOf));
      },
    };
  }
}
