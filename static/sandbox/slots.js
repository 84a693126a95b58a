// How many programs this device can build or run at once.

const MOST_SLOTS = 4; // all of them wait for the page's one Python
const GIGABYTES_PER_SLOT = 2; // for a compiler, a solution at its limit, and the jury's programs
const ASSUMED_GIGABYTES = 4; // only Chromium tells its memory

/** A phone or a tablet gets one slot: it has many cores, but closes a tab that grows large.
 * @param {{hardwareConcurrency?: number, deviceMemory?: number}} device @param {boolean} isHandheld */
export function slotCount(
  { hardwareConcurrency = 1, deviceMemory = ASSUMED_GIGABYTES },
  isHandheld,
) {
  const room = Math.floor(deviceMemory / GIGABYTES_PER_SLOT);
  return isHandheld ? 1 : Math.max(1, Math.min(hardwareConcurrency, room, MOST_SLOTS));
}
