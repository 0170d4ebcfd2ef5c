"""What the table asks of the crew: one question at a time, which ends in one move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from galeon_edu.drawing import acts
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.scene import Scene
from galeon_edu.engine import trade
from galeon_edu.engine.moves import Move
from galeon_edu.engine.sailing import run_order
from galeon_edu.engine.state import State
from galeon_edu.navigation.chance import Chance
from galeon_edu.screens.board.steering import Steering
from galeon_edu.screens.board.tray import Tray
from galeon_edu.screens.game.ledger import coin, face
from galeon_edu.screens.game.telling import faces
from galeon_edu.storage.games import Settings
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, die, sign, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.ui.stage import stage


class Question:
    def __init__(
        self, screen: Screen, state: State, scene: Scene, settings: Settings, answer: Callable[[Move], object]
    ) -> None:
        self.screen, self.say, self.state, self.scene = screen, screen.say, state, scene
        self.settings, self._answer = settings, answer
        self.prepare()

    def prepare(self) -> None:
        """Set up whatever the question keeps between taps."""

    def text(self) -> str:
        return self.say(f"table-ask-{self.state.awaits}")

    def chart(self) -> Html:
        return stage(self.scene, self.say)

    def view(self) -> Child:
        raise NotImplementedError

    def tip(self) -> Html | None:
        """What a crew with no rulebook needs to know just now."""
        return None

    def answer(self, *args: object) -> None:
        self._answer(Move(self.state.awaits or "", args))


class Luck(Question):
    """The screen's dice or cards. What falls is settled by the seed; the tap only shows it."""

    def go(self, key: str, *children: Child, kind: str = "g-go") -> Html:
        move = Chance(self.settings.seed).move(self.state)
        assert move
        return button(key, partial(self.answer, *move.args), *children, kind=kind, data_focus=True)


class AskRoll(Luck):
    def view(self) -> Child:
        return self.go("roll", art(acts.pips(3)), self.say("table-roll", count=self.state.most_dice))


class AskDraw(Luck):
    def view(self) -> Child:
        return self.go("draw", art(acts.card_back()), self.say("table-draw"), kind="g-big g-pile")


class AskPirates(Luck):
    def view(self) -> Child:
        return self.go("pirates", art(acts.pips(3, True)), self.say("table-roll-pirates"))


class AskDuel(Luck):
    def text(self) -> str:
        return self.say("table-ask-duel", colour=self.state.pawn)

    def view(self) -> Child:
        say, count = self.say, self.state.most_duel_dice
        fight = self.go("duel", art(tokens.role("crew")), say("table-fight", count=count))
        return [tag("p", say("table-duel-stakes", count=self.state.coins)), tag(".g-row.g-centre", fight)]


class Order(Question):
    def prepare(self) -> None:
        self.tray = Tray(self.screen, roll=self.state.roll)

    def chart(self) -> Html:
        scene = self.scene
        if self.settings.preview:
            for step in run_order(scene.chart, self.state.pose, self.tray.dice).steps:
                scene = scene.after(step)
            if scene.ship != self.state.pose and not scene.fault:
                scene = replace(scene, ship=self.state.pose, ghost=scene.ship, anchored=False)
        return stage(scene, self.say)

    def view(self) -> Child:
        say, tray = self.say, self.tray
        label, kind = ("table-give", "g-go") if tray.dice else ("table-stay", "")
        give = button("give", partial(self.answer, *tray.dice), sign("tick"), say(label), kind=kind)
        spoken = tray.spoken()
        if self.settings.preview:
            passage = run_order(self.scene.chart, self.state.pose, tray.dice)
            ending = passage.fault or "end"
            spoken += " " + say(f"story-{ending}", slot=passage.slot, **passage.pose._asdict())
        rolled = tag(".g-row.g-rolled", tray.palette(), role="group", aria_label=say("tray-label"))
        laying = tag(".g-laying", rolled, give, tag(".g-row", tray.tools()), tray.order(None))
        return [laying, tag("p.g-unseen", spoken, role="status")]

    def tip(self) -> Html:
        """Where it is worth sailing, but not how to get there."""
        state, say = self.state, self.say
        if state.hold:
            selling = (island for island in state.stock if trade.saleable(state.hold, island))
            numbers = {island: trade.sale_price(island, state.skills, state.extras) for island in selling}
        else:
            numbers = {island: count for island, count in state.stock.items() if count}
        what, unit = ("sell", coin()) if state.hold else ("buy", None)
        ports = (
            tag(
                "span.g-port",
                art(pieces.island(island), say("an-island", island=island)),
                number,
                unit or art(pieces.crate(island)),
            )
            for island, number in numbers.items()
        )
        return components.says([say(f"table-tip-{what}"), tag(".g-row", ports)], key="tip")


class AskSteer(Question):
    def prepare(self) -> None:
        self.helm = Steering(self.screen, self.scene)

    def chart(self) -> Html:
        return self.helm.chart()

    def view(self) -> Child:
        say, check = self.say, partial(self.answer, *self.helm.pose)
        mate = self.settings.child_at("mate", self.state.turn)
        drawn = face(mate.picture) if mate else sign("tick")
        done = button("steer", check, drawn, say("table-check"), kind="g-go", data_wary=True)
        order = components.mat(say, components.slots(self.state.order, say))
        if not self.settings.child_at("captain", self.state.turn):  # nobody has seen these dice in a tray
            roll = self.state.roll
            thrown = tag("span.g-versus", map(die, roll), role="img", aria_label=faces(roll, say))
            order = tag(".g-row", tag(".g-grow", order), tag("div", tag("small", say("table-bot-rolled")), thrown))
        return [order, tag(".g-row", self.helm.view(), done)]

    def tip(self) -> Html:
        if mate := self.settings.child_at("mate", self.state.turn):
            text = self.say("table-asks", name=mate.name(self.say), role="mate", question=self.say("table-tip-mate"))
            return components.says(text, "hint", face(mate.picture), "tip")
        return components.says(self.say("table-tip-steer"), "", art(tokens.role("helmsman")), "tip")


class Discard(Question):
    def view(self) -> Child:
        cards = [f"extra-{island}" for island in self.state.extras]
        return tag(".g-row.g-cards", (card_button(self, card, True, card == cards[0]) for card in cards))


def card_button(question: Question, card: str, able: bool, first: bool) -> Html:
    kind, _, name = card.partition("-")
    say, press = question.say, partial(question.answer, card) if able else None
    caption = say("table-extra", island=name) if kind == "extra" else say(f"card-{card}")
    return button(card, press, art(tokens.card(card)), caption, kind="g-big", data_focus=first)
