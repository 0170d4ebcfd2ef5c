"""A bar chart, as shapes, so that it also prints."""

from collections.abc import Sequence
from math import ceil

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.shapes import Picture, Poly, Shape, Text, box, line

WIDTH, HEIGHT = 640, 340
_SIDE, _TOP, _BOTTOM = 24, 64, 44


def bar_chart(
    bars: Sequence[tuple[str, float]],
    title: str = "",
    level: float | None = None,
    point: str = ".",
    lit: int | None = None,
) -> Picture:
    """`level` draws a dashed line at that height; `point` is the language's decimal sign; bar `lit` is gold."""
    heights = [0, level or 0, *(value for _, value in bars)]
    low, span = min(heights), (max(heights) - min(heights)) or 1
    pitch = (WIDTH - 2 * _SIDE) / max(len(bars), 1)

    def y(value: float) -> float:
        return HEIGHT - _BOTTOM - (value - low) / span * (HEIGHT - _TOP - _BOTTOM)

    numbers = [f"{value:.0f}" if abs(value) >= 1000 else f"{value:.3g}".replace(".", point) for _, value in bars]
    shapes: list[Shape] = [Poly(box(0, 0, WIDTH, HEIGHT, 12), c.WHITE), Text(WIDTH / 2, 22, title[:52], 19, c.INK)]
    rows = []
    for texts in (numbers, [label[:16] for label, _ in bars]):
        widest = 0.72 * max(map(len, texts), default=1) or 1
        size = max(11, min(18, pitch / widest))
        rows.append((texts, size, ceil(size * widest / pitch - 0.01)))  # where they would collide, every nth
    for place, (_, value) in enumerate(bars):
        x, top = _SIDE + pitch * (place + 0.5), min(y(value), y(0))
        fill, edge = (c.GOLD, 4) if place == lit else (c.SEA_LINE, 1.5)
        shapes.append(Poly(box(x - pitch * 0.38, top, pitch * 0.76, abs(y(value) - y(0))), fill, c.INK, edge))
        for (texts, size, every), height in zip(rows, (top - 13, HEIGHT - _BOTTOM / 2), strict=True):
            if place % every == 0:
                shapes.append(Text(x, height, texts[place], size, c.INK))
    shapes.append(line([(_SIDE, y(0)), (WIDTH - _SIDE, y(0))], c.INK, 2.5))
    if level is not None:
        shapes.append(line([(_SIDE, y(level)), (WIDTH - _SIDE, y(level))], c.RED, 2.5, (9, 8)))
    return Picture(WIDTH, HEIGHT, shapes)
