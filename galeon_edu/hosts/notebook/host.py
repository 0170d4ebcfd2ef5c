"""A notebook as a host: one anywidget for the page, and ipycanvas for its boards."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from galeon_edu.hosts.notebook import pane, projector
from galeon_edu.hosts.notebook.canvas import PiecesCanvas
from galeon_edu.hosts.notebook.sprites import repaint_sprites
from galeon_edu.ui.host import Cancel, Listener, Message, Staging
from galeon_edu.ui.patches import Pages
from galeon_edu.ui.screen import Part, Screen
from galeon_edu.ui.stage import with_backdrops

_windows: set[str] = set()  # each loading of a browser's page; one that is new has missed all the painting so far


class NotebookHost:
    runs_python = True

    def __init__(self) -> None:
        try:
            self._loop: asyncio.AbstractEventLoop | None = asyncio.get_running_loop()
        except RuntimeError:
            self._loop = None
        self.live = self._loop is not None
        self.pane, self.boards = pane.take()
        self._pages, self._windows = Pages(), set(_windows)
        self._listener: Listener = lambda *_: None
        self.pane.on_msg(self._hear)

    def listen(self, listener: Listener) -> None:
        self._listener = listener

    def show(self, html: str, boards: Mapping[int, Staging]) -> None:
        for number in boards.keys() - self.boards.keys():  # canvases are dear, so they stay for the next board
            self.boards[number] = PiecesCanvas()
        self.pane.hold(self.boards)
        for number, canvas in self.boards.items():
            projector.stage(canvas, boards.get(number), self._listener)
        if page := self._pages.turn_to(html := with_backdrops(html, boards)):
            if page["page"] == 1:
                self.pane.html = html
            else:
                self.send(page)

    def send(self, message: Message, data: bytes = b"") -> None:
        self.pane.send(message, [data] if data else None)

    def later(self, seconds: float, work: Callable[[], object]) -> Cancel:
        return self._loop.call_later(seconds, work).cancel if self._loop else lambda: None

    def failed(self, error: Exception) -> None:
        if not self.live:
            raise error
        logging.getLogger(__name__).error("a control failed", exc_info=error)

    def close(self) -> None:
        for canvas in self.boards.values():
            projector.stage(canvas, None, self._listener)
        pane.retire(self.pane, *(canvas.widget for canvas in self.boards.values()))

    def _hear(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        if not isinstance(message, dict):
            return
        work = partial(self._receive, message, [bytes(part) for part in buffers])
        if self._loop:  # JupyterLab may deliver this on another thread than the one that animates
            self._loop.call_soon_threadsafe(work)
        else:
            work()

    def _receive(self, message: Message, files: Sequence[bytes]) -> None:
        if "resend" in message:
            if message["resend"] != self._pages.number:
                self.send(self._pages.whole())
        elif "repaint" in message:
            self._repaint(str(message["repaint"]))
        else:
            self._listener(message, files)

    def _repaint(self, window: str) -> None:
        if window not in _windows:
            repaint_sprites()
        if window not in self._windows:
            for canvas in self.boards.values():
                canvas.repaint()
        _windows.add(window)
        self._windows.add(window)


class NotebookScreen(Screen):
    """What a call such as `lesson(1)` gives. It shows itself on a cell's last line."""

    host: NotebookHost

    def __init__(self, lang: str, make: Callable[[Screen], Part]) -> None:
        super().__init__(NotebookHost(), lang, make)
        pane.replace_in_cell(self.close)

    def close(self) -> None:
        super().close()
        self.host.close()

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        self.host.later(pane.SPARE_SECONDS, pane.tidy)
        picture, text = self.part.still()
        view = {"version_major": 2, "version_minor": 1, "model_id": self.host.pane.model_id}
        still = {"image/svg+xml": picture} if picture else {}
        return {"application/vnd.jupyter.widget-view+json": view, **still, "text/plain": text}
