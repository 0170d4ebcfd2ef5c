"""Who needs help now, and which wrong ideas keep coming back, each with a sheet to print."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from secrets import randbelow

from galeon_edu import paper
from galeon_edu.missions import Mission, diagnosis_advice, diagnosis_name
from galeon_edu.missions.diagnoses import IDEA_OF
from galeon_edu.missions.topics import IDEAS
from galeon_edu.paper.pupils import MOST_PUPILS
from galeon_edu.reports.standing import Standing
from galeon_edu.reports.stuck import Stuck, stuck
from galeon_edu.screens.teacher.open_class import OpenClass
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag


class Needs:
    def __init__(
        self,
        group: OpenClass,
        replay: Callable[[Standing, Mission], object],
        explain: Callable[[Standing, str], object],
    ) -> None:
        self.group, self.say, self.replay, self.explain = group, group.say, replay, explain
        self.stuck: dict[str, Stuck] = {}
        self.look()

    def look(self) -> bool:
        """Time alone changes it too."""
        before, age = self.stuck, self.group.work.age
        found = ((pupil.progress.id, stuck(pupil.marks.checked, age)) for pupil in self.group.report.pupils)
        self.stuck = {pupil: how._replace(seconds=how.seconds // 60 * 60) for pupil, how in found if how}
        return before != self.stuck

    def sheet(self, pupil: Standing, mission: Mission) -> paper.Printout | None:
        """Against their idea if one is known, and otherwise more of the same mission."""
        fitting = self._fitting(pupil, mission) or ""
        idea = IDEA_OF.get(fitting, fitting)
        idea = idea if idea in pupil.ideas else pupil.idea or idea
        if idea in IDEAS:
            return self._practice(idea, [pupil])
        return self.group.printer.mission_sheets([mission], [self.group.owner(pupil)], self.say)

    def _fitting(self, pupil: Standing, mission: Mission) -> str | None:
        fits = Counter(idea for _, verdict in pupil.attempts[mission.id] for idea in verdict.diagnoses or verdict.ideas)
        fits = Counter({idea: count for idea, count in fits.items() if idea in IDEA_OF or idea in IDEAS})
        return max(fits, key=fits.__getitem__, default=None)

    def _practice(self, idea: str, pupils: list[Standing]) -> paper.Printout | None:
        owners = [self.group.owner(pupil) for pupil in pupils[:MOST_PUPILS]]
        return self.group.printer.diagnosis_sheets(idea, owners, self.say, randbelow(10**9))

    def view(self) -> Html:
        say, numbered = self.say, list(enumerate(self.group.pupils, 1))
        rows = [
            self._row(number, pupil, how) for number, pupil in numbered if (how := self.stuck.get(pupil.progress.id))
        ]
        cards: list[Child] = []
        if rows:
            cards.append(tag(".g-column.g-card.g-wrong", tag("h3", say("report-stuck", count=len(rows))), rows))
        for idea, pupils in self.group.report.groups().items():
            members = (
                button(
                    f"why-{n}" if idea == one.idea else f"why-{n}-{idea}",
                    partial(self.explain, one, idea),
                    self.group.badge(one.progress),
                    title=say("evidence-open"),
                )
                for n, one in numbered
                if idea in one.ideas
            )
            practice = partial(self.group.print, partial(self._practice, idea, pupils))
            card = [
                tag("h3", f"{diagnosis_name(idea, say)} ({len(pupils)})"),
                tag(".g-row", members),
                tag("p.g-quiet", diagnosis_advice(idea, say)),
                tag(".g-row", button(f"practice-{idea}", practice, sign("print"), say("report-practice"))),
            ]
            cards.append(tag(".g-column.g-card.g-hint", card))
        return tag(".g-needs", cards or components.says(say("report-all-well"), "right"), data_id="needs")

    def _row(self, number: int, pupil: Standing, how: Stuck) -> Html:
        say, idea = self.say, self._fitting(pupil, how.mission)
        failures = say("report-failures", count=len(how.failures), minutes=int(how.seconds // 60))
        named = (
            diagnosis_name(idea, say) if idea and idea not in pupil.ideas else None
        )  # their own idea has its card below
        lines = [how.mission.title(say), failures, named]
        return tag(
            ".g-stuck",
            button(
                f"stuck-{number}",
                partial(self.replay, pupil, how.mission),
                self.group.badge(pupil.progress),
                tag("span.g-quiet", " · ".join(filter(None, lines))),
            ),
            button(
                f"sheet-{number}",
                partial(self.group.print, partial(self.sheet, pupil, how.mission)),
                sign("print"),
                label=say("report-sheet-for", name=self.group.name(pupil.progress)),
            ),
        )
