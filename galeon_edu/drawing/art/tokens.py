"""The things beside the chart: dice, coins, stars, roles and cards. Each fits 100 around the origin."""

from functools import cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.shapes import (
    Circle,
    Group,
    Poly,
    Shape,
    Text,
    arc,
    box,
    curve,
    line,
    mirrored,
    polar,
    symmetric,
)
from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT


def meaning(face: int, colour: str) -> list[Shape]:
    """An arrow ahead, an anchor, or an arrow around a boat that stays where it is."""
    if face == ANCHOR:
        return pieces.anchor(colour)
    if face == AHEAD:
        return [Poly(symmetric([(0, -36), (26, -6), (9, -6), (9, 33)]), colour, colour, 4)]
    sweep, head = arc(28, -95, 50, -4, 4), [(36.0, 13.0), (8.0, -6.0), (37.0, -21.0)]
    if face == LEFT:
        sweep, head = mirrored(sweep), mirrored(head)
    boat = Poly(symmetric([*curve((0, -4), (10, 8), (7, 32), 4)]), colour)
    return [line(sweep, colour, 11), Poly(head, colour, colour, 3), Group([boat], 4 if face == LEFT else -4)]


@cache
def die(face: int) -> list[Shape]:
    """Its meaning first, its number second."""
    colour = c.DICE[face]
    return [
        Poly(box(-46, -46, 92, 92, 16), c.WHITE, colour, 6),
        Group(meaning(face, colour), -2, -6, scale=0.86),
        Circle(30, 30, 19, colour),
        Text(30, 30, str(face), 27, c.WHITE),
    ]


def star(filled: bool = True) -> list[Shape]:
    points = [polar(21 if step % 2 else 45, step * 36, 0, 4) for step in range(10)]
    return [Poly(points, c.GOLD if filled else c.WHITE, c.GOLD_DARK if filled else c.ROCK_LIGHT, 5)]


def coin() -> list[Shape]:
    return [
        Circle(0, 0, 43, c.GOLD, c.GOLD_DARK, 6),
        Circle(0, 0, 31, None, "#e0a400", 4),
        Text(0, 0, "1", 44, "#704c00"),
    ]


@cache
def role(name: str) -> list[Shape]:
    """The captain's hat, the helmsman's wheel, the merchant's purse, or the crew's sabres."""
    if name == "captain":
        hat = [*symmetric([*curve((0, -30), (22, -30), (28, -6)), (45, 2), (40, 20)]), (0, 12)]
        return [Poly(hat, c.INK, c.INK, 3), line([(-39, 18), (0, 10), (39, 18)], c.GOLD, 6), Circle(0, -10, 8, c.GOLD)]
    if name == "helmsman":
        spokes = [line([polar(41, angle), polar(-41, angle)], c.WOOD_DARK, 7) for angle in range(0, 180, 45)]
        return [*spokes, Circle(0, 0, 27, None, c.WOOD, 10), Circle(0, 0, 9, c.GOLD, c.WOOD_DARK, 3)]
    if name == "merchant":
        purse = symmetric([(19, -39), (10, -20), *curve((10, -20), (54, 28), (20, 39))])
        return [
            Poly(purse, c.WOOD, c.WOOD_DARK, 4),
            line([(-13, -20), (13, -20)], c.GOLD, 6),
            Group(coin(), 0, 13, 0, 0.4),
        ]
    blade = Poly([(-4, 22), (-5, -30), (3, -50), (7, -28), (5, 22)], c.FOG, c.INK, 3)
    sabre: list[Shape] = [blade, line([(0, 24), (0, 42)], c.WOOD_DARK, 8), line([(-12, 23), (12, 23)], c.GOLD_DARK, 7)]
    return [Group(sabre, angle=-38), Group(sabre, angle=38)]


def wave(x: float, y: float, size: float, colour: str, width: float) -> Poly:
    crests = [
        curve((x + size * n, y), (x + size * (n + 0.5), y + size * 0.6), (x + size * (n + 1), y), 3) for n in (-1, 0)
    ]
    return line([*crests[0], *crests[1][1:]], colour, width)


def emblem(card: str) -> list[Shape]:
    """The picture on a fate card."""
    kind, _, name = card.partition("-")
    if kind == "skill":
        return role(name)
    if kind == "extra":
        return [*pieces.island(name), Group(coin(), 30, 30, scale=0.42)]
    if kind == "wind":
        gusts = ((-14, 12, 12), (10, 31, 10), (36, 4, 8))
        return [line([(-42, y), *arc(curl, 180, -70, x, y - curl)], c.DICE[4], 7) for y, x, curl in gusts]
    return [Circle(0, -20, 20, c.GOLD, c.GOLD_DARK, 3), wave(0, 10, 38, c.DICE[4], 6), wave(0, 28, 38, c.DICE[4], 6)]


@cache
def card(name: str) -> list[Shape]:
    """A fate card, small and without its words."""
    edge = c.GOLD_DARK if name.startswith("skill") else c.DICE[4]
    return [Poly(box(-38, -47, 76, 94, 9), c.PAPER, edge, 5), Group(emblem(name), scale=0.7)]
