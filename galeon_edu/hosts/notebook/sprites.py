"""Each moving piece is painted once on a small canvas. A frame then only stamps it, in a hundred bytes."""

from collections import OrderedDict
from collections.abc import Sequence
from math import ceil, cos, floor, radians, sin
from typing import Any

from galeon_edu.drawing.shapes import Group, Shape, extent
from galeon_edu.drawing.timeline import Track
from galeon_edu.hosts.notebook.painter import batch, new_canvas, paint

_MOST_KEPT = 96
_MOST_SHARP = 5  # pixels to a unit


class Sprite:
    def __init__(self, shapes: Sequence[Shape], sharp: int) -> None:
        left, top, right, bottom = extent(shapes)
        self.shapes, self.sharp = shapes, sharp
        self.left, self.top = floor(left * sharp) - 1, floor(top * sharp) - 1
        self.canvas = new_canvas(ceil(right * sharp) + 1 - self.left, ceil(bottom * sharp) + 1 - self.top)
        self.paint()

    def paint(self) -> None:
        self.canvas.clear()
        paint(self.canvas, [Group(self.shapes, -self.left / self.sharp, -self.top / self.sharp)], self.sharp)

    def stamp(self, canvas: Any, placed: Group, scale: float) -> None:
        """It leaves the canvas's transform changed."""
        if placed.alpha < 0.01 or placed.scale <= 0:
            return
        size = placed.scale * scale / self.sharp
        along, across = (round(size * turn(radians(placed.angle)), 3) for turn in (cos, sin))
        canvas.set_transform(along, across, -across, along, round(placed.x * scale, 1), round(placed.y * scale, 1))
        if faint := placed.alpha < 0.99:
            canvas.global_alpha = round(placed.alpha, 2)
        canvas.draw_image(self.canvas, self.left, self.top)
        if faint:
            canvas.global_alpha = 1


_kept: OrderedDict[tuple[str, int], Sprite] = OrderedDict()  # for all of a kernel's boards; the last used last


def sprite_for(track: Track, scale: float) -> Sprite:
    sharp = max(1, min(ceil(scale * max(key.scale for key in track.keys)), _MOST_SHARP))
    name = repr(track.shapes), sharp
    _kept[name] = sprite = _kept.pop(name, None) or Sprite(track.shapes, sharp)
    if len(_kept) > _MOST_KEPT:
        _kept.popitem(last=False)[1].canvas.close()
    return sprite


def repaint_sprites() -> None:
    with batch():
        for sprite in _kept.values():
            sprite.paint()
