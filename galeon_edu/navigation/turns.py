"""The mean number of turns to a goal, for a captain who lays the best order from every roll."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD, FACES
from galeon_edu.engine.state import DICE_ROLLED
from galeon_edu.navigation.waters import Reach, Waters, waters

_MOST_SWEEPS = 200


class Weather(NamedTuple):
    """What a captain allows for. The defaults are plain sailing: no cards and no pirates."""

    dice: int = DICE_ROLLED
    anchor_to_moor: bool = False
    wind: float = 0  # the odds that a card is wind
    card: float = 0  # the turns that drawing a card is worth
    toll: float = 0  # the turns that stopping on a pirate's lane costs
    precision: float = 1e-9


class Course(NamedTuple):
    """Mean turns still to sail; infinite with no route."""

    before: list[float]  # by pose, before the roll
    ends: list[float]  # by end, before the card


def expected_turns(chart: Chart, start: Pose, goal: str) -> float | None:
    """Mean turns until an order ends on the goal, with three dice, no cards and no pirates; None with no route."""
    if start.cell == goal:
        return 0.0
    sea = waters(chart)
    turns = course(sea, Weather(), goal).before[sea.number[start]]
    return None if turns == inf else turns


@lru_cache(maxsize=256)
def course(sea: Waters, weather: Weather, goal: str, then: str | None = None) -> Course:
    """Turns until the ship moors on the goal and, if `then` is given, there too.

    Each pose's figure follows from those of the poses it can reach. Sweeping outwards from the goal settles them
    in a few rounds, since a good order hardly ever leads away from it.
    """
    distances = sea.distances(goal)
    onward = course(sea, weather, then).before if then else [0.0] * len(sea.poses)
    arrival = {number: onward[number] for number, dice in distances.items() if not dice}
    before, ends = [inf] * len(sea.poses), [inf] * (2 * len(sea.poses))
    slowest = max(arrival.values(), default=inf)
    if slowest == inf:
        return Course(before, ends)
    ahead, islands = sea.after[AHEAD], sea.chart.island_at
    lanes = {cell for lane in sea.chart.lanes.values() for cell in lane}

    def settle(number: int) -> float:
        """Work out the pose's two ends. Gives the odds that a ship left there, not anchored, is still there."""
        cell, blown = sea.poses[number].cell, ahead[number]
        here = before[number] + weather.toll * (cell in lanes)
        if blown in arrival and not then:
            there = 0.5  # the wind allows a sale, which may be all that is needed, but no purchase
        else:
            there = before[blown] + weather.toll * (sea.poses[blown].cell in lanes)
        wind = weather.wind if blown != number else 0
        drifting = here + wind * (there - here) - weather.card
        moored = arrival.get(number, here) if cell in islands or cell == goal else None
        ends[2 * number + 1] = here - weather.card if moored is None else moored
        ends[2 * number] = drifting if moored is None or weather.anchor_to_moor else moored
        return 1 - wind if moored is None or weather.anchor_to_moor else number not in arrival

    for number, dice in distances.items():
        before[number] = slowest + 2 * dice + 2  # a first guess, on the slow side
    for number in distances:
        settle(number)
    for _ in range(_MOST_SWEEPS):
        change = 0.0
        for number in sorted(distances, key=before.__getitem__):
            stays = settle(number)
            mean, idle = best_of(sea.reach(number, weather.dice), ends, weather.dice, 2 * number)
            step = (1 + mean - before[number]) / max(1 - idle * stays, 0.1)  # as if repeated while it stays put
            before[number] += step
            change = max(change, abs(step))
            settle(number)
        if change < weather.precision:
            break
    return Course(before, ends)


def best_of(
    reach: Reach, costs: Sequence[float] | Mapping[int, float], dice: int, idle: int = -1
) -> tuple[float, float]:
    """The mean, over all rolls, of the cheapest end that a roll allows; and how often that end is `idle`."""
    rolls = len(FACES) ** dice
    left, total, idling = (1 << rolls) - 1, 0.0, 0
    for cost, end, allowing in sorted([(costs[end], end, allowing) for end, allowing in reach]):
        if taken := left & allowing:
            total += cost * taken.bit_count()
            if end == idle:
                idling = taken.bit_count()
            left ^= taken
            if not left:
                break
    return total / rolls, idling / rolls
