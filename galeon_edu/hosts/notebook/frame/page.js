// What the server has told the page, and small helpers.

/** @typedef {any} App JupyterLab itself */
/** @typedef {any} Panel an open notebook, with its toolbar, file and kernel */
/** @typedef {any} Cell */
/** @typedef {Record<string, string>} Home a language's start page, `path`, and its `frame-` words */

export const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

/** @type {Home[]} */
export const homes = config.galeonHomes;

/** @param {string} [path] */
export const homeOf = (path) => homes.find((home) => path?.startsWith(home.path.replace(/[^/]*$/, ""))) ?? homes[0];

/** @type {Set<string>} notebooks being opened by a link that showed who is here, so they need not ask */
export const sailedTo = new Set();

/** @param {Cell} cell @returns {string} */
export const sourceOf = (cell) => cell.model.sharedModel.getSource();

/** @param {Panel} panel */
export const kernelOf = (panel) => panel.sessionContext.session?.kernel;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children @returns {HTMLElement} */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name @param {string} text @param {() => unknown} onclick */
export const button = (name, text, onclick) => make("button", { className: `galeon-button galeon-${name}`, onclick }, text);
