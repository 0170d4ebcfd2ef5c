"""Sheets for classes I to III: cells that take a paper ship, and a first page that shows what to do."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.art.people import delta
from galeon_edu.drawing.shapes import Circle, Group, Path, Picture, Poly, Shape, Text, curve, line, mirrored, symmetric
from galeon_edu.engine.dice import AHEAD, ANCHOR, FACES, LEFT, RIGHT
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.table import FORMAT
from galeon_edu.missions import Mission, read_mission
from galeon_edu.paper.keys import filled_table
from galeon_edu.paper.tasks import chart, colours_cell, task
from galeon_edu.paper.typst import Data, art, drawing
from galeon_edu.words import Words

CELL = 20  # millimetres
ROOMS = ((196, 215), (280, 135))  # for a chart and its letters, on an upright page and on one laid sideways
SHOWN = 2  # worked examples

_SEA = {"grid": "square", "columns": 4, "rows": 2}
_START = {"chart": _SEA, "start": {"cell": "A1", "heading": "E"}}
_BELOW = _START | {"start": {"cell": "A2", "heading": "E"}}
_PORTS = {"chart": _SEA | {"islands": {"shapes": "A1", "solids": "C2"}}, "route": ["shapes", "solids"]}
EXAMPLES: dict[str, Data] = {  # named after their kinds, unless they name one; the task is `paper-example-NAME`
    "reach": _START | {"goal": "B2"},
    "predict": _START | {"order": "2 2 3 2"},
    "colour": _BELOW | {"kind": "predict", "order": "2 2"},
    "load": _START | {"kind": "predict", "order": "2 2", "ask": "load", "load": 2, "signs": {"B1": "+4", "C1": "+1"}},
    "steer": _START | {"order": "2 3 2"},
    "roll": _START | {"goal": "B2", "roll": "3 2 2"},
    "mend": _START | {"goal": "C2", "order": "2 2 1 2"},
    "penalty": _START | {"chart": _SEA | {"reefs": ["B2"]}, "order": "2 3 2", "ask": "die"},
    "repeat": _BELOW | {"chart": _SEA | {"columns": 5}, "goal": "D2"},
    "reckon": _START | {"goal": "D1", "load": 2, "target": 6, "signs": {"B1": "+1", "C1": "+3"}},
    "toll": _START | {"kind": "reckon", "goal": "D1", "load": 6, "target": 2, "signs": {"B1": "-1", "C1": "-3"}},
    "share": _BELOW | {"islets": ["B1", "C1"], "load": 4, "solution": "2x(2 4 4)"},
    "trade": _PORTS | {"coins": 2, "target": 4},
}


def large_parts(missions: Sequence[Mission], say: Words, emblem: Sequence[Shape] = ()) -> Data:
    """What `templates/large.typ` needs besides the tasks. The examples are of the commonest kinds."""
    kinds = Counter(name for name in map(_shown_by, missions) if name in EXAMPLES)
    names = [name for name, _ in kinds.most_common(SHOWN)] or ["reach"]
    if "reckon" in names and _take_away(missions):
        names[names.index("reckon")] = "toll"
    return {
        "cell": CELL,
        "loops": any(mission.kind.takes == "tiles" for mission in missions),
        "examples": [_example(name, say) for name in EXAMPLES if name in names],
        "faces": [face for face in FACES if face != ANCHOR or any(_has_anchor(it, say) for it in missions)],
        "arrows": [art(arrow(face)) for face in FACES],
        "star": art(list(outlined(tokens.star()))),
        "ship": drawing(paper_ship()),
        "colouring": drawing(_colouring(emblem)),
    }


def _has_anchor(mission: Mission, say: Words) -> bool:
    """Whether a pupil meets it or may lay it. The first lessons come before it is taught."""
    asked = mission.kind.input(say)
    laid = (asked.roll or asked.faces) if asked.name in ("dice", "tiles") else ()
    return any(ANCHOR in dice for dice in (laid, mission.kind.order or (), *(it.dice for it in asked.options)))


def _take_away(missions: Sequence[Mission]) -> bool:
    """Whether most of their signs subtract, as the example then should."""
    charts = (mission.kind.scene.chart for mission in missions if mission.kind.scene)
    signs = [sign.operation == "-" for it in charts if it.reckoning for sign in it.reckoning.signs.values()]
    return 2 * sum(signs) > len(signs)


def _shown_by(mission: Mission) -> str:
    """Its kind, unless it is answered in another way than that kind's example."""
    if mission.kind.name == "predict" and mission.kind.takes == "number":
        return "load"
    return "colour" if colours_cell(mission) else mission.kind.name


def require_room(mission: Mission, say: Words) -> None:
    """Cells never shrink, so a chart may be too big."""
    if picture := mission.kind.scene and chart(mission, say):
        width, height = (side * CELL / layout.CELL for side in (picture.width, picture.height))
        if not any(width <= across and height <= down for across, down in ROOMS):
            raise GaleonError("paper-too-large", size=CELL).at("mission", shown(mission.title(say)))


