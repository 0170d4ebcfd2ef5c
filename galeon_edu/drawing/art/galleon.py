"""The galleon Ratio, afloat on a chart and from the side."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import copysign, cos, radians, sin

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art.outfits import Dress
from galeon_edu.drawing.shapes import (
    Group,
    Path,
    Point,
    Shape,
    oval,
    placed,
    polar,
    strokes,
    symmetric,
    through,
    written,
)

_BADGES = {
    "star": (through(polar(4 if step % 2 else 9, step * 36) for step in range(10)), c.PURPLE),
    "heart": ("M0 7C-16 -3 -5 -13 0 -4C5 -13 16 -3 0 7Z", "#d6247f"),
}


def _badge(dress: Dress, x: float, y: float) -> list[Shape]:
    if not dress.badge:
        return []
    data, colour = _BADGES[dress.badge]
    return [Path(placed(data, x, y), colour)]


def _sails(dress: Dress, cloth: str, stripes: str, shade: str) -> list[Shape]:
    colour, stripe = dress.sails
    return [Path(cloth, colour), Path(stripes, stripe) if stripe else Path(shade, "#d5e2ee"), Path(cloth, None, c.INK)]


@lru_cache(maxsize=256)
def afloat(dress: Dress, angle: float) -> list[Shape]:
    """The deck is seen from above and points exactly at `angle`. The masts stand up, and keep clear of the bow."""
    east, north = sin(radians(angle)), cos(radians(angle))
    away, towards, (planks, castle) = max(north, 0) ** 2, min(north, 0) ** 2, dress.hull

    def at(across: float, ahead: float, down: float = 0) -> Point:
        x, y = (1 + 0.15 * north**4) * across * north + ahead * east, 0.62 * across * east - ahead * north + down
        return round(x), round(y + 9 * east**4)

    def on_deck(data: str, down: float = 0) -> str:
        return written((command, [at(x, y, down) for x, y in points]) for command, points in strokes(data))

    def side(half: Sequence[Point], top: float = 0, keel: float = 19) -> str:
        outline = symmetric(half)
        return through(
            _wrapped([*(at(x, y, top) for x, y in outline), *(at(0.7 * x, 0.74 * y, keel) for x, y in outline)])
        )

    if north > 0.95:
        windows = [at(x, -37, 4) for x in (-7, 0, 7)]
    else:
        windows = [at(copysign(15, east), y, 9) for y in (-24, -10, 4)] if abs(east) > 0.3 else []
    # Sailing up or down the page it shows one broad mast, since a second would hide the bow or the first.
    foot, height = at(0, -10 - 21 * away + 25 * towards), 54 - 7 * away + 5 * towards
    masts = _mast(dress, foot, height, 16 + 17 * north**4 + 3 * (north**2 - north**4), east, True)
    if north > 0.5:  # from astern, the mast is before its sails
        masts = [*masts[1:3], masts[0], *masts[3:]]
    elif north > -0.5:
        masts += _mast(dress, at(0, 14), 42, 9, east, False)
    hull = side([(0, 46), (13, 30), (19, 8), (19, -14), (15, -38)])
    return [
        Path(hull, None, c.WHITE, 9),
        Path(hull, planks, c.WOOD_DARK, 2.5),
        *([Path(side([(0, 46), (13, 30), (17, 20)]), c.RED, c.WOOD_DARK, 2.5)] if north < 0.8 else []),
        Path(
            on_deck("M0 46Q19 30 19 6Q19 -20 15 -38L-15 -38Q-19 -20 -19 6Q-19 30 0 46Z"), c.WOOD_LIGHT, c.WOOD_DARK, 2.5
        ),
        Path(on_deck("M0 48Q13 35 17 20L0 24L-17 20Q-13 35 0 48Z"), c.RED, c.WOOD_DARK, 2.5),
        Path(on_deck("M0 42L8 28L0 31L-8 28Z"), c.WHITE),
        Path(on_deck("M-17 -24L17 -24L15 -38L-15 -38Z"), castle, c.WOOD_DARK, 2.5),
        Path("".join(f"M{x} {y}L{x} {y + 1}" for x, y in windows), None, c.CREAM, 4.5),
        *masts,
    ]


def _wrapped(points: Sequence[Point]) -> list[Point]:
    """The outermost points, in order."""
    ways = (polar(1, angle) for angle in range(3, 360, 10))
    return list(dict.fromkeys(max(points, key=lambda point: point[0] * x + point[1] * y) for x, y in ways))


def _mast(dress: Dress, foot: Point, height: float, half: float, east: float, main: bool) -> list[Shape]:
    """Its sails belly towards the bow, and its flag streams behind."""
    x, y = map(round, foot)
    cloth, stripe = dress.sails

    def sail(top: float, bottom: float, half: float) -> str:
        top, bottom, puff = y - top, y - bottom, (top - bottom) / 14 * (1 - abs(east))
        middle, yard, belly = (top + bottom) / 2, (0.72 + 0.13 * east**2) * half, (bottom - top) / 3.2 * east
        corners = [x - yard, top, x + yard, top, x + half + belly + puff, middle, x + half, bottom]
        corners += [
            x,
            bottom - (bottom - top) / (2.2 + 1.3 * east**2),
            x - half,
            bottom,
            x - half + belly - puff,
            middle,
        ]
        return "M{0} {1}L{2} {3}Q{4} {5} {6} {7}Q{8} {9} {10} {11}Q{12} {13} {0} {1}Z".format(*map(round, corners))

    # A tall mast has a topsail too. The sails are given by their top, foot and half width.
    course = 0.63 * height if height > 50 else height - (8 if main else 4)
    sails = [(course, 5, half)] + [(height - 6, course + 1, 0.62 * half)] * (height > 50)
    shapes: list[Shape] = [Path(f"M{x} {y}L{x} {y - round(height)}", None, c.WOOD_DARK, 3.5)]
    if main:
        shapes.append(
            Path(placed("M0 -5L-18 -1L0 4Z", x, y - height, -1 if east < -0.1 else 1), dress.flag, c.INK, 1.5)
        )
    shapes.append(Path("".join(sail(*one) for one in sails), cloth, c.INK))
    middle = x + 3 * east
    if abs(east) < 0.8:  # the yards show only from ahead or astern
        yards = (f"M{x - 0.9 * arm:.0f} {y - top:.0f}L{x + 0.9 * arm:.0f} {y - top:.0f}" for top, _, arm in sails)
        shapes.append(Path("".join(yards), None, c.WOOD_DARK, 3))
    if stripe:
        bands = (
            f"M{middle - 0.7 * half + 1:.0f} {y - up}L{middle + 0.7 * half - 1:.0f} {y - up}"
            for up in (round(course) - 6, 16)
        )
        shapes.append(Path("".join(bands), None, stripe, 4.5))
    return shapes + (_badge(dress, middle, y - 20) if main else [])


@cache
def from_side(dress: Dress) -> list[Shape]:
    planks, castle = dress.hull
    return [
        Path("M-4 20L-4 -47M22 20L22 -30M-29 10L-29 -22M34 15L49 5", None, c.WOOD_DARK, 3),
        Group([Path("M0 -4Q-8 -7 -19 -2Q-9 0 0 5Z", dress.flag, c.INK, 1.5, "flag")], -4, -44),
        Path("M-29 -21Q-42 -10 -45 1L-26 0Z", dress.sails[0], c.INK),
        *_sails(
            dress,
            "M-20 -17L9 -17Q19 -2 10 13Q-4 7 -20 13Q-12 -2 -20 -17ZM-15 -37L6 -37Q13 -29 8 -21L-16 -21Q-11 -29 -15 -37Z"
            "M15 -23L31 -23Q43 -8 33 8Q25 4 17 8Q22 -8 15 -23Z",
            "M-18 -12L12 -12L14 -6L-16 -6ZM-16 0L14 0L13 6L-17 6ZM-13 -32L9 -32L10 -26L-14 -26Z"
            "M18 -16L35 -16L37 -10L19 -10ZM19 -4L37 -4L36 1L19 1Z",
            "M-20 -17L-13 -17Q-6 -2 -13 11L-20 13Q-12 -2 -20 -17Z"
            "M-15 -37L-10 -37Q-6 -29 -10 -21L-16 -21Q-11 -29 -15 -37Z",
        ),
        *_badge(dress, -1, -3),
        Path("M-44 6L-23 8L-21 18Q4 22 24 17L42 12Q38 33 22 41L-28 41Q-41 30 -44 6Z", planks, c.WOOD_DARK, 2.5),
        Path("M-44 6L-23 8L-21 18L-42 17Z", castle),
        Path("M26 16L42 12Q38 33 22 41Q28 28 26 16Z", c.RED, c.WOOD_DARK, 2.5),
        Path("M-39 23Q-6 29 24 23", None, c.WOOD_LIGHT, 3),
        Path("".join(oval(x, y, 2.4, 2.4) for x, y in ((-37, 12), (-29, 13), (-18, 33), (-4, 33), (10, 33))), c.CREAM),
    ]
