"""Wrong ideas of when pirates move. Each is a world of its own, in which the pupil's answer is right."""

from dataclasses import replace
from itertools import groupby

from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.story import Story, Teller
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, RIGHT, Dice
from galeon_edu.engine.patrols import patrol_cell
from galeon_edu.engine.sailing import Step, first_tally, run_die
from galeon_edu.navigation.routes import Route
from galeon_edu.words import Words

# Each idea, and the dice with which it lets the pirates move.
_MOVING: dict[str, Dice] = {"turn-takes-no-time": (AHEAD,), "pirate-stands-still": ()}
TIMING = tuple(_MOVING)


def believed(chart: Chart, start: Pose, dice: Dice, idea: str) -> list[Step]:
    """The order as it would run if the idea were true, up to its first fault."""
    calm, steps = replace(chart, patrols={}), list[Step]()
    pose, anchored, tally = start, False, first_tally(chart)
    for die in dice:
        assert tally
        step = run_die(chart if die in _MOVING[idea] else calm, pose, die, anchored, tally)
        if die not in _MOVING[idea] and step.tally:
            step = step._replace(tally=step.tally._replace(dice=tally.dice))
            if any(patrol_cell(path, tally.dice) == step.after.cell for path in chart.patrols.values()):
                step = Step(die, pose, pose, "pirate", tally)
        steps.append(step)
        if step.fault:
            break
        pose, anchored, tally = step.after, die == ANCHOR, step.tally
    return steps


def mistimed(route: Route, dice: Dice) -> dict[str, Dice]:
    """For an order that only the pirates spoil. A pupil who turns just to let them pass holds neither idea."""
    calm = replace(route, chart=replace(route.chart, patrols={}))
    if not route.chart.patrols or _waits(route.chart, dice) or not calm.solved_by(dice):
        return {}
    return {idea: dice for idea in TIMING if not any(s.fault for s in believed(route.chart, route.start, dice, idea))}


def mistraced(route: Route, order: Dice) -> dict[str, Dice]:
    """For a wrong guess, which is the route's goal, at where an order ends."""
    if not route.chart.patrols or not order:
        return {}
    ends = {idea: believed(route.chart, route.start, order, idea)[-1].after for idea in TIMING}
    return {
        idea: order for idea, end in ends.items() if route.goal == end.cell and route.heading in (None, end.heading)
    }


def tell_believed(scene: Scene, dice: Dice, idea: str, say: Words) -> Story:
    assert scene.ship
    teller = Teller(scene, say)
    for step in believed(scene.chart, scene.ship, dice, idea):
        teller.die(step)
    return teller.story(dice)


def _waits(chart: Chart, dice: Dice) -> bool:
    turns = (list(run) for turning, run in groupby(dice, (LEFT, RIGHT).__contains__) if turning)
    return any(len(set(run)) > 1 or len(run) > len(chart.headings) // 2 for run in turns)
