"""What only a whole game shows: dice with pips, the bot, and the motions of a card, a trade and a duel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import pi, sin

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.motion import Motion
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Circle, Group, Point, Poly, Shape, Text, between, box, line
from galeon_edu.engine.events import Duelled

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_MOST_FLYING = 8


@cache
def pips(face: int, dark: bool = False) -> list[Shape]:
    """A die that is only a number, 1 to 6. The pirates' are dark."""
    spots = _CORNERS[: face // 2 * 2] + [(0, 0)] * (face % 2) + [(-1, 0), (1, 0)] * (face == 6)
    fill, ink = (c.PIRATES["black"], c.WHITE) if dark else (c.WHITE, c.INK)
    return [Poly(box(-44, -44, 88, 88, 16), fill, c.INK, 5), *(Circle(22 * x, 23 * y, 9, ink) for x, y in spots)]


@cache
def bot() -> list[Shape]:
    eyes = [Circle(x, -1, radius, fill) for x in (-12, 12) for radius, fill in ((8, c.WHITE), (4, c.INK))]
    return [
        Circle(0, 0, 47, c.FOG, c.ROCK, 4),
        line([(0, -18), (0, -31)], c.INK, 4),
        Circle(0, -33, 6, c.RED),
        line([(-33, 5), (33, 5)], c.INK, 11),
        Poly(box(-27, -18, 54, 48, 10), c.SEA_LINE, c.INK, 3),
        *eyes,
        line([(-11, 18), (11, 18)], c.INK, 4),
    ]


def turning_over(scene: Scene, card: str) -> Motion:
    """A fate card turns face up over the middle of the chart."""
    still, (width, height) = scene.pieces(), layout.size(scene.chart)

    def frame(share: float) -> list[Shape]:
        rise = 1 - (1 - min(share / 0.3, 1)) ** 2
        size, alpha = 0.3 + rise * min(width, height) / 290, min((1 - share) / 0.12, 1)
        return [*still, Group(tokens.card(card), width / 2, height / 2, 40 * (rise - 1), size, alpha)]

    return frame


def trading(scene: Scene, given: Sequence[Sequence[Shape]], taken: Sequence[Sequence[Shape]]) -> Motion:
    """What the crew gives leaves the ship, and then what it takes comes aboard."""
    assert scene.ship
    still, deck = scene.pieces(), layout.centre(scene.chart, scene.ship.cell)

    def frame(share: float) -> list[Shape]:
        things = (given if share < 0.5 else taken)[:_MOST_FLYING]
        out = min(1.5 * (1 - abs(2 * share - 1)), 1)
        row = _row_near(scene, deck, len(things), 58)
        flying = (Group(thing, *between(deck, to, out), scale=0.6 * out) for thing, to in zip(things, row, strict=True))
        return [*still, *(flying if out else ())]

    return frame


def duelling(scene: Scene, duel: Duelled) -> Motion:
    """Sabres clash and the dice tumble. Then the pawn sinks, or the coins are carried off."""
    assert scene.ship
    deck = layout.centre(scene.chart, scene.ship.cell)
    colon: list[Shape] = [Text(0, 0, ":", 90, c.INK)]
    dice = [*map(pips, duel.crew), colon, *(pips(face, True) for face in duel.pirates)]
    row = _row_near(scene, deck, len(dice), 72)
    mat = Poly(box(row[0][0] - 44, row[0][1] - 44, row[-1][0] - row[0][0] + 88, 88, 16), c.PAPER, c.RED, 5)
    afloat = {colour: cell for colour, cell in scene.pawns.items() if colour != duel.colour or duel.winner != "crew"}
    before, after = scene.pieces(), replace(scene, pawns=afloat).pieces()

    def frame(share: float) -> list[Shape]:
        shake, end = 25 * sin(14 * pi * share) * max(1 - 2 * share, 0), max(2 * share - 1, 0)
        shapes = [*(after if end else before), mat]
        shapes += [Group(die, *at, shake, 0.7) for die, at in zip(dice, row, strict=True)]
        if not end:
            return [*shapes, Group(tokens.role("crew"), *deck, shake, 1.2)]
        if duel.winner == "crew":
            shapes.append(Group(pieces.pawn(duel.colour), *deck, 540 * end, 1.8 - 1.6 * end, 1 - end**3))
        for place in range(min(duel.coins_lost, _MOST_FLYING)):
            x, y = deck[0] + (-1) ** place * (60 + 22 * place) * end, deck[1] - 25 * sin(pi * end)
            shapes.append(Group(tokens.coin(), x, y, 0, 0.45, 1 - end**3))
        return shapes

    return frame


def _row_near(scene: Scene, deck: Point, count: int, pitch: float) -> list[Point]:
    """Places in a row above the ship, or below it at the chart's top, that stay on the chart."""
    width, half = layout.size(scene.chart)[0], pitch * (count - 1) / 2
    middle = min(max(deck[0], half + 50), width - half - 50)
    y = deck[1] + (-100 if deck[1] > 150 else 100)
    return [(middle - half + pitch * place, y) for place in range(count)]
