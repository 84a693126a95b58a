// The names of downloads: after the file that was opened, or else after the problem.

import { manifest } from "../manifest.js";
import { problem } from "../problem/current.js";
import { doc } from "./document.js";

const INPUT_ENDING = /\.(in|txt)$/i;

/** Empty if the text did not come from a file. */
function openedName() {
  const { origin } = doc;
  return ("name" in origin && origin.name) || "";
}

/** "mine" for mine.in or mine.txt. Any other ending stays, since it may be a test's number. */
const stem = () => openedName().replace(INPUT_ENDING, "") || problem.fileName;

/** The statement's names for the input and the output, unless a file was opened. */
const statedNames = () =>
  openedName() ? undefined : manifest.problems[problem.name]?.statement.files;

export const inputName = () => statedNames()?.[0] ?? (openedName() || `${stem()}.in`);

export const outputName = () => statedNames()?.[1] ?? `${stem()}.out`;

export const mapName = () => `${stem()}-${doc.case + 1}.png`;
