"""Galeon: algorithms and mathematics with dice and a galleon. `galeon_edu.pl` has the same calls in Polish.

A call that gives a screen shows it when it is the last line of a notebook's cell.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.charts import ChartSource
from galeon_edu.hosts.notebook import magics as _magics
from galeon_edu.hosts.notebook import opening as _open
from galeon_edu.hosts.notebook.voyage import Voyage, make_voyage
from galeon_edu.pupil_python import en as _verbs
from galeon_edu.pupil_python.en import *  # noqa: F403
from galeon_edu.words import words as _words

if TYPE_CHECKING:
    from galeon_edu.reports.result import Result
    from galeon_edu.ui.screen import Screen

__all__ = [
    "GaleonError",
    "check",
    "class_view",
    "editor",
    "game",
    "lesson",
    "logbook",
    "match_results",
    "mission",
    "practice",
    "printables",
    "sail",
    "speak",
    "voyage_map",
]
__all__ += _verbs.__all__

_lang = "en"


def speak(language: str) -> None:
    """Keep the English names, but have these calls speak another language: speak("pl")."""
    global _lang
    _lang = _words(language).lang


def sail(
    code: object = "",
    *,
    chart: ChartSource = "square",
    start: str = "B2",
    heading: str = "E",
    hold: Iterable[str] = (),
    skills: Iterable[str] = (),
) -> Voyage:
    """Sail an order of dice: 1 left, 2 ahead, 3 right, 4 anchor. `hold` and `skills` are what a mistake can cost."""
    return make_voyage(code, chart, start, heading, hold, skills, _lang)


def lesson(number: int) -> "Screen":
    """A lesson's missions, one at a time."""
    return _open.lesson(number, lang=_lang)


def voyage_map(lesson: int | None = None) -> "Screen":
    """The pupil's islands, stars, coins and ship; with a lesson's number, the scene at that lesson's end."""
    return _open.voyage_map(lesson, lang=_lang)


def mission(*missions: _open.Place) -> "Screen":
    """These missions, by id or path; with none, the missions made in the editor."""
    return _open.missions(*missions, lang=_lang)


def practice(difficulty: int = 1, *, diagnosis: str | None = None, seed: int | str | None = None) -> "Screen":
    """Fresh missions without end, of difficulty 1 to 5, or aimed at one diagnosis."""
    return _open.practice(difficulty, diagnosis, seed, lang=_lang)


def check(mission: _open.Place, answer: object) -> "Result":
    """Judge an answer to a mission, without saving it."""
    from galeon_edu.reports.result import check_answer

    return check_answer(mission, answer, _lang)


def editor() -> "Screen":
    """Draw, try, save and share missions of your own."""
    return _open.editor(lang=_lang)


def game(
    players: int | Sequence[str] = 3,
    *,
    chart: ChartSource = "square",
    island: str | None = None,
    heading: str = "E",
    preset: str = "first",
    match: str | None = None,
    turns: int | None = None,
) -> "Screen":
    """The game table. The arguments fill in its first page, where they can still be changed."""
    return _open.game(
        players=players,
        chart=chart,
        island=island,
        heading=heading,
        preset=preset,
        match=match,
        turns=turns,
        lang=_lang,
    )


def logbook(record: _open.Place) -> "Screen":
    """Step through a saved game."""
    return _open.logbook(record, lang=_lang)


def match_results(folder: _open.Place | None = None) -> "Screen":
    """One table of results from the crews' saved games."""
    return _open.match_results(folder, lang=_lang)


def class_view(folder: _open.Place | None = None) -> "Screen":
    """Who has solved what and who needs help, from this computer's pupils or from a folder of their files."""
    return _open.class_view(folder, lang=_lang)


def printables() -> "Screen":
    """Buttons that make the board game, lesson packs and practice sheets as PDFs."""
    return _open.printables(lang=_lang)


_magics.register()
