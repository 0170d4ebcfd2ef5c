"""The ways in which an idea shows. Each turns the order that a pupil means into the orders they may lay, with odds."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from galeon_edu.engine.dice import AHEAD, ANCHOR, FACES, Dice
from galeon_edu.missions.diagnoses import DOWN, SWAPPED
from galeon_edu.missions.legs import runs, with_runs
from galeon_edu.navigation.routes import Route

Laid = Iterator[tuple[Dice, float]]
_MOST_LEGS = 6  # beyond these, only "every leg" is tried, and not each choice of legs


class Habit(NamedTuple):
    idea: str
    share: float  # of the pupils who hold that idea
    lay: Callable[[Route, Dice], Laid]


def _count(steps: int, most: int) -> Dice:
    full, rest = divmod(steps, most)
    return (most,) * full + (rest,) * bool(rest)


def _counts(route: Route, meant: Dice) -> Laid:
    """A count for each run; or with an "ahead" after it; or one count for the whole way."""
    lengths = runs(meant)
    for most in (max(FACES), max(FACES) - 1):  # the anchor is not always on offer
        counts = [_count(length, most) for length in lengths]
        yield with_runs(meant, counts), 0.34
        yield with_runs(meant, [count if count != (1,) else (AHEAD,) for count in counts]), 0.04
        yield with_runs(meant, [(*count, AHEAD) for count in counts]), 0.03
        yield sum(counts, ()), 0.03
        yield _count(sum(lengths), most), 0.04
    yield with_runs(meant, [(1,) * length for length in lengths]), 0.04


def _counts_when_straight(route: Route, meant: Dice) -> Laid:
    if SWAPPED.keys().isdisjoint(meant):
        yield from _counts(route, meant)


def _screen(route: Route, meant: Dice) -> Laid:
    heading, laid = route.start.heading, []
    for die in meant:
        laid.append(SWAPPED.get(die, die) if heading in DOWN else die)
        if die in SWAPPED:
            heading = route.chart.turned(heading, die - AHEAD)
    yield tuple(laid), 1


def _mirrored(route: Route, meant: Dice) -> Laid:
    yield tuple(SWAPPED.get(die, die) for die in meant), 1


def _turn_moves(route: Route, meant: Dice) -> Laid:
    yield (
        tuple(die for die, last in zip(meant, (ANCHOR, *meant), strict=False) if last not in SWAPPED or die != AHEAD),
        1,
    )


def _changed(meant: Dice, changes: tuple[int, ...]) -> Dice:
    return with_runs(meant, [(AHEAD,) * (length + change) for length, change in zip(runs(meant), changes, strict=True)])


def _on_one_leg(change: int, last: float) -> Callable[[Route, Dice], Laid]:
    """`last` is how often it is the last leg, over and above its share."""

    def lay(route: Route, meant: Dice) -> Laid:
        legs = range(len(runs(meant)))
        for leg in legs:
            odds = (1 - last) / len(legs) + last * (leg == legs[-1])
            yield _changed(meant, tuple(change * (other == leg) for other in legs)), odds

    return lay


def _on_every_leg(change: int) -> Callable[[Route, Dice], Laid]:
    def lay(route: Route, meant: Dice) -> Laid:
        lengths = runs(meant)
        yield _changed(meant, (change,) * len(lengths)), 0.6
        yield _changed(meant, tuple(change * (length + change > 0) for length in lengths)), 0.15
        if 0 < len(lengths) <= _MOST_LEGS:
            choices = list(product((0, change), repeat=len(lengths)))[1:]
            yield from ((_changed(meant, changes), 0.25 / len(choices)) for changes in choices)

    return lay


HABITS = (
    Habit("digit-as-count", 0.8, _counts),
    Habit("digit-as-count", 0.2, _counts_when_straight),
    Habit("screen-directions", 1, _screen),
    Habit("mirrored", 1, _mirrored),
    Habit("turn-moves", 1, _turn_moves),
    *(
        habit
        for idea, change in (("one-short", -1), ("one-over", 1))
        for habit in (
            Habit(idea, 0.4, _on_one_leg(change, 0)),
            Habit(idea, 0.25, _on_one_leg(change, 0.9)),
            Habit(idea, 0.35, _on_every_leg(change)),
        )
    ),
)


@lru_cache(maxsize=1024)
def outcomes(route: Route, meant: Dice) -> dict[Dice, list[float]]:
    """Each order that may be laid for this one, with its odds under each of HABITS."""
    found: dict[Dice, list[float]] = {}
    for place, habit in enumerate(HABITS):
        for laid, odds in list(habit.lay(route, meant)) or [(meant, 1)]:
            found.setdefault(laid, [0.0] * len(HABITS))[place] += odds
    return found
