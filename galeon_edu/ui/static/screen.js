// Shows the HTML that Python sends, keeps the focus where it was, and sends back what is pressed.

const keyOf = (node) => node.dataset?.id ?? null;
const isTextBox = (node) => node.matches?.("textarea, input[type=text]");

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const inUse = old === document.activeElement && (isTextBox(old) || old.matches(":active"));
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.matches("textarea, input:not([type=file])") && !inUse && old.value !== fresh.value) old.value = fresh.value;
  if (!old.dataset?.canvases && !isTextBox(old)) morphChildren(old, fresh);
}

function morphChildren(parent, fresh) {
  let next = parent.firstChild;
  for (const child of [...fresh.childNodes]) {
    const fits = (node) => node.nodeName === child.nodeName && keyOf(node) === keyOf(child);
    let match = next;
    while (match && !fits(match)) match = keyOf(child) === null ? null : match.nextSibling;
    if (!match) {
      parent.insertBefore(child, next);
      continue;
    }
    while (next !== match) next = drop(next);
    next = match.nextSibling;
    morph(match, child);
  }
  while (next) next = drop(next);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`galeon-${key}`, value);
    return JSON.parse(localStorage.getItem(`galeon-${key}`));
  } catch {
    return null; // storage is switched off
  }
}

function render({ model, el }) {
  const root = Object.assign(document.createElement("div"), { className: "galeon notranslate", tabIndex: -1 });
  root.translate = false;
  root.dataset.lmSuppressShortcuts = root.dataset.jpSuppressContextMenu = "true";
  el.append(root);
  const find = (key) => root.querySelector(`[data-id="${CSS.escape(key)}"]`);
  const send = (key, value, buffers) => model.send({ key, value }, undefined, buffers);
  const views = new Map();
  const restored = new Set();
  const revealed = new WeakMap();
  let pressed = null;

  async function mount(holder) {
    const ids = (holder.mounted = holder.dataset.canvases).split(" ");
    const manager = model.widget_manager;
    const isNew = !views.has(ids[0]);
    for (const id of ids) if (!views.has(id)) views.set(id, manager.get_model(id).then((m) => manager.create_view(m)));
    const canvases = (await Promise.all(ids.map((id) => views.get(id)))).map((view) => view.el);
    for (const canvas of canvases) canvas.inert = true; // ipycanvas would swallow the Tab key, and a finger's scrolling
    holder.replaceChildren(...canvases);
    if (isNew) setTimeout(() => isBlank(canvases[0]) && model.send({ repaint: true }), 100);
  }

  function isBlank(canvas) {
    const probe = new OffscreenCanvas(1, 1).getContext("2d");
    probe.drawImage(canvas, 20, 20, 1, 1, 0, 0, 1, 1);
    return !probe.getImageData(0, 0, 1, 1).data[3];
  }

  function update() {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const focusedKey = focused && keyOf(focused);
    const fresh = Object.assign(document.createElement("template"), { innerHTML: model.get("html") });
    morphChildren(root, fresh.content);
    if (focused && (!focused.isConnected || focused === root)) {
      ((focusedKey && find(focusedKey)) || root.querySelector("[data-focus]") || root).focus({ preventScroll: true });
    }
    for (const holder of root.querySelectorAll("[data-canvases]")) {
      if (holder.mounted !== holder.dataset.canvases) mount(holder);
    }
    for (const item of root.querySelectorAll("[data-follow] [aria-current=step], [data-follow=end] > :last-child")) {
      const frame = item.closest("[data-follow]");
      frame.scrollTop = item.offsetTop - (frame.clientHeight - item.offsetHeight) / 2;
    }
    for (const said of root.querySelectorAll("[role=status] > .g-says, [role=alert]")) {
      const behavior = root.querySelector(".g-calm") ? "instant" : "smooth";
      if (focused && revealed.get(said) !== said.textContent) said.scrollIntoView({ block: "nearest", behavior });
      revealed.set(said, said.textContent);
    }
    restoreComforts();
  }

  function followComfort({ detail }) {
    if (detail.root !== root) restored.delete(detail.key);
    restoreComforts();
  }

  function restoreComforts() {
    for (const toggle of root.querySelectorAll("[data-remember]")) {
      const key = keyOf(toggle);
      const wanted = remembered(key) ?? (key === "calm" && matchMedia("(prefers-reduced-motion: reduce)").matches);
      if (!restored.has(key) && String(wanted) !== toggle.ariaPressed) send(key, wanted);
      restored.add(key);
    }
  }

  root.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button[data-id]");
    if (!button) return;
    const overshot = detail > 1 && (pressed === button || !pressed?.isConnected); // on it, or on one that it replaced
    pressed = button;
    if (overshot && "wary" in button.dataset) return;
    const wanted = "remember" in button.dataset ? button.ariaPressed !== "true" : undefined;
    send(keyOf(button), wanted);
    if (wanted === undefined) return;
    remembered(keyOf(button), wanted);
    dispatchEvent(new CustomEvent("galeon-comfort", { detail: { root, key: keyOf(button) } })); // for the other boards
  });

  root.addEventListener("input", async ({ target }) => {
    if (target.type !== "file") return send(keyOf(target), target.value);
    for (const file of [...target.files]) {
      send(keyOf(target), file.name, [await file.slice(0, Number(target.dataset.most)).arrayBuffer()]);
    }
    target.value = "";
  });

  root.addEventListener("keydown", (event) => {
    if (event.key === "Tab" || event.altKey) return;
    event.stopPropagation();
    if (event.repeat && event.key === "Enter" && event.target.matches("button")) return event.preventDefault();
    if (isTextBox(event.target) ? typeKey(event) : moveFocus(event) || pressKey(event)) event.preventDefault();
  });

  function typeKey({ key, target, shiftKey, ctrlKey, metaKey }) {
    if (key !== "Enter") return false;
    if (target.matches("input") || shiftKey || ctrlKey || metaKey) find(target.dataset.enter ?? "")?.click();
    else {
      const line = target.value.slice(0, target.selectionStart).split("\n").pop();
      document.execCommand("insertText", false, "\n" + line.match(/^ */)[0] + (/:\s*$/.test(line) ? "    " : ""));
    }
    return true;
  }

  function moveFocus({ key, target }) {
    const columns = Number(target.parentElement?.dataset.columns);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
    if (!columns || !step) return false;
    const cells = [...target.parentElement.children];
    cells[cells.indexOf(target) + step]?.focus();
    return true;
  }

  function pressKey({ key, code, ctrlKey, metaKey }) {
    const name = code.match(/^Digit(\d)$/)?.[1] ?? key; // the key's place, whatever the layout prints on it
    const buttons = [...root.querySelectorAll(`[data-keys~="${CSS.escape(name)}"]`)];
    if (ctrlKey || metaKey || !buttons.length) return false;
    (buttons.find((button) => !button.ariaDisabled) ?? buttons[0]).click();
    return true;
  }

  model.on("msg:custom", (message, [content] = []) => {
    if (!message.download || !root.isConnected) return;
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: message.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  model.on("change:html", update);
  addEventListener("galeon-comfort", followComfort);
  update();
  return () => {
    removeEventListener("galeon-comfort", followComfort);
    views.forEach(async (view) => (await view).remove());
  };
}

export default { render };
