"""Turns to the ransom after each order, as far as a player can tell: the trade ahead, the wind and the pirates."""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from galeon_edu.engine import trade
from galeon_edu.engine.dice import AHEAD, FACES
from galeon_edu.engine.pirates import walk
from galeon_edu.engine.state import DECK, DICE_ROLLED, State
from galeon_edu.navigation.greedy import useful_islands
from galeon_edu.navigation.odds import duel_odds, meeting_odds
from galeon_edu.navigation.trading import Purse, TradeRoute, market
from galeon_edu.navigation.turns import Course, Weather, best_of, course
from galeon_edu.navigation.waters import waters

LOSS = 60.0  # a lost game, in turns
_WEATHER = Weather(wind=DECK.count("wind") / len(DECK), card=0.45, toll=0.5, precision=0.2)
_ROUTES = 3  # how many of the most promising routes are followed pose by pose
_VAST = 800  # with more poses, tables for each pair of islands and each number of dice would take too long

Lane = tuple[str, ...]


class Memo(dict[int, float]):
    """Figures that are worked out when first looked up."""

    def __init__(self, work_out: Callable[[int], float]) -> None:
        self.work_out = work_out

    def __missing__(self, key: int) -> float:
        figure = self[key] = self.work_out(key)
        return figure


class Outlook:
    """`glance` and `study` give the turns left for an end, as `Waters` numbers them."""

    def __init__(self, state: State) -> None:
        self.sea, rules = waters(state.chart), state.rules
        self.here = self.sea.number[state.pose]
        self.vast = len(self.sea.poses) > _VAST
        dice = DICE_ROLLED if self.vast else state.most_dice
        self.weather = _WEATHER._replace(dice=dice, anchor_to_moor=rules.anchor_to_moor)
        self.wind = state.drawable.count("wind") / len(state.drawable)
        self.pawns = [(state.chart.lanes[colour], place) for colour, place in state.pawns.items()]

        islands = self.sea.chart.islands
        prices = tuple([trade.sale_price(island, state.skills, state.extras) for island in islands])
        self.market = market(self.sea, self.weather, prices, rules)
        self.routes = self._best_routes(state)
        self.plain = Memo(lambda number: _turns(self.routes, number))
        self.turns = self.plain[self.here]

        robbery = LOSS if state.coins else 0
        if state.coins and state.hold:
            routes = self._best_routes(state._replace(coins=0))
            robbery = max(_turns(routes, self.here) - self.turns, 0)
        self.stake = robbery * float(duel_odds(state.most_duel_dice).lose)  # what meeting a pirate costs
        self._risks = self._risks_from(self.pawns)
        self._next_turn: list[Memo] = []
        self._studied = Memo(self._roll_again)

    def glance(self, end: int) -> float:
        """Allowing for the pirates' move in this turn."""
        return self._end(end, self.plain, self._risks)

    def study(self, end: int) -> float:
        """Allowing also for every next roll, and for the pirates' move after it."""
        return self._end(end, self._studied, self._risks)

    def risk(self, end: int) -> float:
        """The turns that a pirate is likely to cost on this end's cell, in this turn."""
        return self._risks.get(self.sea.poses[end // 2].cell, 0)

    def _best_routes(self, state: State) -> list[tuple[TradeRoute, Course]]:
        sea, weather, cells = self.sea, self.weather, self.sea.chart.islands
        stock, roughly = tuple([state.stock[island] for island in cells]), {}
        for island in useful_islands(state):
            if (first := course(sea, weather, cells[island]).before[self.here]) < inf:
                purse = Purse(state.coins, len(state.hold), state.hold.count(island), stock)
                for route in self.market.routes(island, purse):
                    left = self.market.legs[island].get(route.then or "", 0) + route.left
                    if self.vast:
                        route = TradeRoute(left, island, None)
                    roughly[route] = first + left
        return [
            (route, course(sea, weather, cells[route.island], *([cells[route.then]] if route.then else [])))
            for route in sorted(roughly, key=roughly.__getitem__)[:_ROUTES]
        ]

    def _end(self, end: int, sailing: Memo, risks: dict[str, float]) -> float:
        """Turns left after the order: the merchant's move, the pirates', then `sailing` on from that pose."""
        number, anchored = divmod(end, 2)
        poses, islands = self.sea.poses, self.sea.chart.island_at
        cell = poses[number].cell
        if cell in islands and (anchored or not self.weather.anchor_to_moor):
            traded = [route.left + way.ends[end] for route, way in self.routes if route.island == islands[cell]]
            left = min(traded) if traded else sailing[number]
            return left and left + risks.get(cell, 0)
        left = sailing[number] + risks.get(cell, 0)
        blown = self.sea.after[AHEAD][number]
        if not anchored and blown != number:
            cell = poses[blown].cell
            wins = cell in islands and any(route == (0, islands[cell], None) for route, _ in self.routes)
            left += self.wind * ((0 if wins else sailing[blown] + risks.get(cell, 0)) - left)
        return left - self.weather.card

    def _roll_again(self, number: int) -> float:
        """Turns left from this pose. Lanes seldom share a cell, so four futures do: all pawns roll alike."""
        if not self._next_turn:
            self._next_turn = [self._future(die) for die in FACES]
        dice = self.weather.dice
        reach = self.sea.reach(number, dice)
        return 1 + sum([best_of(reach, ends, dice)[0] for ends in self._next_turn]) / len(FACES)

    def _future(self, die: int) -> Memo:
        risks = self._risks_from([(lane, walk(lane, place, die, ship="")[-1]) for lane, place in self.pawns])
        return Memo(lambda end: self._end(end, self.plain, risks))

    def _risks_from(self, pawns: list[tuple[Lane, int]]) -> dict[str, float]:
        risks: dict[str, float] = {}
        for lane, place in pawns:
            for cell, odds in _threats(lane, place):
                risks[cell] = risks.get(cell, 0) + odds * self.stake
        return risks


def _turns(routes: list[tuple[TradeRoute, Course]], number: int) -> float:
    return min([route.left + way.before[number] for route, way in routes], default=LOSS)


@lru_cache(maxsize=1 << 12)
def _threats(lane: Lane, place: int) -> list[tuple[str, float]]:
    """The cells that a pawn can reach with one move, and its odds of meeting a ship on each."""
    cells = dict.fromkeys(lane[step] for step in walk(lane, place, max(FACES), ship=""))
    return [(cell, float(meeting_odds(lane, place, cell))) for cell in cells]
