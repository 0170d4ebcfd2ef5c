"""A pupil's tablet: their picture, then the map with what is open, then one task at a time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal

from galeon_edu.drawing.art.people import delta
from galeon_edu.engine.errors import GaleonError
from galeon_edu.screens.pupil.activities import Activity, Place, activities, place_in
from galeon_edu.screens.pupil.chooser import Chooser
from galeon_edu.screens.pupil.current import IDLE_SECONDS, CurrentPupil
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.screens.voyage_map.pages import VoyageMap
from galeon_edu.screens.voyage_map.routes import MAP
from galeon_edu.storage.class_folder import LOOK_SECONDS, ClassFolder
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.folder import ProgressFile
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, sign, tag
from galeon_edu.ui.screen import Part, Screen
from galeon_edu.words import LANGUAGES, words


class PupilPage:
    """It opens where the tablet's pupil left off, unless that failed and it must go `back_to` somewhere."""

    def __init__(
        self, screen: Screen, room: ClassFolder, tablet: str, back_to: Literal["menu", "pictures"] | None = None
    ) -> None:
        self.screen, self.room, self.tablet = screen, room, tablet
        self.opened = room.opened
        self.who: ProgressFile | Chooser = Chooser(screen, room, self._sit)
        self.doing: tuple[Activity, Part] | None = None
        self._map: VoyageMap | None = None  # shown while nothing is being done
        screen.routes = self._route
        self.notice = ""
        self._picked = False  # a language, by someone who has not yet tapped their picture
        self._kept: Place = {}
        self._own = room.own_missions
        self._roll = room.classes.work.roll
        self._paused = room.paused
        screen.muted = room.muted
        self._followed = ""  # the last summons
        self._handed_over: Progress | None = None  # the work as it was when the disk last refused it
        if back_to == "pictures":
            room.seat(tablet, None)
        if pupil_id := room.seated(tablet, IDLE_SECONDS):  # any later, and it may be the next class
            if back_to:
                room.keep_place(pupil_id, {})
            with suppress(GaleonError):
                self._sit(room.work_of(pupil_id))
        screen.after_taps(self._remember)
        screen.watch(LOOK_SECONDS, self.changed)

    def changed(self) -> bool:
        """Follow the teacher's switches, and the pictures that others take, and save what the disk refused."""
        heeded = self._heed()
        who, own, self._own = self.who, self._own, self.room.own_missions
        news = who.changed() if isinstance(who, Chooser) else bool(who.unsaved) and who.save()
        if (opened := self.room.opened) == self.opened:
            return heeded or news or own is not self._own
        self.opened, self.notice = opened, ""
        if self.doing and self.doing[0].name not in opened:
            self._stop()
            self.notice = self.screen.say("class-closed")
        return True

    def _heed(self) -> bool:
        """The teacher's pause, summons and mends, and this pupil's move to another tablet."""
        room, file, before = self.room, self.who, self._roll
        self._roll, paused, self._paused = room.classes.work.roll, self._paused, room.paused
        news = paused != self._paused or before.name != self._roll.name or self.screen.muted != room.muted
        self.screen.muted = room.muted
        if not isinstance(file, ProgressFile):
            return news
        mended = self._roll.get(file.progress.id)
        if room.pupil_at(self.tablet) != file.progress.id or self._roll.is_removed(file.progress.id):
            self._leave()
            self.notice = self.screen.say("class-moved") if mended else ""
        elif mended and mended.id != file.progress.id:
            self._stop()
            self._sit(room.work_of(mended.id))
        else:
            mending = before.roster != self._roll.roster and self._follow_mends(file)
            return self._obey(file) or mending or news
        return True

    def _follow_mends(self, file: ProgressFile) -> bool:
        was = file.progress
        file.follow(self._roll)
        if self.doing and was.attempts != file.progress.attempts:  # its stars are another's
            self._start(self.doing[0], file, place_in(self.doing[1]))
        return was != file.progress

    def _obey(self, file: ProgressFile) -> bool:
        summons = self.room.summons
        if not summons or summons.id == self._followed:
            return False
        self._followed = summons.id
        for activity in activities(self.screen.say):
            missions = [mission.id for mission in activity.missions(self.room)]
            if activity.name == summons.activity in self.room.opened and summons.mission in missions:
                self._start(activity, file, {"step": missions.index(summons.mission)})
        self._remember()
        return True

    def view(self) -> Html:
        say, who = self.screen.say, self.who
        group = tag("span.g-class-name", self._roll.name) if self._roll.name else None
        if self._paused:
            return tag(
                ".g-column.g-class.g-question",
                art(delta()),
                tag("h2", say("class-paused")),
                group,
                role="status",
                data_id="paused",
            )
        if isinstance(who, Chooser):
            top = tag(".g-row", group, self._languages(), who.guest(), self.screen.comforts())
            return tag(".g-column.g-class", top, None if who.chosen else self._notice(), who.view())
        work = self.doing[1].view() if self.doing else self._menu()
        left: Child = [self._languages(), self.screen.comforts()]
        if self.doing:
            left = [
                button("class-menu", self._stop, sign("previous"), say("class-menu")),
                tag("h1", self.doing[0].title),
            ]
        name = tag(".g-row.g-pupil", face(who.progress.picture), tag("span", who.progress.pupil))
        bar = tag(
            ".g-row.g-bar", left, group, name, button("class-leave", self._leave, say("pupil-switch")), data_id="bar"
        )
        return tag(".g-column.g-class", bar, work)

    def _notice(self) -> Child:
        return components.says(self.notice, "hint", key="notice", live=True) if self.notice else None

    def still(self) -> tuple[str, str]:
        return "", ""

    def _remember(self) -> None:
        if not isinstance(file := self.who, ProgressFile):
            return
        if file.unsaved and file.progress != self._handed_over:
            self._handed_over = file.progress
            self.room.keep_trying(file)
        place = {"activity": self.doing[0].name} | place_in(self.doing[1]) if self.doing else {}
        place |= {"summons": self._followed} if self._followed else {}
        if place != self._kept:
            self.room.keep_place(file.progress.id, place)
            self._kept = place
        self.room.stay(self.tablet)

    def _offered(self) -> list[Activity]:
        return [activity for activity in activities(self.screen.say) if activity.name in self.opened]

    def _menu(self) -> Html:
        return tag(".g-column", self._notice(), self._map.view() if self._map else None, data_id="activities")

    def _route(self, name: str) -> Callable[[], object] | None:
        if name == MAP:
            return self._stop
        activity = next((activity for activity in self._offered() if activity.name == name), None)
        return partial(self._start, activity, self.who, {}) if activity and isinstance(self.who, ProgressFile) else None

    def _languages(self) -> list[Html]:
        return [
            button(
                f"language-{lang}",
                partial(self._speak, lang),
                words(lang)("language-name"),
                lang=lang,
                aria_pressed=lang == self.screen.say.lang,
            )
            for lang in LANGUAGES
        ]

    def _speak(self, lang: str) -> None:
        self.screen.say, self.notice = words(lang), ""
        self._picked = isinstance(self.who, Chooser)
        if isinstance(self.who, ProgressFile):
            self.who.change(language=lang)

    def _sit(self, file: ProgressFile) -> None:
        self.who, self._kept = file, self.room.place(file.progress.id)
        self._roll, self._followed = self.room.classes.work.roll, str(self._kept.get("summons", ""))
        self.notice = ""
        self.room.seat(self.tablet, file.progress.id)
        if self._picked:
            self._speak(self.screen.say.lang)
        elif file.progress.language in LANGUAGES:
            self.screen.say = words(file.progress.language)
        self._stop()
        for activity in self._offered():
            if activity.name == self._kept.get("activity"):
                self._start(activity, file, self._kept)
        self._obey(file)

    def _start(self, activity: Activity, file: ProgressFile, place: Place) -> None:
        self.screen.waters, self.screen.outfit = None, ()  # a game is sailed in the crew's ship
        self.doing, self.notice = (activity, activity.start(self.screen, self.room, file, place)), ""

    def _stop(self) -> None:
        self.doing = None
        self._map = VoyageMap(self.screen, CurrentPupil(None, self.who)) if isinstance(self.who, ProgressFile) else None

    def _leave(self) -> None:
        self._stop()
        self.room.seat(self.tablet, None)
        self.who, self.notice = Chooser(self.screen, self.room, self._sit), ""
