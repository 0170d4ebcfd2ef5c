"""A picture with what a page needs to show it."""

from typing import NamedTuple

from galeon_edu.drawing.rows import dice_row
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Picture
from galeon_edu.engine.dice import Dice
from galeon_edu.words import Words

WIDEST, TALLEST = 520, 320  # pixels
SCALE, DICE_SCALE = 0.6, 0.36


class Image(NamedTuple):
    picture: Picture
    description: str
    width: float
    name: str = ""  # of its file


def picture(shown: Image | Picture | Scene, description: str = "", width: float = 0, *, say: Words) -> Image:
    if isinstance(shown, Scene):
        return picture(shown.picture(), description or shown.describe(say), width, say=say)
    if isinstance(shown, Picture):
        fitting = min(shown.width * SCALE, WIDEST, TALLEST * shown.width / shown.height)
        return Image(shown, description, width or fitting)
    return Image(shown.picture, description or shown.description, width or shown.width, "" if width else shown.name)


def dice_image(dice: Dice, say: Words, faulty: int | None = None) -> Image:
    row = dice_row(dice, faulty)
    description = ", ".join(f"{die} {say(f'die-{die}')}" for die in dice)
    name = "" if faulty or len(dice) > 12 else f"dice-{''.join(map(str, dice))}"
    return Image(row, description, row.width * DICE_SCALE, name)
