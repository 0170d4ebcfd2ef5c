"""One screen, kept while its page comes and goes. Only its own worker touches the screen; the rest runs on the loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Protocol

from galeon_edu.hosts.server.protocol import Closing, Rate, write_frame
from galeon_edu.hosts.server.python_work import PythonWork, Reply
from galeon_edu.hosts.server.worker import ScreenThread
from galeon_edu.ui.host import Message
from galeon_edu.ui.screen import Part, Screen
from galeon_edu.ui.web import WebHost

MESSAGES_A_SECOND, MOST_AT_ONCE = 50, 200  # a held key gives 30 a second, and a voyage 10
WHOLE_PAGE = 20  # counts as so many messages

Make = Callable[[Screen], Part]

log = logging.getLogger(__name__)


class Window(Protocol):
    def deliver(self, frame: str | bytes) -> None: ...

    def dismiss(self, why: Closing) -> None: ...


class Session:
    """It shows the first of `makers`. The others are where to go on from when a part cannot even be shown."""

    def __init__(self, lang: str, makers: Sequence[Make]) -> None:
        self.window: Window | None = None
        self.used = monotonic()  # the last tap, or a window's coming or going
        self.closed = False
        self.worker = ScreenThread(self._recover)
        self.python = PythonWork()
        self._lang, self._makers = lang, makers
        self._loop = asyncio.get_running_loop()
        self._allowance = Rate(MESSAGES_A_SECOND, MOST_AT_ONCE)
        self._floods = 0
        self._host = WebHost(self._post, self.worker.later)
        self._screen: Screen | None = None
        self._served: Window | None = None  # the worker's own note: a window gets nothing before its whole page
        self.worker.put(partial(self._open, makers[0]))

    def attach(self, window: Window) -> None:
        """A session has one window: the newest."""
        if not self._allowance.spend(WHOLE_PAGE):
            window.dismiss(Closing.FAST)
            return
        self.detach(Closing.REST)
        self.window = window
        self.worker.put(partial(self._serve, window))

    def detach(self, why: Closing) -> None:
        window, self.window, self.used = self.window, None, monotonic()
        if window:
            window.dismiss(why)

    def receive(self, read: tuple[Message, list[bytes]] | None) -> None:
        """What `read_frame` gave. A frame that means nothing counts towards the rate all the same."""
        cost = WHOLE_PAGE if read and "resend" in read[0] else 1
        if not self._allowance.spend(cost) or self.worker.backlog > MOST_AT_ONCE:
            self._floods += 1
            self.detach(Closing.FAST)
        elif read:
            if "key" in read[0]:
                self.used = monotonic()
            self.worker.put(partial(self._hand_on, self._floods, *read))

    def exchange(self, sent: bytes | None) -> "Future[Reply]":
        """Python work, to or from the tablet. A session that closes first never answers."""
        reply: Future[Reply] = Future()

        def answer() -> None:
            if self._screen and reply.set_running_or_notify_cancel():
                reply.set_result(self.python.answer(self._screen, sent))

        self.worker.put(answer)
        return reply

    def close(self, why: Closing) -> None:
        """It needs no warning: every attempt is on the disk before its verdict is shown."""
        self.closed = True
        self.detach(why)
        self.worker.stop()

    def _hand_on(self, floods: int, message: Message, files: list[bytes]) -> None:
        if floods == self._floods:  # what was waiting when a flood was refused is part of it
            self._host.receive(message, files)

    def _serve(self, window: Window) -> None:
        self._served = window
        self._host.resend()

    def _post(self, message: Message, data: bytes) -> None:
        if (window := self._served) and window is self.window:
            self._on_loop(partial(window.deliver, write_frame(message, data)))

    def _on_loop(self, work: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(work)

    def _open(self, make: Make) -> Screen:
        def noted(screen: Screen) -> Part:
            self._screen = screen  # even one that then fails has timers to be stopped
            return make(screen)

        if self._screen:
            self._screen.close()
        return Screen(self._host, self._lang, noted)

    def _recover(self, error: Exception) -> None:
        log.error("a screen failed", exc_info=error)
        for make in self._makers[1:]:
            try:
                screen = self._open(make)
                screen.problem = screen.say("class-set-back")
                screen.refresh()
                self._host.resend()
                return
            except Exception:
                log.exception("a screen failed again")
        self.worker.stop()
        self._on_loop(partial(self.close, Closing.BROKEN))
