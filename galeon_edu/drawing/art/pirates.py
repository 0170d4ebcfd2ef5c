"""The pirates' four ships. Each has a sail of its own outline, so that they are told apart in grey."""

from functools import cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Group, Path, Shape, oval, placed

LANE_DASHES = {"black": (), "yellow": (16, 11), "red": (0.1, 11), "green": (18, 10, 0.1, 10)}

# Round, a diamond, a triangle and a square; and how high the skull is on each.
_SAILS = {
    "black": (oval(0, -16, 20, 18), -16),
    "yellow": ("M0 -38Q9 -24 23 -16Q9 -8 0 5Q-9 -8 -23 -16Q-9 -24 0 -38Z", -16),
    "red": ("M0 -38Q16 -20 22 1L-22 1Q-16 -20 0 -38Z", -11),
    "green": ("M-19 -33L17 -33Q23 -16 17 0L-19 0Q-14 -16 -19 -33Z", -16),
}


def skull(colour: str, holes: str) -> list[Shape]:
    return [
        Path("M-6 6C-18 -2 -10 -13 0 -13C10 -13 18 -2 6 6L6 11L-6 11Z", colour),
        Path("M-4.5 -3L-4.5 -2M4.5 -3L4.5 -2", None, holes, 6),
    ]


@cache
def pawn(colour: str) -> list[Shape]:
    """About 64 across."""
    fill, (sail, high) = c.PIRATES[colour], _SAILS[colour]
    hull = "M-35 8Q0 18 37 7Q32 25 19 29L-21 29Q-32 23 -35 8Z"

    def crew(data: str) -> str:
        return placed(data, -22, 3) + placed(data, 23, 2)

    return [
        Path(sail + hull, None, c.WHITE, 6),
        Path("M0 14L0 -38", None, c.WOOD_DARK, 3.5),
        Path(sail, fill, c.INK),
        Group(skull(c.INK if colour == "yellow" else c.WHITE, fill), 0, high, scale=0.8),
        Path(crew(oval(0, 0, 8.5, 9)), "#f6c39a", c.INK, 1.8),
        Path(crew("M8 -3C7 -12 -7 -12 -8 -4L-13 -7L-12 0Z"), fill, c.INK, 1.8),
        Path(crew("M-2 1L-2 1.5M4 1L4 1.5"), None, c.INK, 3.2),
        Path(hull, "#4b3f52", c.INK),
        Path("M-16 21L-13 21M-1 21L2 21M14 21L17 21", None, c.WHITE if colour == "black" else fill, 4.5),
    ]


def harbour(colour: str) -> list[Shape]:
    """Where a lane begins: its ship's sail, small."""
    sail, high = _SAILS[colour]
    return [Path(placed(sail, 0, -0.6 * high, 0.6, 0.6), c.PIRATES[colour], c.WHITE)]
