// Keeps a screen's widget in touch with its kernel, and says when that is over. It needs no extension of ours.

/** anywidget gives a stand-in for the widget's model, whose `set` gives the model itself. @param {any} standIn */
const modelOf = (standIn) => standIn.set({});

/**
 * anywidget gives a script two seconds to load, and after that drops every message for good. If that has happened,
 * messages go round it, and the kernel is asked for what was dropped.
 * @param {any} standIn
 */
export function outliveTimeLimit(standIn) {
  const model = modelOf(standIn);
  model?._handle_comm_msg?.({ content: { data: {} } }).catch(() => {
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm?.on_msg(plainWidget._handle_comm_msg.bind(model));
    model.comm?.send({ method: "request_state" }, {});
  });
}

/** Views that were made before this script had loaded fail in an older browser. @param {any} standIn */
export async function remakeFailedViews(standIn) {
  const model = modelOf(standIn);
  for (const view of await Promise.all(Object.values(model?.views ?? {}))) {
    if (view.model === model) continue; // or else it shows an error
    const fresh = await model.widget_manager.create_view(model);
    Object.assign(view.el, { className: "", onclick: null, ondblclick: null }).replaceChildren(fresh.el);
  }
}

/**
 * ipycanvas has one queue for all of a kernel's canvases. A slow browser falls behind, so the queue may name a canvas
 * that has been closed since, and that would stop it for good. Here such commands are passed over.
 * @param {any} canvas its model
 */
export function outliveClosedCanvases(canvas) {
  const queue = canvas.get("_canvas_manager");
  if (!queue?.processCommand || queue.galeonGuarded) return;
  queue.galeonGuarded = true;
  const process = queue.processCommand.bind(queue);
  let closed = false;
  queue.processCommand = async (/** @type {any[]} */ command, /** @type {unknown} */ buffers) => {
    const single = !Array.isArray(command[0]);
    const chosen = single && command[1]?.length === 1 && /^IPY_MODEL_(.+)/.exec(command[1][0]);
    if (chosen) closed = !canvas.widget_manager.has_model(chosen[1]);
    if (!(single && closed)) await process(command, buffers).catch(console.warn);
  };
}

/** A trait's value, once it is there. @template T @param {any} standIn @param {() => T} read @returns {Promise<T>} */
export function arrived(standIn, read) {
  return new Promise((resolve) => {
    const look = () => read() && resolve(read());
    if (read()) look();
    else standIn.on("change", look);
  });
}

/** Gives the call that ends the watch. @param {any} standIn @param {HTMLElement} root */
export function tellWhenStopped(standIn, root) {
  const [model, manager] = [modelOf(standIn), standIn.widget_manager];
  const id = manager?.kernel?.id;
  if (!id) return () => {}; // a saved page, or a notebook program that does not tell

  const timer = setInterval(() => {
    if (manager.kernel?.id === id && manager.kernel.status !== "dead" && model?.comm_live !== false) return;
    clearInterval(timer);
    const textContent = standIn.get("asleep")[root.querySelector("[lang]")?.getAttribute("lang") ?? "en"];
    const sentence = Object.assign(document.createElement("p"), { className: "galeon-asleep", textContent });
    sentence.setAttribute("role", "alert");
    root.before(sentence);
    root.inert = true;
  }, 1000);
  return () => clearInterval(timer);
}
