"""The painter for still pictures, and for boards on a web page."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from galeon_edu.drawing.shapes import BASELINE, FONT, Circle, Group, Path, Picture, Poly, Shape, Text


def svg(picture: Picture, description: str = "", width: float | None = None) -> str:
    """Without a description the picture is decoration, and screen readers pass over it."""
    return svg_around(elements(picture.shapes), picture.width, picture.height, description, width)


def svg_around(inside: str, wide: float, high: float, description: str = "", width: float | None = None) -> str:
    label = f'role="img" aria-label="{_text(description)}"' if description else 'aria-hidden="true"'
    size = f' width="{width:.0f}" height="{width * high / wide:.0f}"' if width else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_n(wide)} {_n(high)}"{size} {label} '
        f'fill="none" stroke-linecap="round" stroke-linejoin="round">{inside}</svg>'
    )


def elements(shapes: Iterable[Shape]) -> str:
    return "".join(map(_element, shapes))


def _text(text: str) -> str:
    """XML cannot hold a control character, even escaped."""
    return escape("".join(char if char.isprintable() or char == "\u00a0" else " " for char in text))


@lru_cache(maxsize=4096)
def _n(number: float) -> str:
    return f"{round(number, 1) + 0:g}"


def _ink(shape: Poly | Path | Circle) -> str:
    fill = f' fill="{shape.fill}"' if shape.fill else ""
    return fill + (f' stroke="{shape.stroke}" stroke-width="{_n(shape.width)}"' if shape.stroke else "")


def _element(shape: Shape) -> str:
    match shape:
        case Poly(points, closed=closed, dash=dash):
            dashes = f' stroke-dasharray="{" ".join(map(_n, dash))}"' if dash else ""
            path = " ".join(f"{_n(x)} {_n(y)}" for x, y in points)
            return f'<path d="M{path}{"z" if closed else ""}"{_ink(shape)}{dashes}/>'
        case Path(data, stir=stir):
            stirred = f' class="g-stir-{stir}"' if stir else ""
            return f'<path d="{data}"{_ink(shape)}{stirred}/>'
        case Circle(x, y, radius):
            return f'<circle cx="{_n(x)}" cy="{_n(y)}" r="{_n(radius)}"{_ink(shape)}/>'
        case Text(x, y, text, size, fill, align):
            return (
                f'<text x="{_n(x)}" y="{_n(y + size * BASELINE)}" font-size="{_n(size)}" font-family="{FONT}" '
                f'font-weight="bold" text-anchor="{align.replace("center", "middle")}" fill="{fill}">'
                f"{_text(text)}</text>"
            )
        case Group(shapes, x, y, angle, scale, alpha):
            moves = [f"translate({_n(x)} {_n(y)})"] * bool(x or y) + [f"rotate({_n(angle)})"] * bool(angle)
            moves += [f"scale({scale:.3g})"] * (scale != 1)
            transform = f' transform="{" ".join(moves)}"' if moves else ""
            opacity = f' opacity="{alpha:.2g}"' if alpha != 1 else ""
            return f"<g{transform}{opacity}>{elements(shapes)}</g>"
