"""An order as legs: the straight runs, and the turns between them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, RIGHT, Dice
from galeon_edu.navigation.routes import Fix, Route

MOST_DICE_READ = 40  # a longer order is not searched for what was meant by it
MOST_TRIED = 400


def runs(dice: Dice) -> list[int]:
    """The length of each straight run."""
    return [len(list(run)) for die, run in groupby(dice) if die == AHEAD]


def with_runs(dice: Dice, written: Iterable[Dice]) -> Dice:
    """The order with each straight run written another way."""
    others = iter(written)
    return tuple(laid for die, run in groupby(dice) for laid in (next(others) if die == AHEAD else run))


def resized(route: Route, dice: Dice, change: int) -> Iterator[Dice]:
    """Orders that solve the route, in which some legs are a step longer (1) or shorter (-1). A leg may be empty."""

    def choices(place: int) -> Iterator[tuple[Dice, int]]:
        end = place
        while end < len(dice) and dice[end] == AHEAD:
            end += 1
        for length in (end - place + change, end - place):
            if length >= 0:
                yield (AHEAD,) * length + dice[end : end + 1], end + 1

    return _solving(route, choices, len(dice) + 1)


def uncounted(route: Route, dice: Dice) -> Iterator[Dice]:
    """Orders that solve the route, if each die is either a turn or a count of steps."""

    def choices(place: int) -> Iterator[tuple[Dice, int]]:
        die = dice[place]
        yield (AHEAD,) * die, place + 1
        if die in (LEFT, RIGHT) or (die == ANCHOR and place + 1 == len(dice)):
            yield (die,), place + 1
        if dice[place + 1 : place + 2] == (AHEAD,):  # "3 2" for three times ahead
            yield (AHEAD,) * die, place + 2

    return _solving(route, choices, len(dice))


def _solving(route: Route, choices: Callable[[int], Iterable[tuple[Dice, int]]], end: int) -> Iterator[Dice]:
    """`choices` gives what the dice from a place on may stand for, and the place after them."""
    stack: list[tuple[int, Fix, Dice]] = [(0, route.first, ())] if end <= MOST_DICE_READ else []
    for _ in range(MOST_TRIED):
        if not stack:
            return
        place, fix, meant = stack.pop()
        if place < end:
            stack += [(on, to, meant + dice) for dice, on in choices(place) if (to := route.follow(fix, dice))]
        elif route.ends(fix):
            yield meant
