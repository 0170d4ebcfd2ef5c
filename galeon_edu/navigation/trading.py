"""How many turns the ransom is away, reckoned leg by leg between the islands."""

from functools import lru_cache
from math import fsum, inf
from typing import NamedTuple

from galeon_edu.engine import trade
from galeon_edu.engine.state import Rules
from galeon_edu.navigation.turns import Weather, course
from galeon_edu.navigation.waters import Waters

_LEGS_AHEAD = 2  # planned after the next island
_NEAREST = 3  # islands to consider for each leg after the first
_LUCK = 0.25  # the odds that a card drawn on the way adds a coin to the price
_STUCK = 30  # running out of trade short of the ransom, in turns


class Purse(NamedTuple):
    """Coins, goods aboard, and the islands' stock in the order of the chart's islands."""

    coins: int
    goods: int
    kept: int  # how many of the goods come from the island that the ship makes for, and will not sell there
    stock: tuple[int, ...]


class TradeRoute(NamedTuple):
    """The next two islands, and the turns left on mooring at the last of them."""

    left: float
    island: str
    then: str | None


class Market:
    """Ask `market(...)` for one, so that what it has worked out is shared between turns and games."""

    def __init__(self, sea: Waters, weather: Weather, prices: tuple[int, ...], rules: Rules) -> None:
        self.places = {island: place for place, island in enumerate(sea.chart.islands)}
        self.prices, self.hold_size, self.ransom = prices, rules.hold_size, rules.ransom
        self.legs = _legs(sea, weather)
        leg = fsum(min(legs.values(), default=1) for legs in self.legs.values()) / len(self.legs)
        cargo = max(min(rules.hold_size, rules.goods_per_island), 1)
        profit = fsum(prices) / len(prices) - trade.COST + _LUCK
        self.pace = leg / (cargo * profit)  # turns a coin, beyond the legs planned
        self.routes = lru_cache(maxsize=1 << 8)(self._routes)
        self._leaving = lru_cache(maxsize=1 << 11)(self._after_trade)

    def _routes(self, island: str, purse: Purse) -> list[TradeRoute]:
        """The ways to go on from trading on this island."""
        after = self._trade(island, purse, _LEGS_AHEAD)
        left = self._arriving(island, purse, _LEGS_AHEAD)
        luck = left - self._leaving(island, after, _LEGS_AHEAD)
        onward = self._onward(island, after) if after.coins < self.ransom else []
        routes = [TradeRoute(luck + self._arriving(then, after, _LEGS_AHEAD - 1), island, then) for then in onward]
        return routes or [TradeRoute(left, island, None)]

    def _trade(self, island: str, purse: Purse, legs: int, bonus: int = 0) -> Purse:
        """After selling all and buying all. Stock beyond what the legs left can carry off is not told apart."""
        coins, goods, kept, stock = purse
        place = self.places[island]
        coins += (goods - kept) * (self.prices[place] + bonus)
        if coins >= self.ransom:
            return Purse(self.ransom, 0, 0, ())
        bought = trade.most_to_buy(coins, self.hold_size - kept, stock[place])
        plenty = (legs + 1) // 2 * self.hold_size or 1
        left = [min(count, plenty) for count in stock]
        left[place] = min(stock[place] - bought, plenty)
        return Purse(coins - trade.COST * bought, kept + bought, 0, tuple(left))

    def _onward(self, island: str, purse: Purse) -> list[str]:
        useful = [then for then in self.legs[island] if purse.goods or (purse.coins and purse.stock[self.places[then]])]
        return useful[:_NEAREST]

    def _arriving(self, island: str, purse: Purse, legs: int) -> float:
        """Turns left for a ship that moors here, before it trades."""
        plain = self._leaving(island, self._trade(island, purse, legs), legs)
        if not plain or not purse.goods:
            return plain
        return plain + _LUCK * (self._leaving(island, self._trade(island, purse, legs, bonus=1), legs) - plain)

    def _after_trade(self, island: str, purse: Purse, legs: int) -> float:
        if purse.coins >= self.ransom:
            return 0
        onward, turns = self._onward(island, purse), self.legs[island]
        beyond = self.pace * max(self.ransom - purse.coins - trade.PRICE * purse.goods, 0)
        if not onward:
            return _STUCK + beyond
        if not legs:
            return turns[onward[0]] + beyond
        return min([turns[then] + self._arriving(then, purse, legs - 1) for then in onward])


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
