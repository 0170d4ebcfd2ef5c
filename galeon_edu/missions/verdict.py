"""What an answer is worth. Diagnoses, words and stories are worked out only when asked for."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from galeon_edu.drawing.story import Story
from galeon_edu.engine.dice import Dice
from galeon_edu.missions.diagnoses import IDEA_OF
from galeon_edu.missions.kind import Mark
from galeon_edu.missions.misreckoning import Reckoned, Slip, misreckoned
from galeon_edu.missions.timing import TIMING, tell_believed
from galeon_edu.words import Words
from galeon_edu.words.points import pointing
from galeon_edu.words.sums import notation

if TYPE_CHECKING:
    from galeon_edu.missions.mission import Foreseen, Mission


@dataclass(frozen=True)
class Verdict:
    mission: "Mission"
    answer: str  # keep this and `did`: `mission.check(answer, did)` gives the verdict again
    did: object
    read: Any  # the answer as its kind reads it; None for a blank
    stars: int
    fault: str | None

    @property
    def solved(self) -> bool:
        return self.stars > 0

    @cached_property
    def _readings(self) -> dict[str, Dice]:
        if self.solved or self.read is None:
            return {}
        return self.mission.kind.diagnose(self.read) | dict.fromkeys(self._slips, ())

    @cached_property
    def reckoned(self) -> Reckoned | None:
        return None if self.read is None else self.mission.kind.reckoned(self.read)

    @cached_property
    def _slips(self) -> dict[str, Slip]:
        return misreckoned(self.reckoned) if self.reckoned and not self.solved else {}

    def sums(self, idea: str, say: Words) -> dict[str, str]:
        """For an idea about sums that fits: `theirs`, the sum that goes wrong under it, and the `true` one."""
        if not (slip := self._slips.get(idea)) or not (scene := self.mission.kind.scene):
            return {}
        written = notation(say, scene.chart.reckoning)
        return {"theirs": slip.theirs(written), "true": slip.true(written)}

    @cached_property
    def ideas(self) -> tuple[str, ...]:
        """Every wrong idea that fits."""
        own = None if self.solved or self.read is None else self.mission.kind.idea(self.read)
        return tuple(dict.fromkeys(filter(None, (*map(IDEA_OF.get, self.diagnoses), own))))

    @property
    def diagnoses(self) -> tuple[str, ...]:
        return tuple(self._readings)

    @cached_property
    def foreseen(self) -> "Foreseen | None":
        if self.solved or self.read is None:
            return None
        return next((wrong for wrong in self.mission.wrong if self.mission.kind.matches(self.read, wrong.answer)), None)

    @property
    def diagnosis(self) -> str | None:
        """The one to put to the pupil. A foreseen answer's own message is not mixed with a guess."""
        if self.foreseen and self.foreseen.diagnosis in self._readings:
            return self.foreseen.diagnosis
        return None if self.foreseen and self.foreseen.message else next(iter(self._readings), None)

    def sentence(self, say: Words) -> str:
        """One thing to tell a child."""
        if self.read is None:
            return say("mission-no-answer")
        return f"{self._sentence(say)} {self.mission.kind.remark(self.read, say)}".strip()

    def _sentence(self, say: Words) -> str:
        kind = self.mission.kind
        if self.stars == 3 and self.mission.praise:
            return kind.words(self.mission.praise, say)
        if self.foreseen and self.foreseen.message:
            return kind.words(self.foreseen.message, say)
        if self.diagnosis and (sums := self.sums(self.diagnosis, say)):
            return say(f"diagnosis-{self.diagnosis}-question", **sums)
        work = "laying" if kind.order is None else "tracing"
        question = say(f"diagnosis-{self.diagnosis}-question", work=work) if self.diagnosis else ""
        if self.diagnosis and self._readings[self.diagnosis]:
            return question
        say = pointing(say, kind.scene.chart) if kind.scene else say
        return f"{kind.comment(self.read, Mark(self.stars, self.fault), say)} {question}".strip()

    def story(self, say: Words) -> Story | None:
        """What the ship really did."""
        story = None if self.read is None else self.mission.kind.story(self.read, say)
        return story and story.in_waters(self.mission.voyage)

    def meant(self, say: Words) -> Story | None:
        """The voyage that the pupil probably had in mind. A wrong idea of mathematics has none."""
        if self.diagnosis in TIMING and (scene := self.mission.kind.scene):
            return tell_believed(scene, self._readings[self.diagnosis], self.diagnosis, say)
        dice = self._readings[self.diagnosis] if self.diagnosis else ()
        return self.mission.kind.tell(dice, say) if dice else None

    def spelt(self, say: Words) -> str:
        """The answer in words."""
        return "" if self.read is None else self.mission.kind.spell(self.read, say)

    def summary(self) -> dict[str, object]:
        facts = {} if self.read is None else self.mission.kind.facts(self.read)
        marks = {"solved": self.solved, "stars": self.stars, "fault": self.fault}
        return {**marks, "diagnoses": list(self.diagnoses), **facts}
