// Taps, keys and typing become messages. The switches for text, motion, sound and speech are remembered here.

import { isTextBox, keyOf } from "./morph.js";

/** @typedef {(key: string | null, value?: unknown, files?: ArrayBuffer[]) => void} Press */

/** @param {ParentNode} root @param {string} selector @returns {HTMLElement[]} */
export const findAll = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {ParentNode} root @param {string} key @returns {HTMLElement | null} */
export const findControl = (root, key) => root.querySelector(`[data-id="${CSS.escape(key)}"]`);

/** @param {Element} toggle */
const isOn = (toggle) => toggle.getAttribute("aria-pressed") === "true";

/** @param {string | null} key @param {boolean} [value] @returns {boolean | null} */
export function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(`galeon-${key}`, String(value));
    return JSON.parse(localStorage.getItem(`galeon-${key}`) ?? "null");
  } catch {
    return null; // storage is switched off
  }
}

/** Gives the call that sets the switches as they were left. @param {HTMLElement} root @param {Press} press */
export function keepComforts(root, press) {
  const restored = new Set();

  function restore() {
    for (const toggle of findAll(root, "[data-remember]")) {
      const key = keyOf(toggle);
      const wanted = remembered(key) ?? (key === "calm" ? matchMedia("(prefers-reduced-motion: reduce)").matches : isOn(toggle));
      if (!restored.has(key) && wanted !== isOn(toggle)) press(key, wanted);
      restored.add(key);
    }
  }

  /** Another screen on this page has been switched. @param {Event} event */
  function follow(event) {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (detail.root !== root) restored.delete(detail.key);
    restore();
  }

  addEventListener("galeon-comfort", follow);
  return { restore, forget: () => restored.clear(), close: () => removeEventListener("galeon-comfort", follow) };
}

const SETTLING_MILLISECONDS = 500; // too soon for anyone to have seen a new control and chosen it
const LINGERING_MILLISECONDS = 1500; // a finger stays so long where it tapped, waiting for a slow page
const FINGER_PIXELS = 12;

/**
 * A control that comes where a finger has just tapped, or where a control has just gone from, lets taps pass for a
 * moment. One that stays where it was takes every tap, however quick, and the keyboard is never held up.
 * Gives the call to wrap each change of the page in.
 * @param {HTMLElement} root
 */
export function guardFingers(root) {
  let tap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
  /** @type {Map<string, number>} until when, by name */
  const settling = new Map();
  let timer = 0;
  // "Check" and "Try again" are one button, but not one control.
  const nameOf = (/** @type {HTMLElement} */ button) => `${keyOf(button)} ${"wary" in button.dataset ? button.textContent : ""}`;
  const controls = () => findAll(root, "button[data-id]");
  const places = () => new Map(controls().map((button) => [nameOf(button), button.getBoundingClientRect()]));

  /** @param {DOMRect | undefined} box @param {{ x: number, y: number }} spot */
  const covers = (box, { x, y }, margin = FINGER_PIXELS) =>
    box?.width && x > box.left - margin && x < box.right + margin && y > box.top - margin && y < box.bottom + margin;

  function mark() {
    for (const [name, until] of settling) if (until <= performance.now()) settling.delete(name);
    for (const button of controls()) button.toggleAttribute("data-settling", settling.has(nameOf(button)));
    clearTimeout(timer);
    if (settling.size) timer = window.setTimeout(mark, Math.min(...settling.values()) - performance.now());
  }

  root.addEventListener("pointerup", ({ clientX: x, clientY: y, target }) => {
    if (/** @type {Element} */ (target).closest("button")) tap = { x, y, time: performance.now() };
  });

  return (/** @type {() => void} */ change) => {
    const before = places();
    change();
    const [after, now] = [places(), performance.now()];
    const gone = [...before].filter(([name, box]) => box.width && !after.has(name));
    const middles = gone.map(([, box]) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 }));
    const spots = now - tap.time < LINGERING_MILLISECONDS ? [tap] : middles;
    for (const [name, box] of after) {
      const arrived = spots.some((spot) => covers(box, spot) && !covers(before.get(name), spot, 2 * FINGER_PIXELS));
      if (arrived) settling.set(name, now + SETTLING_MILLISECONDS);
    }
    if (settling.size) mark();
  };
}

