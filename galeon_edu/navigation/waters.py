"""A chart as a graph: numbered poses, and where the orders from any roll can end."""

from collections import deque
from functools import cache, lru_cache

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, RIGHT, Dice
from galeon_edu.engine.sailing import run_die
from galeon_edu.navigation.odds import can_lay, rolls

MOVES = (AHEAD, LEFT, RIGHT)

# An end is where an order leaves the ship: twice its pose's number, plus one if it dropped anchor.
# A set of rolls is an integer with one bit for each of `rolls(dice)`.
Reach = list[tuple[int, int]]  # (an end, the rolls that allow it)


class Waters:
    """Ask `waters(chart)` for one, so that what it has worked out is shared."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.poses = [Pose(cell, way) for cell in chart.cells if cell not in chart.reefs for way in chart.headings]
        self.number = {pose: number for number, pose in enumerate(self.poses)}
        # A die that would be a fault leads nowhere: the pose stays the same.
        self.after = {die: [self.number[run_die(chart, pose, die).after] for pose in self.poses] for die in MOVES}
        self.choices = lru_cache(maxsize=1 << 15)(self._choices)
        self.reach = cache(self._reach)
        self.distances = lru_cache(maxsize=64)(self._distances)

    def _ends(self, start: int, orders: tuple[Dice, ...]) -> dict[Dice, int]:
        """The ends of those orders that have no fault. Each order comes after the one that it extends."""
        ends: dict[Dice, int] = {(): 2 * start}
        for order in orders[1:]:
            if (end := ends.get(order[:-1])) is not None:
                after = end + 1 if order[-1] == ANCHOR else 2 * self.after[order[-1]][end // 2]
                if after != end:
                    ends[order] = after
        return ends

    def _choices(self, start: int, roll: Dice) -> dict[int, Dice]:
        """Every end that this roll allows, with a shortest order for it; shorter orders first."""
        choices: dict[int, Dice] = {}
        for order, end in self._ends(start, _orders_from(tuple(sorted(roll)))).items():
            choices.setdefault(end, order)
        return choices

    def _reach(self, start: int, dice: int) -> Reach:
        """Every end that some roll of so many dice allows."""
        allowing = _rolls_allowing(dice)
        reach: dict[int, int] = {}
        for order, end in self._ends(start, _orders(dice)).items():
            reach[end] = reach.get(end, 0) | allowing[order]
        return list(reach.items())

    def _distances(self, goal: str) -> dict[int, int]:
        """The fewest dice to this cell from every pose that has a route, nearest first."""
        before: list[list[int]] = [[] for _ in self.poses]
        for afters in self.after.values():
            for number, after in enumerate(afters):
                before[after].append(number)
        distances = {number: 0 for number, pose in enumerate(self.poses) if pose.cell == goal}
        queue = deque(distances)
        while queue:
            here = queue.popleft()
            for number in before[here]:
                if number not in distances:
                    distances[number] = distances[here] + 1
                    queue.append(number)
        return distances


waters = lru_cache(maxsize=8)(Waters)


@cache
def _orders(dice: int) -> tuple[Dice, ...]:
    """Orders of up to so many dice, shortest first, but for those that go on after an anchor or undo a turn."""
    orders: list[Dice] = [()]
    for order in orders:
        if len(order) < dice and ANCHOR not in order:
            orders += [(*order, die) for die in (*MOVES, ANCHOR) if {die, *order[-1:]} != {LEFT, RIGHT}]
    return tuple(orders)


@cache
def _orders_from(roll: Dice) -> tuple[Dice, ...]:
    return tuple(order for order in _orders(len(roll)) if can_lay(order, roll))


@cache
def _rolls_allowing(dice: int) -> dict[Dice, int]:
    allowing = dict.fromkeys(_orders(dice), 0)
    for bit, roll in enumerate(rolls(dice)):
        for order in _orders_from(tuple(sorted(roll))):
            allowing[order] |= 1 << bit
    return allowing
