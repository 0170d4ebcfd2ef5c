// Joins a screen to its socket, and comes back by itself when the line is lost. It must run on Safari 15.

import { openWebScreen } from "../../ui/static/web.js";
import { followPython } from "./python.js";

/** Why the server closed the socket, as in protocol.py. @type {Record<number, string>} */
const CLOSINGS = { 1009: "big", 4000: "rest", 4001: "full", 4002: "ended", 4003: "fast", 4004: "file", 4005: "broken" };
const SILENCE_SECONDS = 10; // the server speaks every three

const sheet = /** @type {HTMLElement} */ (document.getElementById("screen"));
const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
const { base, version, most } = sheet.dataset;

/** @type {(frame: Blob | string) => void} */
let sendFrame = () => {};

/** @param {number} seconds */
const pause = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

/** @param {string | null} state */
function showCurtain(state) {
  curtain.hidden = !state;
  sheet.toggleAttribute("inert", Boolean(state));
  for (const part of curtain.querySelectorAll("[data-state]")) {
    part.toggleAttribute("hidden", part.id !== `curtain-${state}`);
  }
}

/** @param {string | ArrayBuffer} frame @returns {[Record<string, any>, Uint8Array<ArrayBuffer>?]} */
function readFrame(frame) {
  if (typeof frame === "string") return [JSON.parse(frame)];
  const bytes = new Uint8Array(frame);
  const end = bytes.indexOf(10);
  return [JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), bytes.subarray(end + 1)];
}

/**
 * One socket, from its opening to its end. Gives the curtain that says why it ended.
 * @param {ReturnType<typeof openWebScreen>} screen
 * @returns {Promise<string>}
 */
function connect(screen) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}${base}api/socket`);
    let silent = 0; // a tablet that has slept may never be told that its socket has gone
    const watch = setInterval(() => ++silent > SILENCE_SECONDS && end("lost"), 1000);

    /** @param {string} why */
    function end(why) {
      clearInterval(watch);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve(why);
    }

    sendFrame = (frame) => {
      if (socket.readyState !== WebSocket.OPEN) return;
      if (new Blob([frame]).size > Number(most)) end("big");
      else socket.send(frame);
    };
    socket.binaryType = "arraybuffer";
    socket.onclose = ({ code }) => end(CLOSINGS[code] ?? "lost");
    socket.onmessage = ({ data }) => {
      silent = 0;
      const [message, file] = readFrame(data);
      if (message.page && !curtain.hidden) showCurtain(null);
      screen.receive(message, file);
    };
  });
}

/** Whether the server is there and lets us in. @returns {Promise<"ready" | "ended" | "lost">} */
async function askServer() {
  const stop = new AbortController();
  pause(3).then(() => stop.abort());
  try {
    const reply = await fetch(`${base}api/status`, { signal: stop.signal });
    if (reply.status === 403) return "ended";
    if ((await reply.json()).version === version) return "ready";
    location.reload();
  } catch {
    // not there yet
  }
  return "lost";
}

/** Wait behind a curtain until it is worth asking again. @param {string} state */
function waitBehind(state) {
  showCurtain(state);
  const button = document.querySelector(`button#curtain-${state}`);
  if (!(button instanceof HTMLElement)) return pause(state === "lost" ? 0.1 + Math.random() / 3 : 3);
  button.focus();
  return new Promise((tapped) => button.addEventListener("click", tapped, { once: true }));
}

async function keepConnected() {
  history.replaceState(null, "", base); // a reload then needs only the cookie
  const screen = openWebScreen(sheet, (message, files) => {
    const text = JSON.stringify(message);
    sendFrame(files?.length ? new Blob([text, "\n", files[0]]) : text);
  });
  if (base === "/") followPython(sheet, screen.root);
  for (let state = "ready"; ; ) {
    if (state === "ready") state = await connect(screen);
    await waitBehind(state);
    if (document.hidden) continue; // or a forgotten tab would take the screen from the one in use
    const answer = await askServer();
    if (answer !== "lost" || state !== "ended") state = answer;
  }
}

// `aspect-ratio` came with Safari 15, Chrome 88 and Firefox 89, after all else that a screen needs.
if (window.WebSocket && CSS.supports("aspect-ratio", "1")) {
  Object.assign(window, { galeonStarted: true });
  keepConnected();
}
