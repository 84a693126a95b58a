// How a class's students were told apart. That can be changed while the page has the class's files.

import { effect } from "@preact/signals-core";
import { regroup } from "../../judge/views/solution-files.js";
import { _ } from "../../messages.js";
import { byId, create, write } from "../../ui/dom.js";
import { classroom } from "../marking.js";

const WAYS = {
  platform: _("by the platform's names"),
  folder: _("by folder"),
  file: _("by file name"),
};

export function mountClassStudents() {
  const menu = byId("class-by", "select");
  menu.append(...Object.entries(WAYS).map(([value, words]) => create("option", { value }, words)));
  // Choosing folders trusts each to be one student's, so the proposal is an option apart.
  const proposed = create("option", { value: "folder", hidden: true }, _("by folder (proposed)"));
  menu.append(proposed);
  /** The files for which the user has chosen folders. They stay the same on another problem.
   * @type {unknown} */
  let chosenFor;
  const showChoice = () => {
    menu.value = classroom.roster?.by ?? "";
    if (menu.value === "folder" && chosenFor !== classroom.roster?.files) proposed.selected = true;
  };
  menu.onchange = async () => {
    if (menu.value === "folder") chosenFor = classroom.roster?.files;
    await regroup(/** @type {keyof typeof WAYS} */ (menu.value));
    showChoice(); // the earlier one, if this was refused
  };
  let shown = "";
  effect(() => {
    const { id, by, files } = classroom.roster ?? {};
    byId("class-by-label").hidden = !files;
    byId("class-by-fixed").hidden = !by || Boolean(files);
    // A mark that comes must not undo a choice that is being made.
    if (shown !== `${id} ${by}`) showChoice();
    shown = `${id} ${by}`;
    if (!by) return;
    write(
      byId("class-by-fixed"),
      _("Students are told apart {how}. To change that, open the class's files again.", {
        how: WAYS[by],
      }),
    );
  });
}
