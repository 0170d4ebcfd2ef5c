"""A mission on paper: its task, and the place for a pencil that its input calls for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import ndiff

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.colours import INK, WHITE
from galeon_edu.drawing.layout import MARGIN, angle
from galeon_edu.drawing.reckoning import with_working
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Picture, Poly, polar
from galeon_edu.engine.dice import ANCHOR, FACES, read_code
from galeon_edu.engine.trade import COST, sale_price
from galeon_edu.missions import Mission
from galeon_edu.missions.kinds.bases.several import OnSeveralCharts
from galeon_edu.missions.kinds.trade import Trade
from galeon_edu.missions.mission import GENTLE_VOYAGE, LEVELS
from galeon_edu.missions.on_paper import Written
from galeon_edu.missions.tiles import read_tiles
from galeon_edu.missions.voyages import ROUTE
from galeon_edu.paper.blocks import task_blocks
from galeon_edu.paper.typst import Data, art, drawing, one_line
from galeon_edu.pupil_python.translation import translate
from galeon_edu.words import Words

MOST_NUMBERS = 6  # to choose from
SPARE_LINES = 2  # beyond the solution's own


def task(mission: Mission, say: Words) -> Data:
    kind, paper = mission.kind, mission.paper
    asked = kind.input(say)
    cargo = [(pieces.crate(good), say("a-crate", good=good), False) for good in kind.hold]
    cargo += [(tokens.card(f"skill-{skill}"), say(f"skill-{skill}"), True) for skill in sorted(kind.skills)]
    return {
        "title": one_line(mission.title(say)),
        "level": None if mission.level == "core" else say("build-level", level=mission.level),
        "grade": LEVELS.index(mission.level) + 1,
        "text": task_text(mission, say),
        "note": kind.words(paper.note, say) if paper else "",
        "first": written(mission, paper.first, say) if paper else [],
        "then": written(mission, paper.then, say) if paper else [],
        "pictures": _pictures(mission, say),
        "load": load(kind.scene, say) if kind.scene and not isinstance(kind, OnSeveralCharts) else None,
        "charted": kind.scene is not None,
        "ruled": bool(kind.scene and kind.scene.chart.ruled),  # it is drawn and measured on, so it is never squeezed
        "signed": bool(kind.scene and kind.scene.chart.reckoning),
        "patrolled": bool(kind.scene and kind.scene.chart.patrols),
        "fine": bool(kind.scene and _has_small_print(kind.scene)),
        "order": kind.order or (),
        "cargo": [{"art": art(shapes), "name": name, "card": card} for shapes, name, card in cargo],
        "input": asked.name,
        **_blank(mission, say),
        **task_blocks(mission, say),
    }


def for_youngest(mission: Mission) -> bool:
    return mission.lesson is not None and mission.voyage == GENTLE_VOYAGE


def colours_cell(mission: Mission) -> bool:
    """The very first lesson comes before cells have names."""
    return mission.kind.takes == "pose" and mission.lesson == ROUTE[0]


def task_text(mission: Mission, say: Words) -> str:
    """The screen's task, unless it has another for paper or speaks of tapping."""
    text, kind = mission.task(say), mission.kind
    if mission.paper and mission.paper.task:
        return kind.words(mission.paper.task, say)
    if kind.asks_in_words or kind.takes == "python" or not mentions(text, say("paper-screen-words")):
        return text
    return say(own) if (own := f"paper-task-{kind.name}") in say else kind.task(say)


def written(mission: Mission, questions: Iterable[Written], say: Words) -> list[Data]:
    return [{key: mission.kind.words(text, say) for key, text in it._asdict().items()} for it in questions]


def commands(missions: Sequence[Mission], say: Words) -> list[str]:
    """What the ship's commands in these programs do. On a screen the lesson says it."""
    programs = (f"{it.starter}\n{it.solution}" for it in missions if it.kind.takes == "python")
    names = dict.fromkeys(re.findall(r"(?<![.\w])(\w+)\(", "\n".join(programs)))
    keys = {name: f"paper-command-{name.replace('_', '-')}" for name in names}
    if any(it.kind.scene and it.kind.scene.chart.origin for it in missions):
        keys = {name: f"{key}-axes" if f"{key}-axes" in say else key for name, key in keys.items()}
    return [say(key, name=translate(name, say.lang, {})) for name, key in keys.items() if key in say]


