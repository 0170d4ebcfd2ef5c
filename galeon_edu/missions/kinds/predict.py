"""Say where a given order ends, or with what load."""

from fractions import Fraction
from typing import Any

from galeon_edu.drawing.story import Story
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.reckoning import load_name, read_amount
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.kind import Input, Kind, Mark, Option
from galeon_edu.missions.kinds.bases.asking import MOST_OPTIONS
from galeon_edu.missions.kinds.bases.tracing import Tracing
from galeon_edu.missions.kinds.number import read_number
from galeon_edu.missions.misreckoning import Reckoned, sums_of
from galeon_edu.missions.setting import SETTING, Aboard, few, name_in, read_order
from galeon_edu.words import Words

_ASKS = name_in(("cell", "pose", "load"))
_MOST_TAPPED = 100


class Predict(Tracing):
    takes = "pose"
    keys = (*SETTING, "order", "ask", "choices")

    @classmethod
    def from_table(cls, table: Table, charts: Reader[Chart]) -> Kind[Any]:
        return (PredictLoad if table.get("ask", _ASKS, "cell") == "load" else cls)(table, charts)

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        if "choices" in table:
            raise GaleonError("choices-need-load").at("key", "choices")
        super().__init__(table, charts)
        self.asks_heading = table.get("ask", _ASKS, "cell") == "pose"

    def task(self, say: Words) -> str:
        task = say("mission-predict-task-heading") if self.asks_heading else super().task(say)
        return f"{task} {say('patrol-task-tracing')}" if self.chart.patrols else task


class PredictLoad(Aboard[Fraction]):
    takes = "number"
    keys = Predict.keys

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.order = table.get("order", read_order)
        tally = run_order(self.chart, self.start, self.order).tally
        if not tally or tally.load is None:
            raise GaleonError("key-missing", key="signs")
        self.right = tally.load
        self.choices: tuple[Fraction, ...] = table.get("choices", few(read_amount, MOST_OPTIONS), ())
        if self.choices and (self.right not in self.choices or len(set(self.choices)) < len(self.choices)):
            raise GaleonError("mission-choices").at("key", "choices")

    def read(self, text: str, did: object = None) -> Fraction:
        return read_number(text)

    def mark(self, answer: Fraction) -> Mark:
        return Mark(3 if answer == self.right else 0)

    def reckoned(self, answer: Fraction) -> Reckoned | None:
        return sums_of(self.chart, run_order(self.chart, self.start, self.order or ()).steps, answer)

    def solution(self) -> str:
        return str(self.right)

    def input(self, say: Words, so_far: str = "") -> Input:
        """The youngest do not type: they get the numbers from one ten to the next."""
        choices = self.choices
        if not choices and self.scene.waters == 1 and self.right.denominator == 1 and 0 <= self.right <= _MOST_TAPPED:
            ten = max(int(self.right) - 1, 0) // 10 * 10
            choices = tuple(map(Fraction, range(ten, ten + 11)))
        options = tuple(Option(str(choice), self.spell(choice, say)) for choice in choices)
        return Input("choice" if options else self.takes, options=options)

    def _sailed(self, say: Words) -> Story:
        story = self.story(self.right, say)
        assert story
        return story

    def task(self, say: Words) -> str:
        return say("sum-predict-task", called=load_name(self.chart.reckoning))

    def hints(self, say: Words) -> list[str]:
        scene = self._sailed(say).last.scene
        steps = [scene.notation.step(work._replace(result=None)) for work in scene.worked]
        told = [say("sum-predict-step", sum=steps[place]) for place in sorted({0, len(steps) - 1}) if steps]
        return [say("mission-reckon-hint"), *told]

    def comment(self, answer: Fraction, mark: Mark, say: Words) -> str:
        told = {"load": self.spell(answer, say), "called": load_name(self.chart.reckoning)}
        if mark.stars:
            return say("sum-predict-right", **told)
        worked = self._sailed(say).last.scene.worked
        early = any(work.load == answer for work in worked[1:])
        return say("sum-predict-early" if early else "sum-predict-wrong", **told)

    def spell(self, answer: Fraction, say: Words) -> str:
        return self.scene.worded(say).notation.number(answer)
