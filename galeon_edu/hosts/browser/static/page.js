// What the shell's scripts share: the page's elements, the build's settings, and its words.

/**
 * @typedef {object} Settings from `build/shell.py`
 * @property {string} version
 * @property {import("./runtime.js").Manifest} manifest
 * @property {Record<string, string>} previews by lesson
 * @property {number} idleSeconds
 * @property {Record<string, Record<string, string>>} words
 */

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Settings} */
export const settings = JSON.parse(byId("settings").textContent ?? "");

export const say = (/** @type {string} */ key) => settings.words[document.documentElement.lang][key];

export const stamped = (/** @type {string} */ id) => /** @type {HTMLTemplateElement} */ (byId(id)).content.cloneNode(true);

/** @param {string} name @param {object} properties @param {(Node | string)[]} children */
export function made(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** @type {Map<string, string>} for a browser that refuses storage */
const noted = new Map();

/** Read a small note, or write it. @param {"localStorage" | "sessionStorage"} place @param {string} key @param {string} [value] */
export function note(place, key, value) {
  if (value !== undefined) noted.set(key, value);
  try {
    if (value !== undefined) window[place].setItem(`galeon-${key}`, value);
    return window[place].getItem(`galeon-${key}`) ?? "";
  } catch {
    return noted.get(key) ?? "";
  }
}

/** @typedef {{ text: string, action: string, sign: string, act: () => void, grave?: boolean }} Notice */

/** @type {Map<string, Notice>} */
const notices = new Map();

/** Put a sentence and its button above the page, or take them away. @param {string} name @param {Notice | null} notice */
export function notify(name, notice) {
  if (notices.get(name)?.text === notice?.text) return;
  if (notice) notices.set(name, notice);
  else notices.delete(name);
  showNotices();
}

export function showNotices() {
  const shown = [...notices].map(([name, { text, action, sign, act, grave }]) => {
    const button = made("button", { className: "s-button", onclick: act }, stamped(`sign-${sign}`), say(action));
    const className = grave ? "s-notice s-grave" : "s-notice";
    return made("div", { id: `notice-${name}`, className }, made("p", {}, say(text)), button);
  });
  byId("notices").replaceChildren(...shown);
}
