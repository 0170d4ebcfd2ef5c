"""A game at one moment, the house rules, and the set-up (rules 6, 7 and 18)."""

from collections.abc import Mapping
from typing import NamedTuple

from galeon_edu.engine import trade
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.names import COLOURS, ISLANDS, SKILLS

DECK = (
    *["calm"] * 11,
    *["wind"] * 5,
    *(f"skill-{skill}" for skill in SKILLS),
    *(f"extra-{island}" for island in ISLANDS if island != "subtraction"),
)
CARDS = tuple(dict.fromkeys(DECK))
DICE_ROLLED = 3
SLOTS = 5
EXTRA_PLACES = 3


class Rules(NamedTuple):
    """House rules. The defaults are the rulebook's."""

    ransom: int = 12
    start_coins: int = 1
    hold_size: int = 2
    goods_per_island: int = 4
    penalties: bool = True
    anchor_to_moor: bool = False


PRESETS = {
    "first": Rules(start_coins=3, hold_size=3, penalties=False),
    "school": Rules(start_coins=3, hold_size=3),
    "rulebook": Rules(),
}


class State(NamedTuple):
    """Never changed in place, its mappings included. It holds nothing that a player cannot see or count."""

    chart: Chart
    rules: Rules
    pose: Pose
    coins: int
    stock: Mapping[str, int]
    pawns: Mapping[str, int]  # colour: place on its lane, from 0; in moving order
    awaits: str | None = "buy"
    outcome: str | None = None
    turn: int = 0
    hold: tuple[str, ...] = ()
    skills: frozenset[str] = frozenset()
    extras: tuple[str, ...] = ()
    pile: tuple[str, ...] = DECK  # which cards lie face down, not their order
    discards: tuple[str, ...] = ()
    roll: Dice = ()
    order: Dice = ()
    anchored: bool = False
    moored: bool = True  # where the last order ended
    drawn: str | None = None  # the island of a fourth extra course, while `discard` is awaited
    pawn: str | None = None  # whose `pirate` or `duel` is awaited
    shuffles: int = 0  # how often the discards have become the pile

    @property
    def island(self) -> str | None:
        return self.chart.island_at.get(self.pose.cell)

    @property
    def most_dice(self) -> int:
        return DICE_ROLLED + ("captain" in self.skills) + ("helmsman" in self.skills)

    @property
    def most_duel_dice(self) -> int:
        return 1 + ("crew" in self.skills)

    @property
    def most_to_buy(self) -> int:
        stock = self.stock.get(self.island or "", 0)
        return trade.most_to_buy(self.coins, self.rules.hold_size - len(self.hold), stock)

    @property
    def drawable(self) -> tuple[str, ...]:
        """The cards that the next draw comes from: the discards, once the pile is empty."""
        return self.pile or self.discards

    @property
    def pirates(self) -> dict[str, str]:
        """Colour: cell."""
        return {colour: self.chart.lanes[colour][place] for colour, place in self.pawns.items()}

    def summary(self) -> dict[str, object]:
        return {
            "outcome": self.outcome,
            "awaits": self.awaits,
            "turn": self.turn,
            "cell": self.pose.cell,
            "heading": self.pose.heading,
            "coins": self.coins,
            "hold": list(self.hold),
            "stock": dict(self.stock),
            "skills": sorted(self.skills),
            "extras": sorted(self.extras),
            "pirates": self.pirates,
        }


def set_up(chart: Chart, island: str, heading: str, rules: Rules) -> State:
    return State(
        chart,
        rules,
        Pose(chart.islands[chart.read_island(island)], chart.read_heading(heading)),
        coins=rules.start_coins,
        stock=dict.fromkeys(chart.islands, rules.goods_per_island),
        pawns={colour: 0 for colour in COLOURS if colour in chart.lanes},
    )


def seat(role: str, turn: int, players: int) -> int:
    """Who holds a role on this turn, counting seats clockwise from the first captain's, 0."""
    offset = {"captain": 0, "helmsman": 1, "merchant": 2}[role]
    return (max(turn, 1) - 1 + offset) % players
