"""One writer at a time in a folder of progress files. The system holds the lock, so it ends with its process."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Lock

from galeon_edu.engine.errors import GaleonError

PATIENCE = 5.0  # seconds

_turns: "dict[Path, Lock]" = {}  # for this process's threads, which must take turns on a drive without locks too
_holds: "dict[Path, _Hold]" = {}


@contextmanager
def locked(folder: Path, name: str = "") -> Iterator[None]:
    """Threads that name different files do not wait for each other, so one pupil's slow save holds up no other."""
    folder.mkdir(parents=True, exist_ok=True)
    turn = _turns.setdefault((folder := folder.resolve()) / name.lower(), Lock())
    if not turn.acquire(timeout=PATIENCE):
        raise GaleonError("progress-busy")
    with ExitStack() as held:
        held.callback(turn.release)
        if sys.platform != "emscripten":  # Python in a browser has no second process
            held.enter_context(_holds.setdefault(folder, _Hold(folder / ".lock")))
        yield


class _Hold:
    """The first thread to come takes the system's lock, and the last to leave gives it back."""

    def __init__(self, path: Path) -> None:
        self._path, self._threads, self._counting, self._lock = path, 0, Lock(), ExitStack()

    def __enter__(self) -> None:
        if not self._counting.acquire(timeout=PATIENCE):
            raise GaleonError("progress-busy")
        try:
            if not self._threads:
                self._lock.enter_context(_among_processes(self._path))
            self._threads += 1
        finally:
            self._counting.release()

    def __exit__(self, *_: object) -> None:
        with self._counting:
            self._threads -= 1
            if not self._threads:
                self._lock.close()


@contextmanager
def _among_processes(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # slow to import, and most commands save nothing

    # The file stays, as earlier releases lock the same one. That also rules out a marker file, which outlives a crash.
    lock = FileLock(path, PATIENCE, poll_interval=0.002, preserve_lock_file=True, thread_local=False)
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
