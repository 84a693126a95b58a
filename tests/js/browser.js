// Runs static/document/ as a page does, but under Node. A Profile holds what tabs share, and each
// tab gets its own copy of the modules, with stand-ins for the few globals that they use.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import "fake-indexeddb/auto";

export const SAMPLES = { cave: "1\n5\n0\n", lakes: "1\n0\n" };

const MODULES = ["state", "solve/document", "storage/draft", "solve/file-names"];
MODULES.push("storage/latest");
MODULES.push("problem/edits", "storage/link", "storage/recent", "judge/solution");
MODULES.push("problem/stored", "storage/problem-file", "storage/linked-problem");
MODULES.push("classroom/roster");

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
    const globals = {
      addEventListener,
      localStorage,
      sessionStorage,
      indexedDB,
      window: { localStorage, sessionStorage },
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
