// A screen on any web page. Boards are SVG, and their timelines are played here, so a slow network cannot make them stutter.

import { openScreen } from "./screen.js";

/** @typedef {import("./screen.js").Message} Message */
/** @typedef {{ seconds: number, marks?: string, sound?: string, tracks: { svg: string, keys: number[][] }[] }} Act */

const CUE_MILLISECONDS = 100;

/** @param {string} name @param {Record<string, string>} [attributes] */
function svgElement(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** @param {number[]} key */
function keyframe([offset, x, y, angle, scale, opacity]) {
  return { offset, opacity, transform: `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})` };
}

class Board {
  /** @param {import("./screen.js").Send} send @param {(name: string, rate: number) => void} playSound */
  constructor(send, playSound) {
    const ink = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round", "aria-hidden": "true" };
    this.layers = ["sea", "marks", "pieces"].map((name) => svgElement("svg", { ...ink, class: `g-layer-${name}` }));
    this.send = send;
    this.playSound = playSound;
    /** @type {Act[]} those not yet over */
    this.acts = [];
    /** @type {Animation[]} */
    this.animations = [];
    /** @type {Act | null} */
    this.shown = null;
    this.timeline = this.done = this.cued = this.cuedAt = this.into = this.since = this.request = 0;
    this.rate = 1;
  }

  /** @param {Message} news */
  receive(news) {
    const [sea, marks, pieces] = this.layers;
    if (news.size) for (const layer of this.layers) layer.setAttribute("viewBox", `0 0 ${news.size.join(" ")}`);
    if (news.sea) sea.innerHTML = news.sea;
    if (news.timeline || "pieces" in news) this.stop();
    if ("pieces" in news) [marks.innerHTML, pieces.innerHTML] = [news.marks, news.pieces];
    if (news.timeline) [this.timeline, this.done, this.cued] = [news.timeline, news.done, news.done];
    this.rate = news.rate ?? this.rate;
    if (news.acts) this.add(news.acts, news.sprites);
  }

  /** @param {Message[]} acts @param {string[]} sprites */
  add(acts, sprites) {
    const idle = !this.acts.length;
    for (const { seconds, marks, sound, tracks } of acts) {
      this.acts.push({
        seconds,
        sound,
        marks: marks?.map((/** @type {number} */ sprite) => sprites[sprite]).join(""),
        tracks: tracks.map((/** @type {[number, number[][]]} */ [sprite, keys]) => ({ svg: sprites[sprite], keys })),
      });
    }
    if (!idle) return;
    [this.into, this.since] = [0, performance.now()];
    this.frame();
  }

  stop() {
    cancelAnimationFrame(this.request);
    this.acts = [];
  }

  // One clock drives every animation, so that acts follow without a gap and several can pass in one frame.
  frame() {
    const now = performance.now();
    this.into += ((now - this.since) / 1000) * this.rate;
    this.since = now;
    let [act] = this.acts;
    let marks = act === this.shown ? undefined : act.marks;
    while (this.acts.length && this.into >= act.seconds) {
      this.into -= act.seconds;
      this.done++;
      this.acts.shift();
      act = this.acts[0] ?? act;
      marks = act.marks ?? marks;
    }
    if (marks !== undefined) this.layers[1].innerHTML = marks;
    if (act !== this.shown) this.begin(act);
    const share = this.acts.length ? this.into / act.seconds : 1;
    for (const animation of this.animations) animation.currentTime = 1000 * share;
    if (this.acts.length) this.request = requestAnimationFrame(() => this.frame());
    if (this.done > this.cued && (!this.acts.length || now - this.cuedAt >= CUE_MILLISECONDS)) {
      [this.cued, this.cuedAt] = [this.done, now];
      this.send({ timeline: this.timeline, done: this.done });
    }
  }

  /** @param {Act} act */
  begin(act) {
    this.shown = act;
    if (act.sound) this.playSound(act.sound, this.rate);
    for (const animation of this.animations) animation.cancel();
    const groups = act.tracks.map(({ svg }) => Object.assign(svgElement("g"), { innerHTML: svg }));
    this.layers[2].replaceChildren(...groups);
    this.animations = act.tracks.map(({ keys }, place) => {
      const frames = keys.length > 1 ? keys.map(keyframe) : [0, 1].map((offset) => ({ ...keyframe(keys[0]), offset }));
      const animation = groups[place].animate(frames, { duration: 1000, fill: "both" });
      animation.pause();
      return animation;
    });
  }
}

/**
 * Hand every message from `ui/web.py` to the `receive` that this gives.
 * @param {Element} parent
 * @param {import("./screen.js").Send} send
 */
export function openWebScreen(parent, send) {
  /** @type {Map<string, Board>} */
  const boards = new Map();
  const screen = openScreen(parent, send, (holder, number) => {
    const layers = boards.get(number)?.layers ?? [];
    if (holder.firstChild !== layers[0]) holder.replaceChildren(...layers);
  });

  /** @param {Message} message @param {BlobPart} [data] */
  function receive(message, data) {
    if (!("board" in message)) return screen.receive(message, data);
    const board = boards.get(String(message.board)) ?? new Board(send, screen.playSound);
    boards.set(String(message.board), board);
    if (message.gone) board.stop();
    else board.receive(message);
  }

  function close() {
    for (const board of boards.values()) board.stop();
    screen.close();
    screen.root.remove();
  }

  return { root: screen.root, receive, close };
}
