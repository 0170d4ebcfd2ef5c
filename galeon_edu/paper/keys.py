"""A mission's answer for the teacher: all that a pupil writes on the sheet."""

from galeon_edu.drawing.rows import route
from galeon_edu.missions import Mission
from galeon_edu.missions.kinds.bases.coding import as_python
from galeon_edu.missions.kinds.function import Function
from galeon_edu.missions.kinds.trade import Trade
from galeon_edu.missions.verdict import Verdict
from galeon_edu.paper.blocks import key_blocks
from galeon_edu.paper.tasks import written
from galeon_edu.paper.typst import Data, drawing, one_line
from galeon_edu.paper.working import worked_out
from galeon_edu.words import Words

MOST_RESULTS = 6  # lines
MOST_IN_RESULT = 70  # characters


def answer(mission: Mission, say: Words) -> Data:
    kind, solution = mission.kind, mission.solution or ""
    verdict = mission.attempt(solution)
    python, traced = kind.takes == "python", kind.takes in ("pose", "path")
    # A traced order's pale ship is the start, not a guess.
    story = kind.tell(kind.order or (), say) if traced else verdict.story(say)
    explains = kind.takes == "choice" and not kind.asks_in_words  # elsewhere the ending adds nothing
    counts = kind.name == "repeat" and kind.scene and kind.scene.chart.reckoning  # its praise has the loop as a product
    working = kind.words(mission.praise, say) if counts or (kind.asks_in_words and not python) else ""
    paper, table = mission.paper, filled_table(verdict, say)
    asked = written(mission, paper.first + paper.then, say) if paper else []
    return {
        "title": one_line(mission.title(say)),
        "picture": drawing(route(story, True, bare=True), story.ending) if story else drawing(kind.picture(say, True)),
        "text": "" if python else verdict.spelt(say),
        "source": verdict.spelt(say).rstrip() if python else None,
        "ending": story.ending if story and explains else working,
        "program": key_blocks(kind, solution, say),
        "table": table,
        "results": _results(verdict, say) if python else [],
        "written": [*worked_out(story, say), *(it for it in asked if it["answer"])],
    }


def filled_table(verdict: Verdict, say: Words) -> list[list[str]]:
    """The table that the pupil fills in. Its first row names the columns."""
    kind = verdict.mission.kind
    if isinstance(kind, Trade):
        story = kind.story(verdict.read, say)
        ports = [[0, 0, kind.coins]]
        for deal, beat in zip(verdict.read, story.beats[1:], strict=False):
            if deal.verb == "next":
                ports.append([0, 0, 0])
            else:
                ports[-1][deal.verb == "buy"] += 1
            ports[-1][2] = beat.coins or 0
        ports += [[0, 0, ports[-1][2]]] * (len(kind.route) - len(ports))
        heads = ["", *(say(f"printed-{name}") for name in ("sell", "buy", "coins"))]
        return [heads, *([f"{place}.", *map(str, port)] for place, port in enumerate(ports, 1))]
    if kind.takes == "path" and (traced := kind.tell(kind.order or (), say)):
        steps = [beat.step for beat in traced.beats if beat.step]
        rows = ([str(it.die), it.after.cell, say(f"heading-{it.after.heading.lower()}")[0]] for it in steps)
        return [[say(f"printed-{name}").rstrip(":") for name in ("order", "cell", "bow")], *rows]
    return []


def _results(verdict: Verdict, say: Words) -> list[str]:
    """What the program prints, or else what its function gives: a pupil with no computer works these out."""
    kind, lines = verdict.mission.kind, verdict.read.output(say).splitlines()
    if isinstance(kind, Function) and kind.calls:
        cases = zip(kind.cases[:3], kind.expected, strict=False)
        lines = [f"{kind.call_text(case, say)} → {as_python(expected)}" for case, expected in cases]
    if len(lines) > MOST_RESULTS:
        lines = [*lines[: MOST_RESULTS - 2], "…", lines[-1]]
    return [one_line(line, MOST_IN_RESULT) for line in lines]
