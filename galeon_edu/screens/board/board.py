"""The board: one voyage to watch, with a tray to change its order."""

from galeon_edu.drawing.rows import route
from galeon_edu.drawing.story import Story, tell_order
from galeon_edu.drawing.svg import svg
from galeon_edu.screens.board.tray import Tray
from galeon_edu.ui import components
from galeon_edu.ui.hearing import speaker
from galeon_edu.ui.markup import Child, Html, button, sign, tag
from galeon_edu.ui.playback import Playback
from galeon_edu.ui.screen import Screen


class Board:
    """Plays a story. `more` is shown under it once it has ended."""

    def __init__(self, screen: Screen, story: Story, more: Child = None) -> None:
        self.screen, self.story, self.more = screen, story, more
        self.playback = Playback(screen, story)
        self.playback.play()

    def view(self, buttons: Child = None) -> Html:
        say, playback = self.screen.say, self.playback
        beside = [
            self._order(),
            buttons,
            narration(playback),
            components.story_cargo(say, playback.story, playback.beat),
            self.more if playback.finished else None,
            playback.log(),
            self.screen.comforts(),
        ]
        return tag(".g-split", tag(".g-column", playback.chart(), playback.controls()), tag(".g-column", beside))

    def _order(self) -> Child:
        return running_order(self.playback)

    def still(self) -> tuple[str, str]:
        return still(self.story)


class FreeBoard(Board):
    def __init__(self, screen: Screen, story: Story) -> None:
        super().__init__(screen, story)
        self.tray = Tray(screen, story.dice, self._rewind)

    def _rewind(self) -> None:
        opening = self.story.beats[0]
        self.playback.load(
            tell_order(opening.scene, tuple(self.tray.dice), self.screen.say, opening.hold, opening.skills)
        )

    def _sail(self) -> None:
        self._rewind()
        self.tray.chosen = None
        self.playback.play()

    def _order(self) -> Child:
        ready = self.tray.dice and not self.tray.complaint
        go = button("sail", self._sail if ready else None, sign("play"), self.screen.say("board-sail"), kind="g-go")
        return [self.tray.view(self.playback.beat), tag(".g-row", go)]


def running_order(playback: Playback) -> Html | None:
    """The program or the dice that are being played."""
    say, story, beat = playback.screen.say, playback.story, playback.beat
    if story.source is not None:
        return components.listing(story.source, say, beat.line, bool(beat.scene.fault))
    return (
        components.mat(say, components.slots(story.dice, say, beat), key=f"order-{playback.board}")
        if story.dice
        else None
    )


def narration(playback: Playback) -> Html:
    """What is happening now, and at the end how it ended."""
    text = playback.story.ending if playback.finished and playback.end else playback.beat.text
    read = None if playback.playing or not playback.place else speaker(playback.screen.say, text, "says")
    return components.says(text, "wrong" if playback.beat.scene.fault else "", speaker=read)


def still(story: Story) -> tuple[str, str]:
    return svg(route(story), story.ending, 420), story.ending
