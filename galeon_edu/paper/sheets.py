"""Worksheets and their keys: a lesson's pack, and sheets that differ from pupil to pupil."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count
from typing import NamedTuple

from galeon_edu.drawing.art.emblems import emblem
from galeon_edu.drawing.shapes import Shape
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import one_of
from galeon_edu.missions import Mission, diagnosis_advice, diagnosis_name, lesson_missions
from galeon_edu.missions.topics import IDEAS, TOPIC_OF, TOPICS, topic_practice
from galeon_edu.missions.voyages import lesson_label, voyage_of
from galeon_edu.navigation.effort import TOO_HARD, within
from galeon_edu.navigation.long_work import steps
from galeon_edu.paper.keys import answer
from galeon_edu.paper.large import large_parts, require_room
from galeon_edu.paper.prose import prose
from galeon_edu.paper.pupils import Owner, Pupils, owners
from galeon_edu.paper.tasks import commands, for_youngest, task
from galeon_edu.paper.typst import Data, Printout, art, typeset
from galeon_edu.paper.variants import variants
from galeon_edu.storage.course import find_lesson
from galeon_edu.words import Words

MOST_MISSIONS = 12
MOST_CELLS = 8_000  # on all the different charts of a printout; big charts get fewer variants
MOST_PRINTED = 45_000  # cells on all the sheets: the largest chart for sixty pupils
PRACTICE = (1, 1, 2, 2)  # the difficulty of each mission; they fill one side of a sheet
_DRAWS = 4


class Handout(NamedTuple):
    """Who gets which missions. The `heading` and the `tip` are on each sheet, the `title` and `notes` on the key."""

    title: str
    heading: str
    tip: str | None
    notes: list[str]
    everyone: list[Owner]
    dealt: list[list[Mission]]


def lesson_pack(number: int, say: Words) -> Printout:
    """The plan, the worksheet and the key, each beginning a page."""
    lesson, missions = find_lesson(number, say.lang), lesson_missions(number)
    data: Data = {
        "emblem": art(emblem(number)),
        "plan": prose(lesson.plan, lesson.page),
        "tasks": [task(mission, say) for mission in missions],
        "commands": commands(missions, say),
        "large": _large(missions, say, emblem(number)) if for_youngest(missions[0]) else None,
        "answers": [answer(mission, say) for mission in missions],
    }
    title = say("paper-lesson", number=lesson_label(number), title=lesson.title)
    return typeset("lesson", title, data, say, f"{number:02} {lesson.title}")


def _large(missions: Sequence[Mission], say: Words, picture: Sequence[Shape] = ()) -> Data:
    for mission in missions:
        require_room(mission, say)
    return large_parts(missions, say, picture)


def mission_sheets(
    missions: Sequence[Mission],
    pupils: Pupils,
    say: Words,
    left_out: list[GaleonError] | None = None,
    large: bool = False,
) -> Printout:
    """Each pupil's own variant of these missions, then the key.

    A mission that is too hard to search, or too big to add, joins `left_out`, which the key names.
    Sheets are `large` for classes I to III, and whenever all the missions come from their voyage.
    """
    return _sheets(deal_missions(missions, pupils, say, left_out), say, large or all(map(for_youngest, missions)))


def deal_missions(
    missions: Sequence[Mission], pupils: Pupils, say: Words, left_out: list[GaleonError] | None = None
) -> Handout:
    everyone = owners(pupils)
    left_out = [] if left_out is None else left_out
    if len(missions) > MOST_MISSIONS or not (missions or left_out):
        raise GaleonError("paper-missions", most=MOST_MISSIONS)
    with within():
        fit, cells = [], 0
        for mission in steps(missions):
            with leaving_out(left_out):
                mission.vet(say)
                more = len(mission.kind.scene.chart.cells) if mission.kind.scene else 0
                if (cells + more) * len(everyone) > MOST_PRINTED:
                    left_out.append(GaleonError("paper-too-much").at("mission", shown(mission.title(say))))
                else:
                    fit.append(mission)
                    cells += more
        if not fit:
            raise left_out[0]
        most = min(len(everyone), max(MOST_CELLS // max(cells, 1), 2))
        versions = [variants(mission, most, say) for mission in fit]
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
    notes += [say("paper-left-out", why=say.explain(error)) for error in left_out]
    title = say("panel-missions")
    return Handout(title, title, None, notes, everyone, dealt)


@contextmanager
def leaving_out(left_out: list[GaleonError]) -> Iterator[None]:
    try:
        yield
    except GaleonError as error:
        if error.code != TOO_HARD:
            raise
        left_out.append(error)


def diagnosis_sheets(diagnosis: str, pupils: Pupils, say: Words, seed: int = 0, large: bool = False) -> Printout:
    """Fresh practice against one misreading for each pupil, then the key. Only the key names the misreading."""
    deal = deal_practice(diagnosis, pupils, say, seed)
    return _sheets(deal, say, large or _of_youngest(one_of(diagnosis, IDEAS, "value")))


def _of_youngest(idea: str) -> bool:
    return all(voyage_of(lesson) == 1 for lesson in TOPICS[TOPIC_OF[idea]].lessons)


def deal_practice(diagnosis: str, pupils: Pupils, say: Words, seed: int = 0) -> Handout:
    diagnosis, everyone = one_of(diagnosis, IDEAS, "value"), owners(pupils)
    dealt = [_practice_sheet(f"{seed} {seat}", diagnosis) for seat in steps(range(len(everyone)))]
    tip, notes = say(f"paper-tip-{diagnosis}"), [diagnosis_advice(diagnosis, say)]
    return Handout(diagnosis_name(diagnosis, say), say("paper-practice"), tip, notes, everyone, dealt)


def _practice_sheet(seed: str, idea: str) -> list[Mission]:
    """No task comes twice. Nor does an answer, if a few draws can help it; never do all the tasks have one."""
    sheet: list[Mission] = []
    grades = PRACTICE[1:] if _of_youngest(idea) else PRACTICE  # three large ones fill a side
    for place, grade in enumerate(grades):
        for again in count():
            mission = topic_practice(TOPIC_OF[idea], f"{seed} {place}" + "+" * again, grade, idea)
            answers = {other.solution for other in sheet}
            alike = mission.solution in answers and (again < _DRAWS or (place == len(grades) - 1 and len(answers) == 1))
            if not alike and all(mission.id != other.id for other in sheet):
                break
        sheet.append(mission)
    return sheet


def _sheets(deal: Handout, say: Words, large: bool) -> Printout:
    title, heading, tip, notes, everyone, dealt = deal
    texts: Data = {"heading": heading, "tip": tip, "notes": notes, "commands": commands(dealt[0], say)}
    numbers = {mission: number for number, mission in enumerate(dict.fromkeys(chain(*dealt)))}
    texts["large"] = _large(list(numbers), say) if large else None
    sheets = [
        {
            "owner": owner.data(),
            "label": say("paper-sheet", number=number),
            "missions": [numbers[one] for one in missions],
        }
        for number, (owner, missions) in enumerate(zip(everyone, dealt, strict=True), 1)
    ]
    tasks, answers = zip(*((task(mission, say), answer(mission, say)) for mission in steps(numbers)), strict=True)
    return typeset("sheets", title, texts | {"sheets": sheets, "tasks": tasks, "answers": answers}, say)
