// In a lesson, a stray key must never change a cell's kind, remove it, or open one of Jupyter's dialogs.

import { edit, isProgram, run } from "./cells.js";

/** @typedef {import("./page.js").Panel} Panel */

const RUNS = /^notebook:run-cell(-and-.*)?$/;
const BREAKS = /^notebook:(change-cell-to|(merge|split|move|delete|cut)-cell|insert-heading|toggle-render|.*collapse)/;

/** @param {import("./page.js").App} app @returns {Panel | undefined} */
const lessonIn = ({ shell: { currentWidget } }) => (currentWidget?.hasClass("galeon-lesson") ? currentWidget : undefined);

/** Keys, menus and the toolbar all come through one call. @param {import("./page.js").App} app */
export function guardCommands(app) {
  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = async (/** @type {string} */ id, /** @type {unknown} */ args) => {
    const panel = lessonIn(app);
    if (!panel) return execute(id, args);
    const cell = panel.content.activeCell;
    if (RUNS.test(id)) {
      if (isProgram(cell)) return run(panel, cell);
      return cell?.model.type === "markdown" ? execute("notebook:run-cell", args) : undefined;
    }
    const isGiven = (/** @type {any} */ one) => panel.content.isSelectedOrActive(one) && one.model.getMetadata("deletable") === false;
    if (BREAKS.test(id) && panel.content.widgets.some(isGiven)) return undefined;
    return execute(id, args);
  };
}

/** Outside an editor Jupyter takes letters as commands. Here they go to the program, if one is chosen. @param {Panel} panel */
export function guardKeys(panel) {
  let beside = false; // the last click missed the program, so the pupil has not said where to type
  panel.content.node.addEventListener("pointerdown", (/** @type {any} */ { target }) => {
    beside = !target.closest(".cm-editor, button");
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const inEditor = target.closest(".cm-editor") && !beside;
    if (event.key !== "Shift") beside = false;
    if (inEditor || target.closest(".galeon, input, textarea")) return;
    const letter = event.key.length === 1 && !event.metaKey && (!event.ctrlKey || event.altKey); // AltGr is Ctrl+Alt
    const cell = panel.content.activeCell;
    if (target.closest("button") && (event.key === " " || event.key === "Enter")) return event.stopPropagation();
    const locked = cell?.model.getMetadata("editable") === false;
    if (!(letter || (locked && event.key === "Enter")) || (target.closest(".cm-editor") && !isProgram(cell) && !locked)) return;
    event.stopPropagation();
    if (!isProgram(cell)) return;
    event.preventDefault();
    edit(panel, cell);
    const { editor } = cell;
    const source = cell.model.sharedModel.getSource();
    const typed = /(^|\n) *$/.test(source) ? event.key : `\n${event.key}`;
    cell.model.sharedModel.updateSource(source.length, source.length, typed);
    editor.setCursorPosition(editor.getPositionAt(source.length + typed.length));
  }
  panel.content.node.addEventListener("keydown", onKey, true);
  // Jupyter would open a text for editing, and then say that it cannot be edited.
  const keepShut = (/** @type {MouseEvent} */ event) => {
    const cell = panel.content.widgets.find((/** @type {any} */ one) => one.node.contains(event.target));
    if (cell?.model.type === "markdown" && cell.model.getMetadata("editable") === false) event.stopPropagation();
  };
  panel.node.addEventListener("dblclick", keepShut, true);
}
