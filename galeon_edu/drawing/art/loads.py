"""The load as things: coins, barrels, a gauge or a bar, each with the target marked on it."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, lcm

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.shapes import Circle, Group, Path, Picture, Poly, Shape, Text, box, line
from galeon_edu.engine.reckoning import Reckoning

WIDE, HIGH = 420, 72
_MOST_COINS, _MOST_FRAMED, _MOST_BARRELS, _MOST_PARTS = 109, 30, 7, 12
_LEFT, _SPAN = 22, 376  # of the gauge and the bar
COCONUT: list[Shape] = [
    Circle(0, 0, 9.5, c.WOOD, c.WOOD_DARK),
    *(Circle(x, y, 1.7, c.CREAM) for x, y in ((-3, -4), (3, -4), (0, 1))),
]


def suited(reckoning: Reckoning, target: Fraction | None) -> str:
    """The mission's own choice, or else what fits its numbers."""
    if reckoning.things:
        return reckoning.things
    ends, signs = (reckoning.load, target or Fraction(0)), reckoning.signs.values()
    if reckoning.numbers == "integer" or min(ends) < 0:
        return "gauge"
    if any(sign.form == "percent" for sign in signs):
        return "bar"
    if reckoning.numbers == "rational":
        return "barrels" if max(ends) <= _MOST_BARRELS else "bar"
    return "coins" if max(ends) <= _MOST_COINS else "bar"


@lru_cache(maxsize=64)
def things(name: str, load: Fraction, start: Fraction, target: Fraction | None) -> Picture:
    """A load that these things cannot show goes on the bar, or on the gauge if it is negative."""
    aim = target or Fraction(0)
    if name in ("gauge", "diver") or min(load, start, aim) < 0:
        shapes = _gauge(load, start, target)
    elif name == "coins" and load.denominator == aim.denominator == 1 and load <= _MOST_COINS:
        if max(start, aim) <= 20 and load <= _MOST_FRAMED:
            return _frames(int(load), None if target is None else int(aim))
        shapes = _tens_and_ones(int(load))
    elif name == "coconuts" and load <= _MOST_FRAMED:
        shapes = _coconuts(int(load), min(int(max(load, start)), _MOST_FRAMED))
    elif name == "barrels" and max(load, aim) <= _MOST_BARRELS:
        shapes = _barrels(load, target)
    else:
        shapes = _bar(load, start, target)
    return Picture(WIDE, HIGH, shapes)


