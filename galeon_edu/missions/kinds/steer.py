"""Move the ship by hand as a given order says. As in the game, the last cell and heading are judged."""

from galeon_edu.drawing.story import Teller
from galeon_edu.missions.kinds.bases.tracing import Guess, Tracing
from galeon_edu.missions.setting import SETTING
from galeon_edu.words import Words


class Steer(Tracing):
    takes = "path"
    keys = (*SETTING, "order")

    def teller(self, answer: Guess, say: Words) -> Teller:
        teller = super().teller(answer, say)
        if answer != self.right and not self.passage.fault:  # after the captain's mistake the helmsman is not tested
            teller.note(say("mission-strayed", cell=answer.cell, heading=answer.heading))
            teller.fault = teller.beats[-1].text
            if self.hold or self.skills:
                teller.penalty("helmsman")
        return teller
