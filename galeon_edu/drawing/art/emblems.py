"""An emblem for each lesson, by which a child who cannot read finds it. Each is one thing, with its own outline."""

from collections.abc import Callable
from functools import cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.shapes import (
    Circle,
    Group,
    Path,
    Poly,
    Shape,
    Text,
    arc,
    box,
    oval,
    paired,
    placed,
    polar,
    through,
)


def _inked(data: str, fill: str | None = None, width: float = 3) -> Path:
    return Path(data, fill, c.INK, width)


def _rope(data: str, colour: str, width: float) -> list[Shape]:
    return [Path(data, None, c.INK, width + 6), Path(data, None, colour, width)]


def _die() -> list[Shape]:
    return [Group(tokens.die(2), 0, 0, -10, 0.82)]


def _wheel() -> list[Shape]:
    spokes = "M0 -41L0 41M-41 0L41 0M-29 -29L29 29M29 -29L-29 29"
    rim = [Circle(0, 0, 27, None, c.INK, 14), Circle(0, 0, 27, None, "#c27a35", 8)]
    return [*_rope(spokes, c.WOOD_LIGHT, 4), *rim, Circle(0, 0, 9, c.GOLD, c.INK, 3)]


def _book() -> list[Shape]:
    blot = "M22 -14Q27 -23 29 -12Q40 -13 33 -4Q40 5 29 4Q27 15 21 5Q10 9 15 -2Q7 -12 22 -14Z"
    return [
        _inked("M-47 -22L47 -22L47 33L8 33Q0 39 -8 33L-47 33Z", c.CORAL),
        _inked(paired("M0 -23Q18 -37 41 -30L41 24Q18 18 0 30Z"), c.WHITE),
        Path("M-33 -17Q-20 -20 -8 -13M-33 -4Q-20 -7 -8 0M-33 9Q-20 6 -8 13", None, c.BLUE, 3.5),
        Path(blot, c.INK),
    ]


def _bell() -> list[Shape]:
    return [
        Circle(0, -37, 7, None, c.INK, 5),
        Circle(5, 35, 9, c.WOOD, c.INK, 3),
        _inked("M-37 30Q-37 22 -29 17C-20 6 -30 -31 0 -31C30 -31 20 6 29 17Q37 22 37 30Z", c.GOLD),
        Path("M-26 17L26 17", None, c.GOLD_DARK, 3),
        Path("M-14 5Q-15 -16 -6 -21", None, c.WHITE, 5),
        _inked(paired("M35 -22Q43 -12 41 2")),
    ]


def _loop() -> list[Shape]:
    sweep = "M30 8C24 42 -31 40 -31 0C-31 -26 -4 -37 14 -27"
    return [*_rope(sweep, c.LEAF, 13), _inked("M24 -45L42 -8L2 -9Z", c.LEAF), Path("M4 -30L16 -26", None, c.LEAF, 12)]


def _hexagon() -> list[Shape]:
    return [Poly(arc(45, 0, 300, pieces=5), c.SEA, c.INK, 4), Group(pieces.sign("shapes"), 0, -2, scale=1.2)]


def _chest() -> list[Shape]:
    coins = [
        Circle(x, y, 10, c.GOLD, c.GOLD_DARK, 2.5)
        for x, y in ((0, -13), (-15, -7), (15, -7), (-28, 0), (28, 0), (0, -1))
    ]
    return [
        _inked("M-37 0L-41 -24Q-40 -39 -24 -39L24 -39Q40 -39 41 -24L37 0Z", c.WOOD),
        Path("M-31 0L-33 -24L33 -24L31 0Z", c.WOOD_DARK),
        *coins,
        _inked("M-41 2L41 2L37 39L-37 39Z", "#b96d2c"),
        _inked(paired("M21 2L31 2L29 39L20 39Z") + "M-9 2L9 2L9 18L0 24L-9 18Z", c.GOLD, 2.5),
        Circle(0, 12, 3, c.INK),
    ]


