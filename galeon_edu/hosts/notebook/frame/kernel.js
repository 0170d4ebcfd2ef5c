// A lesson's kernel comes and goes. When it has stopped, a curtain says so, and one tap starts another.

import { button, homeOf, kernelOf, make } from "./page.js";

/** @typedef {import("./page.js").Panel} Panel */

const GRACE = 4000; // milliseconds for a broken connection to mend by itself

/**
 * Call `start` now, for each new kernel, and when this tab takes the boards back.
 * @param {Panel} panel @param {(again: boolean) => unknown} start
 */
export function withEachKernel(panel, start) {
  const session = panel.sessionContext;
  // Tabs on one lesson share its kernel, which keeps only the newest boards.
  const tabs = new BroadcastChannel(`galeon ${panel.context.path}`);
  let [taken, fresh] = [false, false];

  /** @param {boolean} again */
  function take(again) {
    taken = fresh = false;
    tabs.postMessage("taken");
    start(again);
  }

  tabs.onmessage = () => {
    taken = true;
  };
  panel.disposed.connect(() => tabs.close());
  for (const use of ["focus", "pointerdown", "keydown"]) {
    addEventListener(use, () => taken && panel.isVisible && kernelOf(panel) && take(true), use !== "focus");
  }
  session.kernelChanged.connect(() => {
    fresh = true;
  });
  session.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => {
    if (status.endsWith("restarting")) fresh = true;
    else if (fresh && status === "idle") take(true);
  });
  if (kernelOf(panel)) take(false);
}

/** @param {import("./page.js").App} app @param {Panel} panel */
export function watchKernel(app, panel) {
  const [session, say] = [panel.sessionContext, homeOf(panel.context.path)];
  const sentence = make("p", { role: "alert" });
  const wakeButton = button("wake", say.wake, wake);
  const curtain = make("div", { className: "galeon-curtain" }, make("div", {}, sentence, wakeButton));
  let [waking, timer] = [false, 0];

  const hasStopped = () => !kernelOf(panel) || kernelOf(panel).status === "dead";
  const isCutOff = () => hasStopped() || kernelOf(panel).connectionStatus !== "connected";

  /** @param {string} text */
  function tell(text) {
    sentence.textContent = text;
    wakeButton.hidden = waking;
    if (!curtain.isConnected) panel.node.append(curtain);
    if (panel.isVisible) wakeButton.focus();
  }

  function look() {
    clearTimeout(timer);
    if (waking || panel.isDisposed) return;
    if (!isCutOff()) curtain.remove();
    else if (hasStopped() && !curtain.isConnected) tell(say.asleep);
    else timer = window.setTimeout(() => curtain.isConnected || panel.isDisposed || tell(say["cut-off"]), GRACE);
  }

  async function wake() {
    waking = true;
    tell(say.waiting);
    try {
      if ((await isListed(app.serviceManager.serverSettings)) && !hasStopped()) await kernelOf(panel).reconnect();
      else await session.changeKernel({ name: app.serviceManager.kernelspecs.specs.default });
      waking = false;
      look();
    } catch {
      waking = false;
      tell(say.gone);
    }
  }

  /** It fails if the server does not answer. @param {{ baseUrl: string, token: string }} server */
  async function isListed({ baseUrl, token }) {
    const headers = token ? { Authorization: `token ${token}` } : undefined;
    const reply = await fetch(`${baseUrl}api/kernels`, { cache: "no-store", headers });
    return (await reply.json()).some((/** @type {{ id: string }} */ { id }) => id === kernelOf(panel)?.id);
  }

  for (const signal of [session.kernelChanged, session.statusChanged, session.connectionStatusChanged]) signal.connect(look);
  if (hasStopped()) look();
}
