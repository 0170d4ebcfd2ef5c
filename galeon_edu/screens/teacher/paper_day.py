"""Ticking off a lesson that was done on paper, for those who were there."""

from collections.abc import Callable
from functools import partial

from galeon_edu.missions.voyages import ROUTE, VOYAGES, lesson_label, voyage_of
from galeon_edu.screens.teacher.open_class import OpenClass, back
from galeon_edu.screens.teacher.voyage_tabs import VoyageTabs
from galeon_edu.screens.voyage_map.scenes import title
from galeon_edu.storage.progress.roster import Mend
from galeon_edu.ui.markup import Html, button, sign, tag


class PaperDay:
    def __init__(self, group: OpenClass, lesson: int | None, done: Callable[[int | None], object]) -> None:
        self.group, self.say, self.done = group, group.say, done
        self.lesson = lesson or ROUTE[0]
        self.tabs = VoyageTabs(self.say, voyage_of(lesson))
        self.absent: set[str] = set()

    def _save(self, present: tuple[str, ...]) -> None:
        self.group.mend(Mend("paper", present, lesson=self.lesson))
        self.done(self.lesson)

    def view(self) -> Html:
        say, pupils = self.say, [pupil.progress for pupil in self.group.pupils]
        numbers = [
            button(
                f"paper-lesson-{n}", partial(setattr, self, "lesson", n), title(n, say), aria_pressed=n == self.lesson
            )
            for n in VOYAGES[self.tabs.voyage()]
        ]
        ticks = [
            button(
                f"present-{number}",
                partial(self.absent.symmetric_difference_update, {pupil.id}),
                sign("close" if pupil.id in self.absent else "tick"),
                self.group.badge(pupil),
                aria_pressed=pupil.id not in self.absent,
            )
            for number, pupil in enumerate(pupils, 1)
        ]
        present = tuple(pupil.id for pupil in pupils if pupil.id not in self.absent)
        label = say("paper-day-save", lesson=lesson_label(self.lesson), count=len(present))
        return tag(
            ".g-column",
            tag(".g-row", back(partial(self.done, None), say), tag("h2", say("paper-day"))),
            tag("b", say("paper-day-lesson")),
            self.tabs.view(),
            tag(".g-switches", numbers),
            tag("p", say("paper-day-about")),
            tag(".g-people", ticks),
            tag(
                ".g-row", button("paper-save", partial(self._save, present) if present else None, label, kind="g-main")
            ),
        )
