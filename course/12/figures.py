"""Lesson 12: the full chest, and the figures of the lesson's experiments."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import people, tokens
from galeon_edu.drawing.shapes import Group, Picture, Poly, box
from galeon_edu.engine.state import Rules
from galeon_edu.missions import course_mission
from galeon_edu.pupil_python.run import run_program


def model_mean():
    """Of the model captain, in the lesson's regatta."""
    source = course_mission("l12-captain").solution + "\nprint(simulate(captain, games=20, seed=1).mean)"
    return float(run_program(source).output(say))
