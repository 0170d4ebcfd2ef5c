"""The logbook: a game to step through, its coins, mistakes and duels, and the turns where another order was better."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from os import PathLike
from pathlib import Path

from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.bars import bar_chart
from galeon_edu.drawing.scene import game_scene
from galeon_edu.drawing.shapes import Group, Picture
from galeon_edu.drawing.story import tell_order
from galeon_edu.drawing.svg import svg
from galeon_edu.engine import events as ev
from galeon_edu.engine.record import Record
from galeon_edu.engine.sailing import Passage
from galeon_edu.navigation.review import BetterOrder, better_orders, coins_by_turn
from galeon_edu.screens.board.board import narration, running_order
from galeon_edu.screens.game import ledger
from galeon_edu.screens.game.show import Show
from galeon_edu.screens.game.telling import faces, tell_turn, turns
from galeon_edu.storage.games import Game, load_game
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, die, picture, sign, tag
from galeon_edu.ui.playback import Playback, log
from galeon_edu.ui.screen import Screen

_READING_SECONDS = 0.7  # for a moment with no motion
_MOST_TURNS_TOLD = 8  # a greater saving is mostly the odds of losing, and would read as nonsense


class Logbook:
    def __init__(
        self, screen: Screen, game: Game | Record | str | PathLike[str], back: Callable[[], object] | None = None
    ) -> None:
        self.screen, self.say, self.back = screen, screen.say, back
        if not isinstance(game, Game):
            game = Game(game) if isinstance(game, Record) else load_game(Path(game))
        self.record, self.crew = game.record, game.settings if game.settings.id else None
        steps = list(self.record.replay())
        told = [tell_turn(turn, self.say, self.crew) for turn in turns(steps)]
        self.starts = [0, *accumulate(map(len, told[:-1]))]  # each turn's first moment
        self.show = Show(screen, [m._replace(seconds=m.seconds or _READING_SECONDS) for turn in told for m in turn])
        self.final, self.coins, self.better = steps[-1][0], coins_by_turn(self.record), better_orders(self.record)
        moments = self.show.moments
        self.mistakes = [place for place, each in enumerate(moments) if isinstance(each.shown, Passage | ev.Strayed)]
        self.duels = [place for place, each in enumerate(moments) if isinstance(each.shown, ev.Duelled)]
        self.watched: tuple[str, Playback] | None = None  # one order, by its button

    @property
    def turn(self) -> int:
        return sum(start <= self.show.place + self.show.playing for start in self.starts) - 1

    def view(self) -> Html:
        say, playback = self.say, self.watched[1] if self.watched else self.show
        back = button("logbook-back", self.back, sign("close"), label=say("table-back")) if self.back else None
        numbers = ", ".join(map(str, self.coins))
        beside = [
            tag(".g-row", back, tag("h2.g-grow", say("logbook-title"), tag("small", self._summary())), self._turns()),
            tag(
                ".g-row.g-whose",
                ledger.faces(self.crew.players),
                tag("b.g-grow", self.crew.crew(say)),
                ledger.match_code(self.crew, say),
            )
            if self.crew
            else None,
            self._watching(playback) if self.watched else self._moment(),
            self._marks(),
            tag(
                ".g-review",
                tag("figure", picture(self._bars(self.turn), say("logbook-coins-told", numbers=numbers))),
                tag(".g-column", tag("h3", say("logbook-better")), [*map(self._advice, self.better)] or self._praise()),
            ),
        ]
        tools = tag(".g-below", playback.controls())
        chart = playback.chart()
        return tag(".g-game.g-logbook", chart, tag(".g-column.g-beside", beside), tools, data_id="logbook-page")

    def still(self) -> tuple[str, str]:
        return svg(self._bars(None), self._summary(), 480), self._summary()

    def _summary(self) -> str:
        final = self.final
        standing = final.outcome or ("stopped" if self.crew and self.crew.out_of_turns(final) else "open")
        return self.say(f"logbook-{standing}", turn=final.turn, coins=self.say("coins", count=final.coins))

    def _marks(self) -> Html | None:
        """A button for each mistake and each duel, which goes to that moment."""
        say = self.say

        def mark(place: int) -> Html:
            moment = self.show.moments[place]
            if isinstance(moment.shown, ev.Duelled):
                drawn, what = tokens.role("crew"), say(f"logbook-duel-{moment.shown.winner or 'tie'}")
            else:
                drawn, what = [Group(pieces.cross(), scale=2)], say(f"logbook-slip-{moment.role}")
            when = [say("table-turn", turn=moment.state.turn), *([moment.who.name(say)] if moment.who else [])]
            words = tag("span", what, tag("small", " · ".join(when)))
            here = not self.watched and place == self.show.place
            return button(f"mark-{place}", partial(self._go_to, place), art(drawn), words, aria_pressed=here)

        marks = [mark(place) for place in sorted(self.mistakes + self.duels)]
        return tag(".g-row.g-marks", marks, role="group", aria_label=say("logbook-marks")) if marks else None

    def _bars(self, lit: int | None) -> Picture:
        bars = [(str(turn), float(coins)) for turn, coins in enumerate(self.coins)]
        return bar_chart(bars, self.say("logbook-coins"), self.record.rules.ransom, lit=lit)

    def _turns(self) -> Html:
        def jump(name: str, drawn: str, turn: int) -> Html:
            press = partial(self._open, turn) if 0 <= turn < len(self.starts) else None
            return button(
                f"turn-{name}", press, sign(drawn), label=self.say(f"logbook-{name}"), data_focus=name == "on"
            )

        jumps = (
            jump("back", "previous", self.turn - 1),
            tag("b", self.say("logbook-turn")),
            jump("on", "next", self.turn + 1),
        )
        return tag(".g-row", jumps, self.screen.comforts())

    def _open(self, turn: int) -> None:
        self._go_to(self.starts[turn])

    def _go_to(self, place: int) -> None:
        self.watched = None
        self.show.go_to(place)

    def _moment(self) -> Child:
        say, show, moment = self.say, self.show, self.show.moment
        first, state = self.starts[self.turn], moment.state
        order = components.slots(state.order if show.place + show.playing > first else (), say, moment.beat)
        lines = {str(place): show.moments[place].beat.text for place in range(first, show.place + 1)}
        return [
            tag(".g-ledger", ledger.purse(state, self.turn, say), ledger.aboard(state, say)),
            tag(".g-now", components.mat(say, order), components.says(moment.beat.text, moment.mood)),
            log(lines, say("playback-log"), show.log_open),
        ]

    def _watching(self, playback: Playback) -> Child:
        whole = button(
            "whole", partial(self._open, self.turn), sign("undo"), self.say("logbook-whole"), data_focus=True
        )
        roll = next(advice.roll for advice in self.better if advice.turn == self.turn)
        rolled = tag("span.g-crates", map(die, roll), role="img", aria_label=faces(roll, self.say))
        title = tag("h3.g-row.g-grow", self.say("logbook-rolled", turn=self.turn), rolled)
        now = tag(".g-now", running_order(playback), narration(playback))
        return [tag(".g-prompt", tag(".g-row", title, whole), now), playback.log()]

    def _praise(self) -> Html:
        """The bot weighs only the captain's orders, so having none better is not yet fine sailing."""
        say, final = self.say, self.final
        if not final.turn:
            return components.says(say("logbook-too-soon"), key="praise")
        fine = not self.mistakes and final.outcome != "lost"
        verdict = say("logbook-fine") if fine else say("logbook-slips", count=len(self.mistakes))
        return components.says(f"{say('logbook-no-better')} {verdict}", "right" if fine else "", key="praise")

    def _advice(self, advice: BetterOrder) -> Html:
        say = self.say

        def order(which: str) -> Html:
            dice, key = getattr(advice, which), f"{which}-{advice.turn}"
            caption = say(f"logbook-{which}-order")
            label = f"{say('table-turn', turn=advice.turn)}. {caption}: {faces(dice, say) or say('logbook-no-dice')}"
            drawn = tag("span.g-crates", [die(face) for face in dice] or tag("small", say("logbook-no-dice")))
            watched = bool(self.watched and self.watched[0] == key)
            press = partial(self._watch, key, advice, dice)
            return button(key, press, sign("play"), caption, drawn, label=label, aria_pressed=watched)

        cost = "fatal" if advice.saved is None else "gamble" if advice.saved > _MOST_TURNS_TOLD else "saves"
        saved = say(f"logbook-{cost}", count=max(round(advice.saved or 0), 1))
        why = tag("b", say("table-turn", turn=advice.turn), ". "), say(f"logbook-why-{advice.why}"), " ", saved
        return tag(".g-better", tag("p", *why), tag(".g-row", order("laid"), order("better")))

    def _watch(self, key: str, advice: BetterOrder, dice: tuple[int, ...]) -> None:
        self._open(advice.turn)
        state = advice.state
        story = tell_order(game_scene(state), dice, self.say, state.hold, state.skills, state.rules.penalties)
        self.watched = key, Playback(self.screen, story)
        self.watched[1].play()
