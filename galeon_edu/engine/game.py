"""A turn of the game: `apply(state, move)` gives the next state and what happened (rules 8 to 25)."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from galeon_edu.engine import events as ev
from galeon_edu.engine import trade
from galeon_edu.engine.chart import Pose
from galeon_edu.engine.dice import AHEAD, FACES, Dice, write_code
from galeon_edu.engine.errors import IllegalMove
from galeon_edu.engine.moves import Move
from galeon_edu.engine.pirates import PIRATE_DUEL_DICE, duel_winner, walk
from galeon_edu.engine.sailing import Passage, penalise, run_die, run_order
from galeon_edu.engine.state import DICE_ROLLED, EXTRA_PLACES, State

Events = list[ev.Event]

_passage = lru_cache(maxsize=1 << 14)(run_order)


def apply(state: State, move: Move) -> tuple[State, Events]:
    if move.verb != state.awaits:
        if state.awaits is None:
            raise IllegalMove("game-over")
        raise IllegalMove("out-of-turn", verb=move.verb, awaits=state.awaits)
    events: Events = []
    state = _PLAY[move.verb](state, move.args, events)
    if ending := _ending(state):
        events.append(ending)
        state = state._replace(outcome=ending.outcome, awaits=None)
    return state, events


def ordered(state: State) -> Passage:
    """Where the order on the mat leads, while `steer` is awaited."""
    return _passage(state.chart, state.pose, state.order)


def _ending(state: State) -> ev.Ended | None:
    if state.coins >= state.rules.ransom:
        return ev.Ended("won", "ransom")
    if not state.hold:
        if not state.coins:
            return ev.Ended("lost", "broke")
        if not any(state.stock.values()):
            return ev.Ended("lost", "sold-out")
    return None


def _check_dice(dice: Dice, fewest: int, most: int) -> None:
    if not fewest <= len(dice) <= most:
        raise IllegalMove("dice-count", count=len(dice), fewest=fewest, most=most, spread=most - fewest)
    for die in dice:
        if die not in FACES:
            raise IllegalMove("no-such-face", typed=str(die))


def _roll(state: State, dice: Dice, events: Events) -> State:
    _check_dice(dice, DICE_ROLLED, state.most_dice)
    events.append(ev.Rolled(dice))
    return state._replace(awaits="order", turn=state.turn + 1, roll=dice, order=(), anchored=False)


def _order(state: State, dice: Dice, events: Events) -> State:
    for die in dice:
        if dice.count(die) > state.roll.count(die):
            raise IllegalMove("die-not-rolled", typed=str(die), roll=write_code(state.roll))
    state = state._replace(awaits="steer", order=dice)
    passage = ordered(state)
    if not passage.fault:
        return state
    events.append(ev.Sailed(passage))
    return _arrive(_penalise(state, "captain", events), passage)


def _steer(state: State, steered: tuple[str, str], events: Events) -> State:
    passage = ordered(state)
    events.append(ev.Sailed(passage))
    if steered != passage.pose:
        cell, heading = steered
        events.append(ev.Strayed(Pose(cell, state.chart.read_heading(heading)), passage.pose))
        state = _penalise(state, "helmsman", events)
    return _arrive(state, passage)


def _penalise(state: State, role: str, events: Events) -> State:
    penalty = penalise(role, state.hold, state.skills, state.rules.penalties)
    events.append(ev.Penalised(role, penalty))
    discards = (*state.discards, f"skill-{role}") if penalty.kind == "skill" else state.discards
    return state._replace(hold=penalty.hold, skills=penalty.skills, discards=discards)


def _arrive(state: State, passage: Passage) -> State:
    moored = passage.pose.cell in state.chart.island_at and (passage.anchored or not state.rules.anchor_to_moor)
    awaits = "sell" if moored else "draw"
    return state._replace(awaits=awaits, pose=passage.pose, anchored=passage.anchored, moored=moored)


def _sell(state: State, goods: tuple[str, ...], events: Events) -> State:
    island = state.chart.island_at[state.pose.cell]
    hold = trade.unload(state.hold, goods, island)
    price = trade.sale_price(island, state.skills, state.extras)
    events.append(ev.Sold(island, goods, price))
    coins = state.coins + price * len(goods)
    if state.moored:
        return state._replace(awaits="buy", hold=hold, coins=coins)
    return _to_pirates(state, hold=hold, coins=coins)


def _buy(state: State, args: tuple[int], events: Events) -> State:
    (count,) = args
    island = state.chart.island_at[state.pose.cell]
    trade.check_purchase(count, state.coins, state.rules.hold_size - len(state.hold), state.stock[island])
    events.append(ev.Bought(island, count))
    state = state._replace(
        awaits="roll",
        coins=state.coins - trade.COST * count,
        hold=state.hold + (island,) * count,
        stock={**state.stock, island: state.stock[island] - count},
    )
    return _to_pirates(state) if state.turn else state


def _draw(state: State, args: tuple[str], events: Events) -> State:
    (card,) = args
    cards, discards = state.drawable, state.discards if state.pile else ()
    if card not in cards:
        raise IllegalMove("card-not-in-pile", card=card)
    events.append(ev.Drew(card, reshuffled=not state.pile))
    if not state.pile:
        state = state._replace(shuffles=state.shuffles + 1)
    place = cards.index(card)
    pile = cards[:place] + cards[place + 1 :]
    kind, _, name = card.partition("-")
    if kind == "skill":
        return _to_pirates(state, pile=pile, discards=discards, skills=state.skills | {name})
    if kind == "extra" and len(state.extras) == EXTRA_PLACES:
        return state._replace(awaits="discard", pile=pile, discards=discards, drawn=name)
    if kind == "extra":
        return _to_pirates(state, pile=pile, discards=discards, extras=(*state.extras, name))
    if kind == "wind":
        return _blow(state._replace(pile=pile, discards=(*discards, card)), events)
    return _to_pirates(state, pile=pile, discards=(*discards, card))


def _blow(state: State, events: Events) -> State:
    step = run_die(state.chart, state.pose, AHEAD, state.anchored)
    events.append(ev.Blown(step.before, step.after, "anchor" if state.anchored else step.fault))
    if not step.fault and step.after.cell in state.chart.island_at:
        return state._replace(awaits="sell", pose=step.after)
    return _to_pirates(state, pose=step.after)


def _discard(state: State, args: tuple[str], events: Events) -> State:
    (card,) = args
    extras = tuple(state.drawn if f"extra-{island}" == card else island for island in state.extras)
    if extras == state.extras:
        raise IllegalMove("card-not-held", card=card)
    events.append(ev.Discarded(card))
    return _to_pirates(state, extras=extras, drawn=None, discards=(*state.discards, card))


def _to_pirates(state: State, after: str | None = None, **changes: Any) -> State:
    """Pass the move to the first pawn, or the one after this; when none is left, to the next captain."""
    colours = list(state.pawns)
    place = colours.index(after) + 1 if after else 0
    if place < len(colours):
        return state._replace(awaits="pirate", pawn=colours[place], **changes)
    return state._replace(awaits="roll", pawn=None, **changes)


def _pirate(state: State, args: tuple[str, int], events: Events) -> State:
    colour, die = args
    if colour != state.pawn:
        raise IllegalMove("other-pawn", colour=state.pawn)
    _check_dice((die,), 1, 1)
    lane, start = state.chart.lanes[colour], state.pawns[colour]
    places = walk(lane, start, die, state.pose.cell)
    met = lane[places[-1]] == state.pose.cell
    events.append(ev.PirateMoved(colour, die, (lane[start], *[lane[place] for place in places]), not places[-1], met))
    pawns = {**state.pawns, colour: places[-1]}
    return state._replace(awaits="duel", pawns=pawns) if met else _to_pirates(state, colour, pawns=pawns)


def _duel(state: State, args: tuple[Dice, Dice], events: Events) -> State:
    crew, pirates = args
    _check_dice(crew, 1, state.most_duel_dice)
    _check_dice(pirates, PIRATE_DUEL_DICE, PIRATE_DUEL_DICE)
    assert state.pawn
    winner = duel_winner(crew, pirates)
    lost = state.coins if winner == "pirates" else 0
    events.append(ev.Duelled(state.pawn, crew, pirates, winner, lost))
    pawns = {colour: place for colour, place in state.pawns.items() if colour != state.pawn or winner != "crew"}
    return _to_pirates(state, state.pawn, pawns=pawns, coins=state.coins - lost)


_PLAY: dict[str, Callable[[State, Any, Events], State]] = {
    "roll": _roll,
    "order": _order,
    "steer": _steer,
    "sell": _sell,
    "buy": _buy,
    "draw": _draw,
    "discard": _discard,
    "pirate": _pirate,
    "duel": _duel,
}
