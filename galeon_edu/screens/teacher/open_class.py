"""What the parts of the class view share: the open class, its report, and the last mend with its undo."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from galeon_edu import paper
from galeon_edu.files.names import slug
from galeon_edu.missions import Mission
from galeon_edu.missions.voyages import lesson_label
from galeon_edu.reports.standing import Report, Standing
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.storage.class_work import ClassWork
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.roster import Mend
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.words import Words


class Printer(Protocol):
    """`paper`, or a host's own way to print, which then gives no file."""

    def diagnosis_sheets(
        self, diagnosis: str, pupils: list[paper.Owner], say: Words, seed: int
    ) -> paper.Printout | None: ...

    def mission_sheets(
        self, missions: Sequence[Mission], pupils: list[paper.Owner], say: Words
    ) -> paper.Printout | None: ...

    def slips(self, pupils: list[paper.Slip], say: Words) -> paper.Printout | None: ...

    def login_cards(self, pupils: list[paper.Owner], say: Words) -> paper.Printout | None: ...


class OpenClass:
    def __init__(self, screen: Screen, work: ClassWork, printer: Printer) -> None:
        self.screen, self.say, self.work, self.printer = screen, screen.say, work, printer
        self.report = Report(work.roll, lang=self.say.lang)
        self.hidden = False  # the names
        self.told: tuple[str, Mend | None] | None = None

    def look(self) -> bool:
        """Read what has changed, and say whether anything has."""
        self.work.look()
        if (roll := self.work.roll) is self.report.roll:
            return False
        self.report = Report(roll, self.report, self.say.lang)
        return True

    @property
    def pupils(self) -> list[Standing]:
        """With names hidden, the alphabet must not give them away."""
        return sorted(self.report.pupils, key=lambda pupil: pupil.progress.id) if self.hidden else self.report.pupils

    def name(self, pupil: Progress) -> str:
        if not self.hidden:
            return pupil.pupil
        return self.say("report-anonymous", number=sum(other.progress.id <= pupil.id for other in self.report.pupils))

    def badge(self, pupil: Progress) -> Html:
        name = self.name(pupil)
        return tag("span.g-badge", None if self.hidden else face(pupil.picture), tag("span", name), title=name)

    def owner(self, pupil: Standing) -> paper.Owner:
        return paper.Owner(pupil.progress.pupil, pupil.progress.picture, self.report.roll.name)

    def download(self, name: str, content: bytes) -> None:
        group = self.report.roll.name
        self.screen.download(f"{slug(group, 'class')}-{name}" if group else name, content)

    def print(self, make: Callable[[], paper.Printout | None]) -> None:
        if printout := make():
            self.download(*printout)

    def mend(self, mend: Mend) -> None:
        self.tell(self.work.mend(mend))

    def tell(self, mend: Mend) -> None:
        self.look()
        self.told = self.describe(mend), mend

    def undo(self, mend: Mend) -> None:
        described = self.describe(mend)
        self.work.undo(mend)
        self.look()
        self.told = self.say("mend-undone", what=described), None

    def describe(self, mend: Mend) -> str:
        names = self.report.roll.names
        who = names.get(mend.pupils[0]) if mend.pupils else None
        return self.say(
            f"mend-{mend.kind}",
            name=(mend.names[0] if mend.kind == "rename" and mend.names else who) or "?",
            to=names.get(mend.to) or "?",
            count=len(mend.attempts or mend.pupils),
            file=upload_name(mend.file),
            lesson=lesson_label(mend.lesson or 0),
        )

    def undo_button(self, key: str, mend: Mend, label: str = "") -> Html:
        return button(key, partial(self.undo, mend), sign("undo"), label or self.say("mend-undo"), data_wary=True)

    def notice(self) -> Child:
        if not self.told or self.hidden:
            return None
        sentence, mend = self.told
        close = button("told-close", partial(setattr, self, "told", None), sign("close"), label=self.say("mend-close"))
        line = tag(".g-row", tag("span.g-grow", sentence), self.undo_button("undo", mend) if mend else None, close)
        return components.says(line, "hint", key="told", live=True)


def upload_name(file: str) -> str:
    """Without its folder and its fingerprint."""
    stem, _, ending = file.rpartition("/")[2].rpartition(".")
    return f"{stem.rpartition('-')[0]}.{ending}"


def section(title: str, *children: Child) -> Html:
    return tag("section.g-column.g-section", tag("h2", title), children)


def back(press: Callable[[], object], say: Words) -> Html:
    return button("leave", press, sign("previous"), say("panel-back"), data_focus=True)
