"""Exact odds of rolls and duels."""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple, TypeVar

from galeon_edu.engine.dice import FACES, Dice
from galeon_edu.engine.pirates import PIRATE_DUEL_DICE, duel_winner, walk
from galeon_edu.engine.state import DICE_ROLLED

T = TypeVar("T", bound=Hashable)


class DuelOdds(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


def rolls(dice: int = DICE_ROLLED) -> list[Dice]:
    """Every way the dice can fall. All are equally likely."""
    return list(product(FACES, repeat=dice))


def odds_by(measure: Callable[[Dice], T], dice: int = DICE_ROLLED) -> dict[T, Fraction]:
    """The odds of each result of measuring a roll: `odds_by(sum, 2)[5]` is 1/4."""
    counts = Counter(map(measure, rolls(dice)))
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


def odds_of(happens: Callable[[Dice], object], dice: int = DICE_ROLLED) -> Fraction:
    """`odds_of(lambda roll: 2 in roll)` is 37/64."""
    return odds_by(lambda roll: bool(happens(roll)), dice).get(True, Fraction(0))


def can_lay(order: Dice, roll: Dice) -> bool:
    return all(order.count(die) <= roll.count(die) for die in order)


def order_odds(order: Dice, dice: int = DICE_ROLLED) -> Fraction:
    """The odds that a roll holds all the dice of this order."""
    return odds_of(lambda roll: can_lay(order, roll), dice)


@cache
def duel_odds(crew_dice: int = 1) -> DuelOdds:
    """The crew's odds with one die, or with the two that its skill allows."""
    odds = odds_by(lambda roll: duel_winner(roll[:crew_dice], roll[crew_dice:]), crew_dice + PIRATE_DUEL_DICE)
    return DuelOdds(*(odds.get(winner, Fraction(0)) for winner in ("crew", None, "pirates")))


def meeting_odds(lane: tuple[str, ...], place: int, ship: str) -> Fraction:
    """The odds that a pawn at this place on its lane meets a ship on that cell with its next move."""
    return odds_of(lambda roll: lane[walk(lane, place, roll[0], ship)[-1]] == ship, 1) if ship in lane else Fraction(0)
