"""Who has a screen: how many may, and for how long."""

from collections.abc import Callable
from time import monotonic

from galeon_edu.hosts.server.protocol import Closing
from galeon_edu.hosts.server.session import Session

TEACHER = "teacher"
MOST_TABLETS = 36  # as many as there are pictures
IDLE_SECONDS = 15 * 60  # with no tap
AWAY_SECONDS = 5 * 60  # with no window
HELD_SECONDS = 60  # in a full class, a tablet with no window keeps its place only so long


class Sessions:
    def __init__(self, start: Callable[[str], Session]) -> None:
        self._start = start
        self._open: dict[str, Session] = {}
        self._ending: list[Session] = []  # closed, but perhaps still at their last piece of work

    def of(self, owner: str) -> Session | None:
        """The owner's session, new if need be. None if the class is full."""
        if owner in self._open and self._open[owner].closed:
            self._close(owner, Closing.BROKEN)
        if owner not in self._open and (owner == TEACHER or self._make_room()):
            self._open[owner] = self._start(owner)
        return self._open.get(owner)

    def showing(self, owner: str) -> Session | None:
        """The owner's session, if a page shows it."""
        session = self._open.get(owner)
        return session if session and session.window else None

    def tidy(self) -> None:
        """Close the idle. The teacher's page, on a projector, may go untouched."""
        for owner, session in list(self._open.items()):
            limit = IDLE_SECONDS if session.window else AWAY_SECONDS
            if monotonic() - session.used > limit and not (owner == TEACHER and session.window):
                self._close(owner, Closing.REST)
        self._ending = [session for session in self._ending if not session.worker.wait(0)]

    def close(self, why: Closing, but: str | None = None) -> list[Session]:
        """Gives every closed session that may still be writing."""
        for owner in self._open.keys() - {but}:
            self._close(owner, why)
        return list(self._ending)

    def _close(self, owner: str, why: Closing) -> None:
        self._ending.append(session := self._open.pop(owner))
        session.close(why)

    def _make_room(self) -> bool:
        tablets = {owner: session for owner, session in self._open.items() if owner != TEACHER}
        if len(tablets) < MOST_TABLETS:
            return True
        away = {owner: session.used for owner, session in tablets.items() if not session.window}
        longest = min(away, key=away.__getitem__, default=None)
        if longest is None or monotonic() - away[longest] < HELD_SECONDS:
            return False
        self._close(longest, Closing.REST)
        return True
