"""One writer at a time in a folder of progress files. The system holds the lock, so it ends with its process."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock

from galeon_edu.engine.errors import GaleonError

PATIENCE = 5.0  # seconds

_turns: "dict[Path, Lock]" = {}  # for this process's threads, which must take turns on a drive without locks too


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    turn = _turns.setdefault(folder.resolve(), Lock())
    if not turn.acquire(timeout=PATIENCE):
        raise GaleonError("progress-busy")
    with ExitStack() as held:
        held.callback(turn.release)
        if sys.platform != "emscripten":  # Python in a browser has no second process
            held.enter_context(_among_processes(folder / ".lock"))
        yield


@contextmanager
def _among_processes(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # slow to import, and most commands save nothing

    # The file stays, as earlier releases lock the same one. That also rules out a marker file, which outlives a crash.
    lock = FileLock(path, PATIENCE, poll_interval=0.002, preserve_lock_file=True)
    try:
        lock.acquire()
    except Timeout:
        raise GaleonError("progress-busy") from None
    except OSError:
        pass  # a network drive with no locks: saving matters more
    try:
        yield
    finally:
        with suppress(OSError):
            lock.release()
