// The frame around the lessons: a bare JupyterLab, a way home, and lessons that start as they open.

import { autoCells, clearBoards, showAsOneScreen, startBoards } from "./boards.js";
import { watchKernel, withEachKernel } from "./kernel.js";
import { config, homeOf, homes, make } from "./page.js";
import { addMissingCalls } from "./polyfills.js";

/** @typedef {import("./page.js").App} App */
/** @typedef {import("./page.js").Cell} Cell */
/** @typedef {import("./page.js").Home} Home */

addMissingCalls();
// A translated page would have its command words translated too.
document.documentElement.translate = false;
document.head.append(
  make("meta", { name: "google", content: "notranslate" }),
  make("link", { rel: "stylesheet", href: new URL("frame.css", import.meta.url) }),
);

/** @param {App} app @param {import("./page.js").Panel} panel */
async function openLesson(app, panel) {
  await panel.context.ready;
  if (!panel.context.model.getMetadata("galeon")) return;
  panel.addClass("galeon-lesson");
  clearBoards(panel);
  const auto = autoCells(panel);
  if (panel.content.widgets.every((/** @type {Cell} */ cell) => cell.model.type !== "code" || auto.includes(cell))) {
    showAsOneScreen(panel);
  }
  panel.node.style.setProperty("--galeon-waiting", JSON.stringify(homeOf(panel.context.path).waiting));
  panel.addClass("galeon-waiting");
  await panel.sessionContext.ready;
  watchKernel(app, panel);
  withEachKernel(panel, () => {
    clearBoards(panel);
    startBoards(panel);
  });
}

/** After Shift+Enter, Jupyter shows the next cell, and the voyage would be sailed out of sight. @param {any} notebook @param {unknown} running */
async function showBoard(notebook, running) {
  /** @type {Cell[]} */
  const near = notebook.widgets.slice(Math.max(notebook.activeCellIndex - 1, 0), notebook.activeCellIndex + 1);
  const before = near.map((cell) => cell.node.querySelector(".galeon"));
  await running;
  for (let tries = 0; tries < 40; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const board = near.map((cell) => cell.node.querySelector(".galeon")).find((one) => one && !before.includes(one));
    if (board) return board.scrollIntoView({ block: "end" });
  }
}

/** Where one server offers several languages, as on Binder, the menus follow the page. @param {App} app @param {Home} home */
async function speak(app, { locale }) {
  if (homes.length === 1 || document.documentElement.lang.slice(0, 2) === locale.slice(0, 2)) return false;
  if (sessionStorage.galeonLocale === locale) return false; // JupyterLab has no pack for it
  sessionStorage.galeonLocale = locale;
  await app.serviceManager.settings.save("@jupyterlab/translation-extension:plugin", JSON.stringify({ locale }));
  location.reload();
  return true;
}

/** @param {App} app */
function activate(app) {
  const home = () => homeOf(app.shell.currentWidget?.context?.path);
  const open = (/** @type {Home} */ { path }) => app.commands.execute("docmanager:open", { path });
  const button = make("button", { className: "galeon-home", onclick: () => open(home()) });
  const languages = homes.map((other) =>
    make("button", { className: "galeon-language", onclick: () => open(other) }, other.language),
  );
  const opened = new WeakSet();

  async function follow() {
    const panel = app.shell.currentWidget;
    button.textContent = home().home;
    for (const [place, link] of languages.entries()) link.hidden = homes[place] === home();
    if (panel?.context && (await speak(app, home()))) return;
    if (panel?.content?.hasClass?.("jp-Notebook") && !opened.has(panel)) {
      opened.add(panel);
      openLesson(app, panel);
    }
  }

  app.commands.commandExecuted.connect((/** @type {unknown} */ _, /** @type {any} */ { id, result }) => {
    if (/^notebook:run-cell/.test(id)) showBoard(app.shell.currentWidget.content, result);
  });
  app.restored.then(() => {
    document.getElementById("jp-menu-panel")?.append(button, ...languages);
    app.shell.collapseLeft();
    if (app.shell.isSideTabBarVisible("right")) app.shell.toggleSideTabBarVisibility("right");
    app.shell.currentChanged.connect(follow);
    follow();
    if (!config.treePath) open(homes[0]);
  });
}

export const plugin = { id: "galeon-frame:plugin", autoStart: true, activate };
