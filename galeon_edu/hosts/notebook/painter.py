"""The painter for an ipycanvas canvas."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from math import radians, tau
from typing import Any

from ipycanvas import Canvas, hold_canvas
from ipycanvas.canvas import _CANVAS_MANAGER
from ipywidgets import Layout

from galeon_edu.drawing.shapes import BASELINE, FONT, Circle, Group, Path, Poly, Shape, Text, strokes

_layout = cache(Layout)
_PEN = {"M": "move_to", "L": "line_to", "Q": "quadratic_curve_to", "C": "bezier_curve_to", "Z": "close_path"}


def new_canvas(width: int, height: int) -> Any:
    return Canvas(width=width, height=height, layout=_layout(), _send_client_ready_event=False)


@contextmanager
def batch() -> Iterator[None]:
    """All that is painted inside goes in one message."""
    # ipycanvas names a canvas only when it changes, so a reloaded page would never learn which one is meant.
    _CANVAS_MANAGER._current_canvas = None
    with hold_canvas():
        yield


def paint(canvas: Any, shapes: Iterable[Shape], scale: float) -> None:
    """Call it inside `batch()`."""
    canvas.save()
    canvas.scale(scale)
    canvas.line_cap = canvas.line_join = "round"
    _Brush(canvas, 1).paint(shapes)
    canvas.restore()


class _Brush:
    """Remembers the styles it has set, since setting one is the dearest part of painting."""

    def __init__(self, canvas: Any, alpha: float) -> None:
        self.canvas, self.alpha = canvas, alpha
        self.styles: dict[str, object] = {}

    def use(self, **styles: object) -> None:
        for name, value in styles.items():
            if self.styles.get(name) != value:
                self.styles[name] = value
                setattr(self.canvas, name, value)

    def paint(self, shapes: Iterable[Shape]) -> None:
        canvas = self.canvas
        for shape in shapes:
            match shape:
                case Poly(points, closed=closed, dash=dash):
                    canvas.begin_path()
                    for x, y in points:
                        canvas.line_to(round(x, 1), round(y, 1))
                    if closed:
                        canvas.close_path()
                    self._ink(shape, dash)
                case Path(data):
                    canvas.begin_path()
                    for command, points in strokes(data):
                        getattr(canvas, _PEN[command])(*(int(n) if n % 1 == 0 else n for at in points for n in at))
                    self._ink(shape, ())
                case Circle(x, y, radius):
                    canvas.begin_path()
                    canvas.arc(x, y, radius, 0, tau)
                    self._ink(shape, ())
                case Text(x, y, text, size, fill, align):
                    self.use(font=f"bold {size:.0f}px {FONT}", text_align=align, fill_style=fill)
                    canvas.fill_text(text, x, y + size * BASELINE)
                case Group():
                    self._group(shape)

    def _group(self, group: Group) -> None:
        canvas, brush = self.canvas, _Brush(self.canvas, self.alpha * group.alpha)
        canvas.save()
        canvas.translate(group.x, group.y)
        if group.angle:
            canvas.rotate(radians(group.angle))
        if group.scale != 1:
            canvas.scale(group.scale)
        brush.styles = dict(self.styles)
        if group.alpha != 1:
            brush.use(global_alpha=brush.alpha)
        brush.paint(group.shapes)
        canvas.restore()

    def _ink(self, shape: Poly | Path | Circle, dash: tuple[float, ...]) -> None:
        if shape.fill:
            self.use(fill_style=shape.fill)
            self.canvas.fill()
        if shape.stroke:
            self.use(stroke_style=shape.stroke, line_width=shape.width)
            if dash:
                self.canvas.set_line_dash(list(dash))
            self.canvas.stroke()
            if dash:
                self.canvas.set_line_dash([])
