"""What an order must achieve, as a machine that takes one die at a time, and the cheapest way through it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from typing import NamedTuple, TypeVar

from galeon_edu.engine.chart import Chart, Pose, column_and_row
from galeon_edu.engine.dice import AHEAD, ANCHOR, FACES, LEFT, RIGHT, Dice
from galeon_edu.engine.nets import NO_WAKE, Wake, edge
from galeon_edu.engine.sailing import Tally, first_tally, run_die
from galeon_edu.navigation.effort import Effort, remembered
from galeon_edu.navigation.netting import Netting, guided
from galeon_edu.navigation.waters import waters
from galeon_edu.navigation.waypoints import shortest_through

N = TypeVar("N", bound=Hashable)
T = TypeVar("T")

STRAIGHT_FIRST = (AHEAD, LEFT, RIGHT, ANCHOR)


class Fix(NamedTuple):
    """The ship between two dice, and the cells it has yet to visit."""

    pose: Pose
    anchored: bool
    left: frozenset[str]
    tally: Tally | None = None
    wake: Wake = NO_WAKE  # only where it must be a figure


class _Moves(dict[tuple[Fix, int], Fix | str]):
    """Where a die leads, or its fault. The engine is asked once for each."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart

    def __missing__(self, move: tuple[Fix, int]) -> Fix | str:
        (pose, anchored, left, tally, wake), die = move
        step = run_die(self.chart, pose, die, anchored, tally)
        left = left - {step.after.cell} if step.after.cell in left else left
        if self.chart.net and self.chart.net.asks and step.after.cell != pose.cell:
            wake |= {edge(column_and_row(pose.cell), column_and_row(step.after.cell))}
        self[move] = found = step.fault or Fix(step.after, step.anchors, left, step.tally, wake)
        return found


@dataclass(frozen=True)
class Route:
    """From `start`, through every cell of `visit`, to `goal` (None: anywhere), with no fault."""

    chart: Chart
    start: Pose
    goal: str | None
    heading: str | None = None  # at the end
    visit: frozenset[str] = frozenset()
    anchor: bool = False  # the order must end with one
    faces: Dice = FACES
    target: Fraction | None = None  # the load at the end

    @cached_property
    def first(self) -> Fix:
        return Fix(self.start, False, self.visit - {self.start.cell}, first_tally(self.chart))

    @cached_property
    def _moves(self) -> _Moves:
        return _Moves(self.chart)

    @cached_property
    def netting(self) -> Netting | None:
        net = self.chart.net
        return Netting(self.chart, net, self.start) if net and net.asks else None

    def hopeful(self, fix: Fix) -> bool:
        """False once the wake can no longer become the figure. Searches go no further; a pupil's order does."""
        return not self.netting or self.netting.still(fix.wake) is not None

    def after(self, fix: Fix, die: int) -> Fix | None:
        """None after a fault."""
        following = self._moves[fix, die]
        return None if isinstance(following, str) else following

    def run(self, fix: Fix, dice: Iterable[int]) -> Fix | str:
        """Where the dice lead, or their first fault."""
        moves = self._moves
        for die in dice:
            following = moves[fix, die]
            if isinstance(following, str):
                return following
            fix = following
        return fix

    def follow(self, fix: Fix, dice: Iterable[int]) -> Fix | None:
        end = self.run(fix, dice)
        return None if isinstance(end, str) else end

    def ends(self, fix: Fix | None) -> bool:
        return (
            fix is not None
            and self.goal in (None, fix.pose.cell)
            and self.heading in (None, fix.pose.heading)
            and not fix.left
            and not (self.netting and self.netting.net.flaw(fix.wake))
            and (fix.anchored or not self.anchor)
            and (self.target is None or (fix.tally is not None and fix.tally.load == self.target))
        )

    def solved_by(self, dice: Iterable[int]) -> bool:
        return self.ends(self.follow(self.first, dice))

    def moves(self, fix: Fix) -> Iterable[tuple[int, Fix]]:
        """Each allowed die that is no fault here, and where it leads."""
        for die in self.useful:
            if (following := self.after(fix, die)) and self.hopeful(following):
                yield die, following

    @cached_property
    def useful(self) -> Dice:
        return tuple(die for die in STRAIGHT_FIRST if die in self.faces and (die != ANCHOR or self.anchor))

    def searched(self, question: Hashable, search: Callable[["Route", Effort], T], weight: float = 1) -> T:
        """A search over this route, capped and remembered. It gets a copy, so what it explores is not kept."""
        route = (self.chart, self.start, self.goal, self.heading, self.visit, self.anchor, self.faces, self.target)
        weight *= 4 if self.chart.changes or self.netting else 1  # exact fractions and wakes are dear
        return remembered((route, question), lambda effort: search(replace(self), effort), weight)

    @cached_property
    def shortest(self) -> Dice | None:
        return self.searched("shortest", Route._shortest, 1 / 4 if self.netting else 1)  # A* weighs its own

    def _shortest(self, effort: Effort) -> Dice | None:
        if netting := self.netting:
            return guided(
                self.first, self.moves, self.ends, lambda fix: netting.dice_needed(fix.pose, fix.wake), effort
            )
        if not self.first.left or self.chart.changes:
            return cheapest(self.first, lambda fix: ((1, (die,), to) for die, to in self.moves(fix)), self.ends, effort)
        if self.anchor and ANCHOR not in self.faces:
            return None
        faces = tuple(die for die in self.useful if die != ANCHOR)
        dice = shortest_through(
            self.chart, self.start, self.first.left, lambda pose: self.ends(Fix(pose, True, frozenset())), faces, effort
        )
        return dice and dice + (ANCHOR,) * self.anchor


