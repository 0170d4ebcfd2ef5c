"""A patrol on the chart: a loop of numbered beads, one for each die of its lap, and the pirate who sails it."""

from collections.abc import Container
from functools import lru_cache
from math import atan2, degrees, dist
from typing import NamedTuple

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.shapes import Circle, Group, Path, Point, Poly, Shape, Text, between, polar, through
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD
from galeon_edu.engine.patrols import lap, meets, patrol_cell, period
from galeon_edu.engine.sailing import Step
from galeon_edu.words import Words

_BEAD, _ASIDE, _CORNER = 18, 31, 42  # a bead's radius, and how far it lies from its cell's centre
_SCALE = 0.78
_TINTS = {"black": "#dfe1e6", "yellow": "#fff0b3", "red": "#ffdcd6", "green": "#d3f2cf"}


class Meeting(NamedTuple):
    colour: str
    cell: str  # where the pirate is then
    how: str  # `together`: both sail into the cell; `head-on`; `waiting`: the ship was not sailing


def meeting(chart: Chart, step: Step) -> Meeting | None:
    if step.fault != "pirate" or not step.tally:
        return None
    here = step.before.cell
    bound_for = chart.ahead(*step.before) or here if step.die == AHEAD else here
    for colour, path in chart.patrols.items():
        if meets(path, step.tally.dice - 1, here, bound_for):
            cell = patrol_cell(path, step.tally.dice)
            return Meeting(colour, cell, "waiting" if bound_for == here else "head-on" if cell == here else "together")
    return None


def tell_meeting(chart: Chart, step: Step, say: Words) -> str:
    met = meeting(chart, step)
    return " " + say(f"patrol-met-{met.how}", colour=met.colour, cell=met.cell) if met else ""


def describe_patrols(chart: Chart, dice: int, say: Words) -> list[str]:
    return [
        say("patrol-scene", colour=colour, cell=patrol_cell(path, dice), cells=", ".join([*lap(path), path[0]]))
        for colour, path in chart.patrols.items()
    ]


def tracks(chart: Chart) -> tuple[list[Shape], list[Shape]]:
    """What never moves: the watched cells with the loops and their arrows; and the beads, which lie over islands."""
    tints, loops, beads = list[Shape](), list[Shape](), list[Shape]()
    for colour, points in _beads(chart).items():
        ink = _ink(colour)
        cells = "".join(through(layout.outline(chart, cell, 0.94)) for cell in dict.fromkeys(chart.patrols[colour]))
        tints.append(Group([Path(cells, _TINTS[colour])], alpha=0.7))
        legs = list(zip(points, [*points[1:], points[0]], strict=True))
        heads = "".join(_arrowhead(*leg, 0.5 if len(legs) > 2 else 0.62) for leg in legs)
        loops += [Poly(points, None, ink, 3.5, dash=(9, 8) if colour == "yellow" else ()), Path(heads, ink)]
        beads += [Group(_bead(colour, number, False), *point) for number, point in enumerate(points)]
    return tints + loops, beads


def pirate_place(chart: Chart, colour: str, dice: int, ship: Pose | None) -> tuple[float, float, float, float]:
    """Its x, y, angle and scale. It leaves room for its bead, and for other pirates in its cell."""
    cell = patrol_cell(chart.patrols[colour], dice)
    company = [other for other, path in chart.patrols.items() if patrol_cell(path, dice) == cell]
    x, y = layout.centre(chart, cell)
    if ship and ship.cell == cell:  # it runs into the ship from the side that it came from
        return *between((x, y), layout.centre(chart, patrol_cell(chart.patrols[colour], dice - 1)), 0.66), -12, _SCALE
    if len(company) > 1:
        return *polar(17, 270 + 360 * company.index(colour) / len(company), x, y), 0, 0.6
    bead_x, bead_y = _beads(chart)[colour][dice % period(chart.patrols[colour])]
    away = 0.25 if lap(chart.patrols[colour]).count(cell) == 1 else 0
    return x + (x - bead_x) * away, y + 3 + (y - bead_y) * away, 0, _SCALE


def beads_in_view(chart: Chart, dice: int) -> list[Group]:
    """Those that a pirate would hide. Its own is lit, which tells the way out from the way back."""
    return beads_on(chart, {patrol_cell(path, dice) for path in chart.patrols.values()}, dice)


def beads_on(chart: Chart, cells: Container[str], dice: int | None = None) -> list[Group]:
    return [
        Group(_bead(colour, number, dice is not None and number == dice % len(points)), *points[number])
        for colour, points in (_beads(chart) if chart.patrols else {}).items()
        for number, cell in enumerate(lap(chart.patrols[colour]))
        if cell in cells
    ]


def _ink(colour: str) -> str:
    return {"yellow": c.GOLD_DARK, "green": c.LEAF_DARK}.get(colour, c.PIRATES[colour])


def _bead(colour: str, number: int, lit: bool) -> list[Shape]:
    ink = _ink(colour)
    fill, digits = (ink, c.WHITE) if lit else (c.WHITE, c.INK)
    return [
        Circle(0, 0, _BEAD, fill, c.WHITE if lit else ink, 3),
        Text(0, 0, str(number), 30 if number < 10 else 21, digits),
    ]


def _bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[0] - start[0], start[1] - end[1]))


def _arrowhead(start: Point, end: Point, share: float) -> str:
    return through(polar(10, _bearing(start, end) + turn, *between(start, end, share)) for turn in (0, 130, 230))


@lru_cache(maxsize=32)
def _beads(chart: Chart) -> dict[str, list[Point]]:
    """The way out and the way back keep to opposite sides, a ring's beads lie outside it, and none hides another."""
    beads: dict[str, list[Point]] = {}
    taken: list[Point] = []
    for colour, path in chart.patrols.items():
        centres = [layout.centre(chart, cell) for cell in lap(path)]
        around = list(zip([centres[-1], *centres], centres, [*centres[1:], centres[0]], strict=False))
        side = -90 if sum(x * to[1] - to[0] * y for _, (x, y), to in around) > 1 else 90
        for before, here, after in around:
            coming = _bearing(before, here)
            bend = (_bearing(here, after) - coming + 180) % 360 - 180
            wanted = coming if before == after else coming + bend / 2 + side
            ways = (round(wanted) + turn for turn in (0, 45, -45, 90, -90, 135, -135, 180))
            places = [polar(_CORNER if chart.grid == "square" and way % 90 else _ASIDE, way, *here) for way in ways]
            free = (place for place in places if all(dist(place, other) > 2 * _BEAD for other in taken))
            taken.append(next(free, here))
        beads[colour] = taken[-len(centres) :]
    return beads
