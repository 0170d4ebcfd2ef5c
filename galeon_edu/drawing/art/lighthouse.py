"""The lighthouse, the cells that it lights, and its flash."""

from math import atan2, degrees

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.shapes import Circle, Group, Path, Poly, Shape, Text, box, polar
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.lamp import Lamp

LIGHT = "#fff27a"


def spark(radius: float = 44) -> list[Shape]:
    return [Poly([polar(radius * (0.48 if step % 2 else 1), step * 22.5) for step in range(16)], LIGHT, "#9a6a00", 3)]


def lighthouse() -> list[Shape]:
    return [
        Path("M-40 42Q-36 24 -18 27L18 27Q36 24 40 42Z", c.ROCK, c.INK, 3),
        Poly([(-19, 32), (-12, -16), (12, -16), (19, 32)], c.WHITE),
        Poly([(-17, 21), (-15.5, 10), (15.5, 10), (17, 21)], c.RED),
        Poly([(-14, -1), (-12.5, -11), (12.5, -11), (14, -1)], c.RED),
        Poly([(-19, 32), (-12, -16), (12, -16), (19, 32)], None, c.INK, 3),
        Poly(box(-10, -33, 20, 16, 2), LIGHT, c.INK, 3),
        Poly(box(-17, -19, 34, 5, 2), c.INK),
        Poly([(-15, -33), (0, -46), (15, -33)], c.RED, c.INK, 3),
    ]


def lamp_marks(chart: Chart, lamp: Lamp, flash: str | None) -> list[Shape]:
    """`flash` is the cell that the beam falls on just now."""
    x, y = layout.centre(chart, lamp.cell)
    shapes: list[Shape] = []
    for cell in lamp.lit:
        shapes.append(Group([Poly(layout.outline(chart, cell, 0.94), LIGHT)], alpha=0.55))
        across, down = layout.centre(chart, cell)
        shapes.append(Group(spark(17), across + 28, down - 28))
    if flash:
        to = layout.centre(chart, flash)
        angle = degrees(atan2(to[0] - x, y - 25 - to[1]))
        beam = Poly([(x, y - 25), polar(48, angle - 90, *to), polar(48, angle, *to), polar(48, angle + 90, *to)], LIGHT)
        shapes += [Group([beam, Circle(*to, 48, LIGHT)], alpha=0.75), Group(spark(40), x, y - 22)]
    shapes.append(Group(lighthouse(), x, y))
    if lamp.every:
        shapes.append(Group([*spark(25), Text(0, 0, str(lamp.every), 22, c.INK)], x + 28, y + 22))
    return shapes
