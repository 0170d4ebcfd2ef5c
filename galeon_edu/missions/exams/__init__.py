"""A voyage's closing test, in two versions: `N.toml` for voyage N. Its tasks are missions, so the key is computed."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from galeon_edu.files.parsing import parse_toml
from galeon_edu.files.table import FORMAT, Table, list_of
from galeon_edu.files.text import naming, read_text
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.reading import build_mission
from galeon_edu.missions.texts import Text, read_words

VERSIONS = ("a", "b")
LEVELS_FROM = (0, 50, 90)  # per cent of the points: with help, independently, beyond expectations
MARKS_FROM = (0, 30, 50, 70, 85, 95)  # the same for marks 1 to 6


class Question(NamedTuple):
    mission: Mission
    points: tuple[Text, ...]  # what earns each


@cache
def exam(voyage: int, version: str) -> tuple[Question, ...]:
    """A task's table holds what its versions share; its tables `a` and `b` hold the rest."""

    def read(data: object) -> Question:
        table = Table(data, None)
        keys = {"format": FORMAT, **table.data, **table.get(version, lambda own: Table(own, None).data)}
        lesson = table.get("lesson", lambda number: int(str(number)))
        own = {key: value for key, value in keys.items() if key not in ("lesson", "points", *VERSIONS)}
        mission = build_mission(own, None, f"test-{voyage}{version}", lesson)
        return Question(mission, tuple(table.get("points", list_of(read_words))))

    path = Path(__file__).with_name(f"{voyage}.toml")
    with naming(path):
        return tuple(Table(parse_toml(read_text(path)), ["tasks"], versioned=True).get("tasks", list_of(read)))


def bands(total: int, shares: tuple[int, ...]) -> list[range]:
    """The points that earn each grade, from the lowest."""
    least = [-(-total * share // 100) for share in shares]
    return [range(low, high) for low, high in zip(least, [*least[1:], total + 1], strict=True)]
