"""Practice without end: a fresh mission after each one solved."""

from functools import partial

from galeon_edu.missions.practice import DIFFICULTIES, practice
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.ui.markup import Html, button, tag
from galeon_edu.ui.screen import Screen


class Practice(Panel):
    goes_on = True

    def __init__(
        self, screen: Screen, current: CurrentPupil, seed: object, difficulty: int = 1, diagnosis: str | None = None
    ) -> None:
        self.seed, self.difficulty, self.diagnosis, self.count = seed, difficulty, diagnosis, 0
        super().__init__(screen, [practice(f"{seed}-0", difficulty, diagnosis)], current)

    def onward(self, difficulty: int | None = None) -> None:
        self.difficulty, self.count = difficulty or self.difficulty, self.count + 1
        self.missions = [practice(f"{self.seed}-{self.count}", self.difficulty, self.diagnosis)]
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
