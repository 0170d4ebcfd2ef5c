"""What a class's tablets share: its key, what is open, who is at each tablet and where each pupil is."""

import json
import secrets
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from shutil import rmtree
from typing import Any, NamedTuple

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import parse_json
from galeon_edu.files.text import naming, read_text, write_atomically
from galeon_edu.missions import Mission
from galeon_edu.storage.classes import Classes
from galeon_edu.storage.own_missions import own_missions
from galeon_edu.storage.progress.file import Progress, merge
from galeon_edu.storage.progress.folder import ProgressFile, ProgressFolder
from galeon_edu.storage.progress.lock import locked

LOOK_SECONDS = 0.5

_FIRST_OPEN = ["lesson-13", "lesson-1"]  # the first voyage's first two
_EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"
_CODES_KEPT = 200


class Summons(NamedTuple):
    """The teacher's call to one mission. Each pupil follows it once."""

    id: str
    activity: str
    mission: str


class ClassFolder:
    """A class's screens share one, each from its own thread. A note that is lost or damaged reads as empty.

    `opened`, `pupils` and `own_missions` are kept in memory, and replaced whole when they change. What is changed
    through this object shows at once; what others change on the disk shows after `look`.
    `folder` is the teacher's; the pupils and the switches are those of whichever of her `classes` is open.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self._notes = folder, folder / ".class"
        self.classes = Classes(folder)
        self.paused = False
        self.summons: Summons | None = None
        self._seats: dict[str, tuple[str, float]] = {}  # by tablet: the pupil, and when they last tapped
        self._taught = self.classes.work
        self.opened: list[str] = []
        self.game_turns = 0  # that the class's new games last; 0 leaves it to each crew
        self.pupils: list[Progress] = []  # without their work
        self.own_missions: list[Mission | GaleonError] = []
        self.codes = self._names("codes") or []  # so that an old one can be told from a wrong one
        self._mission_files: list[tuple[str, int, int]] = []
        self._unsaved: dict[Path, ProgressFile] = {}
        self._switching, self._counting, self._saving = threading.Lock(), threading.RLock(), threading.Lock()
        self.look()

    @property
    def progress(self) -> ProgressFolder:
        return self.classes.work.progress

    @property
    def name(self) -> str:
        return self.classes.work.roll.name

    def look(self) -> None:
        """Read what has changed on the disk, and try again to save what it refused."""
        with self._switching:
            if self._taught is not self.classes.work:
                self._taught = self.classes.work
                with suppress(GaleonError):
                    self._dismiss()
            self.opened = _FIRST_OPEN if (names := self._names("open")) is None else names
            self.muted = self._read("sound").get("muted") is True
            self.game_turns = turns if type(turns := self._read("game").get("turns")) is int and turns > 0 else 0
        self._count_pupils()
        self._read_missions()
        with self._saving:
            self._unsaved = {path: file for path, file in self._unsaved.items() if not file.save()}

    def key(self) -> str:
        """It signs the tablets' cookies, so they outlive a restart."""
        with naming(self._notes):
            self._notes.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = self._read("key").get("key")
        if not isinstance(key, str) or len(key) < 64:
            self._write("key", {"key": (key := secrets.token_hex(32))})
        return key

    def new_code(self) -> str:
        code = "".join(secrets.choice(_EASY_TO_TYPE) for _ in range(8))
        self.codes = [*self.codes, code][-_CODES_KEPT:]
        with suppress(GaleonError):
            self._write("codes", {"codes": self.codes})
        return code

    def mute(self, muted: bool) -> None:
        with self._switching:
            self._write("sound", {"muted": muted})
            self.muted = muted

    def open(self, names: Iterable[str]) -> None:
        with self._switching:
            self._write("open", {"open": (opened := sorted(names))})
            self.opened = opened

    def set_game_turns(self, turns: int) -> None:
        with self._switching:
            self._write("game", {"turns": turns})
            self.game_turns = turns

    def summon(self, activity: str, mission: str) -> None:
        self.open({*self.opened, activity})
        self.summons, self.paused = Summons(secrets.token_hex(4), activity, mission), False

    def enrol(self, name: str, picture: str | None, language: str) -> ProgressFile:
        """Of two tablets that ask for one picture, the first has it. A guest has none."""
        with naming(self._notes.name), locked(self._notes):
            self._count_pupils()
            taken = picture and any(pupil.picture == picture for pupil in self.pupils)
            file = None if taken else self.progress.create(name, picture, language)
        self._count_pupils()
        if not file:
            raise GaleonError("class-picture-taken")
        return file

    def work_of(self, pupil_id: str) -> ProgressFile:
        return self.classes.work.open(pupil_id)

    def keep_trying(self, file: ProgressFile) -> None:
        """Take over saving what the disk has refused, so that it outlasts the pupil's screen."""
        with self._saving:
            kept = self._unsaved.setdefault(file.path, ProgressFile(file.path, file.stored))
            (kept.stored,) = merge([kept.stored, file.stored])

    def seated(self, tablet: str, within: float) -> str | None:
        """The pupil who was at this tablet in the last so many seconds."""
        with suppress(OSError):
            if time.time() - self._path(f"tablets/{tablet}").stat().st_mtime < within:
                return str(self._read(f"tablets/{tablet}").get("pupil") or "") or None
        return None

    def seat(self, tablet: str, pupil_id: str | None) -> None:
        """A pupil is at one tablet, so they leave any other."""
        others = [other for other, (pupil, _) in self._seats.copy().items() if pupil == pupil_id and other != tablet]
        for name, pupil in {**dict.fromkeys(others), tablet: pupil_id}.items():
            self._seats[name] = pupil or "", time.monotonic()
            with suppress(GaleonError):  # a pupil can work without being remembered
                self._write(f"tablets/{name}", {"pupil": pupil})

    def pupil_at(self, tablet: str) -> str:
        return self._seats.get(tablet, ("",))[0]

    def at_work(self, within: float) -> set[str]:
        """The pupils who have tapped in the last so many seconds, and not left."""
        return {pupil for pupil, last in self._seats.copy().values() if pupil and time.monotonic() - last < within}

    def stay(self, tablet: str) -> None:
        self._seats[tablet] = self.pupil_at(tablet), time.monotonic()
        with suppress(OSError):
            self._path(f"tablets/{tablet}").touch()

    def place(self, pupil_id: str) -> dict[str, Any]:
        return self._read(f"places/{slug(pupil_id, 'id')}")

    def keep_place(self, pupil_id: str, place: dict[str, Any]) -> None:
        with suppress(GaleonError):
            self._write(f"places/{slug(pupil_id, 'id')}", place)

    def games(self, pupil: Progress) -> Path:
        """The folder is found by the id at its end, since a name can be mended."""
        games, ending = self.classes.folder / "games" / "class", slug(pupil.id, "id")
        return min(games.glob(f"*-{ending}"), default=games / f"{slug(pupil.pupil, 'pupil')}-{ending}")

    def end(self) -> None:
        """No tablet's cookie is good any more. The work stays."""
        self._remove(self._path("key"))
        self._dismiss()

    def delete(self) -> None:
        """The class goes to the bin."""
        self.end()
        self.look()
        with self._saving:
            self._unsaved.clear()
            self.classes.delete()
        self.look()

    def _dismiss(self) -> None:
        self.paused, self.summons, self._seats = False, None, {}
        self._remove(self._notes / "tablets")

    def _count_pupils(self) -> None:
        with self._counting:
            (work := self.classes.work).look()
            pupils = [Progress(pupil.id, pupil.pupil, picture=pupil.picture) for pupil in work.roll.pupils]
            if (pupils := sorted(pupils, key=lambda pupil: (pupil.pupil.casefold(), pupil.id))) != self.pupils:
                self.pupils = pupils

    def _read_missions(self) -> None:
        """The teacher's missions serve all her classes."""
        folder = self.folder / "missions"
        with suppress(OSError):  # a file went while it was looked at
            files = [(path.name, (stat := path.lstat()).st_mtime_ns, stat.st_size) for path in _listed(folder)]
            if files != self._mission_files:
                self._mission_files, self.own_missions = files, [mission for _, mission in own_missions(folder)]

    def _remove(self, *paths: Path) -> None:
        for path in paths:
            with naming(path), suppress(FileNotFoundError):
                rmtree(path) if path.is_dir() else path.unlink()

    def _path(self, name: str) -> Path:
        of_class = name == "open" or name.startswith("places/")
        return (self.classes.folder if of_class else self.folder) / ".class" / f"{name}.json"

    def _read(self, name: str) -> dict[str, Any]:
        with suppress(GaleonError, OSError):
            if isinstance(note := parse_json(read_text(self._path(name))), dict):
                return note
        return {}

    def _names(self, name: str) -> list[str] | None:
        names = self._read(name).get(name)
        return [str(each) for each in names] if isinstance(names, list) else None

    def _write(self, name: str, note: dict[str, Any]) -> None:
        write_atomically(self._path(name), json.dumps(note))


def _listed(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted((path for path in folder.iterdir() if not path.name.startswith(".")), key=str)
    return []
