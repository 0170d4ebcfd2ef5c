"""Lesson 9: the two kinds of symmetry, and the signal flags. The builder supplies `sea`, `scene` and `sail`."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import tokens
from galeon_edu.drawing.shapes import Circle, Group, Picture, Poly, Text, box, line
from galeon_edu.engine.dice import FACES


def _twins(one, other, mark):
    """Two orders from the middle of one chart."""
    chart, shapes = sea(5, 3), []
    for order, colour in ((one, c.INK), (other, c.RED)):
        steps = sail(order, chart, "C2", "E").steps
        points = [layout.centre(chart, cell) for cell in ("C2", *(step.after.cell for step in steps))]
        shapes += [line(points, colour, 12), Circle(*points[-1], 16, colour)]
    drawn = scene(chart, None).picture()
    return drawn._replace(shapes=[*drawn.shapes, *shapes, Group(mark, *layout.centre(chart, "C2"))])


def symmetries():
    left = _twins("2 1 2 3 2", "2 3 2 1 2", [line([(-250, 0), (250, 0)], c.WOOD_DARK, 5, (16, 12))])
    right = _twins("2 1 2 3 2", "3 3 2 1 2 3 2", [Circle(0, 0, 18, c.GOLD, c.INK, 4)])
    return Picture(2 * left.width + 40, left.height, [*left.shapes, Group(right.shapes, left.width + 40, 0)])


def _flag(x, bit):
    top = 30 if bit else 105
    return [
        line([(x, 20), (x, 165)], c.WOOD_DARK, 6),
        Poly([(x, top), (x + 58, top + 24), (x, top + 48)], c.RED if bit else c.WHITE, c.INK, 3),
        Text(x + 8, 196, str(bit), 38, c.INK),
    ]


def signals():
    shapes = []
    for place, face in enumerate(FACES):
        first, second = divmod(place, 2)
        card = [Poly(box(0, 0, 200, 345, 14), c.SEA_LIGHT), *_flag(36, first), *_flag(122, second)]
        shapes.append(Group([*card, Group(tokens.die(face), 100, 280)], place * 220, 0))
    return Picture(len(FACES) * 220 - 20, 345, shapes)
