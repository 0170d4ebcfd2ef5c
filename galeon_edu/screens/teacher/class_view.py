"""Who needs help and with what, and pupils against missions. It follows its folder as the files change."""

import hashlib
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from secrets import randbelow
from typing import Protocol

from galeon_edu import paper
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.names import slug
from galeon_edu.files.text import MEGABYTE, MOST_BYTES, write_atomically
from galeon_edu.missions import Mission, diagnosis_advice, diagnosis_name
from galeon_edu.paper.pupils import MOST_PUPILS
from galeon_edu.reports.collecting import Collector
from galeon_edu.reports.spreadsheets import as_csv, as_xlsx
from galeon_edu.reports.standing import Report, Standing
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.screens.teacher.answers import Answers
from galeon_edu.screens.teacher.evidence import IdeaEvidence
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag, upload
from galeon_edu.ui.screen import Screen
from galeon_edu.words import Words

LOOK_SECONDS = 2.0
_MOST_COLUMNS = 24


class Printer(Protocol):
    """`paper`, or a host's own way to print, which then gives no file."""

    def diagnosis_sheets(
        self, diagnosis: str, pupils: list[paper.Owner], say: Words, seed: int
    ) -> paper.Printout | None: ...

    def slips(self, pupils: list[paper.Slip], say: Words) -> paper.Printout | None: ...


