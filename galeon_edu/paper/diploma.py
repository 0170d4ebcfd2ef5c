"""A voyage's diploma: its sea, the freed captive and its lessons' emblems."""

from galeon_edu.drawing import colours
from galeon_edu.drawing.art.emblems import emblem
from galeon_edu.drawing.art.landfalls import homecoming
from galeon_edu.missions.voyages import VOYAGES
from galeon_edu.paper.pupils import Pupils, owners
from galeon_edu.paper.typst import Data, Printout, art, drawing, one_line, typeset
from galeon_edu.words import Words


def diplomas(voyage: int, pupils: Pupils, say: Words) -> Printout:
    """A page for each pupil. With only a count, the name is left to a pen."""
    data: Data = {
        "names": [one_line(owner.name) for owner in owners(pupils)],
        "scene": drawing(homecoming(voyage)),
        "emblems": [art(emblem(lesson)) for lesson in VOYAGES[voyage]],
        "colour": colours.WATERS[voyage].line,
        "deed": say("paper-diploma-for", voyage=voyage),
        "can": say("paper-diploma-can", voyage=voyage),
    }
    title = say("paper-diploma")
    return typeset("diploma", title, data, say, f"{title} {voyage}")
