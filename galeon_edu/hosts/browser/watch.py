"""Tells the page how a pupil's program is getting on. `static/watchdog.js` listens, and acts when it falls silent."""

from collections.abc import Callable

from galeon_edu.pupil_python.budget import Observer
from galeon_edu.ui.host import Message
from galeon_edu.words import Words

_WORDS = ("now", "stop", "stopped", "stuck", "deep", "memory", "again", "close")


class Heartbeat(Observer):
    """`signal` must reach the page at once, in the middle of the run."""

    def __init__(self, say: Words, signal: Callable[[Message], object]) -> None:
        self.say, self.signal = say, signal

    def began(self) -> None:
        self.signal({"began": {name: self.say(f"running-{name}") for name in _WORDS}, "lang": self.say.lang})

    def pulse(self) -> None:
        self.signal({})

    def played(self, games: int, planned: int) -> None:
        told = self.say("running-games", done=games, planned=planned)
        self.signal({"share": games / max(planned, games, 1), "text": told})

    def ended(self) -> None:
        self.signal({"ended": True})
