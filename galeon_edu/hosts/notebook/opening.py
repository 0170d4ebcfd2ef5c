"""Opening each screen from what a person typed. Imports wait until they are needed, since they bring Jupyter."""

import secrets
import shlex
from collections.abc import Callable
from functools import cache, wraps
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.home import answers_folder, home
from galeon_edu.files.table import whole
from galeon_edu.files.text import naming
from galeon_edu.hosts.notebook.routes import notebook_routes
from galeon_edu.words import speaking

if TYPE_CHECKING:
    from galeon_edu.hosts.notebook.host import NotebookScreen
    from galeon_edu.pupil_python.vessel import Vessel
    from galeon_edu.screens.pupil.current import CurrentPupil
    from galeon_edu.storage.cell_programs import CellPrograms
    from galeon_edu.ui.screen import Part, Screen

Place = str | PathLike[str]


def _screen(make: Callable[..., "Part"]) -> Callable[..., "NotebookScreen"]:
    """A maker of a part becomes a call that shows it. The call takes `lang` in place of the screen."""

    @wraps(make)
    def show(*args: object, lang: str, **named: object) -> "NotebookScreen":
        from galeon_edu.hosts.notebook.host import NotebookScreen

        with speaking(lang):
            return NotebookScreen(lang, lambda screen: make(screen, *args, **named))

    return show


def _current() -> "CurrentPupil":
    from galeon_edu.screens.pupil.current import current_pupil_in

    current = current_pupil_in(answers_folder())
    current.look()
    return current


@cache
def _programs_in(folder: Path) -> "CellPrograms":
    from galeon_edu.storage.cell_programs import CellPrograms
    from galeon_edu.storage.progress.folder import ProgressFolder

    return CellPrograms(ProgressFolder(folder))


def resume() -> None:
    """The frame calls it before it starts a lesson again for the same pupil."""
    _current().resume()


@_screen
def lesson_link(screen: "Screen", number: int) -> "Part":
    """The frame calls it as a lesson with programs opens."""
    from galeon_edu.hosts.notebook.lesson_link import LessonLink

    _current().arrive(number)
    return LessonLink(screen, _current(), _programs_in(answers_folder()), number)


@_screen
def lesson(screen: "Screen", number: object) -> "Part":
    from galeon_edu.missions import lesson_missions, lessons
    from galeon_edu.screens.lesson.panel import Panel

    chosen = whole(1, max(lessons()))(number)
    _current().arrive(chosen)
    screen.routes = notebook_routes(Path.cwd(), screen.say)
    return Panel(screen, lesson_missions(chosen), _current(), chosen)


@_screen
def voyage_map(screen: "Screen", number: object) -> "Part":
    from galeon_edu.missions import lessons
    from galeon_edu.screens.voyage_map.pages import LessonEnd, VoyageMap

    screen.routes = notebook_routes(Path.cwd(), screen.say)
    if number is None:
        return VoyageMap(screen, _current())
    return LessonEnd(screen, _current(), whole(1, max(lessons()))(number))


@_screen
def missions(screen: "Screen", *names: object) -> "Part":
    from galeon_edu.missions import Mission
    from galeon_edu.screens.lesson.panel import Panel
    from galeon_edu.storage.own_missions import find_mission, own_missions

    if names:
        return Panel(screen, [find_mission(str(name)) for name in names], _current())
    own = [mission for _, mission in own_missions(home() / "missions")]
    screen.problem = " ".join(screen.say.explain(error) for error in own if isinstance(error, GaleonError))
    return Panel(screen, [mission for mission in own if isinstance(mission, Mission)], _current())


@_screen
def practice(screen: "Screen", difficulty: int, diagnosis: str | None, seed: object) -> "Part":
    from galeon_edu.screens.lesson.practice import Practice

    return Practice(
        screen, _current(), secrets.token_hex(4) if seed is None else seed, difficulty, diagnosis, adapts=seed is None
    )


@_screen
def mission_cell(screen: "Screen", name: str, source: str, put: Callable[[str], object], count: bool) -> "Part":
    from galeon_edu.screens.lesson.cell import CellPanel
    from galeon_edu.storage.own_missions import find_mission

    if not name:
        raise GaleonError("magic-no-mission")
    mission = find_mission(name.strip("\"'„“”‘’"))
    return CellPanel(screen, mission, _current(), source, _programs_in(answers_folder()), put, count)


@_screen
def voyage_cell(screen: "Screen", line: str, source: str) -> "Part":
    from galeon_edu.pupil_python.run import run_program
    from galeon_edu.pupil_python.vessel import read_setting
    from galeon_edu.screens.board.program_board import ProgramBoard
    from galeon_edu.storage.progress.journey import journey_of

    try:
        setting = shlex.split(line.replace("\\", "/"))
    except ValueError:
        setting = [line] * 5
    if len(setting) > 4:
        raise GaleonError("magic-setting", typed=shown(line))
    screen.outfit = journey_of(file.progress if (file := _current().file) else None).outfit
    return ProgramBoard(screen, run_program(source, read_setting(*setting)))


def vessel(ship: "Vessel") -> "NotebookScreen":
    from galeon_edu.screens.board.board import Board

    return _screen(Board)(ship.story, lang=ship._say.lang)


@_screen
def editor(screen: "Screen") -> "Part":
    from galeon_edu.screens.editor.editor import Editor

    return Editor(screen, _current(), home() / "missions", draft_file=home() / "editor.json")


@_screen
def game(screen: "Screen", **choices: Any) -> "Part":
    from galeon_edu.screens.game import GameTable

    return GameTable(screen, home() / "games", **choices)


@_screen
def logbook(screen: "Screen", record: Place) -> "Part":
    from galeon_edu.screens.game import Logbook

    return Logbook(screen, record)


@_screen
def match_results(screen: "Screen", folder: Place | None) -> "Part":
    from galeon_edu.screens.game import MatchResults

    return MatchResults(screen, home() / "games" if folder is None else _existing(folder))


@_screen
def class_view(screen: "Screen", folder: Place | None) -> "Part":
    from galeon_edu.screens.teacher.class_view import ClassView
    from galeon_edu.storage.classes import Classes

    return ClassView(screen, Classes(home()) if folder is None else _existing(folder))


@_screen
def printables(screen: "Screen") -> "Part":
    from galeon_edu.screens.teacher.printables import Printables

    return Printables(screen, home() / "missions", home() / "print")


def _existing(folder: Place) -> Path:
    with naming(folder):
        return Path(str(folder)).expanduser().resolve(strict=True)
