"""Lesson 30: a list as a row of crates, with each one's index below it."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Picture, Poly, Text, box

_PITCH = 104


def crates(*items):
    width = _PITCH * len(items) + 24
    shapes = [Poly(box(0, 0, width, 180, 16), c.SEA_LIGHT)]
    for index, item in enumerate(items):
        x = 12 + _PITCH * (index + 0.5)
        shapes += [
            Poly(box(x - 46, 20, 92, 92, 8), c.PAPER, c.WOOD_DARK, 6),
            Text(x, 66, str(item), 40, c.INK),
            Text(x, 146, f"[{index}]", 28, c.INK),
        ]
    return Picture(width, 180, shapes)
