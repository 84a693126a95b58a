// "Make tests": one generated input, all of the judge's tests, or a problem package.

import { effect } from "@preact/signals-core";
import { manifest } from "../../manifest.js";
import { _ } from "../../messages.js";
import { problem } from "../../problem/current.js";
import { call } from "../../python/client.js";
import { load } from "../../solve/document.js";
import { byId, create, download } from "../../ui/dom.js";
import { allSentences } from "../../ui/language.js";
import { dismiss, notify } from "../../ui/notices.js";
import { onPress } from "./press.js";

export function mountTests() {
  effect(() => {
    const { kinds, sides } = manifest.problems[problem.lastBuiltIn];
    byId("kind").replaceChildren(
      ...Object.entries(kinds).map(([value, title]) => create("option", { value }, title)),
    );
    Object.assign(byId("size"), { min: sides[0], max: sides[1] });
  });
  for (const id of ["kind", "size", "seed"]) byId(id).oninput = () => dismiss("generate");
  onPress("generate", async (name, asked) => {
    const [size, seed] = ["size", "seed"].map((id) => Math.trunc(byId(id, "input").valueAsNumber));
    const side = Number.isNaN(size) ? undefined : size;
    const made = await call("generate", name, byId("kind", "select").value, side, seed || 0);
    if (made.text) load({ text: made.text, readAs: name, origin: { kind: "generated" } }, asked);
    if (made.refusal) {
      notify("generate", _("No test: {why}.", { why: made.refusal }), { lasting: true });
    }
  });
  onPress("test-set", async (name) =>
    download(`${name}-tests.zip`, await call("test_set", name, allSentences())),
  );
  onPress("package", async (name) =>
    download(`${name}.zip`, await call("problem_package", name, allSentences())),
  );
}
