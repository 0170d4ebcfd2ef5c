"""What the kinds share that ask a question in words, beside a chart, an order, a bar chart or nothing."""

from fractions import Fraction
from typing import ClassVar

from galeon_edu.drawing.bars import bar_chart
from galeon_edu.drawing.shapes import Picture
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.figures import number, read_expression
from galeon_edu.missions.kind import A
from galeon_edu.missions.setting import SETTING, Charted, few, read_order
from galeon_edu.missions.texts import Text, decimal, read_words
from galeon_edu.words import Words

MOST_BARS = 24
MOST_OPTIONS = 12


class Asking(Charted[A]):
    keys: ClassVar[tuple[str, ...]] = (*SETTING, "goal", "visit", "order", "bars")
    asks_in_words = True

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.order = table.get("order", read_order, None)
        if self.scene and "bars" in table:
            raise GaleonError("mission-two-pictures")
        self.bars: tuple[tuple[Text, Fraction], ...] = table.get("bars", few(self._read_bar, MOST_BARS), ())

    def read_figure(self, value: object) -> Fraction:
        return number(read_expression(value), self.figures)

    def _read_bar(self, value: object) -> tuple[Text, Fraction]:
        table = Table(value, ("label", "value"))
        return table.get("label", read_words), table.get("value", self.read_figure)

    def picture(self, say: Words, paper: bool = False) -> Picture | None:
        if not self.bars:
            return super().picture(say, paper)
        bars = [(self.words(label, say), float(value)) for label, value in self.bars]
        return bar_chart(bars, point=say("mission-decimal-mark"))

    def describe(self, say: Words) -> str:
        bars = "; ".join(f"{self.words(label, say)}: {decimal(value, say, 3)}" for label, value in self.bars)
        return say("mission-bars", bars=bars) if bars else super().describe(say)
