"""Motion as data: tracks of shapes with keyframes, act after act. Every host plays the same timeline."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Group, Shape

Placing = tuple[float, ...]  # x and y, then if wanted the angle, the scale and the opacity

_serials = count(1)


class Key(NamedTuple):
    time: float  # a share of the act, 0 to 1; two keys at one time make a jump
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    alpha: float = 1


class Track(NamedTuple):
    """Between two keys the shapes move evenly. Keys run from time 0 to 1, and a lone key stands still."""

    shapes: Sequence[Shape]
    keys: Sequence[Key]

    def at(self, time: float) -> Group:
        following = bisect_right(self.keys, time, key=lambda key: key.time)
        if following == len(self.keys):
            return Group(self.shapes, *self.keys[-1][1:])
        start, end = self.keys[following - 1 : following + 1]
        share = (time - start.time) / (end.time - start.time)
        return Group(self.shapes, *(old + (new - old) * share for old, new in zip(start[1:], end[1:], strict=True)))


Motion = Sequence[Track]  # the lowest first


class Act(NamedTuple):
    """The tracks take the place of the scene's pieces."""

    scene: Scene
    motion: Motion
    seconds: float
    sound: str = ""  # heard as it begins; the names are in ui/static/sound.js


@dataclass(eq=False)
class Timeline:
    """Acts are made when they are asked for, so a long voyage costs no more to start than a short one."""

    length: int
    act: Callable[[int], Act]
    on_cue: Callable[[int], object]  # told how many acts are over; it may not hear of each
    rate: float = 1
    done: int = 0
    serial: int = field(default_factory=lambda: next(_serials))

    def cue(self, done: int) -> bool:
        """False for a cue that is late, repeated or past the end."""
        if not self.done < done <= self.length:
            return False
        self.done = done
        self.on_cue(done)
        return True


def moving(
    shapes: Sequence[Shape], placing: Callable[[float], Placing], steps: int = 8, start: float = 0, end: float = 1
) -> Track:
    """`placing` is sampled from 0 to 1 between the times `start` and `end`. Outside them nothing shows."""
    keys = [Key(start + (end - start) * step / steps, *placing(step / steps)) for step in range(steps)]
    keys.append(Key(end, *placing(1)))
    before = [keys[0]._replace(time=time, alpha=0) for time in (0, start) if start > 0]
    after = [keys[-1]._replace(time=time, alpha=0) for time in (end, 1) if end < 1]
    return Track(shapes, [*before, *keys, *after])


def resting(shapes: Iterable[Shape], start: float = 0, end: float = 1) -> list[Track]:
    def rest(group: Group) -> Track:
        if (start, end) == (0, 1):
            return Track(group.shapes, [Key(0, *group[1:])])
        return moving(group.shapes, lambda _: group[1:], 1, start, end)

    return [rest(shape if isinstance(shape, Group) else Group([shape])) for shape in shapes]