class ClassView:
    """A folder that does not exist yet is an empty class."""

    def __init__(self, screen: Screen, folder: Path, printer: Printer = paper) -> None:
        self.printer = printer
        self.screen, self.say, self.collector = screen, screen.say, Collector(folder)
        self.report = Report([])
        self.lesson: int | None = None  # None follows the latest attempt
        self.hidden = self.skipped_open = False
        self.answers: tuple[Standing, Answers | IdeaEvidence] | None = None
        self.look()
        screen.watch(LOOK_SECONDS, self.look)

    def look(self) -> bool:
        """Read what has changed, and say whether anything has."""
        found = self.collector.collect() if self.collector.folder.exists() else []
        if found == self.report.handed_in:
            return False
        self.report = Report(found, self.report, self.say.lang)
        return True

    def _receive(self, name: str, content: bytes) -> None:
        """The file's name carries its fingerprint, so two different `Ola.json` are both kept."""
        if len(content) > MOST_BYTES:
            raise GaleonError("file-too-big", megabytes=MOST_BYTES // MEGABYTE).at("file", name)
        stem, _, ending = name.rpartition(".")
        kept = f"{slug(stem, 'file')}-{hashlib.sha256(content).hexdigest()[:8]}.{slug(ending, 'json')}"
        write_atomically(self.collector.folder / "handed-in" / kept, content)
        self.look()

    @property
    def pupils(self) -> list[Standing]:
        """With names hidden, the alphabet must not give them away."""
        return sorted(self.report.pupils, key=lambda pupil: pupil.progress.id) if self.hidden else self.report.pupils

    def _name(self, pupil: Standing) -> str:
        if not self.hidden:
            return pupil.progress.pupil
        return self.say(
            "report-anonymous", number=[other.progress.id for other in self.pupils].index(pupil.progress.id) + 1
        )

    def _badge(self, pupil: Standing) -> Html:
        return tag(
            "span.g-badge",
            None if self.hidden or not pupil.progress.picture else face(pupil.progress.picture),
            self._name(pupil),
        )

    def _open(self, pupil: Standing, mission: Mission) -> None:
        self.answers = pupil, Answers(self.screen, pupil.attempts[mission.id], partial(setattr, self, "answers", None))

    def _explain(self, pupil: Standing) -> None:
        self.answers = pupil, IdeaEvidence(self.screen, pupil, partial(setattr, self, "answers", None))

    def _print(self, make: Callable[[], paper.Printout | None]) -> None:
        if printout := make():
            self.screen.download(*printout)

    def _practice(self, idea: str, group: list[Standing]) -> paper.Printout | None:
        return self.printer.diagnosis_sheets(
            idea, [_owner(pupil) for pupil in group[:MOST_PUPILS]], self.say, randbelow(10**9)
        )

    def _slips(self) -> paper.Printout | None:
        return self.printer.slips(
            [
                paper.Slip(_owner(pupil), pupil.can_do(self.say), pupil.next_step(self.say))
                for pupil in self.report.pupils
            ],
            self.say,
        )

    def view(self) -> Html:
        if self.answers:
            return self.answers[1].view(self._name(self.answers[0]))
        work = [self._help(), self._table()] if self.report.pupils else components.says(self.say("report-empty"))
        return tag(".g-column.g-panel", self._tools(), work, self._skipped(), data_id="class-view")

    def _tools(self) -> Html:
        say, anyone = self.say, bool(self.report.pupils)

        def sheet(ending: str, write: Callable[..., bytes]) -> Html:
            def save() -> None:
                self.screen.download(f"{say('report-file')}.{ending}", write(self.report, say))

            return button(ending, save if anyone else None, sign("download"), ending.upper())

        return tag(
            ".g-row",
            button(
                "hide", partial(setattr, self, "hidden", not self.hidden), say("report-hide"), aria_pressed=self.hidden
            ),
            button("slips", partial(self._print, self._slips) if anyone else None, sign("print"), say("report-slips")),
            sheet("xlsx", as_xlsx),
            sheet("csv", as_csv),
            upload(
                "hand-in",
                self._receive,
                sign("upload"),
                say("report-add"),
                accept=".json,.zip",
                most=MOST_BYTES,
                several=True,
            ),
            self.screen.comforts(),
        )

    def _help(self) -> Html:
        say, cards = self.say, list[Child]()
        stuck = [
            button(
                f"stuck-{number}",
                partial(self._open, pupil, mission),
                self._badge(pupil),
                tag("span.g-quiet", self._stumbling_block(pupil, mission)),
            )
            for number, pupil in enumerate(self.pupils, 1)
            if (mission := pupil.stuck_on)
        ]
        if stuck:
            cards.append(
                tag(".g-column.g-card.g-wrong", tag("h3", say("report-stuck", count=len(stuck))), tag(".g-row", stuck))
            )
        for idea, group in self.report.groups().items():
            practice = partial(self._print, partial(self._practice, idea, group))
            members = (
                button(f"why-{number}", partial(self._explain, pupil), self._badge(pupil), title=say("evidence-open"))
                for number, pupil in enumerate(self.pupils, 1)
                if pupil.idea == idea
            )
            card = [
                tag("h3", f"{diagnosis_name(idea, say)} ({len(group)})"),
                tag(".g-row", members),
                tag("p.g-quiet", diagnosis_advice(idea, say)),
                tag(".g-row", button(f"practice-{idea}", practice, sign("print"), say("report-practice"))),
            ]
            cards.append(tag(".g-column.g-card.g-hint", card))
        return tag(".g-needs", cards or components.says(say("report-all-well"), "right"), data_id="needs")

    def _stumbling_block(self, pupil: Standing, mission: Mission) -> str:
        fits = Counter(idea for _, verdict in pupil.attempts[mission.id] for idea in verdict.diagnoses)
        ideas = [diagnosis_name(idea, self.say) for idea, _ in fits.most_common(1)]
        return " · ".join([mission.title(self.say), *ideas])

    def _table(self) -> Child:
        say, lessons = self.say, self.report.missions()
        last = [pupil.marks.checked[-1] for pupil in self.pupils if pupil.marks.checked]
        newest = max(last, key=lambda checked: checked[0].at)[1].mission.lesson or 0 if last else 0
        lesson = self.lesson if self.lesson is not None and self.lesson in lessons else newest
        tabs = [
            button(
                f"lesson-{number}",
                partial(setattr, self, "lesson", number),
                say("report-lesson", number=number),
                aria_pressed=number == lesson,
            )
            for number in lessons
        ]
        missions = lessons.get(lesson, [])
        if len(missions) > _MOST_COLUMNS:  # practice gives every pupil missions of their own
            missions = sorted(
                missions, key=lambda mission: -sum(mission.id in pupil.attempts for pupil in self.pupils)
            )[:_MOST_COLUMNS]
        heads = [
            tag("th", tag("b", number), tag("span", mission.title(say)), scope="col")
            for number, mission in enumerate(missions, 1)
        ]
        rows = (
            tag(
                "tr",
                tag("th", self._badge(pupil), scope="row"),
                (tag("td", self._mark(number, pupil, mission)) for mission in missions),
                tag("td", sum(pupil.marks.stars.get(mission.id, 0) for mission in lessons.get(lesson, []))),
            )
            for number, pupil in enumerate(self.pupils, 1)
        )
        head = tag(
            "tr",
            tag("th", say("report-head-pupil"), scope="col"),
            heads,
            tag("th", say("report-head-stars"), scope="col"),
        )
        table = tag("table.g-table.g-marks", tag("thead", head), tag("tbody", rows))
        return [
            tag(".g-row", tabs, tag("p.g-quiet", say("report-legend"))),
            tag(".g-scroll", table, tabindex=0, role="region", aria_label=say("report-sheet-marks")),
        ]

    def _mark(self, number: int, pupil: Standing, mission: Mission) -> Html | None:
        if mission.id not in pupil.attempts:
            return None
        best, tries = pupil.marks.stars[mission.id], len(pupil.attempts[mission.id])
        label = self.say("report-mark", stars=self.say("panel-stars", count=best), count=tries)
        shown = "★" * best or "✕"
        return button(
            f"mark-{number}-{mission.id}",
            partial(self._open, pupil, mission),
            shown,
            tag("small", tries),
            label=label,
            kind="g-right" if best else "g-wrong",
        )

    def _skipped(self) -> Child:
        skipped = self.report.skipped(self.say)
        if not skipped:
            return None
        toggle = partial(setattr, self, "skipped_open", not self.skipped_open)
        opened = self.skipped_open and not self.hidden  # files are named after pupils
        lines = [tag("p.g-quiet", tag("b", file), f": {why}") for file, why in skipped[:200]] if opened else None
        return [
            tag(
                ".g-row",
                button(
                    "skipped",
                    None if self.hidden else toggle,
                    self.say("report-skipped", count=len(skipped)),
                    aria_expanded=opened,
                ),
            ),
            lines,
        ]

    def still(self) -> tuple[str, str]:
        return "", self.say("report-pupils", count=len(self.report.pupils))


def _owner(pupil: Standing) -> paper.Owner:
    return paper.Owner(pupil.progress.pupil, pupil.progress.picture)
