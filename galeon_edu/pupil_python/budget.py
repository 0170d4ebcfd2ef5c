"""How long a program may run. It guards against slips, and is no sandbox."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import NoReturn, TypeVar

from galeon_edu.engine.errors import GaleonError

T = TypeVar("T")

SECONDS = 1.5
STEPS = 3_000_000  # turns of a loop and calls; it bounds the memory that a loop can fill
GAME_SECONDS = 30.0  # all the simulated games of one program


class Stop(BaseException):
    """Ends the program. Once raised, it is raised again by every step, so `try` cannot hold it."""

    def __init__(self, why: GaleonError) -> None:
        self.why = why


class Budget:
    def __init__(self, steps: int = STEPS) -> None:
        self.steps = steps
        self.deadline = monotonic() + SECONDS
        self.game_seconds = GAME_SECONDS
        self.stopped: Stop | None = None
        self._doomed = False

    def tick(self) -> bool:
        """One step. Always true, so that it can stand in a condition."""
        self.steps -= 1
        if self.steps < 0 or monotonic() > self.deadline:
            self.stop(GaleonError("ship-endless"))
        return True

    def tick_endless(self) -> None:
        """One step of a loop that has no way out. Games played from now on earn no time."""
        self._doomed = True
        self.tick()

    def stop(self, why: GaleonError) -> NoReturn:
        self.stopped = self.stopped or Stop(why)
        self.steps = -1
        raise self.stopped

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """The items, a step each."""
        return (item for item in items if self.tick())

    def games(self, games: Iterable[T]) -> Iterator[T]:
        """A game that ends gives back the time and the steps that it took, so a long experiment can finish."""
        began, steps = monotonic(), self.steps
        for game in games:
            spent = monotonic() - began
            began += spent
            if not self._doomed and not self.stopped:
                self.steps = steps
                self.deadline += spent
                self.game_seconds -= spent
            if self.game_seconds < 0:
                self.stop(GaleonError("ship-too-many-games", seconds=int(GAME_SECONDS)))
            self.tick()
            yield game
