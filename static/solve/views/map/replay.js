// The controls that play, pause, step and scrub the search. The frames come from Python.

import { call } from "../../../python/client.js";
import { render, state, update, watch } from "../../../state.js";
import { Timer } from "../../../storage/timer.js";
import { byId, writeAttribute } from "../../../ui/dom.js";
import { aboutPicture } from "../../solver.js";
import { isBuiltIn } from "./painters.js";

const DURATION_MS = 9000; // about how long a replay lasts
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function mountReplay() {
  const slider = byId("scrub", "input");
  const last = () => (state.replay?.frames.length ?? 1) - 1;
  /** @param {number} frame */
  const pauseAt = (frame) =>
    update({ frame: Math.max(0, Math.min(frame, last())), isPlaying: false });

  byId("replay").onclick = async () => {
    if (state.replay) return update({ replay: null });
    const replay = await aboutPicture(() => call("replay", state.doc.case));
    update({ replay, frame: 0, isPlaying: !reducedMotion.matches, isEditing: false, cursor: null });
  };
  byId("play").onclick = () =>
    update({ isPlaying: !state.isPlaying, frame: state.frame === last() ? 0 : state.frame });
  byId("step-back").onclick = () => pauseAt(state.frame - 1);
  byId("step-on").onclick = () => pauseAt(state.frame + 1);
  slider.oninput = () => pauseAt(slider.valueAsNumber);
  render(["problem"], () => {
    byId("replay").hidden = !isBuiltIn(state.problem.name);
  });
  render(["currentPicture"], () => {
    update({ replay: null });
    byId("replay").ariaDisabled = String(!state.currentPicture || state.isPrebuilt);
  });

  const nextFrame = new Timer();
  watch(["replay", "frame", "isPlaying"], () => {
    const { replay, frame, isPlaying } = state;
    nextFrame.stop();
    byId("replay").ariaPressed = String(Boolean(replay));
    byId("replay-bar").hidden = !replay;
    // A screen reader follows the slider, and is spared the stream of captions.
    byId("caption").ariaLive = replay && isPlaying ? "off" : "polite";
    if (!replay) return;
    byId("play").classList.toggle("playing", isPlaying);
    Object.assign(slider, { max: last(), value: frame });
    writeAttribute(slider, "aria-valuetext", replay.frames[frame].words);
    if (!isPlaying) return;
    const frameMs = Math.min(DURATION_MS / replay.frames.length, 800);
    const framesAtOnce = Math.ceil((reducedMotion.matches ? 800 : 25) / frameMs);
    const next = Math.min(frame + framesAtOnce, last());
    nextFrame.start(frameMs * framesAtOnce, () =>
      update({ frame: next, isPlaying: next < last() }),
    );
  });
}