def _jolly_roger() -> list[Shape]:
    return [
        *_rope("M-38 -41L-38 43", c.WOOD_LIGHT, 3),
        _inked("M-34 -36Q-14 -45 4 -36Q24 -28 45 -36L37 -8L45 20Q24 29 4 21Q-14 13 -34 22Z", c.PIRATES["black"]),
        Path("M-18 -22L22 12M22 -22L-18 10", None, c.WHITE, 4.5),
        Circle(2, -11, 15, c.PIRATES["black"]),
        Group(pieces.skull(c.WHITE, c.PIRATES["black"]), 2, -8, scale=1.3),
    ]


def _bottle() -> list[Shape]:
    bottle: list[Shape] = [
        Poly(box(-6, -51, 12, 14, 2), c.WOOD_LIGHT, c.INK, 3),
        _inked(
            "M-9 -40L9 -40L8 -22Q21 -16 21 -2L21 38Q21 45 14 45L-14 45Q-21 45 -21 38L-21 -2Q-21 -16 -8 -22Z", "#74d6a4"
        ),
        Poly(box(-9, -7, 18, 43, 3), c.CREAM, c.INK, 2.5),
        Path("M-9 14L9 14", None, c.CORAL, 6),
    ]
    return [Group(bottle, 0, 0, 40)]


def _lighthouse() -> list[Shape]:
    cloud = "M-20 8Q-27 -3 -14 -4Q-10 -17 2 -10Q14 -13 14 -3Q27 -2 20 8Z"
    return [
        Path(paired("M8 -27L48 -42L48 -12Z"), c.GOLD),
        _inked("M-11 -17L11 -17L19 42L-19 42Z", c.WHITE),
        _inked("M-12 -7L12 -7L14 5L-14 5ZM-16 17L16 17L17 29L-17 29ZM-14 -35L0 -47L14 -35Z", c.CORAL, 2.5),
        _inked("M-9 -35L9 -35L9 -18L-9 -18ZM-16 -17L16 -17", c.CREAM),
        _inked(placed(cloud, -24, 37) + placed(cloud, 25, 38, -1), c.FOG, 2.5),
    ]


def _compass() -> list[Shape]:
    rose = through(polar(9 if step % 2 else 27, step * 45) for step in range(8))
    return [
        Circle(0, -40, 7, None, c.INK, 4),
        Circle(0, 6, 40, c.BLUE, c.INK, 3),
        Circle(0, 6, 31, c.WHITE, c.INK, 2),
        Group([_inked(rose, c.INK, 2), _inked("M0 -28L8 0L-8 0Z", c.CORAL, 2), Circle(0, 0, 4, c.GOLD)], 0, 6, 20),
    ]


def _robot() -> list[Shape]:
    return [
        _inked(paired("M28 6L38 8L38 24L28 26Z"), c.CORAL),
        Poly(box(-30, -12, 60, 55, 12), "#c4d3e0", c.INK, 3),
        _inked(paired(oval(13, 11, 9, 9)), c.WHITE, 2.5),
        Path(paired(oval(12, 11, 4, 4)), c.INK),
        _inked("M-13 28L13 28Q12 36 0 36Q-12 36 -13 28ZM-4 28L-4 35M4 28L4 35", c.WHITE, 2),
        _inked("M-46 -5Q-41 -22 -26 -22Q-17 -43 0 -43Q17 -43 26 -22Q41 -22 46 -5Q0 -15 -46 -5Z", c.DICE[4]),
        Path("M-40 -9Q0 -19 40 -9", None, c.GOLD, 3.5),
        Group(pieces.anchor(c.GOLD), 0, -29, scale=0.24),
    ]


def _footprints() -> list[Shape]:
    toes = oval(-8, -27, 5.5, 6) + oval(2, -28, 4, 4.5) + oval(9, -24, 3.5, 4) + oval(14, -18, 3, 3.5)
    foot = _inked(
        "M-11 -12Q-8 -21 3 -18Q14 -14 11 0Q8 10 7 20Q5 29 -3 28Q-11 26 -8 16Q-2 6 -8 -2Q-12 -7 -11 -12Z" + toes,
        c.CORAL,
        2.5,
    )
    return [Group([foot], 20, -12, 8), Group([foot._replace(data=placed(foot.data, across=-1))], -20, 16, -8)]


