"""The `best` crew: whatever leaves the fewest turns to the ransom."""

from galeon_edu.engine.dice import Dice
from galeon_edu.engine.game import apply
from galeon_edu.engine.moves import Move
from galeon_edu.engine.state import State
from galeon_edu.navigation import greedy
from galeon_edu.navigation.outlook import Outlook

_SHORTLIST = 3


def order(state: State) -> Dice:
    outlook = Outlook(state)
    choices = outlook.sea.choices(outlook.here, state.roll)
    ends = sorted(choices, key=outlook.glance)[:_SHORTLIST]
    return choices[min(ends, key=outlook.study) if outlook.stake else ends[0]]


def discard(state: State) -> tuple[str]:
    def turns_without(card: str) -> float:
        return Outlook(apply(state, Move("discard", (card,)))[0]).turns

    cards = [*greedy.discard(state), *(f"extra-{island}" for island in state.extras)]  # in a tie the first goes
    return (min(cards, key=turns_without),)
