"""A pupil's progress (JSON): the answers they gave, never the verdicts."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.parsing import parse_json
from galeon_edu.files.table import FORMAT, Table, list_of, text
from galeon_edu.files.text import decode, naming, read_text
from galeon_edu.missions import Mission, read_mission

MOST_IN_NAME = 100

_KEYS = ("format", "id", "pupil", "picture", "language", "outfit", "attempts", "missions")
_ATTEMPT_KEYS = ("mission", "answer", "at", "did")
_MARKS = ("solved", "stars", "verdict", "fault", "diagnoses")  # whoever wrote them, they count for nothing


class Attempt(NamedTuple):
    mission: str
    answer: str
    at: datetime
    did: str | None = None  # what a program did, as JSON
    rest: str | None = None  # keys that we do not know, as JSON


@dataclass(frozen=True)
class Progress:
    """What could not be used is named in `problems`, and kept as it was so that saving loses nothing."""

    id: str
    pupil: str
    attempts: tuple[Attempt, ...] = ()  # oldest first
    picture: str | None = None
    language: str | None = None
    missions: Mapping[str, str] = field(default_factory=dict)  # id: a mission from outside the course, as JSON
    unusable: tuple[str, ...] = ()  # attempts, as JSON
    rest: Mapping[str, object] = field(default_factory=dict)
    problems: tuple[GaleonError, ...] = field(default=(), compare=False)
    outfit: str | None = None  # the things chosen for the pupil's ship


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def load_progress(path: Path) -> Progress:
    with naming(path):
        return read_progress(parse_json(read_text(path)))


def parse_progress(content: bytes) -> Progress:
    """A file that was uploaded, or taken from a zip."""
    return read_progress(parse_json(decode(content)))


def read_progress(data: object) -> Progress:
    table = Table(data, None, versioned=True)
    if not all(key in table for key in ("id", "pupil", "attempts")):
        table.allow((*_KEYS, *_MARKS))  # the missing key may be there, misspelt
    pupil_id, pupil = table.get("id", read_name), table.get("pupil", _read_nickname)
    rest, problems = _strangers(table, _KEYS)
    attempts, unusable = [], []
    for number, written in enumerate(table.get("attempts", list_of(lambda attempt: attempt)), 1):
        try:
            attempt, strange = _read_attempt(written)
            attempts.append(attempt)
        except GaleonError as error:
            unusable.append(as_json(written))
            strange = [error.with_traceback(None)]
        problems += [error.at("attempt", number) for error in strange]
    carried: dict[str, object] = table.get("missions", lambda value: Table(value, None).data, {})
    return Progress(
        pupil_id,
        pupil,
        _once(attempts),
        table.get("picture", _read_optional, None),
        table.get("language", _read_optional, None),
        {name: as_json(mission) for name, mission in carried.items()},
        tuple(dict.fromkeys(unusable)),
        rest,
        tuple(problems),
        table.get("outfit", _read_optional, None),
    )


def write_progress(progress: Progress) -> str:
    """One attempt to a line. An indent would make the file several times larger, and slower to write."""
    details = {"picture": progress.picture, "language": progress.language, "outfit": progress.outfit}
    data: dict[str, object] = {"format": FORMAT, "id": progress.id, "pupil": progress.pupil}
    data |= {key: value for key, value in details.items() if value} | dict(progress.rest)
    data["attempts"] = [*map(_attempt_data, progress.attempts), *map(json.loads, progress.unusable)]
    if progress.missions:
        data["missions"] = {name: json.loads(mission) for name, mission in progress.missions.items()}
    opening = '{"mission": '  # it cannot be inside a text, whose quotes are escaped
    return as_json(data).replace(opening, f"\n{opening}") + "\n"


def merge(copies: Iterable[Progress]) -> list[Progress]:
    """One for each id. The name and picture are those of the copy with the latest attempt, else of the first."""
    pupils: dict[str, list[Progress]] = {}
    for copy in copies:
        pupils.setdefault(copy.id, []).append(copy)
    return [_joined(same) if len(same) > 1 else same[0] for same in pupils.values()]


@lru_cache(maxsize=4096)
def carried_mission(mission_id: str, written: str) -> Mission:
    """A mission's id comes from its task, so one that was made easier in the file no longer matches."""
    mission = read_mission(json.loads(written))
    if mission.id != mission_id:
        raise GaleonError("progress-mission-changed", typed=shown(mission_id))
    return mission


