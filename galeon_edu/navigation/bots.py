"""Bots: any decision of any role, from the state alone, which holds neither the seed nor the order of the pile."""

from collections.abc import Callable, Mapping
from typing import Any

from galeon_edu.engine.dice import Dice, read_code
from galeon_edu.engine.errors import IllegalMove
from galeon_edu.engine.game import ordered
from galeon_edu.engine.moves import Move
from galeon_edu.engine.names import one_of
from galeon_edu.engine.state import State
from galeon_edu.navigation import best, greedy
from galeon_edu.navigation.chance import pick
from galeon_edu.navigation.view import View

Captain = Callable[[View, list[int]], object]  # a pupil's bot: the view and the roll in, an order out
Crew = Mapping[str, Callable[[State], tuple[Any, ...]]]  # by verb, what gives that move's arguments


def _random_order(state: State) -> Dice:
    """Any order with no fault. The lot is drawn from the position, so a game can be played again."""
    orders = View(state).orders()
    return orders[pick(f"{state.turn} {state.pose} {state.roll} {state.pirates}", len(orders))]


_GREEDY: Crew = {
    "order": greedy.order,
    "steer": lambda state: tuple(ordered(state).pose),
    "sell": greedy.sell,
    "buy": greedy.buy,
    "discard": greedy.discard,
}
BOTS: Mapping[str, Crew] = {
    "random": {**_GREEDY, "order": _random_order},
    "greedy": _GREEDY,
    "best": {**_GREEDY, "order": best.order, "discard": best.discard},
}


def crew_of(bot: str | Captain) -> Crew:
    """A bot by its name, or a pupil's captain with `greedy` in the other roles."""
    if not callable(bot):
        return BOTS[one_of(bot, BOTS, "bot")]

    def order(state: State) -> Dice:
        code = bot(View(state), list(state.roll))
        if code is None:
            raise IllegalMove("bot-no-order")
        return read_code(code)

    return {**_GREEDY, "order": order}


def bot_move(bot: str | Captain, state: State) -> Move:
    """The bot's `order`, `steer`, `sell`, `buy` or `discard`. The other moves come from `Chance`."""
    crew = crew_of(bot)
    if state.awaits is None:
        raise IllegalMove("game-over")
    if state.awaits not in crew:
        raise IllegalMove("bot-no-choice", awaits=state.awaits)
    return Move(state.awaits, crew[state.awaits](state))


def forced_move(state: State) -> Move | None:
    """The move of a merchant who has nothing to sell or can buy nothing; else None."""
    if state.awaits == "sell" and not greedy.sell(state):
        return Move("sell")
    if state.awaits == "buy" and not state.most_to_buy:
        return Move("buy", (0,))
    return None
