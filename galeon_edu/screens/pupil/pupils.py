"""Choosing a pupil by picture or nickname, and carrying their work in and out."""

from collections.abc import Callable
from functools import cache, partial

from galeon_edu.drawing.art.people import delta
from galeon_edu.drawing.art.portraits import PORTRAITS, portrait
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import MOST_BYTES
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.folder import ProgressFile, file_name
from galeon_edu.ui import components
from galeon_edu.ui.hearing import question
from galeon_edu.ui.markup import Child, Html, art, button, field, sign, tag, upload
from galeon_edu.ui.screen import Screen
from galeon_edu.words.portraits import figure_name, portrait_name

_OFFERED = 12
_UNLIKE_WORK = {
    "key-missing",
    "key-unknown",
    "key-misspelt",
    "not-a-table",
    "not-a-number",
    "file-not-json",
    "file-not-text",
}


@cache
def face(picture: str | None) -> Html:
    """A guest has no picture, and must not look like a pupil who has."""
    return art(portrait(picture) if picture and picture in PORTRAITS else delta())


class Pupils:
    def __init__(self, screen: Screen, current: CurrentPupil) -> None:
        self.screen, self.say, self.current = screen, screen.say, current
        self.nickname, self.menu_open, self.all_pictures = "", False, False
        self.look()

    def look(self) -> None:
        """Read who there is to choose from, if nobody has been chosen."""
        self._known: list[Progress] = [] if self.current.file else self.current.pupils()

    def chooser(self, known_last: bool = False) -> Html:
        """It has no way to be closed, so it can never leave a child with no way on.

        Above a board only its foot may be in sight, and with `known_last` a returning pupil finds their picture there.
        """
        say, known = self.say, self._known
        free = [picture for picture in PORTRAITS if picture not in {pupil.picture for pupil in known}] or list(
            PORTRAITS
        )
        old = [
            button(
                f"pupil-{number}",
                partial(self._return, pupil.id),
                face(pupil.picture),
                tag("span", pupil.pupil),
                kind="g-big",
                data_focus=True,
            )
            for number, pupil in enumerate(known, 1)
        ]
        new = [
            button(
                f"picture-{picture}",
                partial(self._create, picture),
                face(picture),
                label=portrait_name(picture, say),
                kind="g-big",
                data_focus=True,
            )
            for picture in (free if self.all_pictures else free[:_OFFERED])
        ]
        if len(new) < len(free):
            new.append(
                button("more", partial(setattr, self, "all_pictures", True), sign("plus"), label=say("pupil-more"))
            )
        type_in = partial(setattr, self, "nickname")
        name = field("nickname", self.nickname, type_in, say("pupil-nickname"), maxlength=30, data_enter="named")
        go = partial(self._go_by_name, free[0]) if self.nickname.strip() else None
        named = button("named", go, sign("tick"), label=say("class-me"))
        returning = old and [question(say, say("pupil-who"), "who"), tag(".g-row.g-faces", old)]
        joining = [
            question(say, say("pupil-new" if old else "pupil-first"), "new"),
            tag(".g-row", tag("label.g-row.g-grow", say("pupil-nickname"), name), named, self._upload()),
            tag(".g-row.g-faces", new),
        ]
        return tag(".g-column", [joining, returning] if known_last else [returning, joining], data_id="chooser")

    def badge(self) -> Child:
        if not self.current.file:
            return None
        pupil = self.current.file.progress
        toggle = partial(setattr, self, "menu_open", not self.menu_open)
        label = self.say("pupil-menu", name=pupil.pupil)
        shown = [
            button(
                "pupil",
                toggle,
                face(pupil.picture),
                tag("span", pupil.pupil),
                kind="g-pupil",
                title=label,
                aria_expanded=self.menu_open,
            ),
            button(
                "download",
                partial(self._download, self.current.file),
                sign("download"),
                label=self.say("pupil-download"),
            ),
        ]
        return shown if self.current.folder else None

    def menu(self) -> Html | None:
        if not (self.menu_open and self.current.file):
            return None
        leave = button("switch", partial(self._sit, lambda: None), sign("previous"), self.say("pupil-switch"))
        return tag(".g-row.g-menu", leave, self._upload(), data_id="pupil-menu")

    def warnings(self) -> Child:
        """Work that the disk has refused is told of until it is saved, even when its pupil has gone."""

        def warning(number: int, file: ProgressFile) -> Html:
            assert file.unsaved
            say, why = self.say, self.say.explain(file.unsaved)
            if file is self.current.file:
                return components.says(say("panel-unsaved", why=why), "wrong", key="unsaved", live=True)
            told = tag(".g-sentence", say("pupil-unsaved", name=file.progress.pupil, why=why))
            rescue = button(f"rescue-{number}", partial(self._download, file), sign("download"), say("pupil-rescue"))
            return components.says(tag(".g-row", told, rescue), "wrong", key=f"unsaved-{number}", live=True)

        rescued = self.current.file and self.current.file.rescued
        return [
            [warning(number, file) for number, file in enumerate(self.current.unsaved, 1)],
            components.says(self.say("pupil-rescued"), "hint", key="rescued", live=True) if rescued else None,
        ]

    def _upload(self) -> Html:
        def receive(name: str, content: bytes) -> None:
            assert self.current.folder
            try:
                self._sit(partial(self.current.folder.upload, content, name))
            except GaleonError as error:
                if error.code in _UNLIKE_WORK and not (b"attempts" in content and b"pupil" in content):
                    raise GaleonError("progress-wrong-file", name=name[:80]) from None
                raise

        return upload("upload", receive, sign("upload"), self.say("pupil-upload"), accept=".json", most=MOST_BYTES)

    def _return(self, pupil_id: str) -> None:
        self._sit(partial(self.current.open, pupil_id))

    def _go_by_name(self, picture: str) -> None:
        """A pupil who types the nickname they have had is not made a second time."""
        known = [pupil for pupil in self._known if pupil.pupil.casefold() == self.nickname.strip().casefold()]
        if len(known) > 1:
            raise GaleonError("progress-namesakes")
        if known:
            self._return(known[0].id)
        else:
            self._create(picture)

    def _create(self, picture: str) -> None:
        assert self.current.folder
        name = self.nickname.strip() or figure_name(picture, self.say)
        self._sit(partial(self.current.folder.create, name, picture, self.say.lang))

    def _sit(self, find: Callable[[], ProgressFile | None]) -> None:
        self.look()  # in case the one asked for has gone
        file = find()
        self.nickname, self.menu_open = "", False
        self.current.sit(file)

    def _download(self, file: ProgressFile) -> None:
        self.screen.download(file_name(file.progress), file.export())
