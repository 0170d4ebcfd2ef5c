"""The answers behind a pupil's label: those that fit the idea, and those that speak against it."""

from collections.abc import Callable
from functools import partial

from galeon_edu.drawing.rows import route
from galeon_edu.drawing.story import Story
from galeon_edu.engine.dice import Dice
from galeon_edu.missions import DIAGNOSES, Mission, diagnosis_advice, diagnosis_name
from galeon_edu.missions.learner import Clue
from galeon_edu.missions.topics import IDEAS
from galeon_edu.reports.standing import Standing
from galeon_edu.screens.teacher.answers import Answers
from galeon_edu.ui.components import worded
from galeon_edu.ui.markup import Child, Html, button, picture, sign, tag
from galeon_edu.ui.screen import Screen

MOST_SHOWN = 12
VERY_LIKELY = 0.9


class IdeaEvidence:
    """For a pupil who has an idea. It shows their work as it stood when it was opened."""

    def __init__(self, screen: Screen, pupil: Standing, close: Callable[[], object], idea: str | None = None) -> None:
        idea = idea or pupil.idea
        assert idea
        self.screen, self.say, self.pupil, self.idea, self.close = screen, screen.say, pupil, idea, close
        self.answers: Answers | None = None

    def _replay(self, mission: Mission) -> None:
        self.answers = Answers(self.screen, self.pupil.attempts[mission.id], partial(setattr, self, "answers", None))

    def view(self, name: str) -> Html:
        if self.answers:
            return self.answers.view(name)
        say, idea, belief = self.say, self.idea, self.pupil.belief
        clues = belief.behind(idea)[::-1]
        fitting = [clue for clue in clues if idea in clue.meant]
        against = [clue for clue in clues if idea not in clue.meant]
        sure = say("evidence-sure", sure="high" if belief.chance(idea) >= VERY_LIKELY and len(fitting) > 1 else "fair")
        shown = [*fitting[: MOST_SHOWN * 2 // 3], *against][:MOST_SHOWN]
        return tag(
            ".g-column.g-panel",
            tag(
                ".g-row",
                button("leave", self.close, sign("previous"), say("panel-back"), data_focus=True),
                tag("h2", f"{name}: {diagnosis_name(idea, say)}"),
            ),
            tag("p", tag("b", sure), " ", say("evidence-count", fitting=len(fitting), against=len(against))),
            tag(
                "p.g-quiet",
                say("evidence-ask" if idea in DIAGNOSES else "evidence-ask-aloud"),
                " ",
                diagnosis_advice(idea, say),
            ),
            tag(".g-clues", (self._card(number, clue) for number, clue in enumerate(shown, 1))),
            data_id="evidence",
        )

    def _card(self, number: int, clue: Clue) -> Html:
        say, mission, meant = self.say, clue.verdict.mission, clue.meant.get(self.idea)
        others = "; ".join(diagnosis_name(idea, say) for idea in clue.meant if idea != self.idea and idea in IDEAS)
        told = "evidence-against" if meant is None else "evidence-also" if others else "evidence-fits"
        given = say("evidence-given")
        if mission.kind.order is not None or mission.kind.takes == "number":  # the picture does not show it
            given += f": {clue.verdict.spelt(say)}"
        return tag(
            ".g-column.g-card",
            tag(
                ".g-row",
                tag("h3.g-grow", mission.title(say)),
                button(f"replay-{number}", partial(self._replay, mission), say("evidence-replay")),
            ),
            tag(
                ".g-voyages",
                _voyage(given, clue.verdict.story(say)),
                None if meant is None else self._meant(clue, meant),
            ),
            tag("p", say(told, ideas=others)),
            class_="g-right" if meant is None else "g-hint",
        )

    def _meant(self, clue: Clue, meant: Dice) -> Child:
        say, verdict = self.say, clue.verdict
        if self.idea in DIAGNOSES:
            return _voyage(say("evidence-meant"), verdict.mission.kind.tell(meant, say))
        if sums := verdict.sums(self.idea, say):
            lines = (
                [tag("p.g-quiet", say(f"evidence-sum-{key}")), tag("p", tag("b", worded(it)))]
                for key, it in sums.items()
            )
            return tag("div", lines)
        return tag("div", tag("p.g-quiet", worded(verdict.mission.task(say))), tag("p", worded(verdict.sentence(say))))


def _voyage(caption: str, story: Story | None) -> Child:
    if not story:
        return None
    return tag("figure", tag("figcaption.g-quiet", caption), picture(route(story), story.ending))
