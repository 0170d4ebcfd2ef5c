"""How much a program may do. Work is counted in steps and never timed, so every machine gives the same verdict.

It guards against slips, and is no sandbox.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from traceback import walk_stack
from typing import NoReturn, TypeVar

from galeon_edu.engine.errors import GaleonError

T = TypeVar("T")

STEPS = 3_000_000  # a turn of a loop, a call or a sum is one; it also bounds the memory that a loop can fill
GAME_STEPS = 60_000_000  # all the simulated games of one program
VERB_STEPS = 20  # a question to the ship, the chart or a bot's view
ITEMS_A_STEP = 16  # where Python goes through a whole list or text at once
DEPTH = 950  # calls inside calls
_STEPS_A_PULSE = 50_000


class Observer:
    """A host that can stop a stuck program, or show progress, sets one of its own in `observer`."""

    def began(self) -> None: ...

    def pulse(self) -> None:
        """The program is still taking steps."""

    def played(self, games: int, planned: int) -> None: ...

    def ended(self) -> None: ...


observer: ContextVar[Observer | None] = ContextVar("observer", default=None)


class Stop(BaseException):
    """Ends the program. Once raised, it is raised again by every step, so `try` cannot hold it."""

    def __init__(self, why: GaleonError) -> None:
        self.why = why


class Budget:
    def __init__(self, steps: int = STEPS) -> None:
        self.steps, self.game_steps = steps, GAME_STEPS
        self.stopped: Stop | None = None
        self._observer = observer.get() or Observer()
        self._pulse_at = max(steps - _STEPS_A_PULSE, 0)
        self._played = self._planned = 0
        self._doomed = False

    @contextmanager
    def running(self) -> Iterator[None]:
        """A program may go equally deep wherever it was started from."""
        limit = sys.getrecursionlimit()
        self._observer.began()
        sys.setrecursionlimit(sum(1 for _ in walk_stack(sys._getframe())) + DEPTH)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
            self._observer.ended()

    def tick(self, steps: int = 1) -> bool:
        """Always true, so that it can stand in a condition."""
        self.steps -= steps
        if self.steps < self._pulse_at:
            if self.steps < 0:
                self.stop(GaleonError("ship-endless"))
            self._pulse_at = max(self.steps - _STEPS_A_PULSE, 0)
            self._observer.pulse()
        return True

    def tick_endless(self) -> None:
        """One step of a loop that has no way out. Games played from now on give no steps back."""
        self._doomed = True
        self.tick()

    def stop(self, why: GaleonError) -> NoReturn:
        self.stopped = self.stopped or Stop(why)
        self.steps = -1
        raise self.stopped

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """The items, a step each."""
        return (item for item in items if self.tick())

    def plan_games(self, count: int) -> None:
        self._planned = self._played + count
        self._observer.played(self._played, self._planned)

    def games(self, games: Iterable[tuple[T, int]]) -> Iterator[T]:
        """Each comes with its cost. A game that ends is paid from `game_steps`, so a long experiment can finish."""
        before = self.steps
        for game, cost in games:
            if self._doomed or self.stopped:
                self.tick(cost)
            else:
                self.game_steps -= cost + before - self.steps
                self.steps, self._pulse_at = before, max(before - _STEPS_A_PULSE, 0)
            if self.game_steps < 0:
                self.stop(GaleonError("ship-too-many-games"))
            self._played += 1
            self._observer.played(self._played, self._planned)
            yield game
