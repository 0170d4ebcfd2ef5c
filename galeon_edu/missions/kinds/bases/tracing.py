"""What the kinds share in which a pupil works out where a given order takes the ship."""

import re
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from galeon_edu.drawing.story import Story, Teller
from galeon_edu.engine.chart import Chart, Pose, read_cell
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import CHANGING_FAULTS
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.diagnoses import diagnose
from galeon_edu.missions.kind import Input, Mark
from galeon_edu.missions.setting import Aboard, read_order
from galeon_edu.missions.timing import mistraced
from galeon_edu.navigation.routes import Route
from galeon_edu.words import Words
from galeon_edu.words.typed import canonical

_CELL = re.compile(r"([A-Za-z] ?\d+)")
_MARKS = re.compile(r"[^\w-]+")


class Guess(NamedTuple):
    cell: str
    heading: str | None


class Tracing(Aboard[Guess]):
    """The answer is one or more places, of which the last counts."""

    order: Dice
    asks_heading = True

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.order = table.get("order", read_order)
        self.passage = run_order(self.chart, self.start, self.order)

    @property
    def right(self) -> Guess:
        return Guess(self.passage.pose.cell, self.passage.pose.heading if self.asks_heading else None)

    def read(self, text: str, did: object = None) -> Guess:
        before, *parts = _CELL.split(_MARKS.sub(" ", unicodedata.normalize("NFKC", text)))
        if before.strip() or not parts:
            raise GaleonError("not-a-cell", typed=shown(text))
        written = parts[-1].strip(" -")
        if self.asks_heading and not written:
            raise GaleonError("answer-needs-heading")
        heading = self.chart.read_heading(canonical(written)) if written else None
        return Guess(read_cell(parts[-2]), heading if self.asks_heading else None)

    def mark(self, answer: Guess) -> Mark:
        return Mark(3 if answer == self.right else 0)

    def solution(self) -> str:
        return " ".join(filter(None, self.right))

    def diagnose(self, answer: Guess) -> dict[str, Dice]:
        route = Route(self.chart, self.start, *answer)
        if (timing := mistraced(route, self.order)) or self.passage.fault in CHANGING_FAULTS:
            return timing
        return diagnose(route, self.order)

    def input(self, say: Words, so_far: str = "") -> Input:
        return Input(self.takes, heading=self.asks_heading)

    def hints(self, say: Words) -> list[str]:
        steps = self.passage.steps
        slots = sorted({slot for slot in (len(steps) // 2, len(steps) - 1) if slot > 0})
        told = (say("mission-after-die", slot=slot, **steps[slot - 1].after._asdict()) for slot in slots)
        return [*super().hints(say), *told]

    def comment(self, answer: Guess, mark: Mark, say: Words) -> str:
        if mark.stars:
            return say("mission-traced")
        return say("mission-traced-cell-only" if answer.cell == self.right.cell else "mission-traced-elsewhere")

    def teller(self, answer: Guess, say: Words) -> Teller:
        """The order run, with the pupil's guess marked on the chart."""
        ghost = Pose(answer.cell, answer.heading) if answer.heading else None
        scene = replace(self.scene, ghost=ghost, picked=answer.cell if answer.cell in self.chart else None)
        teller = Teller(scene, say, self.hold, self.skills)
        for step in self.passage.steps:
            teller.die(step)
        return teller

    def story(self, answer: Guess, say: Words) -> Story:
        return self.teller(answer, say).story(self.order)

    def spell(self, answer: Guess, say: Words) -> str:
        return f"{answer.cell}, {say(f'heading-{answer.heading.lower()}')}" if answer.heading else answer.cell
