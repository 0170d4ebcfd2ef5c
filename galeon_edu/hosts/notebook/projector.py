"""Plays timelines on ipycanvas. A message costs more than a frame, so frames go in bursts, with waits between them.

The browser has one queue for all of a kernel's canvases, and a wait holds them all. So one projector serves them all.
"""

import asyncio
from dataclasses import dataclass, field
from math import ceil

from galeon_edu.drawing.timeline import Act, Timeline
from galeon_edu.hosts.notebook.canvas import PiecesCanvas
from galeon_edu.hosts.notebook.painter import batch
from galeon_edu.ui.host import Listener, Staging

FRAME = 1 / 30
_BURST = 6  # frames; a tap on Pause takes hold within so many
_PAINTING = 0.003  # seconds of each frame that the browser is expected to spend
_LONG = 25  # acts; a longer timeline goes frame by frame, since a slow browser would fall ever further behind the waits
_CUE_SECONDS = 0.1


@dataclass
class _Playing:
    timeline: Timeline
    listener: Listener
    place: int  # of the act
    into: float = 0  # seconds of it that are gone
    since: float | None = None  # the time of the last burst
    cued: float = 0
    acts: dict[int, Act] = field(default_factory=dict)

    def act(self, place: int) -> Act:
        if place not in self.acts:
            self.acts[place] = self.timeline.act(place)
        return self.acts[place]

    def after(self, seconds: float) -> tuple[int, float]:
        place, into = self.place, self.into + seconds * self.timeline.rate
        while place < self.timeline.length and into >= self.act(place).seconds:
            place, into = place + 1, into - self.act(place).seconds
        return place, into

    def catch_up(self, now: float) -> None:
        """A slow kernel drops frames and keeps the time."""
        self.place, self.into = self.after(0 if self.since is None else now - self.since)
        self.since, self.acts = now, {place: act for place, act in self.acts.items() if place >= self.place}
        if self.place > self.timeline.done and (self.over or now - self.cued >= _CUE_SECONDS):
            self.cued = now
            self.listener({"timeline": self.timeline.serial, "done": self.place}, ())

    @property
    def over(self) -> bool:
        return self.place == self.timeline.length

    def burst(self) -> int:
        """It ends with the act, so that the page lights the next die on time."""
        left = (self.act(self.place).seconds - self.into) / self.timeline.rate
        return 1 if self.timeline.length > _LONG else min(ceil(left / FRAME), _BURST)

    def frame(self, seconds: float) -> tuple[Act, float]:
        place, into = self.after(seconds)
        if place == self.timeline.length:
            return self.act(place - 1), 1
        return self.act(place), into / self.act(place).seconds


_playing: dict[PiecesCanvas, _Playing] = {}
_next: list[asyncio.Handle] = []


def stage(canvas: PiecesCanvas, staging: Staging | None, listener: Listener) -> None:
    """Have this canvas show a scene, or play a timeline, or stop."""
    timeline = staging.timeline if staging else None
    if not (staging and timeline):
        _playing.pop(canvas, None)
        if staging:
            canvas.show(staging.scene)
    elif canvas not in _playing or _playing[canvas].timeline is not timeline:
        _playing[canvas] = playing = _Playing(timeline, listener, timeline.done)
        canvas.show(playing.act(playing.place).scene)
        if not _next:
            _next.append(asyncio.get_running_loop().call_soon(_project))


def _project() -> None:
    loop, frames = asyncio.get_running_loop(), 1
    now = loop.time()
    try:
        for playing in list(_playing.values()):
            playing.catch_up(now)
        boards = [(canvas, playing) for canvas, playing in _playing.items() if not playing.over]
        frames = min((playing.burst() for _, playing in boards), default=1)
        with batch():
            for frame in range(1, frames + 1):
                wait = (FRAME - _PAINTING) / max(len(boards), 1) * (frame < frames)
                for canvas, playing in boards:
                    canvas.frame(*playing.frame(frame * FRAME), wait)
    except Exception:
        _playing.clear()  # or it would fail thirty times a second
        raise
    finally:
        _next[:] = [loop.call_at(now + frames * FRAME, _project)] if _playing else []
