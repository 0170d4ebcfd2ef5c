"""Each mission's chart and task, drawn in the build, to show while Python starts."""

import json
import zlib

from galeon_edu.drawing.art.people import delta
from galeon_edu.missions import Mission, lesson_missions
from galeon_edu.ui import components
from galeon_edu.ui.markup import art, picture, tag
from galeon_edu.words import LANGUAGES, Words, words


def previews(lesson: int) -> bytes:
    """Deflated JSON: for each mission in order, its HTML in each language."""
    found = {
        mission.id: {lang: _preview(mission, words(lang)) for lang in LANGUAGES} for mission in lesson_missions(lesson)
    }
    return zlib.compress(json.dumps(found).encode())


def _preview(mission: Mission, say: Words) -> str:
    drawn = mission.kind.picture(say)
    chart = drawn and tag(".g-figure", picture(drawn, mission.kind.describe(say)))
    told = tag(".g-grow", tag("h2", mission.title(say)), tag("p", components.worded(mission.task(say))))
    beside = tag(".g-column", tag(".g-task", art(delta()), told), data_waiting=True)
    return tag(".g-screen.g-panel", tag(".g-split" if chart else ".g-alone", chart, beside)).text
