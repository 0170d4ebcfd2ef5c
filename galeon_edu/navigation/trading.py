"""How many turns the ransom is away, reckoned leg by leg between the islands."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from galeon_edu.engine import trade
from galeon_edu.navigation.turns import Weather, course
from galeon_edu.navigation.waters import Waters

_LEGS_AHEAD = 7
_NEAREST = 3  # islands to consider for each leg after the first
_LUCK = 0.25  # the odds that a card drawn on the way adds a coin to the price
_STUCK, _COIN_SHORT = 20, 6  # in turns: running out of trade, and each coin that is missing then


class Purse(NamedTuple):
    """The crew's wealth and the islands' stock, which is in the order of the chart's islands."""

    coins: int
    hold: tuple[str, ...]
    stock: tuple[int, ...]


class Route(NamedTuple):
    """The next two islands, and the turns left on mooring at the last of them."""

    left: float
    island: str
    then: str | None


def goal_for(ransom: int, purse: Purse, hold_size: int) -> int:
    """The ransom; if that is far off, a sum that a few legs can earn."""
    wealth = purse.coins + len(purse.hold)
    cargo = min(hold_size, max(wealth, 2), max(*purse.stock, 1))
    return min(ransom, (wealth // cargo + _LEGS_AHEAD) * cargo)


class Market:
    """Ask `market(...)` for one, so that what it has worked out is shared between turns and games."""

    def __init__(self, sea: Waters, weather: Weather, prices: tuple[int, ...], hold_size: int, goal: int) -> None:
        self.places = {island: place for place, island in enumerate(sea.chart.islands)}
        self.prices, self.hold_size, self.goal = prices, hold_size, goal
        self.legs = _legs(sea, weather)
        self.routes = lru_cache(maxsize=1 << 9)(self._routes)
        self._leaving = lru_cache(maxsize=1 << 12)(self._after_trade)

    def _routes(self, island: str, purse: Purse) -> list[Route]:
        """The ways to go on from trading on this island."""
        after = self._trade(island, purse)
        left = self._arriving(island, purse)
        luck = left - self._leaving(island, after)
        onward = self._onward(island, after) if after.coins < self.goal else []
        return [Route(luck + self._arriving(then, after), island, then) for then in onward] or [
            Route(left, island, None)
        ]

    def _trade(self, island: str, purse: Purse, bonus: int = 0) -> Purse:
        """After selling all and buying all."""
        coins, hold, stock = purse
        place, kept = self.places[island], hold.count(island)
        coins += (len(hold) - kept) * (self.prices[place] + bonus)
        if coins >= self.goal:
            return Purse(self.goal, (), ())
        bought = trade.most_to_buy(coins, self.hold_size - kept, stock[place])
        stock = (*stock[:place], stock[place] - bought, *stock[place + 1 :])
        return Purse(coins - trade.COST * bought, (island,) * (kept + bought), stock)

    def _onward(self, island: str, purse: Purse) -> list[str]:
        useful = [then for then in self.legs[island] if purse.hold or (purse.coins and purse.stock[self.places[then]])]
        return useful[:_NEAREST]

    def _arriving(self, island: str, purse: Purse) -> float:
        """Turns left for a ship that moors here, before it trades."""
        plain = self._leaving(island, self._trade(island, purse))
        if not plain or not purse.hold:
            return plain
        return plain + _LUCK * (self._leaving(island, self._trade(island, purse, bonus=1)) - plain)

    def _after_trade(self, island: str, purse: Purse) -> float:
        if purse.coins >= self.goal:
            return 0
        turns = [self.legs[island][then] + self._arriving(then, purse) for then in self._onward(island, purse)]
        return min(turns, default=_STUCK + _COIN_SHORT * (self.goal - purse.coins))


market = lru_cache(maxsize=192)(Market)


@lru_cache(maxsize=32)
def _legs(sea: Waters, weather: Weather) -> dict[str, dict[str, float]]:
    """Mean turns from each island to each other one that has a route, nearest first."""
    chart, legs = sea.chart, {}
    for island, cell in chart.islands.items():
        poses = [sea.number[pose] for pose in sea.poses if pose.cell == cell]
        turns = {
            other: sum(course(sea, weather, there).before[number] for number in poses) / len(poses)
            for other, there in chart.islands.items()
            if other != island
        }
        legs[island] = {other: turns[other] for other in sorted(turns, key=turns.__getitem__) if turns[other] < inf}
    return legs
