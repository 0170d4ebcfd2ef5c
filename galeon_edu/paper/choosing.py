"""The printouts that the words of `galeon print` ask for."""

from collections.abc import Sequence
from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import Mission
from galeon_edu.missions.topics import IDEAS
from galeon_edu.missions.voyages import read_lesson
from galeon_edu.navigation.effort import within
from galeon_edu.navigation.long_work import steps
from galeon_edu.paper.diploma import diplomas
from galeon_edu.paper.game import board_game
from galeon_edu.paper.pupils import Pupils
from galeon_edu.paper.sets import SETS
from galeon_edu.paper.sheets import diagnosis_sheets, leaving_out, lesson_pack, mission_sheets
from galeon_edu.paper.typst import Printout
from galeon_edu.paper.voyage import read_voyages, voyage_pack, voyage_workbook
from galeon_edu.storage.course import lessons
from galeon_edu.storage.own_missions import find_mission, own_missions
from galeon_edu.words import Words

CHOICES = (*SETS, "lesson", "voyage", "diploma", "missions", "diagnosis")


def chosen_printouts(
    what: str | None,
    which: Sequence[str],
    pupils: Pupils | None,
    seed: int,
    say: Words,
    left_out: list[GaleonError] | None = None,
    large: bool = False,
) -> list[Printout]:
    """`left_out` gains the refusal of each mission that was too hard to print."""
    who = 1 if pupils is None else pupils
    if what == "missions":
        left_out = [] if left_out is None else left_out
        with within():
            return [mission_sheets(_missions(which, left_out), who, say, left_out, large)]
    if what == "diagnosis":
        if not which:
            raise GaleonError("paper-which-diagnosis", choices=", ".join(IDEAS))
        return [diagnosis_sheets(name, who, say, seed, large) for name in which]
    if large:
        raise GaleonError("paper-large-only-sheets")
    if what == "diploma":
        return [diplomas(voyage, who, say) for voyage in read_voyages(which)]
    if pupils is not None:
        raise GaleonError("paper-only-sheets")
    if what == "voyage":
        return [make(voyage, say) for voyage in read_voyages(which) for make in (voyage_pack, voyage_workbook)]
    if what in SETS:
        if which:
            raise GaleonError("paper-set-alone", name=what)
        return [SETS[what].make(say)]
    numbers = [read_lesson(typed) for typed in which] or [lesson.number for lesson in lessons(say.lang)]
    return ([] if what else [board_game(say)]) + [lesson_pack(number, say) for number in steps(numbers)]


def save_all(printouts: Sequence[Printout], out: Path | None) -> list[Path]:
    """`out` is a folder, or the one PDF."""
    if out and out.suffix.lower() == ".pdf":
        printouts = [printout for printout in printouts if printout.name.endswith(".pdf")]
        if len(printouts) > 1:
            raise GaleonError("paper-one-file")
        return [printout._replace(name=out.name).save(out.parent).resolve() for printout in printouts]
    return [printout.save(out).resolve() for printout in printouts]


def _missions(names: Sequence[str], left_out: list[GaleonError]) -> list[Mission]:
    """With no names, all of the user's own."""
    missions = []
    for name in names:
        with leaving_out(left_out):
            missions.append(find_mission(name))
    for _, found in () if names else own_missions():
        with leaving_out(left_out):
            if isinstance(found, GaleonError):
                raise found
            missions.append(found)
    if not missions and not left_out:
        raise GaleonError("paper-no-own")
    return missions
