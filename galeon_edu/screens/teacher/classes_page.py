"""The teacher's classes: opening, making, naming and deleting one, and the bin."""

from collections.abc import Callable
from functools import partial

from galeon_edu.screens.teacher.open_class import OpenClass, section
from galeon_edu.storage.classes import MOST_IN_NAME, Classes, SchoolClass
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, field, sign, tag


class ClassesPage:
    """`delete` puts the open class in the bin. `turn` shows another tab, or the "first"."""

    def __init__(
        self, group: OpenClass, classes: Classes, delete: Callable[[], object], turn: Callable[[str], object]
    ) -> None:
        self.group, self.say, self.classes, self.delete, self.turn = group, group.say, classes, delete, turn
        self.typed = {"make": "", "name": group.report.roll.name}
        self.asking = ""

    def close(self) -> None:
        self.asking = ""

    def _open(self, chosen: SchoolClass) -> None:
        if chosen.folder != self.classes.folder:
            self.classes.open(chosen.folder)
        self.turn("first")

    def _make(self) -> None:
        self.classes.make(self.typed["make"])
        self.turn("pupils")

    def _name(self) -> None:
        self.classes.set_name(self.typed["name"])

    def _confirmed(self, act: Callable[[], object]) -> None:
        self.asking, self.group.told = "", None
        act()

    def _title(self, each: SchoolClass) -> list[Child]:
        count = self.say("report-pupils", count=each.pupils)
        return [tag("b", each.name or self.say("classes-unnamed")), " ", tag("small", count)]

    def view(self) -> Html:
        say, classes, roll = self.say, self.classes, self.group.report.roll
        name = roll.name or say("classes-unnamed")
        tiles = [
            button(
                f"class-{n}",
                partial(self._open, each),
                self._title(each),
                kind="g-big",
                aria_pressed=each.folder == classes.folder,
            )
            for n, each in enumerate(classes.listed, 1)
        ]
        question = say("class-delete-sure", name=name, count=len(roll.pupils))
        ours = [
            section(say("classes-yours"), tag(".g-row.g-classes", tiles), self._naming("make", self._make)),
            section(
                say("classes-this", name=name),
                self._naming("name", self._name),
                tag("p.g-quiet", say("class-delete-about")),
                self._careful("delete", say("class-delete"), question, self.delete),
            ),
        ]
        return tag(".g-roster", tag(".g-column", ours), self._bin(), data_id="classes")

    def _naming(self, key: str, press: Callable[[], object]) -> Html:
        label, change = self.say(f"classes-{key}-label"), partial(self.typed.__setitem__, key)
        box = field(
            f"{key}-typed", self.typed[key], change, label, maxlength=MOST_IN_NAME, placeholder=label, data_enter=key
        )
        return tag(".g-row", box, button(key, press, self.say(f"classes-{key}"), data_wary=True))

    def _careful(self, key: str, label: str, question: str, act: Callable[[], object]) -> Html:
        if self.asking != key:
            return tag(".g-row", button(key, partial(setattr, self, "asking", key), sign("bin"), label))
        yes = sign("bin"), self.say("class-delete-yes")
        answers = [
            button("keep", self.close, self.say("class-keep"), data_focus=True),
            button(f"{key}-all", partial(self._confirmed, act), yes, kind="g-danger", data_wary=True),
        ]
        return components.says(
            tag(".g-column", tag("p", question), tag(".g-row", answers)), "wrong", key="sure", live=True
        )

    def _bin(self) -> Html:
        say, group, binned, mends = self.say, self.group, self.classes.binned, self.group.work.in_bin()
        restore = say("classes-restore")
        lines = [
            tag(
                ".g-row",
                tag("span.g-grow", self._title(each)),
                button(f"restore-{n}", partial(self.classes.restore, each), sign("undo"), restore, data_wary=True),
            )
            for n, each in enumerate(binned, 1)
        ]
        lines += [
            tag(
                ".g-row",
                tag("span.g-grow", "…" if group.hidden else group.describe(mend)),
                group.undo_button(f"undo-{mend.id}", mend, restore),
            )
            for mend in mends
        ]
        removed = sum(mend.kind == "remove" for mend in mends)
        pupils, files = removed + sum(each.pupils for each in binned), len(mends) - removed
        question = say("classes-empty-sure", classes=len(binned), pupils=pupils, files=files)
        damaged = any(each.file.startswith("damaged/") for each in group.report.handed_in)
        return section(
            say("classes-bin"),
            tag("p.g-quiet", say("classes-bin-about" if lines or damaged else "classes-bin-is-empty")),
            lines,
            tag("p", say("classes-bin-damaged")) if damaged else None,
            self._careful("empty", say("classes-empty"), question, self.classes.empty_bin)
            if lines or damaged
            else None,
        )
