"""The story's people, each about 100 across, around the origin."""

from functools import cache

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.shapes import Circle, Group, Path, Shape, oval, paired, placed

MOODS = ("calm", "talking", "thinking", "worried", "happy", "cheering")
CAPTIVES = {1: "helmsman", 2: "merchant", 3: "captain"}  # whom each voyage frees

_SPARK = "M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z"
_COAT = "M-38 49Q-38 22 -12 19L12 19Q38 22 38 49Z"


def _inked(data: str, fill: str | None = None, width: float = 2.2) -> Path:
    return Path(data, fill, c.INK, width)


def _eye(x: float, y: float, radius: float) -> list[Shape]:
    return [Circle(x, y, radius, c.INK), Circle(x + radius * 0.3, y - radius * 0.35, radius * 0.36, c.WHITE)]


def _wing(x: float, y: float, angle: float, side: int = 1) -> Group:
    """It hangs from the shoulder."""
    outline = placed("M0 -4C-14 -4 -15 16 -9 33Q-4 31 -3 26Q2 26 3 20Q8 18 8 11Q10 -4 0 -4Z", across=side)
    top = placed("M0 -4Q-12 -3 -12 15Q-7 20 -4 14Q1 18 3 12Q6 14 8 11Q10 -4 0 -4Z", across=side)
    return Group([Path(outline, c.BLUE), Path(top, c.GOLD), _inked(outline)], x, y, angle)


@cache
def delta(mood: str = "calm") -> list[Shape]:
    """The parrot, looking to the right. Her wings, eye and beak all tell the mood."""
    glad, loud = mood in ("happy", "cheering"), mood in ("talking", "happy", "cheering")
    eye: list[Shape] = _eye(*{"thinking": (6, -8), "worried": (4, -3)}.get(mood, (5, -5)), 4.8)
    if glad:
        eye = [_inked("M-1 -3Q4 -12 10 -3", width=3)]
    elif mood == "worried":
        eye += [_inked("M-3 -9Q4 -10 8 -15")]
    head: list[Shape] = [
        Group(
            [_inked("M4 4Q8 -8 0 -12Q-2 -8 -2 -6Q-6 -12 -13 -10Q-11 -5 -8 -3Q-13 -5 -17 -1Q-12 5 -6 7Z", c.GOLD)],
            *(-5, -18, -45 if mood == "worried" else 0),
        ),
        _inked(oval(0, -2, 21, 20), c.CORAL),
        Path(oval(5, -4, 12, 12), c.WHITE),
        *eye,
        Path(oval(-2, 7, 4, 3), c.PINK),
        _inked("M13 3L24 5L21 9L29 14Q17 21 12 11Z" if loud else "M13 3L26 4Q23 13 13 11Z", "#55506b"),
        _inked("M15 -11C29 -16 40 -3 33 11Q29 3 14 4Q18 -4 15 -11Z", c.CREAM),
    ]
    tilt = {"thinking": -14, "worried": 14, "happy": -8, "cheering": -16}.get(mood, 0)
    near = {"happy": 70, "cheering": 118, "thinking": -98, "worried": -8}.get(mood, 10)
    far = {"talking": -78, "happy": -65, "cheering": -100}.get(mood)
    extras: dict[str, list[Shape]] = {
        "talking": [_inked("M41 -27L47 -31M43 -18L49 -18M41 -9L47 -5")],
        "thinking": [Path("M34 -43C35 -51 48 -49 45 -42Q40 -38 40 -35M40 -29L40 -29", None, c.PURPLE, 3.6)],
        "worried": [Path("M-30 -32Q-40 -17 -30 -16Q-22 -17 -30 -32Z", c.SEA, c.BLUE, 1.8)],
        "cheering": [
            Path(placed(_SPARK, -36, -38) + placed(_SPARK, 41, -42) + placed(_SPARK, 38, 28), c.GOLD, c.GOLD_DARK, 1.2)
        ],
    }
    return [
        _inked("M-14 22Q-30 32 -40 46Q-31 48 -25 43L-25 49Q-8 45 0 32Z", c.BLUE),
        *([_wing(13, 6, far, -1)] if far else []),
        Path("M-3 36L-3 45M-8 47L-3 44L3 47M10 35L11 45M6 47L11 44L17 47", None, c.GOLD_DARK, 3.4),
        _inked("M-14 -8C-26 10 -21 38 2 38C24 38 25 10 15 -8Z", c.CORAL),
        Path(oval(8, 21, 10.5, 13), c.CREAM),
        Path("M9 15L14 25L4 25Z", None, c.CORAL, 2.2),
        Group(head, 0, -17, tilt),
        _wing(-12, 9 if mood == "thinking" else 5, near),
        *extras.get(mood, []),
    ]


def _face(skin: str) -> list[Shape]:
    return [
        _inked(paired(oval(21, 1, 4.5, 5.5)), skin),
        _inked(oval(0, 0, 21, 23), skin),
        Path(paired(oval(13, 7, 4, 3)), "#ee8878"),
    ]


def _smile() -> list[Shape]:
    return [
        *_eye(-8, -1, 3.2),
        *_eye(8, -1, 3.2),
        _inked("M-2 5Q0 7 2 5", width=1.6),
        _inked("M-7 11Q0 13 7 11Q0 23 -7 11Z", c.WHITE, 1.8),
    ]


