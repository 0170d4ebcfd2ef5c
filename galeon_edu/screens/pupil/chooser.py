"""Saying who is at a tablet. Every picture keeps its place, since thirty children choose at once."""

from collections.abc import Callable
from functools import partial

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.screens.pupil.pupils import face, figure_name, portrait_name
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.folder import ProgressFile
from galeon_edu.ui.markup import Html, button, field, sign, tag
from galeon_edu.ui.screen import Screen

_MOST_LETTERS = 20


class Chooser:
    def __init__(self, screen: Screen, room: ClassFolder, sit: Callable[[ProgressFile], object]) -> None:
        self.screen, self.room, self.sit = screen, room, sit
        self.chosen: Progress | str | None = None  # a pupil, or a free picture
        self.nickname = ""
        self._pupils = room.pupils

    def changed(self) -> bool:
        before, self._pupils = self._pupils, self.room.pupils
        return before is not self._pupils

    def view(self) -> Html:
        if self.chosen:
            return self._question(self.chosen)
        say = self.screen.say
        owners = {pupil.picture: pupil for pupil in self._pupils}
        tiles = [owners.get(picture, picture) for picture in PORTRAITS]
        free = any(isinstance(tile, str) for tile in tiles)
        tiles += [
            pupil for pupil in self._pupils if pupil.picture not in PORTRAITS or owners[pupil.picture] is not pupil
        ]
        advice = say("class-new-here" if free else "class-no-pictures") if self._pupils else None
        return tag(
            ".g-column.g-centre",
            tag("h2", say("pupil-who" if self._pupils else "pupil-first")),
            tag("p.g-newcomer", advice),
            tag(".g-roll", map(self._tile, tiles)),
            data_id="chooser",
        )

    def _tile(self, tile: Progress | str) -> Html:
        choose = partial(setattr, self, "chosen", tile)
        if isinstance(tile, str):
            label = portrait_name(tile, self.screen.say)
            return button(f"picture-{tile}", choose, face(tile), label=label, kind="g-big g-free", data_focus=True)
        return button(f"pupil-{tile.id}", choose, face(tile.picture), tag("span", tile.pupil), kind="g-big g-owned")

    def _question(self, chosen: Progress | str) -> Html:
        """A second tap, so that a slip of the finger opens no one else's work."""
        say = self.screen.say
        if isinstance(chosen, str):
            label, type_in = say("pupil-nickname"), partial(setattr, self, "nickname")
            box = field("nickname", self.nickname, type_in, label, maxlength=_MOST_LETTERS, data_enter="yes")
            asked = [face(chosen), tag("h2", say("class-remember")), tag("label.g-column", label, box)]
        else:
            asked = [face(chosen.picture), tag("h2", say("class-is-it-you", name=chosen.pupil))]
        answers = [
            button("no", partial(setattr, self, "chosen", None), sign("previous"), say("class-other-picture")),
            button("yes", partial(self._sit, chosen), sign("tick"), say("class-me"), kind="g-go", data_focus=True),
        ]
        return tag(".g-column.g-centre.g-question", asked, tag(".g-row.g-centre", answers), data_id="question")

    def _sit(self, chosen: Progress | str) -> None:
        say, self.chosen = self.screen.say, None
        self.changed()
        if isinstance(chosen, str):
            typed = "".join(filter(str.isprintable, self.nickname[:_MOST_LETTERS])).strip()
            self.sit(self.room.enrol(typed or figure_name(chosen, say), chosen, say.lang))
        else:
            self.sit(self.room.work_of(chosen.id))
