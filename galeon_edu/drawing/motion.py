"""How the pieces get from one scene to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import pi, sin

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import islets, layout, patrols
from galeon_edu.drawing.art import loads, pieces, tokens
from galeon_edu.drawing.reckoning import plate
from galeon_edu.drawing.scene import ANCHOR_BADGE, Scene, wake_line
from galeon_edu.drawing.shapes import Circle, Group, Point, between, polar
from galeon_edu.drawing.timeline import Motion, Placing, Track, moving, resting
from galeon_edu.engine.chart import Pose
from galeon_edu.engine.dice import AHEAD, ANCHOR
from galeon_edu.engine.sailing import Penalty, Step

_FRESH_WAKE = wake_line((0, 0), (0, -75)).shapes
_WAKE_HIDDEN = 0.45  # at this moment of a glide the hull covers it, so it is never seen to appear
_RIPPLE = [Circle(0, 0, radius, None, c.WHITE, 7) for radius in (36, 60)]


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def gliding(scene: Scene, to: Pose) -> Motion:
    """The ship goes from where the scene has it to this pose, turning the short way."""
    assert scene.ship
    chart, (start, end) = scene.chart, (layout.centre(scene.chart, pose.cell) for pose in (scene.ship, to))
    angle = layout.angle(chart, scene.ship.heading)
    turn = (layout.angle(chart, to.heading) - angle + 180) % 360 - 180

    def glide(drawn: float, since: float, until: float, share: float) -> Placing:
        done = _eased(since + (until - since) * share)
        return *between(start, end, done), turn * (done - drawn)

    # A turning ship is drawn three times, and each picture leans a little either way to meet the next.
    views = ((0, 0, 0.33), (0.5, 0.33, 0.67), (1, 0.67, 1)) if turn else ((0, 0, 1),)
    ship = [
        moving(pieces.ship(scene.outfit, angle + turn * view[0]), partial(glide, *view), 3 if turn else 8, *view[1:])
        for view in views
    ]
    wake = [Group(_FRESH_WAKE, *start, angle)] if to.cell == chart.ahead(*scene.ship) else []
    return [*resting(wake, _WAKE_HIDDEN), *resting(replace(scene, anchored=False, fault=None).around_ship()), *ship]


def running(scene: Scene, step: Step) -> Motion:
    """One die: the ship glides, turns, drops anchor, or jolts against what stops it."""
    if scene.chart.patrols:
        return [*_patrolling(scene, step), *running(replace(scene, chart=replace(scene.chart, patrols={})), step)]
    if not step.fault and step.die != ANCHOR:
        return [*gliding(scene, step.after), *_taking(scene, step)]
    ship, others = scene.galleon(step.before), resting(scene.around_ship())
    deck, angle = (ship.x, ship.y), layout.angle(scene.chart, step.before.heading)

    def drop(share: float) -> Placing:
        return *between(deck, scene.berth("anchor"), min(2 * share, 1)), 0, 0.32 + 0.3 * sin(pi * share)

    def jolt(share: float) -> Placing:
        return *polar(20 * sin(pi * share) if step.die == AHEAD else 0, angle, *deck), 9 * sin(6 * pi * share) * share

    if step.fault:
        return [*others, moving(ship.shapes, jolt, 12)]
    if step.unloads:
        return [*others, *resting([ship]), moving(loads.COCONUT, partial(islets.toss, scene))]
    return [_ripples(deck), *others, moving(ANCHOR_BADGE, drop, 4), *resting([ship])]


def _patrolling(scene: Scene, step: Step) -> Motion:
    """The pirates keep pace with the ship, and each lights its next bead as it arrives."""
    after = scene.after(step)

    def sail(start: Placing, end: Placing, share: float) -> Placing:
        return tuple(old + (new - old) * _eased(share) for old, new in zip(start, end, strict=True))

    sailing = (
        moving(pieces.pawn(colour), partial(sail, scene.patrol_place(colour), after.patrol_place(colour)), 4)
        for colour in scene.chart.patrols
    )
    return [*sailing, *resting(patrols.beads_in_view(scene.chart, after.clock), 0.6)]


def _taking(scene: Scene, step: Step) -> list[Track]:
    """The sign that the ship sails into swells, and goes aboard."""
    if not step.sign:
        return []
    x, y = layout.centre(scene.chart, step.after.cell)

    def swell(share: float) -> Placing:
        return x, y, 0, 1 + 0.5 * sin(pi * share), 1 - share**4

    return [moving(plate(step.sign, scene.notation), swell, 6)]


def _under_ship(scene: Scene, *tracks: Track) -> Motion:
    return [*resting(scene.around_ship()), *tracks, *resting([scene.galleon(scene.ship)] if scene.ship else [])]


def overboard(scene: Scene, penalty: Penalty) -> Motion:
    """The lost crate or card flies over the side, towards open water, and sinks."""
    assert scene.ship and penalty.lost
    thing = pieces.crate(penalty.lost) if penalty.kind == "good" else tokens.card(f"skill-{penalty.lost}")
    deck, (width, height) = layout.centre(scene.chart, scene.ship.cell), layout.size(scene.chart)
    water = deck[0] + (85 if deck[0] < width / 2 else -85), deck[1] + (70 if deck[1] + 120 < height else 0)

    def fall(share: float) -> Placing:
        flight, sinking = min(share / 0.55, 1), max(share - 0.55, 0) / 0.45
        (x, y), leap = between(deck, water, flight), sin(pi * flight)
        # It only tilts: a spinning plus would read as a times sign.
        return x, y - 55 * leap, 15 * leap, 0.5 + 0.3 * leap - 0.25 * sinking, 1 - sinking

    return _under_ship(scene, _ripples(water, 0.55), moving(thing, fall, 20))


def walking(scene: Scene, paths: Mapping[str, Sequence[str]]) -> Motion:
    """Pirates sail along their paths of cells, all at once."""

    def hop(colour: str, share: float) -> Placing:
        path = paths[colour]
        leg = min(int(share * (len(path) - 1)), len(path) - 2)
        part = share * (len(path) - 1) - leg
        start, end = (scene.pawn_place(colour, cell) for cell in path[leg : leg + 2])
        x, y, _, scale = (old + (new - old) * part for old, new in zip(start, end, strict=True))
        return x, y - 6 * sin(pi * part), 8 * sin(2 * pi * part), scale

    staying = {colour: cell for colour, cell in scene.pawns.items() if colour not in paths}
    hops = (moving(pieces.pawn(colour), partial(hop, colour), 4 * (len(path) - 1)) for colour, path in paths.items())
    return _under_ship(replace(scene, pawns=staying), *hops)


def cheering(scene: Scene) -> Motion:
    """A ring of stars bursts from the ship."""
    assert scene.ship
    middle = layout.centre(scene.chart, scene.ship.cell)
    ring = [Group(tokens.star(), *polar(130, angle), angle, 0.5) for angle in range(0, 360, 45)]
    burst = moving(ring, lambda share: (*middle, 40 * share, 0.2 + 0.8 * share**0.5, 1 - share**3))
    return _under_ship(scene, burst)


def _ripples(middle: Point, start: float = 0) -> Track:
    return moving(_RIPPLE, lambda share: (*middle, 0, 0.3 + 0.7 * share, 1 - share), 1, start)
