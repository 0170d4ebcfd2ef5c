"""The editor's drawing as it was left, finished or not."""

from pathlib import Path

from galeon_edu.engine.dice import read_code, write_code
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import ISLANDS, SKILLS, one_of
from galeon_edu.files.charts import chart_data, read_chart
from galeon_edu.files.parsing import parse_json, write_json
from galeon_edu.files.table import Table, list_of, text
from galeon_edu.files.text import naming, read_text, write_atomically
from galeon_edu.missions.draft import DRAWN_KINDS, Draft
from galeon_edu.missions.draft_changes import Changes
from galeon_edu.missions.draft_ruling import Ruling


def save_draft(draft: Draft, path: Path) -> None:
    drawn = {"chart": chart_data(draft.chart), "dice": write_code(draft.dice), "skills": sorted(draft.skills)}
    drawn |= {"changes": vars(draft.changes), "ruling": draft.ruling.data()}
    write_atomically(path, write_json(vars(draft) | drawn | {"goal": [draft.goal] if draft.goal else []}))


def load_draft(path: Path) -> Draft:
    """A new one, if none can be read."""
    try:
        with naming(path):
            table = Table(parse_json(read_text(path)), None)
        chart = table.get("chart", read_chart)
        cells = list_of(lambda cell: one_of(cell, chart.cells, "value"))
        cell, heading = table.get("ship", list_of(text))
        return Draft(
            chart,
            chart.read_pose(cell, heading),
            next(iter(table.get("goal", cells)), None),
            table.get("stops", cells),
            table.get("kind", lambda kind: one_of(kind, DRAWN_KINDS, "value")),
            table.get("dice", read_code),
            table.get("hold", list_of(lambda good: one_of(good, ISLANDS, "island"))),
            frozenset(table.get("skills", list_of(lambda skill: one_of(skill, SKILLS, "skill")))),
            table.get("rest", lambda rest: Table(rest, None).data),
            table.get("changes", lambda changes: Changes.read(changes, chart), Changes()),
            table.get("ruling", lambda ruling: Ruling.read(ruling, chart), Ruling()),
        )
    except (GaleonError, ValueError):
        return Draft()
