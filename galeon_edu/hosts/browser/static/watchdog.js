// Shows how a long program is getting on, and gets a fresh worker when one is stuck, has crashed or is told to stop.
// It gives no verdict: a program that is taking steps is never stopped here, however slow the machine.

/** @typedef {import("../../../ui/static/screen.js").Message} Message */

const LOOK_MILLISECONDS = 250;
const LOOKS_BEFORE_SHOWING = 2;
const LEAST_PATIENCE = 6000; // milliseconds of silence
const GAME_PATIENCE = 4; // times as long, since a built-in bot takes no steps while it thinks

/** @param {string} name @param {object} properties @param {(Node | string)[]} children */
function watchPart(name, properties, ...children) {
  const part = Object.assign(document.createElement(name), properties);
  part.append(...children);
  return part;
}

/** @param {HTMLElement} parent of the screen @param {() => void} restart */
export function openWatchdog(parent, restart) {
  const bar = watchPart("div", { className: "galeon g-watch" });
  const text = watchPart("p", {});
  const restarting = watchPart("p", { className: "g-quiet" });
  const progress = /** @type {HTMLProgressElement} */ (watchPart("progress", {}));
  /** @type {Record<string, string>} */
  let words = {};
  /** @type {Element | null} */
  let focused = null;
  let [timer, looks, silent, patience, startedAt] = [0, 0, 0, LEAST_PATIENCE, 0];
  let playing = false;

  /** @param {string} kind @param {string} label @param {() => void} onclick */
  function show(kind, label, onclick) {
    const button = watchPart("button", { type: "button", className: "g-button", onclick }, label);
    const told = watchPart("div", { className: "g-grow" }, text, restarting, progress);
    bar.replaceChildren(watchPart("div", { className: `g-says ${kind}` }, told, button));
    bar.setAttribute("role", kind ? "alert" : "group");
    document.body.append(bar);
    return button;
  }

  // Looks are counted, not seconds, so a tablet that has slept does not wake to a stopped program.
  function look() {
    if (++looks === LOOKS_BEFORE_SHOWING) {
      focused = document.activeElement;
      parent.inert = true; // taps would pile up unanswered
      show("", words.stop, () => rescue("stopped"));
    }
    if (++silent * LOOK_MILLISECONDS > patience * (playing ? GAME_PATIENCE : 1)) rescue("stuck");
  }

  function rest() {
    clearInterval(timer);
    timer = 0;
    bar.remove();
    parent.inert = false;
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    focused = null;
  }

  /** @param {"stopped" | "stuck" | "deep" | "memory"} why */
  function rescue(why) {
    rest();
    [text.textContent, restarting.textContent] = [words[why], words.again];
    progress.removeAttribute("value");
    progress.setAttribute("aria-label", words.again);
    show(why === "stopped" ? "g-hint" : "g-wrong", words.close, () => bar.remove());
    restart();
  }

  /** @param {Message} running from `watch.py` */
  function follow(running) {
    silent = 0;
    if (running.began || running.ended) rest();
    if (running.began) {
      [words, bar.lang, looks, playing] = [running.began, running.lang, 0, false];
      [text.textContent, progress.hidden] = [words.now, false];
      progress.removeAttribute("value");
      progress.setAttribute("aria-label", words.now);
      timer = self.setInterval(look, LOOK_MILLISECONDS);
    }
    if (running.text) [text.textContent, progress.value, playing] = [running.text, running.share, true];
  }

  return {
    close: rest,

    starting() {
      startedAt = performance.now();
    },

    /** Whether what the worker has posted was for the watchdog alone. @param {Message} posted */
    hears(posted) {
      if (posted.messages && startedAt) {
        // A machine that is slow to start is given longer.
        patience = Math.min(Math.max(LEAST_PATIENCE, 1.5 * (performance.now() - startedAt)), 5 * LEAST_PATIENCE);
        [startedAt, progress.hidden, restarting.textContent] = [0, true, ""];
      }
      if (posted.running) follow(JSON.parse(posted.running));
      else if (timer && (posted.failed || posted.exhausted)) rescue(posted.exhausted ? "memory" : "deep");
      else return Boolean(posted.exhausted);
      return true;
    },
  };
}
