"""A mission on paper: its task, the place for a pencil that its input calls for, and its answer."""

import re
from dataclasses import replace

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.colours import INK, WHITE
from galeon_edu.drawing.layout import angle
from galeon_edu.drawing.rows import route
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Picture, Poly
from galeon_edu.engine.dice import ANCHOR, FACES, read_code
from galeon_edu.engine.trade import COST, sale_price
from galeon_edu.missions import Mission
from galeon_edu.missions.kinds.program import Sailing
from galeon_edu.missions.kinds.trade import Trade
from galeon_edu.missions.tiles import read_tiles
from galeon_edu.paper.typst import Data, art, drawing, one_line
from galeon_edu.words import Words

SPARE_LINES = 2  # beyond the solution's own


def task(mission: Mission, say: Words) -> Data:
    kind = mission.kind
    asked = kind.input(say)
    cargo = [(pieces.crate(good), say("a-crate", good=good)) for good in kind.hold]
    cargo += [(tokens.card(f"skill-{skill}"), say(f"skill-{skill}")) for skill in sorted(kind.skills)]
    return {
        "title": one_line(mission.title(say)),
        "level": None if mission.level == "core" else say("build-level", level=mission.level),
        "text": task_text(mission, say),
        "pictures": _pictures(mission, say),
        "charted": kind.scene is not None,
        "order": kind.order or (),
        "cargo": [{"art": art(shapes), "name": name} for shapes, name in cargo],
        "input": asked.name,
        **_blank(mission, say),
    }


def task_text(mission: Mission, say: Words) -> str:
    """The screen's task, unless it speaks of tapping."""
    text, kind = mission.task(say), mission.kind
    if kind.asks_in_words or kind.takes == "python" or not mentions(text, say("paper-screen-words")):
        return text
    return say(own) if (own := f"paper-task-{kind.name}") in say else kind.task(say)


def mentions(text: str, beginnings: str) -> bool:
    return any(re.search(rf"\b{beginning.strip()}", text, re.IGNORECASE) for beginning in beginnings.split(","))


def _pictures(mission: Mission, say: Words) -> list[Data | None]:
    kind = mission.kind
    if isinstance(kind, Sailing):  # a program is traced by hand on each of its charts, so no fog may hide them
        scenes = [replace(scene, fog=False) for scene in kind.scenes]
        distinct = [scene for place, scene in enumerate(scenes) if scene not in scenes[:place]]
        return [
            drawing(_pointed(scene.worded(say).picture(paper=True), scene), scene.describe(say)) for scene in distinct
        ]
    picture = kind.picture(say, paper=True)
    if picture and kind.scene and kind.takes != "trade":
        picture = _pointed(picture, kind.scene)
    return [drawing(picture, kind.describe(say))] if picture else []


def _pointed(picture: Picture, scene: Scene) -> Picture:
    """A photocopy loses the red of the bow, so an arrowhead shows where it points."""
    head = [(0.0, -76.0), (15.0, -52.0), (0.0, -57.0), (-15.0, -52.0)]
    arrow = [Poly(head, None, WHITE, 8), Poly(head, INK, INK)]
    poses = (pose for pose in (scene.ship, scene.ghost) if pose)
    arrows = [scene.galleon(pose)._replace(shapes=arrow, angle=angle(scene.chart, pose.heading)) for pose in poses]
    room = 16  # for a bow that points off the chart
    return Picture(picture.width + room, picture.height + room, [*picture.shapes, *arrows])


def _blank(mission: Mission, say: Words) -> Data:
    kind, solution = mission.kind, mission.solution or ""
    asked = kind.input(say)
    faces = () if {*asked.faces, ANCHOR} == set(FACES) or asked.roll else asked.faces
    match asked.name:
        case "dice":
            most = asked.most or (asked.roll and len(asked.roll))
            given, needs = read_tiles(mission.starter), len(read_code(solution))
            return {"faces": faces, "roll": asked.roll or (), "given": given, "most": most, "needs": needs}
        case "tiles":
            return {"faces": faces, "given": read_tiles(mission.starter)}
        case "pose":
            headings = kind.scene.chart.headings if kind.scene and asked.heading else ()
            return {"headings": [say(f"heading-{heading.lower()}") for heading in headings]}
        case "choice":
            options = [
                {"letter": name if len(name) == 1 and name.isalpha() else None, "dice": dice}
                | {"label": "" if label == ", ".join(say(f"die-{die}") for die in dice) else label}
                for name, label, dice in asked.options
            ]
            return {"options": options}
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
            kept = set(starter.splitlines())
            new = sum(bool(line.strip()) and line not in kept for line in solution.splitlines())
            return {"starter": starter, "lines": max(new, 1) + SPARE_LINES}
    return {}


def answer(mission: Mission, say: Words) -> Data:
    kind, solution = mission.kind, mission.solution or ""
    verdict = mission.attempt(solution)
    python, traced = kind.takes == "python", kind.takes in ("pose", "path")
    story = (
        kind.tell(kind.order or (), say) if traced else verdict.story(say)
    )  # its pale ship is the start, not a guess
    explains = kind.takes in ("choice", "trade") and not kind.asks_in_words  # elsewhere the ending adds nothing
    return {
        "title": one_line(mission.title(say)),
        "picture": drawing(route(story, paper=True), story.ending) if story else drawing(kind.picture(say, True)),
        "text": "" if python else verdict.spelt(say),
        "source": verdict.spelt(say).rstrip() if python else None,
        "ending": story.ending if story and explains else "",
        "path": [beat.step.after.cell for beat in story.beats if beat.step] if story and kind.takes == "path" else [],
    }
