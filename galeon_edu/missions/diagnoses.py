"""Wrong ideas of what the dice mean. Each is a reading: it turns an order into the dice the pupil meant by it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby

from galeon_edu.engine.dice import AHEAD, LEFT, RIGHT, Dice
from galeon_edu.missions import misreckoning, nets
from galeon_edu.missions.legs import resized, runs, uncounted, with_runs
from galeon_edu.missions.timing import TIMING, mistimed
from galeon_edu.navigation.routes import Fix, Route
from galeon_edu.words import Words

SWAPPED = {LEFT: RIGHT, RIGHT: LEFT}
DOWN = ("S", "SE", "SW")


def _digit_as_count(route: Route, dice: Dice) -> Dice:
    return (AHEAD,) * sum(dice)


def _screen_directions(route: Route, dice: Dice) -> Dice | None:
    meant: list[int] = []
    fix: Fix | None = route.first
    for die in dice:
        if fix is None:
            return None
        meant.append(SWAPPED.get(die, die) if fix.pose.heading in DOWN else die)
        fix = route.after(fix, meant[-1])
    return tuple(meant)


def _mirrored(route: Route, dice: Dice) -> Dice:
    return tuple(SWAPPED.get(die, die) for die in dice)


def _turn_moves(route: Route, dice: Dice) -> Dice:
    return tuple(meant for die in dice for meant in ((die, AHEAD) if die in SWAPPED else (die,)))


def _one_short(route: Route, dice: Dice) -> Dice | None:
    starts = {place: route.after(fix, AHEAD) for place, fix in enumerate(_fixes(route, dice))}
    place = _rejoin(route, dice, starts)
    return None if place is None else (*dice[:place], AHEAD, *dice[place:])


def _one_over(route: Route, dice: Dice) -> Dice | None:
    before = zip(dice, _fixes(route, dice), strict=False)
    place = _rejoin(route, dice, {place: fix for place, (die, fix) in enumerate(before, 1) if die == AHEAD})
    return None if place is None else dice[: place - 1] + dice[place:]


def _fixes(route: Route, dice: Dice) -> list[Fix]:
    """The ship at the start and after each die, up to a fault."""
    fixes = [route.first]
    for die in dice:
        if not (following := route.after(fixes[-1], die)):
            break
        fixes.append(following)
    return fixes


def _rejoin(route: Route, dice: Dice, starts: Mapping[int, Fix | None]) -> int | None:
    """A place from whose start the rest of the order solves the route.

    A voyage that meets an earlier one must fail as that did. One step more or less shifts the rest of a voyage in
    one of a few directions, so only a few stay apart, however long the order is.
    """
    failed: set[tuple[int, Fix]] = set()
    for place, fix in starts.items():
        here = place
        while fix and (here, fix) not in failed:
            failed.add((here, fix))
            if here == len(dice):
                if route.ends(fix):
                    return place
                break
            fix, here = route.after(fix, dice[here]), here + 1
    return None


READINGS: dict[str, Callable[[Route, Dice], Dice | None]] = {
    "digit-as-count": _digit_as_count,
    "screen-directions": _screen_directions,
    "mirrored": _mirrored,
    "turn-moves": _turn_moves,
    "one-short": _one_short,
    "one-over": _one_over,
}
DIAGNOSES = tuple(READINGS)


def _count_per_leg(route: Route, dice: Dice) -> Dice | None:
    orders = uncounted(route, dice)
    return next((meant for meant in orders if _plain(meant) and with_runs(meant, zip(runs(meant))) == dice), None)


def _on_legs(change: int, route: Route, dice: Dice) -> Dice | None:
    """Each leg that was laid is off by a step, and no leg has come or gone."""
    wanted = [length + change for length in runs(dice)]
    return next((meant for meant in resized(route, dice, change) if runs(meant) == wanted and _plain(meant)), None)


def _plain(meant: Dice) -> bool:
    """Several legs, and no turning to and fro: with looser readings, a guess would often fit."""
    return len(runs(meant)) > 1 and not any(
        len(list(run)) > 1 for ahead, run in groupby(meant, AHEAD.__eq__) if not ahead
    )


# An idea that acts on every leg of a route: the reading's name, its idea, and the reading.
LEG_READINGS: dict[str, tuple[str, Callable[[Route, Dice], Dice | None]]] = {
    "count-per-leg": ("digit-as-count", _count_per_leg),
    "short-each-leg": ("one-short", partial(_on_legs, 1)),
    "over-each-leg": ("one-over", partial(_on_legs, -1)),
}
IDEA_OF = {name: name for name in (*DIAGNOSES, *TIMING)} | {name: idea for name, (idea, _) in LEG_READINGS.items()}
IDEA_OF |= {name: name for name in (*nets.IDEAS, *misreckoning.IDEAS)}


def diagnose(route: Route, dice: Dice) -> dict[str, Dice]:
    """Readings under which the order solves the route, with the dice meant: of the six, else those on every leg."""
    if route.chart.changes and _steers_well(route, dice):  # any reading that fitted would fit by chance
        return mistimed(route, dice)
    readings = ((name, read(route, dice)) for name, read in READINGS.items())
    found = {name: meant for name, meant in readings if meant is not None and meant != dice and route.solved_by(meant)}
    on_legs = ((name, read(route, dice)) for name, (_, read) in LEG_READINGS.items())
    return found or {name: meant for name, meant in on_legs if meant is not None and meant != dice}


def _steers_well(route: Route, dice: Dice) -> bool:
    """Whether the order would do on the same chart without its signs and patrols."""
    return replace(route, chart=replace(route.chart, reckoning=None, patrols={}), target=None).solved_by(dice)


def diagnosis_name(diagnosis: str, say: Words) -> str:
    """A few words for a teacher's table."""
    return say(f"diagnosis-{diagnosis}-name")


def diagnosis_advice(diagnosis: str, say: Words) -> str:
    """What a teacher can do about it."""
    return say(f"diagnosis-{IDEA_OF.get(diagnosis, diagnosis)}-advice")
