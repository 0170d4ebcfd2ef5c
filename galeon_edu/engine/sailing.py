"""Running an order, its faults, and the penalty (rules 8 and 12 to 15)."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, Dice
from galeon_edu.engine.patrols import common_period, meets
from galeon_edu.engine.reckoning import Sign


class Tally(NamedTuple):
    """What the dice have changed so far, on a chart with signs or patrols."""

    load: Fraction | None = None
    used: frozenset[str] = frozenset()  # the cells whose signs are used up
    dice: int = 0  # counted round the patrols' common period
    shares: tuple[int, ...] = ()  # what has been put ashore at each jetty


class Step(NamedTuple):
    """One die of an order. A faulty die leaves the ship where it was."""

    die: int
    before: Pose
    after: Pose
    fault: str | None
    tally: Tally | None = None  # after the die
    sign: Sign | None = None  # the one that it applied, or could not
    unloads: bool = False  # an anchor die at a jetty

    @property
    def anchors(self) -> bool:
        """Whether it ends the order."""
        return self.die == ANCHOR and not self.unloads


class Passage(NamedTuple):
    """An order, run up to and including its first faulty die."""

    start: Pose
    dice: Dice
    steps: tuple[Step, ...]
    pose: Pose
    anchored: bool
    fault: str | None
    tally: Tally | None = None

    @property
    def slot(self) -> int | None:
        """The faulty die, counted from 1."""
        return len(self.steps) if self.fault else None


class Penalty(NamedTuple):
    """What a mistake cost (`skill`, `good` or `nothing`), which one, and what is left."""

    kind: str
    lost: str | None
    hold: tuple[str, ...]
    skills: frozenset[str]


def first_tally(chart: Chart) -> Tally | None:
    load = chart.reckoning.load if chart.reckoning else None
    return Tally(load, shares=(0,) * len(chart.jetties)) if chart.changes else None


def run_die(chart: Chart, pose: Pose, die: int, anchored: bool = False, tally: Tally | None = None) -> Step:
    """Without a tally, signs and patrols play no part."""
    step = _steered(chart, pose, die, anchored)
    if tally is None:
        return step
    if step.fault:
        return step._replace(tally=tally)
    cell, paths = step.after.cell, chart.patrols.values()
    later = tally._replace(dice=(tally.dice + 1) % common_period(paths))
    if any(meets(path, tally.dice, pose.cell, cell) for path in paths):
        return Step(die, pose, pose, "pirate", later)
    if die == ANCHOR and cell in chart.jetties:
        if not tally.load:
            return Step(die, pose, pose, "nothing-left", tally, unloads=True)
        shares = tuple(share + (jetty == cell) for jetty, share in zip(chart.jetties, tally.shares, strict=True))
        return step._replace(tally=later._replace(load=tally.load - 1, shares=shares), unloads=True)
    reckoning = chart.reckoning
    if not reckoning or die != AHEAD or cell in tally.used or cell not in reckoning.signs:
        return step._replace(tally=later)
    assert tally.load is not None
    sign = reckoning.signs[cell]
    load = sign.applied(tally.load)
    if load is None or not reckoning.allows(load):
        return Step(die, pose, pose, "cannot-reckon", tally, sign)
    return step._replace(tally=later._replace(load=load, used=tally.used | {cell}), sign=sign)


def _steered(chart: Chart, pose: Pose, die: int, anchored: bool) -> Step:
    if anchored:
        return Step(die, pose, pose, "second-anchor" if die == ANCHOR else "after-anchor")
    if die == ANCHOR:
        return Step(die, pose, pose, None)
    if die != AHEAD:
        return Step(die, pose, Pose(pose.cell, chart.turned(pose.heading, -1 if die == LEFT else 1)), None)
    cell = chart.ahead(*pose)
    if cell is None:
        return Step(die, pose, pose, "off-chart")
    if cell in chart.reefs:
        return Step(die, pose, pose, "reef")
    return Step(die, pose, Pose(cell, pose.heading), None)


def run_order(chart: Chart, start: Pose, dice: Iterable[int]) -> Passage:
    dice = tuple(dice)
    steps: list[Step] = []
    pose, anchored, fault, tally = start, False, None, first_tally(chart)
    for die in dice:
        step = run_die(chart, pose, die, anchored, tally)
        steps.append(step)
        pose, fault, tally = step.after, step.fault, step.tally
        if fault:
            break
        anchored = step.anchors
    return Passage(start, dice, tuple(steps), pose, anchored, fault, tally)


def penalise(role: str, hold: tuple[str, ...], skills: frozenset[str], penalties: bool = True) -> Penalty:
    """The role loses its own skill; without it the ship loses the good loaded last."""
    if penalties and role in skills:
        return Penalty("skill", role, hold, skills - {role})
    if penalties and hold:
        return Penalty("good", hold[-1], hold[:-1], skills)
    return Penalty("nothing", None, hold, skills)
