"""A4 printouts that read well in grey. Each function gives a `Printout`: a file's name and its bytes."""

from galeon_edu.paper.game import board_game
from galeon_edu.paper.pupils import Owner, Slip, login_cards, slips
from galeon_edu.paper.sheets import diagnosis_sheets, lesson_pack, mission_sheets
from galeon_edu.paper.typst import Printout

__all__ = [
    "Owner",
    "Printout",
    "Slip",
    "board_game",
    "diagnosis_sheets",
    "lesson_pack",
    "login_cards",
    "mission_sheets",
    "slips",
]
