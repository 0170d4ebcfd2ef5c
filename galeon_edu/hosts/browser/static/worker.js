// The worker: it starts Pyodide, and passes requests to `worker.py`. It stores no work and shows nothing.

import { openBytecode } from "./bytecode.js";
import { limitMemory } from "./memory.js";

/** @typedef {import("./runtime.js").Manifest} Manifest */
/** @typedef {import("./runtime.js").StoredRecord} StoredRecord */
/** @typedef {(request: object, files?: ArrayBuffer[], records?: StoredRecord[]) => void} Turn */

const START = `
import os, sys
sys.path.insert(0, "/app")
sys.dont_write_bytecode = False
os.environ["GALEON_HOME"] = "/galeon"

def start(post, wake, signal):
    from pathlib import Path
    from pyodide.ffi import to_js
    from galeon_edu.hosts.browser.worker import Worker

    def turn(request, files, records):
        stored = [(key, value.to_bytes() if hasattr(value, "to_bytes") else None) for key, value in records]
        worker.turn(request, [file.to_bytes() for file in files], stored)

    worker = Worker(Path("/galeon"), lambda *posted: post(to_js(posted)), wake, signal)
    return turn

start
`;

/** @param {string} address of a deflated file @param {(bytes: number) => void} count */
async function inflated(address, count) {
  const reply = await fetch(address);
  if (!reply.ok || !reply.body) throw new Error(`${reply.status} ${address}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return reply.body.pipeThrough(counter).pipeThrough(new DecompressionStream("deflate"));
}

/** @param {ArrayBuffer} buffer packed by `build/runtime.py` @param {string} folder @returns {Generator<[string, Uint8Array]>} */
function* unpack(buffer, folder) {
  const packed = new Uint8Array(buffer);
  let at = packed.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(packed.subarray(0, at)))) {
    yield [`${folder}/${name}`, packed.subarray(at, at + size)];
    at += size;
  }
}

/**
 * Everything is fetched at once, and the WebAssembly is compiled as it arrives.
 * @param {Manifest} manifest
 * @param {string} base
 * @param {Promise<Map<string, Uint8Array>>} [bytecode] from an earlier visit
 */
async function loadPython(manifest, base, bytecode) {
  const at = (/** @type {string} */ path) => new URL(path, base).href;
  let loaded = 0;
  const load = (/** @type {string} */ path) =>
    inflated(at(path), (bytes) => {
      loaded += bytes;
      postMessage({ loaded: loaded / manifest.bytes });
    });
  const whole = async (/** @type {string} */ path) => new Response(await load(path)).arrayBuffer();
  const headers = { "Content-Type": "application/wasm" };
  const [wasm, stdlib, python, { loadPyodide }, glue, kept] = await Promise.all([
    load(manifest.wasm).then((stream) => WebAssembly.compileStreaming(new Response(stream, { headers }))),
    whole(manifest.stdlib),
    whole(manifest.python),
    import(at(manifest.loader)),
    whole(manifest.glue).then((code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })))),
    bytecode,
  ]);
  // Pyodide fetches these two by itself, and would wait for ever if one failed. Nothing else may be fetched from here.
  self.fetch = async () => new Response("");
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  // The standard library is laid out as files: from a zip, Python compiles each module twice and keeps no bytecode.
  function fsInit(/** @type {any} */ FS) {
    const folderOf = (/** @type {string} */ path) => path.slice(0, path.lastIndexOf("/"));
    const files = [...unpack(stdlib, "/stdlib"), ...unpack(python, "/app")];
    for (const folder of new Set([...files, ...(kept ?? [])].map(([path]) => folderOf(path)))) FS.mkdirTree(folder);
    for (const [path, content] of files) FS.writeFile(path, content, { canOwn: true });
    for (const [path, content] of kept ?? []) FS.writeFile(path, content);
  }
  const env = { PYTHONPATH: "/stdlib" };
  return loadPyodide({ jsglobals: {}, indexURL: base, lockFileContents: manifest.lock, createPyodideModule: glue.default, fsInit, env });
}

/** @param {Manifest} manifest @param {string} base @returns {Promise<Turn>} */
async function start(manifest, base) {
  limitMemory(() => postMessage({ exhausted: true }));
  const bytecode = openBytecode(manifest, base);
  const pyodide = await loadPython(manifest, base, bytecode.read());
  const call = pyodide.runPython(START)(
    (/** @type {any[]} */ [visit, records, messages]) => postMessage({ visit, records, messages }),
    (/** @type {number} */ timer, /** @type {number} */ seconds) => setTimeout(() => ask({ timer }), 1000 * seconds),
    (/** @type {string} */ running) => {
      bytecode.stop();
      postMessage({ running });
    },
  );
  return (request, files = [], records = []) => {
    call(JSON.stringify(request), files, records);
    if ("open" in request) setTimeout(() => bytecode.keep(pyodide));
  };
}

/** @type {Promise<Turn>} */
let started;

/** @type {Turn} */
function ask(request, files, records) {
  started.then((turn) => turn(request, files, records)).catch((error) => postMessage({ failed: String(error) }));
}

self.onmessage = ({ data }) => {
  if (data.manifest) started = start(data.manifest, data.base);
  else ask(data.request, data.files, data.records);
};
