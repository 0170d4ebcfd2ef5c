"""Reach the goal with only the dice that were rolled."""

from collections.abc import Iterator

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.diagnoses import IDEA_OF
from galeon_edu.missions.kind import Input
from galeon_edu.missions.kinds.bases.ordering import Laying
from galeon_edu.missions.setting import read_order
from galeon_edu.navigation.effort import Effort
from galeon_edu.navigation.routes import Route, cheapest, numbered
from galeon_edu.words import Words

MOST_ROLLED = 20

Node = tuple[int, Dice]  # the ship, and the dice not yet laid


class LayingARoll(Laying):
    keys = (*(key for key in Laying.keys if key != "faces"), "roll")

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.roll = table.get("roll", lambda value: read_order(value, MOST_ROLLED))

    def refused(self, dice: Dice) -> int | None:
        return next((die for die in dict.fromkeys(dice) if dice.count(die) > self.roll.count(die)), None)

    def search(self) -> Dice | None:
        if self.route.shortest is None or len(self.route.shortest) > len(self.roll):
            return None
        return self.route.searched(("roll", self.roll), self._laid, 1.5)

    def _laid(self, plain: Route, effort: Effort) -> Dice | None:
        route = numbered(plain)

        def moves(node: Node) -> Iterator[tuple[int, Dice, Node]]:
            fix, spare = node
            for die, following in route.moves(fix):
                if die in spare:
                    place = spare.index(die)
                    yield 1, (die,), (following, spare[:place] + spare[place + 1 :])

        return cheapest((route.first, tuple(sorted(self.roll))), moves, lambda node: route.ends(node[0]), effort)

    def diagnose(self, answer: Dice) -> dict[str, Dice]:
        found = super().diagnose(answer).items()  # a missing step is no diagnosis if there is no 2 left to add
        return {name: meant for name, meant in found if IDEA_OF[name] != "one-short" or not self.refused(meant)}

    def input(self, say: Words, so_far: str = "") -> Input:
        return Input(self.takes, tuple(sorted(set(self.roll))), self.roll, self.most)
