"""A race's ships on one chart. Each has its own sails and number, and keeps to its own corner of a cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import galleon
from galeon_edu.drawing.art.outfits import Dress
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Circle, Group, Point, Shape, Text, between, polar
from galeon_edu.drawing.timeline import Key, Motion, Placing, Track, moving
from galeon_edu.engine.chart import Pose

SAILS = (c.GOLD, c.PINK, "#7dbcf5", "#6fdc8c", "#c9a2f5", c.WHITE)
_SIZE, _APART = 0.85, 27


@cache
def number(racer: int) -> list[Shape]:
    return [Circle(0, 0, 19, SAILS[racer], c.INK, 3), Text(0, 0, str(racer + 1), 25, c.INK)]


@cache
def from_side(racer: int) -> list[Shape]:
    return galleon.from_side(_dress(racer))


def _dress(racer: int) -> Dress:
    return Dress(flag=SAILS[racer], sails=(SAILS[racer], None))


@dataclass(frozen=True)
class Fleet(Scene):
    ships: tuple[Pose, ...] = ()

    def pieces(self) -> list[Shape]:
        return [track.at(0) for track in self.sailing([[pose] for pose in self.ships])]

    def sailing(self, routes: Sequence[Sequence[Pose]]) -> Motion:
        """Each ship goes through its poses, all in the same time. The numbers lie on top."""
        hulls, numbers = [], []
        for racer, route in enumerate(routes):
            stretches = list(pairwise(route)) or [(route[0], route[0])]
            for place, (before, after) in enumerate(stretches):
                ship = galleon.afloat(_dress(racer), layout.angle(self.chart, after.heading))
                start, end = place / len(stretches), (place + 1) / len(stretches)
                hulls.append(moving(ship, partial(self._between, racer, before, after), 1, start, end))
            places = [route[0], *(after for _, after in stretches)]
            keys = [Key(place / len(stretches), *self._berth(racer, pose.cell)) for place, pose in enumerate(places)]
            numbers.append(Track([Group(number(racer), 0, 24, scale=0.75)], keys))
        return [*hulls, *numbers]

    def _between(self, racer: int, before: Pose, after: Pose, share: float) -> Placing:
        return *between(self._berth(racer, before.cell), self._berth(racer, after.cell), share), 0, _SIZE

    def _berth(self, racer: int, cell: str) -> Point:
        return polar(_APART, 360 * racer / len(self.ships) - 45, *layout.centre(self.chart, cell))
