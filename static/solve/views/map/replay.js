// The controls that play, pause, step and scrub the search. The frames come from Python.

import { effect } from "@preact/signals-core";
import { isBuiltIn } from "../../../manifest.js";
import { problem } from "../../../problem/current.js";
import { Timer } from "../../../storage/timer.js";
import { byId, writeAttribute } from "../../../ui/dom.js";
import { closeReplay, map, openReplay, showFrame } from "../../map.js";
import { solving } from "../../solver.js";

const DURATION_MS = 9000; // about how long a replay lasts
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function mountReplay() {
  const slider = byId("scrub", "input");
  /** @param {number} frame */
  const pauseAt = (frame) => showFrame(frame, { isPlaying: false });

  byId("replay").onclick = () => (map.replay ? closeReplay() : openReplay(!reducedMotion.matches));
  byId("play").onclick = () =>
    showFrame(map.frame === map.lastFrame ? 0 : map.frame, { isPlaying: !map.isPlaying });
  byId("step-back").onclick = () => pauseAt(map.frame - 1);
  byId("step-on").onclick = () => pauseAt(map.frame + 1);
  slider.oninput = () => pauseAt(slider.valueAsNumber);
  effect(() => {
    byId("replay").hidden = !isBuiltIn(problem.name);
    byId("replay").ariaDisabled = String(!solving.currentPicture || solving.isPrebuilt);
  });

  const nextFrame = new Timer();
  effect(() => {
    const { replay, frame, lastFrame, isPlaying } = map;
    nextFrame.stop();
    byId("replay").ariaPressed = String(Boolean(replay));
    byId("replay-bar").hidden = !replay;
    // A screen reader follows the slider, and is spared the stream of captions.
    byId("caption").ariaLive = replay && isPlaying ? "off" : "polite";
    if (!replay) return;
    byId("play").classList.toggle("playing", isPlaying);
    Object.assign(slider, { max: lastFrame, value: frame });
    writeAttribute(slider, "aria-valuetext", replay.frames[frame].words);
    if (!isPlaying) return;
    const frameMs = Math.min(DURATION_MS / replay.frames.length, 800);
    const framesAtOnce = Math.ceil((reducedMotion.matches ? 800 : 25) / frameMs);
    nextFrame.start(frameMs * framesAtOnce, () => showFrame(frame + framesAtOnce, { isPlaying }));
  });
}
