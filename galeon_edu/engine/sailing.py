"""Running an order, its faults, and the penalty (rules 8 and 12 to 15)."""

from collections.abc import Iterable
from typing import NamedTuple

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, Dice


class Step(NamedTuple):
    """One die of an order. A faulty die leaves the ship where it was."""

    die: int
    before: Pose
    after: Pose
    fault: str | None


class Passage(NamedTuple):
    """An order, run up to and including its first faulty die."""

    start: Pose
    dice: Dice
    steps: tuple[Step, ...]
    pose: Pose
    anchored: bool
    fault: str | None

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


def run_die(chart: Chart, pose: Pose, die: int, anchored: bool = False) -> Step:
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
    pose, anchored, fault = start, False, None
    for die in dice:
        step = run_die(chart, pose, die, anchored)
        steps.append(step)
        pose, fault = step.after, step.fault
        if fault:
            break
        anchored = die == ANCHOR
    return Passage(start, dice, tuple(steps), pose, anchored, fault)


def penalise(role: str, hold: tuple[str, ...], skills: frozenset[str], penalties: bool = True) -> Penalty:
    """The role loses its own skill; without it the ship loses the good loaded last."""
    if penalties and role in skills:
        return Penalty("skill", role, hold, skills - {role})
    if penalties and hold:
        return Penalty("good", hold[-1], hold[:-1], skills)
    return Penalty("nothing", None, hold, skills)
