// The loop, connected to the page's Python and to the toolchains.

import { reasonOf } from "../messages.js";
import { session } from "../python/client.js";
import { headers } from "../storage/headers.js";
import { isHandheld } from "./device.js";
import { clang } from "./languages/cpp/toolchain.js";
import { python } from "./languages/python.js";
import { createLoop } from "./loop.js";
import { Programs } from "./programs.js";
import { slotCount } from "./slots.js";

export const slots = slotCount(navigator, isHandheld);

const programs = new Programs({ python, c: clang, cpp: clang }, slots);

const loop = createLoop(session, programs, reasonOf);

/** @type {typeof loop} */
export const carryOut = (start, watcher) =>
  loop((python) => python("headers_use", headers.files).then(() => start(python)), watcher);
