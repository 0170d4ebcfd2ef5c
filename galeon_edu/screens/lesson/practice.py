"""Practice without end: a fresh mission after each one solved."""

from functools import partial

from galeon_edu.missions import Mission, Verdict
from galeon_edu.missions.learner import believe, next_practice
from galeon_edu.missions.practice import DIFFICULTIES, practice, practice_level
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.ui.markup import Html, button, tag
from galeon_edu.ui.screen import Screen


class Practice(Panel):
    """With no `difficulty`, each pupil goes on at their last one. Unless it `adapts`, all get the same missions."""

    goes_on = True

    def __init__(
        self,
        screen: Screen,
        current: CurrentPupil,
        seed: object,
        difficulty: int | None = None,
        diagnosis: str | None = None,
        *,
        count: int = 0,
        adapts: bool = True,
    ) -> None:
        self.seed, self.diagnosis, self.count, self.adapts = seed, diagnosis, count, adapts and diagnosis is None
        self._asked = difficulty
        super().__init__(screen, [], current)

    def _verdicts(self) -> list[Verdict]:
        return [verdict for _, verdict in self.current.file.marks().checked] if self.current.file else []

    def _seat(self) -> None:
        verdicts = self._verdicts()
        last = next((verdict.mission for verdict in reversed(verdicts) if practice_level(verdict.mission)), None)
        level = practice_level(last) if last else None
        self.difficulty: int = (level or 1) if self._asked is None else self._asked
        unsolved = last and not any(verdict.solved for verdict in verdicts if verdict.mission.id == last.id)
        self.missions = [last if last and unsolved and self.adapts and level == self.difficulty else self._fresh()]
        super()._seat()

    def _fresh(self) -> Mission:
        seed = f"{self.seed}-{self.count}"
        if not self.adapts:
            return practice(seed, self.difficulty, self.diagnosis)
        return next_practice(believe(self._verdicts()), seed, self.difficulty)

    def onward(self, difficulty: int | None = None) -> None:
        self.difficulty, self.count = difficulty or self.difficulty, self.count + 1
        self.missions = [self._fresh()]
        self.open(0)

    def pips(self) -> Html:
        levels = (
            button(
                f"level-{level}",
                partial(self.onward, level),
                self.say("panel-level", level=level),
                aria_pressed=level == self.difficulty,
            )
            for level in DIFFICULTIES
        )
        return tag(".g-row.g-pips", levels, role="group", aria_label=self.say("panel-practice"))
