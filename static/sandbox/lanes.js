// How many solutions this device can judge at once.

const MOST_LANES = 4; // all of them wait for the page's one Python
const GIGABYTES_PER_LANE = 2; // for a compiler, a solution at its limit, and the jury's programs
const ASSUMED_GIGABYTES = 4; // only Chromium tells its memory

/** A phone or a tablet gets one lane: it has many cores, but closes a tab that grows large.
 * @param {{hardwareConcurrency?: number, deviceMemory?: number}} device @param {boolean} isHandheld */
export function laneCount(
  { hardwareConcurrency = 1, deviceMemory = ASSUMED_GIGABYTES },
  isHandheld,
) {
  const room = Math.floor(deviceMemory / GIGABYTES_PER_LANE);
  return isHandheld ? 1 : Math.max(1, Math.min(hardwareConcurrency, room, MOST_LANES));
}
