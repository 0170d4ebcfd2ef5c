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
