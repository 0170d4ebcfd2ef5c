"""The one widget behind every board, panel and table: it shows a part's HTML and brings back the taps."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any, Protocol

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.notebook import pane
from galeon_edu.ui.markup import Html, button, sign, tag
from galeon_edu.ui.stage import Stage
from galeon_edu.words import words


class Part(Protocol):
    def view(self) -> Html:
        """The HTML for its present state. The screen asks again after every tap."""

    def still(self) -> tuple[str, str]:
        """An SVG picture and a text, for where widgets cannot run."""


class _Gone:
    def view(self) -> Html:
        return Html("")

    def still(self) -> tuple[str, str]:
        return "", ""


class Screen:
    """`Screen("pl", lambda screen: Board(screen, …))`. Give `part` another value to show something else."""

    def __init__(self, lang: str, make: Callable[["Screen"], Part]) -> None:
        self.say = words(lang)
        self.large = self.calm = False  # large text; no motion
        self.problem = ""  # what the last tap could not do
        self.pane, first = pane.take()
        self._stages = {0: first} if first else {}
        self._tasks: set[asyncio.Task[None]] = set()
        try:
            self._loop: asyncio.AbstractEventLoop | None = asyncio.get_running_loop()
        except RuntimeError:
            self._loop = None
        self.part: Part = make(self)
        self.refresh()
        self.pane.on_msg(self._receive)
        pane.replace_in_cell(self.close)

    @property
    def moves(self) -> bool:
        """Whether to animate. If not, a part goes straight to the end."""
        return self._loop is not None and not self.calm

    def stage(self, number: int = 0) -> Stage:
        """Canvases are dear, so the parts that take turns on a screen share them."""
        if number not in self._stages:
            self._stages[number] = Stage(number)
        return self._stages[number]

    def refresh(self) -> None:
        self.page = self._page()
        self.pane.html = self.page.text

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
        """Run an animation beside the notebook, and refresh when it ends. Outside a kernel nothing runs."""
        if self._loop is None:
            work.close()
            return None
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def stop(self) -> None:
        """End every animation, as when another part takes the screen."""
        for task in self._tasks:
            task.cancel()

    def close(self) -> None:
        self.stop()
        self.part = _Gone()
        pane.retire(self.pane, *(layer for stage in self._stages.values() for layer in stage.layers))

    def download(self, name: str, content: bytes) -> None:
        self.pane.send({"download": name}, [content])

    def press(self, key: str, value: object = None, files: Sequence[bytes] = ()) -> None:
        """Do what a control offers. A tap on a control that has just gone does nothing."""
        if action := self.page.actions.get(key):
            self.problem = ""
            self._guarded(partial(action, value, files))

    def comforts(self) -> Html:
        """The switches for large text and no motion. The browser remembers them."""

        def switch(name: str, picture: str) -> Html:
            on = getattr(self, name)
            label = self.say(f"screen-{name}")
            html = button(name, lambda: None, sign(picture), label=label, aria_pressed=on, data_remember=True)
            return Html(
                html.text, {name: lambda wanted, _: setattr(self, name, not on if wanted is None else bool(wanted))}
            )

        return tag(".g-row.g-comforts", switch("large", "large"), switch("calm", "still"))

    def _page(self) -> Html:
        modes = " ".join(f"g-{name}" for name in ("large", "calm") if getattr(self, name))
        problem = tag("p.g-says.g-wrong", self.problem, role="alert", data_id="problem") if self.problem else None
        return tag(".g-screen", problem, self.part.view(), class_=modes, lang=self.say.lang)

    def _guarded(self, work: Callable[[], object]) -> None:
        try:
            work()
        except GaleonError as error:
            self.problem = self.say.explain(error)
        except Exception:
            if self._loop is None:
                raise
            logging.getLogger(__name__).exception("a control failed")
            self.problem = self.say("screen-failed")
        self.refresh()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            self._guarded(task.result)

    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        if not isinstance(message, dict):
            return
        work: Callable[[], None] = self._repaint
        if "key" in message:
            work = partial(self.press, str(message["key"]), message.get("value"), [bytes(part) for part in buffers])
        if self._loop:  # JupyterLab may deliver this on another thread than the one that animates
            self._loop.call_soon_threadsafe(work)
        else:
            work()

    def _repaint(self) -> None:
        for stage in self._stages.values():
            stage.repaint()

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        if self._loop:
            self._loop.call_later(pane.SPARE_SECONDS, pane.tidy, self._stages[0].scene if 0 in self._stages else None)
        picture, text = self.part.still()
        view = {"version_major": 2, "version_minor": 1, "model_id": self.pane.model_id}
        still = {"image/svg+xml": picture} if picture else {}
        return {"application/vnd.jupyter.widget-view+json": view, **still, "text/plain": text}
