"""Lesson 27: the four quadrants, and a wake with its hypotenuse. The builder supplies `sea`."""

from dataclasses import replace

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Circle, Text, between, line
from galeon_edu.engine.chart import Pose


def _over(drawn, shapes):
    under = drawn.picture()
    return under._replace(shapes=[*drawn.sea(), *drawn.marks(), *shapes, *drawn.pieces()])


def quadrants():
    chart = replace(sea(9, 5), origin="E3")
    x, y = layout.centre(chart, "E3")
    names = {"I": (3.5, 1.5), "II": (-3.5, 1.5), "III": (-3.5, -1.5), "IV": (3.5, -1.5)}
    shapes = [Text(x + 100 * u, y - 100 * v, name, 46, c.PURPLE) for name, (u, v) in names.items()]
    shapes += [line([(x, y), (x + 200, y), (x + 200, y - 100)], c.RED, 8), Circle(x + 200, y - 100, 13, c.RED)]
    return _over(Scene(chart, waters=3), [*shapes, Text(x + 200, y - 142, "(2, 1)", 40, c.RED)])


def flight():
    chart = replace(sea(7, 4), origin="C3")
    start, corner, end = (layout.centre(chart, cell) for cell in ("A4", "F4", "F1"))
    shapes = [line([start, corner, end], c.WOOD, 8), line([start, end], c.RED, 8, (20, 16))]
    for name, (x, y), (across, down) in (
        ("a", between(start, corner, 0.7), (0, -28)),
        ("b", between(corner, end, 0.5), (30, 0)),
        ("c", between(start, end, 0.7), (-10, -36)),
    ):
        shapes.append(Text(x + across, y + down, name, 44, c.RED if name == "c" else c.WOOD_DARK))
    return _over(Scene(chart, Pose("A4", "E"), "F1", waters=3), shapes)
