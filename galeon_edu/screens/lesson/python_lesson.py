"""A Python lesson outside a notebook: step by step, a little prose and then one program or question."""

from functools import partial

from galeon_edu.drawing.art.people import delta
from galeon_edu.missions import Mission, lesson_missions
from galeon_edu.missions.kinds.bot import Bot
from galeon_edu.screens.lesson.example import Example, OwnFunction
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.mission.entries import PythonEntry
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.storage.lesson_pages import PageStep, lesson_steps
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, sign, tag
from galeon_edu.ui.screen import Screen


class PythonLesson(Panel):
    """`start` is the key of a step. Without it a pupil begins after the last mission that they solved in a row.

    In place of a `lesson` of the course there may be bare missions, a step each.
    """

    def __init__(self, screen: Screen, lesson: int | list[Mission], current: CurrentPupil, start: str = "") -> None:
        number, missions = (lesson, lesson_missions(lesson)) if isinstance(lesson, int) else (None, lesson)
        self.steps = (
            lesson_steps(number, screen.say.lang) if number else [PageStep(each.id, "", True) for each in missions]
        )
        self._start = next((at for at, step in enumerate(self.steps) if step.key == start), None)
        self.example: Example | None = None
        super().__init__(screen, missions, current, number)

    @property
    def step(self) -> PageStep | None:
        """None at the lesson's end."""
        return self.steps[self.at] if self.at < len(self.steps) else None

    @property
    def at_start(self) -> bool:
        return self.at == 0 or not self.file

    def _seat(self) -> None:
        super()._seat()  # it opens the first unsolved mission
        if not self.file:
            return
        at = self.at
        while at and not self.steps[at - 1].mission:
            at -= 1
        self.turn_to(at if self._start is None else self._start)
        self._start = None

    def open(self, place: int) -> None:
        keys = [step.key for step in self.steps]
        self.turn_to(keys.index(self.missions[place].id) if place < len(self.missions) else len(keys))

    def onward(self) -> None:
        self.turn_to(self.at + 1)

    def turn_to(self, at: int) -> None:
        self.at, self.example = at, None
        step, drafts = self.step, self.drafts
        super().open(self._place_of(step))
        if not (step and drafts):
            return
        draft, keep = drafts.get(step.key), partial(drafts.keep, step.key)
        if step.example is not None:
            self.example = Example(self.screen, step, draft, keep, self.onward, self._own_function(step.example))
        elif self.task and isinstance(self.task.entry, PythonEntry):
            self.task.entry.take_up(draft, keep)

    def _place_of(self, step: PageStep | None) -> int:
        """Among the missions; past the last for a step that is none."""
        ids = [mission.id for mission in self.missions]
        return ids.index(step.key) if step and step.mission else len(ids)

    def _own_function(self, program: str) -> OwnFunction | None:
        for number, mission in enumerate(self.missions, 1):
            if isinstance(mission.kind, Bot):
                name = mission.kind.in_language(mission.kind.wanted, self.say)
                if f"def {name}(" in program:
                    return OwnFunction(name, number, self._written(mission))
        return None

    def _written(self, mission: Mission) -> str:
        draft = self.drafts.get(mission.id) if self.drafts else None
        written = self._answers.get(mission.id) if draft is None else draft
        return written or mission.kind.in_language(mission.starter, self.say)

    def pips(self) -> Html:
        def pip(at: int, step: PageStep) -> Html:
            if step.mission:
                return self.pip(self._place_of(step))
            kind, picture = ("read", "log") if step.example is None else ("example", "play")
            return button(
                f"step-{at + 1}",
                partial(self.turn_to, at),
                sign(picture),
                label=self.say(f"step-{kind}", number=at + 1),
                kind="g-pip g-aside",
                aria_current=at == self.at,
            )

        pips = map(pip, range(len(self.steps)), self.steps)
        return tag(".g-row.g-pips", pips, role="group", aria_label=self.say("step-all"))

    def work(self) -> Child:
        say, step = self.say, self.step
        if not (self.file and step):
            return super().work()
        pictured = step.prose.rpartition("<p ")[2].startswith('class="g-plate"') and step.prose.endswith(
            "</span></p>\n"
        )
        prose = step.prose and tag(".g-prose" + ".g-pictured" * pictured, Html(step.prose), data_id=f"prose-{step.key}")
        unsaved = self.drafts and self.drafts.unsaved
        warning = unsaved and components.says(
            say("program-unsaved", why=say.explain(unsaved)), "wrong", key="draft-unsaved", live=True
        )
        bench = self.example or self.task
        onward = button("next", self.onward, say("panel-next"), sign("next"), kind="g-go", data_wary=True)
        return tag(
            ".g-column.g-step",
            None if bench else art(delta()),
            prose or None,
            warning or None,
            bench.view() if bench else tag(".g-row.g-centre", onward),
            class_=None if bench else "g-reading",
            data_id=f"lesson-step-{self._pupil}-{step.key}",
            tabindex=-1,
            data_focus=True,
            data_top=True,
        )
