// A screen in a notebook: anywidget carries the messages, and each board is three ipycanvas widgets.

import { openScreen } from "../../ui/static/screen.js";

/** @param {HTMLCanvasElement} canvas */
function isBlank(canvas) {
  const probe = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d");
  probe?.drawImage(canvas, 20, 20, 1, 1, 0, 0, 1, 1);
  return !probe?.getImageData(0, 0, 1, 1).data[3];
}

/** @param {{ model: any, el: HTMLElement }} widget */
function render({ model, el }) {
  /** @type {Map<string, Promise<any[]>>} the canvases' views, by board */
  const views = new Map();
  const filled = new WeakMap();
  /** @type {import("../../ui/static/screen.js").Send} */
  const send = (message, files) => model.send(message, undefined, files);
  const viewOf = async (/** @type {string} */ id) => {
    return model.widget_manager.create_view(await model.widget_manager.get_model(id));
  };

  /** @param {HTMLElement} holder @param {string} board */
  async function fill(holder, board) {
    if (filled.get(holder) === board) return;
    filled.set(holder, board);
    const known = views.get(board);
    const made = known ?? Promise.all(model.get("canvases")[board].map(viewOf));
    views.set(board, made);
    const canvases = (await made).map((view) => view.el);
    for (const canvas of canvases) canvas.inert = true; // ipycanvas would swallow the Tab key, and a finger's scrolling
    holder.replaceChildren(...canvases);
    if (!known) setTimeout(() => isBlank(canvases[0]) && send({ repaint: true }), 100);
  }

  const screen = openScreen(el, send, fill);
  screen.root.dataset.lmSuppressShortcuts = screen.root.dataset.jpSuppressContextMenu = "true";
  model.on("msg:custom", (/** @type {any} */ message, /** @type {any[]} */ [data] = []) => screen.receive(message, data));
  screen.receive({ page: 1, html: model.get("html") });
  send({ resend: 1 }); // if there has been a later page
  return () => {
    screen.close();
    for (const made of views.values()) made.then((all) => all.map((view) => view.remove()));
  };
}

export default { render };
