// A computer's pupils share a lesson's file, so its cells hold the programs of whoever is here. The kernel keeps the
// others' (`lesson_link.py`). The file notes whose programs it holds, and each cell its starter.

import { autoCells, clearBoards, startBoards, widgetsRestored } from "./boards.js";
import { isProgram, put, starterOf } from "./cells.js";
import { notify } from "./notice.js";
import { button, homeOf, kernelOf, make, sourceOf } from "./page.js";

/** @typedef {import("./page.js").Panel} Panel */
/** @typedef {import("./page.js").Cell} Cell */
/** @typedef {{ id: string, name: string, face: string }} Pupil */
/** @typedef {{ id: string, starter: string, source?: string }} Program */

const HERE_EVERY = 10_000; // milliseconds; typing counts as being here

/** A pupil's lesson with programs in it. A solved one, which has checks, is the teacher's. @param {Panel} panel */
export const hasPrograms = (panel) =>
  Number.isInteger(panel.model.getMetadata("galeon").lesson) &&
  !panel.content.widgets.some((/** @type {Cell} */ cell) => cell.model.id.startsWith("check-"));

/** Gives the buttons for the top bar, and the call to make with each new kernel. @param {Panel} panel */
export function keepPrograms(panel) {
  const [{ content: notebook, model }, say] = [panel, homeOf(panel.context.path)];
  const about = () => model.getMetadata("galeon");
  /** @type {any} */
  let comm;
  /** @type {any} */
  let question;
  let [lastHere, replacing] = [0, false];

  const who = button("who", "", () => (about().pupil ? send({ leave: true }) : curtain.classList.remove("galeon-away")));
  const bar = make("span", { className: "galeon-bar", hidden: true }, who, button("lesson-again", say["lesson-again"], askAgain));
  const sheet = make("div", {});
  const look = button("look", say["only-looking"], () => curtain.classList.add("galeon-away"));
  const curtain = make("div", { className: "galeon-curtain galeon-asking galeon-away" }, make("div", {}, sheet, look));
  panel.node.append(curtain);

  const written = () => model.sharedModel.cells.map((/** @type {any} */ cell) => ({ ...cell.toJSON(), outputs: [] }));
  const report = () => send({ cells: written(), owner: about().pupil ?? null });

  /** @param {object} message */
  function send(message) {
    if (comm && !comm.isDisposed && kernelOf(panel)) comm.send(message);
  }

  function askAgain() {
    send({ cells: written(), again: true });
  }

  /** @param {object[]} cells */
  function replaceCells(cells) {
    replacing = true;
    model.sharedModel.transact(() => {
      model.sharedModel.deleteCellRange(0, model.sharedModel.cells.length);
      model.sharedModel.insertCells(0, cells);
    }, false);
    replacing = false;
    notebook.activeCellIndex = 0;
    clearBoards(panel);
    startBoards(panel);
    report();
  }

  /** @param {object[]} cells */
  function startAgain(cells) {
    const before = written();
    const plain = (/** @type {any[]} */ all) => JSON.stringify(all.map(({ source }) => [source].flat().join("")));
    if (plain(before) === plain(cells)) return; // a second tap must not take away the undo
    replaceCells(cells);
    setTimeout(notify(panel, say["lesson-fresh"], say.undo, () => replaceCells(before)), 30_000);
  }

  /** @param {Program} program @param {boolean} swapping */
  function fill({ id, starter, source }, swapping) {
    const place = notebook.widgets.findIndex((/** @type {Cell} */ cell) => cell.model.id === id);
    if (place < 0) return;
    if (notebook.widgets[place].model.type !== "code") {
      const { metadata, source: text } = notebook.widgets[place].model.toJSON();
      replacing = true;
      model.sharedModel.deleteCell(place);
      model.sharedModel.insertCell(place, { id, cell_type: "code", metadata, source: text });
      replacing = false;
    }
    const cell = notebook.widgets[place];
    if (starterOf(cell) !== starter) cell.model.setMetadata("galeon", { starter });
    if (/^(code|mission)-/.test(id) && cell.model.getMetadata("deletable") !== false) cell.model.setMetadata("deletable", false);
    if (source === undefined || !swapping) return;
    put(cell, source);
    cell.model.sharedModel.clearUndoHistory(); // or Ctrl+Z would bring back the last pupil's program
  }

  /** @param {Pupil | null} pupil @param {Program[]} programs */
  function seat(pupil, programs) {
    const id = pupil?.id ?? "";
    const swapping = about().pupil !== id;
    for (const program of programs) fill(program, swapping);
    who.innerHTML = pupil?.face ?? "";
    who.append(...(pupil ? [make("b", {}, pupil.name), say["someone-else"]] : [say.who]));
    if (pupil || swapping || bar.hidden) curtain.classList.toggle("galeon-away", Boolean(pupil));
    bar.hidden = false;
    if (!swapping) return;
    panel.node.querySelector(".galeon-notice")?.remove();
    model.setMetadata("galeon", { ...about(), pupil: id });
    model.sharedModel.clearUndoHistory();
  }

  // A cell that a pupil adds is a voyage, with its budget and its messages.
  model.cells.changed.connect((/** @type {unknown} */ _, /** @type {any} */ { type, newValues }) => {
    for (const added of type === "add" && !replacing ? newValues : []) {
      queueMicrotask(() => {
        const cell = notebook.widgets.find((/** @type {Cell} */ one) => one.model === added);
        if (!isProgram(cell) || sourceOf(cell) || starterOf(cell) !== undefined) return;
        const starter = `%%${say.voyage}\n`;
        cell.model.setMetadata("galeon", { starter });
        put(cell, starter);
        cell.ready.then(() => cell.editor?.setCursorPosition({ line: 1, column: 0 }));
      });
    }
  });
  notebook.node.addEventListener("keyup", () => {
    if (Date.now() - lastHere < HERE_EVERY) return;
    lastHere = Date.now();
    send({ here: true });
  });

  async function connect() {
    const { outputArea: like } = autoCells(panel)[0] ?? notebook.widgets.find(isProgram);
    await widgetsRestored(panel);
    question?.dispose();
    const outputs = new like.model.constructor({ trusted: true });
    question = new like.constructor({ model: outputs, rendermime: notebook.rendermime, contentFactory: like.contentFactory });
    like.constructor.attach(question, sheet);
    const code = `__import__("galeon_edu").hosts.notebook.opening.lesson_link(${about().lesson}, lang="${say.lang}")`;
    await like.constructor.execute(code, question, panel.sessionContext, { cellId: "galeon-who", tags: ["auto"] });
    comm = kernelOf(panel).createComm("galeon-lesson");
    await new Promise((seated) => {
      comm.onMsg = (/** @type {any} */ { content: { data } }) => {
        if (data.changed) report();
        else if (data.cells) startAgain(data.cells);
        else seated(seat(data.pupil, data.programs));
      };
      comm.onClose = seated;
      comm.open({});
      report();
      setTimeout(seated, 20_000);
    });
  }

  return { bar, connect };
}
