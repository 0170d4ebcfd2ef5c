// A JupyterLab extension, written in the form that JupyterLab loads, so that it needs no build step.
// It bares the frame, adds a way home, and starts a lesson's boards as the lesson opens.
(() => {
  const page = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const homes = page.galeonHomes;
  const homeOf = (path) => homes.find((home) => path?.startsWith(home.path.replace(/[^/]*$/, ""))) ?? homes[0];
  const sourceOf = (cell) => cell.model.sharedModel.getSource();
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // A translated page would have its command words translated too.
  document.documentElement.translate = false;
  document.head.append(
    make("meta", { name: "google", content: "notranslate" }),
    make("link", { rel: "stylesheet", href: new URL("frame.css", document.currentScript.src) }),
  );

  // Opening a notebook must never run a stranger's code. So a cell starts by itself only if all it does is import
  // Galeon's names and call them with a number or an id.
  function onlyOpensGaleon(source, imported) {
    return source.split("\n").every((line) => {
      const names = /^from galeon_edu(?:\.[a-z]{2})? import ([a-z]\w*(?:, [a-z]\w*)*)$/i.exec(line);
      names?.[1].split(", ").forEach((name) => imported.add(name));
      return names || !line || imported.has(/^(\w+)\((?:\d*|"[\w-]+")\)$/.exec(line)?.[1]);
    });
  }

  // After a reload, a board made before the page has fetched the kernel's widgets stays blank. Jupyter's widget manager
  // is offered only to built extensions, so it is reached through a renderer; failing that, this merely waits.
  async function widgetsRestored(notebook, deadline) {
    const mimeType = "application/vnd.jupyter.widget-view+json";
    while (Date.now() < deadline) {
      const pause = new Promise((resolve) => setTimeout(resolve, 50));
      const manager = notebook.rendermime.getFactory(mimeType)?.createRenderer({ mimeType })._manager?.promise;
      if ((await Promise.race([manager, pause]))?.restoredStatus) return;
      await pause;
    }
  }

  async function startBoards(panel) {
    const { content: notebook, context, sessionContext: session } = panel;
    await context.ready;
    const about = context.model.getMetadata("galeon");
    if (!about) return;
    const imported = new Set();
    const cells = notebook.widgets.filter(
      (cell) =>
        cell.model.type === "code" &&
        cell.model.getMetadata("tags")?.includes("auto") &&
        onlyOpensGaleon(sourceOf(cell), imported),
    );
    panel.node.style.setProperty("--galeon-waiting", JSON.stringify(homeOf(context.path).waiting));
    panel.addClass("galeon-lesson");
    panel.addClass("galeon-waiting");
    for (const cell of cells) {
      cell.addClass("galeon-auto");
      cell.model.outputs.clear(); // yesterday's boards are gone with yesterday's kernel
    }
    if (notebook.widgets.every((cell) => cell.model.type !== "code" || cells.includes(cell))) {
      // There is nothing to type here, and attempts are saved elsewhere: no toolbar, no shortcuts, no question about saving.
      panel.addClass("galeon-screen");
      panel.toolbar.hide();
      panel.node.setAttribute("data-jp-suppress-context-menu", "");
      for (const { node } of [notebook, ...notebook.widgets]) node.setAttribute("data-lm-suppress-shortcuts", "");
      const count = notebook.widgets.length; // a cell added from the menu is worth saving
      const forget = () => context.model.dirty && notebook.widgets.length === count && (context.model.dirty = false);
      context.model.stateChanged.connect(() => queueMicrotask(forget));
      forget();
    }

    // Tabs on one lesson share its kernel, which keeps only the newest boards. A tab takes them back when it is used.
    const tabs = new BroadcastChannel(`galeon ${context.path}`);
    let taken = false;
    tabs.onmessage = () => (taken = true);
    panel.disposed.connect(() => tabs.close());
    for (const use of ["focus", "pointerdown", "keydown"]) {
      addEventListener(use, () => taken && panel.isVisible && run(), use !== "focus");
    }

    async function run() {
      taken = false;
      tabs.postMessage("taken");
      const [runs, deadline] = [[], Date.now() + 20000];
      for (const cell of cells) {
        if (sourceOf(cell).includes("(")) await widgetsRestored(notebook, deadline); // a bare import need not wait
        if (onlyOpensGaleon(sourceOf(cell), imported)) runs.push(cell.constructor.execute(cell, session));
      }
      await Promise.allSettled(runs);
      panel.removeClass("galeon-waiting");
    }
    await session.ready;
    let restarted = false;
    session.statusChanged.connect((_, status) => {
      if (status.endsWith("restarting")) restarted = true;
      else if (restarted && status === "idle") {
        restarted = false;
        run();
      }
    });
    await run();
  }

  // After Shift+Enter, Jupyter shows the next cell, and the voyage would be sailed out of sight.
  async function showBoard(notebook, running) {
    const near = notebook.widgets.slice(Math.max(notebook.activeCellIndex - 1, 0), notebook.activeCellIndex + 1);
    const before = near.map((cell) => cell.node.querySelector(".galeon"));
    await running;
    for (let tries = 0; tries < 40; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      const board = near.map((cell) => cell.node.querySelector(".galeon")).find((one) => one && !before.includes(one));
      if (board) return board.scrollIntoView({ block: "end" });
    }
  }

  // Where one server offers several languages, as on Binder, the menus follow the page.
  async function speak(app, { locale }) {
    if (homes.length === 1 || document.documentElement.lang.slice(0, 2) === locale.slice(0, 2)) return false;
    if (sessionStorage.galeonLocale === locale) return false; // JupyterLab has no pack for it
    sessionStorage.galeonLocale = locale;
    await app.serviceManager.settings.save("@jupyterlab/translation-extension:plugin", JSON.stringify({ locale }));
    location.reload();
    return true;
  }

  function activate(app) {
    const home = () => homeOf(app.shell.currentWidget?.context?.path);
    const open = ({ path }) => app.commands.execute("docmanager:open", { path });
    const button = make("button", { className: "galeon-home", onclick: () => open(home()) });
    const languages = homes.map((other) =>
      make("button", { className: "galeon-language", textContent: other.language, onclick: () => open(other) }),
    );
    const started = new WeakSet();
    async function follow() {
      const panel = app.shell.currentWidget;
      button.textContent = home().home;
      languages.forEach((link, index) => (link.hidden = homes[index] === home()));
      if (panel?.context && (await speak(app, home()))) return;
      if (panel?.content?.hasClass?.("jp-Notebook") && !started.has(panel)) {
        started.add(panel);
        startBoards(panel);
      }
    }
    app.commands.commandExecuted.connect((_, { id, result }) => {
      if (/^notebook:run-cell/.test(id)) showBoard(app.shell.currentWidget.content, result);
    });
    app.restored.then(() => {
      document.getElementById("jp-menu-panel").append(button, ...languages);
      app.shell.collapseLeft();
      if (app.shell.isSideTabBarVisible("right")) app.shell.toggleSideTabBarVisibility("right");
      app.shell.currentChanged.connect(follow);
      follow();
      if (!page.treePath) open(homes[0]);
    });
  }

  const extension = { __esModule: true, default: { id: "galeon-frame:plugin", autoStart: true, activate } };
  (window._JUPYTERLAB ??= {})["galeon-frame"] = { init() {}, get: async () => () => extension };
})();
