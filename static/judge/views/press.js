// Wires a button to an action on the current problem, and shows a notice if the action fails.

import { thatFailed } from "../../messages.js";
import { problem } from "../../problem/current.js";
import { now } from "../../storage/latest.js";
import { byId } from "../../ui/dom.js";
import { dismiss, notify } from "../../ui/notices.js";

/** @param {string} id @param {(problem: string, asked: number) => Promise<unknown>} act */
export function onPress(id, act) {
  byId(id).onclick = () => {
    dismiss(id);
    act(problem.name, now()).catch((error) => notify(id, thatFailed(error), { lasting: true }));
  };
}
