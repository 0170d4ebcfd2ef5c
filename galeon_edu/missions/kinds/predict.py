"""Say where a given order ends."""

from galeon_edu.engine.chart import Chart
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.kinds.bases.tracing import Tracing
from galeon_edu.missions.setting import SETTING, name_in
from galeon_edu.words import Words


class Predict(Tracing):
    takes = "pose"
    keys = (*SETTING, "order", "ask")

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.asks_heading = table.get("ask", name_in(("cell", "pose")), "cell") == "pose"

    def task(self, say: Words) -> str:
        task = say("mission-predict-task-heading") if self.asks_heading else super().task(say)
        return f"{task} {say('patrol-task-tracing')}" if self.chart.patrols else task
