"""Reach the goal with as few tiles as will do, a repeat tile among them."""

from collections.abc import Iterator

from galeon_edu.engine.dice import AHEAD, ANCHOR, Dice
from galeon_edu.missions.kinds.bases.ordering import Ordering
from galeon_edu.missions.tiles import (
    MOST_INSIDE,
    MOST_TIMES,
    Tile,
    Tiles,
    count_tiles,
    read_tiles,
    unrolled,
    write_tiles,
)
from galeon_edu.navigation.effort import Effort
from galeon_edu.navigation.routes import Route, Searchable, numbered
from galeon_edu.words import Words

Draft = tuple[Tiles, Dice, int]  # the tiles before a repeat, the dice in it so far, and where they lead once


class Repeat(Ordering[Tiles]):
    takes = "tiles"
    unit = "tiles"

    def read(self, text: str, did: object = None) -> Tiles:
        return read_tiles(text)

    def dice(self, answer: Tiles) -> Dice:
        return unrolled(answer)

    def die_names(self, answer: Tiles, say: Words) -> list[str]:
        """A die keeps the number of its place on the mat, however often it runs."""
        names, laid = list[str](), 0
        for times, dice in answer:
            slots, laid = range(laid + 1, laid + len(dice) + 1), laid + len(dice)
            for lap in range(1, times + 1):
                names += [
                    say("story-slot-repeated", slot=slot, round=lap) if times > 1 else str(slot) for slot in slots
                ]
        return names

    def size(self, answer: Tiles) -> int:
        return count_tiles(answer)

    def write(self, answer: Tiles) -> str:
        return write_tiles(answer)

    def search(self) -> Tiles | None:
        return None if self.route.shortest is None else self.route.searched("tiles", self._fewest_tiles, 2)

    def _fewest_tiles(self, plain: Route, effort: Effort) -> Tiles:
        """Each round spends one more tile: on a lone die, on opening a repeat, or on a die inside an open one."""
        route = numbered(plain)
        seen, newest = {route.first}, {route.first: Tiles()}
        drafts: list[Draft] = []
        while not any(map(route.ends, newest)):
            drafts = [longer for draft in drafts for longer in self._grow(route, *draft)]
            effort.spend(len(drafts))
            found = [
                (following, (*tiles, Tile(1, (die,))))
                for fix, tiles in newest.items()
                for die, following in route.moves(fix)
            ]
            found += [closed for draft in drafts for closed in self._close(route, seen, *draft)]
            drafts += [(tiles, (), fix) for fix, tiles in newest.items()]
            newest = {fix: tiles for fix, tiles in reversed(found) if fix not in seen}
            seen.update(newest)
        return min((tiles for fix, tiles in newest.items() if route.ends(fix)), key=lambda tiles: len(unrolled(tiles)))

    def _grow(self, route: Searchable, before: Tiles, dice: Dice, fix: int) -> Iterator[Draft]:
        if len(dice) < MOST_INSIDE:
            for die, following in route.moves(fix):
                undoes = die != AHEAD and dice[-1:] not in ((), (AHEAD,), (die,))
                if die != ANCHOR and (self.chart.patrols or not undoes):  # turning to and fro lets pirates pass
                    yield before, (*dice, die), following

    def _close(
        self, route: Searchable, seen: set[int], before: Tiles, dice: Dice, fix: int
    ) -> Iterator[tuple[int, Tiles]]:
        for times in range(2, MOST_TIMES + 1):
            following = route.follow(fix, dice)
            if not following or following == fix:
                return
            fix = following
            if fix not in seen:
                yield fix, (*before, Tile(times, dice))

    def hints(self, say: Words) -> list[str]:
        hints = super().hints(say)
        tile = next((tile for tile in self.hinted or () if tile.times > 1), None)
        if tile:
            hints[-1] = say("mission-repeats", dice=", ".join(say(f"die-{die}") for die in tile.dice))
        return hints
