"""Mend a given order, with as few changes as will do. A change swaps, adds or takes away one die."""

from collections.abc import Callable, Iterator

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice, write_code
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.kinds.bases.ordering import Laying
from galeon_edu.missions.setting import read_order
from galeon_edu.missions.stars import counted
from galeon_edu.navigation.effort import Effort
from galeon_edu.navigation.routes import Route, cheapest, numbered
from galeon_edu.words import Words

Node = tuple[int, int]  # the ship, and how many of the given dice are dealt with


class MendingAnOrder(Laying):
    keys = (*Laying.keys, "order")
    unit = "changes"

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.given = table.get("order", read_order)
        self.starter = write_code(self.given)

    def size(self, answer: Dice) -> int:
        bare = answer if self.route.anchor else answer[: counted(answer)]  # a closing anchor is free
        return min(_changes(self.given, dice) for dice in {answer, bare})

    def search(self) -> Dice | None:
        return None if self.route.shortest is None else self.route.searched(("mend", self.given), self._mended, 2)

    def _mended(self, plain: Route, effort: Effort) -> Dice | None:
        given, route = self.given, numbered(plain)

        def moves(node: Node) -> Iterator[tuple[int, Dice, Node]]:
            fix, place = node
            if place < len(given):
                if given[place] in plain.faces and (kept := route.after(fix, given[place])):
                    yield 0, (given[place],), (kept, place + 1)
                yield 1, (), (fix, place + 1)
            for die, following in route.moves(fix):
                yield 1, (die,), (following, min(place + 1, len(given)))
                yield 1, (die,), (following, place)

        return cheapest((route.first, 0), moves, lambda node: node[1] == len(given) and route.ends(node[0]), effort)

    def hints(self, say: Words) -> list[str]:
        hints = super().hints(say)[:2]
        if self.hinted is None:
            return hints
        best = (*self.hinted, *[0] * len(self.given))
        slot = next((slot for slot, die in enumerate(self.given, 1) if die != best[slot - 1]), None)
        return [*hints, say("mission-look-at-die", slot=slot) if slot else say("mission-add-at-end")]

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return super().own_figures() | {"order": lambda: self.starter}


def _changes(given: Dice, dice: Dice) -> int:
    row = list(range(len(given) + 1))
    for done, die in enumerate(dice, 1):
        above, row = row, [done]
        for place, other in enumerate(given):
            row.append(min(above[place] + (die != other), above[place + 1] + 1, row[place] + 1))
    return row[-1]
