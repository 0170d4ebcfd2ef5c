// Keeping the site and the pupils' work in this browser, and saying so where that fails.

import { note, notify, settings } from "./page.js";

const WEEK = 7 * 24 * 3600 * 1000;

let lastingAsked = false;

/** Called when work has been stored. */
export async function askForLastingStorage() {
  if (lastingAsked) return;
  lastingAsked = true;
  await navigator.storage?.persist?.().catch(() => false);
}

/** Safari's limit does not reach a site on the Home Screen. Once read, the warning rests for a week. */
export function warnOfSafari() {
  const safari = navigator.vendor?.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  if (!safari || Date.now() - Number(note("localStorage", "safari")) < WEEK) return;
  const act = () => {
    note("localStorage", "safari", String(Date.now()));
    notify("safari", null);
  };
  notify("safari", { text: "safari", action: "understood", sign: "tick", act });
}

/** Have `offline.js` keep the site. Plain HTTP has no service workers. @param {string[]} folders to keep as well */
export async function keepOffline(folders) {
  try {
    const workers = navigator.serviceWorker;
    workers.onmessage = ({ data }) => {
      const same = data.version === settings.version;
      notify("update", same ? null : { text: "update", action: "update-now", sign: "again", act: () => location.reload() });
      if (same && data.kept) document.documentElement.dataset.offline = data.kept.join(" ");
    };
    const registration = await workers.register("offline.js").catch(() => workers.getRegistration());
    registration?.update().catch(() => null);
    (await workers.ready).active?.postMessage({ version: settings.version, folders });
  } catch {
    // The site then works online only, and does not claim more.
  }
}
