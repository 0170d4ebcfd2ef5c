"""What lets a browser keep the site, and put it on a Home Screen."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping

from galeon_edu.drawing.art.portraits import parrot
from galeon_edu.hosts.browser.build.runtime import STATIC
from galeon_edu.ui.markup import art

SEA, PAPER = "#17507f", "#fdf6e3"

_ICON_SIZES = (192, 512)
_ICON = """#set page(width: 1in, height: 1in, margin: 0.14in, fill: rgb("#9fdcf2"))
#image(bytes(sys.inputs.art), width: 100%)"""


def home_screen() -> dict[str, bytes]:
    import typst  # the PDFs are made first, and say so if it is missing

    inputs, files = {"art": art(parrot()).text}, {}
    for size in _ICON_SIZES:
        icon = typst.compile(_ICON.encode(), format="png", ppi=size, sys_inputs=inputs, ignore_system_fonts=True)
        assert isinstance(icon, bytes)
        files[f"icon-{size}.png"] = icon
    manifest = {
        "name": "Galeon",
        "start_url": "index.html",
        "scope": ".",
        "display": "standalone",
        "theme_color": SEA,
        "background_color": PAPER,
        "icons": [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in _ICON_SIZES],
    }
    return files | {"manifest.json": json.dumps(manifest).encode()}


def service_worker(files: Mapping[str, bytes], version: str) -> bytes:
    hashes = {path: b64encode(hashlib.sha256(content).digest()).decode() for path, content in files.items()}
    build = json.dumps({"version": version, "files": hashes})
    return (STATIC / "offline.js").read_text("utf-8").replace('{ version: "", files: {} }', build).encode()
