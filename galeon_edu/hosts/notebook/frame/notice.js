// One sentence at the foot of a lesson, with one thing to do about it.

import { button, make } from "./page.js";

/**
 * Gives the call that takes it away.
 * @param {import("./page.js").Panel} panel @param {string} sentence @param {string} label @param {() => unknown} act
 */
export function notify(panel, sentence, label, act) {
  panel.node.querySelector(".galeon-notice")?.remove();
  const press = button("act", label, () => {
    notice.remove();
    act();
  });
  const notice = make("div", { className: "galeon-notice" }, make("span", {}, sentence), press);
  notice.setAttribute("role", "alert");
  panel.node.append(notice);
  return () => notice.remove();
}
