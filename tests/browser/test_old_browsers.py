"""The class page must work from Safari 15, and notebooks and the site from 16.4."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from galeon_edu.ui.assets import STATIC, styles
from tests.browser.harness import need

PACKAGE = STATIC.parents[1]
# Without these only a slider's colour, an underline or a page's bounce differs. A finger needs no cursor or handle.
HARMLESS = {"accent-color", "text-decoration-skip-ink", "overscroll-behavior", "cursor", "resize"}


def too_new(safari, css, scripts):
    need(tsc := shutil.which("tsc"), "the Node.js packages that .ci/run installs, on PATH")
    asked = json.dumps({"safari": safari, "styles": css, "scripts": list(map(str, scripts))})
    command = ["node", Path(__file__).with_name("too_new.cjs")]
    environment = os.environ | {"NODE_PATH": str(Path(tsc).parents[1])}
    found = json.loads(subprocess.check_output(command, input=asked, env=environment, encoding="utf-8"))
    return {name for name in found if name.partition(": ")[0] not in HARMLESS}


def test_what_is_too_new_is_found(tmp_path):
    css = """a:has(b) { --w: 1cqw; height: 1dvh; scale: 2; color: color-mix(in srgb, red, blue); overflow: clip; }
        @media (width < 5px) { a { user-select: none; b { top: 0 } } } @container (min-width: 5px) { a { top: 0 } }
        b { height: 1vh; height: 1svh; } @supports (top: 1cqh) { b { top: 1cqh } }"""
    script = tmp_path / "new.js"
    script.write_text(
        """AbortSignal.any([]); new OffscreenCanvas(1, 1); structuredClone([1].at(0)); Object.hasOwn({}, "a");
        document.body.inert = /(?<=a)b/.test(""); class A { static {} }; document.body.checkVisibility?.();""",
        "utf-8",
    )
    assert too_new(15, css, [script]) == {
        *(":has", "cqw", "dvh", "scale", "color-mix()", "overflow: clip", "(width<5px)", "user-select", "nesting"),
        *("@container", ".any", "OffscreenCanvas", "structuredClone", ".at", ".hasOwn", ".inert", "lookbehind"),
        "static {}",
    }


def test_the_class_page_uses_nothing_that_safari_15_lacks():
    scripts = [*STATIC.glob("*.js"), *(PACKAGE / "hosts/server").rglob("*.js")]
    assert too_new(15, styles(), scripts) == set()


def test_the_other_hosts_use_nothing_that_safari_16_4_lacks():
    css = "\n".join(path.read_text("utf-8") for path in (PACKAGE / "hosts").rglob("*.css"))
    assert too_new(16.4, css, (PACKAGE / "hosts").rglob("*.js")) == set()
