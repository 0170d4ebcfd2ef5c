"""Run inside Pyodide by `bytecode.py`: it compiles all of the package, and whatever else opening a lesson imports."""

import json
import marshal
import shutil
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path

_UNCHECKED = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # a header that no source is compared with


def _rehearse() -> None:
    from galeon_edu.hosts.browser.worker import Worker

    worker = Worker(Path("/galeon"), lambda *_: None, lambda *_: None)
    for address in [{"page": "game"}, *({"lesson": str(number)} for number in (1, 6, 11))]:
        worker.turn(json.dumps({"visit": 1, "open": {"lang": "pl", **address}}))


def _bytecode(source: bytes, path: str, optimize: int) -> bytes:
    return _UNCHECKED + marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=optimize))


def main() -> None:
    shutil.copytree("/build/app", "/app")
    sys.path.insert(0, "/app")
    _rehearse()
    imported = sorted({getattr(module, "__file__", None) or "" for module in list(sys.modules.values())})
    stdlib = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    with stdlib, zipfile.ZipFile("/build/bytecode.zip", "w") as made:
        for path in map(str, sorted(Path("/app/galeon_edu").rglob("*.py"))):
            made.writestr(cache_from_source(path)[1:], _bytecode(Path(path).read_bytes(), path, 0))
        for path in (path for path in imported if path.endswith(".py")):
            if path.startswith("/app/") and not path.startswith("/app/galeon_edu/"):
                made.writestr(f"{path[1:]}c", _bytecode(Path(path).read_bytes(), path, 2))
            elif (name := path.removeprefix(f"{stdlib.filename}/")) != path:
                optimize = 0 if "pyodide" in name else 2  # Pyodide reads its own docstrings
                made.writestr(f"stdlib/{name}c", _bytecode(stdlib.read(name), path, optimize))


if __name__ == "__main__":
    main()
