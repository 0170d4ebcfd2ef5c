"""Practice without end: a fresh mission after each one solved, on a topic that the pupil may choose."""

from functools import partial

from galeon_edu.drawing.art.topics import topic_picture
from galeon_edu.engine.names import one_of
from galeon_edu.missions import Mission, Verdict
from galeon_edu.missions.learner import believe, next_practice, suggested
from galeon_edu.missions.topics import IDEAS, STEERING, TOPIC_OF, TOPICS, practised, topic_practice
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.ui.markup import Child, Html, art, button, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.words.sums import notation


class Practice(Panel):
    """With no `difficulty` or `topic`, a pupil goes on at their own. Unless it `adapts`, all get the same missions."""

    goes_on = True

    def __init__(
        self,
        screen: Screen,
        current: CurrentPupil,
        seed: object,
        difficulty: int | None = None,
        diagnosis: str | None = None,
        *,
        count: int = 0,
        adapts: bool = True,
        topic: object = None,
    ) -> None:
        self.diagnosis = None if diagnosis is None else one_of(diagnosis, IDEAS, "value")
        self.seed, self.count, self.adapts = seed, count, adapts and diagnosis is None
        self._asked = difficulty
        self._asked_topic = (
            TOPIC_OF[self.diagnosis] if self.diagnosis else next((it for it in TOPICS if it == topic), None)
        )
        super().__init__(screen, [], current)

    def _verdicts(self) -> list[Verdict]:
        return [verdict for _, verdict in self.current.file.marks().checked] if self.current.file else []

    def _seat(self) -> None:
        verdicts, self.choosing = self._verdicts(), False
        self.topic: str = self._asked_topic or self._own_topic(verdicts)
        last, level = self._last(verdicts)
        self.difficulty: int = level if self._asked is None else self._asked
        if self.difficulty in range(TOPICS[self.topic].levels + 1, TOPICS[STEERING].levels + 1):
            self.difficulty = TOPICS[self.topic].levels
        unsolved = last and not any(verdict.solved for verdict in verdicts if verdict.mission.id == last.id)
        self.missions = [last if last and unsolved and self.adapts and level == self.difficulty else self._fresh()]
        super()._seat()

    def _own_topic(self, verdicts: list[Verdict]) -> str:
        """The one they were practising, unless they have been at a lesson since."""
        if not (self.adapts and verdicts):
            return STEERING
        going = practised(verdicts[-1].mission)
        topic = going[0] if going else suggested(believe(verdicts), verdicts)
        return topic if self._asked is None or self._asked in range(1, TOPICS[topic].levels + 1) else STEERING

    def _last(self, verdicts: list[Verdict]) -> tuple[Mission | None, int]:
        """Their last mission on this topic, and its level."""
        made = ((verdict.mission, practised(verdict.mission)) for verdict in reversed(verdicts))
        return next(((mission, how[1]) for mission, how in made if how and how[0] == self.topic), (None, 1))

    def _fresh(self) -> Mission:
        seed = f"{self.seed}-{self.count}"
        if not self.adapts:
            return topic_practice(self.topic, seed, self.difficulty, self.diagnosis)
        return next_practice(believe(self._verdicts()), seed, self.difficulty, self.topic)

    def onward(self, difficulty: int | None = None) -> None:
        self.difficulty, self.count, self.choosing = difficulty or self.difficulty, self.count + 1, False
        self.missions = [self._fresh()]
        self.open(0)

    def _take_up(self, topic: str) -> None:
        self.choosing = False
        if topic != self.topic:
            self.topic = topic
            self.onward(self._last(self._verdicts())[1])

    def pips(self) -> Html:
        say, topic = self.say, TOPICS[self.topic]
        levels = (
            button(
                f"level-{level}",
                partial(self.onward, level),
                say("panel-level" if self.topic == STEERING else "topic-level", level=level),
                aria_pressed=level == self.difficulty,
            )
            for level in range(1, topic.levels + 1)
        )
        topics = button(
            "topics",
            partial(setattr, self, "choosing", not self.choosing),
            art(topic_picture(self.topic, notation(say, None))),
            say("topic-choose"),
            kind="g-topic-now",
            aria_expanded=self.choosing,
        )
        return tag(
            ".g-row.g-pips", None if self.diagnosis else topics, levels, role="group", aria_label=say("panel-practice")
        )

    def work(self) -> Child:
        if not (self.choosing and self.file):
            return super().work()
        say, verdicts = self.say, self._verdicts()
        best = suggested(believe(verdicts), verdicts)
        topics = (
            button(
                f"topic-{name}",
                partial(self._take_up, name),
                art(topic_picture(name, notation(say, None))),
                say(f"topic-{name}"),
                tag("small", say("topic-suggested")) if name == best else None,
                kind="g-suggested" * (name == best),
                aria_pressed=name == self.topic,
                data_focus=name == best,
            )
            for name in TOPICS
        )
        return tag(".g-column", tag("h2", say("panel-practice")), tag(".g-topics", topics))