def read_name(value: object) -> str:
    if not (name := _read_nickname(value)):
        raise GaleonError("progress-blank")
    return name


def _read_nickname(value: object) -> str:
    return " ".join(text(str(value) if type(value) is int else value).split())[:MOST_IN_NAME]


def _read_optional(value: object) -> str | None:
    return None if value is None else _read_nickname(value).lower() or None


def _joined(copies: list[Progress]) -> Progress:
    latest = max(copies, key=lambda copy: [attempt.at for attempt in copy.attempts[-1:]])
    missions: dict[str, str] = {}
    for copy in copies:
        for name, written in copy.missions.items():
            if missions.setdefault(name, written) != written and _sound(name, written):
                missions[name] = written
    return replace(
        latest,
        attempts=_once(attempt for copy in copies for attempt in copy.attempts),
        picture=next(filter(None, (copy.picture for copy in (latest, *copies))), None),
        language=next(filter(None, (copy.language for copy in (latest, *copies))), None),
        outfit=next(filter(None, (copy.outfit for copy in (latest, *copies))), None),
        missions=missions,
        unusable=tuple(dict.fromkeys(written for copy in copies for written in copy.unusable)),
        rest={key: value for copy in copies for key, value in copy.rest.items()},
        problems=tuple(problem for copy in copies for problem in copy.problems),
    )


def _sound(mission_id: str, written: str) -> bool:
    try:
        carried_mission(mission_id, written)
    except GaleonError:
        return False
    return True


def _once(attempts: Iterable[Attempt]) -> tuple[Attempt, ...]:
    return tuple(sorted({attempt[:4]: attempt for attempt in attempts}.values(), key=lambda attempt: attempt.at))


def _strangers(table: Table, known: tuple[str, ...]) -> tuple[dict[str, object], list[GaleonError]]:
    """The keys that we do not know, and an error that names the first."""
    rest = {key: value for key, value in table.data.items() if key not in known and key not in _MARKS}
    try:
        if rest:
            Table(rest, known)
    except GaleonError as error:
        return rest, [error.with_traceback(None)]
    return rest, []


def _read_attempt(data: object) -> tuple[Attempt, list[GaleonError]]:
    table = Table(data, None)
    rest, strange = _strangers(table, _ATTEMPT_KEYS)
    if strange and not all(key in table for key in _ATTEMPT_KEYS[:3]):
        raise strange[0]
    did = table.data.get("did")
    attempt = Attempt(
        table.get("mission", read_name).lower(),
        table.get("answer", read_answer),
        table.get("at", read_time),
        None if did is None else as_json(did),
        as_json(rest) if rest else None,
    )
    return attempt, strange


def read_answer(value: object) -> str:
    """Spaces stay, since they matter in a program."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return text(str(value) if type(value) is int else value)


def read_time(value: object) -> datetime:
    try:
        time = datetime.fromisoformat(text(value).upper())
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise GaleonError("progress-time", typed=shown(value)) from None


def write_time(time: datetime) -> str:
    return time.isoformat().replace("+00:00", "Z")


def _attempt_data(attempt: Attempt) -> dict[str, object]:
    data: dict[str, object] = {"mission": attempt.mission, "answer": attempt.answer, "at": write_time(attempt.at)}
    if attempt.did:
        data["did"] = json.loads(attempt.did)
    return data | json.loads(attempt.rest) if attempt.rest else data
