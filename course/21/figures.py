"""Lesson 21: a closed net with fish in it. The builder supplies `sea`."""

from dataclasses import replace

from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.chart import Pose
from galeon_edu.engine.dice import read_code
from galeon_edu.engine.nets import Net
from galeon_edu.engine.sailing import run_order


def catch():
    chart = replace(sea(5, 3), net=Net(fish=frozenset({(2, 1), (3, 2), (4, 1)})))
    drawn = Scene(chart, Pose("A1", "E"), waters=2)
    for step in run_order(chart, drawn.ship, read_code("22223223" * 2)).steps:
        drawn = drawn.after(step)
    return drawn.picture()
