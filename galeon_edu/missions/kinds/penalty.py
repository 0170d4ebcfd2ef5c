"""Judge a given order: which die is faulty, what the fault is, or what it costs."""

from dataclasses import replace
from itertools import compress

from galeon_edu.drawing.story import Story, Teller
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.names import CHANGING_FAULTS, FAULTS, ISLANDS, PENALTIES
from galeon_edu.engine.sailing import penalise, run_order
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.kind import Input, Mark, Option
from galeon_edu.missions.setting import SETTING, Aboard, name_in, pose_on, read_order
from galeon_edu.words import Words


class PenaltyQuiz(Aboard[str]):
    takes = "choice"
    keys = (*SETTING, "goal", "order", "ask", "steered")
    order: Dice

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.order = table.get("order", read_order)
        self.ask = table.get("ask", name_in(("penalty", "crate", "die", "fault")), "penalty")
        self.scene = replace(self.scene, ghost=table.get("steered", pose_on(self.chart), None))
        self.passage = passage = run_order(self.chart, self.start, self.order)
        self.strayed = not passage.fault and self.scene.ghost not in (None, passage.pose)
        erred = bool(passage.fault or self.strayed)
        cost = penalise("helmsman" if self.strayed else "captain", self.hold, self.skills, erred)
        own = compress(CHANGING_FAULTS, (self.chart.patrols, self.chart.reckoning))
        self.answers, self.right = {
            "penalty": (PENALTIES, cost.kind),
            "crate": ((*dict.fromkeys(self.hold), "nothing"), cost.lost if cost.kind == "good" else "nothing"),
            "die": ((*map(str, range(1, len(self.order) + 1)), "none"), str(passage.slot or "none")),
            "fault": ((*FAULTS, *own, "none"), passage.fault or "none"),
        }[self.ask]

    def read(self, text: str, did: object = None) -> str:
        return name_in(self.answers)(str(int(text)) if text.strip().isdecimal() and len(text) < 9 else text)

    def mark(self, answer: str) -> Mark:
        return Mark(3 if answer == self.right else 0)

    def solution(self) -> str | None:
        return self.right

    def input(self, say: Words, so_far: str = "") -> Input:
        options = (
            Option(answer, self.spell(answer, say), (self.order[int(answer) - 1],) if answer.isdecimal() else ())
            for answer in self.answers
        )
        return Input(self.takes, options=tuple(options))

    def task(self, say: Words) -> str:
        return say("mission-penalty-task", ask="helmsman" if self.scene.ghost and self.ask == "penalty" else self.ask)

    def hints(self, say: Words) -> list[str]:
        if self.ask in ("penalty", "crate"):
            return [*super().hints(say), say("mission-penalty-rule")]
        steps = self.passage.steps[: -1 if self.passage.fault else None]
        told = (say("mission-after-die", slot=len(steps), **step.after._asdict()) for step in steps[-1:])
        return [*super().hints(say), say("mission-fault-rule"), *told]

    def story(self, answer: str, say: Words) -> Story:
        teller = Teller(self.scene, say, self.hold, self.skills)
        for step in self.passage.steps:
            teller.die(step)
        if self.strayed and self.scene.ghost:
            teller.fault = say("mission-strayed", **self.scene.ghost._asdict())
            teller.note(teller.fault)
            teller.penalty("helmsman")
        return teller.story(self.order)

    def spell(self, answer: str, say: Words) -> str:
        if answer.isdecimal():
            return say("mission-option-die", slot=answer)
        return say("mission-option-crate", good=answer) if answer in ISLANDS else say(f"mission-option-{answer}")
