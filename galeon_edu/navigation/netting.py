"""Searching for a wake that is a figure: which beginnings are hopeless, and how many dice each still needs."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from heapq import heappop, heappush
from itertools import count
from math import ceil, sqrt
from typing import TypeVar

from galeon_edu.engine.chart import Chart, Pose, column_and_row
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.nets import Net, Point, Wake, degrees, side_lengths
from galeon_edu.navigation.effort import Effort

N = TypeVar("N", bound=Hashable)

_DEAR = 5  # plain positions that cost as much as one with a wake


class Netting:
    """For a mission that asks for one net, or one copy."""

    def __init__(self, chart: Chart, net: Net, start: Pose) -> None:
        self.net, self.start = net, column_and_row(start.cell)
        water = {column_and_row(cell) for cell in chart.cells if cell not in chart.reefs}
        images = net.images(self.start) if net.copies else ()
        self.images = [image for image in images if water >= degrees(image).keys()]
        self.still = cache(self._still)
        held = [self.start, *((x + u, y + u) for x, y in net.fish for u in (0, 1))]
        wide, high = (max(along) - min(along) for along in zip(*held, strict=True))
        area = net.area or len(net.fish) or 1
        self.perimeter = max(net.perimeter or 0, 2 * ceil(2 * sqrt(area)), 2 * (wide + high))  # at the least
        longest = min(2 * area + 2 if net.area else len(water), net.perimeter or len(water))
        fits = area <= (chart.columns - 1) * (chart.rows - 1) and self.perimeter % 2 == 0
        self.longest = longest if fits and self.perimeter <= longest else -1

    def _still(self, wake: Wake) -> tuple[int, int] | None:
        """The stretches and the corners that this wake lacks at the least; None if nothing can come of it."""
        if self.net.copies:
            return next(((len(image) - len(wake), 0) for image in self.images if wake <= image), None)
        points = degrees(wake)
        ends = [point for point, stretches in points.items() if stretches == 1]
        if wake and not ends:
            return None if self.net.flaw(wake) else (0, 0)
        gap = _apart(*ends) if len(ends) == 2 else 0
        if max(points.values(), default=0) > 2 or len(wake) + gap > self.longest:
            return None
        return max(self.perimeter - len(wake), gap), 4 - max(len(side_lengths(wake)), 1)

    def dice_needed(self, pose: Pose, wake: Wake) -> int:
        """Never too many."""
        stretches, corners = self.still(wake) or (0, 0)
        x, y = here = column_and_row(pose.cell)
        u, v = (1, 0) if pose.heading in "NS" else (0, 1)
        turned = ((x - u, y - v), here) in wake or (here, (x + u, y + v)) in wake
        return stretches + max(corners - turned, 0)


def _apart(one: Point, other: Point) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def guided(
    first: N,
    moves: Callable[[N], Iterable[tuple[int, N]]],
    ends: Callable[[N], bool],
    needed: Callable[[N], int],
    effort: Effort,
) -> Dice | None:
    """The fewest dice to an end, by A*. Of two ways that promise alike, the one that has got further is tried first."""
    serial, laid = count(), {first: Dice()}
    queue = [(needed(first), 0, next(serial), first)]
    while queue:
        _, depth, _, node = heappop(queue)
        dice = laid[node]
        if -depth > len(dice):
            continue
        effort.spend(_DEAR)
        if ends(node):
            return dice
        for die, following in moves(node):
            if following not in laid or len(laid[following]) > len(dice) + 1:
                laid[following] = (*dice, die)
                heappush(queue, (len(dice) + 1 + needed(following), -len(dice) - 1, next(serial), following))
    return None
