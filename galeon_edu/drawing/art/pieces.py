"""The things on a chart, each drawn around the origin to fit a cell of 100."""

from collections.abc import Iterable
from functools import cache
from math import sin

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import galleon
from galeon_edu.drawing.art.outfits import dress
from galeon_edu.drawing.shapes import (
    Circle,
    Group,
    Point,
    Poly,
    Shape,
    arc,
    box,
    curve,
    line,
    mirrored,
    polar,
)

LANE_DASHES = {"black": (), "yellow": (16, 11), "red": (0.1, 11), "green": (18, 10, 0.1, 10)}


def ship(outfit: Iterable[str] = ()) -> list[Shape]:
    """Seen from above, with its red bow straight up."""
    return galleon.from_above(dress(outfit))


def ship_from_side(outfit: Iterable[str] = ()) -> list[Shape]:
    """Sailing to the right. For pictures in which the heading plays no part."""
    return galleon.from_side(dress(outfit))


def anchor(colour: str = c.INK) -> list[Shape]:
    fluke = [(30, 2), (35, 20), (18, 15)]
    return [
        Circle(0, -29, 7, None, colour, 6),
        line([(0, -21), (0, 33)], colour, 8),
        line([(-14, -11), (14, -11)], colour, 7),
        line(arc(29, 110, 250, 0, 4), colour, 8),
        Poly(fluke, colour, colour, 3),
        Poly(mirrored(fluke), colour, colour, 3),
    ]


def sign(island: str, colour: str | None = None) -> list[Shape]:
    """What tells an island and its goods apart, about 44 across."""
    colour = colour or c.ISLANDS[island]
    bar = line([(-17, 0), (17, 0)], colour, 9)
    plus: list[Shape] = [bar, line([(0, -17), (0, 17)], colour, 9)]
    corners = arc(22, 0, 300, pieces=5)
    signs: dict[str, list[Shape]] = {
        "addition": plus,
        "subtraction": [bar],
        "multiplication": [Group(plus, angle=45)],
        "division": [bar._replace(width=7), Circle(0, -14, 5.5, colour), Circle(0, 14, 5.5, colour)],
        "shapes": [Poly([(0, -19), (19, 14), (-19, 14)], colour, colour, 4)],
        "solids": [
            Poly(corners, c.WHITE, colour, 4),
            Poly([(0, 0), *corners[1:4]], colour, colour, 3),
            line([(0, 0), corners[5]], colour, 4),
        ],
    }
    return signs[island]


@cache
def island(name: str) -> list[Shape]:
    def shore(radius: float) -> list[tuple[float, float]]:
        return [polar(radius + 2.4 * sin(step * 1.05 + len(name)), step * 15) for step in range(24)]

    leaf = Poly([*curve((0, 0), (9, -10), (19, 1), 4), (9, -1)], c.LEAF, "#17663a", 1.5)
    palm: list[Shape] = [line(curve((-3, 20), (-5, 8), (0, 0), 3), c.WOOD, 4.5)]
    palm += [Group([leaf], angle=angle) for angle in (-165, -105, -45, 15)]
    return [
        Poly(shore(46), c.SHALLOWS),
        Poly(shore(40), c.SAND, c.SAND_DARK, 2.5),
        Group(palm, 27, -33, scale=0.9),
        Group(sign(name), -2, 3, scale=1.05),
    ]


@cache
def reef() -> list[Shape]:
    rock: list[Shape] = [
        Poly([(-20, 14), (-12, -12), (-2, -28), (8, -10), (13, -14), (21, 14)], c.ROCK, c.INK, 2.5),
        Poly([(-17, 12), (-10, -11), (-2, -24), (-4, 12)], c.ROCK_LIGHT),
    ]
    foam = [polar(38 + 3 * (step % 2), step * 18) for step in range(20)]
    return [
        Poly([(x, y * 0.62 + 13) for x, y in foam], c.WHITE),
        Group(rock, -3, 0, scale=1.15),
        Group(rock, 22, 17, scale=0.65),
        Group(rock, -22, 21, scale=0.52),
    ]


@cache
def flag() -> list[Shape]:
    """The goal: a chequered flag."""
    cloth: list[Shape] = [Poly(box(-12, -32, 39, 26), c.WHITE, c.INK, 2.5)]
    cloth += [Poly(box(-12 + 13 * x, -32 + 13 * y, 13, 13), c.INK) for x, y in ((0, 0), (2, 0), (1, 1))]
    return [Circle(-13, 24, 9, c.GOLD, c.INK), line([(-13, 22), (-13, -34)], c.INK, 4.5), *cloth]


@cache
def buoy() -> list[Shape]:
    """A cell to sail through: a lifebuoy."""
    bands = [line(arc(20, start, start + 22, pieces=2), c.RED, 11) for start in (34, 124, 214, 304)]
    return [Circle(0, 0, 20, None, c.INK, 17), Circle(0, 0, 20, None, c.WHITE, 12), *bands]


def skull(colour: str, holes: str) -> list[Shape]:
    return [
        Circle(0, -3, 10, colour),
        Poly(box(-5.5, 3, 11, 9), colour),
        Circle(-4, -3, 2.8, holes),
        Circle(4, -3, 2.8, holes),
    ]


@cache
def pawn(colour: str) -> list[Shape]:
    """A disc, a diamond, a triangle or a square, with a skull."""
    outlines: dict[str, list[Point]] = {
        "black": arc(23, 0, 340, pieces=17),
        "yellow": arc(28, 0, 270, pieces=3),
        "red": [(0, -30), (28, 18), (-28, 18)],
        "green": box(-20, -20, 40, 40, 3),
    }
    fill = c.PIRATES[colour]
    return [
        Poly(outlines[colour], None, c.WHITE, 8),
        Poly(outlines[colour], fill, c.INK, 2.5),
        *skull(c.INK if colour == "yellow" else c.WHITE, fill),
    ]


@cache
def crate(good: str) -> list[Shape]:
    return [
        Poly(box(-42, -42, 84, 84, 7), c.WOOD_LIGHT, c.WOOD_DARK, 5),
        *(line([(-42, y), (42, y)], c.WOOD, 3) for y in (-15, 15)),
        Circle(0, 0, 32, c.WHITE, c.WOOD_DARK, 2.5),
        Group(sign(good), scale=1.05),
    ]


def cross() -> list[Shape]:
    """The mark of a mistake."""
    strokes = [line([(-9, -9 * way), (9, 9 * way)], c.WHITE, 6) for way in (1, -1)]
    return [Circle(0, 0, 21, c.RED, c.WHITE, 3.5), *strokes]


def tick() -> list[Shape]:
    return [Circle(0, 0, 21, c.DICE[2], c.WHITE, 3.5), line([(-10, 1), (-3, 8), (10, -8)], c.WHITE, 6)]
