"""A board in a notebook: three ipycanvas layers, of which only the changed ones are repainted."""

from collections.abc import Sequence

from galeon_edu.drawing import layout
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Shape
from galeon_edu.drawing.timeline import Act
from galeon_edu.hosts.notebook.painter import batch, new_canvas, paint
from galeon_edu.hosts.notebook.sprites import Sprite, sprite_for

PIXELS = 1000  # about twice its size on a laptop, to stay sharp; square, so that no chart makes it resize
_PIECES = 2  # the top layer


class Layers:
    def __init__(self) -> None:
        self.canvases = [new_canvas(PIXELS, PIXELS) for _ in range(3)]
        self.scene: Scene | None = None  # if it is at rest
        self._painted: list[Sequence[Shape] | None] = [[], [], []]  # None for a frame of a motion
        self._scale = 1.0
        self._act: Act | None = None
        self._sprites: list[Sprite] = []

    def show(self, scene: Scene) -> None:
        if scene != self.scene:
            with batch():
                self._backdrop(scene)
                self._paint(_PIECES, scene.pieces())
            self.scene, self._act = scene, None

    def frame(self, act: Act, time: float, wait: float) -> None:
        """Stamp the pieces as they are at this share of the act, and have the browser wait so many seconds."""
        if act is not self._act:
            self._backdrop(act.scene)
            self._act, self._sprites = act, [sprite_for(track, self._scale) for track in act.motion]
        self.scene = self._painted[_PIECES] = None
        top = self.canvases[_PIECES]
        top.clear()
        for sprite, track in zip(self._sprites, act.motion, strict=True):
            sprite.stamp(top, track.at(time), self._scale)
        top.reset_transform()
        if wait:
            top.sleep(round(wait * 1000))

    def repaint(self) -> None:
        with batch():
            for layer, shapes in enumerate(self._painted):
                self._painted[layer] = None
                self._paint(layer, shapes or [])

    def _backdrop(self, scene: Scene) -> None:
        if (scale := PIXELS / max(layout.size(scene.chart))) != self._scale:
            self._scale, self._painted = scale, [None if shapes != [] else [] for shapes in self._painted]
        self._paint(0, scene.sea())
        self._paint(1, scene.marks())

    def _paint(self, layer: int, shapes: Sequence[Shape]) -> None:
        before, self._painted[layer] = self._painted[layer], shapes
        if before is None or shapes[: len(before)] != before:
            self.canvases[layer].clear()
            before = []
        if len(shapes) > len(before):
            paint(self.canvases[layer], shapes[len(before) :], self._scale)
