"""How likely one answer is: from a pupil who knows, who slips, who guesses, or who acts on each habit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, RIGHT, Dice
from galeon_edu.missions.diagnoses import IDEA_OF, READINGS
from galeon_edu.missions.kinds.bases.ordering import Ordering
from galeon_edu.missions.kinds.bases.tracing import Guess, Tracing
from galeon_edu.missions.learner.habits import HABITS, outcomes
from galeon_edu.missions.legs import MOST_DICE_READ, resized, uncounted
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.verdict import Verdict
from galeon_edu.navigation.routes import Route

DETOUR = 0.35  # what each die beyond the fewest does to the odds that a pupil meant that route
MOST_ROUTES = 12
MOST_EXPLORED = 1_500
MOVES = (AHEAD, LEFT, RIGHT)
KINDS = ("reach", "visit", "mend", "roll", "repeat", "predict", "steer")  # those that ask for nothing but a route
_NOT_LAYING = 0.5  # how often an idea carries over to mending, tracing, or laying under other constraints


class Evidence(NamedTuple):
    """Only the ratios between these odds matter."""

    knowing: float
    slipping: float
    guessing: float
    habits: tuple[float, ...]  # for each of HABITS, when it acts
    carries: float  # how often a habit acts here, against a plain route
    meant: dict[str, Dice]  # for each idea that explains a wrong answer, what it stood for


def evidence(verdict: Verdict) -> Evidence | None:
    """None for an answer that says nothing of what the dice mean."""
    if (scene := verdict.mission.kind.scene) and scene.chart.changes:  # a miss there is seldom about the dice
        return None
    return (
        _evidence(verdict.mission, verdict.answer)
        if verdict.mission.kind.name in KINDS and verdict.read is not None
        else None
    )


@lru_cache(maxsize=1 << 14)
def _evidence(mission: Mission, answer: str) -> Evidence | None:
    kind = mission.kind
    if kind.scene and (kind.scene.chart.net or kind.scene.chart.buried):
        return None  # the route is not all that there is to get wrong
    if isinstance(kind, Tracing):
        return _traced(kind, kind.read(answer))
    if not isinstance(kind, Ordering):  # a predicted load
        return None
    dice = kind.dice(kind.read(answer))
    if len(dice) > MOST_DICE_READ or (kind.starter and dice == kind.dice(kind.read(kind.starter))):
        return None
    if dice[-1:] == (ANCHOR,) and not kind.route.anchor and kind.route.solved_by(dice[:-1]):
        dice = dice[:-1]
    return laid_evidence(kind.route, dice)._replace(carries=1 if kind.name in ("reach", "visit") else _NOT_LAYING)


def laid_evidence(route: Route, dice: Dice) -> Evidence:
    shortest = shortest_orders(route)
    lengths = len(shortest[0]) + 2 if shortest else MOST_DICE_READ  # a guess is seldom longer than the way
    faces = max(len(set(route.faces) - {ANCHOR}), 1)
    guessing = 0.7 ** max(len(dice) - lengths, 0) / lengths / faces ** len(dice)
    if route.solved_by(dice):
        harmless = [odds for laid, odds in outcomes(route, dice).items() if _harmless(route, laid)]
        unharmed = (sum(odds[place] for odds in harmless) for place in range(len(HABITS)))
        return Evidence(1, 0.05, guessing, tuple(unharmed), 1, {})

    slips = _slips(route, dice)
    read = (reading(route, dice) for reading in READINGS.values())
    others = (*read, *resized(route, dice, 1), *resized(route, dice, -1), *uncounted(route, dice))
    found = {*shortest, *slips, *(meant for meant in others if meant and route.solved_by(meant))}
    fewest = len(shortest[0]) if shortest else min(map(len, found), default=0)
    likely = sorted(found, key=lambda meant: (len(meant), meant))[: 3 * MOST_ROUTES]
    routes = {meant: DETOUR ** (len(meant) - fewest) / max(len(shortest), 1) for meant in likely}

    habits, best = [0.0] * len(HABITS), dict[str, tuple[float, Dice]]()
    for meant, chance in routes.items():
        for place, odds in enumerate(outcomes(route, meant).get(dice, ())):
            if odds:
                idea = HABITS[place].idea
                habits[place] += chance * odds
                best[idea] = max((chance * odds, meant), best.get(idea, (0, ())))
    slipping = sum(odds * routes.get(meant, 0) for meant, odds in slips.items())
    return Evidence(0, slipping, guessing, tuple(habits), 1, {idea: meant for idea, (_, meant) in best.items()})


def _harmless(route: Route, laid: Dice) -> bool:
    """It solves the route all the same, or cannot be laid with the dice on offer, so that the pupil thinks again."""
    return route.solved_by(laid) or not set(laid) <= set(route.faces)


def _slips(route: Route, dice: Dice) -> dict[Dice, float]:
    """Each right order that one slip turns into this one, and the odds of that slip."""
    found: dict[Dice, float] = defaultdict(float)
    fix, size = route.first, len(dice) + 1
    for place in range(size):
        for rest, odds in _mended(dice[place:]):
            if route.ends(route.follow(fix, rest)):
                found[dice[:place] + rest] += odds / size
        if place == len(dice) or not (following := route.after(fix, dice[place])):
            break
        fix = following
    return found


def _mended(rest: Dice) -> Iterator[tuple[Dice, float]]:
    """A die was left out, added, or taken for another, or two changed places."""
    for die in (*MOVES, ANCHOR):
        yield (die, *rest), 0.3
        if rest and die != rest[0]:
            yield (die, *rest[1:]), 0.15
    if rest:
        yield rest[1:], 0.15 if rest[0] == AHEAD else 0.08
    if len(rest) > 1:
        yield (rest[1], rest[0], *rest[2:]), 0.1


def shortest_orders(route: Route) -> list[Dice]:
    """Some of the shortest orders; none if they are too far to find at once."""
    return route.searched("some shortest", lambda copy, _: _some_shortest(copy))


def _some_shortest(route: Route) -> list[Dice]:
    seen, layer = {route.first}, {route.first: [Dice()]}
    while layer and len(seen) < MOST_EXPLORED:
        if found := [order for fix, orders in layer.items() if route.ends(fix) for order in orders]:
            return found[:MOST_ROUTES]
        before, layer = layer, {}
        for fix, orders in before.items():
            for die, following in route.moves(fix):
                if following not in seen:
                    layer.setdefault(following, []).extend((*order, die) for order in orders[:MOST_ROUTES])
        seen.update(layer)
    return []


def _traced(kind: Tracing, guess: Guess) -> Evidence:
    if guess == kind.right:
        route = Route(kind.chart, kind.start, *kind.right)
        misled = {
            name
            for name, reading in READINGS.items()
            if (meant := reading(route, kind.order)) is None or not route.solved_by(meant)
        }
        return Evidence(1, 0.05, 0.06, tuple(float(habit.idea not in misled) for habit in HABITS), _NOT_LAYING, {})
    meant_by = {IDEA_OF[name]: dice for name, dice in reversed(kind.diagnose(guess).items())}
    odds = {idea: 0.4 if idea in ("one-short", "one-over") else 0.8 for idea in meant_by}  # a step fits in many places
    return Evidence(0, 0.12, 0.06, tuple(odds.get(habit.idea, 0) for habit in HABITS), _NOT_LAYING, meant_by)
