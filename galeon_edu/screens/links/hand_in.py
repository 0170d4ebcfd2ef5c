"""A pupil's work, ready for the teacher's phone."""

from collections.abc import Callable
from functools import partial

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.voyages import lesson_called
from galeon_edu.screens.links.offer import Offer, scans
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.storage.links import in_parts, lesson_of, narrowed, work_link
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.folder import ProgressFile, file_name
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag
from galeon_edu.ui.screen import Screen

MOST_CODES = 4


class HandIn:
    """The work of one lesson; with no `lesson`, all that was answered outside the course."""

    def __init__(self, screen: Screen, file: ProgressFile, lesson: int | None, close: Callable[[], object]) -> None:
        self.screen, self.say, self.file, self.lesson, self.close = screen, screen.say, file, lesson, close
        self._choose(everything=False)

    def _choose(self, everything: bool) -> None:
        progress, self.everything = self.file.progress, everything
        chosen = [it for it in progress.attempts if everything or lesson_of(it) == self.lesson]
        self.work = narrowed(progress, chosen)
        self.offer = Offer(self.say, partial(self._link, self.work), self._save)
        self.parts = in_parts(self.work, self._fits, MOST_CODES) if self.offer.link and not self.offer.code else []
        self.part: int | None = None

    def _link(self, work: Progress) -> str:
        return work_link(self.screen.site, [work])

    def _fits(self, work: Progress) -> bool:
        try:
            return scans(self._link(work))
        except GaleonError:
            return False

    def _show_part(self, part: int) -> None:
        self.part, self.offer.code = part, self._link(self.parts[part])

    def _save(self) -> None:
        self.screen.download(file_name(self.file.progress), self.file.export())

    def view(self) -> Html:
        say, work = self.say, self.work
        here = lesson_called(self.lesson, say) if self.lesson else say("link-these")
        scopes = [
            button(key, partial(self._choose, everything), label, aria_pressed=everything == self.everything)
            for key, label, everything in (("link-here", here, False), ("link-all", say("link-all"), True))
        ]
        heading = [tag(".g-row.g-whose", face(work.picture), tag("h2", work.pupil)), tag(".g-row", scopes)]
        if not work.attempts:
            back = button("link-close", self.close, sign("previous"), say("link-close"), data_focus=True)
            return tag(".g-column", heading, components.says(say("link-nothing")), tag(".g-row", back))
        how = say("link-show") if self.part is None else say("link-show-parts")
        return self.offer.view(heading, how, self._parts(), self.close)

    def _parts(self) -> Child:
        say, count = self.say, len(self.parts)
        buttons = [
            button(
                f"link-part-{part + 1}",
                partial(self._show_part, part),
                say("link-part", number=part + 1, count=count),
                aria_pressed=part == self.part,
            )
            for part in range(count)
        ]
        lead = say("link-or-parts") if self.part is None else None
        return tag(".g-row", lead, buttons) if buttons else None
