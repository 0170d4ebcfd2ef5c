from galeon_edu.drawing import layout
from galeon_edu.drawing.shapes import Picture
from galeon_edu.missions import course_mission
from galeon_edu.words import words


def dealt(name):
    """The chart alone, once the coconuts are ashore."""
    mission = course_mission(name)
    scene = mission.attempt(mission.solution).story(words("en")).last.scene
    return Picture(*layout.size(scene.chart), [*scene.sea(), *scene.marks(), *scene.pieces()])
