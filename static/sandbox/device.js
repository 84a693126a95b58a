// A phone or a tablet closes a tab that grows large.

export const isHandheld = matchMedia("(pointer: coarse)").matches; // untranslated: a media query
