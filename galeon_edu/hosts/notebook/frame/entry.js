// A JupyterLab extension, written in the form that JupyterLab loads, so that it needs no build step.
// This file must run in a browser that is too old for JupyterLab, to say so.
(() => {
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** Looking behind in a pattern came last of what JupyterLab needs, with Safari 16.4. */
  function isNewEnough() {
    try {
      return new RegExp(["(?<", "=a)b"].join("")).test("ab") && CSS.supports("container-type", "inline-size");
    } catch (_) {
      return false;
    }
  }

  function refuse() {
    const config = /** @type {HTMLElement} */ (document.getElementById("jupyter-config-data"));
    for (const home of JSON.parse(config.innerHTML).galeonHomes) {
      const sentence = document.body.appendChild(document.createElement("p"));
      sentence.textContent = home["too-old"];
      sentence.style.cssText = "max-width: 30em; margin: 2em auto; padding: 0 1em; font: 22px/1.4 sans-serif";
    }
    return new Promise(() => {}); // JupyterLab waits for this, and so never starts
  }

  const load = async () => {
    const module = await import(new URL("frame.js", here).href);
    return () => ({ __esModule: true, default: module.plugin });
  };
  const page = /** @type {any} */ (window);
  page._JUPYTERLAB = page._JUPYTERLAB || {};
  page._JUPYTERLAB["galeon-frame"] = { init: () => isNewEnough() || refuse(), get: load };
})();
