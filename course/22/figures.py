"""Lesson 22: fractions as strips of one length. The builder supplies `place`."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Picture, Poly, Shape, Text, box


def strips(*fractions: tuple[int, int]) -> Picture:
    shapes: list[Shape] = [Poly(box(0, 0, 460, 44 * len(fractions) + 12, 10), c.CREAM)]
    for row, (full, parts) in enumerate(fractions):
        top, wide = 12 + 44 * row, 360 / parts
        shapes.append(Text(42, top + 16, f"{full}/{parts}", 22, c.INK))
        for part in range(parts):
            shapes.append(Poly(box(84 + part * wide, top, wide, 32), c.SEA_LINE if part < full else c.WHITE, c.INK))
    return Picture(460, 44 * len(fractions) + 12, shapes)


def nth(name):
    return place(f"l22-{name}")
