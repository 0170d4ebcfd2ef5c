"""A game told moment by moment: each with its sentence, its picture and its motion."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from galeon_edu.drawing import acts, motion
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.duel import duelling
from galeon_edu.drawing.scene import game_scene
from galeon_edu.drawing.shapes import Group, Shape
from galeon_edu.drawing.story import Beat, tell_penalty, tell_step
from galeon_edu.drawing.timeline import Motion
from galeon_edu.engine import events as ev
from galeon_edu.engine import trade
from galeon_edu.engine.dice import AHEAD, Dice
from galeon_edu.engine.sailing import Passage, Step
from galeon_edu.engine.state import State
from galeon_edu.navigation.bots import forced_move
from galeon_edu.storage.game_session import role_of
from galeon_edu.storage.games import Player, Settings
from galeon_edu.ui.hearing import step_sound
from galeon_edu.words import Words

Steps = Sequence[tuple[State, Sequence[ev.Event]]]

_CARD_SECONDS, _DUEL_SECONDS = 1.5, 4.2


class Moment(NamedTuple):
    """One with a `badge`, or with pawns that moved, is news: it stays on the screen until the next roll."""

    beat: Beat
    state: State  # what the purse, the holds and the cards show meanwhile
    role: str | None
    badge: Sequence[Shape] = ()
    mood: str = ""
    act: Motion | None = None
    seconds: float = 0
    pawns: tuple[ev.PirateMoved, ...] = ()
    shown: Passage | ev.Strayed | ev.Duelled | ev.Rolled | ev.Drew | None = None  # drawn beside its sentence
    who: Player | None = None  # whose mistake or duel it is, if the crew is known
    sound: str = ""  # of its act


def turns(steps: Steps) -> list[Steps]:
    """The set-up's steps, then each turn's. Each begins with the position before its first move."""
    starts = [place for place, (state, _) in enumerate(steps[:-1]) if state.awaits == "roll"]
    return [steps[start : end + 1] for start, end in pairwise([0, *starts, len(steps) - 1])]


def tell_turn(steps: Steps, say: Words, crew: Settings | None = None, together: bool = True) -> list[Moment]:
    """The opening position, then what happened. With `together`, the pawns walk at once."""
    telling = _Telling(steps[0][0], say, crew, together)
    for (before, _), (after, events) in pairwise(steps):
        telling.move(before, after, events)
    return telling.moments


def faces(dice: Dice, say: Words) -> str:
    return ", ".join(say(f"die-{face}") for face in dice)


class _Telling:
    def __init__(self, state: State, say: Words, crew: Settings | None, together: bool) -> None:
        self.say, self.crew, self.together = say, crew, together
        self.before = self.after = self.state = state
        self.scene = replace(game_scene(state), anchored=False)
        self.moments: list[Moment] = []
        turn = {"turn": state.turn + 1, "coins": say("coins", count=state.coins), "ransom": state.rules.ransom}
        opening = say("table-tell-turn" if state.awaits == "roll" else "table-tell-start", **turn)
        self.add(f"{opening} {say('scene-ship', cell=state.pose.cell, heading=state.pose.heading)}")

    def add(
        self,
        text: str,
        badge: Sequence[Shape] = (),
        mood: str = "",
        act: Motion | None = None,
        seconds: float = 0,
        slot: int | None = None,
    ) -> None:
        beat = Beat(text, self.scene, slot=slot)
        self.moments.append(Moment(beat, self.state, role_of(self.before), badge, mood, act, seconds))

    def amend(self, **changes: Any) -> None:
        self.moments[-1] = self.moments[-1]._replace(**changes)

    def blame(self, role: str, shown: Passage | ev.Strayed) -> None:
        """The last moment is this role's mistake. It is still on the screen when the roles have passed on."""
        beat, who = self.moments[-1].beat, self.crew.holder(role, self.after.turn) if self.crew else None
        named = self.say("table-tell-erred", name=who.name(self.say), role=role) + " " if who else ""
        self.amend(beat=beat._replace(text=named + beat.text), shown=shown, who=who)

    def move(self, before: State, after: State, events: Sequence[ev.Event]) -> None:
        self.before, self.after, self.state = before, after, after
        if before.awaits == "order":
            self.state = before._replace(order=after.order)
            self.add(self.say("table-tell-order", count=len(after.order), faces=faces(after.order, self.say)))
        for event in events:
            self._event(event, events)
        if before.awaits in ("order", "steer") and after.awaits == "sell" and after.island:
            self.add(self.say("table-tell-moored", island=after.island), pieces.island(after.island))

    def _event(self, event: ev.Event, events: Sequence[ev.Event]) -> None:
        say = self.say
        match event:
            case ev.Rolled(dice):
                text = say("table-tell-roll", faces=faces(dice, say))
                if self.crew and not self.crew.child_at("captain", self.after.turn):  # no tray will show these dice
                    self.add(text, acts.bot(), "", acts.rolling(self.scene, dice), 1.2)
                    self.amend(shown=event, sound="dice")
                else:
                    self.add(text)
            case ev.Sailed(passage):
                self._sailed(passage, next((other for other in events if isinstance(other, ev.Strayed)), None))
            case ev.Penalised(_, penalty):
                self.state, last = self.after, self.moments[-1]
                text = tell_penalty(penalty, say, self.state.rules.penalties)
                if penalty.lost:
                    lost = tokens.card(f"skill-{penalty.lost}") if penalty.kind == "skill" else None
                    fall = motion.overboard(self.scene, penalty)
                    self.add(text, lost or pieces.crate(penalty.lost), "wrong", fall, 1.1, last.beat.slot)
                    self.amend(sound="splash")
                else:
                    self.moments[-1] = last._replace(beat=last.beat._replace(text=f"{last.beat.text} {text}"))
            case ev.Sold():
                self._sold(event)
            case ev.Bought():
                self._bought(event)
            case ev.Drew():
                self._drew(event)
            case ev.Blown():
                self._blown(event)
            case ev.Discarded(card):
                self.add(say("table-tell-discard", card=card), tokens.card(card))
            case ev.PirateMoved():
                self._walked(event)
            case ev.Duelled():
                self._duelled(event)
            case ev.Ended(_, why):
                self.add(say(f"table-end-{why}", turn=self.state.turn))

    def _sailed(self, passage: Passage, strayed: ev.Strayed | None) -> None:
        say = self.say
        self.state = self.before._replace(order=passage.dice)
        if strayed and strayed.steered.cell in self.scene.chart:
            self.scene = replace(self.scene, ghost=strayed.steered)
        for slot, step in enumerate(passage.steps, 1):
            act, self.scene = motion.running(self.scene, step), self.scene.after(step)
            badge = tokens.role("captain") if step.fault else ()
            self.add(tell_step(step, slot, say), badge, "wrong" if badge else "", act, 0.8 if badge else 0.42, slot)
            self.amend(sound=step_sound(step))
        self.state, end = self.after, passage.pose
        if strayed:
            put = say("table-tell-strayed", cell=strayed.steered.cell, heading=strayed.steered.heading)
            due = say("table-tell-due", cell=end.cell, heading=end.heading)
            self.add(f"{put} {due}", tokens.role("helmsman"), "wrong", seconds=0.7)
            self.blame("helmsman", strayed)
        elif passage.fault:
            self.blame("captain", passage)
        elif not passage.dice:
            self.add(say("table-tell-stays", cell=end.cell), pieces.ship())
        else:
            text = say("table-tell-steered", cell=end.cell, heading=end.heading)
            self.add(text, [Group(pieces.tick(), scale=1.9)], "right", seconds=0.2)

    def _sold(self, sale: ev.Sold) -> None:
        count, before = len(sale.goods), self.before
        if not count:
            if before.hold:
                self.add(self.say("table-tell-no-sale" if forced_move(before) else "table-tell-kept"), _PURSE)
            return
        coins = self.state.coins - before.coins
        act = acts.trading(self.scene, [pieces.crate(good) for good in sale.goods], [tokens.coin()] * coins)
        text = self.say(
            "table-tell-sold", count=count, price=sale.price, sum=coins, had=before.coins, has=self.state.coins
        )
        self.add(text, tokens.coin(), "right", act, 1.1)
        self.amend(sound="coins")

    def _bought(self, purchase: ev.Bought) -> None:
        before, count = self.before, purchase.goods
        if not count:
            lacks = {"stock": before.stock[purchase.island], "room": before.rules.hold_size - len(before.hold)}
            why = next((name for name, left in lacks.items() if not left), "will" if before.most_to_buy else "coins")
            self.add(self.say(f"table-tell-no-{why}"), _PURSE)
            return
        crate, cost = pieces.crate(purchase.island), count * trade.COST
        act = acts.trading(self.scene, [tokens.coin()] * cost, [crate] * count)
        self.scene = replace(self.scene, stock=self.state.stock)
        text = self.say(
            "table-tell-bought", count=count, good=purchase.island, sum=cost, had=before.coins, has=self.state.coins
        )
        self.add(text, crate, "", act, 1.1)
        self.amend(sound="coins")

    def _drew(self, drawn: ev.Drew) -> None:
        card, reshuffled = drawn
        text, act = self.say("table-tell-card", card=card), acts.turning_over(self.scene, card)
        if reshuffled:
            self.add(self.say("table-tell-shuffled"), tokens.card("calm"))
        if card == "wind":  # the gust that follows is the news
            self.add(text, act=act, seconds=_CARD_SECONDS)
        else:
            effect = self.say(f"table-card-{'extra' if card.startswith('extra') else card}")
            self.add(f"{text} {effect}", tokens.card(card), "" if card == "calm" else "hint", act, _CARD_SECONDS)
        self.amend(shown=drawn, sound="turn")

    def _blown(self, gust: ev.Blown) -> None:
        scene = replace(self.scene, fault=None)
        act = motion.running(scene, Step(AHEAD, gust.before, gust.after, gust.held))
        if not gust.held:
            self.scene = scene.after(Step(AHEAD, gust.before, gust.after, None))
        text = self.say(f"table-wind-{gust.held or 'ahead'}", cell=gust.after.cell)
        if self.state.awaits == "sell" and self.state.island:
            text += " " + self.say("table-wind-island", island=self.state.island)
        self.add(text, tokens.card("wind"), "hint", act, 0.6)
        self.amend(sound="bump" if gust.held else "waves")

    def _walked(self, walk: ev.PirateMoved) -> None:
        walks = (*(self.moments.pop().pawns if self.together and self.moments[-1].pawns else ()), walk)
        act = motion.walking(self.moments[-1].beat.scene, {each.colour: each.path for each in walks})
        self.scene = replace(self.scene, pawns=self.state.pirates)
        self.add(" ".join(map(self._pawn_text, walks)), act=act, seconds=0.9 if self.together else 0.4)
        self.amend(pawns=walks, sound="dice")

    def _pawn_text(self, walk: ev.PirateMoved) -> str:
        how = "meets" if walk.met else "wraps" if walk.wrapped else "walks"
        return self.say(f"table-pawn-{how}", colour=walk.colour, die=walk.die, cell=walk.path[-1])

    def _duelled(self, duel: ev.Duelled) -> None:
        who = self.crew.fighter(self.after.turn)[1] if self.crew else None
        act, self.scene = (
            duelling(self.scene, duel, who.picture if who else None),
            replace(self.scene, pawns=self.state.pirates),
        )
        crew, pirates = (" + ".join(map(str, d)) + f" = {sum(d)}" * (len(d) > 1) for d in (duel.crew, duel.pirates))
        text = self.say("table-duel", colour=duel.colour, crew=crew, pirates=pirates)
        result = self.say(f"table-duel-{duel.winner or 'tie'}", count=duel.coins_lost)
        mood = {"crew": "right", "pirates": "wrong"}.get(duel.winner or "", "hint")
        self.add(f"{text} {result}", tokens.role("crew"), mood, act, _DUEL_SECONDS)
        self.amend(shown=duel, who=who, sound=f"duel-{duel.winner or 'tie'}")


_PURSE = tokens.role("merchant")
