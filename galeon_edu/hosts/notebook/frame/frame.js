// The frame around the lessons: a bare JupyterLab, a way home, and lessons that start as they open.

import { guardCommands } from "./keys.js";
import { openLesson } from "./lesson.js";
import { config, homeOf, homes, make, sailedTo } from "./page.js";
import { addMissingCalls } from "./polyfills.js";

/** @typedef {import("./page.js").App} App */
/** @typedef {import("./page.js").Home} Home */

addMissingCalls();
// A translated page would have its command words translated too.
document.documentElement.translate = false;
document.head.append(
  make("meta", { name: "google", content: "notranslate" }),
  make("link", { rel: "stylesheet", href: new URL("frame.css", import.meta.url) }),
);

/** Where one server offers several languages, as on Binder, the menus follow the page. @param {App} app @param {Home} home */
async function speak(app, { locale }) {
  if (homes.length === 1 || document.documentElement.lang.slice(0, 2) === locale.slice(0, 2)) return false;
  if (sessionStorage.galeonLocale === locale) return false; // JupyterLab has no pack for it
  sessionStorage.galeonLocale = locale;
  await app.serviceManager.settings.save("@jupyterlab/translation-extension:plugin", JSON.stringify({ locale }));
  location.reload();
  return true;
}

/** A link of the voyage map names a notebook beside the open one. @param {App} app @param {MouseEvent} event */
function goThroughDoor(app, event) {
  const name = /** @type {Element} */ (event.target).closest?.("a.g-link")?.getAttribute("href");
  const here = app.shell.currentWidget?.context?.path;
  if (!name || !here) return;
  event.preventDefault();
  event.stopPropagation();
  const path = here.replace(/[^/]*$/, () => decodeURIComponent(name));
  sailedTo.add(path);
  app.commands.execute("docmanager:open", { path });
}

/** @param {App} app */
function activate(app) {
  const home = () => homeOf(app.shell.currentWidget?.context?.path);
  const open = (/** @type {Home} */ { path }) => app.commands.execute("docmanager:open", { path });
  const button = make("button", { className: "galeon-home", onclick: () => open(home()) });
  const languages = homes.map((other) =>
    make("button", { className: "galeon-language", onclick: () => open(other) }, other.language),
  );
  const slot = make("span", { className: "galeon-slot" });
  /** @type {WeakMap<object, Promise<HTMLElement | undefined>>} each notebook's own buttons for the top bar */
  const opened = new WeakMap();

  async function follow() {
    const panel = app.shell.currentWidget;
    button.textContent = home().home;
    for (const [place, link] of languages.entries()) link.hidden = homes[place] === home();
    if (panel?.context && (await speak(app, home()))) return;
    slot.replaceChildren();
    if (!panel?.content?.hasClass?.("jp-Notebook")) return;
    if (!opened.has(panel)) opened.set(panel, openLesson(app, panel));
    const bar = await opened.get(panel);
    if (bar && panel === app.shell.currentWidget) slot.replaceChildren(bar);
  }

  guardCommands(app);
  document.addEventListener("click", (event) => goThroughDoor(app, event), true);
  app.restored.then(() => {
    document.getElementById("jp-menu-panel")?.append(button, slot, ...languages);
    app.shell.collapseLeft();
    if (app.shell.isSideTabBarVisible("right")) app.shell.toggleSideTabBarVisibility("right");
    app.shell.currentChanged.connect(follow);
    follow();
    if (!config.treePath) open(homes[0]);
  });
}

export const plugin = { id: "galeon-frame:plugin", autoStart: true, activate };