def _operation(good: str) -> Callable[[], list[Shape]]:
    """The island's own crate, as in the game."""
    return lambda: [Group(pieces.crate(good), 0, 2, -6)]


def _notes() -> list[Shape]:
    beamed = "M-19 26L-19 -28L37 -41L37 14L30 14L30 -22L-12 -12L-12 26Z"
    return [_inked(beamed, c.PURPLE), _inked(oval(-27, 28, 15, 12) + oval(22, 16, 15, 12), c.PURPLE)]


def _contract() -> list[Shape]:
    return [
        _inked("M-30 -38L28 -38L28 36L-30 36Z", c.CREAM),
        _inked(through(box(-37, -45, 72, 13, 6)) + through(box(-37, 31, 72, 13, 6)), c.WOOD_LIGHT),
        Path("M-19 -20L17 -20M-19 -9L17 -9M-20 16Q-12 -2 -11 12Q-10 22 -1 10", None, c.INK, 3.5),
        Circle(16, 16, 11, c.RED, c.INK, 3),
    ]


def _lantern() -> list[Shape]:
    return [
        Path(paired("M30 -12L45 -20M32 5L48 5M30 22L45 30"), None, c.GOLD_DARK, 4),
        Circle(0, -37, 8, None, c.INK, 4),
        _inked("M-17 -18L17 -18Q28 6 17 32L-17 32Q-28 6 -17 -18Z", c.GOLD),
        _inked("M0 -8Q13 10 8 19Q0 27 -8 19Q-13 10 0 -8Z", c.WHITE, 2),
        _inked("M-21 -18L-9 -31L9 -31L21 -18ZM-19 32L19 32L23 43L-23 43Z", c.RED),
    ]


def _fish() -> list[Shape]:
    return [
        _inked("M18 0L46 -22Q39 0 46 22ZM-12 -20Q2 -41 14 -14Z", c.GOLD),
        _inked("M-46 2Q-18 -42 28 0Q-18 42 -46 2Z", "#ff8a2b"),
        Path("M-16 -14Q-8 1 -16 15M0 -9Q6 0 0 9", None, c.INK, 3),
        Circle(-28, -3, 6, c.WHITE, c.INK, 2),
        Circle(-29, -3, 2.5, c.INK),
    ]


def _barrel() -> list[Shape]:
    return [
        _inked("M-27 -33L27 -33Q43 4 27 42L-27 42Q-43 4 -27 -33Z", "#b96d2c"),
        Path(paired("M10 -30Q15 4 10 42"), None, c.WOOD_DARK, 2),
        _inked("M-32 -16L32 -16L34 -8L-34 -8ZM-34 18L34 18L32 26L-32 26Z", c.ROCK_LIGHT, 2.5),
        _inked(oval(0, -33, 27, 9), c.BLUE),
    ]


def _hourglass() -> list[Shape]:
    return [
        _inked("M-24 -35L24 -35Q24 -10 4 0Q24 10 24 35L-24 35Q-24 10 -4 0Q-24 -10 -24 -35Z", c.SHALLOWS),
        Path("M-17 -17L17 -17Q11 -7 1 -2L1 18L20 33L-20 33L-1 18L-1 -2Q-11 -7 -17 -17Z", "#e59a1c"),
        _inked(through(box(-32, -45, 64, 11, 4)) + through(box(-32, 34, 64, 11, 4)), c.WOOD),
    ]


def helmet() -> list[Shape]:
    return [
        _inked("M-24 20L24 20Q38 28 38 43L-38 43Q-38 28 -24 20Z" + paired("M30 -16L41 -14L41 4L30 6Z"), "#c27a35"),
        Circle(0, -5, 35, "#e8a83a", c.INK, 3),
        Circle(0, -4, 22, c.SEA, c.INK, 5),
        Path("M-7 -24L-7 16M7 -24L7 16M-20 -4L20 -4", None, c.INK, 2.5),
    ]


