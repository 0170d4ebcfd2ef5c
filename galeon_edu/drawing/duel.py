"""A duel as a scene that covers the chart: two ships, the crew's fighter against Muddle, and their dice."""

from collections.abc import Sequence
from functools import cache, partial
from math import pi, sin

from galeon_edu.drawing import acts, layout
from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import galleon, people, pieces, tokens
from galeon_edu.drawing.art.outfits import Dress
from galeon_edu.drawing.art.portraits import portrait
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Circle, Group, Path, Picture, Point, Poly, Shape, Text, between, box, placed
from galeon_edu.drawing.timeline import Motion, Placing, Track, moving, resting
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.events import Duelled
from galeon_edu.engine.pirates import PIRATE_DUEL_DICE

# The scene is laid out in a square of this side, around the origin.
_SIDE = 700
_OURS, _THEIRS = -185, 185
_SHIPS, _HORIZON, _FIGHTERS, _DICE, _TOTALS = -150, -50, 45, 185, 290
_CREW_ROLLED, _PIRATES_ROLLED, _SETTLED = 0.2, 0.45, 0.55  # shares of the act
_MOST_COINS = 8


def standoff(chart: Chart, colour: str, fighter: str | None, dice: int) -> Picture:
    """Before the dice are thrown. `fighter` is a player's picture."""
    width, height = layout.size(chart)
    tracks = [*_setting(chart, fighter, dice, resting([_pirate_ship(colour)])), *resting([_delta("worried"), _SABRES])]
    return Picture(width, height, [_fitted(chart, track).at(0) for track in tracks])


def duelling(scene: Scene, duel: Duelled, fighter: str | None) -> Motion:
    """The crew throws, then the pirates, and the totals are compared. A ship sinks, or the coins are carried off."""
    ship = _pirate_ship(duel.colour)

    def sink(share: float) -> Placing:
        return ship.x, ship.y + 250 * share**2, -35 * share, ship.scale, 1 - share**8

    def clash(share: float) -> Placing:
        return _SABRES.x, _SABRES.y, 22 * sin(9 * pi * share), _SABRES.scale

    def carry_off(share: float) -> Placing:
        x, y = between((_OURS, _SHIPS + 50), (_THEIRS, _FIGHTERS), share)
        return x, y - 130 * sin(pi * share), 0, 0.7

    pirates = resting([ship])
    if duel.winner == "crew":
        pirates = [*resting([ship], end=_SETTLED), moving(ship.shapes, sink, 8, _SETTLED, 0.95)]
    mood = {"crew": "cheering", "pirates": "worried", None: "calm"}[duel.winner]
    relation = {"crew": ">", "pirates": "<", None: "="}[duel.winner]
    tracks = [
        *_setting(scene.chart, fighter, len(duel.crew), pirates),
        *resting([_delta("worried")], end=_SETTLED),
        *resting(
            [_delta(mood), Group([Circle(0, 0, 48, c.WHITE, c.INK, 4), Text(0, -3, relation, 76, c.INK)], 0, _TOTALS)],
            _SETTLED,
        ),
        moving(_SABRES.shapes, clash, 36, end=_SETTLED),
        *_throw(duel.crew, _OURS, 0, _CREW_ROLLED),
        *_throw(duel.pirates, _THEIRS, _PIRATES_ROLLED - _CREW_ROLLED, _PIRATES_ROLLED),
    ]
    if duel.winner:
        tracks += resting(
            [Group(tokens.star(), (_OURS if duel.winner == "crew" else _THEIRS) * 0.4, _FIGHTERS)], _SETTLED
        )
    for place in range(min(duel.coins_lost, _MOST_COINS)):
        start = _SETTLED + 0.03 * place
        tracks.append(moving(tokens.coin(), carry_off, 8, start, start + 0.2))
    return [_fitted(scene.chart, track) for track in tracks]


_SABRES = Group(tokens.role("crew"), 0, _FIGHTERS, scale=1.5)


