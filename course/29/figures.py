"""Lesson 29: the chest, a route of signs, and the numbers that are left after each try."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Circle, Picture, Poly, Text, box, line

_CELL, _ROW = 44, 54


def chest():
    straps = [Poly(box(x, 30, 24, 180, 4), c.GOLD, c.INK, 4) for x in (100, 336)]
    return Picture(
        460,
        236,
        [
            Poly(box(0, 0, 460, 236, 16), c.INK),
            Poly(box(60, 30, 340, 100, 40), c.WOOD_DARK, c.PAPER, 4),
            Poly(box(60, 100, 340, 110, 8), c.WOOD_DARK, c.PAPER, 4),
            *straps,
            line([(60, 100), (400, 100)], c.PAPER, 4),
            Circle(230, 110, 56, c.GOLD),
            Text(230, 110, "x = ?", 34, c.INK),
        ],
    )


def route(*stops):
    """The first and last are loads, and the others signs."""
    width = 150 * len(stops)
    shapes = [Poly(box(0, 0, width, 110, 16), c.INK)]
    for place, text in enumerate(stops):
        x, is_sign = 150 * place + 75, 0 < place < len(stops) - 1
        shapes += [Poly(box(x - 56, 20, 112, 70, 14), c.PAPER if is_sign else c.GOLD), Text(x, 55, text, 30, c.INK)]
        if place:
            shapes.append(Poly([(x - 85, 41), (x - 63, 55), (x - 85, 69)], c.WHITE))
    return Picture(width, 110, shapes)


def halving(wanted, most):
    """A row for each try: the numbers still possible, with the middle one lit."""
    low, high, rows = 1, most, []
    while low <= high:
        middle = (low + high) // 2
        rows.append((range(low, high + 1), middle))
        low, high = (middle + 1 if middle <= wanted else low), (middle - 1 if middle >= wanted else high)
    width, height = _CELL * most + 24, _ROW * len(rows) + 14
    shapes = [Poly(box(0, 0, width, height, 16), c.INK)]
    for place, (left, middle) in enumerate(rows):
        for number in left:
            x, y = 14 + _CELL * (number - 1), 12 + _ROW * place
            shapes.append(Poly(box(x, y, 40, 44, 8), c.GOLD if number == middle else c.PAPER))
            shapes.append(Text(x + 20, y + 22, str(number), 24, c.INK))
    return Picture(width, height, shapes)
