// While the screen holds the mark of `screens/pupil/on_tablet.py`, a lesson runs under it in this tablet's own Python.

import { askLaptop, openUnsent } from "./unsent.js";

/** @typedef {import("../../ui/static/screen.js").Message} Message */
/** @typedef {{ open(address: Message, files: Message): void, leave(): void, close(): void }} TabletPython */

const SLOW_SAVE_MILLISECONDS = 1000;

/** @param {HTMLElement} sheet @param {HTMLElement} root of the server's screen */
export function followPython(sheet, root) {
  const [notice, lesson] = ["galeon g-python-notice", "g-python-lesson"].map((className) =>
    sheet.appendChild(Object.assign(document.createElement("div"), { className })),
  );
  notice.setAttribute("role", "status");
  const unsent = openUnsent(Number(sheet.dataset.mostWork), (piece) => piece.attempts && tell("refused"));
  /** @type {TabletPython | undefined} */
  let python;
  /** @type {HTMLElement | null} */
  let mark = null;
  /** @type {Element | null} */
  let focused = null;
  let [visit, pupil, script, told, turn] = ["", "", "", "", 0];
  let ahead = 0; // the laptop's clock, of this one
  const now = () => Math.round(Date.now() + ahead);

  /** Show one of the mark's notices, or none. @param {string} name */
  function tell(name) {
    if (name === told) return;
    // What is typed while an attempt waits could be neither shown nor kept.
    if (name === "saving") focused = document.activeElement;
    lesson.toggleAttribute("inert", name === "saving");
    if (told === "saving" && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    told = name;
    const found = mark?.querySelector(`[data-notice="${name}"]`)?.firstChild;
    notice.replaceChildren(...(found ? [found.cloneNode(true)] : []));
    notice.dataset.told = name;
    notice.querySelector("button")?.addEventListener("click", () => (name === "failed" ? location.reload() : tell("")));
  }

  /** @param {string} who @returns {Message} what `openTablet` needs to keep this pupil's work */
  function keeping(who) {
    return {
      /** @param {string} step @param {string} text */
      keepDraft: (step, text) => unsent.add(`draft ${step}`, { pupil: who, at: now(), step, draft: text }),
      /** @param {Message} attempt */
      async keepAttempt({ mission, answer, did }) {
        const [mine, at] = [turn, now()];
        const slow = setTimeout(() => mine === turn && tell("saving"), SLOW_SAVE_MILLISECONDS);
        if (told === "refused") tell("");
        unsent.add(`attempt ${at}`, { pupil: who, at, attempts: [{ mission, answer, did }] });
        await unsent.arrived(who);
        clearTimeout(slow);
        if (told === "saving") tell("");
      },
      /** @param {Message} news */
      tell(news) {
        if (who !== pupil || !visit) return;
        if (news.loaded) notice.querySelector("progress")?.setAttribute("value", news.loaded);
        if (news.loaded === 1) notice.querySelector("progress")?.removeAttribute("value");
        if (news.starting && !told) tell("starting");
        if (news.opened && told === "starting") tell("");
        if (news.failed) fail(news.failed);
        if (news.toMap) /** @type {HTMLElement | null} */ (document.querySelector("[data-id=class-menu]"))?.click();
        const step = news.address?.mission ?? news.address?.step;
        if (step) unsent.add("place", { pupil, at: now(), step, visit });
      },
    };
  }

  /** @param {unknown} why */
  function fail(why) {
    console.error(why);
    python?.close();
    python = undefined;
    tell("failed");
  }

  /** @param {number} mine it gives up once another turn has begun @param {string} who */
  async function openLesson(mine, who) {
    /** @type {Message} */
    let given = {};
    while (!given.script) {
      await unsent.arrived(who);
      if (mine !== turn) return;
      [, given] = await askLaptop("/api/python");
      if (mine !== turn) return;
      if (given.pupil !== who) given = {};
      if (given.script) break;
      tell(given.missing ?? "starting");
      await new Promise((wake) => setTimeout(wake, 1500));
    }
    if (script && script !== given.script) return location.reload(); // Galeon has been updated
    [script, ahead] = [given.script, given.now - Date.now()];
    tell("starting");
    const { openTablet, manifest } = await import(script);
    if (mine !== turn) return;
    if (who !== pupil || !python) {
      python?.close(); // nothing that one pupil's programs did is left for the next
      pupil = who;
      python = openTablet({ parent: lesson, manifest, pupil, files: given.files, ...keeping(who) });
    }
    python?.open(given.address, given.files);
  }

  function follow() {
    mark = root.querySelector("[data-id=on-tablet]");
    if ((mark?.dataset.visit ?? "") === visit) return;
    visit = mark?.dataset.visit ?? "";
    const mine = ++turn;
    python?.leave();
    tell("");
    if (!mark) return;
    if (!("WebAssembly" in window && "DecompressionStream" in window)) return tell("old");
    tell("starting");
    openLesson(mine, mark.dataset.pupil ?? "").catch((error) => mine === turn && fail(error));
  }

  new MutationObserver(follow).observe(root, { subtree: true, childList: true, attributeFilter: ["data-visit"] });
}
