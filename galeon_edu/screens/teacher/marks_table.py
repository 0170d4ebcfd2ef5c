"""Pupils against one lesson's missions. A big class stands in two halves, so that all of it is in sight."""

from collections.abc import Callable
from functools import partial

from galeon_edu.missions import Mission, lesson_missions
from galeon_edu.missions.voyages import ROUTE, in_order, lesson_called, lesson_label
from galeon_edu.reports.standing import Standing
from galeon_edu.reports.stuck import way
from galeon_edu.screens.teacher.open_class import OpenClass
from galeon_edu.ui.markup import Child, Html, button, tag

MOST_ROWS = 15  # in one half


class MarksTable:
    """It stays on its lesson until the teacher picks another. Lesson 0 is everything from outside the course."""

    def __init__(self, group: OpenClass, replay: Callable[[Standing, Mission], object]) -> None:
        self.group, self.say, self.replay = group, group.say, replay
        self.lesson: int | None = None
        self.look()

    def look(self) -> None:
        """It begins with the lesson that most pupils answered last."""
        if self.lesson is None and (latest := [one.latest.lesson or 0 for one in self.group.pupils if one.latest]):
            self.lesson = max(latest, key=lambda lesson: (latest.count(lesson), lesson))

    def view(self) -> Html:
        say, report = self.say, self.group.report
        lesson = ROUTE[0] if self.lesson is None else self.lesson
        begun = {lesson, *report.missions(), *(number for pupil in report.pupils for number in pupil.on_paper)}
        tabs = [
            button(
                f"lesson-{number}",
                partial(setattr, self, "lesson", number),
                lesson_called(number, say) if number in (0, lesson) else lesson_label(number),
                title=lesson_called(number, say),
                aria_pressed=number == lesson,
            )
            for number in in_order(begun)
        ]
        missions = list(lesson_missions(lesson)) if lesson else report.own_missions()
        rows = [self._row(number, pupil, lesson, missions) for number, pupil in enumerate(self.group.pupils, 1)]
        half = (len(rows) + 1) // 2
        head = self._head(lesson, missions)
        tables = [
            tag("table.g-table.g-marks", tag("thead", head), tag("tbody", part))
            for part in ([rows[:half], rows[half:]] if len(rows) > MOST_ROWS else [rows])
        ]
        titles = [tag("span", tag("b", number), f" {one.title(say)} ") for number, one in enumerate(missions, 1)]
        return tag(
            ".g-column",
            tag(".g-row", tabs, tag("p.g-quiet.g-grow.g-legend", say("report-legend"))),
            tag(".g-halves", tables, tabindex=0, role="region", aria_label=say("report-sheet-marks")),
            tag("p.g-quiet.g-titles", titles),
        )

    def _head(self, lesson: int, missions: list[Mission]) -> Html:
        say = self.say
        return tag(
            "tr",
            tag("th", say("report-head-pupil"), scope="col"),
            [tag("th", number, title=one.title(say), scope="col") for number, one in enumerate(missions, 1)],
            None if lesson else tag("th", say("class-practice"), scope="col"),
            tag("th", "★", aria_label=say("report-head-stars"), scope="col"),
        )

    def _row(self, number: int, pupil: Standing, lesson: int, missions: list[Mission]) -> Html:
        practice = [] if lesson else pupil.practice
        paper = tag("span.g-paper", "✓", title=self.say("report-on-paper")) if lesson in pupil.on_paper else None
        return tag(
            "tr",
            tag("th", tag("div", self.group.badge(pupil.progress), paper), scope="row"),
            (tag("td", self._mark(number, pupil, mission)) for mission in missions),
            None if lesson else tag("td", self._practice(number, pupil, practice)),
            tag("td", sum(pupil.marks.stars.get(mission.id, 0) for mission in (*missions, *practice))),
        )

    def _practice(self, number: int, pupil: Standing, missions: list[Mission]) -> Child:
        if not missions:
            return None
        unsolved = [mission for mission in missions if not pupil.marks.stars[mission.id]]
        solved = self.say("class-solved", count=len(missions) - len(unsolved), most=len(missions))
        return button(f"mark-{number}-practice", partial(self.replay, pupil, (unsolved or missions)[-1]), solved)

    def _mark(self, number: int, pupil: Standing, mission: Mission) -> Child:
        if not (attempts := pupil.attempts.get(mission.id)):
            return None
        say, best, how = self.say, pupil.marks.stars[mission.id], way(attempts)
        told = say("report-mark", stars=say("panel-stars", count=best), way=say(f"report-{how}"), count=len(attempts))
        return button(
            f"mark-{number}-{mission.id}",
            partial(self.replay, pupil, mission),
            tag("span", "?" if how == "by-elimination" else "★" * best or "✕"),
            None if how == "at-once" else tag("small", len(attempts)),
            label=f"{mission.title(say)}: {told}",
            kind=f"g-{how}",
        )
