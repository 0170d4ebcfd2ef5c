"""The figures and pictures that `{{ }}` can ask for."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from galeon_edu.drawing.rows import route
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.story import tell_order
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import read_code
from galeon_edu.engine.sailing import Passage, run_order
from galeon_edu.files.charts import load_chart
from galeon_edu.missions.blocks.picture import blocks_picture
from galeon_edu.missions.blocks.text import read_blocks
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.missions.course import course_mission
from galeon_edu.missions.figures import evaluate
from galeon_edu.missions.texts import decimal
from galeon_edu.words import Words
from tools.lessons import answers
from tools.lessons.image import Image, dice_image, picture


def sea(columns: int, rows: int, grid: str = "square", **rest: object) -> Chart:
    return load_chart({"format": 1, "grid": grid, "columns": columns, "rows": rows, **rest})


def scene(chart: object = "square", start: str | None = "B2", heading: str = "E", **marks: Any) -> Scene:
    loaded = load_chart(chart)
    return Scene(loaded, loaded.read_pose(start, heading) if start else None, **marks)


def sail(code: object, chart: object = "square", start: str = "B2", heading: str = "E") -> Passage:
    loaded = load_chart(chart)
    return run_order(loaded, loaded.read_pose(start, heading), read_code(code))


def voyage(code: object, *place: Any, say: Words, **marks: Any) -> Image:
    story = tell_order(scene(*place, **marks), read_code(code), say)
    return picture(route(story), f"{story.beats[0].text} {story.ending}", say=say)


def chart_of(mission_id: str, say: Words) -> Image:
    """A mission's chart with nothing under it."""
    mission = course_mission(mission_id)
    if not (mission and mission.kind.scene):
        raise LookupError(f"the course has no mission {mission_id} with a chart")
    shown = mission.kind.scene.worded(say)
    return picture(shown.bare(), shown.describe(say), say=say)


def blocks(text: str, load: str = "load", *, say: Words) -> Image:
    program, wording = read_blocks(text), Wording(say, {}, load)
    drawn = blocks_picture(program, wording)
    return picture(drawn, wording.sentence(program), 0.75 * drawn.width, say=say)


def figure(expression: str, mission_id: str | None = None) -> Fraction | str:
    mission = course_mission(mission_id) if mission_id else None
    if mission_id and not mission:
        raise LookupError(f"the course has no mission {mission_id}")
    return evaluate(expression, mission.kind.figures if mission else {})


def figures(say: Words) -> dict[str, Any]:
    def of_mission(part: str) -> Callable[[str], object]:
        return lambda name: getattr(answers.find_task(name, say), part)

    return {
        "say": say,
        "lang": say.lang,
        "Fraction": Fraction,
        "figure": figure,
        "chart_of": partial(chart_of, say=say),
        "blocks": partial(blocks, say=say),
        "decimal": lambda number, places=2: decimal(Fraction(str(number)), say, places),
        "percent": lambda number, places=0: decimal(Fraction(str(number)) * 100, say, places) + "%",
        "dice": lambda code, faulty=None: dice_image(read_code(code), say, faulty),
        "sea": sea,
        "scene": scene,
        "sail": sail,
        "voyage": partial(voyage, say=say),
        "picture": partial(picture, say=say),
        **{part: of_mission(part) for part in ("task", "answer", "title", "solution", "place")},
    }
