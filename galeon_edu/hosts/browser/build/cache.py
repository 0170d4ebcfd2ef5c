"""What is slow to fetch or to make is kept in the user's cache folder."""

import hashlib
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import write_atomically

_KEPT_SECONDS = 30 * 24 * 3600


def cache_folder() -> Path:
    return Path(os.environ.get("GALEON_CACHE") or user_cache_path("galeon", appauthor=False)).expanduser()


def remembered(inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """`inputs` is all that the result depends on."""
    name = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in inputs)).hexdigest()
    path = cache_folder() / "made" / name
    with suppress(OSError):
        os.utime(path)
        return path.read_bytes()
    made = make()
    with suppress(GaleonError, OSError):
        write_atomically(path, made)
        for old in path.parent.iterdir():
            if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
                old.unlink()
    return made
