// Opens a notebook that Galeon built.

import { autoCells, clearBoards, showAsOneScreen, startBoards } from "./boards.js";
import { furnish, showBoardsAgain } from "./cells.js";
import { watchKernel, withEachKernel } from "./kernel.js";
import { guardKeys } from "./keys.js";
import { homeOf, kernelOf, sailedTo } from "./page.js";
import { hasPrograms, keepPrograms } from "./programs.js";

/** @typedef {import("./page.js").Panel} Panel */
/** @typedef {import("./page.js").Cell} Cell */

const RESUME = '__import__("galeon_edu").hosts.notebook.opening.resume()';

/** @param {Panel} panel */
function allowTyping(panel) {
  const furnishAll = () => {
    for (const cell of panel.isDisposed ? [] : panel.content.widgets) furnish(panel, cell);
  };
  panel.model.cells.changed.connect(() => queueMicrotask(furnishAll));
  furnishAll();
  guardKeys(panel);
  return hasPrograms(panel) ? keepPrograms(panel) : undefined;
}

/** Gives the lesson's buttons for the top bar, if it has any. @param {import("./page.js").App} app @param {Panel} panel */
export async function openLesson(app, panel) {
  await panel.context.ready;
  if (!panel.model.getMetadata("galeon")) return undefined;
  panel.node.style.setProperty("--galeon-waiting", JSON.stringify(homeOf(panel.context.path).waiting));
  panel.addClass("galeon-lesson");
  panel.addClass("galeon-waiting");
  clearBoards(panel);
  const auto = autoCells(panel);
  const typed = (/** @type {Cell} */ cell) => cell.model.type !== "markdown" && !auto.includes(cell);
  const programs = panel.content.widgets.some(typed) ? allowTyping(panel) : void showAsOneScreen(panel);
  let starting = Promise.resolve();

  /** @param {boolean} again */
  async function start(again) {
    if (sailedTo.delete(panel.context.path) || again) kernelOf(panel).requestExecute({ code: RESUME, silent: true });
    clearBoards(panel);
    await programs?.connect().catch(console.error);
    const started = startBoards(panel);
    if (again) started.then(() => showBoardsAgain(panel));
  }

  const ready = panel.sessionContext.ready.then(() => {
    watchKernel(app, panel);
    withEachKernel(panel, (again) => {
      starting = start(again);
    });
  });
  // No program is run before the magics are there and the cells hold the right pupil's work.
  panel.galeonStarted = () => ready.then(() => starting);
  return programs?.bar;
}
