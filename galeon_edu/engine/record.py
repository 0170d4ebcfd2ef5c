"""A game written down: its set-up and its moves, chance included."""

from collections.abc import Iterator
from typing import NamedTuple

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.game import Events, apply
from galeon_edu.engine.moves import Move
from galeon_edu.engine.state import Rules, State, set_up


class Record(NamedTuple):
    chart: Chart
    rules: Rules
    island: str
    heading: str
    moves: tuple[Move, ...] = ()

    def opening(self) -> State:
        return set_up(self.chart, self.island, self.heading, self.rules)

    def replay(self) -> Iterator[tuple[State, Events]]:
        """The opening state, then the state and the events after each move."""
        state = self.opening()
        yield state, []
        for number, move in enumerate(self.moves, 1):
            try:
                state, events = apply(state, move)
            except GaleonError as error:
                raise error.at("move", number) from None
            yield state, events

    def final(self) -> State:
        for state, _ in self.replay():  # noqa: B007
            pass
        return state
