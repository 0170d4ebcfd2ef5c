"""Lesson 7: the sums of the two-island argument, and a variable drawn as a box."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art.tokens import coin
from galeon_edu.drawing.shapes import Group, Picture, Poly, Shape, Text, box
from galeon_edu.engine.state import Rules
from galeon_edu.engine.trade import COST, PRICE

stock = Rules().goods_per_island
gain = PRICE - COST


def most_coins(islands: int, each: int = gain) -> int:
    """The most that can be had by buying on this many islands, at this profit on each crate."""
    return Rules().start_coins + islands * stock * each


def variable(name: str, value: int) -> Picture:
    shapes: list[Shape] = [
        Poly(box(4, 30, 392, 116, 14), c.WOOD_LIGHT, c.WOOD_DARK, 4),
        Poly(box(90, 4, 220, 52, 10), c.WHITE, c.WOOD_DARK, 3),
        Text(200, 30, name, 30, c.INK),
    ]
    coins = [Group(coin(), 200 + 68 * (place - (value - 1) / 2), 102, 0, 0.7) for place in range(value)]
    return Picture(400, 150, [*shapes, *coins])
