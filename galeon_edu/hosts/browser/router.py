"""What an address opens, and the address of what is open. Each screen is imported when it is first asked for."""

import secrets
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.missions import DIFFICULTIES, Mission, course_mission, lesson_missions
from galeon_edu.missions.voyages import ROUTE
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.lesson.practice import Practice
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.voyage_map.routes import MAP, lesson_name
from galeon_edu.storage.classes import Classes
from galeon_edu.storage.inbox import Inbox
from galeon_edu.storage.lesson_pages import has_page
from galeon_edu.ui.screen import Part, Routes, Screen

Address = Mapping[str, str]  # the fragment's keys


def site_routes(lang: str) -> Routes:
    places = {MAP: ""} | {name: f"&page={name}" for name in ("game", "practice", "editor")}
    places |= {lesson_name(number): f"&lesson={number}" for number in ROUTE}
    return {name: f"#lang={lang}{rest}" for name, rest in places.items()}.get


def _tablet_route(screen: Screen, name: str) -> Callable[[], object] | None:
    """On a tablet of `galeon class` the server has the map, and knows what is open."""
    return partial(screen.host.send, {"shell": True, "toMap": True}) if name == MAP else None


def open_address(screen: Screen, address: Address, current: CurrentPupil, home: Path) -> Part:
    screen.routes = site_routes(screen.say.lang) if screen.site else partial(_tablet_route, screen)
    if address.keys() == {"lang"}:
        from galeon_edu.screens.voyage_map.pages import VoyageMap

        return VoyageMap(screen, current)
    if "mission" in address or "lesson" in address:
        return _lesson(screen, address, current)
    if "shared" in address:
        from galeon_edu.screens.links.shared_mission import SharedMission

        return SharedMission(screen, address["shared"], current, home / "missions")
    if address.keys() & {"work", "by"} or address.get("page") == "received":
        from galeon_edu.screens.links.received import Received

        packed = address.get("work", "" if "by" in address else None)
        return Received(screen, Inbox(Classes(home).work, home / "links"), packed)
    match address.get("page"):
        case "practice":
            return _practice(screen, address, current)
        case "game":
            from galeon_edu.screens.game import GameTable

            table = GameTable(screen, home / "games", turns=address.get("turns"))
            table.go_on(address.get("game", ""))
            return table
        case "match":
            from galeon_edu.screens.game import MatchResults

            return MatchResults(screen, home / "games")
        case "editor":
            from galeon_edu.screens.editor.editor import Editor

            return Editor(screen, current, home / "missions", home / "editor.json", partial(_print_mission, screen))
        case "lent":  # the teacher's own missions, on a tablet of `galeon class`
            from galeon_edu.screens.lesson.python_lesson import PythonLesson
            from galeon_edu.storage.tablet_work import lent_missions

            return PythonLesson(screen, lent_missions(home), current, address.get("step", ""))
        case "class":
            from galeon_edu.hosts.browser.printer import BrowserPrinter
            from galeon_edu.screens.teacher.class_view import ClassView

            classes = Classes(home)
            Inbox(classes.work, home / "links").take_waiting()
            return ClassView(screen, classes, printer=BrowserPrinter(screen.host))
    raise GaleonError("site-no-page", typed=shown(address.get("page", "")))


def address_of(part: Part, opened: Address) -> Address:
    """Where a reload should return to."""
    if isinstance(part, Practice):
        place = {"page": "practice", "level": str(part.difficulty), "seed": str(part.seed), "step": str(part.count)}
        return place | {"topic": part.topic}
    if isinstance(part, Panel) and part.lesson and part.file:
        step = getattr(part, "step", None)  # a Python lesson has steps between its missions
        place = {"mission": part.task.mission.id} if part.task else {"step": step.key} if step else {}
        return {"lesson": str(part.lesson)} | place
    if isinstance(part, Panel) and opened.get("page") == "lent":
        return {"page": "lent", "step": part.task.mission.id if part.task else ""}
    if opened.get("page") == "game":
        playing = getattr(part, "playing", None)
        return {key: opened[key] for key in ("page", "turns") if key in opened} | ({"game": playing} if playing else {})
    if getattr(part, "collected", False):  # a reload must not bring again what the teacher has taken back
        return {"page": "received"}
    return opened


def _print_mission(screen: Screen, mission: Mission) -> None:
    from galeon_edu.hosts.browser.printer import BrowserPrinter

    BrowserPrinter(screen.host).mission_sheets([mission], 1, screen.say)


def _number(address: Address, key: str) -> int:
    typed = address.get(key, "").strip()
    return int(typed) if typed.isdecimal() and len(typed) < 7 else 0


def _lesson(screen: Screen, address: Address, current: CurrentPupil) -> Part:
    mission = course_mission(address.get("mission", ""))
    number = mission.lesson if mission else _number(address, "lesson")
    if not (number and (missions := lesson_missions(number))):
        raise GaleonError("site-no-page", typed=shown(address.get("mission", address.get("lesson"))))
    if has_page(number, screen.say.lang):
        from galeon_edu.screens.lesson.python_lesson import PythonLesson

        return PythonLesson(screen, number, current, mission.id if mission else address.get("step", ""))
    panel = Panel(screen, missions, current, number)
    if mission:
        panel.open(missions.index(mission))
    return panel


def _practice(screen: Screen, address: Address, current: CurrentPupil) -> Part:
    level = _number(address, "level")
    seed = address.get("seed", "")[:40] or secrets.token_hex(4)
    return Practice(
        screen,
        current,
        seed,
        level if level in DIFFICULTIES else None,
        count=_number(address, "step") or 0,
        topic=address.get("topic"),
    )
