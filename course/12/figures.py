"""Lesson 12: the full chest, and the figures of the lesson's experiments."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import people, tokens
from galeon_edu.drawing.shapes import Group, Picture, Poly, box
from galeon_edu.engine.state import Rules
from galeon_edu.missions import course_mission
from galeon_edu.pupil_python.run import run_program


def homecoming():
    across = Rules().ransom // 2
    coins = [
        Group(tokens.coin(), 75 + place % across * 80, 80 + place // across * 80, scale=0.8)
        for place in range(Rules().ransom)
    ]
    freed = [Group(people.captive(voyage), 470 + voyage * 150, 125, scale=1.5) for voyage in people.CAPTIVES]
    chest = Poly(box(20, 25, 510, 190, 18), c.WOOD, c.WOOD_DARK, 8)
    return Picture(1010, 240, [Poly(box(0, 0, 1010, 240, 18), c.SEA_LIGHT), chest, *coins, *freed])


def model_mean():
    """Of the model captain, in the lesson's regatta."""
    source = course_mission("l12-captain").solution + "\nprint(simulate(captain, games=20, seed=1).mean)"
    return float(run_program(source).output(say))
