"""Dice and cards from a real table, tapped in."""

from functools import partial

from galeon_edu.drawing import acts
from galeon_edu.engine.dice import FACES
from galeon_edu.engine.pirates import PIRATE_DUEL_DICE
from galeon_edu.engine.state import CARDS, DICE_ROLLED
from galeon_edu.screens.game.asking import Question, card_button
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, sign, tag

_SIDES = range(1, 7)


class RealDice(Question):
    """A roll, a pawn's die, or a duel: the crew's dice and then the pirates'."""

    def prepare(self) -> None:
        state = self.state
        self.throws = {  # whose dice, the fewest, the most
            "roll": [("captain", DICE_ROLLED, state.most_dice)],
            "pirate": [("pawn", 1, 1)],
            "duel": [("crew", 1, state.most_duel_dice), ("pirates", PIRATE_DUEL_DICE, PIRATE_DUEL_DICE)],
        }[state.awaits or ""]
        self.thrown: list[tuple[int, ...]] = []
        self.dice: list[int] = []
        self.again: int | None = None

    def text(self) -> str:
        whose, _, most = self.throws[len(self.thrown)]
        return self.say(f"table-real-{whose}", count=most, colour=self.state.pawn or "black")

    def view(self) -> Child:
        say, (whose, fewest, most) = self.say, self.throws[len(self.thrown)]
        dark = whose in ("pawn", "pirates")

        def side(face: int) -> Html:
            drawn, name = art(acts.pips(face, dark)), str(face)
            press = partial(self._tap, face)
            return button(f"face-{face}", press, drawn, label=name, kind="g-big", keys=name, data_focus=face == 1)

        lying = [tag("span.g-slot", art(acts.pips(face, dark), str(face))) for face in self.dice]
        empty = [tag("span.g-slot.g-empty")] * (most - len(self.dice))
        clear = self.prepare if self.dice or self.thrown else None
        tools = [button("face-clear", clear, sign("erase"), label=say("tray-clear"), keys="Backspace Delete")]
        if len(self.dice) >= fewest:
            tools.append(button("face-enough", self._next, sign("tick"), say("table-real-enough")))
        return [
            tag(".g-row", map(side, _SIDES)),
            components.says(say("table-real-again", die=self.again), "hint", key="again", live=True)
            if self.again
            else None,
            tag(".g-row", tag(".g-grow", components.mat(say, lying, empty)), tools) if whose != "pawn" else None,
        ]

    def _tap(self, face: int) -> None:
        self.again = None if face in FACES else face
        if face in FACES:
            self.dice.append(face)
            if len(self.dice) == self.throws[len(self.thrown)][2]:
                self._next()

    def _next(self) -> None:
        thrown = [*self.thrown, tuple(self.dice)]
        if len(thrown) < len(self.throws):
            self.thrown, self.dice = thrown, []
        elif self.state.awaits == "duel":
            self.answer(*thrown)
        else:
            self.answer(*filter(None, [self.state.pawn]), *self.dice)


class RealCard(Question):
    def text(self) -> str:
        return self.say("table-real-card" if self.state.pile else "table-real-shuffle")

    def view(self) -> Child:
        pile = self.state.drawable
        return tag(".g-row.g-cards", (card_button(self, card, card in pile, card == pile[0]) for card in CARDS))
