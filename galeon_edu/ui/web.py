"""The host for any web page: pages, boards and timelines become messages, which `static/web.js` shows and plays."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from galeon_edu.drawing import layout
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Shape
from galeon_edu.drawing.svg import elements
from galeon_edu.drawing.timeline import Key, Timeline
from galeon_edu.engine.chart import Chart
from galeon_edu.ui.host import Cancel, Later, Listener, Message, Staging
from galeon_edu.ui.patches import Pages
from galeon_edu.ui.stage import sea_elements

ACTS_AHEAD = 25  # at normal speed; more are sent when half of them have been played
_MOST_AHEAD = 100

Post = Callable[[Message, bytes], object]


class WebHost:
    """`post` takes messages to the page, in order. Hand what comes back to `receive`."""

    live = True

    def __init__(self, post: Post, later: Later, runs_python: bool = False) -> None:
        self._post, self._later, self.runs_python = post, later, runs_python
        self._listener: Listener = lambda *_: None
        self._pages = Pages()
        self._stagings: Mapping[int, Staging] = {}
        self._boards: dict[int, _Board] = {}

    def listen(self, listener: Listener) -> None:
        self._listener = listener

    def show(self, html: str, boards: Mapping[int, Staging]) -> None:
        self._send_boards(boards)
        if page := self._pages.turn_to(html):
            self.send(page)

    def send(self, message: Message, data: bytes = b"") -> None:
        self._post(message, data)

    def later(self, seconds: float, work: Callable[[], object]) -> Cancel:
        return self._later(seconds, work)

    def failed(self, error: Exception) -> None:
        logging.getLogger(__name__).error("a control failed", exc_info=error)

    def receive(self, message: Message, files: Sequence[bytes] = ()) -> None:
        if "resend" in message:
            self.resend()
        else:
            self._listener(message, files)

    def resend(self) -> None:
        """All that a new or reloaded page needs. A voyage goes on from the die that it had reached."""
        self._boards = {}
        self._send_boards(self._stagings)
        self.send(self._pages.whole())

    def _send_boards(self, stagings: Mapping[int, Staging]) -> None:
        for number in self._boards.keys() - stagings.keys():
            del self._boards[number]
            self.send({"board": number, "gone": True})
        self._stagings = stagings
        for number, staging in stagings.items():
            if news := self._boards.setdefault(number, _Board()).news(staging):
                self.send({"board": number, **news})


class _Board:
    """What the page already has of one board."""

    def __init__(self) -> None:
        self.sea: tuple[Chart, bool, int] | None = None
        self.scene: Scene | None = None
        self.timeline: Timeline | None = None
        self.sent, self.rate = 0, 0.0

    def news(self, staging: Staging) -> dict[str, Any]:
        scene, timeline = staging
        news: dict[str, Any] = {}
        if (sea := (scene.chart, scene.lanes, scene.waters)) != self.sea:
            self.sea, news = sea, {"size": layout.size(scene.chart), "sea": sea_elements(*sea)}
        if timeline:
            news |= self._acts(timeline)
        elif scene != self.scene:
            news |= {"marks": elements(scene.marks()), "pieces": elements(scene.pieces())}
        self.scene, self.timeline = None if timeline else scene, timeline
        return news

    def _acts(self, timeline: Timeline) -> dict[str, Any]:
        news: dict[str, Any] = {}
        if timeline is not self.timeline:
            self.sent, news = timeline.done, {"timeline": timeline.serial, "done": timeline.done}
        if news or timeline.rate != self.rate:
            news["rate"] = self.rate = timeline.rate
        ahead = min(round(ACTS_AHEAD * max(timeline.rate, 1)), _MOST_AHEAD)
        if self.sent < timeline.length and self.sent - timeline.done <= ahead // 2:
            first, self.sent = self.sent, min(timeline.done + ahead, timeline.length)
            news |= _written(timeline, range(first, self.sent))
        return news


def _written(timeline: Timeline, places: range) -> dict[str, Any]:
    """Each picture is written once, and the acts point at it. An act without marks keeps the last one's."""
    sprites: dict[str, int] = {}

    def sprite(shapes: Sequence[Shape]) -> int:
        return sprites.setdefault(elements(shapes), len(sprites))

    acts: list[dict[str, object]] = []
    marks: list[Shape] | None = None
    for scene, motion, seconds, sound in map(timeline.act, places):
        tracks = [[sprite(shapes), [_rounded(key) for key in keys]] for shapes, keys in motion]
        acts.append({"seconds": round(seconds, 4), "tracks": tracks} | ({"sound": sound} if sound else {}))
        if marks != (marks := scene.marks()):
            acts[-1]["marks"] = [sprite([shape]) for shape in marks]
    return {"sprites": list(sprites), "acts": acts}


def _rounded(key: Key) -> list[float]:
    numbers = map(round, key, (3, 1, 1, 1, 2, 2))
    return [int(number) if number == int(number) else number for number in numbers]
