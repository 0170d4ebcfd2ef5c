"""What only a whole game shows: dice with pips, the bot, the jobs, and the motions of a roll, a card and a trade."""

from collections.abc import Sequence
from functools import cache, partial

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Circle, Group, Path, Point, Poly, Shape, between, box, line, polar
from galeon_edu.drawing.timeline import Motion, Placing, moving, resting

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


@cache
def job(name: str) -> list[Shape]:
    """A role's sign, the lookout's spyglass, the mate's tick, the boatswain's sabres, or an adviser's bubble."""
    if name == "lookout":
        tubes = ((-46, 9, c.GOLD), (-20, 13, c.WOOD), (10, 18, c.GOLD))
        return [Group([Poly(box(x, -half, 34, 2 * half, 3), fill, c.INK, 4) for x, half, fill in tubes], angle=-30)]
    if name == "mate":
        return [Group(pieces.tick(), scale=1.9)]
    if name == "adviser":
        bubble = Path("M-40 -34L40 -34L40 18L-4 18L-26 40L-22 18L-40 18Z", c.WHITE, c.INK, 5)
        return [bubble, *(Circle(x, -8, 6, c.INK) for x in (-20, 0, 20))]
    return tokens.role("crew" if name == "boatswain" else name)


@cache
def card_back() -> list[Shape]:
    rose = [polar(9 if step % 2 else 27, step * 45) for step in range(8)]
    return [
        Poly(box(-38, -47, 76, 94, 9), c.DICE[4], c.INK, 4),
        Poly(box(-31, -40, 62, 80, 5), None, c.GOLD, 2),
        Circle(0, 0, 19, None, c.WHITE, 2.5),
        Poly(rose, c.GOLD, c.INK, 1.5),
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


def rolling(scene: Scene, dice: Sequence[int]) -> Motion:
    """A captain's dice tumble into a row beside the ship."""
    assert scene.ship

    def tumble(at: Point, share: float) -> Placing:
        left = max(1 - share / 0.4, 0) ** 2
        return *at, -400 * left, 0.9 - 0.6 * left

    row = _row_near(scene, layout.centre(scene.chart, scene.ship.cell), len(dice), 95)
    thrown = (moving(tokens.die(face), partial(tumble, at), 15) for face, at in zip(dice, row, strict=True))
    return [*resting(scene.pieces()), *thrown]


def _row_near(scene: Scene, deck: Point, count: int, pitch: float) -> list[Point]:
    """Places in a row above the ship, or below it at the chart's top, that stay on the chart."""
    width, half = layout.size(scene.chart)[0], pitch * (count - 1) / 2
    middle = min(max(deck[0], half + 50), width - half - 50)
    y = deck[1] + (-100 if deck[1] > 150 else 100)
    return [(middle - half + pitch * place, y) for place in range(count)]
