"""The static site's size and start, beside a bare Pyodide: `python -m benchmarks.site [FOLDER FOLDER_WITHOUT_NODE]`."""

import sys
import tempfile
from pathlib import Path
from statistics import median
from unittest.mock import patch

from galeon_edu.hosts.browser.build.packages import packages
from galeon_edu.hosts.browser.build.site import build_site, write_site
from tests.browser.harness import chromium
from tests.browser.site import serving

ROUNDS = 3
COMPILING_MS = 2500  # for a first visit to store its bytecode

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


def visit(context, site, fragment: str) -> dict[str, float]:
    site.asked.clear()
    page = context.new_page()
    page.add_init_script(_WATCH)
    page.goto(site.address + fragment)
    page.wait_for_function("seen.ready", polling=200, timeout=120_000)
    seen = page.evaluate("seen")
    if "mission=l6" in fragment:
        page.locator("[data-id^=picture-]").first.click()
        page.locator(".cm-content").wait_for()
    sent = [site.folder / (path or "index.html") for path in set(site.asked)]
    return seen | {"bytes": sum(path.stat().st_size for path in sent if path.is_file())}


def measure(folder: Path, without_node: Path, bare: Path) -> None:
    for name, content in (packages()["pyodide"].read() | {"index.html": _BARE.encode()}).items():
        (bare / name).write_bytes(content)
    with serving(folder) as site, serving(without_node) as slow, serving(bare) as plain, chromium() as browser:
        contenders = {
            "bare Pyodide": (plain, ""),
            "lesson 1": (site, "#lang=pl&lesson=1"),
            "lesson 6": (site, "#lang=pl&mission=l6-first-words"),
            "lesson 1, built without Node.js": (slow, "#lang=pl&lesson=1"),
        }
        runs: dict[str, list[dict[str, float]]] = {}
        for _ in range(ROUNDS):
            for name, (served, fragment) in contenders.items():
                with browser.new_context(service_workers="block") as context:
                    runs.setdefault(name, []).append(visit(context, served, fragment))
                    if served is slow:
                        context.pages[0].wait_for_timeout(COMPILING_MS)
                        context.pages[0].close()
                        runs.setdefault("the same, a second visit", []).append(visit(context, served, fragment))
    floor = median(run["ready"] for run in runs["bare Pyodide"])
    for name, seen in runs.items():
        ready, picture, size = (median(run.get(key, 0) for run in seen) for key in ("ready", "picture", "bytes"))
        more = f", chart and task in {picture:.0f} ms, {size / 1e6:.2f} MB as served" if size else ""
        print(f"{name}: ready in {ready:.0f} ms ({ready / floor:.2f}×){more}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        built, without_node = map(Path, sys.argv[1:] or [f"{scratch}/built", f"{scratch}/without-node"])
        if not sys.argv[1:]:
            write_site(build_site(), built)
            with patch("galeon_edu.hosts.browser.build.runtime.add_bytecode", return_value=False):
                write_site(build_site(), without_node)
        measure(built, without_node, Path(scratch))
