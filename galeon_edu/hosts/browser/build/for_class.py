"""The runtime for a class's tablets, kept in the cache. Another process builds it, so the server stays small."""

import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.text import write_atomically
from galeon_edu.hosts.browser.build.cache import cache_folder

_PACKAGE = Path(__file__).parents[3]
_CONTENTS = "contents"  # it lists the files, the script to load first, and is written last
_KEPT_SECONDS = 30 * 24 * 3600


def tablet_script(build: bool) -> Path | None:
    """The script that opens a lesson. Beside it is all that it loads, each script also as `.gz`.

    Without `build` it is quick, and None if this version of the package has not been built yet.
    """
    folder = cache_folder().absolute() / "class" / _version()
    if build and not _kept(folder):
        _build_apart(folder)
    return _kept(folder)


def _version() -> str:
    files = sorted(path for path in _PACKAGE.rglob("*.*") if "__pycache__" not in path.parts)
    stamps = [(str(path), (status := path.stat()).st_mtime_ns, status.st_size) for path in files]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]


def _kept(folder: Path) -> Path | None:
    with suppress(OSError):
        paths = [folder / name for name in (folder / _CONTENTS).read_text("utf-8").split()]
        if paths and all(path.is_file() for path in paths):
            with suppress(OSError):
                os.utime(folder)
            return paths[0]
    return None


def _build_apart(folder: Path) -> None:
    done = subprocess.run(
        [sys.executable, "-m", __name__, str(folder)],
        cwd=_PACKAGE.parent,
        env=os.environ | {"GALEON_CACHE": str(folder.parents[1])},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise GaleonError("class-python-unbuilt", why=shown(last_words, 200))
    if done.stdout.strip():
        code, details = json.loads(done.stdout)
        raise GaleonError(code, **details)


def _build(folder: Path) -> None:
    from galeon_edu.hosts.browser.build.runtime import STATIC, build_runtime
    from galeon_edu.ui.assets import bundle

    runtime = build_runtime()
    script = f"{bundle(STATIC / 'tablet.js')}\nexport const manifest = {json.dumps(runtime.manifest)};\n"
    entry = runtime.add("tablet.js", script)
    files = {Path(path).name: content for path, content in runtime.files.items()}
    files |= {f"{name}.gz": gzip.compress(content) for name, content in files.items() if not name.endswith(".bin")}
    for name, content in files.items():
        write_atomically(folder / name, content)
    write_atomically(folder / _CONTENTS, "\n".join([Path(entry).name, *files]))
    for old in folder.parent.iterdir():
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(old)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # the class's taps come first
    try:
        _build(Path(sys.argv[1]))
    except GaleonError as error:
        print(json.dumps([error.code, error.details], default=str))
