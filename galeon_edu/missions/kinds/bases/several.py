"""A kind whose one answer is tried on several charts."""

from dataclasses import replace

from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.chart import Chart
from galeon_edu.files.charts import chart_data
from galeon_edu.files.table import Reader, Table, list_of
from galeon_edu.missions.kind import A
from galeon_edu.missions.kinds.bases.trials import MOST_CHARTS, TRADE, VOYAGE, Trial, read_trial
from galeon_edu.missions.setting import Aboard, few
from galeon_edu.pupil_python.telling import opening_scene


class OnSeveralCharts(Aboard[A]):
    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self._more: tuple[dict[str, object], ...] = table.get(
            "more", few(lambda more: Table(more, (*VOYAGE, *TRADE)).data, MOST_CHARTS - 1), ()
        )
        others = list_of(lambda more: read_trial(Table(table.data | Table(more, None).data, None), charts))
        self.voyages: tuple[Trial, ...] = (read_trial(table, charts),)
        if self._more:
            self.voyages += table.get("more", others)
        self.scenes: list[Scene] = [opening_scene(voyage.setting) for voyage in self.voyages]
        self.scene, first = self.scenes[0], self.voyages[0].setting
        self.hold_size = first.rules.hold_size
        self.coins = first.rules.start_coins if first.trading else None

    def sail_in(self, waters: int) -> None:
        self.scenes = [replace(scene, waters=waters) for scene in self.scenes]
        self.scene = self.scenes[0]

    def inlined(self) -> dict[str, object]:
        more = [
            written | ({"chart": chart_data(voyage.setting.chart)} if "chart" in written else {})
            for written, voyage in zip(self._more, self.voyages[1:], strict=True)
        ]
        return super().inlined() | ({"more": more} if more else {})
