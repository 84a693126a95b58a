// The picker of the page's language.

import { remember } from "../storage/remembered.js";
import { byId } from "./dom.js";
import { languages, REMEMBERED } from "./language.js";

export function mountLanguage() {
  const [select, root] = [byId("language", "select"), document.documentElement];
  for (const [code, name] of languages()) {
    select.append(Object.assign(new Option(name, code), { lang: code, translate: false }));
  }
  select.value = root.lang;
  select.onchange = () => {
    root.lang = select.value;
    // The address would overrule the choice at the next reload.
    const url = new URL(location.href);
    if (url.searchParams.has("lang")) {
      url.searchParams.set("lang", select.value);
      history.replaceState(null, "", url);
    }
    remember("localStorage", REMEMBERED, select.value);
  };
}
