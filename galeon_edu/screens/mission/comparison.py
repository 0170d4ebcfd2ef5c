"""Two voyages side by side: what the ship did, and what the pupil may have had in mind."""

from collections.abc import Callable

from galeon_edu.drawing.story import Story
from galeon_edu.screens.board.board import running_order
from galeon_edu.ui import components
from galeon_edu.ui.hearing import speaker
from galeon_edu.ui.markup import Html, button, sign, tag
from galeon_edu.ui.playback import Playback
from galeon_edu.ui.screen import Screen


class Comparison:
    def __init__(self, screen: Screen, done: Story, meant: Story, close: Callable[[], object]) -> None:
        self.screen, self.close = screen, close
        self.playbacks = {"done": Playback(screen, done, 0), "meant": Playback(screen, meant, 1)}
        self._play()

    def _play(self) -> None:
        for playback in self.playbacks.values():
            playback.go_to(0)
            playback.play()

    def _step(self) -> None:
        over = all(playback.finished for playback in self.playbacks.values())
        for playback in self.playbacks.values():
            playback.go_to(0) if over else playback.step()

    def view(self, question: str) -> Html:
        say = self.screen.say
        sides = (
            tag(
                ".g-column",
                tag("h3.g-centre", say(f"panel-{name}")),
                playback.chart(),
                running_order(playback),
                playback.log(),
            )
            for name, playback in self.playbacks.items()
        )
        buttons = [
            button("play", self._play, sign("play"), label=say("playback-play")),
            button("step", self._step, sign("forward"), label=say("playback-step")),
            button("leave", self.close, sign("previous"), say("panel-back"), kind="g-main", data_focus=True),
        ]
        asked = components.says(question, "hint", speaker=speaker(say, question, "question"))
        top = tag(".g-row", tag(".g-sentence", asked), buttons)
        return tag(".g-column", top, tag(".g-sides", sides), data_id="comparison")
