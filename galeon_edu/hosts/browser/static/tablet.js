// The runtime on a tablet of `galeon class`. Its one pupil's work is kept by the teacher's computer.

import { openRuntime } from "./runtime.js";

/** @typedef {import("./runtime.js").StoredRecord} StoredRecord */
/** @typedef {import("../../../ui/static/screen.js").Message} Message */
/** @typedef {Record<string, string>} Files each file's text, by its path */

/**
 * @param {object} options
 * @param {HTMLElement} options.parent
 * @param {import("./runtime.js").Manifest} options.manifest
 * @param {string} options.pupil
 * @param {Files} options.files
 * @param {(attempt: Message) => Promise<void>} options.keepAttempt its verdict is not shown until this ends
 * @param {(step: string, text: string) => void} options.keepDraft
 * @param {(news: Message) => void} options.tell as for `openRuntime`
 */
export function openTablet({ parent, manifest, pupil, files, keepAttempt, keepDraft, tell }) {
  /** @param {Files} given @returns {StoredRecord[]} */
  const asRecords = (given) => Object.entries(given).map(([path, text]) => [path, new TextEncoder().encode(text)]);
  const held = new Map(asRecords(files)); // for a fresh worker, which then needs no network
  /** @type {(records: StoredRecord[]) => void} */
  let handOver;

  /** @param {StoredRecord[]} records */
  async function write(records) {
    const saving = [];
    for (const [key, value] of records) {
      if (!value) continue;
      const [text, step] = [new TextDecoder().decode(value), key.match(/\/\.([^/]+)\.draft$/)?.[1]];
      if (step) keepDraft(step, text);
      else if (key.includes("\nattempt ")) saving.push(keepAttempt(JSON.parse(text)));
      else continue;
      held.set(key, value);
    }
    await Promise.all(saving);
  }

  /** @type {import("./runtime.js").Store} */
  const store = { read: async () => [...held], write, follow: (take) => (handOver = take) };
  const runtime = openRuntime({ parent, manifest, base: new URL("..", import.meta.url).href, store, tell, oneSeat: true });

  return {
    /** @param {import("./runtime.js").Address} address @param {Files} latest the pupil may have worked elsewhere since */
    open(address, latest) {
      const records = asRecords(latest);
      for (const [key, value] of records) held.set(key, value);
      handOver(records);
      runtime.open(address, pupil);
    },
    leave: () => runtime.open(null, pupil),
    close: runtime.close,
  };
}