def _delta(mood: str) -> Group:
    return Group(people.delta(mood), -285, _FIGHTERS + 15, scale=1.1)


def _setting(chart: Chart, fighter: str | None, dice: int, pirates: Motion) -> list[Track]:
    """The water is in front of the ships, so that one can sink."""
    width, height = (side / _scale(chart) for side in layout.size(chart))
    left, bottom = -width / 2, height / 2
    sky: list[Shape] = [Poly(box(left, -bottom, width, height, 18), c.CREAM), Circle(0, _HORIZON - 10, 95, c.GOLD)]
    water: list[Shape] = [
        Poly(box(left, _HORIZON, width, 60), c.SEA_LINE),
        Poly(box(left, _HORIZON + 20, width, bottom - _HORIZON - 20, 18), c.SEA_LINE),
        *(tokens.wave(x, _HORIZON, 35, c.WHITE, 7) for x in range(-315, 316, 70)),
    ]
    face = tokens.role("captain") if not fighter else acts.bot() if fighter == "bot" else portrait(f"{fighter}-round")
    front: list[Shape] = [
        Group(face, _OURS + 20, _FIGHTERS, scale=1.3),
        Group(people.muddle(), _THEIRS, _FIGHTERS, scale=1.75),
    ]
    for middle, count in ((_OURS, dice), (_THEIRS, PIRATE_DUEL_DICE)):
        front.append(Poly(box(middle - 125, _DICE - 62, 250, 212, 22), c.PAPER, c.WOOD_DARK, 5))
        front += [
            Poly(box(x - 42, y - 42, 84, 84, 16), None, c.WOOD, 4, dash=(10, 10)) for x, y in _places(middle, count)
        ]
    ours = Group(pieces.ship_from_side(), _OURS, _SHIPS, scale=3.1)
    return [*resting([Group(sky), ours]), *pirates, *resting([Group([*water, *front])])]


def _places(middle: float, count: int) -> list[Point]:
    return [(middle + 112 * (place - (count - 1) / 2), _DICE) for place in range(count)]


def _throw(dice: Sequence[int], middle: float, start: float, end: float) -> list[Track]:
    def tumble(to: Point, share: float) -> Placing:
        x, y = between((middle, _FIGHTERS), to, share)
        return x, y - 70 * abs(sin(2 * pi * share)) * (1 - share), 720 * (1 - share) ** 2, 0.4 + 0.6 * share

    tracks = []
    for face, to in zip(dice, _places(middle, len(dice)), strict=True):
        die = acts.pips(face, middle == _THEIRS)
        tracks += [moving(die, partial(tumble, to), 12, start, end), *resting([Group(die, *to)], end)]
    return [*tracks, *resting([Group([Text(0, 0, str(sum(dice)), 78, c.INK)], middle, _TOTALS)], end)]


@cache
def _pirate_ship(colour: str) -> Group:
    black = c.PIRATES["black"]
    ship = galleon.from_side(Dress(flag=black, sails=(c.PIRATES[colour], None), hull=("#4b4258", black)))
    ink = black if colour == "yellow" else c.WHITE
    skull = Group(pieces.skull(ink, c.PIRATES[colour]), 1, -3, scale=0.7)
    return Group([*map(_facing_left, ship), skull], _THEIRS, _SHIPS, scale=3.1)


def _facing_left(shape: Shape) -> Shape:
    if isinstance(shape, Group):
        return shape._replace(shapes=[*map(_facing_left, shape.shapes)], x=-shape.x, angle=-shape.angle)
    return shape._replace(data=placed(shape.data, across=-1)) if isinstance(shape, Path) else shape


def _scale(chart: Chart) -> float:
    return min(layout.size(chart)) / _SIDE


def _fitted(chart: Chart, track: Track) -> Track:
    (width, height), scale = layout.size(chart), _scale(chart)
    keys = [
        key._replace(x=width / 2 + key.x * scale, y=height / 2 + key.y * scale, scale=key.scale * scale)
        for key in track.keys
    ]
    return Track(track.shapes, keys)
