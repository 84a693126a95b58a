// On a phone, notices float at the bottom of the screen, where they could cover the map. So while
// the map's top edge is on screen with room above it, they are placed just above that edge.

import { byId } from "../../../ui/dom.js";

/** @param {HTMLElement} map */
export function keepNoticesOff(map) {
  const notices = byId("notices");
  function place() {
    const { top } = map.getBoundingClientRect();
    notices.style.setProperty("--map-top", `${top + scrollY}px`);
    notices.classList.toggle("above-map", top >= notices.offsetHeight && top < innerHeight);
  }
  addEventListener("scroll", place, { passive: true });
  addEventListener("resize", place);
  new MutationObserver(place).observe(notices, { childList: true });
  place();
}
