"""The class view, the same on every host: the work, the pupils and the classes. It follows the files as they change."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from galeon_edu import paper
from galeon_edu.screens.teacher.classes_page import ClassesPage
from galeon_edu.screens.teacher.open_class import OpenClass, Printer
from galeon_edu.screens.teacher.overview import Overview
from galeon_edu.screens.teacher.roster_page import RosterPage
from galeon_edu.storage.class_work import ClassWork
from galeon_edu.storage.classes import Classes, work_in
from galeon_edu.ui.hearing import no_voice
from galeon_edu.ui.markup import Child, Html, button, tag
from galeon_edu.ui.screen import Screen

LOOK_SECONDS = 2.0


class ClassView:
    """It shows a teacher's classes, or one folder of work. A host may `delete` a class in its own way."""

    def __init__(
        self,
        screen: Screen,
        source: Classes | Path,
        printer: Printer = paper,
        delete: Callable[[], object] | None = None,
    ) -> None:
        self.screen, self.say, self.printer, self._delete = screen, screen.say, printer, delete
        self.classes = source if isinstance(source, Classes) else None
        self.tab = "view"
        self._show(source.work if isinstance(source, Classes) else ClassWork(work_in(source)))
        screen.watch(LOOK_SECONDS, self.look)
        screen.after_taps(self.look)

    def _show(self, work: ClassWork) -> None:
        self.group = group = OpenClass(self.screen, work, self.printer)
        self.overview = Overview(group)
        self.pages: dict[str, Overview | RosterPage | ClassesPage] = {
            "view": self.overview,
            "pupils": RosterPage(group),
        }
        if self.classes:
            self.pages["classes"] = ClassesPage(group, self.classes, self._delete or self.classes.delete, self.turn)

    def look(self) -> bool:
        """Read what has changed, and say whether anything has."""
        other = False
        if self.classes and (other := self.classes.work is not self.group.work):
            hidden = self.group.hidden
            self._show(self.classes.work)
            self.group.hidden = hidden
        if (changed := self.group.look()) and self.classes and self.tab == "classes":
            self.classes.look()
        return self.overview.look() or changed or other

    def receive(self, name: str, content: bytes) -> None:
        """Take a pupil's file, or a zip of them, into the open class."""
        self.overview.receive(name, content)
        self.look()

    def turn(self, tab: str) -> None:
        self.tab, self.group.told = tab, None
        for page in self.pages.values():
            page.close()
        if self.classes and tab == "classes":
            self.classes.look()

    def view(self) -> Html:
        return self.among({})

    def among(self, more: Mapping[str, Callable[[], Html]], tools: Child = None) -> Html:
        """With a host's own tabs: the first of them comes first, and the others last."""
        say = self.say
        pages = dict(list(more.items())[:1]) | {name: page.view for name, page in self.pages.items()} | dict(more)
        shown = self.tab if self.tab in pages else next(iter(pages))
        tabs = [
            button(f"tab-{tab}", partial(self.turn, tab), say(f"class-tab-{tab}"), aria_pressed=tab == shown)
            for tab in pages
        ]
        name = self.group.report.roll.name
        title = tag("h1.g-class-name", name, title=name, data_id="class-name") if name else None
        return tag(
            ".g-column.g-class-view",
            tag(".g-row.g-class-tabs", title, tabs, tools or self.screen.comforts(), data_id="class-tabs"),
            self.group.notice(),
            pages[shown](),
            None if more else no_voice(say),
            data_id="class-view",
        )

    def still(self) -> tuple[str, str]:
        return "", self.say("report-pupils", count=len(self.group.report.pupils))
