// Work kept in this browser: IndexedDB, with a copy in memory for when that is refused or full.

import { transact } from "./database.js";

/** @typedef {import("./runtime.js").StoredRecord} StoredRecord */

/**
 * @param {string} name sites of one name share their work
 * @param {(trouble: "refused" | "full" | null, waits: boolean) => void} tell hears how a write went, and if any work waits
 * @returns {import("./runtime.js").Store}
 */
export function openStore(name, tell) {
  /** @type {Map<string, Uint8Array | undefined>} what the next write must include */
  const unsaved = new Map();
  const tabs = new BroadcastChannel(name);

  /** @returns {Promise<StoredRecord[]>} */
  async function read() {
    try {
      const [keys, values] = await transact(name, "readonly", (table) => [table.getAllKeys(), table.getAll()]);
      /** @type {StoredRecord[]} */
      const stored = keys.result.map((key, place) => [String(key), values.result[place]]);
      return [...stored, ...unsaved];
    } catch {
      tell("refused", unsaved.size > 0);
      return [...unsaved];
    }
  }

  /** @param {StoredRecord[]} records */
  async function write(records) {
    for (const [key, value] of records) unsaved.set(key, value);
    try {
      await transact(name, "readwrite", (table) => {
        for (const [key, value] of unsaved) {
          if (value) table.put(value, key);
          else table.delete(key);
        }
      });
      tabs.postMessage([...unsaved]);
      unsaved.clear();
      tell(null, false);
    } catch (error) {
      tell(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused", true);
    }
  }

  return { read, write, follow: (take) => tabs.addEventListener("message", ({ data }) => take(data)) };
}
