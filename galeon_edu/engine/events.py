"""What a move made happen, in the order it happened."""

from typing import NamedTuple

from galeon_edu.engine.chart import Pose
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.sailing import Passage, Penalty


class Bought(NamedTuple):
    island: str
    goods: int


class Sold(NamedTuple):
    island: str
    goods: tuple[str, ...]
    price: int  # of each


class Rolled(NamedTuple):
    dice: Dice


class Sailed(NamedTuple):
    """The ship ran the order; a fault in the passage is the captain's."""

    passage: Passage


class Strayed(NamedTuple):
    """The helmsman put the ship somewhere the order does not end."""

    steered: Pose
    ordered: Pose


class Penalised(NamedTuple):
    role: str
    penalty: Penalty


class Drew(NamedTuple):
    card: str
    reshuffled: bool


class Blown(NamedTuple):
    """`held` says why the wind did nothing: `anchor`, `off-chart` or `reef`."""

    before: Pose
    after: Pose
    held: str | None


class Discarded(NamedTuple):
    card: str


class PirateMoved(NamedTuple):
    """`path` starts on the cell the pawn left. If it `wrapped`, its last step went back to the lane's first cell."""

    colour: str
    die: int
    path: tuple[str, ...]
    wrapped: bool
    met: bool


class Duelled(NamedTuple):
    colour: str
    crew: Dice
    pirates: Dice
    winner: str | None  # `crew`, `pirates`, or None for a tie
    coins_lost: int


class Ended(NamedTuple):
    outcome: str
    why: str  # `ransom`, `broke` or `sold-out`


Event = Bought | Sold | Rolled | Sailed | Strayed | Penalised | Drew | Blown | Discarded | PirateMoved | Duelled | Ended
