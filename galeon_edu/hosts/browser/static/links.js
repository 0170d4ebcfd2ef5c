// A hand-in is stored before Python starts, so that a teacher can scan the next code at once. `storage/inbox.py` reads it.

import { byId, made, say, stamped } from "./page.js";

const WHOLE_LINK = /^1[A-Z2-7]{1,59998}0$/; // as in `files/links.py`; Python has the sentence for any other

/**
 * @param {import("./runtime.js").Address} address
 * @param {import("./runtime.js").Store} store
 * @param {() => boolean} stored whether all that was written is safe
 */
export async function keepLink({ work = "", by = "" }, store, stored) {
  if (!WHOLE_LINK.test(work)) return;
  await store.write([[`links/${work.slice(-24)}.txt`, new TextEncoder().encode(work)]]);
  if (!stored()) return;
  const told = made("div", {}, made("h2", {}, by.slice(0, 30)), made("p", {}, say("link-kept")));
  byId("page").replaceChildren(made("div", { id: "link-kept", className: "s-kept", role: "status" }, stamped("sign-tick"), told));
}
