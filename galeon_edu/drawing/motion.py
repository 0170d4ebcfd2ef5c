"""The pieces between two scenes. A motion takes the share of its time gone, 0 to 1, and gives the moving layer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import pi, sin

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.scene import Scene, wake_line
from galeon_edu.drawing.sea import pawn_point
from galeon_edu.drawing.shapes import Circle, Group, Shape, between, polar
from galeon_edu.engine.chart import Pose
from galeon_edu.engine.dice import AHEAD, ANCHOR
from galeon_edu.engine.sailing import Penalty, Step

Motion = Callable[[float], list[Shape]]


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def gliding(scene: Scene, to: Pose) -> Motion:
    """The ship goes from where the scene has it to this pose, turning the short way."""
    assert scene.ship
    start, end, others = scene.galleon(scene.ship), scene.galleon(to), replace(scene, ship=None).pieces()
    turn = (end.angle - start.angle + 180) % 360 - 180
    sails = to.cell == scene.chart.ahead(*scene.ship)

    def frame(share: float) -> list[Shape]:
        x, y = between((start.x, start.y), (end.x, end.y), _eased(share))
        wake: list[Shape] = [wake_line((start.x, start.y), (x, y))] if sails else []
        return [*wake, start._replace(x=x, y=y, angle=start.angle + turn * _eased(share)), *others]

    return frame


def running(scene: Scene, step: Step) -> Motion:
    """One die: the ship glides, turns, drops anchor, or jolts against what stops it."""
    if not step.fault and step.die != ANCHOR:
        return gliding(scene, step.after)
    ship, others = scene.galleon(step.before), replace(scene, ship=None).pieces()

    def frame(share: float) -> list[Shape]:
        if not step.fault:
            dropped = Group(pieces.anchor(), ship.x + 32 * share, ship.y + 32 * share, scale=0.9 - 0.56 * share)
            return [*_ripples(ship.x, ship.y, share), ship, dropped, *others]
        x, y = polar(20 * sin(pi * share) if step.die == AHEAD else 0, ship.angle, ship.x, ship.y)
        return [ship._replace(x=x, y=y, angle=ship.angle + 9 * sin(6 * pi * share) * share), *others]

    return frame


def overboard(scene: Scene, penalty: Penalty) -> Motion:
    """The lost crate or card flies over the side, towards open water, and sinks."""
    assert scene.ship
    still = scene.pieces()
    if not penalty.lost:
        return lambda _: still
    thing = pieces.crate(penalty.lost) if penalty.kind == "good" else tokens.card(f"skill-{penalty.lost}")
    deck, (width, height) = layout.centre(scene.chart, scene.ship.cell), layout.size(scene.chart)
    water = deck[0] + (85 if deck[0] < width / 2 else -85), deck[1] + (70 if deck[1] + 120 < height else 0)

    def frame(share: float) -> list[Shape]:
        flight, sinking = min(share / 0.55, 1), max(share - 0.55, 0) / 0.45
        x, y = between(deck, water, flight)
        leap = sin(pi * flight)
        # It only tilts: a spinning plus would read as a times sign.
        falling = Group(thing, x, y - 55 * leap, 15 * leap, 0.5 + 0.3 * leap - 0.25 * sinking, 1 - sinking)
        return [*still, *(_ripples(*water, sinking) if sinking else []), falling]

    return frame


def walking(scene: Scene, paths: dict[str, Sequence[str]]) -> Motion:
    """Pawns hop along their paths of cells, all at once."""
    still = replace(scene, pawns={colour: cell for colour, cell in scene.pawns.items() if colour not in paths}).pieces()

    def frame(share: float) -> list[Shape]:
        shapes = list(still)
        for colour, path in paths.items():
            hop = min(int(share * (len(path) - 1)), len(path) - 2)
            part = share * (len(path) - 1) - hop
            start, end = (pawn_point(scene.chart, colour, cell) for cell in path[hop : hop + 2])
            x, y = between(start, end, part)
            shapes.append(Group(pieces.pawn(colour), x, y - 14 * sin(pi * part)))
        return shapes

    return frame


def cheering(scene: Scene) -> Motion:
    """Stars burst from the ship."""
    assert scene.ship
    still, middle = scene.pieces(), layout.centre(scene.chart, scene.ship.cell)

    def frame(share: float) -> list[Shape]:
        points = (polar(25 + 105 * share**0.6, angle + 30 * share, *middle) for angle in range(0, 360, 45))
        return [*still, *(Group(tokens.star(), x, y, 180 * share, 0.4, 1 - share**3) for x, y in points)]

    return frame


def _ripples(x: float, y: float, share: float) -> list[Shape]:
    return [Group([Circle(x, y, 14 + radius * share, None, c.WHITE, 6) for radius in (22, 46)], alpha=1 - share)]
