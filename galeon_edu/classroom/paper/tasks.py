"""A mission on paper: its task, the place for a pencil that its input calls for, and its answer."""

from galeon_edu.classroom.paper.press import Data, art, drawing, one_line
from galeon_edu.drawing import pieces, tokens
from galeon_edu.drawing.rows import route
from galeon_edu.engine.dice import FACES, read_code
from galeon_edu.engine.trade import COST, sale_price
from galeon_edu.missions import Mission
from galeon_edu.missions.kinds.trade import Trade
from galeon_edu.missions.tiles import read_tiles
from galeon_edu.words import Words

SPARE_LINES = 2  # beyond the solution's own


def task(mission: Mission, say: Words) -> Data:
    kind = mission.kind
    asked = kind.input(say)
    for_pencil = f"paper-task-{kind.name}"  # where the kind's own task says "tap"
    cargo = [(pieces.crate(good), say("a-crate", good=good)) for good in kind.hold]
    cargo += [(tokens.card(f"skill-{skill}"), say(f"skill-{skill}")) for skill in sorted(kind.skills)]
    return {
        "title": one_line(mission.title(say)),
        "level": None if mission.level == "core" else say("build-level", level=mission.level),
        "text": say(for_pencil) if for_pencil in say and not mission.written_task else mission.task(say),
        "picture": drawing(kind.picture(say, paper=True), kind.describe(say)),
        "order": kind.order,
        "cargo": [{"art": art(shapes), "name": name} for shapes, name in cargo],
        "input": asked.name,
        **_blank(mission, say),
    }


def _blank(mission: Mission, say: Words) -> Data:
    kind, solution = mission.kind, mission.solution or ""
    asked = kind.input(say)
    faces = None if asked.faces == FACES or asked.roll else asked.faces
    match asked.name:
        case "dice":
            most = asked.most or (asked.roll and len(asked.roll))
            given = read_code(mission.starter)
            return {"faces": faces, "roll": asked.roll, "given": given, "most": most, "needs": len(read_code(solution))}
        case "tiles":
            return {"faces": faces, "given": read_tiles(mission.starter)}
        case "pose":
            headings = kind.scene.chart.headings if kind.scene and asked.heading else ()
            return {"headings": [say(f"heading-{heading.lower()}") for heading in headings]}
        case "choice":
            return {"options": [option._asdict() for option in asked.options], "lettered": kind.name == "choice"}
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
            starter = mission.starter.rstrip()
            kept = set(starter.splitlines())
            new = sum(bool(line.strip()) and line not in kept for line in solution.splitlines())
            return {"starter": starter, "lines": new + SPARE_LINES}
    return {}


def answer(mission: Mission, say: Words) -> Data:
    kind, solution = mission.kind, mission.solution or ""
    verdict = mission.attempt(solution)
    story, laid = verdict.story(say), kind.takes in ("dice", "tiles")
    return {
        "title": one_line(mission.title(say)),
        "picture": drawing(route(story, paper=True), story.ending) if story else drawing(kind.picture(say, True)),
        "text": "" if kind.takes == "python" else verdict.spelt(say),
        "source": solution.rstrip() if kind.takes == "python" else None,
        "ending": story.ending if story and not laid and kind.takes not in ("pose", "path") else "",
        "path": [beat.step.after.cell for beat in story.beats if beat.step] if story and kind.takes == "path" else [],
    }
