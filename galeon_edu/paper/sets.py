"""The printouts that need no choices. The command, the teacher's screen and the site all offer these."""

from collections.abc import Callable
from typing import NamedTuple

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.shapes import Shape
from galeon_edu.engine.dice import AHEAD
from galeon_edu.paper.carpet import carpet_set
from galeon_edu.paper.diploma import diplomas
from galeon_edu.paper.game import board_game, light_game, rule_sheet
from galeon_edu.paper.typst import Printout
from galeon_edu.paper.voyage import voyage_pack, voyage_workbook
from galeon_edu.words import Words


class PrintedSet(NamedTuple):
    make: Callable[[Words], Printout]
    picture: Callable[[], list[Shape]]


SETS = {  # the words of each are `paper-NAME` and `print-about-NAME`
    "game": PrintedSet(board_game, pieces.ship_from_side),
    "light-game": PrintedSet(light_game, pieces.flag),
    "rule-sheet": PrintedSet(rule_sheet, lambda: tokens.role("captain")),
    "carpet": PrintedSet(carpet_set, lambda: tokens.die(AHEAD)),
}

FOR_VOYAGE: dict[str, Callable[[int, Words], Printout]] = {  # the label of each is `print-voyage-NAME`
    "pack": voyage_pack,
    "workbook": voyage_workbook,
    "diploma": lambda voyage, say: diplomas(voyage, 1, say),
}
