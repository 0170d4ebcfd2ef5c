"""The things on a chart, each drawn around the origin to fit a cell of 100."""

from collections.abc import Iterable
from functools import cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import galleon
from galeon_edu.drawing.art.islands import island, reef, sign
from galeon_edu.drawing.art.outfits import dress
from galeon_edu.drawing.art.pirates import pawn, skull
from galeon_edu.drawing.shapes import Circle, Group, Path, Poly, Shape, arc, box, line, mirrored

__all__ = [
    "anchor",
    "buoy",
    "crate",
    "cross",
    "flag",
    "island",
    "pawn",
    "reef",
    "ship",
    "ship_from_side",
    "sign",
    "skull",
    "tick",
]


def ship(outfit: Iterable[str] = (), angle: float = 0) -> list[Shape]:
    """With its red bow at this angle, and its masts upright."""
    return galleon.afloat(dress(outfit), angle % 360)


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


@cache
def flag() -> list[Shape]:
    """The goal: a chequered flag, edged in white to show against anything."""
    cloth, pole = "M0 0Q10 -5 20 0Q30 5 40 0L40 28Q30 33 20 28Q10 23 0 28Z", "M0 -3L0 58"
    checks = "M0 0Q7 -3 13 -2L13 12Q7 11 0 14ZM27 2Q33 3 40 0L40 14Q33 17 27 16ZM13 12L27 16L27 30L13 26Z"
    flying: list[Shape] = [
        Path(cloth, None, c.WHITE, 8, "flag"),
        Path(pole, None, c.WHITE, 10),
        Path(cloth, c.WHITE, c.INK, 2.5, "flag"),
        Path(checks, c.INK, stir="flag"),
        Path(pole, None, c.INK, 5),
        Path("M-12 62Q-12 51 0 51Q12 51 12 62Q0 67 -12 62Z", c.GOLD, c.INK, 2.5),
        Circle(0, -5, 5, c.GOLD, c.INK),
    ]
    return [Group(flying, -16, -28)]


@cache
def buoy() -> list[Shape]:
    """A cell to sail through: a lifebuoy."""
    bands = [line(arc(20, start, start + 22, pieces=2), c.RED, 11) for start in (34, 124, 214, 304)]
    return [Circle(0, 0, 20, None, c.INK, 17), Circle(0, 0, 20, None, c.WHITE, 12), *bands]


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
