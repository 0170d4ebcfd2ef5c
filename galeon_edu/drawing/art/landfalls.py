"""The voyage map's pictures, and the scenes that open and end a lesson."""

from collections.abc import Sequence

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import people, pieces, tokens
from galeon_edu.drawing.art.emblems import emblem
from galeon_edu.drawing.shapes import Circle, Group, Path, Picture, Shape, oval, placed

_LANDS = {1: ("#62c462", c.SAND), 2: ("#8fc454", "#e9d3a6"), 3: ("#f4f7ff", "#b9b4cf")}  # the top, and the shore
_SKIES = {1: ("#d5f5ff", "#fff6cf"), 2: ("#c4e4ff", "#eef8ff"), 3: ("#d9c8f2", "#ffdcc8")}  # above, and low down
_WITH_MUDDLE = (1, 3, 7, 8, 12)  # the lessons whose opening he is behind
_IN_FOG = (10,)
_CLOUD = "M-30 8Q-40 -4 -24 -7Q-20 -22 -4 -16Q10 -26 18 -10Q38 -10 32 8Z"
_SPARK = "M0 -9Q1 -1 9 0Q1 1 0 9Q-1 1 -9 0Q-1 -1 0 -9Z"
_WAVE = "M-14 0Q-7 5 0 -2Q7 5 14 0"


def _tree(voyage: int) -> list[Shape]:
    """It stands on the origin: a palm, an oak or a fir."""
    if voyage == 1:
        leaves = (
            "M4 -40Q-14 -54 -24 -34Q-10 -42 4 -40Q-10 -36 -10 -20Q2 -28 4 -40Q14 -32 22 -22Q24 -40 4 -40"
            "Q18 -44 29 -40Q20 -58 4 -40Q4 -56 -8 -58Q-6 -46 4 -40Z"
        )
        return [Path("M-2 0Q-4 -22 4 -40", None, c.WOOD, 6), Path(leaves, c.LEAF, c.LEAF_DARK, 1.8)]
    crown = "M-12 -14Q-26 -22 -15 -33Q-14 -50 1 -47Q17 -49 16 -33Q26 -21 12 -14Z"
    fir = "M0 -54L11 -35L6 -35L16 -21L10 -21L19 -8L-19 -8L-10 -21L-16 -21L-6 -35L-11 -35Z"
    top = Path(crown, c.LEAF, c.LEAF_DARK) if voyage == 2 else Path(fir, "#2c7f72", c.INK)
    return [Path("M0 0L0 -16", None, c.WOOD, 6), top]


def _land(voyage: int) -> list[Shape]:
    top, shore = _LANDS[voyage]
    return [
        Path(oval(0, 43, 88, 23), c.WATERS[voyage].shallows),
        Path("M-74 42Q-70 22 -38 20L40 20Q72 24 75 42Q66 56 30 55Q4 61 -26 56Q-66 57 -74 42Z", shore, c.INK, 2.2),
        Path("M-60 33Q-50 6 0 6Q52 6 61 33Q48 44 32 39Q16 48 -2 42Q-22 48 -34 40Q-50 43 -60 33Z", top, c.INK, 2.2),
    ]


def island(voyage: int, landmark: Sequence[Shape], side: int = 1) -> list[Shape]:
    """About 180 across and 130 high, with a tree on one `side` of what stands on it."""
    return [
        *_land(voyage),
        Group(_tree(voyage), 54 * side, 30, 6 * side, 0.9),
        Group(landmark, -4 * side, -12, 0, 0.92),
    ]


def hideout(voyage: int, freed: bool) -> list[Shape]:
    """The voyage's end: its captive behind Muddle's bars, or free."""
    if freed:
        return [*_land(voyage), Group(people.captive(voyage), 0, -10), _sparks((-56, -30), (56, -40), (66, 0))]
    frame = "M-36 36L-36 -28Q-36 -60 0 -60Q36 -60 36 -28L36 36Z"
    return [
        *_land(voyage),
        Group(people.muddle(), 54, 2, 8, 0.66),
        Group(
            [
                Path(frame, c.CREAM),
                Group(people.captive(voyage), 0, -3, scale=0.78),
                Path(frame + "M-20 -55L-20 36M20 -55L20 36M-36 20L36 20M0 20L0 36", None, c.ROCK, 3.5),
                Path("M-40 37L40 37", None, c.INK, 6),
            ],
            -16,
        ),
    ]


def _sparks(*places: tuple[float, float]) -> Shape:
    return Path("".join(placed(_SPARK, x, y) for x, y in places), c.GOLD, c.GOLD_DARK, 1.2)


def _seascape(voyage: int) -> list[Shape]:
    (high, low), waters = _SKIES[voyage], c.WATERS[voyage]
    waves = "".join(placed(_WAVE, x, y) for x, y in ((30, 128), (236, 126), (222, 186), (410, 188), (120, 192)))
    return [
        Path("M0 0L440 0L440 200L0 200Z", high),
        Path("M0 84Q220 50 440 84L440 120L0 120Z", low),
        Circle(232, 40, 20, "#ffe27a"),
        Path(placed(_CLOUD, 60, 36) + placed(_CLOUD, 262, 52, 0.8, 0.7), c.WHITE),
        Path("M0 110L440 110L440 200L0 200Z", waters.deep),
        Path(waves, None, c.WHITE, 2.5),
    ]


