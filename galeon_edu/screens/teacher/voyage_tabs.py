"""Thirty lessons are too many to choose from at once, so a teacher picks the voyage first."""

from collections.abc import Container, Iterable
from functools import partial

from galeon_edu.missions.voyages import VOYAGES, voyage_of, voyage_title
from galeon_edu.screens.pupil.activities import Activity
from galeon_edu.screens.voyage_map.routes import lesson_name
from galeon_edu.ui.markup import Html, button, tag
from galeon_edu.words import Words


class VoyageTabs:
    """Until she picks one, it follows the lessons that are open."""

    def __init__(self, say: Words, picked: int | None = None) -> None:
        self.say, self.picked = say, picked

    def voyage(self, opened: Container[str] = ()) -> int:
        return self.picked or next((voyage for voyage in VOYAGES if _count(voyage, opened)), 1)

    def among(self, activities: Iterable[Activity], opened: Container[str]) -> list[Activity]:
        """The voyage's lessons, and whatever is no lesson."""
        voyage = self.voyage(opened)
        return [each for each in activities if not each.lesson or voyage_of(each.lesson) == voyage]

    def stay(self, opened: Container[str]) -> None:
        self.picked = self.voyage(opened)

    def view(self, opened: Container[str] = ()) -> Html:
        """Each tab counts its open lessons, so that none is open unseen."""
        tabs = [
            button(
                f"voyage-{voyage}",
                partial(setattr, self, "picked", voyage),
                tag("span", voyage_title(voyage, self.say), tag("small", self.say(f"map-voyage-{voyage}-for"))),
                tag("b", count, title=self.say("class-open-count", count=count))
                if (count := _count(voyage, opened))
                else None,
                aria_pressed=voyage == self.voyage(opened),
            )
            for voyage in VOYAGES
        ]
        return tag(".g-voyage-tabs", tabs)


def _count(voyage: int, opened: Container[str]) -> int:
    return sum(lesson_name(lesson) in opened for lesson in VOYAGES[voyage])
