// The worker: it starts Pyodide, and passes requests to `worker.py`. It stores nothing and shows nothing.

/** @typedef {import("./runtime.js").Manifest} Manifest */
/** @typedef {import("./runtime.js").StoredRecord} StoredRecord */
/** @typedef {(request: object, files?: ArrayBuffer[], records?: StoredRecord[]) => void} Turn */

const START = `
import os, sys
sys.path.insert(0, "/app")
os.environ["GALEON_HOME"] = "/galeon"

def start(post, wake):
    from pathlib import Path
    from pyodide.ffi import to_js
    from galeon_edu.hosts.browser.worker import Worker

    def turn(request, files, records):
        stored = [(key, value.to_bytes() if hasattr(value, "to_bytes") else None) for key, value in records]
        worker.turn(request, [file.to_bytes() for file in files], stored)

    worker = Worker(Path("/galeon"), lambda *posted: post(to_js(posted)), wake)
    return turn

start
`;

/** @param {Manifest} manifest @param {string} base @returns {Promise<Turn>} */
async function start(manifest, base) {
  const at = (/** @type {string} */ path) => new URL(path, base).href;
  const archive = fetch(at(manifest.python)).then((reply) => reply.arrayBuffer());
  const { loadPyodide } = await import(at(`${manifest.packages.pyodide}pyodide.mjs`));
  const pyodide = await loadPyodide({ indexURL: at(manifest.packages.pyodide), stdLibURL: at(manifest.stdlib) });
  pyodide.unpackArchive(await archive, "zip", { extractDir: "/app" });
  const call = pyodide.runPython(START)(
    (/** @type {any[]} */ [visit, records, messages]) => postMessage({ visit, records, messages }),
    (/** @type {number} */ timer, /** @type {number} */ seconds) => setTimeout(() => ask({ timer }), 1000 * seconds),
  );
  return (request, files = [], records = []) => call(JSON.stringify(request), files, records);
}

/** @type {Promise<Turn>} */
let started;

/** @type {Turn} */
function ask(request, files, records) {
  started.then((turn) => turn(request, files, records)).catch((error) => postMessage({ failed: String(error) }));
}

onmessage = ({ data }) => {
  if (data.manifest) started = start(data.manifest, data.base);
  else ask(data.request, data.files, data.records);
};
