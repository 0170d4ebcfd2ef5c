"""The logbook's facts: coins by turn, and the turns where another order would have saved most."""

from typing import NamedTuple

from galeon_edu.engine.dice import Dice
from galeon_edu.engine.record import Record
from galeon_edu.engine.sailing import penalise, run_order
from galeon_edu.engine.state import State
from galeon_edu.navigation.outlook import Outlook

WORTH_A_WORD = 0.5  # turns


class BetterOrder(NamedTuple):
    """`saved` is the `best` bot's estimate, from what the crew could see then and not from how the dice fell later.

    `why` says what was wrong with the order laid: `fault`; `pirates`, if it ran a needless risk; or `route`.
    """

    turn: int
    move: int  # how many of the record's moves led to `state`
    state: State  # awaiting the order
    roll: Dice
    laid: Dice
    better: Dice
    saved: float | None  # in turns; None if the order laid lost the game on the spot
    why: str


def coins_by_turn(record: Record) -> list[int]:
    """The coins at the start, then at the end of each turn."""
    coins = {state.turn: state.coins for state, _ in record.replay()}
    return list((coins | {0: record.rules.start_coins}).values())


def better_orders(record: Record, most: int = 3) -> list[BetterOrder]:
    """The turns where another order from the same dice would have saved most, the greatest saving first."""
    states = [state for state, _ in record.replay()]
    found = [
        _compare(number, states[number], move.args, states[number + 1].outcome == "lost")
        for number, move in enumerate(record.moves)
        if move.verb == "order"
    ]
    fatal = [turn for turn in found if turn.saved is None]
    costly = [turn for turn in found if (turn.saved or 0) >= WORTH_A_WORD]
    return [*fatal, *sorted(costly, key=lambda turn: -(turn.saved or 0))][:most]


def _compare(number: int, state: State, laid: Dice, fatal: bool) -> BetterOrder:
    outlook = after = Outlook(state)
    choices = outlook.sea.choices(outlook.here, state.roll)
    best = min(choices, key=outlook.study)
    passage = run_order(state.chart, state.pose, laid)
    end = 2 * outlook.sea.number[passage.pose] + passage.anchored
    if passage.fault and not fatal:
        penalty = penalise("captain", state.hold, state.skills, state.rules.penalties)
        after = Outlook(state._replace(hold=penalty.hold, skills=penalty.skills))
    saved = after.study(end) - outlook.study(best)
    risky = outlook.risk(end) - outlook.risk(best) > saved / 2
    why = "fault" if passage.fault else "pirates" if risky else "route"
    return BetterOrder(state.turn, number, state, state.roll, laid, choices[best], None if fatal else saved, why)
