"""Write one program that does the task on every chart."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import AHEAD
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.table import Reader, Table, flag, text
from galeon_edu.missions.kinds.bases.coding import CODING, ENDLESS, Coded
from galeon_edu.missions.kinds.bases.programs import Did, Finding, Program
from galeon_edu.missions.kinds.bases.several import OnSeveralCharts
from galeon_edu.missions.kinds.bases.trials import TRADE, VOYAGE, Trial
from galeon_edu.missions.misreckoning import Reckoned
from galeon_edu.missions.setting import _steps_from, few
from galeon_edu.pupil_python.helm import Helm, Setting, retrace
from galeon_edu.pupil_python.run import Names, Run
from galeon_edu.pupil_python.runtime import runtime
from galeon_edu.words import Words
from galeon_edu.words.points import pointing

_NO_POINT = ("not-a-point", "point-between", "point-off-chart")


class Sailing(Coded, OnSeveralCharts[Program]):
    keys = (*VOYAGE, *TRADE, "more", "function", "follow", "shortest", *CODING)

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self._shortest = table.get("shortest", flag, False)
        self._follows = table.get("follow", flag, False)
        for key in ("function", "origin") if self._follows else ():
            table.get(key, lambda value: value)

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
        result = function(*deepcopy(args))
        if self._follows:
            runtime().helm.restart()  # only the point that it returns counts
            if result is None:
                raise GaleonError("python-no-point", name=self.wanted)
            runtime().sail_to(result)

    def judge(self, source: str, deeds: object) -> Finding:
        done = few(lambda value: Table(value, None), len(self.voyages))(deeds)
        if not done:
            raise GaleonError("ship-bad-deeds")
        runs = tuple(Run(source, _retraced(*pair)) for pair in zip(done, self.voyages, strict=False))
        for place, voyage in enumerate(self.voyages):
            helm = runs[place].helm if place < len(runs) else Helm(voyage.setting)
            if sentence := voyage.shortfall(helm):
                told, blank = partial(self._on_chart, place, sentence), not helm.deeds and not helm.marks
                return Finding(0, told, runs, place, blank=blank, ideas=tuple(voyage.ideas(helm)))
        return Finding(3, lambda say: say("python-works", count=len(self.voyages)), runs)

    def reckoned(self, answer: Program) -> Reckoned | None:
        runs, shown = answer.finding.runs, answer.finding.shown
        return None if answer.run.problem or shown >= len(runs) else self.voyages[shown].reckoned(runs[shown].helm)

    def error(self, answer: Program, say: Words) -> str:
        sentence = super().error(answer, say)
        returned = self._follows and not answer.run.line and answer.run.problem and answer.run.problem.code in _NO_POINT
        if not returned and not answer.finding.shown and not any(_deeds(answer.run.helm, self.voyages[0]).values()):
            return sentence
        return self._on_chart(answer.finding.shown, lambda _: sentence, say)

    def _on_chart(self, place: int, sentence: Callable[[Words], str], say: Words) -> str:
        told = sentence(pointing(say, self.voyages[place].setting.chart))
        if self.wanted:
            told = say("python-in-call", call=self.call_text(self.voyages[place].args, say), sentence=told)
        count = len(self.voyages)
        return say("python-on-chart", number=place + 1, count=count, sentence=told) if count > 1 else told


def _deeds(helm: Helm, voyage: Trial) -> dict[str, object]:
    return {"moves": " ".join(helm.deeds)} | ({"marks": dict(sorted(helm.marks.items()))} if voyage.marks else {})


def _retraced(deeds: Table, voyage: Trial) -> Helm:
    helm = retrace(voyage.setting, deeds.get("moves", text))
    marks = deeds.get("marks", lambda value: Table(value, None), Table({}, None))
    for cell in marks.data:
        helm.mark(helm.chart.read_place(cell), marks.get(cell, text)[:5])
    return helm
