// The judging loop, connected to the page's Python and to the languages that the page can run.

import { session } from "../python/client.js";
import { BuildCache } from "./build-cache.js";
import { laneCount } from "./lanes.js";
import { clang } from "./languages/cpp/toolchain.js";
import { python } from "./languages/python.js";
import { createJudge } from "./loop.js";

const isHandheld = matchMedia("(pointer: coarse)").matches; // untranslated: a media query

/** How many calls of `judge` work at once. Any more wait. */
export const lanes = laneCount(navigator, isHandheld);

export const toolchains = { python, c: clang, cpp: clang };

export const judge = createJudge(session, new BuildCache(toolchains), lanes);