/** Plain HTTP has only the old command. @param {HTMLElement} root @param {string} key of a text box */
async function copy(root, key) {
  const box = /** @type {HTMLInputElement} */ (findControl(root, key));
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.select();
    return document.execCommand("copy");
  }
}

/** @param {HTMLElement} root @param {Press} press */
export function listenToControls(root, press) {
  /** @type {HTMLElement | null} */
  let pressed = null;

  root.addEventListener("click", ({ target, detail }) => {
    /** @type {HTMLElement | null} */
    const button = /** @type {Element} */ (target).closest("button[data-id]");
    if (!button || button.matches(".g-speak")) return;
    const overshot = detail > 1 && (pressed === button || !pressed?.isConnected); // on it, or on one that it replaced
    pressed = button;
    if (overshot && "wary" in button.dataset) return;
    if (button.dataset.copy) return void copy(root, button.dataset.copy).then((done) => press(keyOf(button), done));
    const wanted = "remember" in button.dataset ? !isOn(button) : undefined;
    press(keyOf(button), wanted);
    if (wanted === undefined) return;
    remembered(keyOf(button), wanted);
    dispatchEvent(new CustomEvent("galeon-comfort", { detail: { root, key: keyOf(button) } }));
  });

  root.addEventListener("input", async ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (field.type !== "file") return press(keyOf(field), field.value);
    for (const file of [...(field.files ?? [])]) {
      press(keyOf(field), file.name, [await file.slice(0, Number(field.dataset.most)).arrayBuffer()]);
    }
    field.value = "";
  });

  root.addEventListener("keydown", (event) => {
    if (event.key === "Tab" || event.altKey) return;
    const target = /** @type {HTMLElement} */ (event.target);
    event.stopPropagation();
    if (event.repeat && event.key === "Enter" && target.matches("button")) return event.preventDefault();
    if (isTextBox(target) ? typeKey(root, event) : moveFocus(event) || pressKey(root, event)) event.preventDefault();
  });
}

/** @param {HTMLElement} root @param {KeyboardEvent} event */
function typeKey(root, { key, target, shiftKey, ctrlKey, metaKey }) {
  const box = /** @type {HTMLTextAreaElement} */ (target);
  if (key !== "Enter") return false;
  if (box.matches("input:not([data-enter])")) {
    const boxes = findAll(root, "input[type=text]");
    (boxes[boxes.indexOf(box) + 1] ?? root).focus({ preventScroll: true }); // after the last, a tablet's keyboard closes
  } else if (box.matches("input") || shiftKey || ctrlKey || metaKey) findControl(root, box.dataset.enter ?? "")?.click();
  else {
    const line = box.value.slice(0, box.selectionStart).split("\n").pop() ?? "";
    document.execCommand("insertText", false, `\n${line.match(/^ */)?.[0]}${/:\s*$/.test(line) ? "    " : ""}`);
  }
  return true;
}

/** @param {KeyboardEvent} event */
function moveFocus({ key, target }) {
  const cell = /** @type {HTMLElement} */ (target);
  const columns = Number(cell.parentElement?.dataset.columns);
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (!cell.parentElement || !columns || !step) return false;
  const cells = findAll(cell.parentElement, "button");
  cells[cells.indexOf(cell) + step]?.focus();
  return true;
}

/** @param {HTMLElement} root @param {KeyboardEvent} event */
function pressKey(root, { key, code, ctrlKey, metaKey }) {
  const name = code.match(/^Digit(\d)$/)?.[1] ?? key; // the key's place, whatever the layout prints on it
  const buttons = findAll(root, `[data-keys~="${CSS.escape(name)}"]`);
  if (ctrlKey || metaKey || !buttons.length) return false;
  (buttons.find((button) => !button.hasAttribute("aria-disabled")) ?? buttons[0]).click();
  return true;
}
