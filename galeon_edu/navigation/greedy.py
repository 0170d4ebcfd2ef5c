"""The `greedy` crew: head for the nearest island that is of use, sell all, buy all."""

from math import inf

from galeon_edu.engine import trade
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.state import State
from galeon_edu.navigation.turns import Weather, course
from galeon_edu.navigation.waters import waters

_WEATHER = {anchor: Weather(anchor_to_moor=anchor, precision=1e-3) for anchor in (False, True)}


def useful_islands(state: State) -> list[str]:
    """Where the merchant could sell or buy. Not the island just traded on, if the ship has a cargo to carry."""
    hold, free = state.hold, state.rules.hold_size - len(state.hold)
    done = state.island if state.moored and hold else None
    return [
        island
        for island, stock in state.stock.items()
        if island != done and (hold.count(island) < len(hold) or trade.most_to_buy(state.coins, free, stock))
    ]


def target(state: State) -> str | None:
    """The useful island that is the fewest turns away; None if there is no route to any."""
    sea, weather = waters(state.chart), _WEATHER[state.rules.anchor_to_moor]
    here, nearest, fewest = sea.number[state.pose], None, inf
    for island in useful_islands(state):
        turns = course(sea, weather, state.chart.islands[island]).before[here]
        if turns < fewest:
            nearest, fewest = island, turns
    return nearest


def order(state: State) -> Dice:
    island = target(state)
    if not island:
        return ()
    sea = waters(state.chart)
    ends = course(sea, _WEATHER[state.rules.anchor_to_moor], state.chart.islands[island]).ends
    choices = sea.choices(sea.number[state.pose], state.roll)
    return choices[min(choices, key=ends.__getitem__)]


def sell(state: State) -> tuple[str, ...]:
    return trade.saleable(state.hold, state.island or "")


def buy(state: State) -> tuple[int]:
    return (state.most_to_buy,)


def discard(state: State) -> tuple[str]:
    """The extra course to the farthest island."""
    sea, islands = waters(state.chart), state.chart.islands

    def distance(island: str) -> float:
        return sea.distances(islands[island]).get(sea.number[state.pose], inf) if island in islands else inf

    return (f"extra-{max(state.extras, key=distance)}",)
