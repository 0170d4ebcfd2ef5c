// Reading aloud, with the device's own voices only: any other would send the text away. `ui/hearing.py` writes the words.

import { findAll } from "./controls.js";

const SPEAKING_RATE = 0.9;

/** @param {string} lang */
function voiceFor(lang) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.toLowerCase().split(/[-_]/);
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && tagOf(voice)[0] === lang);
  return voices.find((voice) => voice.default) ?? voices.find((voice) => tagOf(voice)[1] === "gb") ?? voices[0];
}

/** @param {HTMLElement} root */
export function openSpeech(root) {
  const speech = window.speechSynthesis;
  const voice = () => voiceFor(root.querySelector(".g-screen")?.getAttribute("lang") ?? "");
  const always = () => Boolean(root.querySelector(".g-aloud"));
  const wordsOf = (/** @type {HTMLElement} */ element) => element.dataset.speak ?? "";
  const speakers = () => findAll(root, ".g-speak");
  /** @type {{ element: HTMLElement, words: string }[]} what is being read, and what waits */
  let queue = [];
  /** @type {SpeechSynthesisUtterance | undefined} kept, since a browser may forget one before its end */
  let current;
  /** @type {Animation | undefined} */
  let ring;
  /** @type {string[]} */
  let known = [];
  let tapped = false; // a screen that nobody has touched keeps quiet, so a notebook's cells do not talk at once
  const page = document.documentElement.dataset;
  const followsAnother = () => page.galeonTapped && findAll(document, ".galeon .g-speak").every((one) => root.contains(one));

  function stop() {
    ring?.cancel();
    if (current) speech.cancel();
    [queue, current] = [[], undefined];
  }

  function next() {
    const [chosen, [first]] = [voice(), queue];
    ring?.cancel();
    current = undefined;
    if (!chosen || !first) return stop();
    const said = new SpeechSynthesisUtterance(first.words);
    current = Object.assign(said, { voice: chosen, lang: chosen.lang, rate: SPEAKING_RATE });
    ring = first.element.animate({ boxShadow: "0 0 0 4px #ffc933, 0 0 0 6px #17324d" }, { fill: "both" });
    said.onerror = () => current === said && stop();
    said.onend = () => {
      if (current !== said) return;
      queue.shift();
      next();
    };
    speech.speak(said);
  }

  /** A question is followed by its answers, each ringed as it is read. @param {HTMLElement[]} buttons */
  function read(buttons) {
    stop();
    if (speech.speaking) speech.cancel(); // another screen's
    const answers = buttons.some((button) => "asks" in button.dataset) ? findAll(root, "[data-speak]:not(.g-speak)") : [];
    queue = [...buttons, ...answers].map((element) => ({ element, words: wordsOf(element) }));
    next();
  }

  const lookForVoice = () => root.classList.toggle("g-voiced", Boolean(voice()));

  /** After each page: leave what has gone, and if asked to, read what has come. */
  function follow() {
    const before = known;
    known = always() ? speakers().map(wordsOf) : [];
    if (!lookForVoice()) return stop();
    const fresh = speakers().filter((button) => !before.includes(wordsOf(button)));
    if (always() && fresh.length && (tapped || followsAnother())) {
      read(before.length || !tapped ? fresh : fresh.slice(-1));
      tapped = true;
    } else if (queue.some(({ element, words }) => !element.isConnected || wordsOf(element) !== words)) stop();
  }

  root.addEventListener("click", ({ target }) => {
    if (!voice()) return;
    const first = !tapped;
    [tapped, page.galeonTapped] = [true, "yes"];
    /** @type {HTMLElement | null} */
    const button = /** @type {Element} */ (target).closest(".g-speak, [data-id=aloud]");
    if (button?.matches(".g-speak")) return queue[0]?.element === button ? stop() : read([button]);
    if (button && always()) return stop();
    if (first && always() && known.length) read(speakers().slice(-1));
    else if (button || (first && always())) {
      // Safari speaks later only if it has once spoken in a tap.
      speech.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: voice(), volume: 0 }));
    }
  });

  // Voices arrive late, and Safari 15 does not say when.
  speech?.addEventListener?.("voiceschanged", lookForVoice);
  const timer = setTimeout(lookForVoice, 1000);

  function close() {
    stop();
    clearTimeout(timer);
    speech?.removeEventListener?.("voiceschanged", lookForVoice);
  }

  return { follow, close };
}
