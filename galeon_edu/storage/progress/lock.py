"""One writer at a time in a folder of progress files. The system holds the lock, so it ends with its process."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from galeon_edu.engine.errors import GaleonError

PATIENCE = 5.0  # seconds

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int, take: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if take else msvcrt.LK_UNLCK, 1)

else:

    def _lock(descriptor: int, take: bool) -> None:
        with suppress(ImportError):  # Python in a browser has no locks, and no second process
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if take else fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("ab") as file:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                _lock(file.fileno(), True)
                break
            except OSError as error:
                if error.errno not in (errno.EAGAIN, errno.EACCES, errno.EDEADLK):
                    break  # a network drive with no locks: saving matters more
                if time.monotonic() > deadline:
                    raise GaleonError("progress-busy") from None
                time.sleep(0.002)
        try:
            yield
        finally:
            with suppress(OSError):
                _lock(file.fileno(), False)