class Numbered:
    """A route for long searches. A fix is one number: the pose and anchor in its low bits, then the stops left."""

    _LOW = (1 << 14) - 1

    def __init__(self, route: Route) -> None:
        sea, stops = waters(route.chart), sorted(route.first.left)
        bits = {cell: (self._LOW + 1) << place for place, cell in enumerate(stops)}
        fixes = [Fix(pose, anchored, frozenset()) for pose in sea.poses for anchored in (False, True)]
        self.first = 2 * sea.number[route.start] + 2 + sum(bits.values())  # 0 stands for a fault
        self._useful = route.useful
        self._ends = {number for number, fix in enumerate(fixes, 2) if route.ends(fix)}
        self._kept = [0, 0, *(~self._LOW & ~bits.get(fix.pose.cell, 0) for fix in fixes)]
        self._after = {die: [0] * len(self._kept) for die in FACES}
        for pose in range(len(sea.poses)):
            self._after[ANCHOR][2 * pose + 2] = 2 * pose + 3
            for die, after in sea.after.items():
                self._after[die][2 * pose + 2] = 0 if after[pose] == pose else 2 * after[pose] + 2

    def after(self, fix: int, die: int) -> int:
        low = self._after[die][fix & self._LOW]
        return fix & self._kept[low] | low

    def follow(self, fix: int, dice: Dice) -> int:
        low, after, kept = fix & self._LOW, self._after, self._kept
        for die in dice:
            low = after[die][low]
            if not low:
                return 0
            fix &= kept[low]
        return fix | low

    def moves(self, fix: int) -> list[tuple[int, int]]:
        here, after, kept = fix & self._LOW, self._after, self._kept
        return [(die, fix & kept[low] | low) for die in self._useful if (low := after[die][here])]

    def ends(self, fix: int) -> bool:
        return fix in self._ends


class Listed:
    """The same for a chart that changes. Its fixes cannot be counted beforehand, so each is numbered when it is met."""

    first = 1

    def __init__(self, route: Route) -> None:
        self._route, self._fixes, self._numbers = route, [route.first], {route.first: 1}
        self._after: dict[tuple[int, int], int] = {}

    def after(self, fix: int, die: int) -> int:
        if (fix, die) not in self._after:
            following = self._route.after(self._fixes[fix - 1], die) if fix else None
            following = following if following and self._route.hopeful(following) else None
            if following and following not in self._numbers:
                self._fixes.append(following)
                self._numbers[following] = len(self._fixes)
            self._after[fix, die] = self._numbers[following] if following else 0
        return self._after[fix, die]

    def follow(self, fix: int, dice: Dice) -> int:
        return reduce(self.after, dice, fix)

    def moves(self, fix: int) -> list[tuple[int, int]]:
        return [(die, following) for die in self._route.useful if (following := self.after(fix, die))]

    def ends(self, fix: int) -> bool:
        return bool(fix) and self._route.ends(self._fixes[fix - 1])


Searchable = Numbered | Listed


def numbered(route: Route) -> Searchable:
    return Listed(route) if route.chart.changes or route.netting else Numbered(route)


def cheapest(
    first: N, moves: Callable[[N], Iterable[tuple[int, Dice, N]]], ends: Callable[[N], bool], effort: Effort
) -> Dice | None:
    """The dice of a cheapest way to an end. `moves` gives a cost (0 or 1), the dice laid, and where they lead."""
    came: dict[N, tuple[N, Dice] | None] = {}
    layer: list[tuple[N, tuple[N, Dice] | None]] = [(first, None)]
    while layer:
        dearer: list[tuple[N, tuple[N, Dice] | None]] = []
        for node, origin in layer:  # free moves join the layer while it is read
            if node in came:
                continue
            came[node] = origin
            effort.spend()
            if ends(node):
                laid: list[Dice] = []
                while origin:
                    laid.append(origin[1])
                    origin = came[origin[0]]
                return tuple(die for dice in reversed(laid) for die in dice)
            for cost, dice, following in moves(node):
                if following not in came:
                    (dearer if cost else layer).append((following, (node, dice)))
        layer = dearer
    return None


def shortest_code(chart: Chart, start: Pose, goal: str) -> Dice | None:
    """None with no route."""
    return Route(chart, start, goal).shortest
