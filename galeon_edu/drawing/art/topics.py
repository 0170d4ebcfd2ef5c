"""A picture for each topic of practice: the emblem of the lesson that teaches it, or a sign from its charts."""

from galeon_edu.drawing.art.emblems import emblem
from galeon_edu.drawing.reckoning import plate
from galeon_edu.drawing.shapes import Shape
from galeon_edu.engine.reckoning import read_sign
from galeon_edu.words.sums import Notation

_LESSONS = {
    "steering": 2,
    "adding": 14,
    "multiplying": 17,
    "sharing": 18,
    "area": 21,
    "patrols": 8,
    "packing": 25,
    "figures": 27,
}
_SIGNS = {"fractions": "+3/4", "decimals": "+0.5", "negatives": "-7", "percentages": "-20%"}


def topic_picture(topic: str, written: Notation) -> list[Shape]:
    return plate(read_sign(_SIGNS[topic]), written) if topic in _SIGNS else emblem(_LESSONS[topic])
