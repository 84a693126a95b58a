// Wiring, and nothing else.

import { mountTools } from "./judge/tools.js";
import { manifest } from "./manifest.js";
import { mountMap } from "./map/view.js";
import { mountEditor } from "./panels/editor.js";
import { mountInput } from "./panels/input.js";
import { mountMessages } from "./panels/messages.js";
import { mountOutput } from "./panels/output.js";
import { mountProblem } from "./panels/problem.js";
import { mountStatus } from "./panels/status.js";
import { restart } from "./python/client.js";
import { startSolver } from "./python/solver.js";
import { update } from "./state.js";
import { keepDraft, savedCode, savedDraft } from "./storage/draft.js";
import { keepOffline } from "./storage/offline.js";

restart(); // first, because everything else can happen while Python loads
update(savedDraft() ?? { text: manifest.problems.cave.sample });
update({ code: savedCode() });
mountStatus();
mountEditor();
mountInput();
mountMessages();
mountProblem();
mountOutput();
mountMap();
mountTools();
startSolver();
keepDraft();
keepOffline();
document.documentElement.dataset.started = "";
