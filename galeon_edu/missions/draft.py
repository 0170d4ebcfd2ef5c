"""A mission being drawn. It may be unfinished; `mission()` puts it through the checks that guard a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.chart import HEADINGS, Chart, Pose
from galeon_edu.engine.dice import Dice, read_code, write_code
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.charts import chart_data
from galeon_edu.files.table import FORMAT
from galeon_edu.missions.draft_changes import CHANGE_KEYS, Changes
from galeon_edu.missions.draft_ruling import Ruling
from galeon_edu.missions.kinds import kind_named
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.reading import COMMON, mission_data, read_mission
from galeon_edu.missions.setting import MOST_STOPS
from galeon_edu.words import Words

DRAWN_KINDS = ("reach", "repeat", "roll", "mend", "predict", "steer", "penalty")
_DRAWN_AS = {"visit": "reach", "reckon": "reach", "net": "reach", "share": "repeat"}
_DRAWN_KEYS = ("format", "kind", "chart", "start", "goal", "visit", "order", "roll", "hold", "skills")


@dataclass(frozen=True)
class Draft:
    chart: Chart = field(default_factory=lambda: Chart("square", 5, 5))
    ship: Pose = field(default_factory=lambda: Pose("A3", "E"))
    goal: str | None = "E3"
    stops: tuple[str, ...] = ()
    kind: str = "reach"
    dice: Dice = ()  # the given order, or the roll
    hold: tuple[str, ...] = ()
    skills: frozenset[str] = frozenset()
    rest: Mapping[str, object] = field(default_factory=dict)  # its texts, and keys that only a file can set
    changes: Changes = field(default_factory=Changes)
    ruling: Ruling = field(default_factory=Ruling)

    @classmethod
    def of(cls, mission: Mission) -> Self | None:
        """None for a kind that cannot be drawn."""
        kind, data = mission.kind, mission_data(mission)
        name = _DRAWN_AS.get(kind.name, kind.name)
        if name not in DRAWN_KINDS or not (kind.scene and kind.scene.ship):
            return None
        dice = read_code(data.get("order", data.get("roll", "")))
        rest = {key: value for key, value in data.items() if key not in (*_DRAWN_KEYS, *CHANGE_KEYS)}
        scene = kind.scene
        chart = replace(scene.chart, reckoning=None, patrols={}, net=None, origin=None, buried=False)
        chart = replace(chart, reefs=chart.reefs - set(chart.jetties.values()), jetties={})
        changes = Changes.read(data, replace(chart, origin=scene.chart.origin))
        drawn = cls(chart, kind.scene.ship, scene.goal, scene.stops, name, dice, kind.hold, kind.skills, rest, changes)
        return replace(drawn, ruling=Ruling.of(scene.chart))

    @property
    def keys(self) -> tuple[str, ...]:
        return kind_named("share" if self.shares else "visit" if self.kind == "reach" else self.kind).keys

    @property
    def shares(self) -> bool:
        return bool(self.changes.islets) and self.kind in ("reach", "repeat")

    @property
    def has_dice(self) -> bool:
        return "order" in self.keys or "roll" in self.keys

    def scene(self) -> Scene:
        goal, stops = self.goal if "goal" in self.keys else None, self.stops if "visit" in self.keys else ()
        chart = replace(self.ruling.shown_on(self.chart), buried=False)  # whoever draws it must see the flag
        return self.changes.shown_in(Scene(chart, self.ship, goal, stops), "target" in self.keys)

    def mission(self, say: Words) -> Mission:
        """Raises GaleonError with what is still wrong."""
        scene, code = self.scene(), write_code(self.dice)
        if "visit" in self.keys and not (scene.goal or scene.stops or self.ruling.asks or self.shares):
            raise GaleonError("editor-no-goal")
        if self.has_dice and not self.dice:
            raise GaleonError("editor-no-dice")
        self.ruling.check()
        drawn = {
            "chart": chart_data(self.chart),
            "start": self.ship._asdict(),
            "goal": scene.goal,
            "visit": list(scene.stops),
            "order": code,
            "roll": code,
            "hold": list(self.hold),
            "skills": sorted(self.skills),
            **self.changes.data(),
            **self.ruling.data(),
        }
        known = (*self.keys, *COMMON)
        data = {
            key: value for key, value in {**self.rest, **drawn}.items() if key in known and value not in (None, "", [])
        }
        laying = "reckon" if "target" in data else "visit" if scene.stops else "reach"
        laying = "net" if self.ruling.asks and "target" not in data else laying
        kind = "share" if self.shares else laying if self.kind == "reach" else self.kind
        mission = read_mission({"format": FORMAT, "kind": kind, **data})
        mission.vet(say)
        return mission

    def text(self, key: str, lang: str) -> str:
        """The title, the task, or the first of the hints."""
        value = self.rest.get(key, "")
        value = next(iter(value), "") if isinstance(value, list) else value
        return str(value.get(lang, "") if isinstance(value, Mapping) else value)

    def with_text(self, key: str, lang: str, text: str) -> Self:
        """Other languages and later hints stay as they are."""
        value = self.rest.get(key, "")
        first, *later = value if isinstance(value, list) and value else [value]
        written = (
            {other: words for other, words in {**first, lang: text}.items() if words}
            if isinstance(first, Mapping)
            else text
        )
        return replace(
            self, rest={**self.rest, key: [*filter(None, [written]), *later] if key == "hints" else written or ""}
        )

    def tapped(self, tool: str, cell: str) -> Self:
        """`tool` is `ship`, `flag`, `buoy`, `reef`, `islet`, `water` or an island. A second tap turns or removes it."""
        chart, cleared = self.chart, self._without(cell)
        if tool == "ship":
            heading = chart.turned(self.ship.heading, cell == self.ship.cell)
            return replace(cleared if cell in chart.reefs else self, ship=Pose(cell, heading))
        if tool == "flag":
            return replace(cleared if cell in chart.reefs else self, goal=None if cell == self.goal else cell)
        if tool == "buoy":
            stops = [stop for stop in self.stops if stop != cell] if cell in self.stops else [*self.stops, cell]
            return replace(cleared if cell in chart.reefs else self, stops=tuple(stops[-MOST_STOPS:]))
        if tool == "islet":
            if cell == self.ship.cell:
                raise GaleonError("ship-on-reef", cell=cell)
            goal = cleared.goal if self.changes.islets else None  # sharing needs no flag
            return replace(cleared, changes=self.changes.with_islet(cell), goal=goal)
        if tool in ("water", "reef"):
            cleared = replace(cleared, changes=self.changes.without(cell))
        if tool == "water" or chart.island_at.get(cell) == tool or (tool == "reef" and cell in chart.reefs):
            return cleared
        if tool != "reef":
            islands = {**cleared.chart.islands, tool: cell}
            return replace(self, chart=replace(cleared.chart, islands=islands))
        if cell == self.ship.cell:
            raise GaleonError("ship-on-reef", cell=cell)
        return replace(cleared, chart=replace(cleared.chart, reefs=chart.reefs | {cell}))

    def resized(self, grid: str, columns: int, rows: int) -> Self:
        """What no longer fits is dropped; the ship moves to the first cell."""
        empty, old = Chart(grid, columns, rows), self.chart
        ship = self.ship.cell if self.ship.cell in empty else "A1"
        reefs = frozenset(reef for reef in old.reefs if reef in empty and reef != ship)
        islands = {name: cell for name, cell in old.islands.items() if cell in empty}
        return replace(
            self,
            changes=self.changes.fitted(empty),
            ruling=self.ruling.fitted(empty),
            chart=replace(empty, reefs=reefs, islands=islands),
            ship=Pose(ship, self.ship.heading if self.ship.heading in HEADINGS[grid] else "E"),
            goal=self.goal if self.goal and self.goal in empty else None,
            stops=tuple(stop for stop in self.stops if stop in empty),
        )

    def _without(self, cell: str) -> Self:
        islands = {name: other for name, other in self.chart.islands.items() if other != cell}
        return replace(
            self,
            chart=replace(self.chart, reefs=self.chart.reefs - {cell}, islands=islands),
            goal=None if self.goal == cell else self.goal,
            stops=tuple(stop for stop in self.stops if stop != cell),
        )
