"""A voyage's working, for a key: as text, since under a small chart it would be too small to read."""

from galeon_edu.drawing.story import Story
from galeon_edu.paper.typst import Data
from galeon_edu.words import Words

MOST_STEPS = 8


def worked_out(story: Story | None, say: Words) -> list[Data]:
    if not (story and (worked := story.last.scene.worked)):
        return []
    written = story.last.scene.notation
    steps = [written.step(work).replace(" ", "\N{NO-BREAK SPACE}") for work in worked]
    if len(steps) > MOST_STEPS:
        return [{"ask": "; ".join([*steps[:3], "…"]), "answer": steps[-1]}]
    whole = written.expression(worked)
    lines: list[Data] = [{"ask": "; ".join(steps), "answer": ""}, {"ask": "", "answer": whole}]
    return lines if whole else lines[:1]
