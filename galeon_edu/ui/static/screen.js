// Shows the pages that Python sends, keeps the focus where it was, and sends back what is pressed. Every host uses it.

import { followBlocks, listenToBlocks } from "./block_drag.js";
import { findAll, findControl, guardFingers, keepComforts, listenToControls } from "./controls.js";
import { listenToDrags } from "./drag.js";
import { keyOf, morphChildren } from "./morph.js";
import { openSounds } from "./sound.js";
import { openSpeech } from "./speech.js";

/** @typedef {Record<string, any>} Message */
/** @typedef {(message: Message, files?: ArrayBuffer[]) => void} Send */

const PHONE_WIDTH = 520; // as in phone.css

/** @param {string} html @param {(string | [number, number])[]} patch */
function patched(html, patch) {
  const pieces = html.split("<");
  return patch.flatMap((part) => (typeof part === "string" ? part : pieces.slice(...part))).join("<");
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Element} parent
 * @param {Send} send
 * @param {(holder: HTMLElement, board: string) => void} fill puts a board into its place, if it is not there yet
 */
export function openScreen(parent, send, fill) {
  const root = Object.assign(document.createElement("div"), { className: "galeon notranslate", tabIndex: -1 });
  root.setAttribute("translate", "no");
  parent.append(root);
  /** @type {import("./controls.js").Press} */
  const press = (key, value, files) => send({ key, value }, files);
  const comforts = keepComforts(root, press);
  const revealed = new WeakMap();
  let page = { number: 0, html: "" };
  let asked = false; // for a whole page
  const [guarded, sounds, speech] = [guardFingers(root), openSounds(root), openSpeech(root)];
  const showBlock = followBlocks(root);
  listenToControls(root, press);
  listenToDrags(root, (fall) => {
    sounds.play("die");
    press("tray", fall);
  });
  listenToBlocks(root, (fall) => {
    sounds.play("die");
    press("blocks", fall);
  });

  function update() {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const focusedKey = focused && keyOf(focused);
    const question = root.querySelector(".g-task, .g-prompt");
    morphChildren(root, Object.assign(document.createElement("template"), { innerHTML: page.html }).content);
    if (focused && (!focused.isConnected || focused === root)) {
      const next = (focusedKey && findControl(root, focusedKey)) || findAll(root, "[data-focus]")[0] || root;
      next.focus({ preventScroll: true });
    }
    for (const holder of findAll(root, "[data-board]")) fill(holder, holder.dataset.board ?? "");
    for (const item of findAll(root, "[data-follow] [aria-current=step], [data-follow=end] > :last-child")) {
      const frame = item.closest("[data-follow]");
      if (frame) frame.scrollTop = item.offsetTop - (frame.clientHeight - item.offsetHeight) / 2;
    }
    if (focused && question !== root.querySelector(".g-task, .g-prompt") && root.clientWidth < PHONE_WIDTH) {
      (root.querySelector(".g-task") ?? root.querySelector(".g-stage"))?.scrollIntoView({ block: "nearest" });
    }
    for (const step of findAll(root, "[data-top]")) {
      if (!revealed.has(step)) step.scrollIntoView();
      revealed.set(step, "");
    }
    for (const said of findAll(root, "[role=status] > .g-says, [role=alert]")) {
      const behavior = root.querySelector(".g-calm") ? "auto" : "smooth";
      if (focused && revealed.get(said) !== said.textContent) said.scrollIntoView({ block: "nearest", behavior });
      revealed.set(said, said.textContent);
    }
    showBlock();
    comforts.restore();
    sounds.follow();
    speech.follow();
  }

  /** @param {Message} message @param {BlobPart} [data] */
  function receive(message, data) {
    if (message.download && root.isConnected) download(message.download, data ?? "");
    if (!message.page) return;
    if (message.patch && message.page !== page.number + 1) {
      if (!asked) send({ resend: page.number });
      asked = true;
      return;
    }
    if (!message.patch) comforts.forget(); // a whole page may come from a screen that has just been made
    page = { number: message.page, html: message.html ?? patched(page.html, message.patch) };
    asked = false;
    guarded(update);
  }

  function close() {
    comforts.close();
    speech.close();
  }

  return { root, receive, close, playSound: sounds.play };
}
