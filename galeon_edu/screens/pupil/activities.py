"""What a teacher can open to the class, and how a pupil returns to a place in it."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import DIFFICULTIES, Mission, lesson_missions
from galeon_edu.missions.voyages import ROUTE
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.lesson.practice import Practice
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.pupil.on_tablet import OnTablet
from galeon_edu.screens.voyage_map.routes import lesson_name
from galeon_edu.screens.voyage_map.scenes import title
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.games import load_game
from galeon_edu.storage.lesson_pages import has_page, step_keys
from galeon_edu.storage.progress.folder import ProgressFile
from galeon_edu.ui.screen import Part, Screen
from galeon_edu.words import Words

_BESIDES_LESSONS = ("own", "own-python", "practice", "game")

Place = dict[str, Any]


class Activity(NamedTuple):
    name: str
    title: str
    lesson: int | None = None
    on_tablet: bool = False  # it runs in the tablet's own Python

    def missions(self, room: ClassFolder) -> list[Mission]:
        """One that is answered in Python is only ever `on_tablet`: the server runs no pupil's code."""
        if self.lesson:
            return [each for each in lesson_missions(self.lesson) if self.on_tablet or each.kind.takes != "python"]
        own = room.own_missions if self.name.startswith("own") else []
        return [each for each in own if isinstance(each, Mission) and (each.kind.takes == "python") == self.on_tablet]

    def steps(self, room: ClassFolder) -> Iterable[str]:
        """What a draft can be kept for."""
        return step_keys(self.lesson) if self.lesson else [mission.id for mission in self.missions(room)]

    def start(self, screen: Screen, room: ClassFolder, file: ProgressFile, place: Place) -> Part:
        """`place` is what `place_in` gave, or else empty."""
        current, step = CurrentPupil(None, file), place.get("step")
        if self.on_tablet:
            return OnTablet(screen, file, self.lesson, self.missions(room), place)
        if self.name == "game":
            return _table(screen, room, file, resume=bool(place.get("playing")))
        if self.name == "practice":
            level = next((level for level in DIFFICULTIES if level == place.get("level")), None)
            count = step if isinstance(step, int) and step > 0 else 0
            return Practice(
                screen, current, place.get("seed") or secrets.token_hex(4), level, count=count, topic=place.get("topic")
            )
        panel = Panel(screen, self.missions(room), current, self.lesson)
        if isinstance(step, int) and 0 <= step <= len(panel.missions) and step != panel.place:
            panel.open(step)
        return panel


def place_in(part: Part) -> Place:
    if isinstance(part, OnTablet):
        return part.place()
    if isinstance(part, Practice):
        return {"seed": part.seed, "level": part.difficulty, "step": part.count, "topic": part.topic}
    if isinstance(part, Panel):
        return {"step": part.place}
    return {"playing": bool(getattr(part, "play", None))}


@cache
def activities(say: Words) -> list[Activity]:
    course = [Activity(lesson_name(number), title(number, say), number, has_page(number, say.lang)) for number in ROUTE]
    return course + [Activity(name, say(f"class-{name}"), on_tablet=name == "own-python") for name in _BESIDES_LESSONS]


def _table(screen: Screen, room: ClassFolder, file: ProgressFile, resume: bool) -> Part:
    from galeon_edu.screens.game import GameTable  # late, so that a restart is quick
    from galeon_edu.screens.game.shelf import Shelf

    table = GameTable(screen, room.games(file.progress), set_turns=lambda: room.game_turns)
    if resume and isinstance(shelf := table.showing, Shelf):
        with suppress(GaleonError):  # the shelf says what is wrong with it
            shelf.resume(load_game(shelf.paths[0]), shelf.paths[0])
    return table
