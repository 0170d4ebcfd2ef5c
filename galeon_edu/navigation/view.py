"""What a pupil's bot may see: all that lies face up on the table, and nothing it can change."""

from galeon_edu.engine.chart import Pose
from galeon_edu.engine.dice import Dice, read_code
from galeon_edu.engine.sailing import Passage, run_order
from galeon_edu.engine.state import State
from galeon_edu.navigation import greedy
from galeon_edu.navigation.odds import meeting_odds
from galeon_edu.navigation.waters import waters


class View:
    """A place is a cell or an island's name; an order is a code, typed any way."""

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @property
    def cell(self) -> str:
        return self._state.pose.cell

    @property
    def heading(self) -> str:
        return self._state.pose.heading

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def coins(self) -> int:
        return self._state.coins

    @property
    def hold(self) -> list[str]:
        return list(self._state.hold)

    @property
    def stock(self) -> dict[str, int]:
        """Island: goods left."""
        return dict(self._state.stock)

    @property
    def islands(self) -> dict[str, str]:
        """Island: cell."""
        return dict(self._state.chart.islands)

    @property
    def pirates(self) -> dict[str, str]:
        """Colour: cell."""
        return self._state.pirates

    @property
    def skills(self) -> list[str]:
        return sorted(self._state.skills)

    @property
    def extras(self) -> list[str]:
        return sorted(self._state.extras)

    @property
    def target(self) -> str:
        """The cell of the nearest island where the merchant can trade; with no route to one, the ship's own."""
        island = greedy.target(self._state)
        return self._state.chart.islands[island] if island else self.cell

    def orders(self) -> list[Dice]:
        """This roll's orders with no fault, one for each way they can end; the empty order first."""
        sea = waters(self._state.chart)
        return list(sea.choices(sea.number[self._state.pose], self._state.roll).values())

    def end_of(self, order: object) -> Pose:
        """The cell and heading where the order would leave the ship."""
        return self._run(order).pose

    def fault(self, order: object) -> str | None:
        return self._run(order).fault

    def distance(self, place: object, order: object = ()) -> float:
        """The fewest dice to the place, from here or from where the order would end; infinite with no route."""
        sea = waters(self._state.chart)
        distances = sea.distances(self._state.chart.read_place(place))
        return distances.get(sea.number[self.end_of(order)], float("inf"))

    def danger(self, order: object = ()) -> float:
        """The odds, from 0 to 1, that a pirate reaches the cell where the order would end, in this turn."""
        cell, safe = self.end_of(order).cell, 1.0
        for colour, place in self._state.pawns.items():
            safe *= 1 - meeting_odds(self._state.chart.lanes[colour], place, cell)
        return 1 - safe

    def _run(self, order: object) -> Passage:
        return run_order(self._state.chart, self._state.pose, read_code(order))
