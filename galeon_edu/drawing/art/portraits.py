"""Pictures that stand for pupils: a sea creature or a thing from the ship, on a disc of one of four patterns."""

from functools import cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.shapes import Circle, Group, Poly, Shape, arc, box, curve, line, polar, symmetric

FIGURES = (
    "fish",
    "crab",
    "whale",
    "octopus",
    "turtle",
    "starfish",
    "shell",
    "boat",
    "lighthouse",
    "anchor",
    "wheel",
    "sun",
)
FRAMES = ("round", "square", "diamond")
PORTRAITS = tuple(f"{figure}-{frame}" for frame in FRAMES for figure in FIGURES)


@cache
def portrait(name: str) -> list[Shape]:
    figure, _, frame = name.partition("-")
    frames: dict[str, Shape] = {
        "round": Circle(0, 0, 47, c.SHALLOWS, c.DICE[4], 4),
        "square": Poly(box(-45, -45, 90, 90, 8), "#fff1c2", c.GOLD_DARK, 4),
        "diamond": Group([Poly(box(-38, -38, 76, 76, 12), "#ffe0ec", c.ISLANDS["addition"], 4)], angle=45),
    }
    return [frames[frame], Group(_figures()[figure], scale=0.7 if frame == "diamond" else 0.85)]


def _eye(x: float, y: float) -> Group:
    return Group([Circle(0, 0, 6, c.WHITE, c.INK, 1.5), Circle(0, 0, 3, c.INK)], x, y)


def _body(points: list[tuple[float, float]], colour: str) -> Poly:
    return Poly(points, colour, c.INK, 3)


def _figures() -> dict[str, list[Shape]]:
    orange, purple, blue = "#ff8c2e", "#a86fe0", "#4a90e2"
    legs = [line([(18 * way, y), (37 * way, y + 9)], c.INK, 4) for way in (1, -1) for y in (8, 17)]
    claws = [_body([(28 * way, -18), *arc(14, 25, 335, 28 * way, -20)], c.RED) for way in (1, -1)]
    arms = [line(curve((x, 2), (x * 0.8, 40), (x * 2.1, 30)), purple, 9) for x in (-17, -6, 6, 17)]
    return {
        "fish": [
            _body([(18, 0), (40, -20), (40, 20)], orange),
            _body([*curve((-40, 0), (-10, -46), (26, 0)), *curve((26, 0), (-10, 46), (-40, 0))], orange),
            line([(0, -17), (0, 17)], c.WHITE, 7),
            _eye(-20, -4),
        ],
        "crab": [
            *legs,
            *claws,
            _body([(x, y * 0.7 + 9) for x, y in arc(28, 0, 360, pieces=16)], c.RED),
            _eye(-9, 0),
            _eye(9, 0),
        ],
        "whale": [
            line([(-24, -33), (-14, -22), (-4, -33)], blue, 5),
            _body([*arc(27, 200, 420, -14, 8), (26, 8), (24, -14), (34, -6), (44, -14), (36, 20), (14, 34)], blue),
            _eye(-22, 6),
        ],
        "octopus": [*arms, Circle(0, -12, 26, purple, c.INK, 3), _eye(-9, -10), _eye(9, -10)],
        "turtle": [
            *(Circle(x, y, radius, "#9ad66b", c.INK, 3) for x, y, radius in ((-22, 20, 9), (12, 20, 9), (31, -2, 12))),
            _body(arc(33, -90, 90, -7, 14), c.LEAF),
            line([(-28, 0), (-16, -6), (2, -6), (14, 0)], c.INK, 2.5),
            _eye(33, -4),
        ],
        "starfish": [
            _body([polar(19 if n % 2 else 43, n * 36, 0, 3) for n in range(10)], "#ff7aa8"),
            _eye(-7, 0),
            _eye(7, 0),
        ],
        "shell": [
            _body([(-14, 34), (-8, 22), *arc(38, -85, 85, 0, 6), (8, 22), (14, 34)], "#ffd0b0"),
            *(line([(0, 24), polar(36, angle, 0, 6)], c.WOOD, 2.5) for angle in (-56, -20, 20, 56)),
        ],
        "boat": [
            _body([(3, -40), (32, 10), (3, 10)], c.WHITE),
            _body([(-5, -28), (-5, 10), (-28, 10)], c.RED),
            _body(symmetric([(37, 17), (24, 34)]), c.WOOD),
        ],
        "lighthouse": [
            _body(symmetric([(11, -16), (20, 38)]), c.WHITE),
            _body(symmetric([(14, 2), (17, 20)]), c.RED),
            _body(box(-10, -30, 20, 14), c.GOLD),
            _body([(0, -43), (16, -30), (-16, -30)], c.RED),
        ],
        "anchor": pieces.anchor(c.DICE[4]),
        "wheel": tokens.role("helmsman"),
        "sun": [
            *(line([polar(30, angle), polar(41, angle)], orange, 6) for angle in range(0, 360, 36)),
            Circle(0, 0, 24, c.GOLD, c.INK, 3),
            _eye(-8, -5),
            _eye(8, -5),
            line(arc(13, 130, 230), c.INK, 3),
        ],
    }
