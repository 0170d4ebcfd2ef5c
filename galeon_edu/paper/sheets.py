"""Worksheets and their keys: a lesson's pack, and sheets that differ from pupil to pupil."""

from collections.abc import Sequence

from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import one_of
from galeon_edu.missions import DIAGNOSES, Mission, diagnosis_advice, diagnosis_name, lesson_missions
from galeon_edu.missions.practice import practice
from galeon_edu.paper.prose import prose
from galeon_edu.paper.pupils import Owner, Pupils, owners
from galeon_edu.paper.tasks import answer, task
from galeon_edu.paper.typst import Data, Printout, typeset
from galeon_edu.paper.variants import variants
from galeon_edu.storage.course import find_lesson
from galeon_edu.words import Words

MOST_MISSIONS = 12
PRACTICE = (1, 1, 2, 2)  # the difficulty of each mission; they fill one side of a sheet


def lesson_pack(number: int, say: Words) -> Printout:
    """The plan, the worksheet and the key, each beginning a page."""
    lesson, missions = find_lesson(number, say.lang), lesson_missions(number)
    data: Data = {
        "plan": prose(lesson.plan, lesson.page),
        "tasks": [task(mission, say) for mission in missions],
        "answers": [answer(mission, say) for mission in missions],
    }
    title = say("paper-lesson", number=number, title=lesson.title)
    return typeset("lesson", title, data, say, f"{number:02} {lesson.title}")


def mission_sheets(missions: Sequence[Mission], pupils: Pupils, say: Words) -> Printout:
    """Each pupil's own variant of these missions, then the key."""
    everyone = owners(pupils)
    if not 1 <= len(missions) <= MOST_MISSIONS:
        raise GaleonError("paper-missions", most=MOST_MISSIONS)
    for mission in missions:
        mission.vet(say)
    versions = [variants(mission, len(everyone), say) for mission in missions]
    # Once a mission's variants are used up, they come round again in other company.
    dealt = [
        [some[(seat + place * (seat // len(some))) % len(some)] for place, some in enumerate(versions)]
        for seat in range(len(everyone))
    ]
    notes = [
        say("paper-few-variants", place=place, count=len(some))
        for place, some in enumerate(versions, 1)
        if len(some) < len(everyone)
    ]
    title = say("panel-missions")
    return _sheets(title, {"heading": title, "tip": None, "notes": notes}, everyone, dealt, say)


def diagnosis_sheets(diagnosis: str, pupils: Pupils, say: Words, seed: int = 0) -> Printout:
    """Fresh practice against one misreading for each pupil, then the key. Only the key names the misreading."""
    diagnosis, everyone = one_of(diagnosis, DIAGNOSES, "value"), owners(pupils)
    dealt = [
        [practice(f"{seed} {seat} {place}", grade, diagnosis) for place, grade in enumerate(PRACTICE)]
        for seat in range(len(everyone))
    ]
    texts: Data = {
        "heading": say("paper-practice"),
        "tip": say(f"paper-tip-{diagnosis}"),
        "notes": [diagnosis_advice(diagnosis, say)],
    }
    return _sheets(diagnosis_name(diagnosis, say), texts, everyone, dealt, say)


def _sheets(title: str, texts: Data, everyone: list[Owner], dealt: list[list[Mission]], say: Words) -> Printout:
    sheets = [
        {
            "owner": owner.data(),
            "label": say("paper-sheet", number=number),
            "tasks": [task(mission, say) for mission in missions],
            "answers": [answer(mission, say) for mission in missions],
        }
        for number, (owner, missions) in enumerate(zip(everyone, dealt, strict=True), 1)
    ]
    return typeset("sheets", title, texts | {"sheets": sheets}, say)
