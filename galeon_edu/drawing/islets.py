"""Islets with their jetties, and the coconuts that have been put ashore on them."""

from functools import cache
from math import atan2, degrees, pi, sin
from typing import TYPE_CHECKING

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art.loads import COCONUT
from galeon_edu.drawing.shapes import Circle, Group, Path, Point, Poly, Shape, Text, between, box, line

if TYPE_CHECKING:
    from galeon_edu.drawing.scene import Scene
    from galeon_edu.engine.chart import Chart
    from galeon_edu.words import Words

_MOST_DRAWN = 12  # on one islet; its number tells the rest
_SHORE = "M-44 -26Q-44 -45 -22 -45Q0 -49 22 -45Q45 -45 45 -24Q49 0 45 24Q45 45 22 45L-22 45Q-45 45 -45 24Z"


@cache
def _islet(paper: bool) -> list[Shape]:
    leaves = "M0 0Q-9 -13 -19 -3Q-9 -5 0 0Q-4 -17 7 -17Q2 -9 0 0Q13 -13 20 -1Q10 -4 0 0Z"
    palm = [Path("M-3 22Q-4 10 0 0", None, c.WOOD, 4.5), Path(leaves, c.LEAF, c.LEAF_DARK, 1.5)]
    rocks = [Circle(x, y, 6, c.ROCK_LIGHT, c.ROCK, 2) for x, y in ((-42, 40), (42, 40), (0, -43))]
    return [*rocks, Path(_SHORE, c.WHITE if paper else c.SAND, c.SAND_DARK, 3), Group(palm, -27, -34, scale=0.85)]


@cache
def _jetty() -> list[Shape]:
    """Seen from the water, with the islet straight up."""
    planks = [line([(x, -47), (x, -34)], c.WOOD, 1.5) for x in range(-24, 25, 12)]
    posts = [Circle(x, -34, 4.5, c.WOOD_DARK) for x in (-35, 35)]
    return [Poly(box(-36, -48, 72, 14, 2), c.WOOD_LIGHT, c.WOOD_DARK, 2.5), *planks, *posts]


def icon() -> list[Shape]:
    return [Group([*_islet(False), *(Group(COCONUT, x, 22) for x in (-21, 0, 21))], 0, 4, scale=0.88)]


def land(chart: "Chart", paper: bool) -> list[Shape]:
    shapes: list[Shape] = []
    for jetty, islet in chart.jetties.items():
        (x, y), (to_x, to_y) = layout.centre(chart, jetty), layout.centre(chart, islet)
        shapes.append(Group(_islet(paper), to_x, to_y, scale=1 if chart.grid == "square" else 0.9))
        shapes.append(Group(_jetty(), x, y, degrees(atan2(to_x - x, y - to_y))))
    return shapes


def _place(chart: "Chart", islet: str, number: int) -> Point:
    """In rows of four, so that two shares can be compared at a glance."""
    (x, y), (row, column) = layout.centre(chart, islet), divmod(min(number, _MOST_DRAWN - 1), 4)
    return x - 31.5 + 21 * column, y + 31 - 20 * row


def shares(scene: "Scene") -> list[Shape]:
    chart, shapes = scene.chart, list[Shape]()
    for islet, share in zip(chart.jetties.values(), scene.tally.shares if scene.tally else (), strict=False):
        shapes += [Group(COCONUT, *_place(chart, islet, number)) for number in range(min(share, _MOST_DRAWN))]
        if share:
            x, y = layout.centre(chart, islet)
            count: list[Shape] = [
                Circle(0, 0, 17, c.WHITE, c.INK, 2.5),
                Text(0, 0, str(share), 23 if share < 10 else 18, c.INK),
            ]
            shapes.append(Group(count, x + 27, y - 33))
    return shapes


def toss(scene: "Scene", share: float) -> tuple[float, ...]:
    """Where the next coconut is on its way from the deck to the islet, and its angle and scale."""
    assert scene.ship and scene.tally
    chart, jetty = scene.chart, scene.ship.cell
    to = _place(chart, chart.jetties[jetty], scene.tally.shares[list(chart.jetties).index(jetty)])
    (x, y), leap = between(layout.centre(chart, jetty), to, share), sin(pi * share)
    return x, y - 30 * leap, 360 * share, 1 + 0.7 * leap


def described(scene: "Scene", say: "Words") -> list[str]:
    given = zip(scene.chart.jetties.items(), scene.tally.shares if scene.tally else (), strict=False)
    return [say("scene-islet", cell=islet, jetty=jetty, count=share) for (jetty, islet), share in given]
