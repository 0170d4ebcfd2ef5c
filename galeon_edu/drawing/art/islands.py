"""The islands and the reef. An island's landmark stands behind, and its sign lies clear on the shore in front."""

from collections.abc import Callable
from functools import cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Group, Path, Poly, Shape, arc, line, paired, placed

_FROND = "M0 0Q-12 -13 -22 3Q-11 -3 0 0Q-12 -2 -14 14Q-4 8 0 0Q12 -13 22 3Q11 -3 0 0Q-3 -15 10 -14Q3 -8 0 0Z"


def sign(island: str, colour: str | None = None) -> list[Shape]:
    """What tells an island and its goods apart, about 44 across."""
    colour = colour or c.ISLANDS[island]
    corners = arc(22, 0, 300, pieces=5)
    signs: dict[str, list[Shape]] = {
        "addition": [Path("M-17 0L17 0M0 -17L0 17", None, colour, 9)],
        "subtraction": [Path("M-17 0L17 0", None, colour, 9)],
        "multiplication": [Path("M-13 -13L13 13M13 -13L-13 13", None, colour, 9)],
        "division": [Path("M-17 0L17 0M0 -15L0 -14M0 14L0 15", None, colour, 8.5)],
        "shapes": [Poly([(0, -19), (19, 14), (-19, 14)], colour, colour, 4)],
        "solids": [
            Poly(corners, c.WHITE, colour, 4),
            Poly([(0, 0), *corners[1:4]], colour, colour, 3),
            line([(0, 0), corners[5]], colour, 4),
        ],
    }
    return signs[island]


def _inked(data: str, fill: str) -> Path:
    return Path(data, fill, c.INK)


def _palms() -> list[Shape]:
    return [
        Path("M-24 2Q-28 -12 -22 -23M18 -2Q12 -18 15 -30", None, c.WOOD, 6),
        Path(placed(_FROND, -22, -23, -1) + placed(_FROND, 15, -30), "#3dbb5e", c.LEAF_DARK),
    ]


def _volcano() -> list[Shape]:
    return [
        Path("M-8 -38Q-12 -47 -2 -47Q6 -53 12 -46Q24 -46 20 -39Q6 -34 -8 -38Z", c.WHITE, c.ROCK),
        _inked("M-38 2Q-22 -12 -15 -34L5 -34Q14 -12 36 2Z", "#8d7268"),
        _inked("M-15 -34L5 -34L11 -21Q4 -16 1 -24Q-3 -10 -9 -23Q-14 -16 -20 -21Z", c.CORAL),
    ]


def _village() -> list[Shape]:
    houses = ((-28, -4), (28, -4), (0, -15))
    return [
        _inked("".join(placed("M-11 -16L11 -16L11 6L-11 6Z", *at) for at in houses), c.WHITE),
        _inked("".join(placed("M-15 -15L0 -31L15 -15Z", *at) for at in houses), "#a56be0"),
        Path("".join(placed("M0 -9L0 -6", *at) for at in houses), None, c.INK, 6),
    ]


def _waterfall() -> list[Shape]:
    """It divides the cliff in two."""
    cliff = "M7 2L7 -36Q20 -46 32 -34L40 4Z"
    return [
        _inked(paired(cliff), "#c9834a"),
        _inked(paired("M7 -36Q20 -48 32 -34L34 -25Q27 -21 23 -27Q14 -20 7 -27Z"), "#5cc457"),
        _inked("M-9 -35Q0 -40 9 -35L11 2L-11 2Z", "#57b8f5"),
        Path("M-3 -30L-4 -18M4 -25L4 -14", None, c.WHITE, 2.5),
    ]


def _pyramids() -> list[Shape]:
    return [
        _inked("M6 2L25 -28L43 4ZM-42 4L-10 -46L24 2Z", c.GOLD),
        _inked("M-10 -46L24 2L2 2ZM25 -28L43 4L30 4Z", "#d98a1b"),
    ]


def _lighthouse() -> list[Shape]:
    return [
        _inked("M-38 4L-38 -20L-28 -28L-6 -28L-6 4Z", "#8fb0c4"),
        _inked("M-38 -20L-16 -20L-16 4L-38 4ZM-16 -20L-6 -28", "#dbe9f2"),
        Path("M18 -35L-8 -47L-8 -32ZM18 -35L32 -39L40 -27Z", c.GOLD),
        _inked("M7 4L12 -39L24 -39L29 4Z", c.WHITE),
        _inked("M9 -39L18 -49L27 -39ZM11 -29L25 -29L26 -21L10 -21ZM9 -13L27 -13L28 -5L8 -5Z", c.CORAL),
    ]


# An island's landmark, its ground, and whether its shore is turned over.
_CHARACTERS: dict[str, tuple[Callable[[], list[Shape]], str, int]] = {
    "addition": (_palms, c.SAND, 1),
    "subtraction": (_volcano, "#ecdccb", -1),
    "multiplication": (_village, "#dcf2a8", 1),
    "division": (_waterfall, "#e8f5b8", -1),
    "shapes": (_pyramids, "#ffe9b0", -1),
    "solids": (_lighthouse, "#efeadb", 1),
}
_SHORE = (
    "M-43 11Q-45 -6 -26 -6Q0 -13 26 -6Q46 -5 42 11Q49 25 31 29Q26 39 6 38Q-14 42 -24 32Q-44 30 -38 19Q-43 16 -43 11Z"
)


@cache
def island(name: str) -> list[Shape]:
    landmark, ground, way = _CHARACTERS[name]
    cliff = placed(_SHORE, 0, 6, way)
    return [
        Path(cliff, None, c.WHITE, 9),
        Path(cliff, c.SAND_DARK, c.WOOD_DARK),
        *landmark(),
        Path(placed(_SHORE, 0, 0, way), ground, c.WOOD_DARK),
        Group(sign(name), 0, 15, scale=0.86),
    ]


@cache
def signpost(name: str) -> list[Shape]:
    """It says which island lies under the ship."""
    return [
        Path("M-14 20L-17 37M14 20L17 37", None, c.WOOD_DARK, 7),
        Path("M-31 -27L32 -29L30 26L-32 27Z", _CHARACTERS[name][1], c.WOOD_DARK, 4.5),
        *sign(name),
    ]


@cache
def reef() -> list[Shape]:
    return [
        Path("M-42 22Q-44 8 -28 8L28 8Q45 8 42 22Q42 34 26 33Q16 42 2 36Q-14 42 -24 34Q-42 35 -42 22Z", c.WHITE),
        Path(
            "M-34 22L-30 0L-23 -9L-17 0L-11 -22L-1 -36L9 -18L13 -4L22 -17L31 0L35 22Q0 36 -34 22Z", c.ROCK, c.INK, 2.5
        ),
        Path("M-1 -32L-4 -6L-12 22L-16 10L-9 -21ZM22 -13L21 6L14 22L14 -1ZM-23 -5L-25 14L-31 20L-28 1Z", c.ROCK_LIGHT),
    ]
