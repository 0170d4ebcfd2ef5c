"""The examples of the manual are the tests' sample missions."""

import re
import tomllib
from pathlib import Path

from galeon_edu.missions import read_mission

MANUAL = (Path(__file__).parents[2] / "docs" / "missions.md").read_text("utf-8")
BLOCKS_MANUAL = (Path(__file__).parents[2] / "docs" / "blocks.md").read_text("utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
LESSON = next(example for example in EXAMPLES if "[[missions]]" in example)
TABLES = {table["kind"]: table for table in map(tomllib.loads, reversed(EXAMPLES)) if "kind" in table}


def sample(kind, /, **changes):
    """The manual's mission of this kind. A change to None takes the key away."""
    return read_mission({key: value for key, value in (TABLES[kind] | changes).items() if value is not None})


def chart(columns, rows, grid="square", **more):
    return {"format": 1, "grid": grid, "columns": columns, "rows": rows, **more}


def start(cell, heading):
    return {"cell": cell, "heading": heading}
