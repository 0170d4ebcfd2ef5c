"""The five shapes that every picture is made of. Angles are degrees, clockwise from straight up."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]


class Poly(NamedTuple):
    points: Sequence[Point]
    fill: str | None = None
    stroke: str | None = None
    width: float = 2
    closed: bool = True
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    """Curves, written as SVG writes them, with the commands M, L, Q, C and Z only. One path may have many parts."""

    data: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 2
    stir: str = ""  # how a page's styles move it around the origin: `wave`, `swell` or `flag`


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    width: float = 2


class Text(NamedTuple):
    """Bold, with its middle at `y`. `align` is `center`, `start` or `end`."""

    x: float
    y: float
    text: str
    size: float
    fill: str
    align: str = "center"


class Group(NamedTuple):
    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    alpha: float = 1


Shape = Poly | Path | Circle | Text | Group


class Picture(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]


FONT = "Verdana, 'DejaVu Sans', sans-serif"
BASELINE = 0.36  # of a text's size, below its middle


def line(points: Sequence[Point], stroke: str, width: float = 2, dash: tuple[float, ...] = ()) -> Poly:
    return Poly(points, None, stroke, width, False, dash)


def polar(radius: float, angle: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * sin(radians(angle)), y - radius * cos(radians(angle))


def arc(radius: float, start: float, end: float, x: float = 0, y: float = 0, pieces: int = 10) -> list[Point]:
    return [polar(radius, start + (end - start) * piece / pieces, x, y) for piece in range(pieces + 1)]


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> list[Point]:
    right, bottom = left + width, top + height
    corners = ((right, top, -1, 1), (right, bottom, -1, -1), (left, bottom, 1, -1), (left, top, 1, 1))
    if not radius:
        return [(x, y) for x, y, _, _ in corners]
    return [
        point
        for quarter, (x, y, across, down) in enumerate(corners)
        for point in arc(radius, 90 * quarter, 90 * quarter + 90, x + across * radius, y + down * radius, 3)
    ]


def curve(start: Point, pull: Point, end: Point, pieces: int = 6) -> list[Point]:
    shares = (piece / pieces for piece in range(pieces + 1))
    return [between(between(start, pull, share), between(pull, end, share), share) for share in shares]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def mirrored(points: Iterable[Point]) -> list[Point]:
    return [(-x, y) for x, y in points]


def symmetric(half: Sequence[Point]) -> list[Point]:
    """A whole outline from its right half."""
    return [*half, *mirrored(reversed(half))]


@lru_cache(maxsize=1024)
def strokes(data: str) -> list[tuple[str, list[Point]]]:
    """A path's commands, each with its points."""
    found = []
    for command, written in re.findall(r"([MLQCZ])([^MLQCZ]*)", data):
        numbers = [float(number) for number in written.split()]
        found.append((command, list(zip(numbers[::2], numbers[1::2], strict=True))))
    return found


def written(commands: Iterable[tuple[str, Iterable[Point]]]) -> str:
    """The reverse of `strokes`."""
    return "".join(
        command + " ".join(f"{round(number, 1) + 0:g}" for point in points for number in point)
        for command, points in commands
    )


def placed(data: str, x: float = 0, y: float = 0, across: float = 1, down: float = 1) -> str:
    """A path stretched, then moved."""
    return written((command, [(x + u * across, y + v * down) for u, v in points]) for command, points in strokes(data))


def paired(data: str) -> str:
    """A path and its mirror image."""
    return data + placed(data, across=-1)


def through(points: Iterable[Point]) -> str:
    """A closed path with straight sides, to the nearest unit."""
    return "M" + "L".join(f"{round(x)} {round(y)}" for x, y in points) + "Z"


def oval(x: float, y: float, across: float, down: float) -> str:
    return placed("M-1 0C-1 -1.33 1 -1.33 1 0C1 1.33 -1 1.33 -1 0Z", x, y, across, down)


def icon(shapes: Sequence[Shape], size: float = 100) -> Picture:
    """Shapes drawn around the origin, as a square picture."""
    return Picture(size, size, [Group(shapes, size / 2, size / 2)])


def extent(shapes: Iterable[Shape]) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of a box that holds all the ink."""
    xs, ys = zip(*[corner for shape in shapes for corner in _corners(shape)] or [(0.0, 0.0)], strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _corners(shape: Shape) -> list[Point]:
    match shape:
        case Poly(points, width=width):
            return [(x + way * width / 2, y + way * width / 2) for x, y in points for way in (-1, 1)]
        case Path(data, width=width):
            return _corners(Poly([point for _, points in strokes(data) for point in points], width=width))
        case Circle(x, y, radius, width=width):
            return [(x + way * (radius + width / 2), y + way * (radius + width / 2)) for way in (-1, 1)]
        case Text(x, y, text, size):
            return [(x + way * size * len(text), y + way * size) for way in (-1, 1)]
        case Group(shapes, x, y, angle, scale):
            left, top, right, bottom = extent(shapes)
            along, across = scale * cos(radians(angle)), scale * sin(radians(angle))
            corners = box(left, top, right - left, bottom - top)
            return [(x + u * along - v * across, y + u * across + v * along) for u, v in corners]
