// A cell with a program: its buttons, its run, and the line that its board is playing.

import { notify } from "./notice.js";
import { button, homeOf, kernelOf, make, sourceOf } from "./page.js";

/** @typedef {import("./page.js").Panel} Panel */
/** @typedef {import("./page.js").Cell} Cell */

const SLOW = 5000; // milliseconds, after which a program is said to hold up the others

/** @type {WeakMap<Cell, string>} each cell's source when its board was made */
const ran = new WeakMap();
/** @type {WeakMap<Panel, () => void>} stops a program that is taking long */
const overdue = new WeakMap();

/** @param {Cell} cell @returns {string | undefined} */
export const starterOf = (cell) => cell.model.getMetadata("galeon")?.starter;

/** @param {Cell} cell */
export const isProgram = (cell) => cell?.model.type === "code" && !cell.hasClass("galeon-auto");

/** @param {Cell} cell @param {string} source */
export function put(cell, source) {
  if (sourceOf(cell) !== source) cell.model.sharedModel.setSource(source);
  cell.model.outputs.clear();
  ran.delete(cell);
}

/** @param {Panel} panel @param {Cell} cell */
export function edit({ content: notebook }, cell) {
  notebook.deselectAll();
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  notebook.mode = "edit";
  cell.editor?.focus();
}

/** The keyboard stays in the program, and the program stays beside its board. @param {Panel} panel @param {Cell} cell */
export async function run(panel, cell) {
  const say = homeOf(panel.context.path);
  const stop = () => kernelOf(panel)?.interrupt();
  await overdue.get(panel)?.();
  await panel.galeonStarted();
  let dismiss = () => {};
  const timer = setTimeout(() => {
    overdue.set(panel, stop);
    dismiss = notify(panel, say.slow, say.stop, stop);
  }, SLOW);
  const typed = sourceOf(cell);
  cell.model.trusted = true;
  cell.node.style.minHeight = `${cell.node.offsetHeight}px`; // so that the page does not jump while the board is away
  cell.addClass("galeon-running");
  try {
    const reply = await execute(panel, cell);
    const mended = reply?.content.payload?.find((/** @type {any} */ one) => one.replace)?.text;
    if (mended !== undefined && sourceOf(cell) === typed) {
      cell.model.sharedModel.setSource(mended);
      cell.editor?.setCursorPosition(cell.editor.getPositionAt(mended.length));
    }
    ran.set(cell, sourceOf(cell));
  } finally {
    clearTimeout(timer);
    overdue.delete(panel);
    cell.removeClass("galeon-running");
    dismiss();
  }
  keepInView(cell);
}

/** An error in one cell must not cancel those that wait behind it. @param {Panel} panel @param {Cell} cell @param {object} [metadata] */
function execute(panel, cell, metadata) {
  const tags = cell.model.getMetadata("tags") ?? [];
  return cell.constructor.execute(cell, panel.sessionContext, { ...metadata, tags: [...tags, "raises-exception"] }).catch(() => {});
}

/** The board comes some time after the kernel's reply. @param {Cell} cell */
function keepInView(cell) {
  const show = () => {
    if (cell.isDisposed || !cell.hasClass("jp-mod-active")) return;
    const fits = cell.node.offsetHeight < (cell.node.closest(".jp-WindowedPanel-outer")?.clientHeight ?? 0);
    cell.node.scrollIntoView({ block: fits ? "nearest" : "start" });
  };
  const sizes = new ResizeObserver(show);
  const done = () => {
    sizes.disconnect();
    cell.node.style.minHeight = "";
    for (const use of ["wheel", "pointerdown", "touchmove"]) removeEventListener(use, done, true);
  };
  sizes.observe(cell.outputArea.node);
  for (const use of ["wheel", "pointerdown", "touchmove"]) addEventListener(use, done, true);
}

/** Boards that a stopped kernel took with it come back. They are not new attempts. @param {Panel} panel */
export function showBoardsAgain(panel) {
  for (const cell of panel.content.widgets) {
    const source = sourceOf(cell);
    if (ran.get(cell) === source && source.startsWith("%%")) execute(panel, cell, { galeonAgain: true });
  }
}

/** @param {Panel} panel @param {Cell} cell */
function startAgain(panel, cell) {
  const [say, before, starter] = [homeOf(panel.context.path), sourceOf(cell), starterOf(cell)];
  if (starter === undefined || before === starter) return;
  put(cell, starter);
  const dismiss = notify(panel, say["cell-fresh"], say.undo, () => put(cell, before));
  const changed = cell.model.sharedModel.changed;
  const once = (/** @type {unknown} */ _, /** @type {any} */ { sourceChange }) => {
    if (!sourceChange) return;
    changed.disconnect(once);
    dismiss();
  };
  changed.connect(once);
  setTimeout(dismiss, 15_000);
}

/** The board's copy of the program is hidden, and its lit line is shown in the cell itself. @param {Cell} cell */
function followLitLine(cell) {
  const light = () => {
    if (!cell.model) return; // a cell that has been removed is measured once more
    const lit = ran.get(cell) === sourceOf(cell) && cell.node.querySelector(".galeon .g-line[aria-current]");
    const line = lit && cell.node.querySelectorAll(".cm-line")[Number(lit.firstChild.textContent)];
    cell.node.style.setProperty("--galeon-lit", line ? (lit.matches(".g-faulty") ? "#ff5a4a55" : "#ffc93399") : "#0000");
    if (!line) return;
    cell.node.style.setProperty("--galeon-lit-top", `${line.offsetTop}px`);
    cell.node.style.setProperty("--galeon-lit-height", `${line.offsetHeight}px`);
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["aria-current", "class"] };
  new MutationObserver(light).observe(cell.outputArea.node, changes);
  new ResizeObserver(light).observe(cell.inputArea.node); // lines wrap anew
  return light;
}

/** @param {Panel} panel @param {Cell} cell */
export async function furnish(panel, cell) {
  if (!isProgram(cell) || cell.hasClass("galeon-program")) return;
  cell.addClass("galeon-program");
  await cell.ready;
  const say = homeOf(panel.context.path);
  const go = button("run", say.run, () => {
    const { line, column } = cell.editor.getCursorPosition();
    if (!line && !column) cell.editor.setCursorPosition(cell.editor.getPositionAt(sourceOf(cell).length));
    edit(panel, cell);
    run(panel, cell);
  });
  const again = button("again", say["cell-again"], () => startAgain(panel, cell));
  const buttons = make("div", { className: "galeon-buttons" }, go, again);
  buttons.addEventListener("mousedown", (event) => event.stopPropagation()); // Jupyter would scroll from under the finger
  cell.inputArea.node.after(buttons);
  cell.editor?.setOption("lineWrap", true);
  const light = followLitLine(cell);
  const update = () => {
    if (cell.isDisposed) return;
    again.hidden = [undefined, sourceOf(cell)].includes(starterOf(cell));
    cell.toggleClass("galeon-numbered", sourceOf(cell).startsWith("%%"));
    light();
  };
  cell.model.sharedModel.changed.connect(update);
  update();
}
