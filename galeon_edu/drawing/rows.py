"""Still pictures of an order and of a whole story."""

from collections.abc import Sequence
from dataclasses import replace

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.shapes import Group, Picture, Shape
from galeon_edu.drawing.story import Story

_PITCH = 108
MOST_SHOWN = 60


def dice_row(dice: Sequence[int], faulty: int | None = None, across: int = 12) -> Picture:
    """The dice in lines of `across`, with a cross on the `faulty` slot."""
    shapes: list[Shape] = []
    for place, face in enumerate(dice):
        x, y = _PITCH * (place % across + 0.5), _PITCH * (place // across + 0.5)
        shapes.append(Group(tokens.die(face), x, y))
        if place + 1 == faulty:
            shapes.append(Group(pieces.cross(), x - 30, y - 30))
    return Picture(_PITCH * max(min(len(dice), across), 1), _PITCH * max(-(-len(dice) // across), 1), shapes)


def route(story: Story, paper: bool = False, bare: bool = False) -> Picture:
    """The chart with the whole wake and a pale ship at the start, and the dice below it. If `bare`, no working."""
    scene = story.last.scene
    start = story.beats[0].scene.ship
    shown = replace(scene, ghost=scene.ghost or (start if scene.wake else None), fog=False)
    chart = shown.bare(paper) if bare else shown.picture(paper)
    if not 0 < len(story.dice) <= MOST_SHOWN:
        return chart
    across = max(int(chart.width / 64), 4)
    row = dice_row(story.dice, story.last.slot if scene.fault else None, across)
    scale = chart.width / (across * _PITCH)
    below = Group(row.shapes, 0, chart.height + 4, scale=scale)
    return Picture(chart.width, chart.height + 4 + row.height * scale, [*chart.shapes, below])
