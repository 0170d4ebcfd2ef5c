"""Write one program that does the task on every chart."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import AHEAD
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import ISLANDS
from galeon_edu.engine.state import Rules
from galeon_edu.files.charts import chart_data
from galeon_edu.files.table import Reader, Table, flag, list_of, text, whole
from galeon_edu.missions.kinds.bases.coding import CODING, ENDLESS, Coded
from galeon_edu.missions.kinds.bases.programs import Did, Finding, Program, Sentence
from galeon_edu.missions.setting import MOST_STOPS, Aboard, _steps_from, few, name_in, place_on, pose_on, read_cargo
from galeon_edu.pupil_python.helm import Helm, Setting, retrace
from galeon_edu.pupil_python.run import Names, Run
from galeon_edu.pupil_python.runtime import runtime
from galeon_edu.pupil_python.telling import opening_scene
from galeon_edu.words import Words

VOYAGE = ("chart", "start", "goal", "visit", "heading", "anchor", "marks", "fog", "args")
TRADE = ("coins", "earn", "hold", "hold_size", "skills", "extras")
MOST_CHARTS = 8


class Trial(NamedTuple):
    """One chart, and what must be true on it when the program ends."""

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
        if not helm.deeds and (missed or goal not in (None, cell)):
            return lambda say: say("python-no-moves")
        if missed:
            return lambda say: say("mission-stop-missed", cell=missed)
        if goal not in (None, cell):
            return lambda say: say("mission-ends-elsewhere", cell=cell, goal=goal)
        if self.earn and helm.coins < self.earn:
            return lambda say: say("python-coins-short", count=helm.coins, target=self.earn)
        if self.heading not in (None, heading):
            return lambda say: say("mission-other-heading", heading=self.heading)
        return (lambda say: say("mission-no-anchor")) if self.anchor and not helm.anchored else None


class Sailing(Coded, Aboard[Program]):
    keys = (*VOYAGE, *TRADE, "more", "function", "shortest", *CODING)

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self._more: tuple[dict[str, object], ...] = table.get(
            "more", few(lambda more: Table(more, (*VOYAGE, *TRADE)).data, MOST_CHARTS - 1), ()
        )
        others = list_of(lambda more: _read_voyage(Table(table.data | Table(more, None).data, None), charts))
        self.voyages: tuple[Trial, ...] = (_read_voyage(table, charts),)
        if self._more:
            self.voyages += table.get("more", others)
        self._shortest = table.get("shortest", flag, False)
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

    @property
    def setting(self) -> Setting:
        return self.voyages[0].setting

    def perform(self, run: Callable[..., Run]) -> tuple[list[Run], object]:
        runs: list[Run] = []
        for voyage in self.voyages:
            runs.append(run(voyage.setting, then=partial(self._call, voyage.args) if self.wanted else None))
            if (problem := runs[-1].problem) and problem.code in ENDLESS:
                break  # each further chart would keep the pupil waiting as long again
        return runs, [_deeds(each.helm, voyage) for each, voyage in zip(runs, self.voyages, strict=False)]

    def lacks(self, answer: Program, did: Did) -> Iterator[GaleonError]:
        yield from super().lacks(answer, did)
        for run, voyage in zip(answer.runs, self.voyages, strict=True) if self._shortest else ():
            fewest = _steps_from(run.helm.chart, voyage.setting.start.cell)[run.helm.pose.cell]
            if run.helm.deeds.count(str(AHEAD)) > fewest:
                yield GaleonError("python-detour")

    def unseen(self, say: Words) -> str:
        if not self.wanted:
            return super().unseen(say)
        return say("python-other-call", call=self.call_text(self.voyages[0].args, say))

    def _call(self, args: tuple[object, ...], names: Names) -> None:
        function = self.fetch(names, len(args))
        runtime().helm.restart()
        function(*deepcopy(args))

    def judge(self, source: str, deeds: object) -> Finding:
        done = few(lambda value: Table(value, None), len(self.voyages))(deeds)
        if not done:
            raise GaleonError("ship-bad-deeds")
        runs = tuple(Run(source, _retraced(*pair)) for pair in zip(done, self.voyages, strict=False))
        for place, voyage in enumerate(self.voyages):
            helm = runs[place].helm if place < len(runs) else Helm(voyage.setting)
            if sentence := voyage.shortfall(helm):
                return Finding(
                    0, partial(self._on_chart, place, sentence), runs, place, blank=not helm.deeds and not helm.marks
                )
        return Finding(3, lambda say: say("python-works", count=len(self.voyages)), runs)

    def error(self, answer: Program, say: Words) -> str:
        sentence = super().error(answer, say)
        if not answer.finding.shown and not any(_deeds(answer.run.helm, self.voyages[0]).values()):
            return sentence
        return self._on_chart(answer.finding.shown, lambda _: sentence, say)

    def _on_chart(self, place: int, sentence: Callable[[Words], str], say: Words) -> str:
        told = sentence(say)
        if self.wanted:
            told = say("python-in-call", call=self.call_text(self.voyages[place].args, say), sentence=told)
        count = len(self.voyages)
        return say("python-on-chart", number=place + 1, count=count, sentence=told) if count > 1 else told


def _read_voyage(table: Table, charts: Reader[Chart]) -> Trial:
    chart = table.get("chart", charts)
    on_chart, usual = place_on(chart), Rules()
    hold, skills = read_cargo(table)
    setting = Setting(
        chart,
        table.get("start", pose_on(chart)),
        goal=table.get("goal", on_chart, None),
        visit=table.get("visit", few(on_chart, MOST_STOPS), ()),
        hold=hold,
        skills=skills,
        extras=table.get("extras", list_of(name_in(ISLANDS, "island")), ()),
        rules=Rules(
            start_coins=table.get("coins", whole(0, 1000), usual.start_coins),
            hold_size=table.get("hold_size", whole(max(len(hold), 1), 12), max(len(hold), usual.hold_size)),
        ),
        fog=table.get("fog", flag, False),
        trading="coins" in table or "earn" in table,
    )
    if not any(key in table for key in ("goal", "visit", "earn", "marks")):
        raise GaleonError("key-missing", key="goal")
    return Trial(
        setting,
        table.get("heading", name_in(chart.headings, "heading"), None),
        table.get("anchor", flag, False),
        table.get("earn", whole(1, 1000), None),
        table.get("marks", on_chart, None),
        table.get("args", list_of(lambda value: value), ()),
    )


def _deeds(helm: Helm, voyage: Trial) -> dict[str, object]:
    return {"moves": " ".join(helm.deeds)} | ({"marks": dict(sorted(helm.marks.items()))} if voyage.marks else {})


def _retraced(deeds: Table, voyage: Trial) -> Helm:
    helm = retrace(voyage.setting, deeds.get("moves", text))
    marks = deeds.get("marks", lambda value: Table(value, None), Table({}, None))
    for cell in marks.data:
        helm.mark(helm.chart.read_place(cell), marks.get(cell, text)[:5])
    return helm


def _mismarked(cell: str, label: str | None, steps: int, say: Words) -> str:
    return (
        say("python-unmarked", cell=cell)
        if label is None
        else say("python-mismarked", cell=cell, label=label, count=steps)
    )
