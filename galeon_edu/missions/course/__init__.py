"""The course's missions: `NN.toml` for lesson NN, read when first asked for."""

import re
from functools import cache
from pathlib import Path

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.parsing import parse_toml
from galeon_edu.files.table import Table, list_of, text
from galeon_edu.files.text import naming, read_text
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.reading import build_mission

FOLDER = Path(__file__).parent

_ID = re.compile(r"l([1-9]\d?)(?:-[a-z0-9]+)+")


def lessons() -> list[int]:
    return sorted(int(path.stem) for path in FOLDER.glob("[0-9][0-9].toml"))


def lesson_missions(lesson: int) -> tuple[Mission, ...]:
    """In teaching order; none for a lesson that does not exist."""
    return tuple(_lesson(FOLDER, lesson).values())


def course_missions() -> list[Mission]:
    return [mission for lesson in lessons() for mission in lesson_missions(lesson)]


def course_mission(mission_id: str) -> Mission | None:
    match = _ID.fullmatch(wanted := mission_id.strip().lower())
    return _lesson(FOLDER, int(match[1])).get(wanted) if match else None


@cache
def _lesson(folder: Path, lesson: int) -> dict[str, Mission]:
    path = folder / f"{lesson:02}.toml"
    missions: dict[str, Mission] = {}

    def read(data: object) -> None:
        table = Table(data, None)
        mission_id = table.get("id", text)
        match = _ID.fullmatch(mission_id)
        if not match or int(match[1]) != lesson or mission_id in missions:
            raise GaleonError("mission-id", typed=shown(mission_id), lesson=lesson)
        rest = {"format": 1} | {key: value for key, value in table.data.items() if key != "id"}
        missions[mission_id] = build_mission(rest, folder, mission_id, lesson)

    if path.exists():
        with naming(path):
            Table(parse_toml(read_text(path)), ["missions"], versioned=True).get("missions", list_of(read))
    return missions
