"""A route that must deal the load out among the islets."""

from dataclasses import dataclass

from galeon_edu.engine.dice import ANCHOR, Dice
from galeon_edu.engine.sharing import is_dealt
from galeon_edu.navigation.effort import Effort
from galeon_edu.navigation.routes import STRAIGHT_FIRST, Fix, Route, cheapest

Move = tuple[int, Dice, Fix]


@dataclass(frozen=True)
class Dealing(Route):
    each: int | None = None  # the size of a portion; None: equal shares for all

    def ends(self, fix: Fix | None) -> bool:
        if not fix or not fix.tally or not super().ends(fix):
            return False
        return any(fix.tally.shares) and is_dealt(fix.tally.shares, int(fix.tally.load or 0), self.each)

    def plan(self) -> Dice | None:
        """An order that calls at each islet once, and sails and turns as little as that allows."""

        def search(route: Route, effort: Effort) -> Dice | None:
            return cheapest(route.first, self._calls, route.ends, effort)

        return self.searched(("plan", self.each), search)

    def _calls(self, fix: Fix) -> list[Move]:
        """Sailing a die, or leaving a whole share at once."""
        moves: list[Move] = [
            (1, (die,), following)
            for die in STRAIGHT_FIRST
            if die in self.useful and (following := self.after(fix, die)) and (die != ANCHOR or following.anchored)
        ]
        jetties = list(self.chart.jetties)
        assert fix.tally
        if ANCHOR not in self.faces or fix.pose.cell not in jetties or fix.tally.shares[jetties.index(fix.pose.cell)]:
            return moves
        share = self.each or max(fix.tally.shares) or int(fix.tally.load or 0) // len(jetties)
        # The signs that are still ahead may change what there is to share.
        unsure = self.chart.reckoning and self.chart.reckoning.signs.keys() - fix.tally.used
        sizes = (
            range(1, int(fix.tally.load or 0) + 1) if unsure and not (self.each or any(fix.tally.shares)) else [share]
        )
        calls = ((ANCHOR,) * size for size in sizes if size)
        return [*((0, dice, after) for dice in calls if (after := self.follow(fix, dice))), *moves]
