"""The ipycanvas on which a board's pieces stand and move. The sea under it is part of the page."""

from collections.abc import Sequence

from galeon_edu.drawing import layout
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Shape
from galeon_edu.drawing.timeline import Act
from galeon_edu.hosts.notebook.painter import batch, new_canvas, paint
from galeon_edu.hosts.notebook.sprites import Sprite, sprite_for

PIXELS = 1000  # about twice its size on a laptop, to stay sharp; square, so that no chart makes it resize


class PiecesCanvas:
    def __init__(self) -> None:
        self.widget = new_canvas(PIXELS, PIXELS)
        self._resting: tuple[Sequence[Shape], float] | None = None  # the pieces, and their scale
        self._act: Act | None = None
        self._sprites: list[Sprite] = []

    def show(self, scene: Scene) -> None:
        if (resting := (scene.pieces(), _scale(scene))) != self._resting:
            self._resting, self._act = resting, None
            self.repaint()

    def repaint(self) -> None:
        if self._resting:
            with batch():
                self.widget.clear()
                paint(self.widget, *self._resting)

    def frame(self, act: Act, time: float, wait: float) -> None:
        """Stamp the pieces as they are at this share of the act, and have the browser wait so many seconds."""
        scale = _scale(act.scene)
        if act is not self._act:
            self._resting, self._act, self._sprites = None, act, [sprite_for(track, scale) for track in act.motion]
        self.widget.clear()
        for sprite, track in zip(self._sprites, act.motion, strict=True):
            sprite.stamp(self.widget, track.at(time), scale)
        self.widget.reset_transform()
        if wait:
            self.widget.sleep(round(wait * 1000))


def _scale(scene: Scene) -> float:
    return PIXELS / max(layout.size(scene.chart))
