// The package in a worker, shown in an element. Whoever opens it says where work is stored.

import { download } from "../../../ui/static/screen.js";
import { openWebScreen } from "../../../ui/static/web.js";
import { openWatchdog } from "./watchdog.js";

/** @typedef {import("../../../ui/static/screen.js").Message} Message */
/** @typedef {Record<string, string>} Address */
/** @typedef {[key: string, value: Uint8Array | undefined]} StoredRecord with no value, it is gone */
/**
 * @typedef {object} Manifest from `build/runtime.py`
 * @property {string} worker
 * @property {string} editor the script that gives programs their editor
 * @property {string} wasm
 * @property {string} stdlib
 * @property {string} python
 * @property {Record<string, string>} packages each npm package's folder
 * @property {string} loader
 * @property {string} glue
 * @property {object} lock
 * @property {boolean} compiled whether its Python comes as bytecode
 * @property {number} bytes of the four large files
 */
/**
 * @typedef {object} Store
 * @property {() => Promise<StoredRecord[]>} read every record
 * @property {(records: StoredRecord[]) => Promise<void>} write nothing more is shown until it ends; it never fails
 * @property {(take: (records: StoredRecord[]) => void) => void} follow what is written elsewhere
 */

/**
 * @param {object} options
 * @param {HTMLElement} options.parent
 * @param {Manifest} options.manifest
 * @param {string} options.base the address that the manifest's paths start from
 * @param {string} [options.site] the address that links lead to; without it, screens offer none
 * @param {Store} options.store
 * @param {boolean} [options.oneSeat] whether the pupil is chosen elsewhere, and cannot be changed here
 * @param {(news: Message) => void} options.tell gets `{starting}`, `{loaded: share}`, `{opened}`, `{address, seat}`, `{failed}`,
 *   and any message that Python marks `shell`
 */
export function openRuntime({ parent, manifest, base, site, store, tell, oneSeat }) {
  /** @type {Worker} */
  let worker;
  /** @type {ReturnType<typeof openWebScreen> | undefined} */
  let screen;
  /** @type {{ address: Address | null, seat: string | null }} */
  let place = { address: null, seat: null };
  let visit = 0; // what comes for an earlier one is stored, but not shown
  let [incoming, outgoing] = [Promise.resolve(), Promise.resolve()];
  const watchdog = openWatchdog(parent, restart);

  /** @param {object} request @param {ArrayBuffer[]} [files] @param {StoredRecord[]} [records] */
  function ask(request, files, records) {
    const asked = worker;
    outgoing = outgoing.then(() => asked.postMessage({ request, files, records }));
  }

  /** @param {Message} posted */
  async function receive(posted) {
    if (!posted.messages) return tell(posted);
    if (posted.records.length) await store.write(posted.records);
    if (posted.visit !== visit) return;
    for (const [written, data] of posted.messages) {
      const message = JSON.parse(written);
      if (message.address) place = message;
      if (message.download) download(message.download, data);
      else if (message.address || message.opened || message.shell) tell(message);
      else screen?.receive(message, data);
    }
    // Only a page with a program pays for the editor. Until it comes, or if it cannot, there is a plain box.
    if (parent.querySelector("galeon-code:not(:defined)")) import(new URL(manifest.editor, base).href).catch(console.warn);
  }

  /** Show what an address names; with none, nothing. @param {Address | null} address @param {string | null} seat */
  function open(address, seat = place.seat) {
    const mine = ++visit;
    place = { address, seat };
    screen?.close();
    screen = address ? openWebScreen(parent, (message, files) => ask({ visit: mine, message }, files)) : undefined;
    ask({ visit, open: address, seat, oneSeat, site });
  }

  function startWorker() {
    const fresh = new Worker(new URL(manifest.worker, base), { type: "module" });
    worker = fresh;
    watchdog.starting();
    fresh.onmessage = ({ data }) => {
      if (fresh !== worker || watchdog.hears(data)) return;
      incoming = incoming.then(() => receive(data)).catch(console.error);
    };
    fresh.onerror = (event) => tell({ failed: event.message ?? "worker" });
    fresh.postMessage({ manifest, base });
    outgoing = incoming.then(store.read).then((records) => fresh.postMessage({ request: {}, records }));
    tell({ starting: true });
  }

  /** A fresh worker, with the same pupil at the same address. */
  function restart() {
    worker.terminate();
    startWorker();
    open(place.address);
  }

  function close() {
    worker.terminate();
    watchdog.close();
    screen?.close();
  }

  startWorker();
  store.follow((records) => ask({}, [], records));
  /** Download the seated pupil's file, or a zip of everything. @param {"pupil" | "all"} what */
  const save = (what) => ask({ save: what });

  return { open, save, restart, close };
}
