"""A chart's signs, and under a still picture the load, the target and the working."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import emblems, pieces
from galeon_edu.drawing.shapes import Circle, Group, Path, Picture, Poly, Shape, Text, box, line
from galeon_edu.engine.reckoning import Reckoning, Sign, load_name
from galeon_edu.words.sums import Notation, Work

FRACTION = re.compile(r"(?:(?<=\d) )?(\d+)/(\d+)")

# Each operation has the colour of its island, and an outline of its own.
_PLATES = {
    "+": ("addition", "M-41 -14Q-41 -31 -24 -31L24 -31Q41 -31 41 -14L41 14Q41 31 24 31L-24 31Q-41 31 -41 14Z"),
    "-": ("subtraction", "M-41 -29L41 -29L41 29L-41 29Z"),
    "*": ("multiplication", "M-45 0L-33 -31L33 -31L45 0L33 31L-33 31Z"),
    ":": ("division", "M-43 0C-43 -45 43 -45 43 0C43 45 -43 45 -43 0Z"),
}
_NARROW = {" ": 0.3, ",": 0.38, ".": 0.38, ":": 0.42, "·": 0.5, "(": 0.5, ")": 0.5, "%": 1.15}
_WIDE = "+−×÷="
_SMALL = 0.72  # a fraction's digits
_LINE = 58


def _width(text: str) -> float:
    return sum(_NARROW.get(char, 0.85 if char in _WIDE else 0.71) for char in text)


def lettered(text: str, size: float, room: float, ink: str = c.INK) -> list[Shape]:
    """Centred on the origin and no wider than `room`, with each fraction over and under its line."""
    parts = FRACTION.split(text)
    runs = [(parts[at], *parts[at + 1 : at + 3]) for at in range(0, len(parts), 3)]
    widths = [(_width(plain), max(map(_width, pair)) * _SMALL + 0.2 if pair else 0) for plain, *pair in runs]
    total = sum(map(sum, widths))
    size = min(size, room / total)
    x, shapes = -total * size / 2, list[Shape]()
    for (plain, *pair), (before, across) in zip(runs, widths, strict=True):
        if plain.strip():
            shapes.append(Text(x + before * size / 2, 0, plain.strip(), size, ink))
        x += (before + across) * size
        if pair:
            middle, half = x - across * size / 2, (across - 0.2) * size / 2
            shapes += [Text(middle, y * size, n, size * _SMALL, ink) for n, y in zip(pair, (-0.4, 0.42), strict=True)]
            shapes.append(line([(middle - half, 0), (middle + half, 0)], ink, size / 13))
    return shapes


@lru_cache(maxsize=256)
def plate(sign: Sign, written: Notation, used: bool = False) -> list[Shape]:
    island, outline = _PLATES[sign.operation]
    operation, amount = written.operation(sign), written.amount(sign)
    ink = c.ROCK if used else c.INK
    text = lettered(operation + amount, 36 if "/" in amount else 42, 72, ink)
    if operation == "·":  # a type's own dot is too small to carry to the back row
        size = min(42, 54 / _width(amount.partition("/")[0]))
        shift = min(_width(amount.partition("/")[0]) * size, 54) / 2
        text = [
            Circle(-shift - 2, 0, 5, ink),
            Group(lettered(amount, min(size, 36 if "/" in amount else 42), 54, ink), 9),
        ]
    if used:
        return [Path(outline, c.FOG, c.ROCK_LIGHT, 4), *text, line([(-36, 24), (36, -24)], c.ROCK, 3)]
    return [Path(outline, c.WHITE, c.ISLANDS[island], 5), *text]


def target_plate(target: Fraction, written: Notation) -> list[Shape]:
    return [
        Poly(box(-34, -21, 68, 42, 12), c.GOLD, c.INK, 3),
        *lettered(written.number(target), 26 + 6 * (target.denominator == 1), 58),
    ]


def with_working(
    chart: Picture, aboard: Reckoning, target: Fraction | None, worked: Sequence[Work], written: Notation, blank: bool
) -> Picture:
    """The load at the start and the target, then the working so far, or `blank` lines for a pencil."""
    width, y = max(chart.width, 330), chart.height + 30
    left, right = 42, width - 14
    start = aboard.load
    shapes: list[Shape] = [
        Group(emblems.helmet() if load_name(aboard) == "diver" else pieces.ship_from_side(), left + 26, y, scale=0.52),
        Group(
            [Poly(box(-40, -24, 80, 48, 12), c.WHITE, c.INK, 3), *lettered(written.number(start), 30, 70)], left + 98, y
        ),
    ]
    if target is not None:
        shapes += [
            Group(pieces.flag(), right - 104, y, scale=0.68),
            Group(target_plate(target, written), right - 40, y, scale=1.14),
        ]
    steps = [written.step(work) for work in worked]
    across = 2 if max(map(_width, steps), default=0) * 2 * 24 < right - left - 40 else 1
    room = (right - left) / across
    for place, step in enumerate(steps):
        y += _LINE * (place % across == 0)
        shapes.append(Group(lettered(step, 26, room - 20), left + room * (place % across + 0.5), y))
    if whole := written.expression(worked):
        y += _LINE
        shapes.append(Group(lettered(whole, 26, right - left), (left + right) / 2, y))
    for _ in range(2 if blank and not worked else 0):
        y += _LINE
        shapes.append(line([(left, y + 22), (right, y + 22)], c.ROCK, 2, (1, 7)))
    return Picture(width, y + 30, [*chart.shapes, *shapes])
