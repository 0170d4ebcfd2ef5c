"""Lesson 28: a row of lanterns, with each one's weight and bit."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Circle, Group, Picture, Poly, Text, box, line

_PITCH = 120


def _lantern(bit, weight):
    lit = bit == "1"
    glow = [Group([Circle(0, 118, 56, c.GOLD)], alpha=0.3)] if lit else []
    return [
        *glow,
        Text(0, 28, str(weight), 32, c.WHITE),
        line([(0, 58), (0, 80)], c.PAPER, 4),
        Poly(box(-24, 88, 48, 62, 8), c.GOLD if lit else c.INK, c.PAPER, 4),
        Poly([(-30, 90), (0, 72), (30, 90)], c.WOOD_DARK, c.PAPER, 3),
        Text(0, 202, bit, 40, c.GOLD if lit else c.WHITE),
    ]


def lanterns(bits):
    width = _PITCH * len(bits) + 20
    row = [
        Group(_lantern(bit, 2 ** (len(bits) - 1 - place)), 10 + _PITCH * (place + 0.5), 0)
        for place, bit in enumerate(bits)
    ]
    return Picture(width, 236, [Poly(box(0, 0, width, 236, 16), c.INK), line([(10, 58), (width - 10, 58)], c.PAPER, 4), *row])
