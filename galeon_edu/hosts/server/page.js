// Asks for a kernel, starts Voilà on it, and comes back by itself when the line is lost.

const REST = 4000;
const settings = document.getElementById("jupyter-config-data");
const config = JSON.parse(settings.textContent);
const curtain = document.getElementById("curtain");
const sheet = document.getElementById("rendered_cells");
const pause = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));
let socket = null;
let over = false; // this page has lost its kernel, and only a reload helps

function show(state) {
  curtain.hidden = !state;
  sheet.inert = Boolean(state);
  for (const part of curtain.querySelectorAll("[data-state]")) part.hidden = part.dataset.state !== state;
}

async function ask(method, seconds) {
  const stop = new AbortController();
  pause(seconds).then(() => stop.abort());
  try {
    const reply = await fetch(`${config.baseUrl}api/seat`, { method, signal: stop.signal });
    return reply.status === 403 ? { state: "shut" } : await reply.json();
  } catch {
    return { state: "lost" };
  }
}

async function recover(rest) {
  if (over) return;
  over = true;
  socket?.close();
  show(rest ? "rest" : "lost");
  while (!rest) {
    await pause(0.5 + Math.random());
    if (document.hidden) continue;
    const { state } = await ask("GET", 5);
    if (state !== "lost") return location.reload();
  }
  curtain.querySelector("button").focus();
}

// Voilà would reconnect in silence, having missed what was drawn meanwhile: it gets one socket and no more.
window.WebSocket = new Proxy(WebSocket, {
  construct(Real, options) {
    if (socket) return { send() {}, close() {} };
    socket = new Real(...options);
    socket.addEventListener("close", ({ code }) => recover(code === REST));
    return socket;
  },
});

function start({ kernel, view }) {
  // Voilà starts on the window's `load`, which has passed while we asked for a kernel. And it must not let go of the
  // kernel when the page is left: a reload comes back to it.
  const listen = window.addEventListener.bind(window);
  window.addEventListener = (name, heard, ...rest) => {
    if (name === "load") setTimeout(heard);
    else if (name !== "beforeunload") listen(name, heard, ...rest);
  };
  settings.textContent = JSON.stringify({ ...config, kernelId: kernel });
  const data = { "application/vnd.jupyter.widget-view+json": { version_major: 2, version_minor: 1, model_id: view } };
  const output = { type: "application/vnd.voila.cell-output+json", textContent: JSON.stringify({ data, metadata: {} }) };
  document.getElementById("view").append(Object.assign(document.createElement("script"), output));
  const application = { src: `${config.fullStaticUrl}/voila.js`, onerror: () => recover() };
  document.body.append(Object.assign(document.createElement("script"), application));
}

async function run() {
  history.replaceState(null, "", config.baseUrl); // a reload then needs only the cookie
  curtain.querySelector("button").onclick = () => location.reload();
  let seat;
  while ((seat = await ask("POST", 20)).state !== "ready") {
    show(seat.state);
    if (seat.state === "shut") return;
    await pause(3);
  }
  show("waiting");
  start(seat);
  for (let tenths = 0; !over && !sheet.querySelector(".g-screen"); tenths++) {
    if (tenths > 900) return recover();
    await pause(0.1);
  }
  if (!over) show(null);
  // A tablet that has slept may never be told that its socket has gone.
  for (let missed = 0; !over; ) {
    await pause(4);
    if (document.hidden) continue;
    const { state, connected } = await ask("GET", 5);
    missed = state === "lost" ? missed + 1 : 0;
    if (!connected && missed !== 1) recover();
  }
}

run();
