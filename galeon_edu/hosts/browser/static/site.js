// The site's shell: it follows the address, and shows the runtime.

import { openRuntime } from "./runtime.js";
import { openStore } from "./store.js";

const base = new URL(".", location.href);
const html = document.documentElement;
const runtime = openRuntime({
  parent: document.getElementById("screen") ?? document.body,
  manifest: JSON.parse(document.getElementById("manifest")?.textContent ?? ""),
  base: base.href,
  store: openStore(`galeon ${base.pathname}`, () => {}),
  tell(news) {
    if (news.starting) html.dataset.galeon = "starting";
    if (news.opened) html.dataset.galeon = "ready";
    if (news.failed) console.error(news.failed);
    if (news.address) {
      history.replaceState(null, "", `#${new URLSearchParams(news.address)}`);
      sessionStorage.setItem("seat", news.seat ?? "");
    }
  },
});

function follow() {
  html.dataset.galeon = "starting";
  const address = { lang: "en", ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  runtime.open(address, sessionStorage.getItem("seat"));
}

addEventListener("hashchange", follow);
follow();
