"""Playing a story on a stage: play, pause, step both ways, a slider and the speed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from galeon_edu.drawing import motion
from galeon_edu.drawing.hold import HoldScene
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.story import Beat, Story
from galeon_edu.drawing.timeline import Act, Timeline, resting
from galeon_edu.ui.hearing import step_sound
from galeon_edu.ui.markup import Html, button, sign, slider, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.ui.stage import stage

SPEEDS = {"1×": 1.0, "2×": 2.0, "4×": 4.0, "20×": 20.0, "½×": 0.5}
_DIE_SECONDS, _PENALTY_SECONDS, _NOTE_SECONDS, _CHEER_SECONDS = 0.55, 1.4, 0.3, 0.8
_LONG_STORY = 25  # beats; a longer one is hurried, so that it ends in about the same time
_LOG_LINES = 60


class Playback:
    def __init__(self, screen: Screen, story: Story, board: int = 0) -> None:
        self.screen, self.board = screen, board
        self.speed, self.log_open = "1×", False
        self.load(story)

    def load(self, story: Story, cheer: bool = False) -> None:
        """Show a story's opening. With `cheer`, stars burst at its end."""
        if self.screen.dressed(story.last.scene) is not story.last.scene:
            beats = tuple(beat._replace(scene=self.screen.dressed(beat.scene)) for beat in story.beats)
            story = replace(story, beats=beats)
        self.story, self.cheer = story, cheer
        self.seen = False  # whether its end has been reached
        self.go_to(0)

    @property
    def end(self) -> int:
        return len(self.story.beats) - 1

    @property
    def beat(self) -> Beat:
        """The beat being played, or else the last one played. A voyage that has ended well leaves nothing lit."""
        beat = self.story.beats[self.place + self.playing]
        return beat._replace(slot=None, line=None) if self.finished and beat.step and not beat.step.fault else beat

    @property
    def finished(self) -> bool:
        return self.place == self.end

    def go_to(self, place: int) -> None:
        self.timeline: Timeline | None = None
        self.place, self.playing = max(0, min(place, self.end)), False
        self.seen |= self.finished

    def play(self) -> None:
        self.go_to(0 if self.finished else self.place)
        self.advance(self.end)

    def step(self) -> None:
        self.go_to(self.place + self.playing)
        self.advance(min(self.place + 1, self.end))

    def advance(self, until: int) -> None:
        first = self.place
        if not self.screen.moves or first == until:
            self.go_to(until)
            return
        length = until - first + (self.cheer and until == self.end)

        def cue(done: int) -> None:
            timeline = self.timeline
            self.go_to(min(first + done, until))
            self.timeline, self.playing = timeline if done < length else None, self.place < until

        self.playing = True
        self.timeline = Timeline(length, lambda place: self._act(first + place + 1), cue, SPEEDS[self.speed])

    def _act(self, place: int) -> Act:
        """What leads to this beat; past the last, the cheer."""
        before = self.story.beats[place - 1].scene
        if isinstance(before, HoldScene):
            return before.leading_to(self.story.beats[place].scene if place <= self.end else None, self._hurry)
        return (
            self._leading_to(place, before)
            if place <= self.end
            else Act(before, motion.cheering(before), _CHEER_SECONDS)
        )

    @property
    def _hurry(self) -> float:
        return max(1, min(self.end / _LONG_STORY, 8))

    def _leading_to(self, place: int, before: Scene) -> Act:
        beat, hurry = self.story.beats[place], self._hurry
        if beat.step:
            return Act(before, motion.running(before, beat.step), _DIE_SECONDS / hurry, step_sound(beat.step))
        if beat.penalty and beat.penalty.lost:
            return Act(before, motion.overboard(before, beat.penalty), _PENALTY_SECONDS, "splash")
        traded = beat.coins != self.story.beats[place - 1].coins
        return Act(before, resting(before.pieces()), _NOTE_SECONDS / hurry, "coins" * traded)

    def set_speed(self, speed: str) -> None:
        self.speed = speed
        if self.timeline:
            self.timeline.rate = SPEEDS[speed]

    def chart(self, pick: Callable[[str], object] | None = None) -> Html:
        return stage(
            self.story.beats[self.place].scene, self.screen.say, pick, timeline=self.timeline, number=self.board
        )

    def controls(self) -> Html:
        say, can_play = self.screen.say, self.end > 0

        def control(name: str, picture: str, press: Callable[[], object], able: bool = True, label: str = "") -> Html:
            return button(name, press if able else None, sign(picture), label=say(f"playback-{label or name}"))

        speeds = list(SPEEDS)
        faster = speeds[(speeds.index(self.speed) + 1) % len(speeds)]
        toggle = "pause" if self.playing else "play"
        return tag(
            ".g-row",
            control("reset", "again", lambda: self.go_to(0), self.place > 0 or self.playing),
            control("back", "back", lambda: self.go_to(self.place - 1), self.place > 0),
            control("play", toggle, (lambda: self.go_to(self.place)) if self.playing else self.play, can_play, toggle),
            control("step", "forward", self.step, not self.finished),
            slider("place", self.place, self.end, self.go_to, say("playback-place"), self.beat.text),
            button(
                "speed",
                partial(self.set_speed, faster),
                self.speed,
                label=say("playback-speed", speed=self.speed),
            ),
            button(
                "log",
                lambda: setattr(self, "log_open", not self.log_open),
                sign("log"),
                label=say("playback-log"),
                aria_pressed=self.log_open,
            ),
            role="group",
            aria_label=say("playback-controls"),
        )

    def log(self) -> Html:
        """The story so far. A screen reader always hears it; others can open it."""
        first = max(0, self.place + 1 - _LOG_LINES) if self.playing or not self.log_open else 0
        lines = {f"{place}": self.story.beats[place].text for place in range(first, self.place + 1)}
        if self.finished and self.end and not self.beat.scene.fault:
            lines["end"] = self.story.ending
        return log(lines, self.screen.say("playback-log"), self.log_open, f"log-{self.board}")


def log(lines: dict[str, str], label: str, seen: bool, key: str = "story") -> Html:
    """A live log. Each line keeps its key, so that only new lines are read out."""
    return tag(
        ".g-log",
        (tag("p", text, data_id=f"{key}-{name}") for name, text in lines.items()),
        class_=None if seen else "g-unseen",
        role="log",
        aria_label=label,
        data_id=key,
        data_follow="end" if seen else None,
        tabindex=0 if seen else None,
    )
