"""The signs on buttons. They take the colour of the button's text."""

from functools import cache

from galeon_edu.drawing.shapes import Circle, Poly, Shape, Text, arc, box, line, mirrored

_INK = "currentColor"


def _stroke(*points: tuple[float, float]) -> Poly:
    return line(points, _INK, 10)


def _solid(points: list[tuple[float, float]]) -> Poly:
    return Poly(points, _INK, _INK, 8)


@cache
def signs() -> dict[str, list[Shape]]:
    point = [(-26.0, -26.0), (12.0, 0.0), (-26.0, 26.0)]
    tray = _stroke((-34, 16), (-34, 36), (34, 36), (34, 16))
    note: list[Shape] = [
        Circle(-20, 26, 14, _INK),
        Circle(22, 18, 14, _INK),
        line([(-10, 26), (-10, -28), (32, -36), (32, 18)], _INK, 8),
    ]
    horn = _solid([(-38, -10), (-24, -10), (-4, -28), (-4, 28), (-24, 10), (-38, 10)])
    bubble = [(-38, -32), (38, -32), (38, 18), (0, 18), (-22, 38), (-22, 18), (-38, 18)]
    return {
        "sound": note,
        "silent": [*note, line([(-40, -36), (40, 40)], _INK, 8)],
        "speak": [horn, *(line(arc(radius, 50, 130), _INK, 7) for radius in (22, 40))],
        "aloud": [
            Poly(bubble, None, _INK, 8),
            *(line([(x, -7 - h), (x, h - 7)], _INK, 7) for x, h in ((-16, 4), (0, 11), (16, 4))),
        ],
        "why": [Text(0, 0, "?", 90, _INK)],
        "play": [_solid([(-22, -32), (32, 0), (-22, 32)])],
        "pause": [_solid(box(-25, -28, 14, 56)), _solid(box(11, -28, 14, 56))],
        "forward": [_solid(point), _stroke((27, -27), (27, 27))],
        "back": [_solid(mirrored(point)), _stroke((-27, -27), (-27, 27))],
        "again": [line(arc(30, -50, 250, pieces=14), _INK, 10), _solid([(-36, -34), (-34, -8), (-10, -16)])],
        "undo": [_stroke((-30, -14), *arc(22, 0, 180, 10, 8), (-16, 30)), _stroke((-14, -32), (-32, -14), (-14, 4))],
        "next": [_stroke((-32, 0), (30, 0)), _stroke((4, -28), (32, 0), (4, 28))],
        "previous": [_stroke((32, 0), (-30, 0)), _stroke((-4, -28), (-32, 0), (-4, 28))],
        "erase": [
            Poly([(-42, 0), (-18, -29), (40, -29), (40, 29), (-18, 29)], None, _INK, 8),
            line([(-3, -11), (19, 11)], _INK, 8),
            line([(-3, 11), (19, -11)], _INK, 8),
        ],
        "bin": [
            _stroke((-32, -24), (32, -24)),
            _stroke((-9, -36), (9, -36)),
            _solid([(-22, -8), (22, -8), (18, 36), (-18, 36)]),
        ],
        "plus": [_stroke((-28, 0), (28, 0)), _stroke((0, -28), (0, 28))],
        "minus": [_stroke((-28, 0), (28, 0))],
        "close": [_stroke((-26, -26), (26, 26)), _stroke((-26, 26), (26, -26))],
        "tick": [_stroke((-30, 2), (-10, 24), (32, -24))],
        "hint": [line(arc(27, -145, 145, 0, -12), _INK, 9), _stroke((-12, 23), (12, 23)), _stroke((-7, 39), (7, 39))],
        "log": [_stroke((-32, y), (end, y)) for y, end in ((-26, 32), (0, 32), (26, 8))],
        "lens": [Circle(-8, -8, 26, None, _INK, 9), _stroke((13, 13), (36, 36))],
        "leap": [_stroke((left, -26), (left + 26, 0), (left, 26)) for left in (-30, 6)],
        "keyboard": [
            Poly(box(-42, -27, 84, 54, 8), None, _INK, 7),
            *(Circle(x, -8, 5, _INK) for x in (-24, -8, 8, 24)),
            line([(-20, 11), (20, 11)], _INK, 7),
        ],
        "download": [tray, _stroke((0, -36), (0, 12)), _stroke((-20, -6), (0, 14), (20, -6))],
        "upload": [tray, _stroke((0, -34), (0, 14)), _stroke((-20, -16), (0, -36), (20, -16))],
        "code": [
            *(Poly(box(x, y, 26, 26), None, _INK, 9) for x, y in ((-35, -35), (9, -35), (-35, 9))),
            *(_solid(box(corner, corner, 8, 8)) for corner in (9, 27)),
        ],
        "print": [Poly(box(-20, -36, 40, 72), None, _INK, 8), _solid(box(-36, -12, 72, 24))],
        "large": [Text(-28, 13, "A", 46, _INK), Text(18, 0, "A", 82, _INK)],
        "still": [
            Circle(0, 0, 36, None, _INK, 8),
            line([(-10, -14), (-10, 14)], _INK, 9),
            line([(10, -14), (10, 14)], _INK, 9),
        ],
        "both": [Poly(box(left, -26, 36, 52, 5), None, _INK, 8) for left in (-43, 7)],
        "repeat": [line(arc(30, 60, 350, pieces=14), _INK, 10), _solid([(-4, -44), (18, -29), (-4, -15)])],
    }
