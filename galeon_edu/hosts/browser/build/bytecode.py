"""Bytecode for Pyodide's Python, which spares every tablet the compiling. It takes Node.js; the site works without."""

import io
import shutil
import subprocess
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from galeon_edu.hosts.browser.build.cache import remembered

_COMPILER = Path(__file__).with_name("compiler.py")
_RUN = """
const { loadPyodide } = await import("./pyodide.mjs");
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", ".");
pyodide.runPython("import runpy; runpy.run_path('/build/compiler.py', run_name='__main__')");
"""


def add_bytecode(pyodide: Mapping[str, bytes], stdlib: dict[str, bytes], python: dict[str, bytes]) -> bool:
    """Modules give way to their bytecode. Ours leave an empty file, since some are found by their file names."""
    if not (node := shutil.which("node")):
        return False
    files = {**pyodide, "compiler.py": _COMPILER.read_bytes(), "run.mjs": _RUN.encode()}
    files |= {f"app/{name}": content for name, content in python.items()}
    try:
        made = remembered([repr(list(files)).encode(), *files.values()], lambda: _compile(node, files))
    except (OSError, subprocess.SubprocessError):  # a Node.js too old for Pyodide
        return False
    with zipfile.ZipFile(io.BytesIO(made)) as archive:
        for path in archive.namelist():
            root, _, name = path.partition("/")
            sources = python if root == "app" else stdlib
            sources.pop(name.removesuffix("c"), None)
            sources[name] = archive.read(path)
    python |= {name: b"" for name in python if name.startswith("galeon_edu/") and name.endswith(".py")}
    return True


def _compile(node: str, files: Mapping[str, bytes]) -> bytes:
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        subprocess.run([node, "run.mjs"], cwd=folder, check=True, capture_output=True, timeout=600)
        return Path(folder, "bytecode.zip").read_bytes()
