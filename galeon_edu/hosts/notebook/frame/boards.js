// Starts a lesson's boards as it opens, and again with each new kernel.

import { pause, sourceOf } from "./page.js";

/** @typedef {import("./page.js").Panel} Panel */
/** @typedef {import("./page.js").Cell} Cell */

const WIDGET = "application/vnd.jupyter.widget-view+json";

/**
 * Opening a notebook must never run a stranger's code. So a cell starts by itself only if all it does is import
 * Galeon's names and call them with a number or an id.
 * @param {string} source @param {Set<string | undefined>} imported
 */
function onlyOpensGaleon(source, imported) {
  return source.split("\n").every((line) => {
    const names = /^from galeon_edu(?:\.[a-z]{2})? import ([a-z]\w*(?:, [a-z]\w*)*)$/i.exec(line);
    for (const name of names?.[1].split(", ") ?? []) imported.add(name);
    return names || !line || imported.has(/^(\w+)\((?:\d*|"[\w-]+")\)$/.exec(line)?.[1]);
  });
}

/** @param {Panel} panel @returns {Cell[]} */
export function autoCells(panel) {
  const imported = new Set();
  return panel.content.widgets.filter(
    (/** @type {Cell} */ cell) =>
      cell.model.type === "code" &&
      cell.model.getMetadata("tags")?.includes("auto") &&
      onlyOpensGaleon(sourceOf(cell), imported),
  );
}

/**
 * After a reload, a board made before the page has fetched the kernel's widgets stays blank. Jupyter's widget manager
 * is offered only to built extensions, so it is reached through a renderer; failing that, this merely waits.
 * @param {Panel} panel
 */
export async function widgetsRestored(panel) {
  for (let tries = 0; tries < 400 && !panel.isDisposed; tries++) {
    const waited = pause(50);
    const manager = panel.content.rendermime.getFactory(WIDGET)?.createRenderer({ mimeType: WIDGET })._manager?.promise;
    if ((await Promise.race([manager, waited]))?.restoredStatus) return;
    await waited;
  }
}

/** Hide the cells that start by themselves, and the boards that went with an earlier kernel. @param {Panel} panel */
export function clearBoards(panel) {
  const auto = autoCells(panel);
  for (const cell of auto) cell.addClass("galeon-auto");
  for (const cell of panel.content.widgets) {
    const outputs = cell.model.outputs;
    if (auto.includes(cell) || outputs?.toJSON().some((/** @type {any} */ one) => one.data?.[WIDGET])) outputs.clear();
  }
}

/** @param {Panel} panel */
export async function startBoards(panel) {
  panel.addClass("galeon-waiting");
  const runs = [];
  let restored;
  for (const cell of autoCells(panel)) {
    if (sourceOf(cell).includes("(")) restored ??= widgetsRestored(panel); // a bare import need not wait
    await restored;
    if (autoCells(panel).includes(cell)) runs.push(cell.constructor.execute(cell, panel.sessionContext));
  }
  await Promise.allSettled(runs);
  panel.removeClass("galeon-waiting");
}

/**
 * There is nothing to type here, and attempts are saved elsewhere: no toolbar, no shortcuts, no question about saving.
 * @param {Panel} panel
 */
export function showAsOneScreen(panel) {
  const { content: notebook, context } = panel;
  panel.addClass("galeon-screen");
  panel.toolbar.hide();
  panel.node.setAttribute("data-jp-suppress-context-menu", "");
  for (const { node } of [notebook, ...notebook.widgets]) node.setAttribute("data-lm-suppress-shortcuts", "");
  const count = notebook.widgets.length; // a cell added from the menu is worth saving
  const forget = () => {
    if (context.model.dirty && notebook.widgets.length === count) context.model.dirty = false;
  };
  context.model.stateChanged.connect(() => queueMicrotask(forget));
  forget();
}
