"""What the cells of a user's copy of a lesson held when it was given to them."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from galeon_edu.hosts.notebook.first_lines import MAGICS, Parts, take_apart
from galeon_edu.missions.course import course_mission, course_missions
from galeon_edu.storage.course import find_lesson
from galeon_edu.words import LANGUAGES, words

Cell = dict[str, Any]  # as in a notebook's file

_BUILT = re.compile(r"(text|auto|code|mission)-\d+")


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def noted_starter(metadata: dict[str, Any]) -> str | None:
    about = metadata.get("galeon")
    return starter if isinstance(about, dict) and isinstance(starter := about.get("starter"), str) else None


def built_cells(lesson: int, lang: str) -> list[Cell]:
    return list(json.loads(find_lesson(lesson, lang).notebook.read_text("utf-8"))["cells"])


def starters(cells: Sequence[Cell], built: Sequence[Cell] = ()) -> Iterator[tuple[Cell, str]]:
    """Each cell that is meant for a program, even if it has become raw or text, with its starter.

    The first release noted no starters. There a mission is known by its first line or by the title above it, an example
    by today's lesson, `built`, and any other cell stays as it is.
    """
    for place, cell in enumerate(cells):
        source, name = source_of(cell), cell.get("id", "")
        above = source_of(cells[place - 1]) if place else ""
        if "auto" in cell["metadata"].get("tags", ()):
            continue
        if (noted := noted_starter(cell["metadata"])) is not None:
            yield cell, noted
        elif cell["cell_type"] == "code" or name.startswith(("code-", "mission-")) or source.startswith("%%"):
            titled = name.startswith("mission-") or not cell["metadata"].get("deletable", True)
            example = _example(name, source, above, built) if name.startswith("code-") else None
            yield cell, (titled and _by_title(above)) or _by_first_line(take_apart(source)) or example or source


def _by_first_line(parts: Parts) -> str | None:
    mission = course_mission(parts.mission) if parts.mission else None
    if not mission:
        return None
    return parts.joined(mission.kind.in_language(mission.starter, words(MAGICS[parts.magic][1]))).rstrip()


def _by_title(above: str) -> str | None:
    title = above.partition("\n")[0].lstrip("# ")
    for say in map(words, LANGUAGES):
        for mission in course_missions():
            if mission.title(say) == title and mission.kind.input(say).name == "python":
                return _by_first_line(Parts(say("magic-mission"), mission.id, ""))
    return None


def _example(name: str, source: str, above: str, built: Sequence[Cell]) -> str | None:
    """Lessons change, so the same id is not enough: the text above must begin alike, or most lines be the same."""
    for before, cell in pairwise(built):
        lines = source_of(cell).splitlines()
        alike = source_of(before)[:40] == above[:40] or 2 * sum(line in source for line in lines) > len(lines)
        if cell["id"] == name and alike:
            return source_of(cell)
    return None


def afresh(cells: Sequence[Cell], built: Sequence[Cell]) -> list[Cell]:
    """Today's lesson, whole. Cells that someone has added keep their places, and go back to their starters."""
    fresh, place = list(built), 0
    given = {id(cell): starter for cell, starter in starters(cells)}
    for cell in cells:
        names = [one["id"] for one in fresh]
        if cell.get("id") in names:
            place = names.index(cell["id"]) + 1
        elif not _BUILT.fullmatch(cell.get("id", "")):
            fresh.insert(place, cell | {"source": given.get(id(cell), cell["source"])})
            place += 1
    return fresh