def _cubes() -> list[Shape]:
    cube: list[Shape] = [
        _inked("M0 -24L22 -12L0 0L-22 -12Z", "#bdf0f7", 2.5),
        _inked("M-22 -12L0 0L0 26L-22 14Z", "#3db4c8", 2.5),
        _inked("M22 -12L0 0L0 26L22 14Z", c.ISLANDS["solids"], 2.5),
    ]
    return [Group(cube, x, y) for x, y in ((-22, 18), (22, 18), (0, -20))]


def _price_tag() -> list[Shape]:
    label: list[Shape] = [_inked("M-46 0L-24 -27L40 -27L40 27L-24 27Z", c.GOLD), Circle(-28, 0, 5, c.WHITE, c.INK, 3)]
    return [Group([*label, Text(9, 0, "%", 46, c.INK)], 0, 0, -18)]


def _axes() -> list[Shape]:
    tips = "M0 -47L10 -30L-10 -30ZM47 0L30 -10L30 10Z"
    return [
        Circle(0, 0, 37, c.WHITE, c.INK, 3),
        Path("M0 44L0 -32M-44 0L32 0", None, c.INK, 5),
        _inked(tips, c.CORAL, 2.5),
        Path("M0 -17L17 -17L17 0", None, c.BLUE, 2.5),
        Circle(17, -17, 6, c.BLUE, c.INK, 2),
    ]


def _cipher() -> list[Shape]:
    return [
        Poly(box(-45, -31, 90, 62, 6), c.CREAM, c.INK, 3),
        _inked("M-43 -29L0 2L43 -29"),
        Text(0, 19, "1011", 21, c.INK),
        Circle(0, -4, 10, c.RED, c.INK, 2.5),
    ]


def _key() -> list[Shape]:
    key = "M-10 -5L46 -5L46 20L38 20L38 12L32 12L32 20L24 20L24 5L-10 5Z"
    return [
        Group(
            [_inked(key, c.GOLD), Circle(-26, 0, 21, c.GOLD, c.INK, 3), Circle(-29, 0, 8, c.WHITE, c.INK, 3)], 0, 0, -40
        )
    ]


def _list() -> list[Shape]:
    ticks = "".join(placed("M-20 0L-15 5L-8 -6", 0, y) for y in (-14, 5, 24))
    return [
        Poly(box(-35, -39, 70, 84, 6), c.WOOD, c.INK, 3),
        Poly(box(-27, -31, 54, 69, 2), c.WHITE, c.INK, 2),
        Poly(box(-14, -45, 28, 16, 4), c.ROCK_LIGHT, c.INK, 3),
        Path(ticks, None, c.LEAF, 4),
        Path("M0 -13L19 -13M0 6L19 6M0 25L19 25", None, c.INK, 3.5),
    ]


_EMBLEMS: dict[int, Callable[[], list[Shape]]] = {
    1: _die,
    2: _wheel,
    3: _book,
    4: _bell,
    5: _loop,
    6: _hexagon,
    7: _chest,
    8: _jolly_roger,
    9: _bottle,
    10: _lantern,
    11: _compass,
    12: _robot,
    13: _footprints,
    14: _operation("addition"),
    15: _operation("subtraction"),
    16: _notes,
    17: _operation("multiplication"),
    18: _operation("division"),
    19: _contract,
    20: _lighthouse,
    21: _fish,
    22: _barrel,
    23: _hourglass,
    24: helmet,
    25: _cubes,
    26: _price_tag,
    27: _axes,
    28: _cipher,
    29: _key,
    30: _list,
}


@cache
def emblem(lesson: int) -> list[Shape]:
    """About 100 across. A lesson that has none of its own gets the galleon."""
    return _EMBLEMS.get(lesson, pieces.ship_from_side)()
