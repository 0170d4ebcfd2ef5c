// A site built without Node.js has no bytecode, so the browser keeps what its own Python compiles.

import { transact } from "./database.js";

/** @typedef {import("./runtime.js").Manifest} Manifest */

const PAUSE = 30; // milliseconds of compiling, then as long for taps to get in

// Gives each imported module's bytecode in turn. Those that Pyodide itself starts with have none yet.
const IMPORTED = `
def imported():
    import os, sys
    from importlib.machinery import SourceFileLoader

    for module in list(sys.modules.values()):
        spec = getattr(module, "__dict__", {}).get("__spec__")
        if spec and isinstance(spec.loader, SourceFileLoader):
            if not os.path.exists(spec.cached):
                spec.loader.get_code(spec.loader.name)
            yield spec.cached

imported
`;

/** It only saves time, so a browser that refuses it, or is full, is no fault. @param {Manifest} manifest @param {string} base */
export function openBytecode(manifest, base) {
  const name = `galeon-bytecode ${base}`;
  const build = `${manifest.stdlib} ${manifest.python}`;
  /** @type {Map<string, Uint8Array>} by path */
  let kept = new Map();
  let [stopped, busy] = [manifest.compiled, false];

  async function read() {
    if (stopped) return kept;
    const found = await transact(name, "readonly", (table) => table.get(build)).catch(() => null);
    kept = found?.result ?? kept;
    return kept;
  }

  /** Keep what has been imported since the last time, in place of any other build's. @param {any} pyodide */
  async function keep(pyodide) {
    if (stopped || busy) return;
    const before = kept.size;
    let rested = performance.now();
    busy = true;
    try {
      for (const path of pyodide.runPython(IMPORTED)()) {
        if (kept.has(path)) continue;
        const written = pyodide.FS.readFile(path);
        written[4] = 1; // it is not to be compared with its source's date, which is that of each start
        kept.set(path, written);
        if (performance.now() - rested > PAUSE) {
          await new Promise((go) => setTimeout(go, PAUSE));
          if (stopped) break;
          rested = performance.now();
        }
      }
      if (kept.size > before) await transact(name, "readwrite", (table) => [table.clear(), table.put(kept, build)]);
    } catch (error) {
      console.warn(error);
    }
    busy = false;
  }

  /** Once a pupil's program has run, the files may be its work, which must not outlive this worker. */
  function stop() {
    stopped = true;
  }

  return { read, keep, stop };
}
