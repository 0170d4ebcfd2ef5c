"""A class's roster (JSON): its name, and the teacher's mends. It lies beside the pupils' files and changes none."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import one_of
from galeon_edu.files.parsing import parse_json
from galeon_edu.files.table import FORMAT, Table, flag, list_of, text, whole
from galeon_edu.files.text import naming, read_text, write_atomically
from galeon_edu.storage.progress.file import as_json, read_name, read_time, write_time
from galeon_edu.storage.progress.rescue import SPARES

ROSTER = "class.roster"
KINDS = ("list", "rename", "picture", "merge", "move", "guest", "remove", "take-back", "paper")

Moment = tuple[str, datetime]  # an attempt's mission and time


@dataclass(frozen=True)
class Mend:
    """docs/formats.md says which fields each kind uses."""

    kind: str
    pupils: tuple[str, ...] = ()  # ids
    names: tuple[str, ...] = ()  # one for each of them
    pictures: tuple[str, ...] = ()  # likewise
    to: str = ""
    attempts: tuple[Moment, ...] = ()
    file: str = ""
    lesson: int = 0
    final: bool = False  # the bin has been emptied, so it cannot be undone
    at: datetime = field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))
    id: str = field(default_factory=lambda: secrets.token_hex(4))


@dataclass(frozen=True)
class Roster:
    name: str = ""
    mends: tuple[Mend, ...] = ()  # oldest first
    pictures: Mapping[str, str] = field(default_factory=dict)  # by id: who had each first, so no newcomer takes it


def read_roster(written: str) -> Roster:
    table = Table(parse_json(written), ("name", "mends", "pictures"), versioned=True)
    pictures: tuple[tuple[str, str], ...] = table.get("pictures", list_of(_read_pair), ())
    return Roster(
        table.get("name", text, ""),
        table.get("mends", list_of(_read_mend), ()),
        dict(pictures),
    )


def load_roster(folder: Path) -> Roster:
    """A folder with none has an empty one. If it is damaged, its spare copy is read."""
    if not (path := folder / ROSTER).exists():
        return Roster()
    try:
        with naming(path):
            return read_roster(read_text(path))
    except GaleonError as error:
        if error.code != "file-newer":
            with suppress(GaleonError, OSError):
                return read_roster(read_text(folder / SPARES / ROSTER))
        raise


def save_roster(folder: Path, roster: Roster) -> None:
    mends = ",\n  ".join(as_json(_mend_data(mend)) for mend in roster.mends)
    written = (
        f'{{"format": {FORMAT}, "name": {as_json(roster.name)},\n'
        f' "pictures": {json.dumps(list(roster.pictures.items()))},\n "mends": [\n  {mends}\n ]}}\n'
    )
    write_atomically(folder / ROSTER, written)
    with suppress(GaleonError):
        write_atomically(folder / SPARES / ROSTER, written)


def _read_pair(data: object) -> tuple[str, str]:
    pair = list_of(text)(data)
    if len(pair) != 2:
        raise GaleonError("roster-pair")
    return pair[0], pair[1]


def _read_moment(data: object) -> Moment:
    mission, time = _read_pair(data)
    return mission, read_time(time)


def _read_mend(data: object) -> Mend:
    table = Table(data, tuple(Mend.__dataclass_fields__))
    return Mend(
        table.get("kind", lambda kind: one_of(kind, KINDS, "value")),
        table.get("pupils", list_of(read_name), ()),
        table.get("names", list_of(read_name), ()),
        table.get("pictures", list_of(text), ()),
        table.get("to", text, ""),
        table.get("attempts", list_of(_read_moment), ()),
        table.get("file", text, ""),
        table.get("lesson", whole(), 0),
        table.get("final", flag, False),
        table.get("at", read_time),
        table.get("id", read_name),
    )


def _mend_data(mend: Mend) -> dict[str, object]:
    attempts = [(mission, write_time(time)) for mission, time in mend.attempts]
    data = vars(mend) | {"attempts": attempts, "at": write_time(mend.at)}
    return {key: value for key, value in data.items() if value}
