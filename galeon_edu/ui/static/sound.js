// The game's sounds, made of tones and filtered noise. `Act.sound` and `ui/hearing.py` say when they are heard.

import { findAll, remembered } from "./controls.js";

const LOUDNESS = 0.16;
const FASTEST_HEARD = 4; // a voyage played faster than this is silent
const SAME_SOUND_MILLISECONDS = 120;

/**
 * A part of a sound: when it starts, how long it lasts, how loud it is, its wave, and its first and last pitch.
 * The wave "noise" is a hiss around that pitch, and "swell" is one that rises slowly.
 * @typedef {[number, number, number, OscillatorType | "noise" | "swell", number, number?]} Note
 */

/** @param {number} at @param {number} pitch @returns {Note[]} */
const knock = (at, pitch) => [[at, 0.05, 1, "noise", pitch * 3], [at, 0.07, 0.5, "triangle", pitch, pitch * 0.7]];

/** @param {number} at @param {number} pitch @returns {Note[]} */
const clink = (at, pitch) => [[at, 0.28, 0.36, "sine", pitch], [at, 0.14, 0.16, "sine", pitch * 2.76]];

/** @param {number} at @param {number} pitch @returns {Note[]} */
const horn = (at, pitch, seconds = 0.2) => [[at, seconds, 0.5, "triangle", pitch], [at, seconds, 0.07, "sawtooth", pitch]];

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  die: knock(0, 620),
  dice: [0, 0.07, 0.16, 0.22, 0.33, 0.46].flatMap((at, throwing) => knock(at, 520 + ((throwing * 170) % 400))),
  waves: [[0, 0.55, 1.1, "swell", 380, 900]],
  turn: [[0, 0.35, 0.6, "swell", 1100, 600]],
  anchor: [
    ...[0, 0.06, 0.12, 0.18, 0.24].map((at) => /** @type {Note} */ ([at, 0.06, 0.13, "square", 1500 - at * 2000])),
    [0.32, 0.35, 0.8, "sine", 190, 70],
    [0.32, 0.3, 0.6, "noise", 700, 300],
  ],
  bump: [[0.2, 0.25, 0.8, "triangle", 170, 80], [0.2, 0.18, 0.8, "noise", 300]],
  splash: [[0.1, 0.5, 0.2, "sine", 900, 400], [0.7, 0.55, 1.1, "noise", 1900, 500], [0.73, 0.14, 0.5, "sine", 220, 620]],
  coins: [...clink(0, 1976), ...clink(0.09, 2637), ...clink(0.2, 2349)],
  fanfare: [...horn(0, 392), ...horn(0.13, 523), ...horn(0.26, 659), ...horn(0.42, 784, 0.6), ...horn(0.42, 523, 0.6)],
};

/** @param {number} seconds @param {Note[]} notes @returns {Note[]} */
const delayed = (seconds, notes) => notes.map(([at, ...rest]) => [at + seconds, ...rest]);

// In time with drawing/duel.py: the crew's throw, the pirates', and then a ship sinks or the coins go.
SOUNDS["duel-tie"] = [...SOUNDS.dice, ...delayed(1.05, SOUNDS.dice)];
SOUNDS["duel-crew"] = [...SOUNDS["duel-tie"], ...delayed(2.3, SOUNDS.splash)];
SOUNDS["duel-pirates"] = [...SOUNDS["duel-tie"], ...delayed(2.3, SOUNDS.coins)];

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const hisses = new WeakMap();

/** @param {BaseAudioContext} audio */
function hiss(audio) {
  if (!hisses.has(audio)) {
    const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    buffer.getChannelData(0).set(buffer.getChannelData(0).map(() => 2 * Math.random() - 1));
    hisses.set(audio, buffer);
  }
  return Object.assign(audio.createBufferSource(), { buffer: hisses.get(audio) });
}

/** @param {BaseAudioContext} audio @param {string} name @param {number} rate of the voyage that it keeps time with */
export function makeSound(audio, name, rate = 1) {
  for (const [at, seconds, level, wave, pitch, last = pitch] of SOUNDS[name] ?? []) {
    const start = audio.currentTime + at / rate;
    const noisy = wave === "noise" || wave === "swell";
    const tone = noisy
      ? Object.assign(audio.createBiquadFilter(), { type: "bandpass" })
      : Object.assign(audio.createOscillator(), { type: wave });
    const source = noisy ? hiss(audio) : /** @type {OscillatorNode} */ (tone);
    const volume = audio.createGain();
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(last, start + seconds);
    volume.gain.value = 0;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(level * LOUDNESS, start + (wave === "swell" ? 0.4 * seconds : 0.006));
    volume.gain.exponentialRampToValueAtTime(0.02 * level * LOUDNESS, start + seconds);
    if (noisy) source.connect(tone);
    tone.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}

/** Each of a notebook's screens has its own copy of this script, and Safari allows a page only a few contexts. */
const loudspeaker = /** @type {{ galeonAudio?: AudioContext }} */ (/** @type {unknown} */ (window));

/** @param {HTMLElement} root */
export function openSounds(root) {
  /** @type {Map<string, number>} */
  const lastHeard = new Map();
  /** @type {string[] | undefined} */
  let marks;
  const wanted = () => remembered("sound") !== false && !root.querySelector(".g-silent") && !document.querySelector(".g-muted");

  /** A browser lets sound start only in a tap. */
  function wake() {
    if (!window.AudioContext || document.querySelector(".g-muted")) return;
    if (!wanted() && !root.querySelector("[data-id=sound]:is(:hover, :focus)")) return;
    loudspeaker.galeonAudio ??= new AudioContext();
    if (loudspeaker.galeonAudio.state !== "running") loudspeaker.galeonAudio.resume().catch(() => {});
    woken = performance.now();
  }
  let woken = Number.NEGATIVE_INFINITY;

  /** @param {string} name */
  function play(name, rate = 1) {
    const [audio, now] = [loudspeaker.galeonAudio, performance.now()];
    if (!audio || !wanted() || document.hidden || !root.isConnected || rate > FASTEST_HEARD) return;
    if (audio.state !== "running" && now - woken > 500) return; // or it would all come at once, later
    if (now - (lastHeard.get(name) ?? Number.NEGATIVE_INFINITY) < SAME_SOUND_MILLISECONDS) return;
    lastHeard.set(name, now);
    makeSound(audio, name, rate);
  }

  /** Play what the new page marks and the last one did not. */
  function follow() {
    const before = marks;
    marks = findAll(root, "[data-sound]").map((mark) => mark.dataset.sound ?? "");
    for (const [name, rate] of marks.filter((mark) => before && !before.includes(mark)).map((mark) => mark.split(" "))) {
      play(name, Number(rate));
    }
  }

  for (const type of ["pointerup", "touchend", "click"]) root.addEventListener(type, wake, true);
  root.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest(".g-die:not([aria-disabled])")) play("die");
  });
  return { play, follow };
}
