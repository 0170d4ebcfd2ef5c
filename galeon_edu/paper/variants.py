"""Versions of one mission for a class: its chart turned or mirrored, or the bow set another way."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product, zip_longest
from typing import Any

from galeon_edu.engine.chart import Chart, Pose, cell_at, column_and_row
from galeon_edu.engine.dice import LEFT, RIGHT, read_code, write_code
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.charts import chart_data
from galeon_edu.missions import Mission, mission_data, read_mission
from galeon_edu.missions.kinds.bases.ordering import Ordering
from galeon_edu.missions.setting import Aboard, place_on
from galeon_edu.navigation.effort import AMPLE, within
from galeon_edu.navigation.long_work import steps
from galeon_edu.paper.tasks import mentions
from galeon_edu.words import LANGUAGES, Words, words

MOST_GROWTH = 2  # turned hexagons need a bigger rectangle; it may have this many times the cells
_CELL = re.compile(r"\b[A-Z]\d{1,2}\b")
_ARROW_OR_TURN = re.compile(r"[←-⇿]|\b[2-4]*[13][1-4]*\b")  # a 1 or a 3 may be a die
_NOT_ON_PAPER = ("hints", "praise", "solution", "wrong", "figures")


def variants(mission: Mission, most: int, say: Words) -> list[Mission]:
    """The mission itself, then others like it, up to `most` in all. A task that might turn false has no others."""
    by_answer: dict[str | None, list[Mission]] = {}
    with within() as allowance:
        before = allowance.spent
        for variant in _variants(mission, say):
            by_answer.setdefault(variant.solution, []).append(variant)
            if len(by_answer) == most or allowance.spent - before > 2 * AMPLE:
                break
    # Each answer comes once before any comes again, so that there is little to copy from a neighbour.
    return [variant for batch in zip_longest(*by_answer.values()) for variant in batch if variant][:most]


def _variants(mission: Mission, say: Words) -> Iterator[Mission]:
    yield mission
    kind = mission.kind
    if kind.name in ("blocks", "follow"):  # their programs and their lamps are not turned
        return
    if not isinstance(kind, Aboard) or kind.takes == "python" or mission.paper or _names_a_direction(mission, say):
        return
    if kind.chart.jetties:  # a jetty lies below its islet, however the chart is turned
        return
    if kind.chart.ruled and (kind.chart.origin or not kind.chart.net or kind.chart.net.model or kind.chart.net.fish):
        return
    ways = range(len(kind.chart.headings))
    free = isinstance(kind, Ordering) and not (mission.written_task or mission.starter or "roll" in kind.keys)
    seen = {read_mission(_Move(kind.chart, 0, False).table(mission, say, 0)).id}
    for turns, bow, mirror in steps(list(product(ways, ways if free else [0], (False, True)))):
        with suppress(GaleonError):
            move = _Move(kind.chart, turns, mirror)
            turned = read_mission(move.table(mission, say, 0))
            if not move.fits or _essence(turned) != _essence(mission):
                continue
            variant = read_mission(move.table(mission, say, bow)) if bow else turned
            variant.vet(say)
            if variant.id not in seen:
                seen.add(variant.id)
                yield replace(variant, lesson=mission.lesson)  # so that it is set for the same pupils


def _names_a_direction(mission: Mission, say: Words) -> bool:
    text = " ".join(mission.kind.words(written, say) for written in (mission.written_title, mission.written_task))
    named = any(mentions(text, words(lang)("paper-directions")) for lang in LANGUAGES)
    return named or bool(_ARROW_OR_TURN.search(text))


def _essence(mission: Mission) -> object:
    """What must not change: the size of the best answer, and where and how a given order goes wrong."""
    kind = mission.kind
    assert isinstance(kind, Aboard)
    passage = run_order(kind.chart, kind.start, kind.order or read_code(mission.starter * (kind.takes == "dice")))
    return kind.fewest if isinstance(kind, Ordering) else None, passage.fault, passage.slot


class _Move:
    """A mirroring from left to right, if asked for, and then some turns clockwise."""

    def __init__(self, chart: Chart, turns: int, mirror: bool) -> None:
        self.old, self.turns, self.mirror = chart, turns, mirror
        points = {cell: self._point(cell) for cell in chart.cells}
        top = min(row for _, row in points.values())
        lean = chart.grid == "hex"
        places = {cell: (x + lean * ((y - top) // 2), y - top + 1) for cell, (x, y) in points.items()}
        left = min(column for column, _ in places.values()) - 1
        self.cells = {cell: cell_at(column - left, row) for cell, (column, row) in places.items()}
        self.chart = Chart(
            chart.grid,
            max(column for column, _ in places.values()) - left,
            max(row for _, row in places.values()),
        )
        self.fits = len(self.chart.cells) <= MOST_GROWTH * len(chart.cells)

    def _point(self, cell: str) -> tuple[int, int]:
        """On hexagons, x counts along rows that each lean half a cell further right."""
        column, row = column_and_row(cell)
        lean = self.old.grid == "hex"
        x, y = column - lean * ((row - 1) // 2), row
        if self.mirror:
            x = -x - lean * y
        for _ in range(self.turns):
            x, y = -y, x + lean * y
        return x, y

    def _heading(self, heading: str, more: int = 0) -> str:
        if self.mirror:
            heading = heading.translate(str.maketrans("EW", "WE"))
        return self.old.turned(heading, self.turns + more)

    def _pose(self, pose: Pose, bow: int = 0) -> dict[str, str]:
        return {"cell": self.cells[pose.cell], "heading": self._heading(pose.heading, bow)}

    def _dice(self, code: object) -> str:
        swap = {LEFT: RIGHT, RIGHT: LEFT} if self.mirror else {}
        return write_code(swap.get(die, die) for die in read_code(code))

    def _renamed(self, value: Any) -> Any:
        """Every cell in a text, a list or a table."""
        if isinstance(value, Mapping):
            return {key: self._renamed(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._renamed(item) for item in value]
        return _CELL.sub(lambda cell: self.cells.get(cell[0], cell[0]), value) if isinstance(value, str) else value

    def table(self, mission: Mission, say: Words, bow: int) -> dict[str, object]:
        kind = mission.kind
        assert isinstance(kind, Aboard)
        scene = kind.scene
        old = {key: value for key, value in mission_data(mission).items() if key not in _NOT_ON_PAPER}
        size = {"columns": self.chart.columns, "rows": self.chart.rows}
        moved = {
            "chart": self._renamed(chart_data(self.old)) | size,
            "start": self._pose(kind.start, bow),
            "goal": self._renamed(scene.goal),
            "visit": self._renamed(scene.stops),
            "labels": {self.cells[cell]: label for cell, label in scene.labels.items()},
            "patrols": self._renamed(self.old.patrols),
            "steered": scene.ghost and self._pose(scene.ghost),
            "title": self._renamed(kind.words(mission.written_title, say)),
            "task": self._renamed(kind.words(mission.written_task, say)),
        }
        if isinstance(signs := old.get("signs"), Mapping):
            moved["signs"] = {self.cells[place_on(self.old)(cell)]: sign for cell, sign in signs.items()}
        if isinstance(kind, Ordering) and kind.route.heading:
            moved["heading"] = self._heading(kind.route.heading)
        moved |= {key: self._dice(old[key]) for key in ("order", "roll", "faces", "starter") if key in old}
        return {key: moved.get(key, value) for key, value in old.items()}
