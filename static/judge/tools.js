// Which of the judge's tools is open: "run", "check", "tests", or none.

import { model } from "../model.js";

const [tools, set] = model({ open: "" });

export { tools };

/** @param {string} open */
export const openTool = (open) => set({ open });

export const closeTool = () => set({ open: "" });
