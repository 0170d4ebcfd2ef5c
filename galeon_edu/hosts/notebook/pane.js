// A screen in a notebook: anywidget carries the messages, and each board's pieces are on an ipycanvas.

import { openScreen } from "../../ui/static/screen.js";
import { addMissingCalls } from "./frame/polyfills.js";
import { arrived, outliveClosedCanvases, outliveTimeLimit, remakeFailedViews, tellWhenStopped } from "./lifeline.js";

addMissingCalls();

// A name for this loading of the page. The kernel paints everything again for one that it has not met.
document.documentElement.dataset.galeonWindow ??= String(Math.random());

/** @param {{ model: any, el: HTMLElement }} widget */
async function render({ model, el }) {
  await arrived(model, () => model.get("html"));
  /** @type {Map<string, Promise<any>>} the canvases' views, by board */
  const views = new Map();
  const filled = new WeakMap();
  /** @type {import("../../ui/static/screen.js").Send} */
  const send = (message, files) => model.send(message, undefined, files);
  const askSoon = (/** @type {object} */ message) => setTimeout(() => send(message), 100); // the first picture goes first
  const viewOf = async (/** @type {string} */ id) => {
    const canvas = await model.widget_manager.get_model(id);
    outliveClosedCanvases(canvas);
    return model.widget_manager.create_view(canvas);
  };

  /** @param {HTMLElement} holder @param {string} board */
  async function fill(holder, board) {
    if (filled.get(holder) === board) return;
    filled.set(holder, board);
    if (!views.has(board)) {
      views.set(board, arrived(model, () => model.get("canvases")[board]).then(viewOf));
      askSoon({ repaint: document.documentElement.dataset.galeonWindow });
    }
    const { el: canvas } = await views.get(board);
    canvas.inert = true; // ipycanvas would swallow the Tab key, and a finger's scrolling
    holder.replaceChildren(canvas);
  }

  const screen = openScreen(el, send, fill);
  screen.root.dataset.lmSuppressShortcuts = screen.root.dataset.jpSuppressContextMenu = "true";
  model.on("msg:custom", (/** @type {any} */ message, /** @type {any[]} */ [data] = []) => screen.receive(message, data));
  screen.receive({ page: 1, html: model.get("html") });
  askSoon({ resend: 1 }); // if there has been a later page
  const stopWatching = tellWhenStopped(model, screen.root);
  return () => {
    stopWatching();
    screen.close();
    for (const made of views.values()) made.then((view) => view.remove());
  };
}

/** @param {{ model: any }} widget */
function initialize({ model }) {
  outliveTimeLimit(model);
  remakeFailedViews(model);
}

export default { initialize, render };
