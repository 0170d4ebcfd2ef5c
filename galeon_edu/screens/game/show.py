"""Playing a game's moments on the stage, and the news that they leave beside it."""

from collections.abc import Sequence

from galeon_edu.drawing import acts, layout
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Group
from galeon_edu.drawing.story import Story
from galeon_edu.drawing.timeline import Act, resting
from galeon_edu.engine import events as ev
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.sailing import Passage
from galeon_edu.screens.game.ledger import face
from galeon_edu.screens.game.telling import Moment
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, die, sign, tag
from galeon_edu.ui.playback import Playback
from galeon_edu.ui.screen import Screen
from galeon_edu.words import Words

MOST_SECONDS = 4.4  # of animation after one tap, besides a duel


class Show(Playback):
    def __init__(self, screen: Screen, moments: Sequence[Moment]) -> None:
        self.moments, self._haste = moments, 1.0
        self.told_from = len(moments)  # the first moment that the last move brought
        super().__init__(screen, _story(moments))

    @property
    def moment(self) -> Moment:
        return self.moments[self.place + self.playing]

    def tell(self, moments: Sequence[Moment], seen: int, cheer: bool = False) -> None:
        """Act out what follows moment `seen`, faster if there is much of it."""
        coming, self.told_from = moments[seen + 1 :], seen + 1
        seconds = sum(moment.seconds for moment in coming)
        most = MOST_SECONDS + sum(moment.seconds for moment in coming if isinstance(moment.shown, ev.Duelled))
        self.moments, self._haste = moments, max(seconds / most, 1)
        self.load(_story(moments), cheer)
        self.go_to(seen if seconds else self.end)
        if not self.finished:
            self.play()

    def _leading_to(self, place: int, before: Scene) -> Act:
        moment = self.moments[place]
        return Act(before, moment.act or resting(before.pieces()), moment.seconds / self._haste, moment.sound)


def _story(moments: Sequence[Moment]) -> Story:
    return Story(tuple(moment.beat for moment in moments), (), "")


def news(moments: Sequence[Moment], say: Words, turn: int) -> list[Html]:
    """A bubble for each piece of news, and one for all the pawns."""
    bubbles, walks = list[Html](), [moment for moment in moments if moment.pawns]
    for moment in moments:
        key = f"news-{turn}-{len(bubbles)}"
        if moment.badge:
            said = tag(".g-told", tag("span.g-grow", moment.beat.text), _beside(moment, say))
            bubbles.append(
                components.says(said, moment.mood, face(moment.who.picture) if moment.who else art(moment.badge), key)
            )
        elif walks and moment is walks[0]:
            bubbles.append(components.says(_pawns(walks, say), key=key))
    return bubbles


def _pawns(moments: Sequence[Moment], say: Words) -> Html:
    walks = (
        tag("span.g-walk", art(_big_pawn(walk.colour)), art(acts.pips(walk.die, True)), sign("next"), walk.path[-1])
        for moment in moments
        for walk in moment.pawns
    )
    label = " ".join(moment.beat.text for moment in moments)
    return tag(".g-row.g-walks", tag("b", say("table-pirates")), walks, role="img", aria_label=label, title=label)


def _big_pawn(colour: str) -> list[Group]:
    return [Group(pieces.pawn(colour), scale=1.2)]


def _beside(moment: Moment, say: Words) -> Child:
    match moment.shown:
        case Passage(_, dice):
            return tag("span.g-order.g-erred", components.slots(dice, say, moment.beat))
        case ev.Strayed(steered, ordered):
            chart = moment.state.chart
            return tag("span.g-versus", _ship(chart, steered, False), _ship(chart, ordered, True), aria_hidden=True)
        case ev.Rolled(dice):
            return tag("span.g-versus.g-thrown", map(die, dice), aria_hidden=True)
        case ev.Duelled(_, crew, pirates):
            ours, theirs = [art(acts.pips(face)) for face in crew], [art(acts.pips(face, True)) for face in pirates]
            return tag("span.g-versus", ours, ":", theirs, aria_hidden=True)
    return None


def _ship(chart: Chart, pose: Pose, right: bool) -> Html:
    ship = Group(pieces.ship(angle=layout.angle(chart, pose.heading)), alpha=1 if right else 0.5)
    mark = Group(pieces.tick() if right else pieces.cross(), -32, -32, scale=0.8)
    return tag("span.g-placed", art([ship, mark]), pose.cell)
