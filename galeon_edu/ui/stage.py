"""The chart on screen: three ipycanvas layers, of which only the changed ones are repainted."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from time import monotonic

from ipycanvas import Canvas, hold_canvas
from ipywidgets import Layout

from galeon_edu.drawing import layout
from galeon_edu.drawing.canvas import paint
from galeon_edu.drawing.motion import Motion
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Shape
from galeon_edu.ui.markup import Html, button, tag
from galeon_edu.words import Words

PIXELS = 1000  # about twice its size on a laptop, to stay sharp; square, so that no chart makes it resize
FRAME = 1 / 30
_PIECES = 2  # the top layer


class Stage:
    def __init__(self, number: int) -> None:
        self.number = number
        shared = Layout()
        self.layers = [
            Canvas(width=PIXELS, height=PIXELS, layout=shared, _send_client_ready_event=False) for _ in range(3)
        ]
        self.painted: list[Sequence[Shape]] = [[], [], []]
        self.scene: Scene | None = None
        self.scale = 1.0
        self._moving: object = None  # the animation that holds the top layer

    def view(self, scene: Scene, say: Words, pick: Callable[[str], object] | None = None, focus: bool = False) -> Html:
        """Paint the scene, and give its place on the page. With `pick`, every cell is a button.

        With `focus`, the ship's cell takes the focus when the focused control goes away.
        """
        self.show(scene)
        width, height = layout.size(scene.chart)
        canvases = " ".join(layer.model_id for layer in self.layers)
        layers = tag(".g-layers", data_canvases=canvases, role="img", aria_label=scene.describe(say))
        cells = self._cells(scene, say, pick, focus) if pick else None
        shape = f"--wide:{width:.1f};--high:{height:.1f};--side:{max(width, height):.1f}"
        return tag(".g-stage", layers, cells, data_id=f"stage-{self.number}", style=shape)

    def show(self, scene: Scene) -> None:
        if scene != self.scene:
            scale = PIXELS / max(layout.size(scene.chart))
            self.scene, rescaled, self.scale = scene, scale != self.scale, scale
            with self._batch():
                for layer, shapes in enumerate((scene.sea(), scene.marks(), scene.pieces())):
                    self._paint(layer, shapes, afresh=rescaled)
        elif not self._moving:
            self.frame(scene.pieces())

    def frame(self, shapes: Sequence[Shape]) -> None:
        with self._batch():
            self._paint(_PIECES, shapes)

    async def animate(self, motion: Motion, seconds: float) -> None:
        """Play a motion over the scene last shown. A slow machine drops frames and keeps the time."""
        self._moving = mine = object()
        began = monotonic()
        try:
            while True:
                share = min((monotonic() - began + FRAME) / seconds, 1)
                self.frame(motion(share))
                await asyncio.sleep(FRAME - (monotonic() - began) % FRAME)
                if share == 1:
                    return
        finally:
            if self._moving is mine:
                self._moving = None

    def rest(self) -> None:
        """Take the top layer back from an animation that has been cancelled."""
        self._moving = None

    def repaint(self) -> None:
        """A reloaded page has blank canvases."""
        with self._batch():
            for layer, shapes in enumerate(self.painted):
                self._paint(layer, shapes, afresh=True)

    @contextmanager
    def _batch(self) -> Iterator[None]:
        # ipycanvas names a canvas only when it changes, so a reloaded page would never learn which one is meant.
        self.layers[0]._canvas_manager._current_canvas = None
        with hold_canvas():
            yield

    def _paint(self, layer: int, shapes: Sequence[Shape], afresh: bool = False) -> None:
        before, self.painted[layer] = self.painted[layer], shapes
        if afresh or shapes[: len(before)] != before:
            self.layers[layer].clear()
            before = []
        if len(shapes) > len(before):
            paint(self.layers[layer], shapes[len(before) :], self.scale)

    def _cells(self, scene: Scene, say: Words, pick: Callable[[str], object], focus: bool) -> Html:
        chart = scene.chart
        width, height = layout.size(chart)
        first = scene.picked or (scene.ship.cell if scene.ship else "A1")

        def cell_button(cell: str) -> Html:
            x, y = layout.centre(chart, cell)
            label = say("stage-reef", cell=cell) if cell in chart.reefs and not scene.fog else cell
            if cell in chart.island_at:
                label = say("scene-island", island=chart.island_at[cell], cell=cell)
            place = f"left:{x / width:.2%};top:{y / height:.2%}"
            return button(
                f"cell-{cell}",
                partial(pick, cell),
                label=label,
                kind="g-cell",
                style=place,
                tabindex=0 if cell == first else -1,
                data_focus=focus and cell == first,
            )

        buttons = map(cell_button, chart.cells)
        return tag(
            f".g-cells.g-{chart.grid}", buttons, role="group", aria_label=say("stage-cells"), data_columns=chart.columns
        )
