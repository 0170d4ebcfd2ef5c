"""Lesson 11: a mission's chart with the wave written on it."""

from dataclasses import replace

from galeon_edu.drawing.shapes import Group, Picture
from galeon_edu.missions import course_mission


def wave(name, last=99):
    """Up to the ring `last`."""
    kind = course_mission(name).kind
    chart, start = kind.scene.chart, kind.scene.ship.cell
    steps = {cell: kind.figures["distance"](start, cell) for cell in chart.cells if cell not in chart.reefs}
    return replace(kind.scene, labels={cell: str(far) for cell, far in steps.items() if far <= last})


def rings(name):
    """The first three, side by side."""
    frames = [wave(name, last).picture() for last in (1, 2, 3)]
    pitch = frames[0].width + 30
    shapes = [Group(frame.shapes, place * pitch, 0) for place, frame in enumerate(frames)]
    return Picture(len(frames) * pitch - 30, frames[0].height, shapes)
