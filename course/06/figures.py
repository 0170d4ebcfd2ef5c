"""Lesson 6: the angle that a ship turns through at a corner."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art.pieces import ship
from galeon_edu.drawing.shapes import Group, Picture, Poly, Shape, Text, arc, box, line, polar


def _lap(corners: int, side: float, label: str) -> list[Shape]:
    """A lap whose first corner is at (0, 0), reached heading east."""
    turn, points = 360 / corners, [(0.0, 0.0)]
    for corner in range(1, corners):
        points.append(polar(side, 90 + corner * turn, *points[-1]))
    return [
        Poly([(0, 0), *arc(64, 90, 90 + turn)], c.GOLD, c.INK),
        Poly(points, c.SAND, c.INK, 5),
        line([(0, 0), (130, 0)], c.INK, 3, (9, 9)),
        Text(*polar(100, 90 + turn / 2), label, 30, c.INK),
        Group(ship(angle=90), -side / 2, 0, scale=0.8),
    ]


def turns() -> Picture:
    laps = [Group(_lap(4, 200, f"{360 // 4}°"), 240, 55), Group(_lap(6, 116, "?"), 620, 55)]
    return Picture(790, 290, [Poly(box(0, 0, 790, 290, 14), c.SEA_LIGHT), *laps])