def _frame(left: float, coins: int, wanted: int | None) -> list[Shape]:
    """Ten places in two rows of five. A ring waits for a coin, and a coin too many is struck out."""
    shapes: list[Shape] = [Poly(box(left, 6, 134, 60), c.CREAM, c.WOOD, 2.5)]
    for place in range(10):
        x, y = left + 15 + 26 * (place % 5), 22 + 28 * (place // 5)
        if place < coins:
            shapes.append(Circle(x, y, 11, c.GOLD, c.GOLD_DARK, 2.5))
            if wanted is not None and place >= wanted:
                shapes.append(line([(x - 8, y + 8), (x + 8, y - 8)], c.RED, 4))
        elif wanted is not None and place < wanted:
            shapes.append(Circle(x, y, 10, c.WHITE, c.ROCK, 1.5))
        else:
            shapes.append(Circle(x, y, 2.5, c.WOOD_LIGHT))
    return shapes


def _frames(load: int, target: int | None) -> Picture:
    tens = range(0, max(load, target or 0, 1), 10)
    frames = (_frame(3 + 14 * ten, load - ten, None if target is None else target - ten) for ten in tens)
    return Picture(140 * len(tens), HIGH, [shape for frame in frames for shape in frame])


def _coconuts(load: int, room: int) -> list[Shape]:
    """In baskets of ten, which stay as they empty."""
    tens = range(0, max(room, 1), 10)
    left = (WIDE - 140 * len(tens) + 6) / 2
    baskets = [shape for ten in tens for shape in _frame(left + 14 * ten, 0, None)]
    places = ((left + 140 * (n // 10) + 15 + 26 * (n % 5), 22 + 28 * (n % 10 // 5)) for n in range(load))
    return [*baskets, *(Group(COCONUT, x, y, scale=1.2) for x, y in places)]


def _tens_and_ones(load: int) -> list[Shape]:
    tens, ones = divmod(load, 10)
    purse: list[Shape] = [
        Path("M-5 -10L-9 -16L9 -16L5 -10C24 -2 24 16 0 16C-24 16 -24 -2 -5 -10Z", c.GOLD, c.GOLD_DARK),
        Text(0, 4, "10", 16, c.WOOD_DARK),
    ]
    purses = [Group(purse, 50 + 46 * (ten % 5), (18 + 36 * (ten // 5)) if tens > 5 else 36) for ten in range(tens)]
    return [*purses, *_frame(274, ones, None)]


def _barrels(load: Fraction, target: Fraction | None) -> list[Shape]:
    """Each holds 1, and is marked in the parts that the load and the target are counted in."""
    count = max(ceil(load), ceil(target or 0), 1)
    shared = lcm(load.denominator, (target or load).denominator)
    parts = next(parts for parts in (shared, load.denominator, 1) if parts <= _MOST_PARTS)
    shapes: list[Shape] = []
    for barrel in range(count):
        full = 60 * min(max(float(load - barrel), 0), 1)
        marks = "".join(
            f"M-17 {66 - 60 * part / parts:.1f}L17 {66 - 60 * part / parts:.1f}" for part in range(1, parts)
        )
        drawn: list[Shape] = [
            Path("M-19 3Q-31 36 -19 69L19 69Q31 36 19 3Z", c.WOOD_LIGHT, c.WOOD_DARK),
            Poly(box(-17, 6, 34, 60), c.WHITE, c.WOOD_DARK, 1),
            *([Poly(box(-17, 66 - full, 34, full), c.SEA_LINE)] if full else []),
            *([Path(marks, None, c.INK, 1)] if marks else []),
        ]
        if target and barrel < target <= barrel + 1:
            level = 66 - 60 * float(target - barrel)
            drawn.append(Path(f"M-27 {level:.1f}L27 {level:.1f}", None, c.RED, 3))
        shapes.append(Group(drawn, WIDE / 2 + 58 * (barrel - (count - 1) / 2)))
    return shapes


def _flag(x: float, y: float) -> Group:
    return Group(pieces.flag(), x + 8, y, scale=0.5)


def _round_step(span: Fraction, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers the span in so many steps."""
    power: int = 10 ** max(len(str(ceil(span / most))) - 1, 0)
    return next(step * power for step in (1, 2, 5, 10) if step * power * most >= span)


def _gauge(load: Fraction, start: Fraction, target: Fraction | None) -> list[Shape]:
    """A number line that is under water below 0. It keeps still while the load is small, so that the pin moves."""
    ends = (load, start, target or Fraction(0), Fraction(-12), Fraction(6))
    step = _round_step(max(ends) - min(ends), 9)
    low, high = min(ends) // step * step, ceil(max(ends) / step) * step

    def at(number: Fraction | int) -> float:
        return _LEFT + _SPAN * float(Fraction(number - low, high - low))

    small = 1 if high - low <= 50 else step
    ticks = "".join(f"M{at(n):.0f} 38L{at(n):.0f} {46 if n % step else 51}" for n in range(low, high + 1, small))
    named = range(low, high + 1, step) if step < 200 else (0,)
    return [
        Poly(box(4, 36, at(0) - 4, 35), c.SEA),
        line([(4, 38), (WIDE - 4, 38)], c.INK, 3),
        Path(ticks, None, c.INK),
        *(Text(at(n), 61, str(n).replace("-", "−"), 14 if step < 20 else 11, c.INK) for n in named),
        *([] if target is None else [_flag(at(target), 19)]),
        Group([Path("M0 0L-9 -15C-16 -34 16 -34 9 -15Z", c.RED, c.WHITE), Circle(0, -20, 4, c.WHITE)], at(load), 38),
    ]


def _bar(load: Fraction, start: Fraction, target: Fraction | None) -> list[Shape]:
    """The thin bar under it is the load at the start."""
    most = max(load, start, target or 0) or 1

    def long(number: Fraction) -> float:
        return (_SPAN - 10) * float(number / most)

    aim: list[Shape] = []
    if target is not None:
        x = _LEFT + long(target)
        aim = [line([(x, 30), (x, 58)], c.INK, 3), _flag(x, 19)]
    return [
        Poly(box(_LEFT, 30, _SPAN - 10, 26), c.WHITE, c.ROCK_LIGHT, 1.5),
        Poly(box(_LEFT, 30, long(load), 26), c.GOLD, c.GOLD_DARK),
        Poly(box(_LEFT, 61, long(start), 6), c.ROCK_LIGHT),
        *aim,
    ]
