"""What only a whole game shows: dice with pips, the bot, and the motions of a card, a trade and a duel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from math import pi, sin

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Circle, Group, Point, Poly, Shape, Text, between, box, line
from galeon_edu.drawing.timeline import Motion, Placing, moving, resting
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
    width, height = layout.size(scene.chart)

    def turn(share: float) -> Placing:
        rise = 1 - (1 - min(share / 0.3, 1)) ** 2
        return width / 2, height / 2, 40 * (rise - 1), 0.3 + rise * min(width, height) / 290, min((1 - share) / 0.12, 1)

    return [*resting(scene.pieces()), moving(tokens.card(card), turn, 16)]


def trading(scene: Scene, given: Sequence[Sequence[Shape]], taken: Sequence[Sequence[Shape]]) -> Motion:
    """What the crew gives leaves the ship, and then what it takes comes aboard."""
    assert scene.ship
    deck, tracks = layout.centre(scene.chart, scene.ship.cell), resting(scene.pieces())

    def fly(to: Point, leaving: bool, share: float) -> Placing:
        out = min(1.5 * (share if leaving else 1 - share), 1)
        return *between(deck, to, out), 0, 0.6 * out

    for things, start in ((given[:_MOST_FLYING], 0), (taken[:_MOST_FLYING], 0.5)):
        for thing, to in zip(things, _row_near(scene, deck, len(things), 58), strict=True):
            tracks.append(moving(thing, partial(fly, to, not start), 3, start, start + 0.5))
    return tracks


def duelling(scene: Scene, duel: Duelled) -> Motion:
    """Sabres clash and the dice tumble. Then the pawn sinks, or the coins are carried off."""
    assert scene.ship
    deck = layout.centre(scene.chart, scene.ship.cell)
    colon: list[Shape] = [Text(0, 0, ":", 90, c.INK)]
    dice = [*map(pips, duel.crew), colon, *(pips(face, True) for face in duel.pirates)]
    row = _row_near(scene, deck, len(dice), 72)
    mat = Group([Poly(box(-44, -44, row[-1][0] - row[0][0] + 88, 88, 16), c.PAPER, c.RED, 5)], *row[0])
    afloat = {colour: cell for colour, cell in scene.pawns.items() if colour != duel.colour or duel.winner != "crew"}

    def shake(at: Point, scale: float, share: float) -> Placing:
        return *at, 25 * sin(7 * pi * share) * (1 - share), scale

    def carry_off(place: int, share: float) -> Placing:
        x, y = deck[0] + (-1) ** place * (60 + 22 * place) * share, deck[1] - 25 * sin(pi * share)
        return x, y, 0, 0.45, 1 - share**3

    def sink(share: float) -> Placing:
        return *deck, 540 * share, 1.8 - 1.6 * share, 1 - share**3

    tracks = [*resting(scene.pieces(), end=0.5), *resting(replace(scene, pawns=afloat).pieces(), 0.5), *resting([mat])]
    for die, at in zip(dice, row, strict=True):
        tracks += [moving(die, partial(shake, at, 0.7), 14, end=0.5), *resting([Group(die, *at, scale=0.7)], 0.5)]
    tracks.append(moving(tokens.role("crew"), partial(shake, deck, 1.2), 14, end=0.5))
    if duel.winner == "crew":
        tracks.append(moving(pieces.pawn(duel.colour), sink, start=0.5))
    coins = range(min(duel.coins_lost, _MOST_FLYING))
    return tracks + [moving(tokens.coin(), partial(carry_off, place), start=0.5) for place in coins]


def _row_near(scene: Scene, deck: Point, count: int, pitch: float) -> list[Point]:
    """Places in a row above the ship, or below it at the chart's top, that stay on the chart."""
    width, half = layout.size(scene.chart)[0], pitch * (count - 1) / 2
    middle = min(max(deck[0], half + 50), width - half - 50)
    y = deck[1] + (-100 if deck[1] > 150 else 100)
    return [(middle - half + pitch * place, y) for place in range(count)]
