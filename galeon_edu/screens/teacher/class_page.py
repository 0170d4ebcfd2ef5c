"""The teacher's page: the QR code to project, what is open, the class view, and a hand on the tablets."""

from collections.abc import Callable
from functools import partial

import segno

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import Mission
from galeon_edu.screens.pupil.activities import Activity, activities
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.screens.teacher.class_view import ClassView
from galeon_edu.screens.teacher.python_note import PythonNote, TabletsPython
from galeon_edu.screens.teacher.sending import Sending
from galeon_edu.screens.teacher.voyage_tabs import VoyageTabs
from galeon_edu.screens.turn_choices import turn_choices
from galeon_edu.storage.class_folder import LOOK_SECONDS, ClassFolder
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag
from galeon_edu.ui.screen import Screen


class TeacherPage:
    """`ask("end")` and `ask("delete")` are for the server to do. `notice` tells how the last of them went."""

    def __init__(
        self,
        screen: Screen,
        room: ClassFolder,
        address: str,
        notice: str,
        ask: Callable[[str], object],
        python: TabletsPython | None = None,
    ) -> None:
        self.screen, self.say, self.room = screen, screen.say, room
        self.address, self.notice, self.ask = address, notice, ask
        self._qr = Html(segno.make_qr(address).svg_inline(omitsize=True, border=4, dark="#000", light="#fff"))
        self._python = PythonNote(screen, python) if python else None
        self.class_view = ClassView(screen, room.classes, delete=partial(ask, "delete"))
        self._sending = Sending(self.say, room, self._sent)
        self._tabs = VoyageTabs(self.say)
        room.classes.look()
        self.class_view.turn("classes" if len(room.classes.listed) > 1 and not notice else "join")
        self._seen = self._facts()
        screen.watch(LOOK_SECONDS, self.changed)
        screen.after_taps(self._follow)

    def changed(self) -> bool:
        before, self._seen = self._seen, self._facts()
        return before != self._seen

    def _facts(self) -> object:
        return self.room.opened, self.room.pupils, self.room.own_missions, self.room.paused, self.room.muted

    def _follow(self) -> None:
        """The tablets learn of another class, or of a mend, at once."""
        self.room.look()
        if self.class_view.tab != "join":
            self.notice = ""

    def _sent(self, mission: Mission) -> None:
        self.class_view.turn("view")
        self.class_view.overview.table.lesson = mission.lesson or 0
        self.class_view.group.told = self.say("class-sent", title=mission.title(self.say)), None

    def view(self) -> Html:
        paused = self.room.paused
        pause = button(
            "pause",
            partial(setattr, self.room, "paused", not paused),
            sign("play" if paused else "pause"),
            self.say("class-resume" if paused else "class-pause"),
            aria_pressed=paused,
            data_wary=True,
        )
        muted = self.room.muted
        mute = button(
            "mute", partial(self.room.mute, not muted), sign("silent"), label=self.say("class-mute"), aria_pressed=muted
        )
        tabs = {"join": self._joining, "send": self._sending.view, "finish": self._finishing}
        return tag(".g-column.g-class.g-teacher", self.class_view.among(tabs, tag(".g-row.g-live", mute, pause)))

    def still(self) -> tuple[str, str]:
        return "", self.address

    def _joining(self) -> Html:
        say, opened = self.say, self.room.opened
        place, _, code = self.address.removeprefix("http://").partition("/")
        invitation = [
            tag("h2", say("class-scan")),
            tag(".g-qr", self._qr, role="img", aria_label=say("class-qr")),
            tag("p.g-address", f"{place}/", tag("b", code), data_id="address"),
        ]
        faces = [tag("span", face(pupil.picture)) for pupil in self.room.pupils]
        controls = [
            components.says(self.notice, "hint", key="notice", live=True) if self.notice else None,
            components.says(say("class-loopback"), "hint", key="loopback") if place.startswith("127.") else None,
            tag("h2", say("class-open")),
            self._tabs.view(opened),
            tag(".g-switches", [self._switch(each, opened) for each in self._tabs.among(activities(say), opened)]),
            self._game_turns() if "game" in opened else None,
            self._python.view() if self._python else None,
            self._own_problems() if {"own", "own-python"} & {*opened} else None,
            tag("h2", say("class-pupils", count=len(faces)), data_id="count"),
            tag(".g-row.g-joined", faces),
            tag("p.g-quiet", say("class-no-voice"), " ", say("screen-add-voice")),
        ]
        return tag(".g-joining", tag(".g-column.g-centre", invitation), tag(".g-column", controls), data_id="joining")

    def _switch(self, activity: Activity, opened: list[str]) -> Html:
        def flip() -> None:
            self._tabs.stay(opened)
            self.room.open({*self.room.opened} ^ {activity.name})

        count = f" ({len(activity.missions(self.room))})" if activity.name.startswith("own") else ""
        on = activity.name in opened
        lever = tag("span.g-lever", tag("span", sign("tick") if on else None))
        return button(f"switch-{activity.name}", flip, lever, activity.title + count, role="switch", aria_checked=on)

    def _game_turns(self) -> Html:
        title = self.say("class-game-turns")
        choices = turn_choices(self.say, self.room.game_turns, self.room.set_game_turns)
        return tag(".g-row", tag("b", title), choices, role="group", aria_label=title)

    def _own_problems(self) -> Child:
        found = self.room.own_missions
        notes = [self.say.explain(error) for error in found if isinstance(error, GaleonError)]
        typed = sum(not isinstance(own, GaleonError) and own.kind.takes == "python" for own in found)
        if typed and "own-python" not in self.room.opened:
            notes.append(self.say("class-own-python-shut", count=typed))
        if not found:
            notes.append(self.say("class-own-none", folder=self.room.folder / "missions"))
        return [tag("p.g-quiet", note) for note in notes]

    def _finishing(self) -> Html:
        say = self.say
        return tag(
            ".g-column.g-alone.g-finishing",
            tag("h2", say("class-end")),
            tag("p", say("class-end-about")),
            tag(".g-row", button("end", partial(self.ask, "end"), say("class-end"), kind="g-main")),
            data_id="finishing",
        )
