"""The parts that show the map, or a lesson's end, to whoever is here."""

from collections.abc import Callable
from functools import partial

from galeon_edu.drawing.art import tokens
from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.screens.pupil.current import LOOK_SECONDS, CurrentPupil
from galeon_edu.screens.pupil.pupils import Pupils, face
from galeon_edu.screens.voyage_map import scenes
from galeon_edu.screens.voyage_map.seas import voyage_map
from galeon_edu.screens.voyage_map.wardrobe import gifts, wardrobe
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.journey import Journey, journey_of
from galeon_edu.ui.markup import Child, Html, art, button, sign, tag
from galeon_edu.ui.screen import Screen


class _Following:
    """A part that follows the pupil's answers, wherever they are given."""

    def __init__(self, screen: Screen, current: CurrentPupil) -> None:
        self.screen, self.current = screen, current
        self.journey, self._progress = Journey(), self._held()
        self._saved = self._stamp()
        self._look()
        current.followers.add(self)
        screen.watch(LOOK_SECONDS, self.changed)

    def _held(self) -> Progress | None:
        return self.current.file.progress if self.current.file else None

    def _stamp(self) -> int | None:
        return self.current.file.saved_at() if self.current.file and self.current.seat else None

    def _look(self) -> None:
        self._progress = self._held()
        self.journey = journey_of(self._progress)

    def changed(self) -> bool:
        if self._saved != (stamp := self._stamp()) and self.current.file:
            self._saved = stamp
            self.current.file.catch_up()
        if self._held() == self._progress:
            return False
        self._look()
        return True

    def follow(self) -> None:
        self._look()
        self.screen.refresh()

    def choose(self, choice: str) -> None:
        if self.current.file:
            self.current.file.change(outfit=choice)
        self._look()


class VoyageMap(_Following):
    """It can be used by someone who has not said who they are. With no folder, the host shows who is here."""

    def __init__(self, screen: Screen, current: CurrentPupil) -> None:
        super().__init__(screen, current)
        self.pupils = Pupils(screen, current)
        self.dressing = self.asking = False
        screen.after_taps(self._touch)
        self._touch()

    def _touch(self) -> None:
        self.current.touch(self.screen.host.later)

    def follow(self) -> None:
        self.pupils.look()
        self.dressing = self.asking = False
        super().follow()

    def _ask(self) -> None:
        self.pupils.look()
        self.asking = not self.asking

    def _purse(self) -> Child:
        say, journey = self.screen.say, self.journey
        if not self.current.file:
            return who_button(self._ask, say("map-who"))
        count, ransom = journey.ransom
        coins = say("panel-chest", count=count, ransom=ransom)
        stars = say("panel-stars", count=journey.total)
        return tag(
            ".g-purse",
            tag("span.g-tally", art(tokens.star()), journey.total, role="img", aria_label=stars),
            tag("span.g-tally", art(tokens.coin()), f"{count}/{ransom}", role="img", aria_label=coins),
            button("dress", partial(setattr, self, "dressing", True), scenes.ship(journey.outfit), say("map-ship")),
        )

    def view(self) -> Html:
        screen, pupils = self.screen, self.pupils
        shown: Child
        if self.asking:
            shown = (
                tag(".g-row", button("back", self._ask, sign("previous"), screen.say("map-title"))),
                pupils.chooser(),
            )
        elif self.dressing:
            shown = wardrobe(self.journey, self.choose, partial(setattr, self, "dressing", False), screen.say)
        else:
            shown = voyage_map(self.journey, screen.routes, screen.say, self._purse())
        top = tag(".g-row.g-map-top", tag(".g-grow"), pupils.badge(), screen.comforts(), data_id="top")
        own = self.current.folder and self.current.file
        return tag(".g-column", [top, pupils.menu()] if own else None, pupils.warnings(), shown)

    def still(self) -> tuple[str, str]:
        count, ransom = self.journey.ransom
        return "", self.screen.say("panel-chest", count=count, ransom=ransom)


def who_button(press: Callable[[], object] | None, label: str) -> Html:
    faces = tag("span.g-row", map(face, PORTRAITS[:3]))
    return tag(".g-purse", button("who", press, faces, label, kind="g-who"))


class LessonEnd(_Following):
    """The last scene of a lesson whose missions are in a notebook's cells."""

    def __init__(self, screen: Screen, current: CurrentPupil, lesson: int) -> None:
        super().__init__(screen, current)
        self.lesson = lesson

    def view(self) -> Html:
        lesson, journey, say = self.lesson, self.journey, self.screen.say
        scene = scenes.ending(lesson, journey, say, scenes.ways_on(lesson, journey, self.screen.routes, say))
        return tag(".g-column", scene, gifts(journey.earned_in(lesson), journey, self.choose, say), data_id="finale")

    def still(self) -> tuple[str, str]:
        return "", self.screen.say("panel-finished" if self.lesson in self.journey.coins else "map-coin-waits")
