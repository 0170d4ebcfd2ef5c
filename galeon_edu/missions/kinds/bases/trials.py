"""One chart that a program is tried on, and what must be true there when it ends."""

from functools import partial
from typing import NamedTuple

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.lamp import Lamp
from galeon_edu.engine.names import ISLANDS
from galeon_edu.engine.nets import Wake
from galeon_edu.engine.state import Rules
from galeon_edu.files.table import Reader, Table, flag, list_of, whole
from galeon_edu.missions import nets
from galeon_edu.missions.kinds.bases.programs import Sentence
from galeon_edu.missions.misreckoning import Reckoned, sums_of
from galeon_edu.missions.setting import (
    CHANGES,
    MOST_STOPS,
    _steps_from,
    check_start,
    few,
    load_in,
    name_in,
    place_on,
    pose_on,
    read_cargo,
    read_chart,
)
from galeon_edu.pupil_python.helm import Helm, Setting
from galeon_edu.words import Words
from galeon_edu.words.sums import tell_miss

LAMP = ("lighthouse", "flashes")
VOYAGE = ("chart", "start", "goal", "visit", "heading", "anchor", "marks", "fog", "args", "target", *LAMP, *CHANGES)
TRADE = ("coins", "earn", "hold", "hold_size", "skills", "extras")
MOST_CHARTS = 8


class Trial(NamedTuple):
    setting: Setting
    heading: str | None
    anchor: bool
    earn: int | None  # coins, at the least
    marks: str | None  # every cell that can be reached from this one is marked with its distance
    args: tuple[object, ...]

    def shortfall(self, helm: Helm) -> Sentence | None:
        goal, (cell, heading) = self.setting.goal, helm.pose
        if helm.fault:
            return lambda say: say(f"error-ship-fault-{helm.fault}", cell=cell)
        for other, steps in _steps_from(helm.chart, self.marks).items() if self.marks else ():
            if helm.marks.get(other) != str(steps):
                return partial(_mismarked, other, helm.marks.get(other), steps)
        missed = next((stop for stop in self.setting.visit if stop not in helm.visited), None)
        if not helm.deeds and (missed or goal not in (None, cell) or nets.asks_figure(helm.chart)):
            return lambda say: say("python-no-moves")
        if missed:
            return lambda say: say("mission-stop-missed", cell=missed)
        if goal not in (None, cell):
            return partial(nets.elsewhere, helm.chart, cell, goal)
        if helm.chart.net and (short := nets.net_shortfall(helm.chart, _wake(helm))):
            return short
        if helm.load is not None and self.setting.target is not None and self.setting.target != helm.load:
            return partial(tell_miss, helm.load, self.setting.target, helm.chart.reckoning)
        if self.earn and helm.coins < self.earn:
            return lambda say: say("python-coins-short", count=helm.coins, target=self.earn)
        if self.heading not in (None, heading):
            return lambda say: say("mission-other-heading", heading=self.heading)
        return (lambda say: say("mission-no-anchor")) if self.anchor and not helm.anchored else None

    def reckoned(self, helm: Helm) -> Reckoned | None:
        if self._replace(setting=self.setting._replace(target=None)).shortfall(helm):
            return None
        return sums_of(helm.chart, (happening for _, happening in helm.log), self.setting.target)

    def ideas(self, helm: Helm) -> dict[str, Dice]:
        """The wrong ideas of a figure or of the axes that would explain the shortfall."""
        if helm.fault or not helm.deeds or not helm.chart.ruled:
            return {}
        return nets.wrong_ideas(helm.chart, _wake(helm), helm.pose.cell, self.setting.goal, self.setting.visit)


def _wake(helm: Helm) -> Wake:
    return nets.sailed(happening for _, happening in helm.log)


def read_trial(table: Table, charts: Reader[Chart]) -> Trial:
    chart = read_chart(table, charts)
    on_chart, usual = place_on(chart), Rules()
    hold, skills = read_cargo(table)
    setting = Setting(
        chart,
        check_start(chart, table.get("start", pose_on(chart))),
        goal=table.get("goal", on_chart, None),
        visit=table.get("visit", few(on_chart, MOST_STOPS), ()),
        hold=hold,
        skills=skills,
        extras=table.get("extras", list_of(name_in(ISLANDS, "island")), ()),
        rules=Rules(
            start_coins=table.get("coins", whole(0, 1000), usual.start_coins),
            hold_size=table.get("hold_size", whole(max(len(hold), 1), 12), max(len(hold), usual.hold_size)),
        ),
        lamp=read_lamp(table, chart),
        fog=table.get("fog", flag, False),
        trading="coins" in table or "earn" in table,
        target=table.get("target", load_in(chart.reckoning), None),
    )
    if not any(key in table for key in ("goal", "visit", "earn", "marks", "target")) and not nets.asks_figure(chart):
        raise GaleonError("key-missing", key="goal")
    return Trial(
        setting,
        table.get("heading", name_in(chart.headings, "heading"), None),
        table.get("anchor", flag, False),
        table.get("earn", whole(1, 1000), None),
        table.get("marks", on_chart, None),
        table.get("args", list_of(lambda value: value), ()),
    )


def read_lamp(table: Table, chart: Chart) -> Lamp | None:
    def on_reef(value: object) -> str:
        if (cell := place_on(chart)(value)) not in chart.reefs:
            raise GaleonError("lamp-no-reef", cell=cell)
        return cell

    if not any(key in table for key in LAMP):
        return None
    cell = table.get("lighthouse", on_reef)
    if type(table.data.get("flashes")) is int:
        return Lamp(cell, every=table.get("flashes", whole(1, 20)))
    return Lamp(cell, table.get("flashes", few(place_on(chart), 20)))


def _mismarked(cell: str, label: str | None, steps: int, say: Words) -> str:
    return (
        say("python-unmarked", cell=cell)
        if label is None
        else say("python-mismarked", cell=cell, label=label, count=steps)
    )
