"""A thread with a queue and timers. Each screen has its own, so what one waits for holds up no other."""

import heapq
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from time import monotonic

from galeon_edu.ui.host import Cancel

Work = Callable[[], object]

TURN_SECONDS = 0.01


class Turns:
    """Threads work one after another, but no one waits for a slow one.

    Python runs one thread at a time anyway, and dozens that all ask for it spend the processor on asking.
    """

    def __init__(self) -> None:
        self._line = threading.Lock()
        self._working: set[threading.Event] = set()
        self._last, self._overdue = threading.Event(), 0.0

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self._line:
            self._last.wait(self._overdue - monotonic())
            self._last = done = threading.Event()
            self._working.add(done)
            self._overdue = monotonic() + TURN_SECONDS * len(self._working)  # shared work takes longer
        try:
            yield
        finally:
            self._working.remove(done)
            done.set()


_turns = Turns()


class ScreenThread:
    """It does one thing at a time, in the order due. Any thread may give it work; `failed` is called on its own."""

    def __init__(self, failed: Callable[[Exception], object]) -> None:
        self._failed = failed
        self._due: list[tuple[float, int, list[Work]]] = []
        self._order, self._news, self._stopped = count(), threading.Condition(), False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def backlog(self) -> int:
        return len(self._due)

    def put(self, work: Work) -> None:
        """It waits its turn among all workers. A timer does not, as nearly all of them find nothing to do."""
        self.later(0, _turns.taken()(work))

    def later(self, seconds: float, work: Work) -> Cancel:
        with self._news:
            heapq.heappush(self._due, (monotonic() + seconds, next(self._order), wanted := [work]))
            self._news.notify()
        return wanted.clear

    def stop(self) -> None:
        """What has begun is finished, and the rest is dropped."""
        with self._news:
            self._stopped = True
            self._news.notify()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has ended, after `stop`."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _next(self) -> list[Work] | None:
        with self._news:
            while not self._stopped:
                left = self._due[0][0] - monotonic() if self._due else None
                if left is not None and left <= 0:
                    return heapq.heappop(self._due)[2]
                self._news.wait(left)
            self._due.clear()
        return None

    def _run(self) -> None:
        while (wanted := self._next()) is not None:
            try:
                for work in wanted:
                    work()
            except Exception as error:
                self._failed(error)
