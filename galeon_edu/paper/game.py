"""The board game: charts, the ship's mat, cards, tokens, dice, the rules and a score sheet; and its light version."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.layout import outline
from galeon_edu.drawing.rows import route
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Circle, Group, Picture, Point, Poly, Shape, Text, arc, between, polar
from galeon_edu.drawing.story import tell_order
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import FACES
from galeon_edu.engine.names import COLOURS, ISLANDS, ROLES, SKILLS
from galeon_edu.engine.state import DECK, DICE_ROLLED, EXTRA_PLACES, PRESETS, SLOTS, Rules
from galeon_edu.engine.trade import COST, PRICE
from galeon_edu.files.charts import STANDARD, load_chart
from galeon_edu.files.names import slug
from galeon_edu.files.text import naming, read_text
from galeon_edu.paper.prose import prose
from galeon_edu.paper.typst import Data, Printout, art, drawing, typeset
from galeon_edu.storage.course import BUILT, GUIDE
from galeon_edu.words import Words

COINS = 24  # a last sale can go well past the ransom
DIE_EDGE = 36  # millimetres

_RULES = Rules()
_FIRST = PRESETS["first"]
_REACH = 100  # from the middle of a die's face to its corners


def board_game(say: Words) -> Printout:
    page = BUILT / GUIDE / say.lang / f"{slug(say('paper-rules'), 'rules').lower()}.md"
    with naming(page):
        rules = read_text(page)
    net = die_net()
    data: Data = {
        "charts": [_chart(name, say) for name in STANDARD],
        "islands": [_thing(pieces.island(name), say("an-island", island=name)) for name in ISLANDS],
        "goods": [_thing(pieces.crate(name), say(f"island-{name}")) for name in ISLANDS],
        "pirates": _pirates(say),
        "skills": [_thing(tokens.role(name), say(f"card-skill-{name}")) for name in SKILLS],
        "roles": [_role(name, say) for name in ROLES],
        "cards": [_card(name, say) for name in DECK],
        "ship": art(_ship_token()),
        "coin": art(tokens.coin()),
        "net": drawing(net),
        "net-width": net.width * DIE_EDGE / (_REACH * 3**0.5),
        "counts": {
            "slots": SLOTS,
            "holds": _RULES.hold_size,
            "most-holds": max(preset.hold_size for preset in PRESETS.values()),
            "extras": EXTRA_PLACES,
            "ransom": _RULES.ransom,
            "goods": _RULES.goods_per_island,
            "coins": COINS,
        },
        "steps": _steps(say),
        "rules": prose(rules, page),
    }
    return typeset("game", say("paper-game"), data, say)


def light_game(say: Words) -> Printout:
    """A first game on squares, in which only the ship and the pirates are cut out."""
    data: Data = {
        "chart": _chart("square", say),
        "pirates": _pirates(say),
        "pieces": [art(shapes) for shapes in light_pieces()],
        "goods": [_thing(pieces.crate(name), say("an-island", island=name)) for name in ISLANDS],
        "cards": [_card(name, say) for name in DECK],
        "effects": say("paper-light-effects", extras=EXTRA_PLACES),
        "slots": SLOTS,
        "coins": _FIRST.start_coins,
        "stock": _FIRST.goods_per_island,
        "steps": _steps(say, light=True),
    }
    return typeset("light", say("paper-light-game"), data, say)


def light_pieces() -> list[list[Shape]]:
    return [_ship_token(), *map(pieces.pawn, COLOURS)]


def rule_sheet(say: Words) -> Printout:
    return typeset("rules", say("paper-rule-sheet"), {"steps": _steps(say)}, say)


def _steps(say: Words, light: bool = False) -> list[Data]:
    """The parts of the rule sheet. The first line of each is its heading."""
    numbers = {"ransom": _FIRST.ransom, "start": _FIRST.start_coins, "holds": _FIRST.hold_size}
    numbers |= {"rolled": DICE_ROLLED, "cost": COST, "price": PRICE, "light": int(light)}
    example = tell_order(Scene(Chart("square", 3, 2), Pose("A1", "E")), (2, 3, 2), say)
    more: dict[str, Data] = {"captain": {"dice": True}, "helmsman": {"picture": drawing(route(example, paper=True))}}
    pictures = {"start": pieces.ship_from_side(), **{name: tokens.role(name) for name in ROLES}}
    pictures |= {"pirates": pieces.pawn("black"), "end": tokens.coin()}
    return [
        _thing(shapes, *say(f"paper-step-{name}", **numbers).split("\n", 1)) | more.get(name, {})
        for name, shapes in pictures.items()
    ]


def _pirates(say: Words) -> list[Data]:
    return [_thing(pieces.pawn(name), say(f"colour-{name}")) for name in COLOURS]


def _thing(shapes: list[Shape], name: str, text: str = "") -> Data:
    return {"art": art(shapes), "name": name, "text": text}


def _chart(name: str, say: Words) -> Data:
    scene = Scene(load_chart(name), lanes=True)
    picture = scene.picture()
    lines = [Poly(outline(scene.chart, cell), None, c.DICE[4], 1.5) for cell in scene.chart.cells]  # firm in grey
    lined = picture._replace(shapes=[*picture.shapes, *lines])
    return {"name": say(f"paper-chart-{name}"), "picture": drawing(lined, scene.describe(say))}


def _role(name: str, say: Words) -> Data:
    duty = say(f"paper-duty-{name}", count=DICE_ROLLED, cost=COST, price=PRICE)
    return _thing(tokens.role(name), say(f"role-{name}").capitalize(), duty)


def _card(name: str, say: Words) -> Data:
    effect = "extra" if name.startswith("extra") else name
    return _thing(tokens.emblem(name), say(f"card-{name}"), say(f"paper-card-{effect}"))


def _ship_token() -> list[Shape]:
    """Round, so that it turns on either grid. The thick edge at the bow shows in grey too."""
    edge = Poly([*arc(49, -48, 48), *arc(40, 48, -48)], c.RED)
    return [Circle(0, 0, 49, c.WHITE, c.INK, 1), edge, Group(pieces.ship(angle=0), 0, 2, scale=0.84)]


def net_faces() -> list[dict[int, Point]]:
    """Each face of a die laid flat, as number: corner. A corner has one number on all three faces that meet there."""
    tip, *others = FACES
    middle = {number: polar(_REACH, 180 + 120 * place) for place, number in enumerate(others)}
    flaps = [
        {number: point for number, point in middle.items() if number != opposite} | {tip: (-2 * x, -2 * y)}
        for opposite, (x, y) in middle.items()
    ]
    return [middle, *flaps]


def die_net() -> Picture:
    faces = net_faces()
    shapes: list[Shape] = []
    for turn in (0, 120, 240):  # two halves of each long side are glued together, so one of them has a tab
        top, half = polar(2 * _REACH, 0), polar(_REACH, 60)
        outer = [polar(26, 60, *between(top, half, share)) for share in (0.24, 0.76)]
        shapes.append(Group([Poly([top, *outer, half], c.FOG, c.INK, 1.5)], angle=turn))
    shapes.append(Poly(arc(2 * _REACH, 0, 240, pieces=2), c.WHITE, c.INK, 1.5))
    shapes.append(Poly(list(faces[0].values()), None, c.INK, 1.2, dash=(6, 6)))
    for face in faces:
        x, y = (sum(axis) / len(face) for axis in zip(*face.values(), strict=True))
        for number, corner in face.items():
            turn = min(
                range(0, 360, 60), key=lambda angle: abs(complex(*polar(_REACH, angle, x, y)) - complex(*corner))
            )
            colour = c.DICE[number]
            marks: list[Shape] = [
                Text(0, -63, str(number), 34, colour),
                Group(tokens.meaning(number, colour), 0, -29, scale=0.42),
            ]
            shapes.append(Group(marks, x, y, turn))
    return Picture(380, 332, [Group(shapes, 190, 203)])
