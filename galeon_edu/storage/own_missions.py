"""Missions that users keep: one TOML file each."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

import tomli_w

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.home import home
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import parse_toml
from galeon_edu.files.text import MEGABYTE, move, naming, read_text, write_atomically
from galeon_edu.missions.course import course_mission, course_missions
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.reading import mission_data, read_mission
from galeon_edu.navigation.effort import Allowance, within
from galeon_edu.words import Words


def missions_folder() -> Path:
    return home() / "missions"


def load_mission(path: Path) -> Mission:
    with naming(path):
        return read_mission(parse_toml(read_text(path, MEGABYTE)), path.parent)


def mission_toml(mission: Mission) -> str:
    return tomli_w.dumps(mission_data(mission), multiline_strings=True)


def save_mission(mission: Mission, say: Words, folder: Path | None = None) -> Path:
    """Save a mission that is fit for pupils, beside all others: the same task in other words is another mission.

    One in Python is saved untried, since trying it would run its author's programs.
    """
    if mission.kind.takes != "python":
        mission.vet(say)
    folder, written = folder or missions_folder(), mission_toml(mission)
    for path in sorted(folder.glob(f"*-{mission.id}*.toml")):
        if _data_in(path) == parse_toml(written):
            return path
    path = _free(folder / f"{slug(mission.title(say), 'mission')}-{mission.id}.toml")
    write_atomically(path, written)
    return path


def put_away(path: Path) -> None:
    """Take a mission off the list. Its file moves to the folder `removed`, so nothing is lost."""
    with naming(path), suppress(FileNotFoundError):
        (path.parent / "removed").mkdir(exist_ok=True)
        move(path, _free(path.parent / "removed" / path.name))


def own_missions(folder: Path | None = None) -> Iterator[tuple[Path, Mission | GaleonError]]:
    """Each mission in the folder, or why it cannot be read. Charts kept beside them are passed over."""
    allowance = Allowance()
    for path in sorted((folder or missions_folder()).glob("*.[tT][oO][mM][lL]")):
        try:
            with within(allowance):
                mission = load_mission(path)
            yield path, mission
        except GaleonError as error:
            if error.details.get("key") not in ("grid", "columns", "rows") or len(error.places) > 1:
                yield path, error


def find_mission(name: str) -> Mission:
    """A mission by its id, in the course or among the user's own, or by its file's path."""
    if mission := course_mission(name):
        return mission
    if name.strip().lower().startswith("own-"):
        for _, own in own_missions():
            if isinstance(own, Mission) and own.id == name.strip().lower():
                return own
    try:
        return load_mission(Path(name))
    except GaleonError as error:
        if error.code != "file-missing" or Path(name).suffix:
            raise
    if near := get_close_matches(name[:80], [mission.id for mission in course_missions()], 1, 0.8):
        raise GaleonError("mission-misspelt", typed=shown(name), near=near[0])
    raise GaleonError("unknown-mission", typed=shown(name, 200))


def _data_in(path: Path) -> object:
    with suppress(GaleonError), naming(path):
        return parse_toml(read_text(path, MEGABYTE))
    return None


def _free(path: Path) -> Path:
    stem, copy = path.stem, 1
    while path.exists():
        copy += 1
        path = path.with_stem(f"{stem}-{copy}")
    return path
