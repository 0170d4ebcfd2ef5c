"""Saying who is at a tablet. Every picture keeps its place, since thirty children choose at once."""

from collections.abc import Callable
from functools import partial

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.screens.pupil.current import IDLE_SECONDS
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.folder import ProgressFile
from galeon_edu.ui import components
from galeon_edu.ui.hearing import question
from galeon_edu.ui.markup import Html, button, field, sign, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.words.portraits import figure_name, portrait_name

_MOST_LETTERS = 20
_GUEST = "guest"


class Chooser:
    def __init__(self, screen: Screen, room: ClassFolder, sit: Callable[[ProgressFile], object]) -> None:
        self.screen, self.room, self.sit = screen, room, sit
        self.chosen: Progress | str | None = None  # a pupil, a free picture, or the guest
        self.nickname = ""
        self.in_use = False  # the chosen pupil is at another tablet
        self._pupils = room.pupils

    def changed(self) -> bool:
        before, self._pupils = self._pupils, self.room.pupils
        if before is not self._pupils and isinstance(self.chosen, Progress) and self.chosen not in self._pupils:
            self.chosen = None
        return before is not self._pupils

    def view(self) -> Html:
        if self.chosen:
            return self._question(self.chosen)
        say = self.screen.say
        owners = {pupil.picture: pupil for pupil in self._pupils}
        listed = self.room.classes.work.roll.has_list  # then a free picture could only make a second Ola
        tiles = [owners.get(picture, picture) for picture in PORTRAITS if picture in owners or not listed]
        free = any(isinstance(tile, str) for tile in tiles)
        tiles += [pupil for pupil in self._pupils if not pupil.picture]
        advice = say("class-new-here" if free else "class-no-pictures") if self._pupils else None
        return tag(
            ".g-column.g-centre",
            question(say, say("pupil-who" if self._pupils else "pupil-first"), "who"),
            tag("p.g-newcomer", advice),
            tag(".g-roll", map(self._tile, tiles), class_="g-listed" if listed else None),
            data_id="chooser",
        )

    def guest(self) -> Html | None:
        return None if self.chosen else button("guest", partial(self._choose, _GUEST), self.screen.say("pupil-guest"))

    def _choose(self, tile: Progress | str) -> None:
        self.chosen, self.in_use = tile, self._at_work(tile)

    def _at_work(self, tile: Progress | str) -> bool:
        return isinstance(tile, Progress) and tile.id in self.room.at_work(IDLE_SECONDS)

    def _tile(self, tile: Progress | str) -> Html:
        choose = partial(self._choose, tile)
        if isinstance(tile, str):
            label = portrait_name(tile, self.screen.say)
            return button(f"picture-{tile}", choose, face(tile), label=label, kind="g-big g-free", data_focus=True)
        return button(f"pupil-{tile.id}", choose, face(tile.picture), tag("span", tile.pupil), kind="g-big g-owned")

    def _question(self, chosen: Progress | str) -> Html:
        """A second tap, so that a slip of the finger opens no one else's work."""
        say = self.screen.say
        if chosen == _GUEST:
            asked = [face(None), tag("h2", say("class-guest")), tag("p", say("class-guest-about"))]
        elif isinstance(chosen, str):
            label, type_in = say("pupil-nickname"), partial(setattr, self, "nickname")
            box = field("nickname", self.nickname, type_in, label, maxlength=_MOST_LETTERS, data_enter="yes")
            asked = [face(chosen), question(say, say("class-remember"), "who"), tag("label.g-column", label, box)]
        else:
            asked = [face(chosen.picture), question(say, say("class-is-it-you", name=chosen.pupil), "who")]
        no, yes = (sign("previous"), say("class-other-picture")), (sign("tick"), say("class-me"))
        leave, sit = partial(setattr, self, "chosen", None), partial(self._sit, chosen)
        answers = [button("no", leave, no), button("yes", sit, yes, kind="g-go", data_focus=True)]
        if self.in_use:  # the green button is now the way back
            asked.insert(1, components.says(say("class-in-use"), "wrong", key="in-use", live=True))
            answers = [
                button("take-over", sit, yes, data_wary=True),
                button("no", leave, no, kind="g-go", data_focus=True),
            ]
        return tag(".g-column.g-centre.g-question", asked, tag(".g-row.g-centre", answers), data_id="question")

    def _sit(self, chosen: Progress | str) -> None:
        if not self.in_use and self._at_work(chosen):  # someone else was quicker
            self.in_use = True
            return
        say, self.chosen = self.screen.say, None
        self.changed()
        if chosen == _GUEST:
            self.sit(self.room.enrol(say("pupil-guest"), None, say.lang))
        elif isinstance(chosen, str):
            typed = "".join(filter(str.isprintable, self.nickname[:_MOST_LETTERS])).strip()
            self.sit(self.room.enrol(typed or figure_name(chosen, say), chosen, say.lang))
        else:
            self.sit(self.room.work_of(chosen.id))
