"""What lets a browser keep the site, and put it on a Home Screen."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping

from galeon_edu.hosts.browser.build.runtime import STATIC

SEA, PAPER = "#17507f", "#fdf6e3"

_ICON_SIZES = (192, 512)  # the parrot, as the PNGs that a Home Screen needs


def home_screen() -> dict[str, bytes]:
    files = {f"icon-{size}.png": (STATIC / f"icon-{size}.png").read_bytes() for size in _ICON_SIZES}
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
