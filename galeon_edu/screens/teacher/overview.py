"""The page to teach from: who needs help, the table of marks, and what can be printed or exported."""

from collections.abc import Callable
from functools import partial

from galeon_edu import paper
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import Mission
from galeon_edu.reports.spreadsheets import as_csv, as_xlsx
from galeon_edu.reports.standing import Standing
from galeon_edu.screens.teacher.answers import Answers
from galeon_edu.screens.teacher.evidence import IdeaEvidence
from galeon_edu.screens.teacher.marks_table import MarksTable
from galeon_edu.screens.teacher.needs import Needs
from galeon_edu.screens.teacher.open_class import OpenClass
from galeon_edu.screens.teacher.paper_day import PaperDay
from galeon_edu.storage.class_work import MOST_IN_UPLOAD
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag, upload


class Overview:
    def __init__(self, group: OpenClass) -> None:
        self.group, self.screen, self.say = group, group.screen, group.say
        self.needs, self.table = Needs(group, self._replay, self._explain), MarksTable(group, self._replay)
        self.answers: tuple[Standing, Answers | IdeaEvidence] | None = None
        self.paper_day: PaperDay | None = None
        self.skipped_open = False

    def look(self) -> bool:
        self.table.look()
        return self.needs.look()

    def close(self) -> None:
        self.answers = self.paper_day = None

    def receive(self, name: str, content: bytes) -> None:
        taken_back = self.group.work.hand_in(name, content)
        self.group.look()
        self.group.told = (self.say("mend-still-taken-back", file=name), taken_back) if taken_back else None

    def _replay(self, pupil: Standing, mission: Mission) -> None:
        sheet = partial(self.group.print, partial(self.needs.sheet, pupil, mission))
        self.answers = pupil, Answers(self.screen, pupil.attempts[mission.id], self.close, sheet)

    def _explain(self, pupil: Standing, idea: str) -> None:
        self.answers = pupil, IdeaEvidence(self.screen, pupil, self.close, idea)

    def _tick_off(self) -> None:
        def done(lesson: int | None) -> None:
            self.table.lesson, self.paper_day = lesson or self.table.lesson, None

        self.paper_day = PaperDay(self.group, self.table.lesson, done)

    def _slips(self) -> paper.Printout | None:
        say, group = self.say, self.group
        slips = [paper.Slip(group.owner(one), one.can_do(say), one.next_step(say)) for one in group.report.pupils]
        return group.printer.slips(slips, say)

    def view(self) -> Html:
        if self.answers:
            return self.answers[1].view(self.group.name(self.answers[0].progress))
        if self.paper_day:
            return self.paper_day.view()
        work = components.says(self.say("report-empty"))
        if self.group.report.pupils:
            work = tag(".g-overview", self.needs.view(), self.table.view())
        return tag(".g-column", self._tools(), self._skipped(), work)

    def _tools(self) -> Html:
        say, group = self.say, self.group

        def tool(key: str, press: Callable[[], object], picture: str, label: str) -> Html:
            return button(key, press if group.report.pupils else None, sign(picture), label)

        def sheet(ending: str, write: Callable[..., bytes]) -> Html:
            def save() -> None:
                group.download(f"{say('report-file')}.{ending}", write(group.report, say))

            return tool(ending, save, "download", ending.upper())

        hide, add = partial(setattr, group, "hidden", not group.hidden), (sign("upload"), say("report-add"))
        troubles = len(group.report.skipped(say))
        toggle = None if group.hidden else partial(setattr, self, "skipped_open", not self.skipped_open)
        return tag(
            ".g-row.g-class-tools",
            button("hide", hide, say("report-hide"), aria_pressed=group.hidden),
            tool("paper-day", self._tick_off, "tick", say("paper-day")),
            tool("slips", partial(group.print, self._slips), "print", say("report-slips")),
            sheet("xlsx", as_xlsx),
            sheet("csv", as_csv),
            upload("hand-in", self.receive, add, accept=".json,.zip", most=MOST_IN_UPLOAD, several=True),
            button("skipped", toggle, say("report-skipped", count=troubles), aria_expanded=self.skipped_open)
            if troubles
            else None,
        )

    def _skipped(self) -> Child:
        say, report = self.say, self.group.report
        damaged = sum(
            bool(rescued) or (isinstance(work, GaleonError) and work.code == "progress-set-aside")
            for _, work, rescued in report.handed_in
        )
        opened = self.skipped_open and not self.group.hidden  # files are named after pupils
        return [
            components.says(say("report-damaged", count=damaged), "hint", key="damaged") if damaged else None,
            [tag("p.g-quiet", tag("b", file), f": {why}") for file, why in report.skipped(say)[:200]]
            if opened
            else None,
        ]
