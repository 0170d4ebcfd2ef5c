// While Python starts: the mission's chart and task, and how far the start has come.

import { byId, made, say, settings } from "./page.js";

const waiting = byId("waiting");
let loadedShare = 0;
let waits = 0; // a preview that comes after its wait has ended is dropped

/** The bar counts bytes. Nothing measures the start that follows, so then it only moves. @param {number} [share] */
export function showProgress(share = loadedShare) {
  loadedShare = share;
  const [label, bar] = waiting.querySelectorAll("span, progress");
  label.textContent = share < 1 ? `${say("loading")} ${Math.floor(100 * share)}%` : say("starting");
  if (share < 1) bar.setAttribute("value", String(share));
  else bar.removeAttribute("value");
}

export function stopWaiting() {
  waits++;
  waiting.hidden = true;
  byId("screen").before(waiting);
  document.getElementById("preview")?.remove();
}

/** @param {import("./runtime.js").Address} address @param {string} [lesson] whose preview to show */
export async function startWaiting({ lang, mission }, lesson = "") {
  stopWaiting();
  const mine = waits;
  waiting.hidden = false;
  showProgress();
  if (!settings.previews[lesson]) return;
  try {
    const { body } = await fetch(settings.previews[lesson]);
    const found = await new Response(body?.pipeThrough(new DecompressionStream("deflate"))).json();
    if (mine !== waits) return;
    const innerHTML = (found[mission] ?? Object.values(found)[0])[lang];
    const preview = made("div", { id: "preview", className: "galeon", innerHTML });
    waiting.before(preview);
    preview.querySelector("[data-waiting]")?.append(waiting);
  } catch {
    // The bar alone will do.
  }
}
