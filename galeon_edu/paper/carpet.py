"""The set for a chart taped on the floor, where a child is the ship."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.art.people import delta
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Path, Shape
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import FACES
from galeon_edu.paper.large import paper_ship
from galeon_edu.paper.typst import Data, Printout, art, drawing, typeset
from galeon_edu.words import Words

LABELS = "ABCDEF123456"


def _big_die(face: int) -> list[Shape]:
    """At this size the corners must be true curves."""
    edge = "M-30 -46L30 -46Q46 -46 46 -30L46 30Q46 46 30 46L-30 46Q-46 46 -46 30L-46 -30Q-46 -46 -30 -46Z"
    return [Path(edge, c.WHITE, c.DICE[face], 4), *tokens.die(face)[1:]]


def carpet_set(say: Words) -> Printout:
    floor = Scene(Chart("square", 5, 4, reefs=frozenset({"C2", "B4"})), Pose("A3", "E"), "E1")
    roles = {"captain": tokens.role("captain"), "helmsman": tokens.role("helmsman"), "parrot": delta()}
    things = (pieces.flag(), pieces.island("addition"), pieces.reef(), pieces.reef(), pieces.buoy(), pieces.buoy())
    data: Data = {
        "floor": drawing(floor.picture(paper=True), floor.describe(say)),
        "dice": [{"art": art(_big_die(face)), "name": say(f"die-{face}")} for face in FACES],
        "labels": list(LABELS),
        "things": [art(shapes) for shapes in things],
        "ship": drawing(paper_ship()),
        "roles": [
            {"art": art(shapes), "name": name, "text": text}
            for role, shapes in roles.items()
            for name, text in [say(f"paper-carpet-{role}").splitlines()]
        ],
    }
    return typeset("carpet", say("paper-carpet"), data, say)