def _perched(mood: str) -> list[Shape]:
    """Delta, on a mooring post."""
    return [
        Path("M26 168L62 168L62 202L26 202Z", c.WOOD, c.WOOD_DARK, 2.5),
        Path("M25 182L63 185M25 190L63 193", None, c.SAND, 4),
        Group(people.delta(mood), 42, 130, scale=0.82),
    ]


def opening(lesson: int, voyage: int, outfit: Sequence[str] = ()) -> Picture:
    """The pupil's ship makes for the lesson's island."""
    fog = placed(_CLOUD, 250, 140, 1.8, 1.3) + placed(_CLOUD, 400, 170, 2, 1.4) + placed(_CLOUD, 300, 92, 1.5, 1)
    return Picture(
        440,
        200,
        [
            *_seascape(voyage),
            *([Group(people.muddle(), 398, 78, 12, 0.78)] if lesson in _WITH_MUDDLE else []),
            Group(island(voyage, emblem(lesson), -1), 330, 104, scale=1.15),
            *([Group([Path(fog, c.WHITE)], alpha=0.8)] if lesson in _IN_FOG else []),
            Group(pieces.ship_from_side(outfit), 154, 106, -3, 1.55),
            *_perched("talking"),
        ],
    )


def ending(lesson: int, voyage: int, outfit: Sequence[str], coin: bool, freed: bool) -> Picture:
    """The ship lies at the island. The coin is there if it was earned, and the captive if the ransom is paid."""
    prize = [Group(tokens.coin(), 232, 44, scale=0.74), _sparks((184, 22), (282, 20), (276, 72))]
    return Picture(
        440,
        200,
        [
            *_seascape(voyage),
            Group(island(voyage, people.captive(voyage) if freed else emblem(lesson)), 326, 112, scale=1.2),
            Group(pieces.ship_from_side(outfit), 152, 118, 0, 1.45),
            *_perched("cheering" if coin else "thinking"),
            *(prize if coin else []),
        ],
    )


def ripples(voyage: int) -> Picture:
    """What lies between a sea's islands: waves, and a whale."""
    spots = ((place * 97 + voyage * 41, 20 + (place * 67 + voyage * 29) % 170) for place in range(15))
    whale: list[Shape] = [
        Path("M-26 8Q-26 -14 -4 -14Q12 -14 18 0Q24 0 24 -10L34 -14L31 -6L38 0Q30 8 22 8Z", c.BLUE, c.INK, 1.8),
        Circle(-15, -2, 2, c.WHITE),
        Path("M-8 -18Q-9 -27 -16 -26M-8 -18Q-7 -28 0 -27M-32 9Q-20 13 -10 8Q2 13 12 8Q22 13 32 9", None, c.WHITE, 2.5),
    ]
    waves = Path("".join(placed(_WAVE, x, y) for x, y in spots), None, c.WHITE, 2)
    return Picture(1400, 210, [Group([waves], alpha=0.55), Group(whale, {1: 1110, 2: 700}.get(voyage, 935), 40)])


def padlock() -> list[Shape]:
    return [
        Path("M-20 -4L-20 -20Q-20 -42 0 -42Q20 -42 20 -20L20 -4", None, c.INK, 11),
        Path("M-34 -8L34 -8L34 42L-34 42Z", c.ROCK_LIGHT, c.INK, 7),
        Path("M0 10L0 26", None, c.INK, 11),
    ]


def pier(landmark: Sequence[Shape]) -> list[Shape]:
    """As big as an island."""
    return [
        Path(oval(0, 52, 82, 13), c.SHALLOWS),
        Path("M-54 34L-54 54M54 34L54 54M0 34L0 57", None, c.WOOD_DARK, 9),
        Path("M-58 14L58 14L72 42L-72 42Z", c.WOOD_LIGHT, c.WOOD_DARK, 2.5),
        Path("M-35 14L-43 42M-12 14L-14 42M12 14L14 42M35 14L43 42", None, c.WOOD, 1.5),
        Group(landmark, 0, -14, scale=0.92),
    ]


def quill() -> list[Shape]:
    """A chart being drawn."""
    return [
        Path("M-44 -24L-14 -32L14 -24L42 -32L42 36L14 44L-14 36L-44 44Z", c.CREAM, c.INK, 2.5),
        Path("M-32 28Q-26 0 -10 8Q2 16 8 8M-34 -14L-24 -4M-24 -14L-34 -4", None, c.RED, 3.5),
        Path("M12 4Q14 -38 50 -48Q48 -14 18 -4Z", c.BLUE, c.INK, 2.5),
        Path("M9 9L38 -34", None, c.INK, 2.5),
    ]


def homecoming(voyage: int) -> Picture:
    """For a diploma: the ship has come for the captive, who is free."""
    return Picture(
        440,
        200,
        [
            *_seascape(voyage),
            Group(island(voyage, []), 338, 116, scale=1.15),
            Group(people.captive(voyage), 330, 92, scale=1.35),
            Group(pieces.ship_from_side(), 166, 108, -3, 1.7),
            *_perched("cheering"),
            _sparks((272, 88), (388, 30), (414, 58), (300, 18)),
        ],
    )
