"""The galleon Ratio, from above and from the side."""

from functools import cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art.outfits import Dress
from galeon_edu.drawing.shapes import Group, Path, Shape, oval, paired, placed, polar, through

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


@cache
def from_above(dress: Dress) -> list[Shape]:
    """Everything narrows towards the bow, so that the whole ship is an arrow."""
    planks, castle = dress.hull
    return [
        Path("M0 -47Q19 -28 19 0Q19 26 13 43L-13 43Q-19 26 -19 0Q-19 -28 0 -47Z", planks, c.WOOD_DARK, 3),
        Path("M-11 -22L11 -22Q17 6 10 32L-10 32Q-17 6 -11 -22Z", c.WOOD_LIGHT),
        Path("M-14 34L14 34L12 43L-12 43Z", castle),
        Path("M0 -47Q11 -36 15 -22L0 -28L-15 -22Q-11 -36 0 -47Z", c.RED, c.WOOD_DARK, 3),
        *_sails(
            dress,
            "M-22 -2Q-23 -12 -16 -18Q0 -24 16 -18Q23 -12 22 -2Q0 -10 -22 -2Z"
            "M-31 28Q-34 12 -24 3Q0 -5 24 3Q34 12 31 28Q0 17 -31 28Z",
            paired("M5 -21L11 -19L14 -4L6 -6ZM9 0L17 1L22 25L11 23Z"),
            "M-31 28Q0 8 31 28Q0 17 -31 28Z",
        ),
        *_badge(dress, 0, 11),
        Path("M0 32L0 22", None, c.WOOD_DARK, 4),
    ]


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
