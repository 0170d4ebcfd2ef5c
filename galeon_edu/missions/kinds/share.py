"""Deal the load out among the islets: in equal shares, or in portions of a given size."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.sailing import run_order
from galeon_edu.engine.sharing import is_dealt
from galeon_edu.files.table import Reader, Table, whole
from galeon_edu.missions.kind import Mark
from galeon_edu.missions.kinds import repeat
from galeon_edu.missions.setting import MOST_DEALT
from galeon_edu.missions.tiles import MOST_INSIDE, MOST_TIMES, Tile, Tiles, unrolled
from galeon_edu.navigation.dealing import Dealing
from galeon_edu.words import Words

IDEAS = (
    "unequal-shares",
    "islet-left-out",
    "islets-as-share",
    "remainder-too-big",
    "remainder-given",
    "share-too-big",
    "sharing-for-grouping",
    "other-portion",
    "one-portion-too-many",
)


class Share(repeat.Repeat):
    keys = (*repeat.Repeat.keys, "each")
    needs_goal = False
    route: Dealing

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        if not self.chart.jetties:
            raise GaleonError("key-missing", key="islets")
        self.each = table.get("each", whole(1, MOST_DEALT), None)
        self.route = Dealing(**{key.name: getattr(self.route, key.name) for key in fields(self.route)}, each=self.each)

    def size(self, answer: Tiles) -> int:
        return _size(answer)

    def search(self) -> Tiles | None:
        dice = self.route.plan()
        return None if dice is None else _folded(dice)

    def mark(self, answer: Tiles) -> Mark:
        """Dealing one at a time is as good as dividing first."""
        dice = unrolled(answer)
        if self.refused(dice):
            return Mark(0)
        end = self.route.run(self.route.first, dice)
        return Mark(0, end) if isinstance(end, str) else Mark(3 * (self.route.ends(end) and not self._over(answer)))

    def diagnose(self, answer: Tiles) -> dict[str, Dice]:
        """The readings of a route would take a wrong share for a wrong step."""
        return {}

    def outcome(self, answer: Tiles) -> tuple[tuple[int, ...], int, str | None]:
        """Each islet's share, what is left aboard, and the fault."""
        dice = unrolled(answer)
        passage = run_order(self.chart, self.start, () if self.refused(dice) else dice)
        assert passage.tally
        return passage.tally.shares, int(passage.tally.load or 0), passage.fault

    def idea(self, answer: Tiles) -> str | None:
        """The one of `IDEAS` that a wrong deal shows."""
        shares, left, fault = self.outcome(answer)
        given, each = [share for share in shares if share], self.each
        if not given or fault not in (None, "nothing-left") or (not fault and is_dealt(shares, left, each)):
            return None
        if each:
            if len(given) == each and len(set(given)) == 1 and given[0] != each:
                return "sharing-for-grouping"
            if set(given) == {each}:
                return "one-portion-too-many" if fault else "remainder-too-big"
            return (
                "remainder-given"
                if not left and sorted(given)[1:] == [each] * (len(given) - 1) and min(given) < each
                else "other-portion"
            )
        fair, rest = divmod(sum(shares) + left, len(shares))
        if given[1:] and given.count(len(shares)) >= max(len(given) - bool(fault), 2) and fair != len(shares):
            return "islets-as-share"
        if fault:
            return "share-too-big"
        if len(given) < len(shares):
            return "islet-left-out"
        if len(set(shares)) == 1:
            return "remainder-too-big"
        return "remainder-given" if rest and min(shares) == fair else "unequal-shares"

    def comment(self, answer: Tiles, mark: Mark, say: Words) -> str:
        shares, left, fault = self.outcome(answer)
        if mark.stars:
            return say("share-done", sum=self.working(answer, say))
        if idea := self.idea(answer):
            numbers = {"most": max(shares), "least": min(shares), "left": left, "islets": len(shares)}
            return say(f"share-{idea}", **numbers, each=self.each or 0, way="portions" if self.each else "shares")
        if answer and not fault and not any(shares) and not self.refused(unrolled(answer)):
            return say("share-nothing-given")
        return super().comment(answer, mark, say)

    def working(self, answer: Tiles, say: Words) -> str:
        """The division that a right deal has done."""
        shares, left, _ = self.outcome(answer)
        served = sum(map(bool, shares))
        if self.each and left >= self.each:  # the islets ran out first
            return say("share-product", count=served, each=self.each, given=sum(shares))
        by, result = (self.each, served) if self.each else (served, shares[0])
        return say("share-sum", load=sum(shares) + left, by=by, result=result, left=left)

    def spell(self, answer: Tiles, say: Words) -> str:
        written = self.write(answer)
        return f"{written}; {self.working(answer, say)}" if self.mark(answer).stars else written

    def facts(self, answer: Tiles) -> dict[str, object]:
        return super().facts(answer) | {"shares": list(self.outcome(answer)[0]), "idea": self.idea(answer)}

    def task(self, say: Words) -> str:
        parts = [say("mission-share-task-each", each=self.each) if self.each else say("mission-share-task")]
        if self.route.goal or self.route.visit:
            aim = "stops" if not self.route.goal else "both" if self.route.visit else "goal"
            parts.append(say(f"mission-aim-{aim}") + ".")
        if self.route.heading:
            parts.append(say("mission-aim-heading", heading=self.route.heading))
        if self.route.anchor:
            parts.append(say("mission-aim-anchor"))
        if self.most:
            parts.append(say("mission-most-tiles", count=self.most))
        return " ".join(parts)

    def hints(self, say: Words) -> list[str]:
        hints = [
            say("mission-share-hint"),
            say("share-hint-each" if self.each else "share-hint-deal", each=self.each or 0),
        ]
        return hints + ([self.working(best, say)] if (best := self.hinted) else [])

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return super().own_figures() | {"each": lambda: self.each, "islets": lambda: len(self.chart.jetties)}


def _size(tiles: Tiles) -> int:
    """Here a closing anchor does work, so it is not free."""
    return sum(len(dice) + (times > 1) for times, dice in tiles)


def _folded(dice: Dice) -> Tiles:
    """The same dice in the fewest tiles."""

    @cache
    def rest(place: int) -> Tiles:
        if place == len(dice):
            return ()
        ways = [(Tile(1, dice[place : place + 1]), *rest(place + 1))]
        for size in range(1, MOST_INSIDE + 1):
            part = dice[place : place + size]
            for times in range(2, MOST_TIMES + 1):
                if dice[place : place + size * times] != part * times:
                    break
                ways.append((Tile(times, part), *rest(place + size * times)))
        return min(ways, key=lambda tiles: (_size(tiles), len(tiles)))

    for place in reversed(range(len(dice))):  # from the end, so that the recursion stays shallow
        rest(place)
    return rest(0)
