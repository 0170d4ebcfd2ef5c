"""Playing a story on a stage: play, pause, step both ways, a slider and the speed."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from galeon_edu.drawing import motion
from galeon_edu.drawing.story import Beat, Story
from galeon_edu.ui.markup import Html, button, sign, slider, tag
from galeon_edu.ui.screen import Screen

SPEEDS = {"1×": 1.0, "2×": 2.0, "4×": 4.0, "20×": 20.0, "½×": 0.5}
_DIE_SECONDS, _PENALTY_SECONDS, _NOTE_SECONDS = 0.55, 1.4, 0.3
_LONG_STORY = 25  # beats; a longer one is hurried, so that it ends in about the same time
_LOG_LINES = 60


class Playback:
    def __init__(self, screen: Screen, story: Story, stage: int = 0) -> None:
        self.screen, self.stage = screen, screen.stage(stage)
        self.speed, self.log_open = "1×", False
        self._task: asyncio.Task[None] | None = None
        self.load(story)

    def load(self, story: Story, cheer: bool = False) -> None:
        """Show a story's opening. With `cheer`, stars burst at its end."""
        self.story, self.cheer = story, cheer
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
        if self._task:
            self._task.cancel()
        self.stage.rest()
        self.place, self.playing = max(0, min(place, self.end)), False

    def play(self) -> None:
        self.go_to(0 if self.finished else self.place)
        self._advance(self.end)

    def step(self) -> None:
        self.go_to(self.place + self.playing)
        self._advance(min(self.place + 1, self.end))

    def _advance(self, until: int) -> None:
        if self.screen.moves:
            self.playing = self.place < until
            self._task = self.screen.start(self._run(until))
        else:
            self.place = until

    async def _run(self, until: int) -> None:
        while self.place < until and not self.screen.calm:
            self.screen.refresh()
            await self._act(self.story.beats[self.place], self.beat)
            self.place += 1
        self.place, self.playing = until, False
        if self.finished and self.cheer and not self.screen.calm:
            self.screen.refresh()
            await self.stage.animate(motion.cheering(self.beat.scene), 0.8)

    async def _act(self, before: Beat, beat: Beat) -> None:
        speed = SPEEDS[self.speed] * max(1, min(self.end / _LONG_STORY, 8))
        if beat.step:
            await self.stage.animate(motion.running(before.scene, beat.step), _DIE_SECONDS / speed)
        elif beat.penalty and beat.penalty.lost:
            await self.stage.animate(
                motion.overboard(before.scene, beat.penalty), _PENALTY_SECONDS / SPEEDS[self.speed]
            )
        else:
            await asyncio.sleep(max(_NOTE_SECONDS / speed, 0.03))

    def chart(self, pick: Callable[[str], object] | None = None, **marks: object) -> Html:
        """The stage. `marks` are fields of a scene, to show over the story's own."""
        scene = replace(self.story.beats[self.place].scene, **marks)  # type: ignore[arg-type]
        return self.stage.view(scene, self.screen.say, pick)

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
                lambda: setattr(self, "speed", faster),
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
        return log(lines, self.screen.say("playback-log"), self.log_open, f"log-{self.stage.number}")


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
