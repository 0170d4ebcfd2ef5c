"""Buy and sell along a route of islands, to end with a sum of coins."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import groupby

from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.story import Story, Teller
from galeon_edu.engine import trade
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.errors import GaleonError, IllegalMove, shown
from galeon_edu.engine.names import ISLANDS
from galeon_edu.engine.state import Rules
from galeon_edu.files.table import Reader, Table, flag, list_of, whole
from galeon_edu.missions.figures import number, read_expression
from galeon_edu.missions.kind import Input, Kind, Mark, Option
from galeon_edu.missions.setting import few, name_in, read_cargo
from galeon_edu.navigation.deals import Books, Deal, Deals, Tour
from galeon_edu.words import LANGUAGES, Words, words
from galeon_edu.words.typed import canonical, plain

MOST_PORTS = 12
MOST_DEALS = 300


class Trade(Kind[Deals]):
    takes = "trade"
    keys = ("chart", "route", "coins", "target", "exact", "hold", "skills", "extras", "hold_size", "goods_per_island")
    blank_is_answer = True
    scene: Scene
    coins: int

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.chart, usual = table.get("chart", charts), Rules()
        self.route = table.get("route", few(lambda typed: self.chart.read_island(canonical(typed)), MOST_PORTS))
        if len(self.route) < 2:
            raise GaleonError("mission-too-few", fewest=2).at("key", "route")
        self.hold, self.skills = read_cargo(table)
        self.extras: tuple[str, ...] = table.get("extras", list_of(name_in(ISLANDS, "island")), ())
        self.coins = table.get("coins", whole(0, 1000), usual.start_coins)
        self.hold_size = table.get("hold_size", whole(1, 5), usual.hold_size)
        self.stock = table.get("goods_per_island", whole(0, 20), usual.goods_per_island)
        if len(self.hold) > self.hold_size:
            raise GaleonError("mission-too-many", most=self.hold_size).at("key", "hold")
        self.first = Books(0, self.coins, self.hold, ())
        prices = tuple(trade.sale_price(island, self.skills, self.extras) for island in self.route)
        self.tour = Tour(self.route, prices, self.hold_size, self.stock, self.first)
        self.scene = self._scene(self.first)
        self.exact = table.get("exact", flag, False)
        self.target = table.get("target", lambda value: int(number(read_expression(value), self.figures)))

    def _scene(self, books: Books) -> Scene:
        cells = tuple(self.chart.islands[island] for island in self.route[books.port :])
        return replace(self.scene or Scene(self.chart), ship=Pose(cells[0], "E"), course=cells)

    def _run(self, deals: Deals) -> tuple[list[Books], IllegalMove | None]:
        """The books at the start and after each deal, up to one that the rules refuse."""
        kept = [self.first]
        try:
            for deal in deals:
                kept.append(self.tour.after(kept[-1], deal))
        except IllegalMove as refusal:
            return kept, refusal
        return kept, None

    def _enough(self, coins: int) -> bool:
        return coins == self.target if self.exact else coins >= self.target

    def read(self, text: str, did: object = None) -> Deals:
        deals: list[Deal] = []
        for word in re.findall(r"[^\s,;]+", text):
            if verb := _verbs().get(plain(word)):
                deals.append(Deal(verb))
            elif deals and word.isdecimal() and len(word) < 3:
                deals += [deals.pop()] * int(word)
            elif deals and deals[-1] == Deal("sell") and canonical(word).lower() in ISLANDS:
                deals[-1] = Deal("sell", canonical(word).lower())
            else:
                raise GaleonError("answer-not-trade", typed=shown(word))
            if len(deals) > MOST_DEALS:
                raise GaleonError("mission-too-many", most=MOST_DEALS)
        return tuple(deals)

    def mark(self, answer: Deals) -> Mark:
        kept, refusal = self._run(answer)
        return Mark(3 if not refusal and self._enough(kept[-1].coins) else 0)

    def solution(self) -> str | None:
        deals = self.tour.making(self.target, self.exact)
        return None if deals is None else ", ".join(map(str, deals))

    def matches(self, answer: Deals, foreseen: str) -> bool:
        (kept, refusal), (other, other_refusal) = self._run(answer), self._run(self.read(foreseen))
        return kept[-1] == other[-1] and bool(refusal) == bool(other_refusal)

    def input(self, say: Words, so_far: str = "") -> Input:
        """What the rules allow next."""
        books = self._run(self.read(so_far))[0][-1]
        options = []
        for deal, after in self.tour.allowed(books):
            island, price = self.route[after.port], abs(after.coins - books.coins)
            left = self.stock - books.bought.count(island)
            label = say(f"mission-option-{deal.verb}", island=island, good=deal.good or island, price=price, left=left)
            options.append(Option(str(deal), label))
        return Input(self.takes, options=tuple(options))

    def task(self, say: Words) -> str:
        return f"{self._ports(say)} {say('mission-trade-task', exact=int(self.exact), count=self.target)}"

    def describe(self, say: Words) -> str:
        return f"{super().describe(say)} {self._ports(say)}"

    def _ports(self, say: Words) -> str:
        return say("mission-trade-route", ports=", ".join(say("an-island", island=island) for island in self.route))

    def hints(self, say: Words) -> list[str]:
        return [*super().hints(say), say("mission-trade-last-hint")]

    def comment(self, answer: Deals, mark: Mark, say: Words) -> str:
        kept, refusal = self._run(answer)
        if refusal:
            return say.explain(refusal)
        return say(f"mission-trade-{'done' if mark.stars else 'short'}", count=kept[-1].coins, target=self.target)

    def story(self, answer: Deals, say: Words) -> Story:
        kept, refusal = self._run(answer)
        teller = Teller(self.scene, say, self.hold, self.skills, self.coins)
        teller.beats[0] = teller.beats[0]._replace(
            text=say("mission-trade-start", island=self.route[0], count=self.coins)
        )
        for deal, before, after in zip(answer, kept, kept[1:], strict=False):
            island = self.route[after.port]
            good = (
                deal.good or next(iter(trade.saleable(before.hold, island)), island) if deal.verb == "sell" else island
            )
            text = say(
                f"mission-trade-did-{deal.verb}",
                island=island,
                good=good,
                count=after.coins,
                price=self.tour.prices[after.port],
            )
            teller.note(text, scene=self._scene(after), hold=after.hold, coins=after.coins)
        return teller.story(ending=say.explain(refusal) if refusal else say("mission-trade-end", count=kept[-1].coins))

    def spell(self, answer: Deals, say: Words) -> str:
        runs = ((verb, len(list(run))) for verb, run in groupby(deal.verb for deal in answer))
        return ", ".join(say(f"mission-trade-{verb}") + (f" {count}" if count > 1 else "") for verb, count in runs)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return {
            "best": self.tour.best,
            "target": lambda: self.target,
            "start_coins": lambda: self.coins,
            "hold_size": lambda: self.hold_size,
            "goods_per_island": lambda: self.stock,
        }


@cache
def _verbs() -> dict[str, str]:
    return {plain(words(lang)(f"mission-trade-{verb}")): verb for lang in LANGUAGES for verb in ("buy", "sell", "next")}
