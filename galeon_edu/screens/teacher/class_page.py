"""The teacher's page: the QR code to project, what is open, the class view, and ending the class."""

from collections.abc import Callable
from functools import partial

import segno

from galeon_edu.engine.errors import GaleonError
from galeon_edu.screens.pupil.activities import Activity, activities
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.screens.teacher.class_view import ClassView
from galeon_edu.screens.teacher.python_note import PythonNote, TabletsPython
from galeon_edu.storage.class_folder import LOOK_SECONDS, ClassFolder
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag
from galeon_edu.ui.screen import Part, Screen

_TABS = ("join", "view", "finish")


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
        self.tab, self.deleting = _TABS[0], False
        self._qr = Html(segno.make_qr(address).svg_inline(omitsize=True, border=4, dark="#000", light="#fff"))
        self._class_view: Part | None = None
        self._python = PythonNote(screen, python) if python else None
        self._seen = self._facts()
        screen.watch(LOOK_SECONDS, self.changed)

    def changed(self) -> bool:
        before, self._seen = self._seen, self._facts()
        return before != self._seen

    def _facts(self) -> object:
        return self.room.opened, self.room.pupils, self.room.own_missions

    def view(self) -> Html:
        tabs = [
            button(f"tab-{tab}", partial(self._turn, tab), self.say(f"class-tab-{tab}"), aria_pressed=tab == self.tab)
            for tab in _TABS
        ]
        return tag(
            ".g-column.g-class.g-teacher",
            tag(".g-row", tabs, data_id="class-tabs"),
            {"join": self._joining, "view": self._overview, "finish": self._finishing}[self.tab](),
        )

    def still(self) -> tuple[str, str]:
        return "", self.address

    def _turn(self, tab: str) -> None:
        self.tab, self.deleting, self.notice = tab, False, ""
        if tab == "view" and not self._class_view:
            self._class_view = ClassView(self.screen, self.room.progress.path)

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
            tag(".g-switches", [self._switch(activity, opened) for activity in activities(say)]),
            self._python.view() if self._python else None,
            self._own_problems() if {"own", "own-python"} & {*opened} else None,
            tag("h2", say("class-pupils", count=len(faces)), data_id="count"),
            tag(".g-row.g-joined", faces),
        ]
        return tag(".g-joining", tag(".g-column.g-centre", invitation), tag(".g-column", controls), data_id="joining")

    def _switch(self, activity: Activity, opened: list[str]) -> Html:
        def flip() -> None:
            self.room.open({*self.room.opened} ^ {activity.name})

        count = f" ({len(activity.missions(self.room))})" if activity.name.startswith("own") else ""
        on = activity.name in opened
        lever = tag("span.g-lever", tag("span", sign("tick") if on else None))
        return button(f"switch-{activity.name}", flip, lever, activity.title + count, role="switch", aria_checked=on)

    def _own_problems(self) -> Child:
        found = self.room.own_missions
        notes = [self.say.explain(error) for error in found if isinstance(error, GaleonError)]
        typed = sum(not isinstance(own, GaleonError) and own.kind.takes == "python" for own in found)
        if typed and "own-python" not in self.room.opened:
            notes.append(self.say("class-own-python-shut", count=typed))
        if not found:
            notes.append(self.say("class-own-none", folder=self.room.folder / "missions"))
        return [tag("p.g-quiet", note) for note in notes]

    def _overview(self) -> Html:
        assert self._class_view
        return self._class_view.view()

    def _finishing(self) -> Html:
        say = self.say
        delete: Child = button("delete", partial(setattr, self, "deleting", True), sign("bin"), say("class-delete"))
        if self.deleting:
            answers = [
                button("keep", partial(setattr, self, "deleting", False), say("class-keep"), data_focus=True),
                button(
                    "delete-all",
                    partial(self.ask, "delete"),
                    sign("bin"),
                    say("class-delete-yes"),
                    kind="g-danger",
                    data_wary=True,
                ),
            ]
            question = tag("p", say("class-delete-sure", count=len(self.room.pupils)))
            delete = components.says(tag(".g-column", question, tag(".g-row", answers)), "wrong", key="sure", live=True)
        return tag(
            ".g-column.g-alone.g-finishing",
            tag("h2", say("class-end")),
            tag("p", say("class-end-about")),
            tag(".g-row", button("end", partial(self.ask, "end"), say("class-end"), kind="g-main")),
            tag("h2", say("class-delete")),
            tag("p", say("class-delete-about", folder=self.room.folder)),
            tag(".g-row", delete),
            data_id="finishing",
        )
