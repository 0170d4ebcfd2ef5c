"""A thread with a queue and timers. Each screen has its own, so what one waits for holds up no other."""

import heapq
import threading
from collections.abc import Callable
from itertools import count
from time import monotonic

from galeon_edu.ui.host import Cancel

Work = Callable[[], object]


class Worker:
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
        self.later(0, work)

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
