"""The static site's size and start, beside a bare Pyodide: `python -m benchmarks.site [FOLDER]`."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from galeon_edu.hosts.browser.build.packages import packages
from galeon_edu.hosts.browser.build.site import build_site, write_site
from tests.browser.harness import chromium
from tests.browser.site import serving

ROUNDS = 5

_BARE = """<script>
const code = `const { loadPyodide } = await import("${new URL("pyodide.mjs", location)}");
    (await loadPyodide()).runPython("1"); postMessage(0);`;
new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" }).onmessage =
    () => { document.documentElement.dataset.galeon = "ready"; };
</script>"""

# Milliseconds from the start of the navigation, by the page's own clock.
_WATCH = """window.seen = {};
new MutationObserver(() => {
    if (document.querySelector(".g-task") && document.querySelector(".g-split svg")) seen.picture ??= performance.now();
    if (document.documentElement.dataset.galeon === "ready") seen.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def visit(context, address: str) -> dict[str, float]:
    page = context.new_page()
    page.add_init_script(_WATCH)
    page.goto(address)
    page.wait_for_function("seen.ready", polling=200, timeout=120_000)
    return page.evaluate("seen")


def measure(folder: Path, bare: Path) -> None:
    for name, content in (packages()["pyodide"].read() | {"index.html": _BARE.encode()}).items():
        (bare / name).write_bytes(content)
    with serving(folder) as site, serving(bare) as plain, chromium() as browser:
        contenders = {
            "bare Pyodide": plain.address,
            "lesson 1": f"{site.address}#lang=pl&lesson=1",
            "lesson 6": f"{site.address}#lang=pl&lesson=6",
        }
        runs: dict[str, list[dict[str, float]]] = {name: [] for name in contenders}
        for _ in range(ROUNDS):
            for name, address in contenders.items():
                site.asked.clear()
                with browser.new_context(service_workers="block") as context:
                    seen = visit(context, address)
                sent = [folder / (path or "index.html") for path in set(site.asked)]
                runs[name].append(seen | {"bytes": sum(path.stat().st_size for path in sent if path.is_file())})
    floor = median(run["ready"] for run in runs["bare Pyodide"])
    for name, seen in runs.items():
        ready, picture, size = (median(run.get(key, 0) for run in seen) for key in ("ready", "picture", "bytes"))
        more = f", chart and task in {picture:.0f} ms, {size / 1e6:.2f} MB as served" if size else ""
        print(f"{name}: ready in {ready:.0f} ms ({ready / floor:.2f}×){more}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as built, tempfile.TemporaryDirectory() as bare:
        if not sys.argv[1:]:
            write_site(build_site(), Path(built))
        measure(Path(*sys.argv[1:] or [built]), Path(bare))
