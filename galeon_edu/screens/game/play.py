"""The table while a game is played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from galeon_edu.drawing import acts
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.duel import standoff
from galeon_edu.drawing.shapes import Group
from galeon_edu.engine import events as ev
from galeon_edu.engine.moves import Move
from galeon_edu.engine.names import ROLES
from galeon_edu.screens.game import ledger
from galeon_edu.screens.game.asking import AskDraw, AskDuel, AskPirates, AskRoll, AskSteer, Discard, Order, Question
from galeon_edu.screens.game.ending import ending
from galeon_edu.screens.game.market import Buy, Sell
from galeon_edu.screens.game.real_table import RealCard, RealDice
from galeon_edu.screens.game.rules import rules
from galeon_edu.screens.game.show import Show, news
from galeon_edu.screens.game.telling import Moment, Steps, tell_turn, turns
from galeon_edu.storage.game_session import GameSession, turn_of
from galeon_edu.ui import components
from galeon_edu.ui.hearing import sound, speaker
from galeon_edu.ui.markup import Child, Html, art, button, picture, sign, tag
from galeon_edu.ui.playback import log
from galeon_edu.ui.screen import Screen

_QUESTIONS: dict[str, type[Question]] = {
    "order": Order,
    "steer": AskSteer,
    "sell": Sell,
    "buy": Buy,
    "discard": Discard,
}
_ON_SCREEN: dict[str, type[Question]] = {"roll": AskRoll, "draw": AskDraw, "pirate": AskPirates, "duel": AskDuel}
_LOG_TURNS = 3  # that are kept on the page; the logbook has them all


class Play:
    def __init__(self, screen: Screen, session: GameSession, leave: Callable[[], object], review: Callable[[], object]):
        self.screen, self.session, self.leave, self.review = screen, session, leave, review
        self.open: str | None = None  # `log` or `rules`, in place of the news
        self.question: Question | None = None
        self.show = Show(screen, self._tell(turns(session.steps)[-1]))
        self._follow(acted=False)

    def _tell(self, steps: Steps) -> list[Moment]:
        return tell_turn(steps, self.screen.say, self.session.settings, together=not self.session.settings.real_dice)

    def _answer(self, move: Move) -> None:
        self.session.play(move)
        self._follow(acted=True)

    def _undo(self) -> None:
        self.session.undo()
        self._follow(acted=False)

    def _play_on(self) -> None:
        self.session.lift_limit()
        self._follow(acted=False)

    def _follow(self, acted: bool) -> None:
        """Catch up with the game: act out what is new, and have the next question ready."""
        session, state = self.session, self.session.state
        *earlier, moments = map(self._tell, turns(session.steps)[-_LOG_TURNS:])
        seen = 0 if self.show.moments[-1].state.turn != state.turn else self.show.end
        self.show.tell(moments, seen if acted else len(moments) - 1, cheer=state.outcome == "won")
        self.earlier = {
            f"{turn[-1].state.turn}-{place}": moment.beat.text for turn in earlier for place, moment in enumerate(turn)
        }
        self.question = None
        if state.awaits and not session.over:
            real = RealCard if state.awaits == "draw" else RealDice
            kind = _QUESTIONS.get(state.awaits) or (real if session.by_hand(state) else _ON_SCREEN[state.awaits])
            scene = replace(moments[-1].beat.scene, stock=state.stock)
            self.question = kind(self.screen, state, scene, session.settings, self._answer)

    def view(self) -> Html:
        say, show, question = self.screen.say, self.show, self.question
        settings = self.session.settings
        if show.playing:
            moment = show.moment
            state = moment.state
            fighting = isinstance(moment.shown, ev.Duelled)
            active = [settings.fighter(state.turn)[0] if fighting else moment.role or "lookout"]
            if fighting:  # the purse must not give the result away
                state = show.moments[show.place].state
            turn, chart, task = show.moments[-1].state.turn, show.chart(), self._acting()
        else:
            state = self.session.state
            turn, mover = turn_of(state) if question else state.turn, self.session.mover(state)
            active = [mover[0], *["mate"] * (state.awaits == "steer")] if question and mover else []
            chart, task = (question.chart(), self._asking(question)) if question else (show.chart(), self._ending())
        beside = [
            ledger.crew(settings, turn, active, say),
            tag(
                ".g-ledger",
                ledger.purse(state, turn, say, settings.turns),
                ledger.aboard(state, say, ledger.match_code(settings, say)),
            ),
            self._unsaved(),
            task,
            self._news(),
        ]
        side = tag(".g-column.g-beside", beside, data_id="beside")
        return tag(".g-game", chart, self._standoff(), side, self._tools(), data_id="play")

    def _standoff(self) -> Html | None:
        """Over the chart until the duel's dice are thrown, just as its act will begin."""
        state = self.session.state
        if self.show.playing or state.awaits != "duel" or not state.pawn:
            return None
        fighter = self.session.settings.fighter(state.turn)[1]
        drawn = standoff(state.chart, state.pawn, fighter.picture, state.most_duel_dice)
        return tag(
            ".g-standoff",
            picture(drawn),
            style=f"--wide:{drawn.width:.1f};--high:{drawn.height:.1f}",
            data_id="standoff",
        )

    def _acting(self) -> Html:
        say, moment = self.screen.say, self.show.moment
        now: Child = None
        if isinstance(moment.shown, ev.Drew):
            card = moment.shown.card
            flip = tag("span.g-flip", art(acts.card_back()), art(tokens.card(card)), data_id="flip")
            now = tag(".g-told", flip, tag("h3", say(f"card-{card}")))
        elif isinstance(moment.shown, ev.Duelled):
            now = tag("h3.g-asks", art(tokens.role("crew")), say("table-duel-on"))
        elif moment.state.order:
            now = components.mat(say, components.slots(moment.state.order, say, moment.beat))
        skip = button(
            "skip", lambda: self.show.go_to(self.show.end), sign("forward"), say("table-skip"), data_focus=True
        )
        return tag(".g-prompt.g-acting", tag(".g-row", tag(".g-grow", now), skip), data_id="acting")

    def _asking(self, question: Question) -> Html:
        state = question.state
        mover = self.session.mover(state)
        drawn = ledger.face(mover[1].picture) if mover else art([Group(pieces.pawn(state.pawn or ""), scale=1.2)])
        asked, show = self._asked(question), self.show
        happened = [moment.beat.text for moment in show.moments[show.told_from :] if moment.badge]
        return tag(
            "section.g-prompt",
            tag(
                ".g-asks", drawn, tag("h3.g-grow", asked), speaker(self.screen.say, " ".join([*happened, asked]), "ask")
            ),
            question.view(),
            sound("dice", state.turn) if state.awaits == "order" else None,
            class_=f"g-ask-{type(question).__name__.removeprefix('Ask').lower()}",
            data_id=f"ask-{len(self.session.steps)}",
        )

    def _asked(self, question: Question) -> str:
        say, mover = self.screen.say, self.session.mover(question.state)
        if not mover or (isinstance(question, RealDice) and question.state.awaits != "roll"):  # those speak to all
            return question.text()
        return say("table-asks", name=mover[1].name(say), role=mover[0], question=question.text())

    def _ending(self) -> Html:
        say, session = self.screen.say, self.session
        longer = not (session.state.outcome or session.settings.match.strip())  # a match is the same length for all
        onward = [
            button("logbook", self.review, sign("log"), say("logbook-title"), kind="g-main", data_focus=True),
            button("again", self.leave, art(acts.pips(3)), say("table-new"), kind="g-go"),
            button("play-on", self._play_on, sign("play"), say("table-resume")) if longer else None,
        ]
        return ending(session.state, session.settings, self.show.moments[-1].beat.text, onward, say)

    def _unsaved(self) -> Child:
        if error := self.session.unsaved:
            text = self.screen.say("table-unsaved", why=self.screen.say.explain(error))
            return components.says(text, "wrong", key="unsaved", live=True)
        return None

    def _news(self) -> Child:
        say, show, state = self.screen.say, self.show, self.session.state
        suspense = isinstance(show.moment.shown, ev.Duelled)
        told = show.moments[: show.place + (show.playing and not suspense) + 1]
        lines = self.earlier | {f"{state.turn}-{place}": moment.beat.text for place, moment in enumerate(told)}
        if self.question and not show.playing:
            step = len(self.session.steps)
            if state.awaits == "order":
                lines[f"look-{step}"] = ledger.in_words(state, say)
            lines[f"ask-{step}"] = self._asked(self.question)
        bubbles = ([] if state.turn else self._welcome()) + news(told, say, state.turn)
        if state.turn and state.awaits == "roll" and not show.playing:  # the roles above are already the next turn's
            bubbles.insert(0, tag("b.g-quiet", say("table-last-turn", turn=state.turn), data_id="last-turn"))
        if self.question and not show.playing and (tip := self.question.tip()):
            bubbles.append(tip)
        seen = None
        if self.open == "rules":
            seen = rules(state.rules, say)
        elif not self.open and bubbles:
            label = say("table-news")
            seen = tag(
                ".g-news", bubbles, role="group", aria_label=label, tabindex=0, data_id="news", data_follow="end"
            )
        return [seen, log(lines, say("playback-log"), self.open == "log")]

    def _welcome(self) -> list[Html]:
        say, settings = self.screen.say, self.session.settings
        names = {role: settings.holder(role, 1).name(say) for role in ROLES}
        jobs = [
            components.says(say(f"table-job-{job}", name=player.name(say)), "", ledger.job_sign(job), f"job-{place}")
            for place, (job, player) in enumerate(settings.seats(1)[len(ROLES) :])
        ]
        goal = components.says(say("table-goal", ransom=self.session.state.rules.ransom), "hint", ledger.coin(), "goal")
        return [goal, components.says(say("table-lot", **names), "", art(acts.pips(3)), "lot"), *jobs]

    def _tools(self) -> Html:
        say, game = self.screen.say, self.session.game

        def switch(name: str, picture: str, label: str) -> Html:
            wanted = None if self.open == name else name
            press = partial(setattr, self, "open", wanted)
            return button(name, press, sign(picture), label=say(label), aria_pressed=not wanted)

        def download() -> None:
            self.screen.download(self.session.path.name, game.text().encode())

        return tag(
            ".g-row.g-below",
            button("leave", self.leave, sign("previous"), label=say("table-leave")),
            button(
                "undo",
                None if self.session.last_choice() is None else self._undo,
                sign("undo"),
                label=say("table-undo"),
            ),
            switch("rules", "hint", "table-rules"),
            switch("log", "log", "playback-log"),
            button("review", self.review, sign("lens"), label=say("logbook-title")),
            button("download", download, sign("download"), label=say("table-download")),
            self.screen.comforts(),
            data_id="tools",
        )