@cache
def muddle() -> list[Shape]:
    """More untidy than frightening: his hat is askew, his buttons are odd, and a fish lives in his beard."""
    hat: list[Shape] = [
        _inked("M-42 8Q-40 -8 -26 -8Q-18 -25 0 -25Q18 -25 26 -8Q40 -8 42 8Q0 -3 -42 8Z", "#2f2b3d"),
        Path("M-38 5Q0 -5 38 5", None, c.GOLD, 2.5),
        Group(pieces.skull(c.WHITE, "#2f2b3d"), 0, -13, 20, 0.68),
    ]
    beard = (
        "M-21 0L-30 7L-24 12L-31 22L-21 23L-22 35L-12 32L-6 44L1 36"
        "L11 42L14 31L26 32L23 22L32 17L24 11L28 3L21 0Q16 12 0 8Q-16 12 -21 0Z"
    )
    return [
        _inked(placed(_COAT, across=1.15), c.PURPLE),
        _inked("M25 36L36 35L37 45L26 46Z", c.LEAF, 1.5),
        Circle(-29, 41, 3.5, c.GOLD, c.INK, 1.5),
        *_face("#f6c39a"),
        _inked(beard, "#e8761f"),
        _inked("M-11 16Q0 19 12 13Q10 28 -1 27Q-9 25 -11 16Z", c.WOOD_DARK, 1.8),
        Path("M-7 18L-1 18L-1 22L-6 22Z", c.WHITE),
        Path("M3 18L8 16L8 21L3 22Z", c.GOLD),
        Group([_inked("M0 0L-5 -9L0 -7L5 -9Z", c.SEA, 1.5)], -22, 27, -115, 1.3),
        _inked("M-21 1L19 -14"),
        Path(oval(-9, -2, 6.5, 6.5), c.INK),
        Circle(9, -3, 6, c.WHITE, c.INK, 1.5),
        *_eye(8, -2, 3),
        _inked(oval(1, 7, 6, 5), "#ee8878", 1.8),
        Group(hat, -2, -20, -10),
    ]


@cache
def captive(voyage: int) -> list[Shape]:
    """The one whom this voyage frees."""
    return {"helmsman": _helmsman, "merchant": _merchant, "captain": _captain}[CAPTIVES[voyage]]()


def _helmsman() -> list[Shape]:
    spokes = Path("M0 -18L0 18M-18 0L18 0M-13 -13L13 13M13 -13L-13 13", None, c.WOOD_DARK, 3.5)
    return [
        _inked(_COAT, c.WHITE),
        Path("M-28 28L28 28M-33 36L33 36M-35 44L35 44", None, c.BLUE, 4),
        _inked("M-13 19L13 19L3 30L7 38L0 33L-7 38L-3 30Z", c.CORAL, 1.8),
        *_face("#b97a4e"),
        *_smile(),
        _inked(
            "M-22 -5Q-25 -16 -18 -18L18 -18Q25 -16 22 -5Q17 -8 16 -13Q8 -8 4 -13Q-8 -7 -15 -13Q-17 -8 -22 -5Z",
            "#3a2a22",
        ),
        Circle(3, -41, 6, c.CORAL, c.INK, 2.2),
        _inked("M-21 -20Q-18 -38 1 -38Q19 -37 21 -20Z", c.BLUE),
        _inked("M-22 -24Q0 -29 22 -24L22 -16Q0 -21 -22 -16Z", c.WHITE),
        Group([spokes, Circle(0, 0, 11.5, None, c.WOOD, 5), Circle(0, 0, 4, c.GOLD, c.WOOD_DARK, 1.5)], 30, 30),
    ]


def _merchant() -> list[Shape]:
    return [
        _inked(placed(_COAT, across=1.1), c.LEAF),
        _inked("M-15 19L15 19L9 49L-9 49Z", c.CREAM),
        *_face("#fbd3b0"),
        *_eye(-8, -2, 2.8),
        *_eye(8, -2, 2.8),
        _inked(paired(oval(8.5, -2, 6.5, 6.5)) + "M-5 16Q0 20 5 16", width=1.7),
        _inked(paired("M0 8Q7 4 12 10Q16 12 19 8Q17 18 7 14Q2 13 0 8Z"), c.WHITE, 1.6),
        _inked("M10 -28Q18 -50 40 -46Q34 -28 10 -28Z", c.GOLD),
        _inked("M-20 -16C-44 -26 -18 -42 4 -37C30 -35 34 -22 20 -16Z", "#b8157a"),
        _inked("M-21 -20Q0 -25 21 -20L21 -13Q0 -18 -21 -13Z", c.GOLD),
        _inked("M25 26L21 18L39 18L35 26Q52 46 30 48Q8 46 25 26Z", c.WOOD),
        Circle(30, 38, 6, c.GOLD, c.INK, 1.5),
    ]


def _captain() -> list[Shape]:
    return [
        _inked("M-20 -16Q-34 0 -27 12Q-34 24 -18 26L18 26Q34 24 27 12Q34 0 20 -16Z", "#7b4022"),
        _inked(_COAT, c.DICE[4]),
        _inked("M-11 19L11 19L0 42Z", c.WHITE, 1.8),
        _inked(paired("M19 21Q32 20 39 30L36 36L32 31L28 33L25 28L20 29Z"), c.GOLD, 1.8),
        Path(paired(oval(11, 42, 2.6, 2.6)), c.GOLD),
        *_face("#f0bd94"),
        *_smile(),
        _inked(paired("M10 -3L14 -5"), width=1.6),
        _inked("M-22 -2Q-24 -16 -16 -18L16 -18Q24 -16 22 -2Q12 -6 6 -14Q-8 -6 -22 -2Z", "#7b4022"),
        _inked("M-39 -14Q-34 -28 -22 -28Q-14 -45 0 -45Q14 -45 22 -28Q34 -28 39 -14Q0 -24 -39 -14Z", c.DICE[4]),
        Path("M-34 -17Q0 -26 34 -17", None, c.GOLD, 3),
        Group(pieces.anchor(c.GOLD), 0, -33, scale=0.2),
    ]