def _example(name: str, say: Words) -> Data:
    mission = read_mission({"format": FORMAT, "kind": name, **EXAMPLES[name]})
    kind, verdict = mission.kind, mission.attempt(mission.solution or "")
    story = kind.tell(kind.order, say) if kind.order else verdict.story(say)
    assert story
    spelt, _, working = verdict.spelt(say).partition("; ")
    filled: list[object] = [spelt.replace("x", "×")]
    if kind.takes == "dice":
        filled = [str(die) for die in verdict.read]
    elif kind.takes == "choice":
        filled = [[option.answer for option in kind.input(say).options].index(verdict.answer)]
    elif kind.takes in ("trade", "path"):
        filled = [cell for row in filled_table(verdict, say)[1:] for cell in row[1:]]
    solved: Data = {"text": say(f"paper-example-{name}"), "filled": filled, "boxes": len(filled) + 1}
    start, end = story.beats[0].scene, story.last.scene
    if start.chart.reckoning:  # the signs stay in sight, as they do on a pupil's chart
        drawn = start
        solved["working"] = end.worded(say).notation.expression(end.worked) or working
    else:
        drawn = replace(end, ghost=start.ship)
    picture = drawn.worded(say).bare(paper=True)
    if name == "colour":
        crayon = Poly(layout.outline(end.chart, verdict.answer, 0.94), c.GOLD)
        picture = picture._replace(shapes=[*start.sea(True), crayon, *start.pieces()])
        solved["input"] = name
    if kind.takes != "trade":
        solved["pictures"] = [drawing(picture, story.ending)]
    return task(mission, say) | solved


def arrow(face: int) -> list[Shape]:
    """A command as a child can draw it."""
    if face == ANCHOR:
        return [Path("M0 -36L0 34M-14 -18L14 -18M-30 8Q-24 34 0 34Q24 34 30 8", None, c.BLUE, 9)]
    if face == AHEAD:
        return [Path("M0 36L0 -34M-20 -12L0 -34L20 -12", None, c.BLUE, 9)]
    strokes = [[(-22.0, 36.0), (-22.0, -14.0), (30.0, -14.0)], [(10.0, -34.0), (30.0, -14.0), (10.0, 6.0)]]
    return [line(mirrored(stroke) if face == LEFT else stroke, c.BLUE, 9) for stroke in strokes]


def paper_ship() -> Picture:
    """Seen from above, it fits a cell. Each side bears the die that turns towards it."""
    side = [*curve((0, -47), (31, -26), (31, 10), 12), *curve((31, 10), (31, 32), (22, 47))]
    hull, bow = symmetric(side), symmetric([*side[:6], (0, -27)])
    shapes: list[Shape] = [Poly(hull, c.CREAM), Poly(bow, c.RED), Poly(hull, None, c.INK, 2.5)]
    shapes += [line([(0, -26), (0, 36)], c.WOOD, 2), line([(-24, 36), (24, 36)], c.WOOD, 2)]
    shapes += [Text(x, 10, str(face), 36, c.DICE[face]) for x, face in ((-15, LEFT), (15, RIGHT))]
    return Picture(66, 98, [Group(shapes, 33, 49)])


def outlined(shapes: Iterable[Shape], width: float = 2.5) -> Iterator[Shape]:
    """The same drawing, left white for crayons."""
    for shape in shapes:
        match shape:
            case Group():
                yield shape._replace(shapes=list(outlined(shape.shapes, width / shape.scale)), alpha=1)
            case Text():
                yield shape._replace(fill=c.INK)
            case Poly() | Path() | Circle() if shape.fill:
                yield shape._replace(fill=c.WHITE, stroke=c.INK, width=width)
            case _ if shape.stroke != c.WHITE:  # a broad line becomes a band
                yield shape._replace(stroke=c.INK, width=shape.width if shape.width > 3 * width else width)
                if shape.width > 3 * width:
                    yield shape._replace(stroke=c.WHITE, width=shape.width - 2 * width)


def _colouring(emblem: Sequence[Shape]) -> Picture:
    waves = "M4 236" + "".join(f"Q{x + 20} 254 {x + 40} 236" for x in range(4, 640, 40)) + "L644 266L4 266Z"
    shapes: list[Shape] = [
        Circle(205, 36, 28, c.GOLD),
        Group(pieces.ship_from_side(), 325, 140, scale=2.6),
        Group(delta(), 92, 125, scale=1.8),
        Path("M470 250Q490 196 556 196Q622 196 640 250Z", c.SAND),
        Group(emblem or pieces.flag(), 556, 138, scale=1.5),
        Path(waves, c.SEA),
    ]
    return Picture(648, 270, list(outlined(shapes, 1.8)))
