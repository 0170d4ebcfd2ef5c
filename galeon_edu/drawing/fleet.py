"""A race's ships on one chart. Each has its own sails and number, and keeps to its own corner of a cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import galleon
from galeon_edu.drawing.art.outfits import Dress
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Circle, Point, Shape, Text, polar
from galeon_edu.drawing.timeline import Key, Motion, Track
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
        """Each ship goes through its poses, all in the same time. The numbers stay upright, and on top."""
        hulls, numbers = [], []
        for racer, route in enumerate(routes):
            angles = [layout.angle(self.chart, route[0].heading)]
            for before, after in pairwise(layout.angle(self.chart, pose.heading) for pose in route):
                angles.append(angles[-1] + (after - before + 180) % 360 - 180)
            keys = [
                Key(place / max(len(route) - 1, 1), *self._berth(racer, pose.cell), angle, _SIZE)
                for place, (pose, angle) in enumerate(zip(route, angles, strict=True))
            ]
            hulls.append(Track(galleon.from_above(_dress(racer)), keys))
            numbers.append(Track(number(racer), [key._replace(angle=0) for key in keys]))
        return [*hulls, *numbers]

    def _berth(self, racer: int, cell: str) -> Point:
        return polar(_APART, 360 * racer / len(self.ships) - 45, *layout.centre(self.chart, cell))
