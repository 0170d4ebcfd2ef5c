"""A shortest order through several cells: distances between the waypoints first, then their best order."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import add

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import Dice
from galeon_edu.navigation.effort import Effort
from galeon_edu.navigation.waters import waters

_NO_WAY = 10**6


def shortest_through(
    chart: Chart, start: Pose, stops: Iterable[str], ends: Callable[[Pose], bool], faces: Dice, effort: Effort
) -> Dice | None:
    """Of the shortest orders, the one that prefers the earlier of `faces` at each die. None with no route."""
    stops, ways = sorted(stops), len(chart.headings)
    if chart.reefs.intersection(stops):
        return None
    arrivals = len(stops) * ways
    effort.spend(len(chart.cells) * ways * (arrivals + 12) // 12 + (arrivals << len(stops)) // 4)
    sea = waters(chart)
    moves = [sea.after[die] for die in faces]
    before: list[list[int]] = [[] for _ in sea.poses]
    for afters in moves:
        for pose, after in enumerate(afters):
            before[after].append(pose)

    marks = [sea.number[Pose(cell, heading)] for cell in stops for heading in chart.headings]
    to_mark = [_distances(before, [mark]) for mark in marks]
    to_end = _distances(before, [number for number, pose in enumerate(sea.poses) if ends(pose)])
    legs = lru_cache(maxsize=None)(lambda pose: [distances[pose] for distances in to_mark])
    onward: list[list[int]] = []  # for each set of stops left, as bits: the dice needed after arriving at each mark

    def needed(pose: int, left: int) -> int:
        return int(min(map(add, legs(pose), onward[left]))) if left else to_end[pose]

    bits = [1 << place // ways for place in range(arrivals)]
    for left in range(1 << len(stops)):
        onward.append(
            [needed(mark, left ^ bit) if left & bit else _NO_WAY for mark, bit in zip(marks, bits, strict=True)]
        )

    bit_at = dict(zip(marks, bits, strict=True))
    pose = sea.number[start]
    left = (len(onward) - 1) & ~bit_at.get(pose, 0)
    if (length := needed(pose, left)) >= _NO_WAY:
        return None
    order = []
    for to_go in reversed(range(length)):
        steps = (
            (die, after[pose], left & ~bit_at.get(after[pose], 0)) for die, after in zip(faces, moves, strict=True)
        )
        die, pose, left = next(step for step in steps if needed(*step[1:]) == to_go)
        order.append(die)
    return tuple(order)


def _distances(before: list[list[int]], targets: list[int]) -> list[int]:
    """The fewest dice from every pose to one of these."""
    distances, queue = [_NO_WAY] * len(before), list(targets)
    for target in targets:
        distances[target] = 0
    for here in queue:
        further = distances[here] + 1
        for pose in before[here]:
            if distances[pose] == _NO_WAY:
                distances[pose] = further
                queue.append(pose)
    return distances