def boxes(needs: int, most: int | None, gentle: bool) -> int:
    """A few are spare, for a longer way. Where the shortest order is sought, their number must not tell its length."""
    enough = needs + min(needs // 2, 2) if gentle else (needs + 4) // 3 * 3
    return max(min(enough, most or enough), needs)


def mentions(text: str, beginnings: str) -> bool:
    return any(re.search(rf"\b{beginning.strip()}", text, re.IGNORECASE) for beginning in beginnings.split(","))


def chart(mission: Mission, say: Words) -> Picture | None:
    """Without the load, which goes beside it."""
    scene = mission.kind.scene
    if scene and scene.chart.reckoning:
        return scene.worded(say).bare(paper=True)
    return mission.kind.picture(say, paper=True)


def load(scene: Scene, say: Words) -> Data | None:
    """What is aboard at the start, and the target."""
    if not (reckoning := scene.chart.reckoning):
        return None
    notation = scene.worded(say).notation
    return drawing(with_working(Picture(0, 0, []), reckoning, scene.target, (), notation, False))


def _has_small_print(scene: Scene) -> bool:
    """Fractions, decimals, percentages and brackets are set small in their signs, so they need bigger cells."""
    signs = scene.chart.reckoning.signs.values() if scene.chart.reckoning else ()
    return any(sign.form != "whole" or sign.amount < 0 for sign in signs)


def _pictures(mission: Mission, say: Words) -> list[Data | None]:
    kind = mission.kind
    if isinstance(kind, OnSeveralCharts):  # a program is traced by hand on each chart, so no fog may hide them
        scenes = [replace(scene, fog=False) for scene in kind.scenes]
        distinct = [scene for place, scene in enumerate(scenes) if scene not in scenes[:place]]
        return [
            drawing(_pointed(scene.worded(say).picture(paper=True), scene), scene.describe(say)) for scene in distinct
        ]
    picture = chart(mission, say)
    if picture and kind.scene and kind.takes != "trade":
        picture = _pointed(picture, kind.scene)
    return [drawing(picture, kind.describe(say))] if picture else []


def _pointed(picture: Picture, scene: Scene) -> Picture:
    """A photocopy loses the red of the bow, so an arrowhead shows where it points."""
    arrows = []
    for pose in filter(None, (scene.ship, scene.ghost)):
        ship = scene.galleon(pose)._replace(angle=angle(scene.chart, pose.heading))
        on_label = min(polar(70, ship.angle, ship.x, ship.y)) < MARGIN
        back = 22 if on_label else 16 if scene.chart.reckoning else 0  # to hide no row's number, plus or minus
        head = [(x, y + back) for x, y in ((0.0, -76.0), (15.0, -52.0), (0.0, -57.0), (-15.0, -52.0))]
        arrows.append(ship._replace(shapes=[Poly(head, None, WHITE, 8), Poly(head, INK, INK)]))
    tips = [polar(80, it.angle, it.x, it.y) for it in arrows]  # a bow may point off the chart
    width, height = map(max, zip((picture.width, picture.height), *tips, (0, 0), strict=True))
    return Picture(width, height, [*picture.shapes, *arrows])


def _blank(mission: Mission, say: Words) -> Data:
    kind, solution = mission.kind, mission.solution or ""
    asked = kind.input(say)
    faces = () if {*asked.faces, ANCHOR} == set(FACES) or asked.roll else asked.faces
    match asked.name:
        case "dice":
            most, gentle = asked.most or len(asked.roll or ()), for_youngest(mission)
            given, count = read_tiles(mission.starter), boxes(len(read_code(solution)), most, gentle)
            return {"faces": faces, "roll": asked.roll or (), "given": given, "boxes": count}
        case "tiles":
            return {"faces": faces, "given": read_tiles(mission.starter)}
        case "pose":
            headings = kind.scene.chart.headings if kind.scene and asked.heading else ()
            named = [say(f"heading-{heading.lower()}") for heading in headings]
            ticks: Data = {"headings": [name[0] for name in named] if for_youngest(mission) else named}  # arrows alone
            return ticks | {"input": "colour"} if colours_cell(mission) else ticks
        case "choice" if kind.takes == "number" and len(asked.options) > MOST_NUMBERS:
            return {"input": "number"}  # a pencil needs no keypad
        case "choice":
            options = [
                {"letter": name if len(name) == 1 and name.isalpha() else None, "dice": dice}
                | {"label": "" if label == ", ".join(say(f"die-{die}") for die in dice) else label}
                for name, label, dice in asked.options
            ]
            slots = [option.dice for option in asked.options if option.dice] == [(die,) for die in kind.order or [0]]
            return {"options": options, "input": "slot" if slots else "choice"}
        case "trade":
            assert isinstance(kind, Trade)
            ports = [
                {
                    "art": art(pieces.sign(island)),
                    "name": say("an-island", island=island),
                    "price": sale_price(island, kind.skills, kind.extras),
                }
                for island in kind.route
            ]
            purse = say("paper-purse", count=kind.coins, holds=kind.hold_size, cost=COST, stock=kind.stock)
            return {"ports": ports, "purse": purse}
        case "python":
            starter, solution = (kind.in_language(program, say).rstrip() for program in (mission.starter, solution))
            changes = ndiff(starter.splitlines(), solution.splitlines())
            new = sum(line.startswith("+") and line.strip() != "+" for line in changes)
            return {"starter": starter, "lines": max(new, 1) + SPARE_LINES}
    return {}
