"""The files that run the package in a browser. They know nothing of the site's shell, or of where work is stored."""

import hashlib
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from galeon_edu.hosts.browser.build.bytecode import add_bytecode
from galeon_edu.hosts.browser.build.cache import remembered
from galeon_edu.hosts.browser.build.code_editor import add_code_editor
from galeon_edu.hosts.browser.build.licences import licences
from galeon_edu.hosts.browser.build.packages import packages
from galeon_edu.hosts.browser.build.sources import python_sources, standard_sources
from galeon_edu.ui.assets import bundle

STATIC = Path(__file__).parents[1] / "static"


@dataclass
class BuiltRuntime:
    """A file's path names its version or its content, so two builds can never be mixed."""

    files: dict[str, bytes] = field(default_factory=dict)
    manifest: dict[str, object] = field(default_factory=dict)  # for `openRuntime` in `runtime.js`
    compiled: bool = False  # whether its Python comes as bytecode

    def add(self, name: str, content: str | bytes) -> str:
        data = content.encode() if isinstance(content, str) else content
        plain = PurePosixPath(name)
        path = f"app/{plain.with_stem(f'{plain.stem}-{hashlib.sha256(data).hexdigest()[:12]}')}"
        self.files[path] = data
        return path


def build_runtime() -> BuiltRuntime:
    """Only `.js` and `.bin` files, and the large ones already deflated, since a school's server may know no better."""
    runtime = BuiltRuntime()
    served = {name: package for name, package in packages().items() if package.served}
    for package in served.values():
        runtime.files |= {f"{package.folder}/{path}": content for path, content in package.read().items()}
    pyodide = packages()["pyodide"].read()
    stdlib, python = standard_sources(pyodide["python_stdlib.zip"]), python_sources()
    runtime.compiled = add_bytecode(pyodide, stdlib, python)
    large = {
        "wasm": pyodide["pyodide.asm.wasm"],
        "glue": pyodide["pyodide.asm.mjs"],
        "stdlib": _packed(stdlib),
        "python": _packed(python),
    }
    paths = {name: runtime.add(f"{name}.bin", _deflated(content)) for name, content in large.items()}
    runtime.manifest = {
        "worker": runtime.add("worker.js", bundle(STATIC / "worker.js")),
        "loader": runtime.add("pyodide.js", pyodide["pyodide.mjs"]),
        "editor": add_code_editor(runtime.add),
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
        "packages": {name: f"{package.folder}/" for name, package in served.items()},
        "compiled": runtime.compiled,
        "bytes": sum(len(runtime.files[path]) for path in paths.values()),
        **paths,
    }
    runtime.files["licences.txt"] = licences().encode()
    return runtime


def _deflated(content: bytes) -> bytes:
    return remembered([b"deflated", content], lambda: zlib.compress(content, 9))


def _packed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, then the files. `unpack` in `worker.js` reads it."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
