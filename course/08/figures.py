"""Lesson 8: counts of outcomes, and the table of two dice's totals."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Picture, Poly, Shape, Text, box
from galeon_edu.engine.dice import FACES
from galeon_edu.navigation.odds import duel_odds, rolls

two_dice, three_dice, four_dice = (len(rolls(dice)) for dice in (2, 3, 4))
stuck = sum(2 not in roll for roll in rolls(3))
wins, ties, defeats = (int(odds * three_dice) for odds in duel_odds(1))
skilled_wins, skilled_ties, _ = (int(odds * four_dice) for odds in duel_odds(2))

_SIDE = 76


def _square(column: int, row: int, text: object, fill: str, ink: str = c.INK) -> list[Shape]:
    x, y = 8 + column * _SIDE, 8 + row * _SIDE
    middle = x + _SIDE / 2, y + _SIDE / 2
    return [Poly(box(x + 3, y + 3, _SIDE - 6, _SIDE - 6, 10), fill, c.INK), Text(*middle, str(text), 34, ink)]


def totals_table() -> Picture:
    """The white die down the side, the black along the top, and the first row filled in."""
    size = 16 + _SIDE * (len(FACES) + 1)
    shapes: list[Shape] = [Poly(box(0, 0, size, size, 14), c.PAPER), Text(8 + _SIDE / 2, 8 + _SIDE / 2, "+", 40, c.INK)]
    for face in FACES:
        shapes += [*_square(0, face, face, c.WHITE), *_square(face, 0, face, c.INK, c.WHITE)]
    for white, black in rolls(2):
        shapes += _square(black, white, white + black if white == 1 else "", c.SEA_LIGHT)
    return Picture(size, size, shapes)
